"""Turning charges into receipts and refund slips."""

from collections import Counter, defaultdict

from django.db.models import Sum
from django.utils.translation import gettext as _

from billing.documents.models import Document
from billing.documents.tasks import render_document
from billing.receipts.models import Method, Payment, Receipt, ReceiptLine, ReceiptTax
from billing.receipts.payments import Tender, hand_back, keep
from billing.tabs.models import Charge
from billing.tax import tax_within
from parlor.actions.till import Till
from parlor.text import yen


def take_payment(till: Till, charges: list[Charge], tenders: list[Tender]) -> Receipt:
    kept, change = keep(sum(charge.amount for charge in charges), tenders)
    return _issue(till, Receipt(change=change), charges, kept)


def refund(till: Till, reversals: list[Charge]) -> None:
    """One slip for each receipt that paid for something that these reversals undo."""
    by_charge = {reversal.reverses_id: reversal for reversal in reversals if reversal.amount}
    by_receipt: dict[Receipt, list[Charge]] = defaultdict(list)
    for line in ReceiptLine.objects.filter(charge__in=by_charge).select_related("receipt").order_by("pk"):
        by_receipt[line.receipt].append(by_charge[line.charge_id])
    for original, undone in by_receipt.items():
        back = hand_back(-sum(reversal.amount for reversal in undone), _refundable(original))
        _issue(till, Receipt(refund_of=original), undone, back)
        amounts = " + ".join(f"{Method(method).label} {yen(-amount)}" for method, amount in back.items())
        facts = {"amounts": amounts, "number": original.number}
        till.notices.append(_("Hand back %(amounts)s of receipt no. %(number)d.") % facts)


def _refundable(original: Receipt) -> dict[str, int]:
    payments = Payment.objects.filter(receipt__in=[original, *original.refunds.all()])
    return dict(payments.values_list("method").annotate(Sum("amount")).order_by())


def _issue(till: Till, receipt: Receipt, charges: list[Charge], payments: dict[str, int]) -> Receipt:
    by_rate: Counter[int] = Counter()
    for charge in charges:
        by_rate[charge.tax_rate] += charge.amount

    till.shop.last_receipt_number += 1
    receipt.number = till.shop.last_receipt_number
    receipt.day, receipt.issued_at, receipt.issued_by = till.day, till.now, till.user
    receipt.issuer = till.shop.as_issuer()
    receipt.total = by_rate.total()
    receipt.save()

    ReceiptLine.objects.bulk_create(ReceiptLine(receipt=receipt, charge=charge) for charge in charges)
    ReceiptTax.objects.bulk_create(
        ReceiptTax(receipt=receipt, rate=rate, total=total, tax=tax_within(total, rate))
        for rate, total in by_rate.items()
        if total
    )
    Payment.objects.bulk_create(
        Payment(receipt=receipt, method=method, amount=amount) for method, amount in payments.items()
    )
    render_document.delay_on_commit(Document.objects.create(receipt=receipt).pk)
    return receipt
