from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlor.days.models import BusinessDay
from parlor.web.forms import RecordForm
from rulesets import seat_name
from tables.events.models import Event
from tables.floor.models import EDITABLE_FIELDS, Table
from tables.rules.language import spoken
from tables.visits.models import Visit


class TableForm(RecordForm[Table]):
    class Meta(RecordForm.Meta):
        model = Table
        fields = EDITABLE_FIELDS


class SeatingForm(forms.Form):
    """A list of guests for each seat, filled in with who sits there or who has waited longest."""

    event = forms.ModelChoiceField(
        Event.objects.filter(active=True).select_related("ruleset"),
        label=gettext_lazy("Event"),
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, table: Table, event: Event) -> None:
        super().__init__(data, initial={"event": event})
        free = Visit.objects.between_games().named().select_related("table").order_by("arrived_at")
        self.guests = {visit.pk: visit for visit in free}
        choices = [("", _("(empty)")), *((pk, _describe(visit, table)) for pk, visit in self.guests.items())]
        self.seats = [f"seat-{seat}" for seat in range(event.rules.players)]
        for seat, suggestion in enumerate(self._suggestions(table, event)):
            self.fields[self.seats[seat]] = forms.TypedChoiceField(
                label=spoken(seat_name(seat)),
                choices=choices,
                coerce=int,
                required=False,
                initial=suggestion,
                error_messages={"invalid_choice": _("That guest has left or is in a game. Choose again.")},
            )

    def _suggestions(self, table: Table, event: Event) -> list[int | None]:
        seated = {visit.seat: pk for pk, visit in self.guests.items() if visit.table_id == table.pk}
        waiting = (pk for pk, visit in self.guests.items() if visit.is_waiting_for(event))
        return [seated.get(seat) or next(waiting, None) for seat in range(len(self.seats))]

    def seat_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.seats]

    def visits(self) -> list[Visit]:
        return [self.guests[self.cleaned_data[name]] for name in self.seats if self.cleaned_data[name]]


def likely_event(table: Table, chosen: list[int]) -> Event | None:
    """The event that was picked, or else the one that the table is playing, or else tonight's."""
    day = BusinessDay.current()
    playing = table.event_id if table.visits.exists() else None
    return max(
        Event.objects.filter(active=True).select_related("ruleset"),
        key=lambda event: (event.pk in chosen, event.pk == playing, bool(day and event.runs_on(day.date))),
        default=None,
    )


def _describe(visit: Visit, table: Table) -> str:
    if visit.table and visit.table != table:
        return _("%(name)s (at %(table)s)") % {"name": visit.name, "table": visit.table}
    return _("%(name)s (finished playing)") % {"name": visit.name} if visit.done_playing else visit.name
