"""What staff enter for one hand, and the checks on it."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from rulesets.errors import RuleError, not_played
from rulesets.payments import HandValue
from rulesets.schema.play import OUTCOMES, Outcome
from rulesets.schema.ruleset import Ruleset
from rulesets.seats import check_at_table, check_distinct
from rulesets.text import Text, seat_name
from rulesets.validation import Model, Seat

RIICHI_STICK = 1000

Seats = Annotated[list[Seat], Field(max_length=4)]


class Winner(HandValue):
    seat: Seat = Field(description="From 0, the first dealer.")
    chips: int = Field(default=0, ge=0, le=100, description="Ordinary chips from each payer.")
    four_flowers: bool = Field(default=False, description="The hand had all four flowers.")
    liable: Seat | None = Field(default=None, description="The seat that is liable for the win.")


class Hand(Model):
    """One hand of a game. Seats count from 0, the first dealer."""

    outcome: Outcome = Field(description="How the hand ended.")
    winners: list[Winner] = Field(default=[], max_length=3, description="For a ron or a tsumo.")
    discarder: Seat | None = Field(default=None, description="For a ron.")
    forced_discard: bool = Field(default=False, description="The discard into an open riichi was forced.")
    tenpai: Seats = Field(default=[], description="Seats that were tenpai at a draw.")
    nagashi: Seats = Field(default=[], description="Seats that made nagashi.")
    offender: Seat | None = Field(default=None, description="The seat that committed a chonbo.")
    riichi: Seats = Field(default=[], description="Seats that put down a riichi stick.")
    open_riichi: Seats = Field(default=[], description="Seats in open riichi; not also in riichi.")
    fines: list[Seat] = Field(default=[], max_length=12, description="A seat for each fine paid.")
    stop: bool = Field(default=False, description="The last dealer chose to end the game.")


# Keys that only some outcomes have: their name, the outcomes that need them, and those that may have them.
_OUTCOME_KEYS: dict[str, tuple[Text, set[Outcome], set[Outcome]]] = {
    "winners": (Text("和了者", "winner"), {"ron", "tsumo"}, set()),
    "discarder": (Text("放銃者", "discarder"), {"ron"}, set()),
    "nagashi": (Text("流しを成立させた人", "nagashi player"), {"nagashi"}, set()),
    "offender": (Text("チョンボをした人", "offender"), {"chonbo"}, {"exhaustive_draw"}),
    "tenpai": (Text("テンパイ者", "tenpai player"), set(), {"exhaustive_draw", "nagashi"}),
}


def check_hand(rules: Ruleset, hand: Hand, scores: Sequence[int]) -> None:
    """Refuse a hand that makes no sense, or that these rules forbid at these scores."""
    _check_played_here(rules, hand)
    _check_keys(hand)
    _check_seats(rules, hand)
    _check_winners(hand)
    for winner in hand.winners:
        _check_liability(rules, hand, winner)
    for seat, stick in riichi_sticks(rules, hand).items():
        _check_can_riichi(rules, seat, scores[seat], stick)


def riichi_sticks(rules: Ruleset, hand: Hand) -> dict[int, int]:
    """What each seat in riichi puts on the table."""
    open_stick = rules.play.open_riichi_stick or 0
    return dict.fromkeys(hand.riichi, RIICHI_STICK) | dict.fromkeys(hand.open_riichi, open_stick)


def _check_played_here(rules: Ruleset, hand: Hand) -> None:
    at_draw = hand.outcome == "exhaustive_draw" and hand.offender is not None
    for field, entered, allowed, name in (
        ("outcome", True, hand.outcome in rules.outcomes, OUTCOMES[hand.outcome]),
        ("open_riichi", hand.open_riichi, rules.has_open_riichi, Text("オープンリーチ", "Open riichi")),
        ("fines", hand.fines, rules.has_fines, Text("供託の罰符", "A fine")),
        ("winners", len(hand.winners) == 2, rules.has_double_ron, Text("ダブロン", "Double ron")),
        ("winners", len(hand.winners) == 3, False, Text("トリロン", "Triple ron")),
        (
            "offender",
            at_draw,
            rules.has_chonbo_at_draw,
            Text("流局の精算を伴うチョンボ", "A chonbo with a draw"),
        ),
        (
            "forced_discard",
            hand.forced_discard,
            rules.has_forced_discard,
            Text("手詰まり放銃の役満払い", "A forced discard"),
        ),
    ):
        if entered and not allowed:
            raise not_played(name, field)


def _check_keys(hand: Hand) -> None:
    outcome = OUTCOMES[hand.outcome]
    for field, (name, needed_by, optional_for) in _OUTCOME_KEYS.items():
        given = getattr(hand, field) not in (None, [])
        if not given and hand.outcome in needed_by:
            raise RuleError(
                "invalid_input", Text(f"{name.ja}を選んでください。", f"Choose the {name.en}."), field
            )
        if given and hand.outcome not in needed_by | optional_for:
            text = Text(f"{outcome.ja}に{name.ja}は指定できません。", f"{outcome.en} takes no {name.en}.")
            raise RuleError("invalid_input", text, field)


def _check_seats(rules: Ruleset, hand: Hand) -> None:
    seats_by_field = {
        "winners": [winner.seat for winner in hand.winners],
        "discarder": [] if hand.discarder is None else [hand.discarder],
        "offender": [] if hand.offender is None else [hand.offender],
        "tenpai": hand.tenpai,
        "nagashi": hand.nagashi,
        "riichi": hand.riichi,
        "open_riichi": hand.riichi + hand.open_riichi,
    }
    for field, seats in seats_by_field.items():
        check_at_table(seats, rules.players, field)
        check_distinct(seats, field)
    check_at_table(hand.fines, rules.players, "fines")


def _check_winners(hand: Hand) -> None:
    seats = [winner.seat for winner in hand.winners]
    if hand.outcome == "tsumo" and len(seats) > 1:
        raise RuleError(
            "invalid_input", Text("ツモの和了者は1人です。", "A tsumo has one winner."), "winners"
        )
    if hand.discarder in seats:
        text = Text("和了者と放銃者が同じです。", "The discarder cannot be a winner.")
        raise RuleError("invalid_input", text, "discarder")
    if hand.forced_discard and not (
        hand.outcome == "ron" and len(seats) == 1 and seats[0] in hand.open_riichi
    ):
        text = Text(
            "役満払いになるのは、先にオープンリーチをかけた1人へのロンだけです。",
            "A forced discard pays one winner by ron: the first who declared open riichi.",
        )
        raise RuleError("not_allowed", text, "forced_discard")


def _check_liability(rules: Ruleset, hand: Hand, winner: Winner) -> None:
    if winner.liable is None:
        return
    check_at_table([winner.liable], rules.players, "liable")
    for_yakuman = rules.liability.yakuman and winner.yakuman
    for_open_kan = rules.liability.open_kan and hand.outcome == "tsumo"
    if not (for_yakuman or for_open_kan):
        raise not_played(Text("このような和了での責任払い", "Liability for such a win"), "liable")
    if winner.liable == winner.seat:
        text = Text(
            "和了者本人は責任払いの対象になりません。", "A winner cannot be liable for their own win."
        )
        raise RuleError("invalid_input", text, "liable")


def _check_can_riichi(rules: Ruleset, seat: int, score: int, stick: int) -> None:
    needs = rules.play.riichi_needs
    if needs != "nothing" and (score < stick or (score == stick and needs == "more_than_stick")):
        name = seat_name(seat)
        text = Text(
            f"{name.ja}は持ち点が{score:,}点なので、リーチできません。",
            f"{name.en} has only {score:,} and cannot declare riichi.",
        )
        raise RuleError("not_allowed", text, "riichi")
