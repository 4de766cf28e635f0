"""A claim of a win as the referee enters it, and the checks on its circumstances."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from rulesets.errors import RuleError, not_played
from rulesets.schema.ruleset import Ruleset
from rulesets.text import Text
from rulesets.validation import MAX_HANDS, Model

Wind = Literal["east", "south", "west", "north"]
MeldType = Literal["chi", "pon", "open_kan", "closed_kan"]
Flag = Literal[
    "riichi",
    "double_riichi",
    "open_riichi",
    "ippatsu",
    "haitei",
    "houtei",
    "rinshan",
    "chankan",
    "tenhou",
    "chiihou",
    "renhou",
    "first_turn_kan",
    "forced_discard",
]
Typed = Annotated[str, Field(max_length=100)]

MELD_TYPES: dict[MeldType, Text] = {
    "chi": Text("チー", "Chi"),
    "pon": Text("ポン", "Pon"),
    "open_kan": Text("明槓", "Open kan"),
    "closed_kan": Text("暗槓", "Closed kan"),
}
FLAGS: dict[Flag, Text] = {
    "riichi": Text("リーチ", "Riichi"),
    "double_riichi": Text("ダブルリーチ", "Double riichi"),
    "open_riichi": Text("オープンリーチ", "Open riichi"),
    "ippatsu": Text("一発", "Ippatsu"),
    "haitei": Text("海底摸月", "Haitei"),
    "houtei": Text("河底撈魚", "Houtei"),
    "rinshan": Text("嶺上開花", "Rinshan kaihou"),
    "chankan": Text("槍槓", "Chankan"),
    "tenhou": Text("天和", "Tenhou"),
    "chiihou": Text("地和", "Chiihou"),
    "renhou": Text("人和", "Renhou"),
    "first_turn_kan": Text("1巡目の暗槓", "A closed kan on the first turn"),
    "forced_discard": Text("オープンリーチへの手詰まり放銃", "A forced discard into an open riichi"),
}


class MeldInput(Model):
    type: MeldType = Field(description="An added kan is an open_kan.")
    tiles: Typed = Field(description="Its three or four tiles, such as 555z.")


class JudgeInput(Model):
    """A hand that claims a win. Tiles are mpsz, with 0 for a red five; kanji are read too."""

    concealed: Typed = Field(description="The concealed tiles, without the winning tile.")
    melds: list[MeldInput] = Field(default=[], max_length=4, description="In the order they were called.")
    win_tile: Typed = Field(description="The winning tile, or * for a wild tile.")
    tsumo: bool = Field(description="False for a ron.")
    seat_wind: Wind = Field(description="East is the dealer.")
    round_wind: Wind = Field(description="The wind of the round.")
    dora_indicators: list[Typed] = Field(default=[], max_length=10, description="Indicators, not the dora.")
    ura_indicators: list[Typed] = Field(default=[], max_length=10, description="They count after riichi.")
    flags: list[Flag] = Field(default=[], max_length=len(FLAGS), description="What the tiles cannot show.")
    flowers: int = Field(default=0, ge=0, le=4, description="Flowers or norths set aside.")
    gold: int = Field(default=0, ge=0, le=12, description="How many of the tiles are gold or diamond.")
    honba: int = Field(default=0, ge=0, le=MAX_HANDS, description="Repeat counters on the table.")

    @property
    def is_riichi(self) -> bool:
        return "riichi" in self.flags or "double_riichi" in self.flags

    @property
    def is_closed(self) -> bool:
        return {meld.type for meld in self.melds} <= {"closed_kan"}

    @property
    def is_dealer(self) -> bool:
        return self.seat_wind == "east"


def flags_in_play(rules: Ruleset) -> dict[Flag, Text]:
    """The flags that mean something under these rules, with their labels."""
    optional = {
        "open_riichi": rules.has_open_riichi,
        "forced_discard": rules.has_forced_discard,
        "renhou": rules.house_yaku.renhou != "none",
        "first_turn_kan": rules.house_yaku.first_turn_7p_kan,
    }
    return {flag: label for flag, label in FLAGS.items() if optional.get(flag, True)}


def meld_types_in_play(rules: Ruleset) -> dict[MeldType, Text]:
    return {kind: label for kind, label in MELD_TYPES.items() if kind != "chi" or rules.hands.chi}


def check_circumstances(rules: Ruleset, claim: JudgeInput) -> None:
    if claim.seat_wind == "north" and rules.players == 3:
        text = Text("3人打ちに北家はいません。", "A table of 3 has no North seat.")
        raise RuleError("impossible_hand", text, "seat_wind")
    if claim.flowers and rules.tiles.set_aside == "none":
        raise not_played(Text("抜きドラ", "Setting tiles aside"), "flowers")
    if claim.gold and not rules.chips.gold_tile:
        raise not_played(Text("金牌", "A gold tile"), "gold")
    for flag in claim.flags:
        label = FLAGS[flag]
        # Other flags are facts, which a ruleset is free to give nothing for.
        if flag in ("open_riichi", "forced_discard") and flag not in flags_in_play(rules):
            raise not_played(label, "flags")
        met, condition = _CONDITIONS[flag]
        if not met(claim):
            text = Text(f"{label.ja}は{condition.ja}に限ります。", f"{label.en} needs {condition.en}.")
            raise RuleError("impossible_hand", text, "flags")


def _is_rinshan(claim: JudgeInput) -> bool:
    drew_replacement = claim.flowers > 0 or any(meld.type.endswith("kan") for meld in claim.melds)
    return claim.tsumo and drew_replacement


def _is_first_turn(claim: JudgeInput) -> bool:
    return not claim.melds and not claim.is_riichi


Condition = tuple[Callable[[JudgeInput], bool], Text]

_CLOSED: Condition = (lambda claim: claim.is_closed, Text("門前", "a closed hand"))
_RIICHI: Condition = (lambda claim: claim.is_riichi, Text("リーチをかけた手", "riichi"))
_CONDITIONS: dict[Flag, Condition] = {
    "riichi": _CLOSED,
    "double_riichi": _CLOSED,
    "open_riichi": _RIICHI,
    "ippatsu": _RIICHI,
    "haitei": (
        lambda claim: claim.tsumo and "rinshan" not in claim.flags,
        Text("嶺上牌以外のツモ", "a tsumo from the live wall"),
    ),
    "houtei": (lambda claim: not claim.tsumo, Text("ロン", "a ron")),
    "rinshan": (_is_rinshan, Text("カンか抜きドラのあとのツモ", "a tsumo after a kan or a tile set aside")),
    "chankan": (
        lambda claim: not claim.tsumo and "houtei" not in claim.flags,
        Text("河底以外のロン", "a ron that is not on the last discard"),
    ),
    "tenhou": (
        lambda claim: claim.is_dealer and claim.tsumo and _is_first_turn(claim),
        Text("親の配牌での和了", "the dealer's tsumo on the first turn"),
    ),
    "chiihou": (
        lambda claim: not claim.is_dealer and claim.tsumo and _is_first_turn(claim),
        Text("子の第一ツモでの和了", "a non-dealer's tsumo on the first turn"),
    ),
    "renhou": (
        lambda claim: not claim.is_dealer and not claim.tsumo and _is_first_turn(claim),
        Text("子の第一ツモ前のロン", "a non-dealer's ron before their first turn"),
    ),
    "first_turn_kan": (
        lambda claim: bool(claim.melds) and claim.melds[0].type == "closed_kan",
        Text("最初の晒しが暗槓の手", "a closed kan as the first meld"),
    ),
    "forced_discard": (
        lambda claim: "open_riichi" in claim.flags and not claim.tsumo,
        Text("オープンリーチのロン", "a ron in open riichi"),
    ),
}
