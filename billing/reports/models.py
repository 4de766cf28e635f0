from django.db import models

from parlor.accounts.models import User
from parlor.days.models import BusinessDay
from parlor.ledger import Ledger


class DailyReport(Ledger):
    """A day's figures, frozen by its close."""

    day = models.OneToOneField(BusinessDay, models.PROTECT, related_name="report")
    figures = models.JSONField()
    issuer = models.JSONField()
    closed_by = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
