"""Taking back what someone just did, where that is safe.

A step is all that one tap did. Its actions each left a note of how to undo them in their audit rows.
Payments, voids, corrections and the close leave none.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.utils.translation import gettext_lazy

from billing.tabs.models import Charge, Kind
from parlor.accounts.models import Role, User
from parlor.actions.models import AuditEntry
from parlor.actions.till import Till, action
from tables.floor.places import move_back, moved_on
from tables.games.actions import reopen_game, require_state
from tables.games.models import Game, GameState, Player
from tables.rentals.actions import reopen_rental
from tables.rentals.models import Rental
from tables.reservations.models import Reservation, ReservationState
from tables.visits.actions import cancel_charge
from tables.visits.models import Guest, Visit

UNDO_LASTS = timedelta(minutes=3)
MOST_ACTIONS_IN_A_STEP = 5
LABELS = {
    "check_in": gettext_lazy("Undo the check-in"),
    "charge": gettext_lazy("Undo the order"),
    "call": gettext_lazy("Undo the last-hanchan call"),
    "moves": gettext_lazy("Undo the move"),
    "start": gettext_lazy("Undo the start"),
    "result": gettext_lazy("Undo the result"),
    "rental_start": gettext_lazy("Undo the start of the rental"),
    "rental_end": gettext_lazy("Undo the end of the rental"),
}


@dataclass(frozen=True)
class Step:
    id: int
    notes: list[dict[str, Any]]  # Latest first.

    @property
    def label(self) -> str:
        return str(LABELS[self.notes[-1]["kind"]])


def last_step(user: User, now: datetime) -> Step | None:
    recent = AuditEntry.objects.filter(user=user, at__gt=now - UNDO_LASTS).order_by("-at", "-pk")
    entries = list(recent.defer("details")[:MOST_ACTIONS_IN_A_STEP])
    notes = [entry.undo for entry in entries if entry.at == entries[0].at]
    return Step(entries[0].pk, notes) if notes and all(notes) else None  # type: ignore[arg-type]


@action(Role.DESK)
def undo_last_step(till: Till, *, step_id: int | None = None) -> Step:
    step = last_step(till.user, till.now)
    if step is None or step_id not in (None, step.id):
        raise moved_on()
    for note in step.notes:
        _undo(till, note)
    return step


def _undo(till: Till, note: dict[str, Any]) -> None:
    match note:
        case {"kind": "charge", "visit": visit, "charge": charge}:
            cancel_charge(till, visit=Visit.objects.get(pk=visit), charge=Charge.objects.get(pk=charge))
        case {"kind": "call", "visit": visit, "before": before, "after": after}:
            if not Visit.objects.present().filter(pk=visit, last_call=after).update(last_call=before):
                raise moved_on()
        case {"kind": "moves", "moves": moves}:
            move_back(moves)
        case {"kind": "check_in", "visit": visit}:
            _undo_check_in(till, Visit.objects.get(pk=visit))
        case {"kind": "start", "game": game, "entries": entries}:
            _undo_start(till, Game.objects.get(pk=game), entries)
        case {"kind": "result", "game": game}:
            reopen_game(till, game=Game.objects.in_full().get(pk=game))
        case {"kind": "rental_start", "rental": rental}:
            _undo_rental_start(till, Rental.objects.get(pk=rental))
        case {"kind": "rental_end", "rental": rental}:
            reopen_rental(till, rental=Rental.objects.get(pk=rental))


def _undo_check_in(till: Till, visit: Visit) -> None:
    visit.require_present()
    charges = list(visit.charges().standing())
    if visit.table_id or visit.players.exists() or any(charge.kind != Kind.ENTRY for charge in charges):
        raise moved_on()
    for charge in charges:
        cancel_charge(till, visit=visit, charge=charge)
    Visit.objects.filter(pk=visit.pk).update(left_at=till.now, next_table=None)
    if not visit.guest.visits.exclude(receipt=None).exists():
        Guest.objects.filter(pk=visit.guest_id).update(headcount=0)


def _undo_rental_start(till: Till, rental: Rental) -> None:
    if rental.ended_at:
        raise moved_on()
    _undo_check_in(till, rental.visit)
    Reservation.objects.filter(rental=rental).update(rental=None, state=ReservationState.BOOKED)
    rental.delete()


def _undo_start(till: Till, game: Game, entries: list[int]) -> None:
    """The players stay in their seats, and the game never was."""
    require_state(game, GameState.RUNNING)
    if game.hands or game.proposed_sheet or game.attempt or Charge.objects.filter(game_id=game.pk).exists():
        raise moved_on()
    Player.objects.filter(game=game).delete()
    game.delete()
    for charge in Charge.objects.filter(pk__in=entries):
        cancel_charge(till, visit=Visit.objects.get(tab=charge.tab_id), charge=charge)
