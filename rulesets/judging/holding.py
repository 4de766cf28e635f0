"""The tiles of a claim, read and checked against the set."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import get_args

from mahjong.constants import CHUN, EAST, HAKU, HATSU, NORTH
from mahjong.meld import Meld

from rulesets.errors import RuleError, not_played
from rulesets.judging.claim import MELD_TYPES, JudgeInput, MeldInput, MeldType, Wind
from rulesets.judging.tiles import (
    FIVE_MAN,
    HONOURS,
    MIDDLE_MANZU,
    RED_FIVES,
    TILES,
    WILD,
    read_tiles,
    red_copies,
    set_aside_kind,
    wild_tile,
)
from rulesets.schema.ruleset import Ruleset
from rulesets.text import Text

_WIND_KINDS = {wind: EAST + offset for offset, wind in enumerate(get_args(Wind))}
_WILD_SPELLINGS = {WILD, "＊", "ポッチ", "花ポッチ", "白ポッチ"}
_MELD_SHAPES = {
    "chi": (Meld.CHI, (0, 1, 2)),
    "pon": (Meld.PON, (0, 0, 0)),
    "open_kan": (Meld.KAN, (0, 0, 0, 0)),
    "closed_kan": (Meld.KAN, (0, 0, 0, 0)),
}


@dataclass(slots=True)
class Holding:
    """A hand as it waits. `tiles` has the melds' tiles but not `win_tile`, which is None when it is wild."""

    rules: Ruleset
    claim: JudgeInput
    concealed: Sequence[int]
    tiles: list[int]
    melds: list[Meld]
    win_tile: int | None
    red_fives: Sequence[int]
    dora_indicators: list[int]
    ura_indicators: list[int]
    closed: bool
    seat_wind: int
    round_wind: int

    @property
    def value_tiles(self) -> list[int]:
        """A tile is here twice if it has value twice."""
        north = [NORTH] if self.rules.hands.north_is_value_tile else []
        return [HAKU, HATSU, CHUN, self.seat_wind, self.round_wind, *north]

    @property
    def flowers_drawn(self) -> int:
        """Those set aside, and a wild one."""
        return self.claim.flowers + (self.win_tile is None and self.rules.tiles.wild == "flower")

    def count_red(self, win_tile: int | None) -> int:
        tiles = [*self.tiles, win_tile]
        red = 0
        for five, copies in red_copies(self.rules).items():
            # Where every five is red, nobody types them as 0.
            red += (tiles if copies == 4 else self.red_fives).count(five)
        return red


def read_holding(rules: Ruleset, claim: JudgeInput) -> Holding:
    concealed, red_fives = read_tiles(claim.concealed, "concealed")
    _check_in_set(rules, concealed, "concealed")
    _check_size(len(concealed), len(claim.melds))
    tiles, melds = list(concealed), []
    for meld in claim.melds:
        kinds, red_in_meld = read_tiles(meld.tiles, "melds")
        melds.append(_checked_meld(rules, meld, kinds))
        tiles += kinds
        red_fives += red_in_meld
    win_tile = None
    if _is_wild(rules, claim.win_tile):
        _check_wild(rules, claim)
    else:
        kinds, red_win_tile = read_tiles(claim.win_tile, "win_tile")
        win_tile = _checked_win_tile(rules, kinds)
        red_fives += red_win_tile
    holding = Holding(
        rules=rules,
        claim=claim,
        concealed=concealed,
        tiles=tiles,
        melds=melds,
        win_tile=win_tile,
        red_fives=red_fives,
        dora_indicators=_read_indicators(rules, claim.dora_indicators, "dora_indicators"),
        ura_indicators=_read_indicators(rules, claim.ura_indicators, "ura_indicators"),
        closed=claim.is_closed,
        seat_wind=_WIND_KINDS[claim.seat_wind],
        round_wind=_WIND_KINDS[claim.round_wind],
    )
    _check_copies(holding)
    _check_red_fives(rules, red_fives)
    if claim.gold:
        _check_gold(holding)
    return holding


def _read_indicators(rules: Ruleset, indicators: list[str], field: str) -> list[int]:
    kinds: list[int] = []
    for typed in indicators:
        kinds += read_tiles(typed, field).kinds
    if rules.players == 3:
        _check_in_set(rules, set(kinds) - {set_aside_kind(rules)}, field)
    return kinds


def _checked_meld(rules: Ruleset, meld: MeldInput, kinds: Sequence[int]) -> Meld:
    if meld.type == "chi" and not rules.hands.chi:
        raise not_played(MELD_TYPES["chi"], "melds")
    _check_in_set(rules, kinds, "melds")
    expected = _meld_from(meld.type, min(kinds, default=0))
    if expected is None or expected.tiles_34 != sorted(kinds):
        name = MELD_TYPES[meld.type]
        text = Text(
            f"「{meld.tiles}」は{name.ja}の形ではありません。", f'"{meld.tiles}" is no {name.en.lower()}.'
        )
        raise RuleError("impossible_hand", text, "melds")
    return expected


@cache
def _meld_from(meld_type: MeldType, lowest: int) -> Meld | None:
    if meld_type == "chi" and (lowest in HONOURS or lowest % 9 > 6):
        return None
    call, steps = _MELD_SHAPES[meld_type]
    return Meld(call, [4 * (lowest + step) for step in steps], opened=meld_type != "closed_kan")


def _checked_win_tile(rules: Ruleset, kinds: Sequence[int]) -> int:
    if len(kinds) != 1:
        text = Text("和了牌を1枚だけ入力してください。", "Give exactly one winning tile.")
        raise RuleError("invalid_input", text, "win_tile")
    _check_in_set(rules, kinds, "win_tile")
    return kinds[0]


def _is_wild(rules: Ruleset, typed: str) -> bool:
    if typed.strip() in _WILD_SPELLINGS:
        return True
    five_man_is_wild = rules.tiles.wild == "flower" and rules.tiles.set_aside == "five_man"
    return five_man_is_wild and read_tiles(typed, "win_tile").kinds == (FIVE_MAN,)


def _check_wild(rules: Ruleset, claim: JudgeInput) -> None:
    wild = wild_tile(rules)
    if wild is None:
        raise not_played(Text("オールマイティ牌", "A wild tile"), "win_tile")
    if not (claim.is_riichi and claim.tsumo):
        text = Text(
            f"{wild.name.ja}で和了できるのは、リーチ後のツモだけです。",
            f"The {wild.name.en.lower()} wins only when it is drawn after riichi.",
        )
        raise RuleError("impossible_hand", text, "win_tile")


def _check_size(concealed: int, melds: int) -> None:
    expected = 13 - 3 * melds
    if concealed != expected:
        text = Text(
            f"手牌が{concealed}枚です。和了牌と晒した牌を除いて{expected}枚にしてください。",
            f"Give {expected} concealed tiles, without the winning tile and melds, not {concealed}.",
        )
        raise RuleError("impossible_hand", text, "concealed")


def _check_in_set(rules: Ruleset, kinds: Iterable[int], field: str) -> None:
    if rules.players == 3 and (missing := MIDDLE_MANZU.intersection(kinds)):
        name = TILES[min(missing)].name
        text = Text(f"3人打ちの手牌に{name.ja}はありません。", f"{name.en} is not in a three-player hand.")
        raise RuleError("impossible_hand", text, field)


def _check_copies(holding: Holding) -> None:
    rules, flowers = holding.rules, holding.flowers_drawn
    seen = holding.tiles + holding.dora_indicators + holding.ura_indicators
    if holding.win_tile is not None:
        seen.append(holding.win_tile)
    elif rules.tiles.wild == "white":
        seen.append(HAKU)
    if flowers > 4:
        raise RuleError(
            "impossible_hand", Text("花牌は4枚しかありません。", "There are only 4 flowers."), "flowers"
        )
    if flowers and (flower := set_aside_kind(rules)) is not None:
        seen += [flower] * flowers
    seen.sort()
    for kind, four_later in zip(seen, seen[4:], strict=False):
        if kind == four_later:
            raise _too_many(TILES[kind].name, seen.count(kind), copies=4)


def _check_red_fives(rules: Ruleset, red_fives: Sequence[int]) -> None:
    for kind in red_fives:
        copies = red_copies(rules)[kind]
        if red_fives.count(kind) > copies:
            raise _too_many(RED_FIVES[kind].name, red_fives.count(kind), copies)


def _check_gold(holding: Holding) -> None:
    """Only a red five or a flower can be gold: not a north, nor the five that a wild tile stands for."""
    flowers = 0 if holding.rules.tiles.set_aside == "north" else holding.flowers_drawn
    gold, possible = holding.claim.gold, holding.count_red(holding.win_tile) + flowers
    if gold > possible:
        text = Text(
            f"金牌・ダイヤ牌が{gold}枚になっていますが、この手では{possible}枚までです。",
            f"{gold} tiles cannot be gold: the hand has {possible} red fives and flowers in all.",
        )
        raise RuleError("impossible_hand", text, "gold")


def _too_many(name: Text, count: int, copies: int) -> RuleError:
    text = Text(
        f"{name.ja}が{count}枚ありますが、このルールでは{copies}枚までです。",
        f"{name.en}: {count} given, but the set has {copies}.",
    )
    return RuleError("impossible_hand", text, "concealed")
