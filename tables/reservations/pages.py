from datetime import date, datetime, timedelta
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from parlor.accounts.models import Role
from parlor.query import YEARS, date_in
from parlor.shop.models import Shop
from parlor.web.forms import DateInput, RecordForm, TimeInput, refusals_on
from parlor.web.pages import PageRequest, page
from tables.floor.models import Table
from tables.reservations import actions
from tables.reservations.models import Reservation
from tables.reservations.timeline import DAY, Timeline


class ReservationForm(RecordForm[Reservation]):
    """By business date, as people book: Friday at 1:00 is the small hours of Saturday."""

    table = forms.ModelChoiceField(Table.objects.filter(active=True), label=_("Table"))
    date = forms.DateField(label=_("Business day"), widget=DateInput)
    starts_at = forms.TimeField(label=_("from"), widget=TimeInput)
    ends_at = forms.TimeField(label=_("until"), widget=TimeInput, help_text=_("It may be past midnight."))

    class Meta(RecordForm.Meta):
        model = Reservation
        fields = ["name", "phone", "guests", "table"]

    def clean_date(self) -> Any:
        if self.cleaned_data["date"].year not in YEARS:
            raise forms.ValidationError(self.fields["date"].error_messages["invalid"])
        return self.cleaned_data["date"]

    def values(self, shop: Shop) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        day = values.pop("date")
        start, end = (
            timezone.make_aware(datetime.combine(day, values[name])) for name in ("starts_at", "ends_at")
        )
        start += day - shop.business_date(start)
        return {**values, "starts_at": start, "ends_at": start + (end - start) % DAY}


def _timeline_url(day: date) -> str:
    return f"{reverse('reservations')}?date={day}"


@page(Role.DESK)
def timeline(request: PageRequest) -> HttpResponse:
    shop = Shop.objects.get()
    day = date_in(request.GET, "date") or shop.business_date(timezone.now())
    context = {"timeline": Timeline(shop, day), "earlier": day - timedelta(1), "later": day + timedelta(1)}
    return render(request, "reservations/timeline.html", context)


@page(Role.DESK)
def edit_reservation(request: PageRequest, pk: int | None = None) -> HttpResponse:
    shop, reservation = Shop.objects.get(), get_object_or_404(Reservation, pk=pk) if pk else None
    initial: dict[str, Any] = {"date": date_in(request.GET, "date")}
    if reservation:
        initial = {name: timezone.localtime(getattr(reservation, name)) for name in ("starts_at", "ends_at")}
        initial["date"] = shop.business_date(reservation.starts_at)
    form = ReservationForm(request.POST or None, instance=reservation, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            actions.book_table(request.till, reservation=form.instance, values=form.values(shop))
            return redirect(_timeline_url(form.cleaned_data["date"]))
    return render(request, "forms/page.html", {"form": form, "heading": _("Reservations")})


@require_POST
@page(Role.DESK)
def release(request: PageRequest, pk: int) -> HttpResponse:
    reservation = get_object_or_404(Reservation, pk=pk)
    actions.release_table(request.till, reservation=reservation, no_show="no_show" in request.POST)
    return redirect(_timeline_url(request.till.shop.business_date(reservation.starts_at)))
