from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from billing.menu.models import MenuItem
from billing.receipts.forms import PaymentForm
from billing.tabs.lines import summarise
from parlor.accounts.models import Role
from parlor.days.models import BusinessDay
from parlor.members.models import Member
from parlor.query import ids_in
from parlor.shop.models import Shop
from parlor.web.forms import filled_in, refusals_on
from parlor.web.pages import PageRequest, live, page, pressed
from tables.equipment.models import Equipment, Loan
from tables.events.models import Event
from tables.games.models import Game
from tables.passes.models import Pass, PassPlan
from tables.rentals.models import Rental
from tables.visits import actions, arrivals
from tables.visits.entry import included_items
from tables.visits.forms import CheckInForm, LastCallForm
from tables.visits.models import LastCall, Purpose, Visit

MEMBERS_SHOWN = 12


def find_visit(pk: int) -> Visit:
    return get_object_or_404(Visit.objects.named().select_related("table"), pk=pk)


@page(Role.DESK)
def check_in(request: PageRequest) -> HttpResponse:
    day = BusinessDay.current()
    if day is None:
        return redirect("open-day")
    if day.is_overdue(Shop.today()):
        return redirect("overdue-day")
    form = CheckInForm(request.POST or None, initial={"event": next(iter(Event.on(day.date)), None)})
    if form.is_valid():
        with refusals_on(form):
            visit = arrivals.check_in(request.till, **form.cleaned_data)
            messages.success(request, _("%(name)s is checked in.") % {"name": visit})
            has_more_to_say = visit.guest.needs_welcome or visit.guest.notes
            return redirect("visit", visit.pk) if has_more_to_say else redirect("floor")
    present = Visit.objects.present().filter(purpose=Purpose.PLAY)
    gone = Visit.objects.filter(guest__day=day, guest__member=None, guest__staff=None, purpose=Purpose.PLAY)
    gone = gone.exclude(guest__in=present.values("guest")).exclude(receipt=None)
    context = {
        "form": form,
        "members": Member.objects.matching(request.GET.get("q", ""))[:MEMBERS_SHOWN],
        "members_in": set(present.filter(guest__day=day).values_list("guest__member", flat=True)),
        "gone": {visit.guest_id: visit for visit in gone.named().order_by("pk")}.values(),
    }
    return render(request, "visits/check_in.html", context)


@page(Role.DESK)
@live
def visit_detail(request: PageRequest, pk: int) -> HttpResponse:
    visit = find_visit(pk)
    passes = Pass.objects.standing().filter(guest=visit.guest).select_related("charge")
    context = {
        "visit": visit,
        "game": Game.objects.running().filter(table=visit.table_id).first() if visit.table else None,
        "last_calls": LastCall.choices,
        "menu": MenuItem.objects.filter(active=True),
        "included": included_items(visit.guest),
        "passes": passes,
        "plans": PassPlan.objects.on_sale_to(visit.guest, timezone.now()),
        "rental": Rental.objects.filter(visit=visit).first() if visit.purpose == Purpose.RENTAL else None,
        "equipment": Equipment.objects.filter(active=True),
        "loans": Loan.objects.out().filter(visit=visit).select_related("equipment"),
        "charges": visit.lines(),
        "due": visit.due(),
    }
    return render(request, "visits/visit.html#live" if request.htmx else "visits/visit.html", context)


@require_POST
@page(Role.DESK)
def call_last(request: PageRequest, pk: int) -> HttpResponse:
    actions.call_last(request.till, visit=find_visit(pk), **filled_in(LastCallForm(request.POST)))
    return redirect("floor")


@require_POST
@page(Role.DESK)
def order(request: PageRequest, pk: int) -> HttpResponse:
    item = pressed(request, "item", MenuItem)
    actions.order(request.till, visit=find_visit(pk), item=item, quantity=1)
    messages.success(request, _("Added %(item)s.") % {"item": item})
    return redirect("visit", pk)


@require_POST
@page(Role.DESK)
def cancel_charge(request: PageRequest, pk: int, charge_pk: int) -> HttpResponse:
    visit = find_visit(pk)
    charge = get_object_or_404(visit.charges(), pk=charge_pk)
    actions.cancel_charge(request.till, visit=visit, charge=charge)
    messages.success(request, _("Cancelled %(item)s.") % {"item": charge.label})
    return redirect("visit", pk)


@require_POST
@page(Role.MANAGER)
def waive_charge(request: PageRequest, pk: int, charge_pk: int) -> HttpResponse:
    visit = find_visit(pk)
    actions.waive_charge(request.till, visit=visit, charge=get_object_or_404(visit.charges(), pk=charge_pk))
    return redirect("visit", pk)


@require_POST
@page(Role.DESK)
def welcome(request: PageRequest, pk: int) -> HttpResponse:
    ticks = {name: name in request.POST for name in ("rules_explained", "id_seen")}
    arrivals.welcome(request.till, visit=find_visit(pk), **ticks)
    return redirect("floor")


@page(Role.DESK)
def check_out(request: PageRequest) -> HttpResponse:
    chosen = ids_in(request.GET, "visit")[: actions.MAX_GUESTS_ON_A_BILL]
    visits = list(Visit.objects.named().filter(pk__in=chosen).order_by("pk"))
    if request.method != "POST" and visits and all(visit.left_at for visit in visits):
        return redirect("visit", visits[0].pk)
    form = PaymentForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            total = form.cleaned_data["expected_total"]
            receipt = actions.check_out(
                request.till, visits=visits, expected_total=total, payments=form.tenders()
            )
            return redirect("receipt", receipt.pk)
    charges = actions.unpaid_charges(visits)
    context = {
        "form": form,
        "visits": visits,
        "guests": Visit.objects.between_games().named().order_by("arrived_at"),
        "lines": summarise(charges),
        "total": sum(charge.amount for charge in charges),
    }
    return render(request, "visits/checkout.html", context)
