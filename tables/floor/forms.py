from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlor.accounts.models import User
from parlor.actions.till import Till
from parlor.days.models import BusinessDay
from parlor.refusals import BadInput
from parlor.web.forms import RecordForm
from rulesets import seat_name
from tables.events.models import Event
from tables.floor.models import EDITABLE_FIELDS, Table
from tables.rules.language import spoken
from tables.visits.arrivals import staff_visit
from tables.visits.models import Status, Visit


class TableForm(RecordForm[Table]):
    class Meta(RecordForm.Meta):
        model = Table
        fields = EDITABLE_FIELDS


class Candidates:
    """Who could take a seat at a table: guests who are not in a game, and staff."""

    def __init__(self, table: Table | None) -> None:
        free = Visit.objects.free_to_play().named().select_related("table").order_by("waiting_since", "pk")
        self.table = table
        self.visits = {self.key(visit): visit for visit in free}
        seated_staff = (
            Visit.objects.present().exclude(table=None).exclude(guest__staff=None).values("guest__staff")
        )
        self.staff = {f"staff-{user.pk}": user for user in User.working().exclude(pk__in=seated_staff)}

    def key(self, visit: Visit) -> str:
        """With any other table that they sit at, so that a guest seated there since stops matching."""
        return f"{visit.pk}@{visit.table_id}" if self._is_elsewhere(visit) else str(visit.pk)

    def field(self, label: str, **options: Any) -> forms.ChoiceField:
        listed = {
            key: self._describe(visit)
            for key, visit in self.visits.items()
            if visit.table or not visit.is_staff
        }
        staff = {key: user.username for key, user in self.staff.items()}
        return forms.ChoiceField(
            label=label,
            choices={"": "—", **listed, _("Staff fill the seat"): staff},
            error_messages={"invalid_choice": _("That guest has left, moved or begun a game. Choose again.")},
            **options,
        )

    def chosen(self, till: Till, key: str) -> Visit:
        return self.visits.get(key) or staff_visit(till, self.staff[key])

    def _is_elsewhere(self, visit: Visit) -> bool:
        return visit.table is not None and visit.table != self.table

    def _describe(self, visit: Visit) -> str:
        if self._is_elsewhere(visit):
            return _("%(name)s (at %(table)s)") % {"name": visit, "table": visit.table}
        return str(visit) if visit.status == Status.WAITING else f"{visit} ({visit.get_status_display()})"


class SeatingForm(forms.Form):
    """A list of guests for each seat, filled in with who sits there or who has waited longest."""

    event = forms.ModelChoiceField(
        Event.objects.filter(active=True).select_related("ruleset"),
        label=gettext_lazy("Event"),
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, table: Table, event: Event) -> None:
        super().__init__(data, initial={"event": event})
        self.candidates = Candidates(table)
        visits = self.candidates.visits
        seated = {visit.seat: key for key, visit in visits.items() if visit.table_id == table.pk}
        waiting = (
            key for key, visit in visits.items() if visit.is_waiting_for(event) and not visit.next_table_id
        )
        self.seats = [f"seat-{seat}" for seat in range(event.rules.players)]
        for seat, name in enumerate(self.seats):
            suggestion = seated.get(seat) or next(waiting, None)
            self.fields[name] = self.candidates.field(
                spoken(seat_name(seat)), required=False, initial=suggestion
            )

    def seat_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.seats]

    def visits(self, till: Till) -> list[Visit]:
        return [self.candidates.chosen(till, key) for name in self.seats if (key := self.cleaned_data[name])]


class MoveForm(forms.Form):
    """Everything that can be done with a guest's place. The button that is pressed says which."""

    table = forms.ModelChoiceField(
        Table.objects.filter(active=True), label=gettext_lazy("Move to"), required=False
    )
    event = forms.ModelChoiceField(
        Event.objects.filter(active=True),
        label=gettext_lazy("Wait for"),
        required=False,
        empty_label=gettext_lazy("Not decided"),
    )
    staff = forms.ModelChoiceField(User.working(), label=gettext_lazy("Staff stand in"), required=False)
    newcomer_pays = forms.TypedChoiceField(
        label=gettext_lazy("Who pays for this game?"),
        coerce=lambda who: who == "newcomer",
        required=False,
        widget=forms.RadioSelect,
    )
    newcomer_scores = forms.TypedChoiceField(
        label=gettext_lazy("Whose result is it?"),
        coerce=lambda who: who == "newcomer",
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, visit: Visit, user: User) -> None:
        super().__init__(data, initial={"event": visit.event_id, "staff": user.pk})
        self.candidates = Candidates(None)
        self.candidates.visits.pop(self.candidates.key(visit), None)
        self.fields["other"] = self.candidates.field(_("Changes places with"), required=False)
        for name in ("newcomer_pays", "newcomer_scores"):
            self.fields[name].choices = [("earlier", _("As before")), ("newcomer", _("The newcomer"))]  # type: ignore[attr-defined]

    def needed(self, name: str) -> Any:
        value = self.cleaned_data[name]
        if value in (None, ""):
            raise BadInput("invalid", str(self.fields[name].error_messages["required"]), name)
        return value


def likely_event(table: Table, chosen: list[int]) -> Event | None:
    """The event that was picked, or else the one that the table is playing, or else tonight's."""
    day = BusinessDay.current()
    playing = table.event_id if not chosen and table.visits.exists() else None
    tonight = Event.on(day.date) if day and not chosen else []
    return max(
        Event.objects.filter(active=True).select_related("ruleset"),
        key=lambda event: (event.pk in chosen, event.pk == playing, event in tonight),
        default=None,
    )
