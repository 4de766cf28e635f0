from datetime import datetime, timedelta
from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from billing.tabs.models import Charge
from parlor.fields import Offering, price_field
from tables.events.models import Event
from tables.games.models import Game
from tables.visits.models import Guest

EDITABLE_FIELDS = ["name", "event", "price", "hours", "covers_top_prize", "active"]


class PassPlanQuerySet(models.QuerySet["PassPlan"]):
    def on_sale_to(self, guest: Guest, now: datetime) -> Self:
        held = Pass.objects.standing().unexpired(now).filter(guest=guest)
        return self.filter(active=True, event__active=True).exclude(event__in=held.values("event"))


class PassPlan(Offering):
    """An unlimited-play pass (打ち放題) as the shop sells it."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="pass_plans", verbose_name=_("event"))
    price = price_field(_("price with tax"))
    hours = models.PositiveSmallIntegerField(
        _("hours"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(24)],
        help_text=_("Leave it empty for a pass that lasts until closing."),
    )
    covers_top_prize = models.BooleanField(_("covers the top prize too"), default=False)

    objects = PassPlanQuerySet.as_manager()

    class Meta(Offering.Meta):
        verbose_name = _("pass")

    @property
    def length(self) -> timedelta | None:
        return timedelta(hours=self.hours) if self.hours else None


class PassQuerySet(models.QuerySet["Pass"]):
    def standing(self) -> Self:
        return self.filter(charge__reversal=None)

    def unexpired(self, moment: datetime) -> Self:
        return self.filter(models.Q(ends_at=None) | models.Q(ends_at__gt=moment))

    def covering(self, game: Game, now: datetime) -> Self:
        """A pass covers every game of its event that it overlaps, however briefly."""
        return (
            self.standing()
            .unexpired(game.started_at)
            .filter(event=game.event_id, starts_at__lte=game.ended_at or now)
        )


class Pass(models.Model):
    """A pass that was sold, on its plan's terms at the time. Cancelling its charge cancels it."""

    guest = models.ForeignKey(Guest, models.PROTECT, related_name="+")
    plan = models.ForeignKey(PassPlan, models.PROTECT, related_name="+", db_index=False)
    charge = models.OneToOneField(Charge, models.PROTECT, related_name="+")
    event = models.ForeignKey(Event, models.PROTECT, related_name="+", db_index=False)
    covers_top_prize = models.BooleanField()
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField(null=True)  # Null until closing.

    objects = PassQuerySet.as_manager()
