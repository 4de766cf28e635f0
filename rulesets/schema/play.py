"""The sections on the course of a game."""

from typing import Annotated, Literal

from pydantic import Field

from rulesets.schema.fields import Amount, ChipCount, Choices, Threshold
from rulesets.text import Text
from rulesets.validation import Model

Stick = Annotated[int, Field(ge=1000, le=10_000, multiple_of=1000)]

Outcome = Literal["ron", "tsumo", "exhaustive_draw", "abortive_draw", "nagashi", "chonbo"]

OUTCOMES: dict[Outcome, Text] = {
    "ron": Text("ロン", "Ron"),
    "tsumo": Text("ツモ", "Tsumo"),
    "exhaustive_draw": Text("流局", "Exhaustive draw"),
    "abortive_draw": Text("途中流局", "Abortive draw"),
    "nagashi": Text("流し", "Nagashi"),
    "chonbo": Text("チョンボ", "Chonbo"),
}
NOT_PLAYED = Text("なし", "None")
MANGAN = Text("満貫", "Mangan")
HANEMAN = Text("跳満", "Haneman")
YAKUMAN = Text("役満", "Yakuman")
_MAY_STOP = Text("アガリやめ・テンパイやめができる", "May stop")
_PLAYS_ON = Text("続行", "Plays on")


class Play(Model):
    dealer_repeats: Annotated[
        Literal["tenpai", "win"],
        Text("連荘", "The dealer repeats"),
        Choices(tenpai=Text("テンパイ連荘", "On a win or tenpai"), win=Text("アガリ連荘", "On a win only")),
    ] = "tenpai"
    noten_pool: Annotated[Amount, Text("ノーテン罰符（場に）", "Noten payments, in all")] = 0
    riichi_needs: Annotated[
        Literal["stick", "more_than_stick", "nothing"],
        Text("リーチに必要な持ち点", "Score needed for riichi"),
        Choices(
            stick=Text("リーチ棒の分", "Its stick"),
            more_than_stick=Text("リーチ棒より多く", "More than its stick"),
            nothing=Text("制限なし", "Any score"),
        ),
    ] = "stick"
    open_riichi_stick: Annotated[Stick | None, Text("オープンリーチの供託", "Stick for an open riichi")] = (
        None
    )
    forced_discard_is_yakuman: Annotated[
        bool,
        Text(
            "オープンリーチへの手詰まり放銃は役満払い", "A forced discard into an open riichi pays a yakuman"
        ),
    ] = False
    fine: Annotated[Stick | None, Text("軽い反則の罰符（供託）", "Fine for a small foul, to the table")] = (
        None
    )
    double_ron: Annotated[bool, Text("ダブロン", "Double ron")] = False
    honba_to_both_winners: Annotated[
        bool, Text("ダブロンの積み棒は両者に", "Both winners of a double ron get the honba")
    ] = False
    dealer_repeats_as_either_winner: Annotated[
        bool, Text("ダブロンは親が上家でなくても連荘", "The dealer repeats as either winner of a double ron")
    ] = False
    abortive_draw: Annotated[
        Literal["none", "dealer_stays", "dealer_passes"],
        Text("途中流局", "Abortive draws"),
        Choices(
            none=NOT_PLAYED,
            dealer_stays=Text("あり（連荘）", "The dealer stays"),
            dealer_passes=Text("あり（親流れ）", "The deal passes"),
        ),
    ] = "none"
    nagashi: Annotated[
        Literal["none", "mangan", "yakuman"],
        Text("流し", "Nagashi"),
        Choices(none=NOT_PLAYED, mangan=MANGAN, yakuman=YAKUMAN),
    ] = "none"
    nagashi_is_win: Annotated[bool, Text("流しは和了扱い", "Nagashi is a win, not a draw")] = True


class Liability(Model):
    yakuman: Annotated[bool, Text("役満のパオ", "For feeding a yakuman")] = False
    open_kan: Annotated[bool, Text("大明槓の責任払い", "For a tsumo off an open kan")] = False
    covers_chips: Annotated[bool, Text("祝儀も責任払いにする", "The liable player pays the chips too")] = True


class Chonbo(Model):
    limit_hand: Annotated[
        Literal["none", "mangan", "haneman"],
        Text("満貫払い・跳満払い", "Paid out like a tsumo"),
        Choices(none=NOT_PLAYED, mangan=MANGAN, haneman=HANEMAN),
    ] = "none"
    to_each: Annotated[Amount, Text("全員に払う点数", "Score paid to each opponent")] = 0
    chips_to_each: Annotated[ChipCount, Text("全員に払うチップ", "Chips paid to each opponent")] = 0
    chips_forfeited: Annotated[ChipCount, Text("没収するチップ", "Chips forfeited to nobody")] = 0
    points_forfeited: Annotated[Amount, Text("没収するポイント", "Points forfeited to nobody")] = 0
    adds_honba: Annotated[bool, Text("本場を積む", "Adds a honba")] = False
    dealer_loses_deal: Annotated[
        bool,
        Text(
            "親のチョンボは親流れ（オーラスを除く）",
            "An offending dealer loses the deal, but in the last hand",
        ),
    ] = False
    draw_stands: Annotated[
        bool, Text("流局時に発覚したら流局は有効", "When it is found at a draw, the draw stands")
    ] = False


class Ending(Model):
    length: Annotated[
        Literal["east", "east_south"],
        Text("対局の長さ", "Length of a game"),
        Choices(east=Text("東風戦", "East round only"), east_south=Text("東南戦", "East and South rounds")),
    ] = "east_south"
    bust: Annotated[
        Literal["below_zero", "zero_or_below", "never"],
        Text("飛び終了", "A player is bust"),
        Choices(
            below_zero=Text("0点未満", "Below zero"),
            zero_or_below=Text("0点以下", "At zero or below"),
            never=Text("なし", "Never"),
        ),
    ] = "below_zero"
    score_limit: Annotated[
        Threshold | None, Text("誰かが達したら終了する点数", "Score that ends the game")
    ] = None
    leading_dealer: Annotated[
        Literal["ends", "may_stop", "plays_on"],
        Text("オーラスの親がトップで連荘", "The last dealer repeats in first place"),
        Choices(ends=Text("終了", "The game ends"), may_stop=_MAY_STOP, plays_on=_PLAYS_ON),
    ] = "ends"
    trailing_dealer: Annotated[
        Literal["may_stop", "plays_on"],
        Text("オーラスの親がトップ以外で連荘", "The last dealer repeats in a lower place"),
        Choices(may_stop=_MAY_STOP, plays_on=_PLAYS_ON),
    ] = "plays_on"
    overtime: Annotated[
        Literal["none", "next_round", "back_to_east"],
        Text("全員が返し点未満のとき", "When all finish under the return score"),
        Choices(
            none=Text("そのまま終了", "The game ends"),
            next_round=Text("西入（東風戦は南入）、1周まで", "One more round at most"),
            back_to_east=Text("東場に戻り、誰かが超えたら終了", "Back to East, until someone is over it"),
        ),
    ] = "none"
