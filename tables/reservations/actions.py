from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.records import save_record
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
from tables.rentals.models import Rental
from tables.reservations.models import LONGEST_RESERVATION, Reservation, ReservationState


@action(Role.DESK)
def book_table(till: Till, *, reservation: Reservation, values: dict[str, Any]) -> Reservation:
    """Make a reservation or change one. Changing a cancelled one or a no-show books it again."""
    if reservation.state == ReservationState.SEATED:
        reservation.require_booked()
    save_record(reservation, {**values, "state": ReservationState.BOOKED})
    start, end = reservation.starts_at, reservation.ends_at
    if not timedelta() < end - start <= LONGEST_RESERVATION:
        raise BadInput("invalid", _("A reservation ends after it starts, and within a day."), "ends_at")
    if end <= till.now:
        raise BadInput("invalid", _("That time has already passed."), "ends_at")
    if not reservation.table.active:
        raise Conflict("retired", _("“%s” is no longer in use.") % reservation.table, "table")
    if start <= till.now and Rental.objects.running().filter(table=reservation.table).exists():
        raise Conflict("clash", _("%(table)s is rented out.") % {"table": reservation.table}, "table")
    others = Reservation.objects.holding().filter(table=reservation.table).exclude(pk=reservation.pk)
    if other := others.overlapping(start, end).first():
        times = f"{timezone.localtime(other.starts_at):%H:%M}–{timezone.localtime(other.ends_at):%H:%M}"
        facts = {"table": other.table, "name": other.name, "times": times}
        raise Conflict("clash", _("%(table)s is reserved for %(name)s, %(times)s.") % facts, "table")
    return reservation


@action(Role.DESK)
def release_table(till: Till, *, reservation: Reservation, no_show: bool) -> Reservation:
    reservation.require_booked()
    if no_show and till.now < reservation.starts_at:
        raise Conflict("not_due", _("They are not due yet."))
    reservation.state = ReservationState.NO_SHOW if no_show else ReservationState.CANCELLED
    reservation.save(update_fields=["state"])
    return reservation
