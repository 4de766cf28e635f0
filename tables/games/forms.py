from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.refusals import BadInput
from parlor.web.forms import WholeNumberField
from rulesets import Ruleset, SettleInput, parse
from rulesets.game.hand import RIICHI_STICK
from tables.events.models import Event
from tables.games.models import REASON_LENGTH, Game
from tables.rules.language import rule_refusals

COLUMNS = {"score": _("Score"), "bonus": _("Bonus chips"), "stack": _("Stack"), "chonbo": _("Chonbo")}


class VoidForm(forms.Form):
    reason = forms.CharField(label=_("Reason"), max_length=REASON_LENGTH)


class Seat(Protocol):
    """A row of the sheet. It is labelled with its str(), and its fields are named by its `pk`."""

    @property
    def pk(self) -> int: ...


@dataclass(frozen=True)
class SeatRow:
    seat: Seat
    score: forms.BoundField
    bonus: forms.BoundField
    stack: forms.BoundField
    chonbo: forms.BoundField


class ScoreSheetForm(forms.Form):
    """Chips are read from the bonus column or from the stack column, never both."""

    chips_as = forms.ChoiceField(
        label=_("Chips are entered as"),
        choices=[("bonus", _("Bonus only")), ("stacks", _("Counted stacks"))],
        initial="bonus",
        widget=forms.RadioSelect,
    )
    starting_stack = WholeNumberField(label=_("Each started with"), min_value=0, required=False)
    sticks = WholeNumberField(label=_("1,000-point sticks left on the table"), min_value=0, required=False)

    def __init__(
        self, data: Any, event: Event, rules: Ruleset, seats: Sequence[Seat], sheet: SettleInput | None = None
    ) -> None:
        initial = {"starting_stack": rules.chips.stack or event.starting_stack}
        super().__init__(data, initial=initial | (_cells(sheet, seats) if sheet else {}))
        self.rules, self.seats, self.is_prefilled = rules, list(seats), sheet is not None
        self.fields["busted_by"] = forms.TypedMultipleChoiceField(
            label=_("Who gets the bust prize, if someone went bust"),
            choices=[(seat.pk, str(seat)) for seat in seats],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        for seat in seats:
            for column, title in COLUMNS.items():
                field = WholeNumberField(label=f"{seat} {title}", required=False)
                field.widget.attrs["aria-label"] = field.label
                self.fields[f"{column}-{seat.pk}"] = field

    @classmethod
    def for_game(cls, data: Any, game: Game) -> Self:
        """Rows go by visit, so a score stays with its player if another screen turns the seats.

        What a tablet has sent, or the hands so far, is filled in.
        """
        return cls(data, game.event, game.rules, game.visits, game.proposal() or game.sheet_so_far())

    def rows(self) -> list[SeatRow]:
        return [SeatRow(seat, *(self[f"{column}-{seat.pk}"] for column in COLUMNS)) for seat in self.seats]

    def has_chonbo(self) -> bool:
        return any(row.chonbo.value() for row in self.rows())

    def lacks_scores(self) -> bool:
        return self._column("score").count(None) > 1

    def has_no_scores(self) -> bool:
        return set(self._column("score")) == {None}

    def sheet(self) -> SettleInput:
        sticks = self.cleaned_data["sticks"] or 0
        busters = self.cleaned_data["busted_by"]
        sheet = {
            "scores": self._scores(sticks),
            "sticks": sticks,
            "busted_by": [number for number, seat in enumerate(self.seats) if seat.pk in busters],
            "chonbo": [count or 0 for count in self._column("chonbo")],
            **self._chips(),
        }
        with rule_refusals():
            return parse(SettleInput, sheet)

    def _scores(self, sticks: int) -> list[int]:
        if self.lacks_scores():
            raise BadInput("invalid", gettext("Enter the scores. The last one is worked out for you."))
        typed = self._column("score")
        rest = self.rules.players * self.rules.start_score - RIICHI_STICK * sticks - sum(filter(None, typed))
        return [rest if score is None else score for score in typed]

    def _chips(self) -> dict[str, Any]:
        # No chip count is worked out from the others: their sum is what exposes stacks typed as a bonus.
        if self.cleaned_data["chips_as"] == "bonus":
            return {"chips": [chips or 0 for chips in self._column("bonus")]}
        if None in self._column("stack"):
            raise BadInput("invalid", gettext("Enter every player's stack."))
        return {"stacks": self._column("stack"), "starting_stack": self.cleaned_data["starting_stack"]}

    def _column(self, name: str) -> list[int | None]:
        return [self.cleaned_data[f"{name}-{seat.pk}"] for seat in self.seats]


def _cells(sheet: SettleInput, seats: Sequence[Seat]) -> dict[str, Any]:
    cells: dict[str, Any] = {
        "sticks": sheet.sticks or None,
        "busted_by": [seats[seat].pk for seat in sheet.busted_by],
    }
    if sheet.stacks:
        cells |= {"chips_as": "stacks", "starting_stack": sheet.starting_stack}
    columns = {"score": sheet.scores, "bonus": sheet.chips, "stack": sheet.stacks, "chonbo": sheet.chonbo}
    for name, column in columns.items():
        if column and any(column):
            cells |= {f"{name}-{seat.pk}": value for seat, value in zip(seats, column, strict=True)}
    return cells
