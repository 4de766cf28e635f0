from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from parlor.shop.models import Shop
from tables.demo.history import play_history
from tables.demo.sample_shop import create_sample_shop


class Command(BaseCommand):
    help = "Fill an empty database with the sample shop, and print its sign-ins."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=14, help="closed days of history (default: 14)")

    def handle(self, *, days: int, **options: Any) -> None:
        if days < 0:
            raise CommandError("--days cannot be negative.")
        call_command("migrate", verbosity=0)
        if Shop.objects.exists():
            raise CommandError("This database already has a shop. Point PARLOR_DATA at an empty folder.")
        passwords = create_sample_shop()
        self.stdout.write("サンプル店舗のログイン情報 / Sign-ins for the sample shop:")
        for username, password in passwords.items():
            self.stdout.write(f"  {username:8} {password}")
        play_history(days)
