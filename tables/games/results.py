"""A settlement as the desk reads it: one row a player, in finishing order."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from rulesets import SettleInput, Settlement, Step

Who = TypeVar("Who")


@dataclass(frozen=True)
class ResultRow(Generic[Who]):
    player: Who
    seat: int
    rank: int
    score: int
    points: int | None
    chips: int
    total: int
    working: list[Step]


def result_rows(players: list[Who], sheet: SettleInput, settlement: Settlement) -> list[ResultRow[Who]]:
    rows = [
        ResultRow(
            player=player,
            seat=seat,
            rank=settlement.ranks[seat],
            score=sheet.scores[seat],
            points=settlement.points[seat] if settlement.points else None,
            chips=settlement.chips[seat],
            total=settlement.total[seat],
            working=settlement.working[seat],
        )
        for seat, player in enumerate(players)
    ]
    return sorted(rows, key=lambda row: row.rank)
