from datetime import date

from django.db import models
from django.urls import reverse
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

from billing.menu.models import MenuItem
from parlor.fields import Offering, price_field
from rulesets import Ruleset
from tables.rules.models import RulesetVersion

EDITABLE_FIELDS = [
    "name",
    "ruleset",
    "weekdays",
    "game_fee",
    "top_prize",
    "entry_fee",
    "included_items",
    "starting_stack",
    "active",
]


class Event(Offering):
    """A ruleset with its prices and its nights."""

    ruleset = models.ForeignKey(RulesetVersion, models.PROTECT, related_name="events")
    weekdays = models.JSONField(default=list, blank=True)  # Monday is 0.
    game_fee = price_field(_("fee per game"))
    top_prize = price_field(
        _("top prize"), default=0, help_text=_("An extra fee that the winner pays the shop.")
    )
    entry_fee = price_field(_("entry fee"), default=0, help_text=_("Charged once a day."))
    included_items = models.ManyToManyField(MenuItem, blank=True)
    starting_stack = models.PositiveSmallIntegerField(
        _("chips handed out at the start"),
        default=30,
        help_text=_("Used when chips are entered as counted stacks."),
    )

    class Meta(Offering.Meta):
        verbose_name = _("event")

    @classmethod
    def on(cls, business_date: date) -> list["Event"]:
        return [event for event, runs in calendar([business_date])[business_date].items() if runs]

    @property
    def rules(self) -> Ruleset:
        return self.ruleset.rules

    @property
    def weekday_names(self) -> list[str]:
        return [str(WEEKDAYS_ABBR[weekday]) for weekday in self.weekdays]

    @property
    def poster_url(self) -> str | None:
        return reverse("poster", args=[self.code]) if self.pk and self.active else None

    def clean(self) -> None:
        self.weekdays = sorted(set(self.weekdays))


class CalendarException(models.Model):
    """A date on which an event runs, or does not, whatever its weekdays say."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="+")
    date = models.DateField()
    runs = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["date", "event"], name="one_exception_per_date")]


def calendar(dates: list[date]) -> dict[date, dict[Event, bool]]:
    """Whether each event in use runs on each of these business dates."""
    exceptions = {
        (each.date, each.event_id): each.runs for each in CalendarException.objects.filter(date__in=dates)
    }
    events = Event.objects.filter(active=True)
    return {
        day: {event: exceptions.get((day, event.pk), day.weekday() in event.weekdays) for event in events}
        for day in dates
    }
