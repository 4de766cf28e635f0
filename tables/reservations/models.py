from datetime import datetime, timedelta
from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.fields import NAME_LENGTH, readable
from parlor.refusals import Conflict
from tables.floor.models import Table
from tables.rentals.models import MOST_GUESTS, Rental

LONGEST_RESERVATION = timedelta(days=1)


class ReservationState(models.TextChoices):
    BOOKED = "booked", _("Booked")
    SEATED = "seated", _("Arrived")
    NO_SHOW = "no_show", _("No-show")
    CANCELLED = "cancelled", _("Cancelled")


class ReservationQuerySet(models.QuerySet["Reservation"]):
    def overlapping(self, start: datetime, end: datetime) -> Self:
        # The lower bound on the start lets its index do the work.
        return self.filter(starts_at__gt=start - LONGEST_RESERVATION, starts_at__lt=end, ends_at__gt=start)

    def holding(self) -> Self:
        """Those that keep their table: still to come, or still playing."""
        playing = models.Q(
            state=ReservationState.SEATED, rental__ended_at=None, rental__table=models.F("table")
        )
        return self.filter(models.Q(state=ReservationState.BOOKED) | playing)


class Reservation(models.Model):
    table = models.ForeignKey(
        Table, models.PROTECT, related_name="+", db_index=False, verbose_name=_("table")
    )
    name = models.CharField(_("name"), max_length=NAME_LENGTH, validators=[readable])
    phone = models.CharField(_("phone"), max_length=30, blank=True)
    guests = models.PositiveSmallIntegerField(
        _("People"), default=4, validators=[MinValueValidator(1), MaxValueValidator(MOST_GUESTS)]
    )
    starts_at = models.DateTimeField(db_index=True)
    ends_at = models.DateTimeField()
    state = models.CharField(max_length=10, choices=ReservationState, default=ReservationState.BOOKED)
    rental = models.OneToOneField(Rental, models.PROTECT, null=True, blank=True, related_name="+")

    objects = ReservationQuerySet.as_manager()

    class Meta:
        ordering = ["starts_at", "pk"]

    def require_booked(self) -> None:
        if self.state != ReservationState.BOOKED:
            message = gettext("This reservation is no longer open: %s.") % self.get_state_display()
            raise Conflict("not_booked", message, current={"state": self.state})
