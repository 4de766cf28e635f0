from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.refusals import BadInput
from parlor.web.forms import WholeNumberField
from rulesets import SettleInput, parse
from rulesets.game.hand import RIICHI_STICK
from tables.games.models import REASON_LENGTH, Game
from tables.rules.language import rule_refusals
from tables.visits.models import Visit


class VoidForm(forms.Form):
    reason = forms.CharField(label=_("Reason"), max_length=REASON_LENGTH)


@dataclass(frozen=True)
class SeatRow:
    visit: Visit
    score: forms.BoundField
    bonus: forms.BoundField
    stack: forms.BoundField
    chonbo: forms.BoundField


class ScoreSheetForm(forms.Form):
    """Fields are named by visit, not by seat, so a score stays with its player if the seats are turned.

    Chips are read from the bonus column or from the stack column, never both.
    """

    chips_as = forms.ChoiceField(
        label=_("Chips are entered as"),
        choices=[("bonus", _("Bonus only")), ("stacks", _("Counted stacks"))],
        initial="bonus",
        widget=forms.RadioSelect,
    )
    starting_stack = WholeNumberField(label=_("Each started with"), min_value=0, required=False)
    sticks = WholeNumberField(label=_("1,000-point sticks left on the table"), min_value=0, required=False)
    busted_by = forms.TypedMultipleChoiceField(
        label=_("If someone went bust, who gets the prize?"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, data: Any, game: Game) -> None:
        starting_stack = game.rules.chips.stack or game.event.starting_stack
        super().__init__(data, initial={"starting_stack": starting_stack, **_recorded_so_far(game)})
        self.game = game
        self.fields["busted_by"].choices = [(visit.pk, visit.name) for visit in game.visits]  # type: ignore[attr-defined]
        columns = {"score": _("Score"), "bonus": _("Bonus chips"), "stack": _("Stack"), "chonbo": _("Chonbo")}
        for visit in game.visits:
            for column, title in columns.items():
                field = WholeNumberField(label=f"{visit.name} {title}", required=False)
                field.widget.attrs["aria-label"] = field.label
                self.fields[f"{column}-{visit.pk}"] = field

    def rows(self) -> list[SeatRow]:
        columns = ("score", "bonus", "stack", "chonbo")
        return [
            SeatRow(visit, *(self[f"{name}-{visit.pk}"] for name in columns)) for visit in self.game.visits
        ]

    def has_chonbo(self) -> bool:
        return any(row.chonbo.value() for row in self.rows())

    def lacks_scores(self) -> bool:
        return self._column("score").count(None) > 1

    def sheet(self) -> SettleInput:
        sticks = self.cleaned_data["sticks"] or 0
        busters = self.cleaned_data["busted_by"]
        sheet = {
            "scores": self._scores(sticks),
            "sticks": sticks,
            "busted_by": [seat for seat, visit in enumerate(self.game.visits) if visit.pk in busters],
            "chonbo": [count or 0 for count in self._column("chonbo")],
            **self._chips(),
        }
        with rule_refusals():
            return parse(SettleInput, sheet)

    def _scores(self, sticks: int) -> list[int]:
        if self.lacks_scores():
            raise BadInput("invalid", gettext("Enter the scores. The last one is worked out for you."))
        typed, rules = self._column("score"), self.game.rules
        rest = rules.players * rules.start_score - RIICHI_STICK * sticks - sum(score or 0 for score in typed)
        return [rest if score is None else score for score in typed]

    def _chips(self) -> dict[str, Any]:
        # No chip count is worked out from the others: their sum is what exposes stacks typed as a bonus.
        if self.cleaned_data["chips_as"] == "bonus":
            return {"chips": [chips or 0 for chips in self._column("bonus")]}
        if None in self._column("stack"):
            raise BadInput("invalid", gettext("Enter every player's stack."))
        return {"stacks": self._column("stack"), "starting_stack": self.cleaned_data["starting_stack"]}

    def _column(self, name: str) -> list[int | None]:
        return [self.cleaned_data[f"{name}-{visit.pk}"] for visit in self.game.visits]


def _recorded_so_far(game: Game) -> dict[str, int | None]:
    """A game that is scored hand by hand and stops early needs nothing typed again."""
    if not game.hands:
        return {}
    sheet = game.replay().so_far
    cells: dict[str, int | None] = {"sticks": sheet.sticks or None}
    for seat, visit in enumerate(game.visits):
        cells[f"score-{visit.pk}"] = sheet.scores[seat]
        for name, column in (("bonus", sheet.chips), ("chonbo", sheet.chonbo)):
            cells[f"{name}-{visit.pk}"] = column[seat] if column and column[seat] else None
    return cells
