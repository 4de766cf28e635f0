"""A game's life, from its start to its result."""

from django.db.models import Max
from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
from rulesets import SettleInput, Settlement, settle
from tables.events.models import Event
from tables.floor.models import Table
from tables.floor.seating import arrange, require_as_seen, seats_opening, take_table, wrong_player_count
from tables.games.fees import bill_game
from tables.games.models import Game, GameState, Player
from tables.rules.language import rule_refusals
from tables.scores.posting import post_scores, reverse_scores
from tables.visits.entry import charge_entry
from tables.visits.models import LastCall, Status, Visit


@action(Role.DESK)
def start_game(
    till: Till, *, table: Table, event: Event, visits: list[Visit], seen: list[int] | None = None
) -> Game:
    """Seat the players if need be, from the first dealer on, and start."""
    game = new_game(till, table, event, visits)
    require_as_seen(table, seen)
    take_table(table, event, visits)
    game.save()
    enrol(game, [Player(visit=visit) for visit in visits])
    entries = charge_entry(till, event, visits)
    till.undo = {"kind": "start", "game": game.pk, "entries": [charge.pk for charge in entries]}
    return game


@action(Role.DESK)
def end_game(till: Till, *, game: Game, winner: int) -> None:
    """Charge the fees knowing only who won. The scores can follow later, or never."""
    require_state(game, GameState.RUNNING)
    require_seat(game, winner, "winner")
    _finish(till, game, winner)
    game.save()


@action(Role.DESK)
def abandon_game(till: Till, *, game: Game, charge: bool) -> None:
    """It stopped with no result. Its game fees are charged, or else it is void."""
    require_state(game, GameState.RUNNING)
    if not charge:
        game.voided_at, game.void_reason = till.now, str(GameState.ABANDONED.label)
    _finish(till, game, None)
    game.save()
    if not charge:
        till.undo = None


@action(Role.DESK)
def settle_game(till: Till, *, game: Game, sheet: SettleInput) -> Settlement:
    settlement = work_out(game, sheet)
    if game.state == GameState.RUNNING:
        _finish(till, game, settlement.winner)
    elif settlement.winner != game.winner:
        game.winner = settlement.winner
        bill_game(till, game)
    game.score_sheet = sheet.model_dump(exclude_defaults=True)
    game.save(update_fields=["ended_at", "winner", "score_sheet", "proposed_sheet"])
    post_scores(till, game, sheet, settlement)
    return settlement


def work_out(game: Game, sheet: SettleInput) -> Settlement:
    """What settling would give, with every refusal that settling would meet."""
    require_state(game, GameState.RUNNING, GameState.UNSCORED)
    with rule_refusals():
        settlement = settle(game.rules, sheet)
    if game.top_prize and game.winner is not None and game.winner != settlement.winner:
        named, first = game.payers()[game.winner], game.payers()[settlement.winner]
        if named.left_at or first.left_at:
            message = _(
                "These scores put %(first)s first, but the top prize was charged to %(named)s. "
                "One of them has paid, so a manager must correct the game."
            )
            raise Conflict("winner_differs", message % {"first": first.name, "named": named.name}, "scores")
    return settlement


@action(Role.DESK)
def reopen_game(till: Till, *, game: Game) -> None:
    """Take back a result that was just saved: its scores and fees are reversed, and the players sit down."""
    require_state(game, GameState.UNSCORED, GameState.SETTLED, GameState.ABANDONED)
    if game.from_paper or not game.is_latest():
        raise Conflict("played_on", _("These players have played on. Correct the game instead."))
    seated = set(game.table.visits.all())
    if seated and seated.isdisjoint(game.visits):
        raise Conflict("table_busy", _("%(table)s is not free.") % {"table": game.table})
    left_on_last_call = [visit.pk for visit in game.visits if visit.status == Status.DONE]
    take_table(game.table, game.event, game.visits)
    Visit.objects.filter(pk__in=[visit.pk for visit in seated - set(game.visits)]).update(
        next_table=game.table
    )
    Visit.objects.filter(pk__in=left_on_last_call).update(last_call=LastCall.LAST)
    reverse_scores(till, game)
    if game.replay().over:
        game.hands.pop()
    game.ended_at = game.winner = game.score_sheet = None
    game.attempt += 1
    game.save()
    bill_game(till, game)


@action(Role.DESK)
def void_game(till: Till, *, game: Game, reason: str) -> None:
    """Reverse its scores and fees. Entry fees and passes stay."""
    require_state(game, *set(GameState) - {GameState.VOID})
    if game.day.closed_at or game.paid_charges().total():
        till.user.require(Role.MANAGER)
    game.voided_at, game.void_reason = till.now, reason
    game.ended_at = game.ended_at or till.now
    game.save(update_fields=["ended_at", "voided_at", "void_reason"])
    reverse_scores(till, game)
    bill_game(till, game)


def new_game(till: Till, table: Table, event: Event, visits: list[Visit]) -> Game:
    """Unsaved, at the event's rules and prices as they are now."""
    if len(visits) != event.rules.players:
        raise wrong_player_count(event)
    return Game(
        day=till.day,
        table=table,
        number=Game.objects.filter(day=till.day, table=table).aggregate(last=Max("number", default=0))["last"]
        + 1,
        event=event,
        ruleset=event.ruleset,
        game_fee=event.game_fee,
        top_prize=event.top_prize,
        started_at=till.now,
    )


def enrol(game: Game, players: list[Player]) -> None:
    """Make these the game's players, in this order."""
    Player.objects.filter(game=game).delete()
    for seat, player in enumerate(players):
        player.pk, player.game, player.seat = None, game, seat
    game.lineup = Player.objects.bulk_create(players)


def require_state(game: Game, *allowed: GameState) -> None:
    if game.state in allowed:
        return
    current = {"state": game.state}
    match game.state:
        case GameState.VOID:
            raise Conflict("game_void", _("This game has been voided."), current=current)
        case GameState.SETTLED:
            raise Conflict("already_settled", _("This game has already been settled."), current=current)
        case GameState.RUNNING:
            raise Conflict("game_running", _("This game is still running."), current=current)
        case _:
            raise Conflict("game_over", _("This game has already ended."), current=current)


def require_seat(game: Game, seat: int, field: str) -> None:
    if not 0 <= seat < len(game.lineup):
        raise BadInput("invalid", _("Choose one of the players."), field)


def _finish(till: Till, game: Game, winner: int | None) -> None:
    game.ended_at, game.winner, game.proposed_sheet = till.now, winner, None
    bill_game(till, game)
    Visit.objects.filter(table=game.table_id).update(waiting_since=till.now)
    _change_seats(game)
    till.undo = {"kind": "result", "game": game.pk}


def _change_seats(game: Game) -> None:
    """Last calls leave. Guests who were promised this table take their seats, and then those of staff."""
    seats = [None if visit.last_call == LastCall.LAST else visit for visit in game.visits]
    promised = list(game.table.promised.order_by("waiting_since"))
    for holder, newcomer in zip(seats_opening(game.visits), promised, strict=False):
        seats[game.visits.index(holder)] = newcomer
    if seats != game.visits:
        arrange(game.table, seats)
    if promised:
        game.table.promised.update(next_table=None)
