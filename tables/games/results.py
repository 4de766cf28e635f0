"""A settlement as the desk reads it: one row a player, in finishing order."""

from dataclasses import dataclass

from rulesets import SettleInput, Settlement, Step
from tables.games.models import Game
from tables.visits.models import Visit


@dataclass(frozen=True)
class ResultRow:
    visit: Visit
    seat: int
    rank: int
    score: int
    points: int | None
    chips: int
    total: int
    working: list[Step]


def result_rows(game: Game, sheet: SettleInput, settlement: Settlement) -> list[ResultRow]:
    rows = [
        ResultRow(
            visit=visit,
            seat=seat,
            rank=settlement.ranks[seat],
            score=sheet.scores[seat],
            points=settlement.points[seat] if settlement.points else None,
            chips=settlement.chips[seat],
            total=settlement.total[seat],
            working=settlement.working[seat],
        )
        for seat, visit in enumerate(game.visits)
    ]
    return sorted(rows, key=lambda row: row.rank)
