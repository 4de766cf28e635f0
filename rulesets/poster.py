"""The tables for a wall poster, computed by the code that the till uses."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rulesets.payments import LIMIT_BASE, LIMIT_HAN, PayInput, Payment, base_of, can_occur, pay
from rulesets.schema.ruleset import Ruleset
from rulesets.text import Text


@dataclass(frozen=True)
class PaymentRow:
    """`limit` is the name of a limit hand. A win that cannot occur has None for its payment."""

    label: Text
    limit: Text | None
    non_dealer_ron: Payment | None
    non_dealer_tsumo: Payment | None
    dealer_ron: Payment | None
    dealer_tsumo: Payment | None


@dataclass(frozen=True)
class RankChipRow:
    """`chips` goes from second place down, with None where a place cannot have such a score."""

    label: Text
    chips: list[int | None]


def payment_table(rules: Ruleset) -> list[PaymentRow]:
    return [*_rows_under_mangan(rules), *_limit_rows(rules)]


def rank_chip_table(rules: Ruleset) -> list[RankChipRow]:
    """The highest scores come first. Empty where places earn no chips."""
    band, rows = rules.rank_chips.band, max(map(len, rules.rank_chips.columns))
    table = []
    for row in reversed(range(rows)):
        lowest = max((row - 1) * band, rules.score_step) if row else 0
        chips = [
            None
            if place == rules.players and lowest > rules.start_score
            else rules.rank_chips.for_place(place, lowest)
            for place in range(2, rules.players + 1)
        ]
        highest = None if row == rows - 1 else row * band - rules.score_step
        table.append(RankChipRow(_band_label(lowest, highest), chips))
    return table


def _band_label(lowest: int, highest: int | None) -> Text:
    if highest is None:
        return (
            Text(f"{lowest:,}点以上", f"{lowest:,} or more") if lowest else Text("点数を問わず", "Any score")
        )
    if not lowest:
        return Text("0点以下", "0 or less")
    return Text(f"{lowest:,}〜{highest:,}点", f"{lowest:,} to {highest:,}")


def _rows_under_mangan(rules: Ruleset) -> Iterator[PaymentRow]:
    for han in range(1, LIMIT_HAN["mangan"]):
        for fu in rules.fu_values:
            if not any(can_occur(rules, han, fu, tsumo=tsumo) for tsumo in (False, True)):
                continue
            is_last = fu == rules.payments.max_fu or base_of(rules, han, fu, 0) == LIMIT_BASE["mangan"]
            label = Text(f"{han}翻", f"{han} han")
            if rules.counts_fu:
                or_more = Text("以上", " or more") if is_last else Text("", "")
                label = Text(f"{label.ja}{fu}符{or_more.ja}", f"{label.en} {fu} fu{or_more.en}")
            yield _row(rules, label, han=han, fu=fu)
            if is_last:
                break


def _limit_rows(rules: Ruleset) -> Iterator[PaymentRow]:
    counted_yakuman = rules.payments.counted_yakuman_han
    thresholds = [*LIMIT_HAN.values(), rules.payments.sanbaiman_han, *filter(None, [counted_yakuman])]
    for han, next_limit in pairwise(thresholds):
        most = next_limit - 1
        span = Text(f"{han}〜{most}", f"{han} to {most}") if most > han else Text(f"{han}", f"{han}")
        yield _row(rules, Text(f"{span.ja}翻", f"{span.en} han"), han=han)
    yield _row(rules, Text(f"{thresholds[-1]}翻以上", f"{thresholds[-1]} han or more"), han=thresholds[-1])
    if counted_yakuman is None:
        yield _row(rules, Text("役満", "Yakuman"), yakuman=1)


def _row(rules: Ruleset, label: Text, *, han: int = 0, fu: int = 30, yakuman: int = 0) -> PaymentRow:
    payments = [
        pay(rules, PayInput(dealer=dealer, tsumo=tsumo, han=han, fu=fu, yakuman=yakuman))
        if can_occur(rules, han, fu, tsumo=tsumo)
        else None
        for dealer in (False, True)
        for tsumo in (False, True)
    ]
    limit = next(payment.limit for payment in payments if payment)
    return PaymentRow(label, limit, *payments)
