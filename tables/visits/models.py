from typing import Self

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from billing.receipts.models import Receipt
from billing.tabs.models import Charge, ChargeQuerySet, Tab
from parlor.days.models import BusinessDay
from parlor.fields import NAME_LENGTH
from parlor.members.models import Member
from parlor.refusals import Conflict
from tables.events.models import Event
from tables.floor.models import Table


class Guest(models.Model):
    """One person on one business day. Entry and passes are theirs, however often they come and go."""

    day = models.ForeignKey(BusinessDay, models.PROTECT, related_name="guests", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    nickname = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "member"], name="one_guest_per_member_and_day")]

    @property
    def name(self) -> str:
        return self.member.name if self.member else self.nickname

    def charges(self) -> ChargeQuerySet:
        return Charge.objects.filter(tab__visit__guest=self)


class LastCall(models.TextChoices):
    LAST = "last", _("Last game")
    MAYBE = "maybe", _("Maybe last")
    NONE = "none", _("Playing on")


class VisitQuerySet(models.QuerySet["Visit"]):
    def present(self) -> Self:
        return self.filter(left_at=None)

    def between_games(self) -> Self:
        playing = self.model.objects.present().filter(players__isnull=False, players__game__ended_at=None)
        return self.present().exclude(pk__in=playing)

    def named(self) -> Self:
        return self.select_related("guest__member")


class Visit(models.Model):
    """From check-in to checkout."""

    guest = models.ForeignKey(Guest, models.PROTECT, related_name="visits")
    tab = models.OneToOneField(Tab, models.PROTECT, related_name="visit")
    event = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+", db_index=False)
    table = models.ForeignKey(Table, models.PROTECT, null=True, related_name="visits", db_index=False)
    seat = models.PositiveSmallIntegerField(null=True)  # From the first dealer, who is 0.
    last_call = models.CharField(max_length=5, choices=LastCall, default=LastCall.NONE)
    done_playing = models.BooleanField(default=False)  # Left the table on a last call.
    arrived_at = models.DateTimeField()
    left_at = models.DateTimeField(null=True)
    receipt = models.ForeignKey(Receipt, models.PROTECT, null=True, related_name="visits")

    objects = VisitQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["guest"], condition=models.Q(left_at=None), name="one_open_visit"
            ),
            models.UniqueConstraint(fields=["table", "seat"], name="one_guest_per_seat"),
            models.CheckConstraint(
                condition=models.Q(table=None, seat=None)
                | models.Q(table__isnull=False, seat__isnull=False, left_at=None),
                name="seated_guests_are_present",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.guest.name

    def charges(self) -> ChargeQuerySet:
        return Charge.objects.filter(tab=self.tab_id).order_by("pk")

    def due(self) -> int:
        return self.charges().unpaid().total()

    def is_waiting_for(self, event: Event) -> bool:
        return self.table_id is None and not self.done_playing and self.event_id in (None, event.pk)

    def require_present(self) -> None:
        if self.left_at:
            raise Conflict("guest_left", gettext("%(name)s has already checked out.") % {"name": self.name})
