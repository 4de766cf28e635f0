"""Changing a running game's seats."""

import secrets

from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import Conflict
from tables.floor.seating import arrange, require_free_to_play
from tables.games.actions import enrol, require_seat, require_state
from tables.games.fees import bill_game
from tables.games.models import Game, GameState, Player
from tables.visits.entry import charge_entry
from tables.visits.models import Status, Visit


@action(Role.DESK)
def choose_first_dealer(till: Till, *, game: Game, seat: int | None) -> None:
    """Turn the seats so that this one is 起家, which decides ties. 1 rotates, and None draws lots."""
    require_state(game, GameState.RUNNING)
    seat = secrets.randbelow(len(game.lineup)) if seat is None else seat
    require_seat(game, seat, "seat")
    if game.hands or game.proposed_sheet:
        raise Conflict("hands_recorded", _("The first dealer cannot be changed once scores are recorded."))
    game.returned_sheet = None  # It goes by seat.
    game.save(update_fields=["returned_sheet"])
    enrol(game, game.lineup[seat:] + game.lineup[:seat])
    arrange(game.table, game.visits)


@action(Role.DESK)
def hand_over_seat(
    till: Till, *, game: Game, seat: int, newcomer: Visit, newcomer_pays: bool, newcomer_scores: bool
) -> None:
    """Someone else finishes the game. The fees and the result each go to them, or stay where they were."""
    require_state(game, GameState.RUNNING)
    require_seat(game, seat, "seat")
    require_free_to_play([newcomer])
    lineup = list(game.lineup)
    leaver = lineup.pop(seat)
    if any(visit.guest_id == newcomer.guest_id for player in lineup for visit in player.holders):
        raise Conflict("guest_twice", _("%(name)s has already had a seat in this game.") % {"name": newcomer})
    payer = None if newcomer_pays else leaver.payer or leaver.visit
    scorer = None if newcomer_scores else leaver.scorer or leaver.visit
    lineup.insert(seat, Player.taking_over(newcomer, payer, scorer))
    enrol(game, lineup)
    arrange(game.table, game.visits)
    Visit.objects.filter(pk=leaver.visit_id).update(status=Status.DONE)
    charge_entry(till, game.event, [newcomer])
    bill_game(till, game)
