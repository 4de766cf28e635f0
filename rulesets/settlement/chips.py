"""The chips that change hands in a game, by seat."""

from collections.abc import Sequence

from rulesets.errors import RuleError
from rulesets.schema.ruleset import Ruleset
from rulesets.seats import split_evenly
from rulesets.settlement.entry import SettleInput, difference
from rulesets.text import Text, seat_name


def bust_prizes(rules: Ruleset, entry: SettleInput) -> list[int]:
    chips = [0] * rules.players
    prize = rules.chips.bust_prize
    for seat in rules.owing_bust_prize(entry.scores):
        chips[seat] -= prize
        for taker, share in zip(entry.busted_by, split_evenly(prize, len(entry.busted_by)), strict=True):
            chips[taker] += share
    return chips


def chonbo_chips(rules: Ruleset, counts: Sequence[int]) -> list[int]:
    to_each = rules.chonbo.chips_to_each
    cost = to_each * (rules.players - 1) + rules.chonbo.chips_forfeited
    return [(sum(counts) - own) * to_each - own * cost for own in counts]


def bonus_chips(rules: Ruleset, entry: SettleInput, other_chips: Sequence[int]) -> list[int]:
    """The bonus as entered, or what is left of the counted stacks once `other_chips` are taken out."""
    if entry.stacks is None or entry.starting_stack is None:
        bonus, field = entry.chips or [0] * rules.players, "chips"
    else:
        start = entry.starting_stack
        bonus = [stack - start - other for stack, other in zip(entry.stacks, other_chips, strict=True)]
        field = "stacks"
    _check_balance(bonus, field)
    _check_limit(bonus, rules.chips.stack, field)
    return bonus


def _check_balance(bonus: Sequence[int], field: str) -> None:
    if excess := sum(bonus):
        gap = difference(excess, "枚")
        text = Text(f"チップの合計が合いません。{gap.ja}。", f"The chips do not add up: {gap.en}.")
        raise RuleError("chip_sum", text, field)


def _check_limit(bonus: Sequence[int], stack: int | None, field: str) -> None:
    for seat, chips in enumerate(bonus):
        if stack is not None and -chips > stack:
            name = seat_name(seat)
            text = Text(
                f"{name.ja}の支払いが{-chips}枚ですが、払えるのは手持ちの{stack}枚までです。",
                f"{name.en} cannot lose {-chips} chips: each player has only {stack}.",
            )
            raise RuleError("chip_limit", text, field)
