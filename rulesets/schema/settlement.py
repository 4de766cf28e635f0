"""The sections that turn final scores into ranks, points and chips."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from rulesets.schema.fields import FROM_TOML, Choices, Threshold
from rulesets.text import ONE_LINE, Text
from rulesets.validation import MAX_SCORE, Model, Score

Rounding = Literal["none", "half_up", "half_down", "down", "up", "toward_return"]
Uma = Annotated[tuple[Score, ...], FROM_TOML, Field(max_length=3)]
ChipColumn = Annotated[tuple[Annotated[int, Field(ge=-1000, le=1000)], ...], FROM_TOML, Field(max_length=30)]


class Table(Model):
    players: Annotated[int, Field(ge=3, le=4), Text("人数", "Players")]
    start_score: Annotated[int, Field(ge=1000, le=200_000), Text("持ち点", "Starting score")]
    score_step: Annotated[
        int,
        Field(ge=100, le=1000),
        Text("点棒の最小単位（端数は切り上げ）", "Smallest stick (payments round up)"),
    ] = 100
    ties: Annotated[
        Literal["seat_order", "shared"],
        Text("同点のとき", "On a tie"),
        Choices(
            seat_order=Text("起家に近い方が上位", "The seat nearer the first dealer ranks higher"),
            shared=Text("同着（順位点を分ける）", "The rank and its bonus are shared"),
        ),
    ] = "seat_order"


class Points(Model):
    unit: Annotated[
        Annotated[str, StringConstraints(strip_whitespace=True, max_length=8), ONE_LINE] | None,
        Text("ポイントの単位（なしはチップのみ）", "Unit of points (none for chips only)"),
    ] = None
    return_score: Annotated[int, Field(ge=0, le=MAX_SCORE), Text("返し点", "Return score")] = 0
    per_1000: Annotated[
        int, Field(ge=0, le=1000), Text("1000点あたりのポイント", "Points for each 1,000")
    ] = 1
    rounding: Annotated[
        Rounding,
        Text("1000点未満の端数", "Rounding of scores to 1,000"),
        Choices(
            none=Text("丸めない", "None"),
            half_up=Text("四捨五入", "To the nearest, 500 away from zero"),
            half_down=Text("五捨六入", "To the nearest, 500 toward zero"),
            down=Text("切り捨て", "Toward zero"),
            up=Text("切り上げ", "Away from zero"),
            toward_return=Text("浮きは切り捨て、沈みは切り上げ", "Toward the return score"),
        ),
    ] = "none"
    floor: Annotated[
        Annotated[int, Field(ge=-MAX_SCORE, le=0)] | None,
        Text("箱下精算の下限", "Lowest score that is settled"),
    ] = None
    uma: Annotated[Uma, Text("順位点（2着から順に）", "Uma, from second place down")] = ()
    sunk_uma: Annotated[
        Uma, Text("返し点未満のときの順位点（2着から順に）", "Uma instead when under the return score")
    ] = ()
    per_chip: Annotated[
        int,
        Field(ge=0, le=10_000),
        Text("合計に入れるチップ1枚のポイント", "Points that a chip adds to the total"),
    ] = 0


class RankChips(Model):
    """A column starts with a score of zero or less, then goes up a band at a time; its last entry runs on."""

    band: Annotated[Threshold, Text("点数の刻み", "Width of a score band")] = 10_000
    second: Annotated[
        ChipColumn, Text("2着（0点以下から順に）", "Second place, from zero or less upward")
    ] = ()
    third: Annotated[ChipColumn, Text("3着（0点以下から順に）", "Third place, from zero or less upward")] = ()
    fourth: Annotated[
        ChipColumn, Text("4着（0点以下から順に）", "Fourth place, from zero or less upward")
    ] = ()

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        return (self.second, self.third, self.fourth)

    def for_place(self, place: int, score: int) -> int:
        """The chips of second place (2) or lower."""
        column = self.columns[place - 2]
        row = score // self.band + 1 if score > 0 else 0
        return column[min(row, len(column) - 1)] if column else 0
