"""The sections on what a win is paid, in score and in chips."""

from typing import Annotated, Literal

from pydantic import Field

from rulesets.schema.fields import FROM_TOML, Amount, ChipCount, Choices
from rulesets.text import Text
from rulesets.validation import Model

# Every value that a non-dealer's ron can have when payments round up to 1,000.
SPLIT_RON_VALUES = (1000, 2000, 3000, 4000, 5000, 6000, 7000, 8000, 12_000, 16_000, 24_000, 32_000)

Fu = Annotated[int, Field(ge=30, le=110, multiple_of=10)]
LimitHan = Annotated[int, Field(ge=9, le=20)]
SplitColumn = Annotated[tuple[Amount, ...], FROM_TOML, Field(max_length=len(SPLIT_RON_VALUES))]


class Payments(Model):
    fixed_fu: Annotated[Fu | None, Text("符の固定（符計算なし）", "Fixed fu, in place of counting")] = None
    max_fu: Annotated[Fu | None, Text("符の上限", "Most fu that count")] = None
    round_up_mangan: Annotated[bool, Text("切り上げ満貫", "4 han 30 fu and 3 han 60 fu are mangan")] = False
    sanbaiman_han: Annotated[LimitHan, Text("三倍満の翻数", "Han for sanbaiman")] = 11
    counted_yakuman_han: Annotated[LimitHan | None, Text("数え役満の翻数", "Han for a counted yakuman")] = (
        None
    )
    yakuman_stack: Annotated[bool, Text("役満の複合", "Yakuman stack")] = True
    tsumo: Annotated[
        Literal["standard", "even", "split"],
        Text("ツモの支払い", "A tsumo is paid"),
        Choices(
            standard=Text("親が子の2倍", "In standard shares, the dealer's double"),
            even=Text("ロンの点数を均等に", "As the ron value, in equal shares"),
            split=Text("ロンの点数を表のとおりに", "As the ron value, split by a table"),
        ),
    ] = "standard"
    split_from_non_dealer: Annotated[
        SplitColumn,
        Text(
            "子のツモで子が払う点（ロン1000〜8000点、跳満〜役満の順）",
            "A non-dealer's share, for a ron of 1,000 to 8,000, then haneman to yakuman",
        ),
    ] = ()
    split_from_dealer: Annotated[
        SplitColumn,
        Text(
            "子のツモで親が払う点（ロン1000〜8000点、跳満〜役満の順）",
            "The dealer's share, for a ron of 1,000 to 8,000, then haneman to yakuman",
        ),
    ] = ()
    tsumo_bonus: Annotated[Amount, Text("ツモの加点（1人あたり）", "Added to each share of a tsumo")] = 0
    honba_ron: Annotated[Amount, Text("1本場の加点（ロン）", "A honba, on ron")] = 300
    honba_tsumo: Annotated[Amount, Text("1本場の加点（ツモ、1人あたり）", "A honba, from each on tsumo")] = (
        100
    )


class Chips(Model):
    """Chips for a win come from the discarder on ron and from each opponent on tsumo."""

    ippatsu: Annotated[ChipCount, Text("一発", "Ippatsu")] = 0
    uradora: Annotated[ChipCount, Text("裏ドラ1枚につき", "Each ura dora")] = 0
    red_five: Annotated[ChipCount, Text("赤ドラ1枚につき", "Each red five")] = 0
    red_five_closed_only: Annotated[
        bool, Text("赤ドラの祝儀は門前のみ", "Red fives earn chips in a closed hand only")
    ] = False
    gold_tile: Annotated[ChipCount, Text("金牌・ダイヤ牌1枚につき", "Each gold or diamond tile")] = 0
    flower: Annotated[ChipCount, Text("抜きドラ1枚につき", "Each tile set aside")] = 0
    wild_tile: Annotated[ChipCount, Text("ポッチでの和了", "A win on the wild tile")] = 0
    four_flowers_ron: Annotated[ChipCount, Text("抜きドラ4枚（ロン）", "All four set aside, on ron")] = 0
    four_flowers_tsumo: Annotated[ChipCount, Text("抜きドラ4枚（ツモ）", "All four set aside, on tsumo")] = 0
    yakuman_ron: Annotated[ChipCount, Text("役満（ロン）", "Yakuman, on ron")] = 0
    yakuman_tsumo: Annotated[ChipCount, Text("役満（ツモ）", "Yakuman, on tsumo")] = 0
    yakuman_ron_from_all: Annotated[
        bool, Text("役満祝儀はロンでも全員から", "Every opponent pays yakuman chips, even on ron")
    ] = False
    counted_yakuman_ron: Annotated[ChipCount, Text("数え役満（ロン）", "Counted yakuman, on ron")] = 0
    counted_yakuman_tsumo: Annotated[ChipCount, Text("数え役満（ツモ）", "Counted yakuman, on tsumo")] = 0
    nagashi: Annotated[ChipCount, Text("流し", "Nagashi")] = 0
    bust_prize: Annotated[ChipCount, Text("飛び賞", "Bust prize")] = 0
    stack: Annotated[
        Annotated[int, Field(ge=1, le=1000)] | None,
        Text("開始時の枚数（これを超える祝儀は払わない）", "Starting stack, beyond which no bonus is paid"),
    ] = None
