"""The same claim, put to mahjong's own HandCalculator under Tenhou's rules."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from mahjong.constants import EAST, NORTH, SOUTH, WEST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.hand_response import HandResponse
from mahjong.meld import Meld

from rulesets import JudgeInput
from rulesets.judging.tiles import RED_FIVES, read_tiles

WINDS = {"east": EAST, "south": SOUTH, "west": WEST, "north": NORTH}
CALLS = {"chi": Meld.CHI, "pon": Meld.PON, "open_kan": Meld.KAN, "closed_kan": Meld.KAN}
TENHOU = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)


def calculator_call(claim: JudgeInput) -> Callable[[], HandResponse]:
    plain_copies: Counter[int] = Counter()

    def physical(typed: str) -> list[int]:
        """Number the tiles from 0 to 135, where the first copy of a five is the red one."""
        kinds, red_fives = read_tiles(typed, "tiles")
        tiles = [4 * kind for kind in red_fives]
        for kind in (Counter(kinds) - Counter(red_fives)).elements():
            tiles.append(4 * kind + (plain_copies[kind] + (kind in RED_FIVES)) % 4)
            plain_copies[kind] += 1
        return sorted(tiles)

    melds = [Meld(CALLS[meld.type], physical(meld.tiles), meld.type != "closed_kan") for meld in claim.melds]
    (win_tile,) = physical(claim.win_tile)
    tiles = [*physical(claim.concealed), win_tile, *(tile for meld in melds for tile in meld.tiles)]
    config = HandConfig(
        is_tsumo=claim.tsumo,
        player_wind=WINDS[claim.seat_wind],
        round_wind=WINDS[claim.round_wind],
        options=TENHOU,
        **{f"is_{flag.replace('double', 'daburu')}": True for flag in claim.flags},
    )
    indicators = physical("".join(claim.dora_indicators + claim.ura_indicators))
    return partial(HandCalculator.estimate_hand_value, tiles, win_tile, melds, indicators, config)
