from datetime import datetime
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from billing.receipts.models import Receipt
from billing.tabs.models import Charge, ChargeQuerySet, Tab
from parlor.accounts.models import User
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
    staff = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)  # 本走
    nickname = models.CharField(max_length=NAME_LENGTH, blank=True)
    namesakes = models.PositiveSmallIntegerField(default=0)  # Earlier guests of the same name that day.
    headcount = models.PositiveSmallIntegerField(default=1)  # More for a party that rents a table.
    stated_age = models.PositiveSmallIntegerField(null=True)
    plays_free = models.BooleanField(default=False)
    first_visit = models.BooleanField(default=False)
    rules_explained = models.BooleanField(default=False)
    id_seen = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "member"], name="one_guest_per_member_and_day")]

    @property
    def name(self) -> str:
        return self.member.name if self.member else self.nickname

    @property
    def notes(self) -> str:
        return self.member.notes if self.member else ""

    @property
    def needs_welcome(self) -> bool:
        return self.first_visit and not (self.rules_explained and self.id_seen)

    def is_under(self, age: int, now: datetime) -> bool:
        """As far as the shop knows."""
        on_record = self.member.age_on(timezone.localdate(now)) if self.member else None
        return any(known is not None and known < age for known in (on_record, self.stated_age))

    def charges(self) -> ChargeQuerySet:
        return Charge.objects.filter(tab__visit__guest=self)


class LastCall(models.TextChoices):
    LAST = "last", _("Last game")
    MAYBE = "maybe", _("Maybe last")
    NONE = "none", _("Playing on")


class Purpose(models.TextChoices):
    PLAY = "play", _("Free play")
    RENTAL = "rental", _("Table rental")
    CORRECTION = "correction", _("Correction")  # What a guest came to owe after they had paid.


class Status(models.TextChoices):
    """What a guest is doing while they have no seat."""

    WAITING = "waiting", _("Waiting")
    RESTING = "resting", _("On a break")
    DONE = "done", _("Ready to pay")


class VisitQuerySet(models.QuerySet["Visit"]):
    def present(self) -> Self:
        return self.filter(left_at=None)

    def between_games(self) -> Self:
        playing = self.model.objects.present().filter(players__isnull=False, players__game__ended_at=None)
        return self.present().exclude(pk__in=playing)

    def free_to_play(self) -> Self:
        return self.between_games().filter(purpose=Purpose.PLAY)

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
    stand_in = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)  # 代走
    purpose = models.CharField(max_length=10, choices=Purpose, default=Purpose.PLAY)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    waiting_since = models.DateTimeField()  # Arriving, or the end of their last game or break.
    # Where they sit down when its running game ends, if a seat opens.
    next_table = models.ForeignKey(Table, models.PROTECT, null=True, related_name="promised")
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
        """On screens, where two guests of one name must be told apart."""
        return f"{self.name} ({self.guest.namesakes + 1})" if self.guest.namesakes else self.name

    @property
    def name(self) -> str:
        return self.guest.name

    def charges(self) -> ChargeQuerySet:
        return Charge.objects.filter(tab=self.tab_id).order_by("pk")

    def lines(self) -> ChargeQuerySet:
        return self.charges().standing().select_related("posted_by")

    def due(self) -> int:
        return self.charges().unpaid().total()

    @property
    def is_staff(self) -> bool:
        return self.guest.staff_id is not None

    @property
    def is_waiting(self) -> bool:
        return self.table_id is None and self.status == Status.WAITING and not self.is_staff

    def is_waiting_for(self, event: Event) -> bool:
        return self.is_waiting and self.event_id in (None, event.pk)

    def require_present(self) -> None:
        if self.left_at:
            raise Conflict("guest_left", gettext("%(name)s has already checked out.") % {"name": self.name})
