from django.utils.translation import gettext as _

from billing.menu.models import MenuItem
from billing.menu.orders import menu_charge
from billing.receipts.issuing import take_payment
from billing.receipts.models import Receipt
from billing.receipts.payments import Tender, confirm_total
from billing.tabs.models import Charge, Kind, Tab
from billing.tabs.posting import post, reverse
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.members.models import Member
from parlor.refusals import BadInput, Conflict
from tables.events.models import Event
from tables.floor.seating import require_between_games
from tables.games.fees import bill_games_again
from tables.visits import entry
from tables.visits.models import Guest, LastCall, Visit

MAX_GUESTS_ON_A_BILL = 100


@action(Role.DESK)
def check_in(
    till: Till,
    *,
    member: Member | None = None,
    returning: Visit | None = None,
    name: str = "",
    event: Event | None = None,
) -> Visit:
    """Check in a member, a guest `returning` after an earlier visit today, or a walk-in by `name`."""
    guest = _guest(till, member, returning, name)
    if guest.visits.filter(left_at=None).exists():
        raise Conflict("already_in", _("%(name)s is already checked in.") % {"name": guest.name})
    tab = Tab.objects.create(day=till.day)
    visit = Visit.objects.create(guest=guest, tab=tab, event=event, arrived_at=till.now)
    if event:
        event.require_active()
        entry.charge_entry(till, event, [visit])
    return visit


def _guest(till: Till, member: Member | None, returning: Visit | None, name: str) -> Guest:
    if member:
        return Guest.objects.get_or_create(day=till.day, member=member)[0]
    if returning:
        if returning.guest.day_id != till.day.pk:
            raise Conflict("other_day", _("That visit was on another day."), "returning")
        return returning.guest
    if name:
        return Guest.objects.create(day=till.day, nickname=name)
    raise BadInput("invalid", _("Enter a name, or choose a member."), "name")


@action(Role.DESK)
def call_last(till: Till, *, visit: Visit, state: LastCall) -> None:
    visit.require_present()
    visit.last_call = state
    visit.save(update_fields=["last_call"])


@action(Role.DESK)
def order(till: Till, *, visit: Visit, item: MenuItem, quantity: int) -> Charge:
    visit.require_present()
    charge = menu_charge(item, quantity)
    charge.tab_id, charge.table_id = visit.tab_id, visit.table_id
    charge.event_id = visit.table.event_id if visit.table else visit.event_id
    if item.pk in entry.included_items(visit.guest):
        charge.waive()
    return post(till, [charge])[0]


@action(Role.DESK)
def cancel_charge(till: Till, *, visit: Visit, charge: Charge) -> None:
    """Take an order, a pass or an entry fee off a tab. Games that a pass covered are charged after all."""
    visit.require_present()
    if charge.game_id:
        raise Conflict("game_charge", _("Void the game to take its fees off."))
    if not visit.charges().standing().contains(charge):
        raise Conflict("already_cancelled", _("This has already been cancelled."))
    if charge.kind == Kind.ENTRY:
        entry.require_unused(charge, visit.guest)
    reverse(till, [charge])
    if charge.kind == Kind.PASS:
        bill_games_again(till, visit)


@action(Role.DESK)
def check_out(till: Till, *, visits: list[Visit], expected_total: int, payments: list[Tender]) -> Receipt:
    if not visits:
        raise BadInput("invalid", _("Choose who is paying."), "visits")
    require_between_games(visits)
    charges = unpaid_charges(visits)
    confirm_total(sum(charge.amount for charge in charges), expected_total)
    receipt = take_payment(till, charges, payments)
    leaving = Visit.objects.filter(pk__in=[visit.pk for visit in visits])
    leaving.update(left_at=till.now, receipt=receipt, table=None, seat=None, last_call=LastCall.NONE)
    return receipt


def unpaid_charges(visits: list[Visit]) -> list[Charge]:
    return list(Charge.objects.filter(tab__in=[visit.tab_id for visit in visits]).unpaid().order_by("pk"))
