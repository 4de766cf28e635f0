from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from tables.floor.models import Table
from tables.rentals.pricing import Headcounts, Terms, TimeLine, minutes_in, price_time, spans_of
from tables.rentals.tariffs import CustomerClass, RentalPlan
from tables.visits.models import Visit

LONGEST_RENTAL = timedelta(days=3)
MOST_GUESTS = 20


class RentalQuerySet(models.QuerySet["Rental"]):
    def running(self) -> Self:
        return self.filter(ended_at=None)


class Rental(models.Model):
    """A party that has a table by the hour, and plays its own rules."""

    table = models.ForeignKey(Table, models.PROTECT, related_name="+", db_index=False)
    visit = models.OneToOneField(Visit, models.PROTECT, related_name="rental")
    plan = models.ForeignKey(RentalPlan, models.PROTECT, related_name="+", db_index=False)
    customer_class = models.ForeignKey(
        CustomerClass, models.PROTECT, null=True, related_name="+", db_index=False
    )
    terms = models.JSONField()
    guests = models.PositiveSmallIntegerField()
    timeline = models.JSONField(default=list)  # [ISO time, people playing], where 0 is a pause.
    ended_at = models.DateTimeField(null=True)

    objects = RentalQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(ended_at=None), name="one_running_rental"
            )
        ]

    @property
    def headcounts(self) -> Headcounts:
        return [(datetime.fromisoformat(at), people) for at, people in self.timeline]

    @property
    def started_at(self) -> datetime:
        return self.headcounts[0][0]

    @property
    def is_paused(self) -> bool:
        return not self.ended_at and self.headcounts[-1][1] == 0

    def minutes(self) -> int:
        return minutes_in(spans_of(self.headcounts, self._end()))

    def working(self) -> list[TimeLine]:
        return price_time(Terms.model_validate(self.terms), self.headcounts, self._end())

    def total(self) -> int:
        """For the time so far, while it is running."""
        return sum(line.amount for line in self.working())

    def _end(self) -> datetime:
        return self.ended_at or self.started_at + min(
            max(timezone.now() - self.started_at, timedelta()), LONGEST_RENTAL
        )
