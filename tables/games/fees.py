"""What a game costs its players in yen. Only who won matters: never a score."""

from billing.tabs.models import Charge, Kind
from billing.tabs.posting import post, reverse
from parlor.actions.till import Till
from tables.games.models import Game
from tables.passes.models import Pass
from tables.visits.models import Visit


def bill_game(till: Till, game: Game, visits: list[Visit]) -> None:
    """Make these players' tabs say what the game costs them now, whatever they said before.

    Ending a game, voiding it, naming another winner and changing a pass all come down to this.
    """
    owed = {_identity(charge): charge for charge in fees_owed(game, visits)}
    posted = Charge.objects.standing().filter(game_id=game.pk, tab__in=[visit.tab_id for visit in visits])
    outdated = [charge for charge in posted.order_by("pk") if owed.pop(_identity(charge), None) is None]
    reverse(till, outdated)
    post(till, list(owed.values()))


def bill_games_again(till: Till, visit: Visit) -> None:
    for game in Game.objects.played().filter(players__visit=visit).with_players().order_by("pk"):
        bill_game(till, game, [visit])


def fees_owed(game: Game, visits: list[Visit]) -> list[Charge]:
    if game.voided_at or game.winner is None:
        return []
    passes = list(Pass.objects.covering(game).filter(guest__in=[visit.guest_id for visit in visits]))
    charges = []
    for visit in visits:
        held = [each for each in passes if each.guest_id == visit.guest_id]
        if game.game_fee:
            charges.append(_fee(game, visit, Kind.GAME_FEE, game.game_fee, covered=bool(held)))
        if game.top_prize and visit == game.visits[game.winner]:
            covered = any(each.covers_top_prize for each in held)
            charges.append(_fee(game, visit, Kind.TOP_PRIZE, game.top_prize, covered=covered))
    return charges


def _fee(game: Game, visit: Visit, kind: Kind, price: int, *, covered: bool) -> Charge:
    charge = Charge(
        tab_id=visit.tab_id,
        kind=kind,
        name=game.event.name,
        unit_price=price,
        event_id=game.event_id,
        table_id=game.table_id,
        game_id=game.pk,
    )
    if covered:
        charge.waive()
    return charge


def _identity(charge: Charge) -> tuple[int | None, str, int]:
    return charge.tab_id, charge.kind, charge.unit_price
