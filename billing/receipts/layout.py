"""The words and figures of a receipt, for both its page and its PDF."""

from datetime import datetime
from typing import Any

from django.utils import formats, timezone
from django.utils.translation import gettext as _

from billing.receipts.models import Method, Receipt
from billing.tabs.lines import Line
from billing.tax import is_reduced
from parlor.text import yen

REDUCED_MARK = "※"


def receipt_layout(receipt: Receipt) -> dict[str, Any]:
    """Holds what a 適格簡易請求書 must show: issuer, date, items, and the total and tax at each rate."""
    lines = receipt.summary()
    facts = [[_("Receipt no."), str(receipt.number)], [_("Date"), moment(receipt.issued_at)]]
    if original := receipt.refund_of:
        facts += [
            [_("Original receipt no."), str(original.number)],
            [_("Original date"), moment(original.issued_at)],
        ]
    return {
        "title": _("Refund slip") if receipt.refund_of else _("Receipt"),
        "shop": receipt.issuer["name"],
        "shop_details": _shop_details(receipt.issuer),
        "facts": facts,
        "lines": [_line(line) for line in lines],
        "total": [_("Total"), yen(receipt.total)],
        "taxes": _taxes(receipt),
        "payments": _payments(receipt),
        "notes": [_("※ is taxed at the reduced rate.")] if any(line.reduced for line in lines) else [],
    }


def moment(at: datetime) -> str:
    return formats.date_format(timezone.localtime(at), "DATETIME_FORMAT")


def rate_label(rate: int) -> str:
    label = _("Taxed at %d%% (reduced)") if is_reduced(rate) else _("Taxed at %d%%")
    return label % rate


def _shop_details(issuer: dict[str, str]) -> list[str]:
    patterns = {"address": "%s", "phone": _("Tel. %s"), "registration_number": _("Registration no. %s")}
    return [pattern % issuer[detail] for detail, pattern in patterns.items() if issuer[detail]]


def _line(line: Line) -> dict[str, str]:
    return {
        "label": f"{line.label} {REDUCED_MARK}" if line.reduced else line.label,
        "working": f"{yen(line.unit_price)} × {line.quantity}",
        "amount": yen(line.amount),
    }


def _taxes(receipt: Receipt) -> list[list[str]]:
    rows = []
    for tax in receipt.taxes.all():
        rows += [[rate_label(tax.rate), yen(tax.total)], [_("(of which tax)"), yen(tax.tax)]]
    return rows


def _payments(receipt: Receipt) -> list[list[str]]:
    rows = [[str(Method(payment.method).label), yen(payment.amount)] for payment in receipt.payments.all()]
    if receipt.change:
        cash = sum(payment.amount for payment in receipt.payments.all() if payment.method == Method.CASH)
        rows += [[_("Cash received"), yen(cash + receipt.change)], [_("Change"), yen(receipt.change)]]
    return rows
