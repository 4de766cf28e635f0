"""The words and figures of a daily report, for both its page and its PDF."""

from typing import Any

from django.utils import formats
from django.utils.translation import gettext as _

from billing.receipts.layout import moment, rate_label
from billing.receipts.models import Method
from billing.reports.figures import Figures
from billing.reports.models import DailyReport
from billing.tabs.models import Kind
from parlor.text import yen


def report_layout(report: DailyReport) -> dict[str, Any]:
    day = report.day
    assert day.closed_at
    return {
        "title": _("Daily report"),
        "shop": report.issuer["name"],
        "date": f"{formats.date_format(day.date)} ({formats.date_format(day.date, 'D')})",
        "hours": _("Opened %(opened)s, closed %(closed)s by %(user)s")
        % {
            "opened": moment(day.opened_at),
            "closed": moment(day.closed_at),
            "user": report.closed_by.username,
        },
        "headline": headline(report.figures),
        "sections": sections(report.figures),
    }


def headline(figures: Figures) -> list[list[str]]:
    return [
        [_("Sales with tax"), yen(figures["sales"])],
        [_("Games played"), f"{figures['games']:,}"],
        [_("Guests"), f"{figures['guests']:,}"],
    ]


def sections(figures: Figures) -> list[dict[str, Any]]:
    total = [_("Total"), yen(figures["sales"])]
    by_kind = [[str(kind.label), yen(figures["by_kind"].get(kind, 0))] for kind in Kind]
    by_method = [[str(method.label), yen(figures["by_method"].get(method, 0))] for method in Method]
    by_rate = []
    for rate in figures["by_rate"]:
        by_rate += [[rate_label(rate["rate"]), yen(rate["total"])], [_("(of which tax)"), yen(rate["tax"])]]
    counts = [
        [_("Receipts issued"), f"{figures['receipts']:,}"],
        [_("Voided games"), f"{figures['voided_games']:,}"],
        [_("Fees waived for staff"), yen(figures["waived_for_staff"])],
        [_("Refunds (already taken off sales)"), yen(figures["refunded"])],
    ]
    return [
        {"title": _("Sales by kind"), "rows": by_kind, "total": total},
        {"title": _("Sales by payment method"), "rows": by_method, "total": total},
        {"title": _("Sales by tax rate"), "rows": by_rate, "total": [_("Total tax"), yen(figures["tax"])]},
        _drawer(figures),
        {"title": _("Other counts"), "rows": counts, "total": None},
    ]


def _drawer(figures: Figures) -> dict[str, Any]:
    rows = [
        [_("Opening cash"), yen(figures["opening_cash"])],
        [_("Cash sales"), yen(figures["by_method"][Method.CASH])],
        [_("Expected cash"), yen(figures["expected_cash"])],
    ]
    if figures["counted"] is not None and figures["difference"] is not None:
        rows += [
            [_("Counted cash"), yen(figures["counted"])],
            [_("Over or short"), yen(figures["difference"])],
        ]
    return {"title": _("Drawer"), "rows": rows[:-1], "total": rows[-1]}
