"""Where a game stands before a hand."""

from dataclasses import dataclass
from typing import Any

from rulesets.schema.ruleset import Ruleset
from rulesets.text import WINDS, Text


@dataclass(frozen=True)
class Position:
    """`hand` counts from 0, East 1, and keeps counting in overtime. `sticks` is thousands on the table."""

    hand: int
    honba: int
    sticks: int
    dealer: int
    name: Text

    def as_json(self) -> dict[str, Any]:
        return {"hand": self.hand, "honba": self.honba, "sticks": self.sticks}


def position_at(rules: Ruleset, hand: int, honba: int, sticks: int) -> Position:
    round_number, dealer = divmod(hand, rules.players)
    if rules.ending.overtime == "back_to_east":
        round_number %= rules.rounds
    wind = WINDS[round_number]
    return Position(hand, honba, sticks, dealer, Text(f"{wind.ja}{dealer + 1}局", f"{wind.en} {dealer + 1}"))
