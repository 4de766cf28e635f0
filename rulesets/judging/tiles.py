"""Tiles: their kinds, their names, and reading them as people type them.

A kind is `mahjong`'s index: 0 to 26 for 1m to 9s, then the four winds and the three dragons.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from mahjong.constants import CHUN, EAST, HAKU, HATSU, NORTH

from rulesets.errors import RuleError
from rulesets.schema.ruleset import Ruleset
from rulesets.text import WINDS, Text

KINDS = range(34)
MANZU, PINZU, SOUZU = (frozenset(range(one, one + 9)) for one in (0, 9, 18))
WIND_TILES = frozenset(range(EAST, NORTH + 1))
DRAGONS = frozenset({HAKU, HATSU, CHUN})
HONOURS = WIND_TILES | DRAGONS
TERMINALS = frozenset({0, 8, 9, 17, 18, 26})
ORPHANS = TERMINALS | HONOURS
ONE_MAN, FIVE_MAN, NINE_MAN, FIVE_PIN, SEVEN_PIN, FIVE_SOU = 0, 4, 8, 13, 15, 22
MIDDLE_MANZU = MANZU - TERMINALS

WILD = "*"

_NUMERALS = "一二三四五六七八九"
_SUITS = {"m": "萬", "p": "筒", "s": "索"}
_HONOUR_NAMES = (*WINDS, Text("白", "White dragon"), Text("發", "Green dragon"), Text("中", "Red dragon"))


@dataclass(frozen=True)
class Tile:
    """`code` is mpsz. A tile that is only ever set aside can be a dora indicator but not `in_hand`."""

    code: str
    name: Text
    in_hand: bool = True


def _tile(kind: int) -> Tile:
    rank, suit = kind % 9, "mpsz"[kind // 9]
    code = f"{rank + 1}{suit}"
    return Tile(code, _HONOUR_NAMES[rank] if kind in HONOURS else Text(_NUMERALS[rank] + _SUITS[suit], code))


TILES = tuple(_tile(kind) for kind in KINDS)
RED_FIVES = {
    kind: Tile(f"0{suit}", Text(f"赤五{_SUITS[suit]}", f"Red 5{suit}"))
    for kind, suit in zip((FIVE_MAN, FIVE_PIN, FIVE_SOU), _SUITS, strict=True)
}
_WILD_TILES = {
    "flower": Tile(WILD, Text("花ポッチ", "Wild flower")),
    "white": Tile(WILD, Text("白ポッチ", "Wild white dragon")),
}

_KIND_OF = {tile.code: kind for kind, tile in (*enumerate(TILES), *RED_FIVES.items())}
_MPSZ = re.compile(r"(?:[0-9]++[mps]|[1-7]++z|,)*+")
_SUIT_RUN = re.compile("([0-9]+)([mpsz])")
_RED_PREFIX = re.compile("[赤r]5")
# In the Unicode block the winds come first, then the dragons from red, then manzu, souzu and pinzu.
_PICTURED = (*sorted(WIND_TILES), CHUN, HATSU, HAKU, *sorted(MANZU), *sorted(SOUZU), *sorted(PINZU))
# A whole tile gets a comma before it, so that it cannot lend its suit to stray digits.
_TO_MPSZ = str.maketrans(
    {
        **{numeral: str(rank) for rank, numeral in enumerate(_NUMERALS, start=1)},
        **{kanji: suit for suit, kanji in _SUITS.items()},
        **{TILES[kind].name.ja: f",{TILES[kind].code}" for kind in HONOURS},
        **{chr(0x1F000 + place): f",{TILES[kind].code}" for place, kind in enumerate(_PICTURED)},
        **dict.fromkeys(" \t\r\n、・\ufe0e\ufe0f", ""),
        "万": "m",
        "発": ",6z",
    }
)


class TypedTiles(NamedTuple):
    """The kind of every tile, and again of each one that was typed as a red five."""

    kinds: tuple[int, ...]
    red_fives: tuple[int, ...]


@lru_cache(maxsize=512)  # Single tiles and melds recur all the time.
def read_tiles(typed: str, field: str) -> TypedTiles:
    mpsz = typed if _MPSZ.fullmatch(typed) else _to_mpsz(typed, field)
    codes = [rank + suit for ranks, suit in _SUIT_RUN.findall(mpsz) for rank in ranks]
    red_fives = [_KIND_OF[code] for code in codes if code[0] == "0"] if "0" in mpsz else []
    return TypedTiles(tuple(map(_KIND_OF.__getitem__, codes)), tuple(red_fives))


def _to_mpsz(typed: str, field: str) -> str:
    mpsz = _RED_PREFIX.sub("0", unicodedata.normalize("NFKC", typed).lower().translate(_TO_MPSZ))
    if unread := _MPSZ.sub("", mpsz, count=1):
        text = Text(
            f"「{typed}」の「{unread}」からが読めません。123m 0p 東東 のように入力してください。",
            f'Cannot read "{typed}" as tiles from "{unread}" on. Type them like 123m 0p 11z.',
        )
        raise RuleError("invalid_input", text, field)
    return mpsz


def red_copies(rules: Ruleset) -> dict[int, int]:
    return {FIVE_MAN: rules.tiles.red_5m, FIVE_PIN: rules.tiles.red_5p, FIVE_SOU: rules.tiles.red_5s}


def set_aside_kind(rules: Ruleset) -> int | None:
    """The ordinary tile that is set aside as dora, if it is not a real flower."""
    return {"five_man": FIVE_MAN, "north": NORTH}.get(rules.tiles.set_aside)


def playable_kinds(rules: Ruleset) -> list[int]:
    return [kind for kind in KINDS if rules.players == 4 or kind not in MIDDLE_MANZU]


def dora_after(rules: Ruleset, indicator: int) -> int:
    if indicator in HONOURS:
        first, cycle = (HAKU, 3) if indicator in DRAGONS else (EAST, 4)
    elif rules.players == 3 and indicator in MANZU:
        return {ONE_MAN: NINE_MAN, NINE_MAN: ONE_MAN, FIVE_MAN: FIVE_MAN}[indicator]
    else:
        first, cycle = indicator // 9 * 9, 9
    return first + (indicator - first + 1) % cycle


def tile_set(rules: Ruleset) -> list[Tile]:
    """Every tile that can be picked, in order. A red five is listed where it differs from the others."""
    playable, reds = playable_kinds(rules), red_copies(rules)
    tiles = []
    for kind, tile in enumerate(TILES):
        if kind in playable:
            tiles += [tile, RED_FIVES[kind]] if 0 < reds.get(kind, 0) < 4 else [tile]
        elif kind == set_aside_kind(rules):
            tiles.append(Tile(tile.code, tile.name, in_hand=False))
    return tiles


def wild_tile(rules: Ruleset) -> Tile | None:
    return _WILD_TILES.get(rules.tiles.wild)
