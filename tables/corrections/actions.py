"""Putting the record right after the fact. Nobody's seat changes."""

from datetime import datetime

from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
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
    payers: list[Visit] | None = None,
    scorers: list[Visit] | None = None,
    sheet: SettleInput | None = None,
    winner: int | None = None,
) -> None:
    """What is left out stays as it was, but a `winner` with no `sheet` drops the scores."""
    require_state(game, GameState.UNSCORED, GameState.SETTLED, GameState.ABANDONED)
    _require_manager_if_paid(till, game.payers())
    before = {name: getattr(game, name) for name in ("winner", "score_sheet", "hands")}
    before["visits"] = [visit.pk for visit in game.visits]
    Correction.objects.create(game=game, reason=reason, before=before, at=till.now, by=till.user)
    if sheet is None and winner is None:
        sheet, winner = game.sheet() if game.score_sheet else None, game.winner
    reverse_scores(till, game)
    game.attempt += 1
    _record(
        till, game, _lineup(game, game.visits if visits is None else visits, payers, scorers), sheet, winner
    )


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
    if till.shop.business_date(ended_at) < till.day.date:
        raise BadInput("invalid", _("That is before the open business day."), "ended_at")
    if Game.objects.filter(day=till.day, table=table, started_at=started_at, voided_at=None).exists():
        raise Conflict("already_entered", _("This table already has a game that began then."), "started_at")
    game = new_game(till, table, event, visits)
    game.started_at, game.ended_at, game.from_paper = started_at, ended_at, True
    game.save()
    _record(till, game, [Player(visit=visit) for visit in visits], sheet, winner)
    return game


def _lineup(
    game: Game, visits: list[Visit], payers: list[Visit] | None, scorers: list[Visit] | None
) -> list[Player]:
    """What a hand-over agreed stays with its player, or with its seat if they are replaced."""
    if {len(column) for column in (visits, payers, scorers) if column is not None} != {game.rules.players}:
        raise BadInput("player_count", _("Choose %d players.") % game.rules.players, "visits")
    by_visit = {player.visit: player for player in game.lineup}
    lineup = []
    for seat, visit in enumerate(visits):
        in_seat = game.lineup[seat]
        before = by_visit.get(visit) or (Player() if in_seat.visit in visits else in_seat)
        payer, scorer = payers[seat] if payers else before.payer, scorers[seat] if scorers else before.scorer
        lineup.append(Player.taking_over(visit, payer, scorer))
    return lineup


def _record(
    till: Till, game: Game, lineup: list[Player], sheet: SettleInput | None, winner: int | None
) -> None:
    _require_possible(game, lineup)
    newcomers = [player.visit for player in lineup if player.visit not in game.visits]
    enrol(game, lineup)
    _require_manager_if_paid(till, game.payers() + newcomers)
    with rule_refusals():
        settlement = settle(game.rules, sheet) if sheet else None
    game.winner = settlement.winner if settlement else winner
    if game.winner is not None:
        require_seat(game, game.winner, "winner")
    if sheet is None or not game.hands or _figures(sheet) != _figures(game.replay().so_far):
        game.hands = []
    game.score_sheet = sheet.model_dump(exclude_defaults=True) if sheet else None
    game.save()
    charge_entry(till, game.event, newcomers)
    bill_game(till, game)
    if sheet and settlement:
        post_scores(till, game, sheet, settlement)


def _figures(sheet: SettleInput) -> tuple[list[int], int]:
    return sheet.scores, sheet.sticks


def _require_possible(game: Game, lineup: list[Player]) -> None:
    guests = [guest for player in lineup for guest in {visit.guest_id for visit in player.holders}]
    if len(set(guests)) != len(guests):
        raise BadInput("guest_twice", _("The same guest is chosen twice."), "visits")
    for visit in (visit for player in lineup for visit in player.holders):
        if visit.guest.day_id != game.day_id or visit.purpose != Purpose.PLAY:
            raise BadInput(
                "other_day", _("%(name)s was not here for free play that day.") % {"name": visit}, "visits"
            )


def _require_manager_if_paid(till: Till, visits: list[Visit]) -> None:
    """Everyone has paid by the time a day closes, so this covers a closed day too."""
    if any(visit.left_at for visit in visits):
        till.user.require(Role.MANAGER)
