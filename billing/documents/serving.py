"""Handing out a PDF, or saying that it is on its way."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse

from billing.documents.models import Document
from billing.documents.tasks import render_document
from billing.receipts.models import Receipt
from billing.reports.models import DailyReport

PDF_RESPONSES = {
    (200, "application/pdf"): OpenApiTypes.BINARY,
    202: OpenApiResponse(description="It is being made. Ask again."),
}


def pdf_answer(subject: Receipt | DailyReport) -> HttpResponse:
    return _finished_pdf(subject) or HttpResponse(status=202, headers={"Retry-After": "1"})


def pdf_page(request: HttpRequest, subject: Receipt | DailyReport) -> HttpResponse:
    return _finished_pdf(subject) or render(request, "receipts/pdf_pending.html", status=202)


def _finished_pdf(subject: Receipt | DailyReport) -> HttpResponse | None:
    if isinstance(subject, Receipt):
        document, is_new = Document.objects.get_or_create(receipt=subject)
        filename = f"receipt-{subject.number}.pdf"
    else:
        document, is_new = Document.objects.get_or_create(report=subject)
        filename = f"report-{subject.day.date}.pdf"
    if is_new:
        render_document.delay_on_commit(document.pk)
    if document.pdf is None:
        return None
    headers = {"Content-Type": "application/pdf", "Content-Disposition": f'inline; filename="{filename}"'}
    return HttpResponse(document.pdf, headers=headers)
