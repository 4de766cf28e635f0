from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _

from billing.documents.serving import pdf_page
from billing.reports.layout import headline, sections
from billing.reports.models import DailyReport
from billing.tabs.models import Charge
from parlor.accounts.models import Role
from parlor.days import actions as opening
from parlor.days.models import BusinessDay
from parlor.notes.models import ShiftNote
from parlor.shop.models import Shop
from parlor.web.forms import YenField, refusals_on
from parlor.web.pages import PageRequest, go_to, live, page, paginate
from tables.days import actions
from tables.events.models import Event
from tables.games.models import Game
from tables.visits.models import Visit


class OpeningForm(forms.Form):
    opening_cash = YenField(label=_("Cash in the drawer"))


class ClosingForm(forms.Form):
    counted = YenField(
        label=_("Counted cash"), help_text=_("All the cash in the drawer, opening cash included.")
    )


@page(Role.DESK)
@live
def open_day(request: PageRequest) -> HttpResponse:
    if request.method != "POST" and BusinessDay.current():
        return go_to(request, "floor")
    form = OpeningForm(request.POST or None)
    if form.is_valid():
        opening.open_day(request.till, **form.cleaned_data)
        return redirect("floor")
    date = Shop.today()
    return render(
        request,
        "days/open.html",
        {"form": form, "date": date, "tonight": Event.on(date), "notes": ShiftNote.current().order_by("at")},
    )


@page(Role.DESK)
def overdue_day(request: PageRequest) -> HttpResponse:
    if request.method == "POST":
        opening.extend_day(request.till)
        return redirect("check-in")
    day = BusinessDay.current()
    return render(request, "days/overdue.html", {"day": day}) if day else redirect("open-day")


@page(Role.MANAGER)
def day_list(request: PageRequest) -> HttpResponse:
    days = paginate(request, BusinessDay.objects.order_by("-pk").prefetch_related("report"))
    return render(
        request, "days/list.html", {"days": days, "rows": [(day, actions.figures_of(day)) for day in days]}
    )


@page(Role.MANAGER)
def report(request: PageRequest, pk: int) -> HttpResponse:
    day = get_object_or_404(BusinessDay.objects.select_related("report"), pk=pk)
    figures = actions.figures_of(day)
    context = {"day": day, "headline": headline(figures), "sections": sections(figures)}
    if not day.closed_at:
        context["unpaid"] = Charge.objects.filter(tab__in=Visit.objects.present().values("tab")).total()
    return render(request, "days/report.html", context)


@page(Role.MANAGER)
def report_pdf(request: PageRequest, pk: int) -> HttpResponse:
    return pdf_page(request, get_object_or_404(DailyReport, day=pk))


@page(Role.MANAGER)
def close_day(request: PageRequest, pk: int) -> HttpResponse:
    day = get_object_or_404(BusinessDay, pk=pk)
    if request.method != "POST" and day.closed_at:
        return redirect("report", pk)
    form = ClosingForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            actions.close_day(request.till, day=day, **form.cleaned_data)
            return redirect("report", pk)
    context = {
        "day": day,
        "form": form,
        "figures": actions.figures_of(day),
        "guests": actions.still_to_check_out(),
        "unscored_games": Game.objects.filter(day=day).unscored().count(),
    }
    return render(request, "days/close.html", context)
