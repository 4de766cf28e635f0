from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from parlor.accounts.models import Role
from parlor.query import ids_in
from parlor.web.forms import filled_in, refusals_on
from parlor.web.pages import PageRequest, live, page
from parlor.web.settings_pages import SettingPages
from tables.equipment.models import Equipment
from tables.equipment.pages import EquipmentForm
from tables.rentals import actions, forms
from tables.rentals.models import Rental
from tables.rentals.tariffs import CustomerClass, RentalPack, RentalPlan, RentalRate
from tables.reservations.models import Reservation

SETTINGS = [
    SettingPages("rentals/plans", RentalPlan.objects.all(), forms.PlanForm, "rentals-settings"),
    SettingPages("rentals/rates", RentalRate.objects.all(), forms.RateForm, "rentals-settings"),
    SettingPages("rentals/packs", RentalPack.objects.all(), forms.PackForm, "rentals-settings"),
    SettingPages("rentals/classes", CustomerClass.objects.all(), forms.ClassForm, "rentals-settings"),
    SettingPages("rentals/equipment", Equipment.objects.all(), EquipmentForm, "rentals-settings"),
]


@page(Role.MANAGER)
def rental_settings(request: PageRequest) -> HttpResponse:
    lists = {pages.section.removeprefix("rentals/"): pages.rows.all() for pages in SETTINGS}
    return render(request, "settings/rentals.html", lists)


@page(Role.DESK)
def start_rental(request: PageRequest) -> HttpResponse:
    reservation = Reservation.objects.filter(pk__in=ids_in(request.GET, "reservation")).first()
    initial = (
        {name: getattr(reservation, name) for name in ("name", "guests", "table")} if reservation else {}
    )
    form = forms.StartForm(request.POST or None, initial=initial or {"table": request.GET.get("table")})
    if form.is_valid():
        with refusals_on(form):
            actions.start_rental(request.till, reservation=reservation, **form.cleaned_data)
            return redirect("floor")
    return render(request, "rentals/start.html", {"form": form})


@page(Role.DESK)
@live
def rental_detail(request: PageRequest, pk: int) -> HttpResponse:
    rental = get_object_or_404(Rental.objects.select_related("table", "visit__guest"), pk=pk)
    is_ending = "end" in request.POST or "correct" in request.POST
    end_form = forms.EndForm(request.POST if is_ending else None)
    form = forms.ChangeForm(None if is_ending else request.POST or None, initial={"guests": rental.guests})
    if end_form.is_valid():
        with refusals_on(end_form):
            end = actions.end_rental if "end" in request.POST else actions.correct_rental_end
            end(request.till, rental=rental, ended_at=end_form.cleaned_data["ended_at"] or request.till.now)
            return redirect("visit", rental.visit_id)
    if form.is_valid():
        with refusals_on(form):
            actions.change_rental(request.till, rental=rental, **form.cleaned_data)
            return redirect("rental", pk)
    if request.method == "POST":
        rental.refresh_from_db()
    terms_form = forms.TermsForm(initial={"plan": rental.plan_id, "customer_class": rental.customer_class_id})
    context = {"rental": rental, "form": form, "end_form": end_form, "terms_form": terms_form}
    return render(request, "rentals/rental.html#live" if request.htmx else "rentals/rental.html", context)


@require_POST
@page(Role.DESK)
def change_plan(request: PageRequest, pk: int) -> HttpResponse:
    terms = filled_in(forms.TermsForm(request.POST))
    actions.change_rental_plan(request.till, rental=get_object_or_404(Rental, pk=pk), **terms)
    return redirect("rental", pk)
