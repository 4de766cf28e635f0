from datetime import datetime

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
        terms=plan.terms_for(customer_class, till.shop.day_change_hour).model_dump(mode="json"),
        guests=guests,
        timeline=[[started_at.isoformat(), guests]],
    )
    if reservation:
        reservation.require_booked()
        reservation.state, reservation.rental = ReservationState.SEATED, rental
        reservation.save(update_fields=["state", "rental"])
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
    """People join or leave, the clock stops or goes on, or the party moves."""
    _require_running(rental)
    if table and table != rental.table:
        _require_empty(table)
        rental.table = table
    rental.guests = guests or rental.guests
    playing = 0 if (rental.is_paused if paused is None else paused) else rental.guests
    if playing != rental.timeline[-1][1]:
        rental.timeline.append([till.now.isoformat(), playing])
    rental.save()
    Guest.objects.filter(pk=rental.visit.guest_id, headcount__lt=rental.guests).update(
        headcount=rental.guests
    )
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
    if rental.ended_at < rental.headcounts[-1][0]:
        raise BadInput("invalid", _("The end is before the start, or before the last change."), "ended_at")
    if rental.ended_at - rental.started_at > LONGEST_RENTAL:
        raise BadInput("invalid", _("That is over three days. Enter the time at which it ended."), "ended_at")
    rental.save(update_fields=["ended_at"])
    charges = [
        Charge(
            tab_id=rental.visit.tab_id,
            kind=Kind.RENTAL,
            name=line.label,
            unit_price=line.unit_price,
            quantity=line.quantity,
            table_id=rental.table_id,
        )
        for line in rental.working()
    ]
    post(till, charges)


def _require_running(rental: Rental) -> None:
    if rental.ended_at:
        raise Conflict("rental_over", _("This rental has already ended."))


def _require_empty(table: Table) -> None:
    require_idle(table)
    if not table.active or table.visits.exists():
        raise Conflict("table_busy", _("%(table)s is not free.") % {"table": table}, "table")
