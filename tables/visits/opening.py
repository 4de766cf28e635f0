"""Opening a visit and its tab."""

from typing import Any

from billing.tabs.models import Tab
from parlor.actions.till import Till
from tables.events.models import Event
from tables.visits.models import Guest, Purpose, Status, Visit


def open_visit(till: Till, guest: Guest, **details: Any) -> Visit:
    arrived_at = details.pop("arrived_at", None) or till.now
    tab = Tab.objects.create(day=till.day)
    return Visit.objects.create(
        guest=guest, tab=tab, arrived_at=arrived_at, waiting_since=arrived_at, **details
    )


def carry_on(till: Till, visit: Visit, event: Event | None = None) -> Visit:
    """A guest who comes back to a correction's tab plays on that tab."""
    if visit.purpose == Purpose.CORRECTION:
        visit.purpose, visit.status, visit.event = Purpose.PLAY, Status.WAITING, event
        visit.arrived_at = visit.waiting_since = till.now
        visit.save()
    return visit


def open_visit_of(till: Till, visit: Visit) -> Visit:
    """Where a charge for this visit goes. If its guest has paid and gone, that is a new tab today."""
    if not visit.left_at:
        return visit
    return visit.guest.visits.filter(left_at=None).first() or open_visit(
        till, visit.guest, purpose=Purpose.CORRECTION, status=Status.DONE
    )
