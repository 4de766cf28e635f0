from typing import Self

from django.db import models

from billing.tabs.models import Charge
from parlor.accounts.models import User
from tables.floor.models import Table
from tables.visits.models import Visit


class Tablet(models.Model):
    """A device on a table. With its own account, it signs in, retries and is audited like anyone."""

    table = models.ForeignKey(Table, models.PROTECT, related_name="tablets")
    account = models.OneToOneField(User, models.PROTECT, related_name="tablet")

    @staticmethod
    def in_use() -> models.QuerySet["Tablet"]:
        return (
            Tablet.objects.filter(account__is_active=True)
            .select_related("table", "account")
            .order_by("table", "pk")
        )


class TableRequestQuerySet(models.QuerySet["TableRequest"]):
    def open(self) -> Self:
        return self.filter(served_at=None, charge__reversal=None)


class TableRequest(models.Model):
    """An order from a tablet, or with no `charge` a call for staff, until the desk has seen to it."""

    table = models.ForeignKey(Table, models.PROTECT, related_name="+", db_index=False)
    visit = models.ForeignKey(Visit, models.PROTECT, null=True, related_name="+", db_index=False)
    charge = models.OneToOneField(Charge, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField()
    served_at = models.DateTimeField(null=True, db_index=True)

    objects = TableRequestQuerySet.as_manager()
