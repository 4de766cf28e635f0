from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
from rulesets import SettleInput, Settlement, settle
from tables.events.models import Event
from tables.floor.models import Table
from tables.floor.seating import arrange, take_table, unseat, wrong_player_count
from tables.games.fees import bill_game
from tables.games.models import Game, GameState, Player
from tables.rules.language import rule_refusals
from tables.scores.posting import post_scores, reverse_scores
from tables.visits.entry import charge_entry
from tables.visits.models import LastCall, Visit


@action(Role.DESK)
def start_game(till: Till, *, table: Table, event: Event, visits: list[Visit]) -> Game:
    """Seat the players if need be, from the first dealer on, and start."""
    day = till.day
    if len(visits) != event.rules.players:
        raise wrong_player_count(event)
    take_table(table, event, visits)
    game = Game.objects.create(
        day=day,
        table=table,
        number=Game.objects.filter(day=day, table=table).count() + 1,
        event=event,
        ruleset=event.ruleset,
        game_fee=event.game_fee,
        top_prize=event.top_prize,
        started_at=till.now,
    )
    _enrol(game, visits)
    charge_entry(till, event, visits)
    return game


@action(Role.DESK)
def choose_first_dealer(till: Till, *, game: Game, seat: int) -> None:
    """Turn the seats so that this player is 起家, which decides ties. The dice often come after the start."""
    require_state(game, GameState.RUNNING)
    _require_seat(game, seat, "seat")
    if game.hands:
        raise Conflict("hands_recorded", _("Undo the recorded hands before changing the first dealer."))
    visits = game.visits[seat:] + game.visits[:seat]
    game.players.all().delete()
    _enrol(game, visits)
    arrange(game.table, visits)


@action(Role.DESK)
def end_game(till: Till, *, game: Game, winner: int) -> None:
    """Charge the fees knowing only who won. The scores can follow later, or never."""
    require_state(game, GameState.RUNNING)
    _require_seat(game, winner, "winner")
    _finish(till, game, winner)
    game.save(update_fields=["ended_at", "winner"])


@action(Role.DESK)
def settle_game(till: Till, *, game: Game, sheet: SettleInput) -> Settlement:
    settlement = work_out(game, sheet)
    if game.state == GameState.RUNNING:
        _finish(till, game, settlement.winner)
    elif settlement.winner != game.winner:
        game.winner = settlement.winner
        if game.top_prize:
            bill_game(till, game, game.visits)
    game.score_sheet = sheet.model_dump(exclude_defaults=True)
    game.save(update_fields=["ended_at", "winner", "score_sheet"])
    post_scores(till, game, sheet, settlement)
    return settlement


def work_out(game: Game, sheet: SettleInput) -> Settlement:
    """What settling would give, with every refusal that settling would meet."""
    require_state(game, GameState.RUNNING, GameState.UNSCORED)
    with rule_refusals():
        settlement = settle(game.rules, sheet)
    if game.top_prize and game.winner not in (None, settlement.winner):
        named, first = game.visits[game.winner or 0], game.visits[settlement.winner]
        if named.left_at or first.left_at:
            message = _(
                "These scores put %(first)s first, but the top prize was charged to %(named)s. "
                "It cannot be moved after either has checked out."
            )
            raise Conflict("winner_differs", message % {"first": first.name, "named": named.name}, "scores")
    return settlement


@action(Role.DESK)
def reopen_game(till: Till, *, game: Game) -> None:
    """Take back a result that was just saved: its scores and fees are reversed, and the players sit down."""
    require_state(game, GameState.UNSCORED, GameState.SETTLED)
    if not game.is_latest():
        raise Conflict("played_on", _("These players have gone on to another game. Void that one first."))
    left_on_last_call = [visit.pk for visit in game.visits if visit.done_playing]
    take_table(game.table, game.event, game.visits)
    Visit.objects.filter(pk__in=left_on_last_call).update(last_call=LastCall.LAST)
    reverse_scores(till, game)
    if game.replay().over:
        game.hands.pop()
    game.ended_at = game.winner = game.score_sheet = None
    game.times_reopened += 1
    game.save()
    bill_game(till, game, game.visits)


@action(Role.DESK)
def void_game(till: Till, *, game: Game, reason: str) -> None:
    """Reverse its scores and fees. Entry fees and passes stay."""
    require_state(game, GameState.RUNNING, GameState.UNSCORED, GameState.SETTLED)
    if game.day.closed_at:
        till.user.require(Role.MANAGER)
    game.voided_at, game.void_reason = till.now, reason
    game.ended_at = game.ended_at or till.now
    game.save(update_fields=["ended_at", "voided_at", "void_reason"])
    reverse_scores(till, game)
    bill_game(till, game, game.visits)


def require_state(game: Game, *allowed: GameState) -> None:
    if game.state in allowed:
        return
    match game.state:
        case GameState.VOID:
            raise Conflict("game_void", _("This game has been voided."))
        case GameState.SETTLED:
            raise Conflict("already_settled", _("This game has already been settled."))
        case _:
            raise Conflict("game_over", _("This game has already ended."))


def _enrol(game: Game, visits: list[Visit]) -> None:
    Player.objects.bulk_create(Player(game=game, seat=seat, visit=visit) for seat, visit in enumerate(visits))
    game.visits = visits


def _finish(till: Till, game: Game, winner: int) -> None:
    game.ended_at, game.winner = till.now, winner
    bill_game(till, game, game.visits)
    unseat(
        Visit.objects.filter(pk__in=[visit.pk for visit in game.visits if visit.last_call == LastCall.LAST])
    )


def _require_seat(game: Game, seat: int, field: str) -> None:
    if not 0 <= seat < len(game.visits):
        raise BadInput("invalid", _("Choose one of the players."), field)
