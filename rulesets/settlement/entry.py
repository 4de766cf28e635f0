"""What the desk enters at the end of a game, and the checks on it."""

from typing import Annotated

from pydantic import Field

from rulesets.errors import RuleError
from rulesets.schema.ruleset import Ruleset
from rulesets.seats import check_at_table, check_distinct, check_one_per_seat
from rulesets.text import Text, listed, seat_name
from rulesets.validation import MAX_CHIPS, MAX_HANDS, MAX_STICKS, Model, Score, Seat

NetChips = Annotated[int, Field(ge=-MAX_CHIPS, le=MAX_CHIPS)]
Stack = Annotated[int, Field(ge=0, le=MAX_CHIPS)]


class SettleInput(Model):
    """A finished game. Lists go by seat, from the first dealer."""

    scores: list[Score] = Field(description="Final scores, without the sticks left on the table.")
    sticks: int = Field(default=0, ge=0, le=MAX_STICKS, description="Thousands left on the table.")
    chips: list[NetChips] | None = Field(
        default=None, description="Net bonus chips, without rank chips, bust prize or chonbo."
    )
    stacks: list[Stack] | None = Field(
        default=None, description="In place of chips: what each holds after every exchange."
    )
    starting_stack: Stack | None = Field(default=None, description="With stacks: what each began with.")
    busted_by: list[Seat] = Field(default=[], max_length=4, description="Seats that get the bust prize.")
    chonbo: list[Annotated[int, Field(ge=0, le=MAX_HANDS)]] | None = Field(
        default=None, description="How many chonbo each committed."
    )


def check_entry(rules: Ruleset, entry: SettleInput) -> None:
    for field in ("scores", "chips", "stacks", "chonbo"):
        if (values := getattr(entry, field)) is not None:
            check_one_per_seat(values, rules.players, field)
    _check_scores(rules, entry)
    _check_stacks(entry)
    _check_bust(rules, entry)


def difference(amount: int, counter: str) -> Text:
    """How far a sum is out, with the Japanese counter for what is summed."""
    if amount > 0:
        return Text(f"{amount:,}{counter}多くなっています", f"{amount:,} too many")
    return Text(f"{-amount:,}{counter}足りません", f"{-amount:,} too few")


def _check_scores(rules: Ruleset, entry: SettleInput) -> None:
    step = rules.score_step
    for seat, score in enumerate(entry.scores):
        if score % step:
            name = seat_name(seat)
            text = Text(
                f"{name.ja}の{score:,}点は{step:,}点単位ではありません。",
                f"{name.en}'s score of {score:,} is not a multiple of {step:,}.",
            )
            raise RuleError("score_step", text, "scores")
    found = sum(entry.scores) + 1000 * entry.sticks
    expected = rules.players * rules.start_score
    if found != expected:
        gap = difference(found - expected, "点")
        text = Text(
            f"点数と供託の合計が{found:,}点で、{expected:,}点より{gap.ja}。",
            f"Scores and sticks add up to {found:,}, not {expected:,}: {gap.en}.",
        )
        raise RuleError("score_sum", text, "scores")


def _check_stacks(entry: SettleInput) -> None:
    if entry.stacks is None:
        return
    if entry.chips is not None:
        text = Text(
            "祝儀の増減と手持ちの枚数は、どちらか一方だけ入力してください。",
            "Give either the bonus chips or the counted stacks, not both.",
        )
        raise RuleError("invalid_input", text, "stacks")
    if entry.starting_stack is None:
        text = Text("開始時のチップの枚数を入力してください。", "Counted stacks need the starting stack.")
        raise RuleError("invalid_input", text, "starting_stack")


def _check_bust(rules: Ruleset, entry: SettleInput) -> None:
    check_at_table(entry.busted_by, rules.players, "busted_by")
    check_distinct(entry.busted_by, "busted_by")
    busted = rules.owing_bust_prize(entry.scores)
    if busted and (not entry.busted_by or set(busted) & set(entry.busted_by)):
        names = listed(map(seat_name, busted))
        text = Text(
            f"{names.ja}が飛んでいます。飛び賞を受け取る人を、ほかの人から選んでください。",
            f"{names.en} went bust: choose which of the others gets the bust prize.",
        )
        raise RuleError("bust_needs_winner", text, "busted_by")
