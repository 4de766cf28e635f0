"""What a guest hands over, and what the shop keeps of it."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from billing.receipts.models import Method
from parlor.refusals import BadInput, Conflict
from parlor.text import yen

MAX_TENDERS = 20


@dataclass(frozen=True)
class Tender:
    method: Method
    amount: int


def confirm_total(total: int, expected_total: int) -> None:
    if total != expected_total:
        message = _("The bill is now %(total)s, not %(expected)s. Check it and try again.")
        amounts = {"total": yen(total), "expected": yen(expected_total)}
        raise Conflict("total_changed", message % amounts, current={"total": total})


def keep(total: int, tenders: list[Tender]) -> tuple[dict[str, int], int]:
    """The amount kept by each method, and the change, which only cash can give."""
    kept: Counter[str] = Counter()
    for tender in tenders:
        kept[tender.method] += tender.amount
    change = kept.total() - total
    if change < 0:
        raise BadInput("underpaid", _("The payment is %s short.") % yen(-change), "payments")
    if change > kept[Method.CASH]:
        raise BadInput("overpaid", _("Card and QR payments cannot be more than the bill."), "payments")
    kept[Method.CASH] -= change
    return +kept, change


def hand_back(amount: int, refundable: dict[str, int]) -> dict[str, int]:
    """Spread a refund over the ways that were paid. Cash goes last, so a card never turns into cash."""
    back = {}
    for method in reversed(Method):
        if share := min(amount, refundable.get(method, 0)):
            back[method.value] = -share
            amount -= share
    return back
