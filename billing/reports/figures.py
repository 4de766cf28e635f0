"""A day in numbers. Sales are its receipts less its refund slips."""

from typing import TypedDict

from django.db.models import Count, Q, Sum

from billing.receipts.models import Method, Payment, Receipt, ReceiptTax
from billing.tabs.models import Charge, Kind
from parlor.days.models import BusinessDay


class Attendance(TypedDict):
    """What the floor counts."""

    games: int
    voided_games: int
    guests: int
    waived_for_staff: int


class RateTotal(TypedDict):
    rate: int
    total: int
    tax: int


class Figures(Attendance):
    sales: int
    tax: int
    receipts: int
    refunded: int
    by_kind: dict[str, int]
    by_method: dict[str, int]
    by_rate: list[RateTotal]
    opening_cash: int
    expected_cash: int
    counted: int | None
    difference: int | None


def compute_figures(day: BusinessDay, attendance: Attendance, counted: int | None = None) -> Figures:
    receipts = Receipt.objects.filter(day=day).aggregate(
        sales=Sum("total", default=0),
        count=Count("pk", filter=Q(refund_of=None)),
        refunds=Sum("total", filter=Q(refund_of__isnull=False), default=0),
    )
    kinds = Charge.objects.filter(receipt_line__receipt__day=day).values_list("kind").annotate(Sum("amount"))
    methods = Payment.objects.filter(receipt__day=day).values_list("method").annotate(Sum("amount"))
    rates = ReceiptTax.objects.filter(receipt__day=day).values_list("rate").annotate(Sum("total"), Sum("tax"))
    by_method = dict.fromkeys(Method.values, 0) | dict(methods)
    by_rate = [RateTotal(rate=rate, total=total, tax=tax) for rate, total, tax in rates.order_by("-rate")]
    expected_cash = day.opening_cash + by_method[Method.CASH]
    return Figures(
        **attendance,
        sales=receipts["sales"],
        tax=sum(rate["tax"] for rate in by_rate),
        receipts=receipts["count"],
        refunded=-receipts["refunds"],
        by_kind=dict.fromkeys(Kind.values, 0) | dict(kinds),
        by_method=by_method,
        by_rate=by_rate,
        opening_cash=day.opening_cash,
        expected_cash=expected_cash,
        counted=counted,
        difference=None if counted is None else counted - expected_cash,
    )
