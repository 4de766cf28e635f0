from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from parlor.web.forms import RecentTimeField
from rulesets import Ruleset, SettleInput, seat_name
from tables.events.models import Event
from tables.floor.models import Table
from tables.games.forms import ScoreSheetForm
from tables.games.models import REASON_LENGTH, Game
from tables.rules.language import spoken
from tables.visits.models import Purpose, Visit


@dataclass(frozen=True)
class Wind:
    pk: int

    def __str__(self) -> str:
        return spoken(seat_name(self.pk))


class WholeGameForm(ScoreSheetForm):
    """A whole game: who sat where, and its scores or only its winner. Rows go by seat, as on paper."""

    def __init__(
        self, data: Any, event: Event, rules: Ruleset, day_id: int, sheet: SettleInput | None
    ) -> None:
        winds = [Wind(seat) for seat in range(rules.players)]
        super().__init__(data, event, rules, winds, sheet)
        visits = Visit.objects.filter(guest__day=day_id, guest__headcount__gt=0, purpose=Purpose.PLAY)
        self.visits = visits.named().order_by("pk").in_bulk()
        self.choices: dict[Any, str] = {"": "—"} | {
            pk: f"{visit} ({localtime(visit.arrived_at):%H:%M})" for pk, visit in self.visits.items()
        }
        self.details = [f"player-{wind.pk}" for wind in winds]
        for name, wind in zip(self.details, winds, strict=True):
            self.fields[name] = forms.TypedChoiceField(label=str(wind), choices=self.choices, coerce=int)
        self.fields["winner"] = forms.TypedChoiceField(
            label=_("Winner, if there are no scores"),
            choices=[(wind.pk, str(wind)) for wind in winds],
            coerce=int,
            empty_value=None,
            required=False,
            widget=forms.RadioSelect,
        )

    def add_details(self, **fields: forms.Field) -> None:
        self.fields |= fields
        self.details += fields

    def detail_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.details]

    def record(self) -> dict[str, Any]:
        visits = [self.visits[self.cleaned_data[f"player-{seat.pk}"]] for seat in self.seats]
        if self.has_no_scores():
            return {"visits": visits, "winner": self.cleaned_data["winner"]}
        return {"visits": visits, "sheet": self.sheet()}


class CorrectionForm(WholeGameForm):
    def __init__(self, data: Any, game: Game) -> None:
        super().__init__(
            data, game.event, game.rules, game.day_id, game.sheet() if game.score_sheet else None
        )
        self.add_details(reason=forms.CharField(label=_("Reason"), max_length=REASON_LENGTH))
        self.initial["winner"] = game.winner
        labels = {"payer": _("Who pays for this game?"), "scorer": _("Whose result is it?")}
        for wind, player in zip(self.seats, game.lineup, strict=True):
            self.initial[f"player-{wind.pk}"] = player.visit_id
            for share, label in labels.items():
                self.initial[f"{share}-{wind.pk}"] = getattr(player, f"{share}_id")
                self.fields[f"{share}-{wind.pk}"] = forms.TypedChoiceField(
                    label=f"{wind}: {label}", choices=self.choices, coerce=int, required=False
                )

    def hand_over_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(("payer", "scorer"))]

    def record(self) -> dict[str, Any]:
        """Left empty, a seat's fees and result are its player's."""
        chosen = self.cleaned_data
        return super().record() | {
            f"{share}s": [
                self.visits[chosen[f"{share}-{seat.pk}"] or chosen[f"player-{seat.pk}"]]
                for seat in self.seats
            ]
            for share in ("payer", "scorer")
        }


def paper_form(data: Any, event: Event, day_id: int) -> WholeGameForm:
    form = WholeGameForm(data, event, event.rules, day_id, None)
    form.add_details(
        table=forms.ModelChoiceField(Table.objects.filter(active=True), label=_("Table")),
        started_at=RecentTimeField(label=_("Started at")),
        ended_at=RecentTimeField(label=_("Ended at")),
    )
    return form
