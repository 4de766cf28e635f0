from typing import Self

from django.db import models

from parlor.accounts.models import User


class BusinessDay(models.Model):
    """From opening the drawer to counting it, however far past midnight. A date can have several."""

    date = models.DateField(db_index=True)
    opening_cash = models.PositiveIntegerField()
    opened_at = models.DateTimeField()
    opened_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    closed_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                models.ExpressionWrapper(models.Q(closed_at=None), models.BooleanField()),
                condition=models.Q(closed_at=None),
                name="one_open_day",
            )
        ]

    @classmethod
    def current(cls) -> Self | None:
        return next(iter(cls._default_manager.filter(closed_at=None)), None)
