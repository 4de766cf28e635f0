"""One predicate for each yaku. Whether it needs a closed hand is for the table in `yaku` to say."""

from collections.abc import Callable

from mahjong.constants import HATSU

from rulesets.judging.claim import Flag
from rulesets.judging.readings import Reading
from rulesets.judging.tiles import (
    DRAGONS,
    HONOURS,
    MANZU,
    ORPHANS,
    PINZU,
    SEVEN_PIN,
    SOUZU,
    TERMINALS,
    WIND_TILES,
)

Pattern = Callable[[Reading], bool]

_OUTSIDE_RUNS = frozenset({0, 6, 9, 15, 18, 24})
_GREENS = frozenset({19, 20, 21, 23, 25, HATSU})
_STRAIGHTS = tuple({one, one + 3, one + 6} for one in (0, 9, 18))


def flagged(flag: Flag) -> Pattern:
    return lambda reading: flag in reading.holding.claim.flags


def triplet_of(kind: int) -> Pattern:
    """役牌"""
    return lambda reading: kind in reading.triplets


def riichi(reading: Reading) -> bool:
    """立直"""
    flags = reading.holding.claim.flags
    return "riichi" in flags and "double_riichi" not in flags


def menzen_tsumo(reading: Reading) -> bool:
    """門前清自摸和"""
    return reading.holding.claim.tsumo


def pinfu(reading: Reading) -> bool:
    """平和"""
    holding = reading.holding
    return (
        len(reading.runs) == 4
        and _is_two_sided(reading)
        and reading.pairs[0] not in holding.value_tiles
        and (holding.rules.hands.pinfu_on_tsumo or not holding.claim.tsumo)
    )


def tanyao(reading: Reading) -> bool:
    """断么九"""
    return reading.kinds.isdisjoint(ORPHANS)


def iipeikou(reading: Reading) -> bool:
    """一盃口"""
    return len(set(reading.runs)) < len(reading.runs) and not ryanpeikou(reading)


def ryanpeikou(reading: Reading) -> bool:
    """二盃口"""
    runs = reading.runs
    return len(runs) == 4 and runs[0] == runs[1] and runs[2] == runs[3]


def jikaze(reading: Reading) -> bool:
    """自風"""
    return reading.holding.seat_wind in reading.triplets


def bakaze(reading: Reading) -> bool:
    """場風"""
    return reading.holding.round_wind in reading.triplets


def chiitoitsu(reading: Reading) -> bool:
    """七対子"""
    return len(reading.pairs) == 7


def toitoi(reading: Reading) -> bool:
    """対々和"""
    return len(reading.triplets) == 4


def sanankou(reading: Reading) -> bool:
    """三暗刻"""
    return len(reading.concealed_triplets) >= 3


def sankantsu(reading: Reading) -> bool:
    """三槓子"""
    return len(reading.kans) >= 3


def sanshoku(reading: Reading) -> bool:
    """三色同順"""
    return len(reading.runs) >= 3 and _in_three_suits(set(reading.runs))


def sanshoku_doukou(reading: Reading) -> bool:
    """三色同刻"""
    return _in_three_suits(reading.triplets)


def ittsu(reading: Reading) -> bool:
    """一気通貫"""
    return len(reading.runs) >= 3 and any(map(set(reading.runs).issuperset, _STRAIGHTS))


def chanta(reading: Reading) -> bool:
    """混全帯么九"""
    return _is_outside(reading) and not reading.kinds.isdisjoint(HONOURS)


def junchan(reading: Reading) -> bool:
    """純全帯么九"""
    return _is_outside(reading) and reading.kinds.isdisjoint(HONOURS)


def honroutou(reading: Reading) -> bool:
    """混老頭"""
    return reading.kinds <= ORPHANS


def shousangen(reading: Reading) -> bool:
    """小三元"""
    return reading.kinds >= DRAGONS and len(reading.triplets & DRAGONS) == 2


def honitsu(reading: Reading) -> bool:
    """混一色"""
    return not reading.kinds.isdisjoint(HONOURS) and _is_one_suit(reading.kinds - HONOURS)


def chinitsu(reading: Reading) -> bool:
    """清一色"""
    return _is_one_suit(reading.kinds)


def sanrenkou(reading: Reading) -> bool:
    """三連刻"""
    return _has_triplets_in_a_row(reading, 3)


def sanfon(reading: Reading) -> bool:
    """三風"""
    return len(reading.triplets & WIND_TILES) >= 3


def shousharin(reading: Reading) -> bool:
    """小車輪"""
    return chiitoitsu(reading) and honitsu(reading)


def kokushi(reading: Reading) -> bool:
    """国士無双"""
    return reading.kinds == ORPHANS


def suuankou(reading: Reading) -> bool:
    """四暗刻"""
    return len(reading.concealed_triplets) == 4 and len(reading.completed) == 3


def suuankou_tanki(reading: Reading) -> bool:
    """四暗刻単騎"""
    return len(reading.concealed_triplets) == 4 and len(reading.completed) == 2


def daisangen(reading: Reading) -> bool:
    """大三元"""
    return reading.triplets >= DRAGONS


def shousuushii(reading: Reading) -> bool:
    """小四喜"""
    return len(reading.triplets & WIND_TILES) == 3 and not WIND_TILES.isdisjoint(reading.pairs)


def daisuushii(reading: Reading) -> bool:
    """大四喜"""
    return reading.triplets >= WIND_TILES


def tsuuiisou(reading: Reading) -> bool:
    """字一色"""
    return reading.kinds <= HONOURS


def chinroutou(reading: Reading) -> bool:
    """清老頭, which can be seven pairs where four alike are two."""
    return reading.kinds <= TERMINALS


def ryuuiisou(reading: Reading) -> bool:
    """緑一色, with or without the green dragon."""
    return reading.kinds <= _GREENS


def chuuren(reading: Reading) -> bool:
    """九蓮宝燈"""
    if len(reading.kinds) != 9 or not chinitsu(reading) or reading.holding.melds:
        return False
    tiles = [*reading.holding.tiles, reading.win_tile]
    return all(tiles.count(terminal) >= 3 for terminal in reading.kinds & TERMINALS)


def suukantsu(reading: Reading) -> bool:
    """四槓子"""
    return len(reading.kans) == 4


def daisharin(reading: Reading) -> bool:
    """大車輪"""
    any_suit = reading.holding.rules.house_yaku.daisharin == "any_suit"
    return chiitoitsu(reading) and (chinitsu(reading) if any_suit else reading.kinds <= PINZU)


def suurenkou(reading: Reading) -> bool:
    """四連刻"""
    return _has_triplets_in_a_row(reading, 4)


def manzu_honitsu(reading: Reading) -> bool:
    """萬子の混一色"""
    return honitsu(reading) and not reading.kinds.isdisjoint(MANZU)


def eight_tile_chiitoitsu(reading: Reading) -> bool:
    """8枚七対子"""
    return chiitoitsu(reading) and len(reading.kinds) == 5


def twelve_tile_chiitoitsu(reading: Reading) -> bool:
    """12枚七対子"""
    return chiitoitsu(reading) and len(reading.kinds) == 4


def first_turn_7p_kan(reading: Reading) -> bool:
    """7ピン初カン"""
    holding = reading.holding
    return "first_turn_kan" in holding.claim.flags and holding.melds[0].tiles_34[0] == SEVEN_PIN


def _is_two_sided(reading: Reading) -> bool:
    if len(reading.completed) != 3:
        return False
    low, middle, high = reading.completed
    far_end = high if reading.win_tile == low else low
    return reading.win_tile != middle and far_end not in TERMINALS


def _in_three_suits(lowest_tiles: set[int]) -> bool:
    return any(kind + 9 in lowest_tiles and kind + 18 in lowest_tiles for kind in lowest_tiles & MANZU)


def _is_outside(reading: Reading) -> bool:
    """Every group has a terminal or an honour, and at least one is a run."""
    return (
        ORPHANS.issuperset(reading.pairs)
        and reading.triplets <= ORPHANS
        and _OUTSIDE_RUNS.issuperset(reading.runs)
        and not honroutou(reading)
    )


def _is_one_suit(kinds: set[int]) -> bool:
    return bool(kinds) and (kinds <= MANZU or kinds <= PINZU or kinds <= SOUZU)


def _has_triplets_in_a_row(reading: Reading, length: int) -> bool:
    rows = ({*range(kind, kind + length)} for kind in reading.triplets)
    return any(row <= reading.triplets and _is_one_suit(row) for row in rows)
