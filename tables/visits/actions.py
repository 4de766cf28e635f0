from django.utils.translation import gettext as _

from billing.menu.models import MenuItem
from billing.menu.orders import menu_charge
from billing.receipts.issuing import take_payment
from billing.receipts.models import Receipt
from billing.receipts.payments import Tender, confirm_total
from billing.tabs.models import Charge, Kind
from billing.tabs.posting import forgive, post, reverse
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
from tables.floor.seating import require_between_games
from tables.games.fees import bill_games_again
from tables.rentals.models import Rental
from tables.tablets.reach import require_reach
from tables.visits import entry
from tables.visits.models import LastCall, Purpose, Visit

MAX_GUESTS_ON_A_BILL = 100
DRINKING_AGE = 20


@action(Role.TABLET)
def call_last(till: Till, *, visit: Visit, state: LastCall) -> None:
    require_reach(till, visit)
    visit.require_present()
    till.undo = {"kind": "call", "visit": visit.pk, "before": visit.last_call, "after": state}
    visit.last_call = state
    visit.save(update_fields=["last_call"])


@action(Role.TABLET)
def order(till: Till, *, visit: Visit, item: MenuItem, quantity: int) -> Charge:
    require_reach(till, visit)
    visit.require_present()
    if item.is_alcohol and visit.guest.is_under(DRINKING_AGE, till.now):
        if not till.user.is_desk:  # The whole table can read a tablet, and an age is personal.
            raise Conflict("ask_staff", _("Please ask the staff for this."))
        raise Conflict("under_age", _("%(name)s is under 20.") % {"name": visit.name})
    charge = menu_charge(item, quantity)
    charge.tab_id, charge.table_id, charge.event_id = visit.tab_id, visit.table_id, visit.event_id
    if item.pk in entry.included_items(visit.guest):
        charge.waive()
    post(till, [charge])
    till.undo = {"kind": "charge", "visit": visit.pk, "charge": charge.pk}
    return charge


@action(Role.DESK)
def cancel_charge(till: Till, *, visit: Visit, charge: Charge) -> None:
    """Take an order, a pass or an entry fee off a tab. Games that a pass covered are charged after all."""
    visit.require_present()
    if charge.game_id:
        raise Conflict("game_charge", _("Void the game to take its fees off."))
    if charge.kind == Kind.RENTAL:
        raise Conflict("rental_charge", _("Correct the rental's end to change what its time costs."))
    _require_standing(visit, charge)
    if charge.kind == Kind.ENTRY:
        entry.require_unused(charge, visit.guest)
    reverse(till, [charge])
    if charge.kind == Kind.PASS:
        bill_games_again(till, visit)


@action(Role.MANAGER)
def waive_charge(till: Till, *, visit: Visit, charge: Charge) -> None:
    """Let a guest off a fee, such as one that a correction raised after they had gone home."""
    visit.require_present()
    _require_standing(visit, charge)
    if not charge.amount or charge.kind not in (Kind.GAME_FEE, Kind.TOP_PRIZE, Kind.ENTRY):
        raise Conflict("not_waivable", _("Only a game fee, a top prize or an entry fee can be waived."))
    forgive(till, charge)


def _require_standing(visit: Visit, charge: Charge) -> None:
    if not visit.charges().standing().contains(charge):
        raise Conflict("already_cancelled", _("This has already been cancelled."))


@action(Role.DESK)
def check_out(till: Till, *, visits: list[Visit], expected_total: int, payments: list[Tender]) -> Receipt:
    if not visits:
        raise BadInput("invalid", _("Choose who is paying."), "visits")
    require_between_games(visits)
    parties = [visit for visit in visits if visit.purpose == Purpose.RENTAL]
    if Rental.objects.running().filter(visit__in=parties).exists():
        raise Conflict("renting", _("End the table rental first."))
    charges = unpaid_charges(visits)
    confirm_total(sum(charge.amount for charge in charges), expected_total)
    receipt = take_payment(till, charges, payments)
    leaving = Visit.objects.filter(pk__in=[visit.pk for visit in visits])
    leaving.update(
        left_at=till.now, receipt=receipt, table=None, seat=None, next_table=None, last_call=LastCall.NONE
    )
    return receipt


def unpaid_charges(visits: list[Visit]) -> list[Charge]:
    return list(Charge.objects.filter(tab__in=[visit.tab_id for visit in visits]).unpaid().order_by("pk"))
