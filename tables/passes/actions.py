from django.utils.translation import gettext as _

from billing.tabs.models import Charge, Kind
from billing.tabs.posting import post
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import Conflict
from tables.games.fees import bill_game, bill_games_again
from tables.games.models import Game
from tables.passes.models import Pass, PassPlan
from tables.visits.models import Visit


@action(Role.DESK)
def sell_pass(till: Till, *, visit: Visit, plan: PassPlan) -> Pass:
    visit.require_present()
    plan.require_active()
    plan.event.require_active()
    if not PassPlan.objects.on_sale_to(visit.guest, till.now).contains(plan):
        raise Conflict("has_pass", _("%(name)s already has a pass for this event.") % {"name": visit.name})
    charge = Charge(
        tab_id=visit.tab_id,
        kind=Kind.PASS,
        name=plan.name,
        unit_price=plan.price,
        event_id=plan.event_id,
        table_id=visit.table_id,
    )
    post(till, [charge])
    till.undo = {"kind": "charge", "visit": visit.pk, "charge": charge.pk}
    sold = Pass.objects.create(
        guest=visit.guest,
        plan=plan,
        charge=charge,
        event=plan.event,
        covers_top_prize=plan.covers_top_prize,
        starts_at=till.now,
        ends_at=till.now + plan.length if plan.length else None,
    )
    # A guest who handed a seat over has already been charged for the game in progress.
    for game in Game.objects.running().filter(players__payer=visit).in_full():
        bill_game(till, game)
    return sold


@action(Role.MANAGER)
def backdate_pass(till: Till, *, visit: Visit, plan: PassPlan) -> Pass:
    """Move a pass to the visit's start, and take the games that it now covers off the tab."""
    visit.require_present()
    held = Pass.objects.standing().filter(plan=plan, charge__tab=visit.tab_id).order_by("pk").first()
    if held is None:
        raise Conflict("no_pass", _("This pass was not sold on this visit."))
    if held.ends_at:
        held.ends_at -= held.starts_at - visit.arrived_at
    held.starts_at = visit.arrived_at
    held.save(update_fields=["starts_at", "ends_at"])
    bill_games_again(till, visit)
    return held
