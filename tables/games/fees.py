"""What a game costs its players in yen. Only who won matters: never a score."""

from collections.abc import Iterator

from django.db.models import F

from billing.tabs.models import Charge, Kind
from billing.tabs.posting import post, reverse
from parlor.actions.till import Till
from tables.games.models import Game
from tables.passes.models import Pass
from tables.visits.models import Visit
from tables.visits.opening import open_visit_of


def bill_game(till: Till, game: Game) -> None:
    """Make the players' tabs say what the game costs them now, whatever they said before.

    Ending, voiding or correcting a game, handing a seat over and changing a pass all come down to this.
    """
    owed = {(visit.guest_id, charge.kind): (visit, charge) for visit, charge in _fees_owed(till, game)}
    outdated = []
    for posted in Charge.objects.standing().filter(game_id=game.pk).annotate(guest=F("tab__visit__guest")):
        key = posted.guest, posted.kind
        if key in owed and (posted.forgiven or posted.unit_price == owed[key][1].unit_price):
            del owed[key]
        elif game.ended_at or not posted.forgiven:  # A waiver outlasts reopening the game.
            outdated.append(posted)
    reverse(till, sorted(outdated, key=lambda charge: charge.pk))
    for visit, charge in owed.values():
        charge.tab_id = (open_visit_of(till, visit) if charge.unit_price else visit).tab_id
    post(till, [charge for _, charge in owed.values()])


def bill_games_again(till: Till, visit: Visit) -> None:
    games = Charge.objects.standing().filter(tab=visit.tab_id).values("game_id")
    for game in Game.objects.filter(pk__in=games).with_players().order_by("pk"):
        bill_game(till, game)


def _fees_owed(till: Till, game: Game) -> Iterator[tuple[Visit, Charge]]:
    if game.voided_at:
        return
    # Someone who hands their seat over and pays for it is charged at once, so that they can go home.
    payers = {
        player.seat: player.payer or player.visit for player in game.lineup if game.ended_at or player.payer
    }
    passes = Pass.objects.covering(game, till.now).filter(
        guest__in=[visit.guest_id for visit in payers.values()]
    )
    for seat, visit in payers.items():
        held = [each for each in passes if each.guest_id == visit.guest_id]
        is_free = visit.guest.plays_free
        if game.game_fee:
            yield visit, _fee(game, Kind.GAME_FEE, game.game_fee, covered=is_free or bool(held))
        if game.top_prize and seat == game.winner:
            covered = is_free or any(each.covers_top_prize for each in held)
            yield visit, _fee(game, Kind.TOP_PRIZE, game.top_prize, covered=covered)


def _fee(game: Game, kind: Kind, price: int, *, covered: bool) -> Charge:
    charge = Charge(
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
