from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from billing.documents.serving import pdf_page
from billing.receipts.actions import sell_at_counter
from billing.receipts.forms import CounterSaleForm
from billing.receipts.layout import receipt_layout
from billing.receipts.models import Receipt
from parlor.accounts.models import Role
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, chosen_day, page, paginate


@page(Role.DESK)
def counter_sale(request: PageRequest) -> HttpResponse:
    form = CounterSaleForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            receipt = sell_at_counter(
                request.till,
                lines=form.lines(),
                payments=form.tenders(),
                expected_total=form.cleaned_data["expected_total"],
            )
            return redirect("receipt", receipt.pk)
    return render(request, "receipts/counter_sale.html", {"form": form})


@page(Role.DESK)
def receipt_list(request: PageRequest) -> HttpResponse:
    day = chosen_day(request)
    receipts = Receipt.objects.filter(day=day).order_by("-pk").prefetch_related("payments")
    return render(request, "receipts/list.html", {"day": day, "receipts": paginate(request, receipts)})


@page(Role.DESK)
def receipt_detail(request: PageRequest, pk: int) -> HttpResponse:
    receipt = get_object_or_404(Receipt.objects.prefetch_related("payments"), pk=pk)
    return render(request, "receipts/detail.html", {"receipt": receipt, "layout": receipt_layout(receipt)})


@page(Role.DESK)
def receipt_pdf(request: PageRequest, pk: int) -> HttpResponse:
    return pdf_page(request, get_object_or_404(Receipt, pk=pk))
