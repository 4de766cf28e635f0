"""Dividing concealed tiles into sets and pairs, with `mahjong`."""

from bisect import bisect_left
from functools import lru_cache

from mahjong.constants import EAST
from mahjong.hand_calculating.divider import HandDivider

from rulesets.judging.tiles import HONOURS, KINDS

Group = list[int]


def divide(tiles: list[int]) -> list[list[Group]]:
    """Every way to make sorted tiles into sets and one pair.

    Dividing is the slowest step in judging. Whole hands hardly ever recur but the shapes of a single
    suit do, so each suit is divided alone and remembered.
    """
    divisions: list[list[Group]] = [[]]
    start = pairs = 0
    for next_suit in (9, 18, EAST, len(KINDS)):
        end = bisect_left(tiles, next_suit)
        if suit := tuple(tiles[start:end]):
            divisions = [groups + more for groups in divisions for more in _divide_suit(suit)]
            pairs += len(suit) % 3 == 2
        start = end
    return divisions if pairs == 1 else []


@lru_cache(maxsize=8192)
def _divide_suit(tiles: tuple[int, ...]) -> list[list[Group]]:
    # A shape divides alike wherever it lies, so numbered tiles are moved down to start at 1m.
    shift = 0 if tiles[0] in HONOURS else tiles[0]
    divisions = _divide_shape(tuple(kind - shift for kind in tiles))
    return [[[kind + shift for kind in group] for group in groups] for groups in divisions]


@lru_cache(maxsize=8192)
def _divide_shape(tiles: tuple[int, ...]) -> list[list[Group]]:
    # The divider takes whole hands, so the suit is made up to one with tiles that cannot join it.
    spare_pair, *spare_sets = (0, 2, 4, 6, 8) if tiles[0] in HONOURS else range(EAST, EAST + 5)
    sets, left_over = divmod(len(tiles), 3)
    counts = [0] * len(KINDS)
    for kind in [*tiles, *spare_sets[sets:] * 3, *([] if left_over else [spare_pair] * 2)]:
        counts[kind] += 1
    divisions = HandDivider.divide_hand(counts)
    return [[group for group in groups if group[0] in tiles] for groups in divisions if len(groups) == 5]
