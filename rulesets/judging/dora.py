"""Han that are not yaku."""

from typing import NamedTuple

from rulesets.judging.holding import Holding
from rulesets.judging.tiles import dora_after, set_aside_kind
from rulesets.text import Text


class Dora(NamedTuple):
    """Each field is named for its id among a hand's yaku."""

    dora: int
    akadora: int
    nukidora: int
    uradora: int
    pocchi: int


DORA_NAMES = {
    "dora": Text("ドラ", "Dora"),
    "akadora": Text("赤ドラ", "Red fives"),
    "nukidora": Text("抜きドラ", "Tiles set aside"),
    "uradora": Text("裏ドラ", "Ura dora"),
    "pocchi": Text("ポッチ", "Wild tile"),
}


def count_dora(holding: Holding, win_tile: int) -> Dora:
    rules, claim = holding.rules, holding.claim
    tiles = [*holding.tiles, win_tile]
    if claim.flowers and (flower := set_aside_kind(rules)) is not None:
        tiles += [flower] * claim.flowers
    dora = uradora = 0
    for indicator in holding.dora_indicators:
        dora += tiles.count(dora_after(rules, indicator))
    for indicator in holding.ura_indicators if claim.is_riichi else ():
        uradora += tiles.count(dora_after(rules, indicator))
    pocchi = rules.tiles.wild_han if holding.win_tile is None else 0
    return Dora(dora, holding.count_red(win_tile), claim.flowers, uradora, pocchi)
