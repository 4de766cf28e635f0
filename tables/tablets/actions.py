import secrets

from django.utils.translation import gettext as _

from billing.menu.models import MenuItem
from parlor.accounts.actions import revoke_access
from parlor.accounts.models import Role, User
from parlor.actions.till import Till, action
from parlor.refusals import Conflict
from rulesets import SettleInput, Settlement
from tables.floor.models import Table
from tables.games.actions import work_out
from tables.games.models import Game
from tables.tablets.models import TableRequest, Tablet
from tables.tablets.reach import not_here, own_table
from tables.visits.actions import order
from tables.visits.models import Visit


@action(Role.MANAGER)
def add_tablet(till: Till, *, table: Table) -> Tablet:
    account = User(username=f"tablet-{secrets.token_hex(4)}", role=Role.TABLET)
    revoke_access(account)
    return Tablet.objects.create(table=table, account=account)


@action(Role.TABLET)
def pair_tablet(till: Till) -> None:
    """Nobody ever learns this password. Setting it uses up the pairing link."""
    till.user.set_password(secrets.token_urlsafe())
    till.user.save(update_fields=["password"])


@action(Role.MANAGER)
def revoke_tablet(till: Till, *, tablet: Tablet) -> Tablet:
    tablet.account.is_active = False
    revoke_access(tablet.account)
    return tablet


@action(Role.TABLET)
def order_at_table(till: Till, *, visit: Visit, item: MenuItem) -> TableRequest:
    table = own_table(till.user)
    charge = order(till, visit=visit, item=item, quantity=1)
    return TableRequest.objects.create(table=table, visit=visit, charge=charge, at=till.now)


@action(Role.TABLET)
def call_staff(till: Till) -> TableRequest:
    """Calling again before anyone has come is the same call."""
    waiting = {"table": own_table(till.user), "charge": None, "served_at": None}
    return TableRequest.objects.get_or_create(**waiting, defaults={"at": till.now})[0]


@action(Role.TABLET)
def propose_result(till: Till, *, game_id: int, sheet: SettleInput) -> Settlement:
    """Nothing is posted until the desk confirms it."""
    game = running_game(own_table(till.user))
    if game is None or game.pk != game_id:
        raise not_here()
    settlement = work_out(game, sheet)
    game.proposed_sheet = sheet.model_dump(exclude_defaults=True)
    game.save(update_fields=["proposed_sheet"])
    return settlement


@action(Role.DESK)
def reject_result(till: Till, *, game: Game) -> None:
    require_proposal(game)
    game.proposed_sheet, game.returned_sheet = None, game.proposed_sheet
    game.save(update_fields=["proposed_sheet", "returned_sheet"])


@action(Role.DESK)
def mark_served(till: Till, *, request: TableRequest) -> TableRequest:
    request.served_at = request.served_at or till.now
    request.save(update_fields=["served_at"])
    return request


def running_game(table: Table) -> Game | None:
    return next(iter(Game.objects.running().filter(table=table).in_full()), None)


def require_proposal(game: Game) -> SettleInput:
    if proposal := game.proposal():
        return proposal
    raise Conflict("no_proposal", _("This table has not sent a result."))
