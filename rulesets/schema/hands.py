"""The sections on tiles and yaku."""

from typing import Annotated, Literal

from pydantic import Field

from rulesets.schema.fields import Choices
from rulesets.schema.play import HANEMAN, MANGAN, NOT_PLAYED, YAKUMAN
from rulesets.text import Text
from rulesets.validation import Model

Copies = Annotated[int, Field(ge=0, le=4)]
Han = Annotated[int, Field(ge=1, le=12)]


class Tiles(Model):
    """Three players play without 2m to 8m. Where all four fives of a suit are dora, they count as red."""

    red_5m: Annotated[Copies, Text("赤五萬の枚数", "Red 5m")] = 0
    red_5p: Annotated[Copies, Text("赤五筒の枚数（金を含む）", "Red or gold 5p")] = 0
    red_5s: Annotated[Copies, Text("赤五索の枚数（金を含む）", "Red or gold 5s")] = 0
    set_aside: Annotated[
        Literal["none", "flowers", "five_man", "north"],
        Text("抜きドラ", "Tiles set aside as dora"),
        Choices(
            none=NOT_PLAYED,
            flowers=Text("華牌", "Flowers"),
            north=Text("北", "North"),
            five_man=Text("五萬（花牌として）", "5m, as flowers"),
        ),
    ] = "none"
    north_only_in_yakuman: Annotated[
        bool,
        Text(
            "北は国士無双・四喜和・字一色でのみ使える",
            "North stays in a hand only for kokushi, suushii or tsuuiisou",
        ),
    ] = False
    wild: Annotated[
        Literal["none", "flower", "white"],
        Text("リーチ後のオールマイティ牌", "Wild tile after riichi"),
        Choices(
            none=NOT_PLAYED,
            flower=Text("花ポッチ", "Any flower"),
            white=Text("白ポッチ", "The dotted white dragon"),
        ),
    ] = "none"
    wild_han: Annotated[Copies, Text("ポッチ自体の翻数", "Han for the wild tile itself")] = 0


class Hands(Model):
    chi: Annotated[bool, Text("チー", "Chi")] = True
    sakizuke: Annotated[bool, Text("完全先付け", "Sakizuke: every wait needs a settled yaku")] = False
    open_tanyao: Annotated[
        Literal["yes", "no", "with_another_yaku"],
        Text("喰いタン", "Open tanyao"),
        Choices(
            yes=Text("あり", "Yes"),
            no=Text("なし", "No"),
            with_another_yaku=Text("他の役があれば複合", "Only beside another yaku"),
        ),
    ] = "yes"
    pinfu_on_tsumo: Annotated[bool, Text("ツモ平和", "Pinfu on tsumo")] = True
    north_is_value_tile: Annotated[bool, Text("北は全員の役牌", "North is a value tile for all")] = False
    double_wind_fu: Annotated[
        int, Field(ge=2, le=4, multiple_of=2), Text("連風牌の雀頭の符", "Fu for a double-wind pair")
    ] = 2
    four_alike_as_pairs: Annotated[bool, Text("七対子の4枚使い", "Four alike are two pairs")] = False
    fourth_kan_wins: Annotated[
        bool, Text("四槓子は4つ目のカンで和了", "Suukantsu wins on the fourth kan, without a pair")
    ] = False


class HouseYaku(Model):
    junchan_closed_han: Annotated[Han, Text("純チャンの翻数（門前）", "Han for junchan, closed")] = 3
    junchan_open_han: Annotated[Han, Text("純チャンの翻数（鳴き）", "Han for junchan, open")] = 2
    sanrenkou: Annotated[bool, Text("三連刻（2翻）", "Sanrenkou: three triplets in a row, 2 han")] = False
    sanfon: Annotated[bool, Text("三風（2翻）", "Sanfon: three wind triplets, 2 han")] = False
    shousharin: Annotated[bool, Text("小車輪（6翻）", "Shousharin: seven pairs in a half flush, 6 han")] = (
        False
    )
    daisharin: Annotated[
        Literal["none", "any_suit", "pinzu"],
        Text("大車輪（役満）", "Daisharin: seven pairs in one suit, yakuman"),
        Choices(
            none=NOT_PLAYED, any_suit=Text("どの色でも", "In any suit"), pinzu=Text("筒子のみ", "Pinzu only")
        ),
    ] = "none"
    suurenkou: Annotated[bool, Text("四連刻（役満）", "Suurenkou: four triplets in a row, yakuman")] = False
    manzu_honitsu: Annotated[bool, Text("萬子の混一色（役満）", "A half flush in manzu, yakuman")] = False
    quad_pairs: Annotated[
        bool,
        Text(
            "8枚七対子（役満）・12枚七対子（ダブル役満）",
            "Seven pairs with two fours, yakuman; with three, double",
        ),
    ] = False
    first_turn_7p_kan: Annotated[
        bool, Text("7ピン初カン（役満）", "A closed kan of 7p on the first turn, yakuman")
    ] = False
    renhou: Annotated[
        Literal["none", "mangan", "haneman", "yakuman"],
        Text("人和", "Renhou"),
        Choices(none=NOT_PLAYED, mangan=MANGAN, haneman=HANEMAN, yakuman=YAKUMAN),
    ] = "none"
