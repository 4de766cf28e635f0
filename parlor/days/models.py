import datetime

from django.db import models

from parlor.accounts.models import User


class BusinessDay(models.Model):
    """From opening the drawer to counting it, however far past midnight. A date can have several."""

    date = models.DateField(db_index=True)
    opening_cash = models.PositiveIntegerField()
    opened_at = models.DateTimeField()
    opened_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    closed_at = models.DateTimeField(null=True, db_index=True)
    extended_through = models.DateField(null=True)  # Staff said that the night goes on into this date.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                models.ExpressionWrapper(models.Q(closed_at=None), models.BooleanField()),
                condition=models.Q(closed_at=None),
                name="one_open_day",
            )
        ]

    @staticmethod
    def current() -> "BusinessDay | None":
        return next(iter(BusinessDay.objects.filter(closed_at=None)), None)

    def is_overdue(self, business_date: datetime.date) -> bool:
        return business_date > (self.extended_through or self.date)

    def earlier(self) -> "BusinessDay | None":
        return BusinessDay.objects.filter(pk__lt=self.pk).order_by("pk").last()

    def later(self) -> "BusinessDay | None":
        return BusinessDay.objects.filter(pk__gt=self.pk).order_by("pk").first()
