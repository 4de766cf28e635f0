from billing.documents.models import Document
from billing.documents.tasks import render_document
from billing.reports.figures import Attendance, compute_figures
from billing.reports.models import DailyReport
from parlor.actions.till import Till
from parlor.days.models import BusinessDay


def freeze_report(till: Till, day: BusinessDay, attendance: Attendance, counted: int) -> DailyReport:
    report = DailyReport.objects.create(
        day=day,
        figures=compute_figures(day, attendance, counted),
        issuer=till.shop.as_issuer(),
        closed_by=till.user,
    )
    render_document.delay_on_commit(Document.objects.create(report=report).pk)
    return report
