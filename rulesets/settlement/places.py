"""The finishing order, and what it is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rulesets.schema.ruleset import Ruleset
from rulesets.schema.settlement import Points
from rulesets.seats import split_evenly, standing

# How much must be added to a score's size so that cutting it down to 1,000 rounds it.
_ROUNDING_NUDGE = {"down": 0, "half_down": 499, "half_up": 500, "up": 999}


@dataclass(frozen=True)
class Places:
    scores: Sequence[int]
    shares_ties: bool

    @property
    def winner(self) -> int:
        return standing(self.scores)[0]

    @property
    def ranks(self) -> list[int]:
        order = standing(self.scores)
        return [order.index(self._level_with(seat)[0]) + 1 for seat in range(len(order))]

    def award(self, worth: Callable[[int, int], int]) -> list[int]:
        """Give each lower place its `worth(place, score)`, and first place the negated sum."""
        amounts = [0] * len(self.scores)
        for place, seat in enumerate(standing(self.scores)[1:], start=2):
            amounts[seat] = worth(place, self.scores[seat])
        amounts[self.winner] = -sum(amounts)
        return self._shared(amounts)

    def _shared(self, amounts: Sequence[int]) -> list[int]:
        shares = []
        for seat in range(len(amounts)):
            level = self._level_with(seat)
            pool = sum(amounts[other] for other in level)
            shares.append(split_evenly(pool, len(level))[level.index(seat)])
        return shares

    def _level_with(self, seat: int) -> list[int]:
        """The seats that share a rank with this one, itself included."""
        if not self.shares_ties:
            return [seat]
        return [other for other, score in enumerate(self.scores) if score == self.scores[seat]]


def places_of(rules: Ruleset, scores: Sequence[int]) -> Places:
    return Places(scores, shares_ties=rules.table.ties == "shared")


def score_points(points: Points, score: int) -> int:
    """素点: the points for the score alone. The schema sees to it that the division is exact."""
    if points.floor is not None:
        score = max(score, points.floor)
    return (_rounded(points, score) - points.return_score) * points.per_1000 // 1000


def uma(points: Points, place: int, score: int) -> int:
    by_place = points.sunk_uma if points.sunk_uma and score < points.return_score else points.uma
    return by_place[place - 2] if by_place else 0


def _rounded(points: Points, score: int) -> int:
    if points.rounding == "none":
        return score
    if points.rounding == "toward_return":
        return points.return_score + _to_thousands(score - points.return_score, nudge=0)
    return _to_thousands(score, _ROUNDING_NUDGE[points.rounding])


def _to_thousands(score: int, nudge: int) -> int:
    size = (abs(score) + nudge) // 1000 * 1000
    return size if score >= 0 else -size
