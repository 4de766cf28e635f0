from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction

import billing.checks
import tables.checks
from parlor.management.shop import require_shop
from parlor.shop.models import Shop


class Command(BaseCommand):
    help = "Check every ledger invariant, and name the rows that break one."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        require_shop()
        checks = [*billing.checks.CHECKS, *tables.checks.CHECKS]
        with transaction.atomic():
            # Holding the shop's lock, so that a sale between two queries is not taken for damage.
            Shop.objects.select_for_update().get()
            problems = [problem for check in checks for problem in check()]
        if problems:
            raise CommandError("\n".join(["The books do not add up:", *problems]))
        self.stdout.write(f"All {len(checks)} checks hold.")
