"""The chips that a winning hand earns."""

from typing import NamedTuple

from rulesets.judging.claim import FLAGS
from rulesets.judging.dora import DORA_NAMES, Dora
from rulesets.judging.holding import Holding
from rulesets.judging.value import Value
from rulesets.payments import four_flowers_chips, yakuman_chips
from rulesets.schema.play import YAKUMAN
from rulesets.text import Text

_GOLD = Text("金牌・ダイヤ牌", "Gold or diamond tiles")
_FOUR_FLOWERS = Text("抜きドラ4枚", "All four set aside")


class ChipLine(NamedTuple):
    """Chips from each opponent if `from_all`, or else from the discarder."""

    label: Text
    chips: int
    from_all: bool


def ordinary_chips(holding: Holding, dora: Dora) -> list[ChipLine]:
    chips, claim = holding.rules.chips, holding.claim
    red_fives = dora.akadora if holding.closed or not chips.red_five_closed_only else 0
    earned = (
        (FLAGS["ippatsu"], chips.ippatsu * ("ippatsu" in claim.flags)),
        (DORA_NAMES["uradora"], chips.uradora * dora.uradora),
        (DORA_NAMES["akadora"], chips.red_five * red_fives),
        (_GOLD, chips.gold_tile * claim.gold),
        (DORA_NAMES["nukidora"], chips.flower * claim.flowers),
        (DORA_NAMES["pocchi"], chips.wild_tile * (holding.win_tile is None)),
    )
    return [ChipLine(label, count, claim.tsumo) for label, count in earned if count]


def special_chips(holding: Holding, value: Value) -> list[ChipLine]:
    """The chips that `replay` adds by itself, on top of a winner's ordinary ones."""
    rules, tsumo = holding.rules, holding.claim.tsumo
    lines = []
    if holding.claim.flowers == 4 and (chips := four_flowers_chips(rules, tsumo=tsumo)):
        lines.append(ChipLine(_FOUR_FLOWERS, chips, tsumo))
    if chips := yakuman_chips(rules, value.han, value.yakuman, tsumo=tsumo):
        lines.append(ChipLine(YAKUMAN, chips, tsumo or rules.chips.yakuman_ron_from_all))
    return lines
