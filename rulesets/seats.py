"""Small sums and checks over the seats of a table."""

from collections.abc import Sequence, Sized

from rulesets.errors import RuleError
from rulesets.text import Text, seat_name


def standing(scores: Sequence[int]) -> list[int]:
    """The seats from first place to last; a tie goes to the seat nearer the first dealer."""
    return sorted(range(len(scores)), key=lambda seat: -scores[seat])


def split_evenly(amount: int, ways: int) -> list[int]:
    """Whole shares that add up to `amount`; the earlier ones take what does not divide."""
    share, left_over = divmod(amount, ways)
    return [share + (index < left_over) for index in range(ways)]


def check_one_per_seat(values: Sized, players: int, field: str) -> None:
    if len(values) != players:
        text = Text(
            f"{players}人打ちのルールですが、{len(values)}人分が入力されています。",
            f"This ruleset is for {players} players, but {field} has {len(values)} entries.",
        )
        raise RuleError("player_count", text, field)


def check_at_table(seats: Sequence[int], players: int, field: str) -> None:
    for seat in seats:
        if seat >= players:
            name = seat_name(seat)
            text = Text(
                f"{players}人打ちに{name.ja}はいません。", f"A table of {players} has no {name.en} seat."
            )
            raise RuleError("player_count", text, field)


def check_distinct(seats: Sequence[int], field: str) -> None:
    for seat in seats:
        if seats.count(seat) > 1:
            name = seat_name(seat)
            text = Text(f"{name.ja}が重複しています。", f"{name.en} is named twice.")
            raise RuleError("invalid_input", text, field)
