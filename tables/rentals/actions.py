from datetime import datetime, timedelta
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from billing.tabs.models import Charge, Kind
from billing.tabs.posting import post, reverse
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
from tables.floor.models import Table
from tables.floor.seating import require_idle
from tables.rentals.models import LONGEST_RENTAL, Rental
from tables.rentals.tariffs import CustomerClass, RentalPlan
from tables.reservations.models import Reservation, ReservationState
from tables.visits.arrivals import require_past
from tables.visits.models import Guest, Purpose, Status
from tables.visits.opening import open_visit

SLIP_OF_THE_FINGER = timedelta(minutes=2)


@action(Role.DESK)
def start_rental(
    till: Till,
    *,
    table: Table,
    name: str,
    guests: int,
    plan: RentalPlan | None = None,
    customer_class: CustomerClass | None = None,
    started_at: datetime | None = None,
    reservation: Reservation | None = None,
) -> Rental:
    till.require_todays_day()
    plan = plan or RentalPlan.objects.filter(active=True).first()
    if plan is None:
        raise Conflict("no_plan", _("No rental plan is in use. A manager can add one in the settings."))
    plan.require_active()
    _require_empty(table)
    started_at = started_at or till.now
    require_past(till, started_at, "started_at")
    guest = Guest.objects.create(day=till.day, nickname=name, headcount=guests)
    rental = Rental.objects.create(
        table=table,
        visit=open_visit(till, guest, purpose=Purpose.RENTAL, status=Status.DONE, arrived_at=started_at),
        plan=plan,
        customer_class=customer_class,
        terms=_terms(till, plan, customer_class),
        guests=guests,
        timeline=[[started_at.isoformat(), guests]],
    )
    if reservation:
        reservation.require_booked()
        reservation.state, reservation.rental = ReservationState.SEATED, rental
        reservation.save(update_fields=["state", "rental"])
    till.undo = {"kind": "rental_start", "rental": rental.pk}
    return rental


@action(Role.DESK)
def change_rental(
    till: Till,
    *,
    rental: Rental,
    guests: int | None = None,
    paused: bool | None = None,
    table: Table | None = None,
) -> Rental:
    """People join or leave, the clock stops or goes on, or the party moves.

    A number of people that is changed again at once was mistyped, and is replaced.
    """
    _require_running(rental)
    if table and table != rental.table:
        _require_empty(table)
        rental.table = table
    rental.guests = guests or rental.guests
    playing = 0 if (rental.is_paused if paused is None else paused) else rental.guests
    since, before = rental.headcounts[-1]
    if playing and before and till.now - since < SLIP_OF_THE_FINGER:
        rental.timeline[-1][1] = playing
    elif playing != before:
        rental.timeline.append([till.now.isoformat(), playing])
    rental.save()
    most = max(people for _at, people in rental.timeline)
    Guest.objects.filter(pk=rental.visit.guest_id).update(headcount=most)
    return rental


@action(Role.DESK)
def change_rental_plan(
    till: Till, *, rental: Rental, plan: RentalPlan, customer_class: CustomerClass | None
) -> Rental:
    """For all of its time, as when a student card turns up late."""
    _require_running(rental)
    plan.require_active()
    rental.plan, rental.customer_class, rental.terms = (
        plan,
        customer_class,
        _terms(till, plan, customer_class),
    )
    rental.save()
    return rental


@action(Role.DESK)
def end_rental(till: Till, *, rental: Rental, ended_at: datetime | None = None) -> Rental:
    """Free the table, and put the time on the tab."""
    _require_running(rental)
    _charge_until(till, rental, ended_at or till.now)
    till.undo = {"kind": "rental_end", "rental": rental.pk}
    return rental


@action(Role.DESK)
def correct_rental_end(till: Till, *, rental: Rental, ended_at: datetime) -> Rental:
    """Before the party has paid."""
    if not rental.ended_at:
        raise Conflict("renting", _("End the table rental first."))
    _take_time_off_the_tab(till, rental)
    _charge_until(till, rental, ended_at)
    return rental


@action(Role.DESK)
def reopen_rental(till: Till, *, rental: Rental) -> None:
    _require_empty(rental.table)
    _take_time_off_the_tab(till, rental)
    rental.ended_at = None
    rental.save(update_fields=["ended_at"])


def _take_time_off_the_tab(till: Till, rental: Rental) -> None:
    rental.visit.require_present()
    reverse(till, list(rental.visit.charges().standing().filter(kind=Kind.RENTAL)))


def _charge_until(till: Till, rental: Rental, ended_at: datetime) -> None:
    rental.ended_at = ended_at
    require_past(till, rental.ended_at, "ended_at")
    if rental.ended_at < rental.started_at:
        raise BadInput("invalid", _("The end is before the start."), "ended_at")
    if rental.ended_at - rental.started_at > LONGEST_RENTAL:
        raise BadInput("invalid", _("That is over three days. Enter the time at which it ended."), "ended_at")
    rental.save(update_fields=["ended_at"])
    with translation.override(till.shop.document_language):
        working = [(line.label, line) for line in rental.working()]
    charges = [
        Charge(
            tab_id=rental.visit.tab_id,
            kind=Kind.RENTAL,
            name=label,
            unit_price=line.unit_price,
            quantity=line.quantity,
            table_id=rental.table_id,
        )
        for label, line in working
    ]
    post(till, charges)


def _terms(till: Till, plan: RentalPlan, customer_class: CustomerClass | None) -> dict[str, Any]:
    return plan.terms_for(customer_class, till.shop.day_change_hour).model_dump(mode="json")


def _require_running(rental: Rental) -> None:
    if rental.ended_at:
        raise Conflict("rental_over", _("This rental has already ended."))


def _require_empty(table: Table) -> None:
    require_idle(table)
    if not table.active or table.visits.exists():
        raise Conflict("table_busy", _("%(table)s is not free.") % {"table": table}, "table")
