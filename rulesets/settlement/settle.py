"""The `settle` verb."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from rulesets.schema.ruleset import Ruleset
from rulesets.settlement.chips import bonus_chips, bust_prizes, chonbo_chips
from rulesets.settlement.entry import SettleInput, check_entry
from rulesets.settlement.places import Places, places_of, score_points, uma
from rulesets.text import Text

Unit = Literal["points", "chips"]
# The lines of a settlement sheet: each has a label, and an amount for every seat.
Lines = dict[Text, list[int]]

_SCORE = Text("素点", "Score")
_UMA = Text("順位点", "Uma")
_RESIDUE = Text("オカ・残り", "Oka and remainder")
_RANK_CHIPS = Text("順位チップ", "Rank chips")
_BONUS = Text("祝儀", "Bonus chips")
_BUST_PRIZE = Text("飛び賞", "Bust prize")
_CHONBO = Text("チョンボ", "Chonbo")


@dataclass(frozen=True)
class Step:
    label: Text
    amount: int
    unit: Unit

    def as_json(self, language: str) -> dict[str, Any]:
        return {"label": self.label.in_language(language), "amount": self.amount, "unit": self.unit}


@dataclass(frozen=True)
class Settlement:
    """Lists go by seat. A seat's steps in `working` add up to its points and to its chips."""

    ranks: list[int]
    points: list[int] | None
    chips: list[int]
    total: list[int]
    winner: int
    working: list[list[Step]]

    def as_json(self, language: str) -> dict[str, Any]:
        return {
            "ranks": self.ranks,
            "points": self.points,
            "chips": self.chips,
            "total": self.total,
            "winner": self.winner,
            "working": [[step.as_json(language) for step in steps] for steps in self.working],
        }


def settle(rules: Ruleset, entry: SettleInput) -> Settlement:
    check_entry(rules, entry)
    places = places_of(rules, entry.scores)
    chonbo = entry.chonbo or [0] * rules.players
    point_lines = _point_lines(rules, places, chonbo) if rules.unit else {}
    chip_lines = _chip_lines(rules, entry, places, chonbo)
    points, chips = _sums(point_lines), _sums(chip_lines)
    seats = range(rules.players)
    return Settlement(
        ranks=places.ranks,
        points=points or None,
        chips=chips,
        total=[points[seat] + rules.points.per_chip * chips[seat] for seat in seats] if points else chips,
        winner=places.winner,
        working=[_steps(point_lines, seat, "points") + _steps(chip_lines, seat, "chips") for seat in seats],
    )


def _point_lines(rules: Ruleset, places: Places, chonbo: list[int]) -> Lines:
    points = rules.points
    lines = {
        _SCORE: [score_points(points, score) for score in places.scores],
        _UMA: places.award(partial(uma, points)),
    }
    results = places.award(lambda place, score: score_points(points, score) + uma(points, place, score))
    lines[_RESIDUE] = [result - so_far for result, so_far in zip(results, _sums(lines), strict=True)]
    lines[_CHONBO] = [-count * rules.chonbo.points_forfeited for count in chonbo]
    return lines


def _chip_lines(rules: Ruleset, entry: SettleInput, places: Places, chonbo: list[int]) -> Lines:
    lines = {
        _RANK_CHIPS: places.award(rules.rank_chips.for_place),
        _BUST_PRIZE: bust_prizes(rules, entry),
        _CHONBO: chonbo_chips(rules, chonbo),
    }
    return {_BONUS: bonus_chips(rules, entry, _sums(lines)), **lines}


def _sums(lines: Lines) -> list[int]:
    return [sum(amounts) for amounts in zip(*lines.values(), strict=True)]


def _steps(lines: Lines, seat: int, unit: Unit) -> list[Step]:
    return [Step(label, amounts[seat], unit) for label, amounts in lines.items() if amounts[seat]]
