"""Fu, counted by `mahjong`, with the reasons in both languages."""

from functools import cache
from typing import NamedTuple

from mahjong.hand_calculating.fu import FuCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules

from rulesets.judging.readings import Reading
from rulesets.payments import fu_paid
from rulesets.text import Text


class FuReason(NamedTuple):
    label: Text
    fu: int


_FIXED = Text("符計算なし", "Fu is not counted")
_CLOSED_RON = Text("副底・門前ロン", "Base and closed ron")
_BASES = {20: Text("副底", "Base"), 25: Text("七対子", "Chiitoitsu"), 30: _CLOSED_RON}
_LABELS = {
    FuCalculator.PENCHAN: Text("ペンチャン待ち", "Edge wait"),
    FuCalculator.KANCHAN: Text("カンチャン待ち", "Closed wait"),
    FuCalculator.PAIR_WAIT: Text("単騎待ち", "Pair wait"),
    FuCalculator.VALUED_PAIR: Text("役牌の雀頭", "Pair of value tiles"),
    FuCalculator.DOUBLE_VALUED_PAIR: Text("連風牌の雀頭", "Double-wind pair"),
    FuCalculator.TSUMO: Text("ツモ", "Tsumo"),
    FuCalculator.HAND_WITHOUT_FU: Text("喰い平和形", "Open hand with no other fu"),
    FuCalculator.OPEN_PON: Text("中張牌の明刻", "Open triplet of simples"),
    FuCalculator.CLOSED_PON: Text("中張牌の暗刻", "Concealed triplet of simples"),
    FuCalculator.OPEN_KAN: Text("中張牌の明槓", "Open kan of simples"),
    FuCalculator.CLOSED_KAN: Text("中張牌の暗槓", "Closed kan of simples"),
    FuCalculator.OPEN_TERMINAL_PON: Text("么九牌の明刻", "Open triplet of terminals or honours"),
    FuCalculator.CLOSED_TERMINAL_PON: Text("么九牌の暗刻", "Concealed triplet of terminals or honours"),
    FuCalculator.OPEN_TERMINAL_KAN: Text("么九牌の明槓", "Open kan of terminals or honours"),
    FuCalculator.CLOSED_TERMINAL_KAN: Text("么九牌の暗槓", "Closed kan of terminals or honours"),
}


def count_fu(reading: Reading) -> tuple[int, list[FuReason]]:
    """The fu that is paid for, and its parts before rounding and any cap."""
    holding = reading.holding
    rules = holding.rules
    if (fixed := rules.payments.fixed_fu) is not None:
        return fixed, [FuReason(_FIXED, fixed)]
    value_tiles = holding.value_tiles
    details, fu = FuCalculator.calculate_fu(
        reading.groups,
        4 * reading.win_tile,
        reading.completed,
        _config(holding.claim.tsumo, rules.hands.pinfu_on_tsumo),
        value_tiles if rules.hands.double_wind_fu == 4 else list(set(value_tiles)),
        holding.melds,
    )
    *extras, base = details
    return fu_paid(rules, fu), [_reason(detail["reason"], detail["fu"]) for detail in (base, *extras)]


@cache
def _reason(key: str, fu: int) -> FuReason:
    return FuReason(_BASES[fu] if key == FuCalculator.BASE else _LABELS[key], fu)


@cache
def _config(tsumo: bool, pinfu_on_tsumo: bool) -> HandConfig:
    return HandConfig(is_tsumo=tsumo, options=OptionalRules(fu_for_pinfu_tsumo=not pinfu_on_tsumo))
