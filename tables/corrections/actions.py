"""Putting the record right after the fact. Nobody's seat changes."""

from datetime import datetime

from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput
from rulesets import SettleInput, settle
from tables.corrections.models import Correction
from tables.events.models import Event
from tables.floor.models import Table
from tables.games.actions import enrol, new_game, require_seat, require_state
from tables.games.fees import bill_game
from tables.games.models import Game, GameState, Player
from tables.rules.language import rule_refusals
from tables.scores.posting import post_scores, reverse_scores
from tables.visits.arrivals import require_past
from tables.visits.entry import charge_entry
from tables.visits.models import Purpose, Visit


@action(Role.DESK)
def correct_game(
    till: Till,
    *,
    game: Game,
    reason: str,
    visits: list[Visit] | None = None,
    sheet: SettleInput | None = None,
    winner: int | None = None,
) -> None:
    """What is left out stays as it was, but a `winner` with no `sheet` drops the scores."""
    require_state(game, GameState.UNSCORED, GameState.SETTLED, GameState.ABANDONED)
    _require_manager_if_paid(till, [player.payer or player.visit for player in game.lineup])
    before = {name: getattr(game, name) for name in ("winner", "score_sheet", "hands")}
    before["visits"] = [visit.pk for visit in game.visits]
    Correction.objects.create(game=game, reason=reason, before=before, at=till.now, by=till.user)
    if sheet is None and winner is None:
        sheet, winner = game.sheet() if game.score_sheet else None, game.winner
    reverse_scores(till, game)
    game.attempt += 1
    _record(till, game, game.visits if visits is None else visits, sheet, winner)


@action(Role.DESK)
def enter_paper_game(
    till: Till,
    *,
    table: Table,
    event: Event,
    visits: list[Visit],
    started_at: datetime,
    ended_at: datetime,
    sheet: SettleInput | None = None,
    winner: int | None = None,
) -> Game:
    """Catch up on a game that was played while the till was down."""
    require_past(till, ended_at, "ended_at")
    if started_at > ended_at:
        raise BadInput("invalid", _("The end is before the start."), "ended_at")
    if sheet is None and winner is None:
        raise BadInput("invalid", _("Enter the scores, or name the winner."), "winner")
    game = new_game(till, table, event, visits)
    game.started_at, game.ended_at, game.from_paper = started_at, ended_at, True
    game.save()
    _record(till, game, visits, sheet, winner)
    return game


def _record(
    till: Till, game: Game, visits: list[Visit], sheet: SettleInput | None, winner: int | None
) -> None:
    # Someone who stays in the game keeps what was agreed when their seat changed hands.
    kept = {player.visit: player for player in game.lineup}
    lineup = [kept.get(visit) or Player(visit=visit) for visit in visits]
    _require_possible(game, lineup)
    _require_manager_if_paid(till, visits)
    enrol(game, lineup)
    with rule_refusals():
        settlement = settle(game.rules, sheet) if sheet else None
    game.winner = settlement.winner if settlement else winner
    if game.winner is not None:
        require_seat(game, game.winner, "winner")
    if sheet is None or not game.hands or _figures(sheet) != _figures(game.replay().so_far):
        game.hands = []
    game.score_sheet = sheet.model_dump(exclude_defaults=True) if sheet else None
    game.save()
    charge_entry(till, game.event, [visit for visit in visits if visit not in kept])
    bill_game(till, game)
    if sheet and settlement:
        post_scores(till, game, sheet, settlement)


def _figures(sheet: SettleInput) -> tuple[list[int], int]:
    return sheet.scores, sheet.sticks


def _require_possible(game: Game, lineup: list[Player]) -> None:
    if len(lineup) != game.rules.players:
        raise BadInput("player_count", _("Choose %d players.") % game.rules.players, "visits")
    seats_held = [
        {visit.guest_id for visit in (each.visit, each.payer, each.scorer) if visit} for each in lineup
    ]
    if len(set().union(*seats_held)) != sum(map(len, seats_held)):
        raise BadInput("guest_twice", _("The same guest is chosen twice."), "visits")
    for player in lineup:
        if player.visit.guest.day_id != game.day_id or player.visit.purpose != Purpose.PLAY:
            message = _("%(name)s was not here for free play that day.") % {"name": player.visit.name}
            raise BadInput("other_day", message, "visits")


def _require_manager_if_paid(till: Till, visits: list[Visit]) -> None:
    """Everyone has paid by the time a day closes, so this covers a closed day too."""
    if any(visit.left_at for visit in visits):
        till.user.require(Role.MANAGER)
