from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from parlor.accounts.models import ApiToken, User
from parlor.management.shop import require_shop


class Command(BaseCommand):
    help = "Print a new API token for an account."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *, username: str, **options: Any) -> None:
        require_shop()
        user = User.objects.filter(username=User.normalize_username(username), is_active=True).first()
        if user is None:
            raise CommandError(f"No account called {username!r} may sign in.")
        self.stdout.write(ApiToken.issue(user))
