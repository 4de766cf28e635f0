"""What `verify` holds the yen ledger to. Each check yields a line for every row that breaks it."""

from collections.abc import Iterator

from django.db.models import Count, F, Max, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from billing.receipts.models import Payment, Receipt, ReceiptTax
from billing.tabs.models import Charge
from billing.tax import tax_within
from parlor.shop.models import Shop


def receipt_numbers_have_no_gaps() -> Iterator[str]:
    found = Receipt.objects.aggregate(count=Count("pk"), highest=Max("number", default=0))
    issued = Shop.objects.get().last_receipt_number
    if not found["count"] == found["highest"] == issued:
        yield f"{issued} receipt numbers were issued, but {found['count']} receipts run to {found['highest']}"


def receipts_add_up() -> Iterator[str]:
    parts = {
        "charges": _sum(Charge.objects.all(), "receipt_line__receipt", "amount"),
        "payments": _sum(Payment.objects.all(), "receipt", "amount"),
        "totals by tax rate": _sum(ReceiptTax.objects.all(), "receipt", "total"),
    }
    for name, part in parts.items():
        for receipt in Receipt.objects.annotate(part=part).exclude(part=F("total")):
            yield f"receipt {receipt.number} is for {receipt.total}, but its {name} come to {receipt.part}"


def tax_is_rounded_once() -> Iterator[str]:
    taxes = ReceiptTax.objects.values_list("receipt__number", "rate", "total", "tax").order_by()
    for number, rate, total, tax in taxes.iterator():
        if tax != tax_within(total, rate):
            yield f"receipt {number} shows {tax} tax on {total} at {rate}%"


def refunds_stay_within_their_receipts() -> Iterator[str]:
    refunded = Receipt.objects.filter(refunds__isnull=False).annotate(back=Sum("refunds__total"))
    for receipt in refunded.filter(total__lt=-F("back")):
        yield f"receipt {receipt.number} is for {receipt.total}, but {-receipt.back} was refunded"


def reversals_mirror_their_charges() -> Iterator[str]:
    mirrors = Q(amount=-F("reverses__amount"), kind=F("reverses__kind"), tax_rate=F("reverses__tax_rate"))
    for charge in Charge.objects.filter(reverses__isnull=False).exclude(mirrors):
        yield f"charge {charge.pk} does not mirror charge {charge.reverses_id}, which it reverses"


def _sum(rows: QuerySet[Charge] | QuerySet[Payment] | QuerySet[ReceiptTax], by: str, field: str) -> Coalesce:
    totals = rows.filter(**{by: OuterRef("pk")}).order_by().values(by).annotate(sum=Sum(field))
    return Coalesce(Subquery(totals.values("sum")), 0)


CHECKS = [
    receipt_numbers_have_no_gaps,
    receipts_add_up,
    tax_is_rounded_once,
    refunds_stay_within_their_receipts,
    reversals_mirror_their_charges,
]
