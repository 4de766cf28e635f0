"""An event's entry fee, which is charged once a day and makes some of the menu free."""

from django.utils.translation import gettext as _

from billing.menu.models import MenuItem
from billing.tabs.models import Charge, Kind
from billing.tabs.posting import post
from parlor.actions.till import Till
from parlor.refusals import Conflict
from tables.events.models import Event
from tables.games.models import Player
from tables.visits.models import Guest, Visit
from tables.visits.opening import open_visit_of


def charge_entry(till: Till, event: Event, visits: list[Visit]) -> list[Charge]:
    if not (event.entry_fee or event.included_items.exists()):
        return []
    paying = {visit.guest_id: visit for visit in visits if not visit.guest.plays_free}
    entries = Charge.objects.standing().filter(
        kind=Kind.ENTRY, event_id=event.pk, tab__visit__guest__in=paying
    )
    admitted = set(entries.values_list("tab__visit__guest", flat=True))
    tabs = [open_visit_of(till, visit).tab_id for guest, visit in paying.items() if guest not in admitted]
    fee = {"kind": Kind.ENTRY, "name": event.name, "unit_price": event.entry_fee, "event_id": event.pk}
    return post(till, [Charge(tab_id=tab, **fee) for tab in tabs])


def included_items(guest: Guest) -> set[int]:
    """The ids of the menu items that are free for this guest."""
    events = guest.charges().standing().filter(kind=Kind.ENTRY).values("event_id")
    return set(MenuItem.objects.filter(event__in=events).values_list("pk", flat=True))


def require_unused(entry: Charge, guest: Guest) -> None:
    games = Player.objects.filter(visit__guest=guest, game__event=entry.event_id, game__voided_at=None)
    free_orders = (
        guest.charges().standing().filter(kind=Kind.MENU, unit_waived__gt=0, item__event=entry.event_id)
    )
    if games.exists() or free_orders.exists():
        raise Conflict(
            "entry_used", _("This entry has been used. Void its games and cancel its free orders first.")
        )
