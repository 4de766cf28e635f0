"""Remembering where guests were before a move, so that any move can be undone in the same way."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from parlor.actions.till import Till
from parlor.refusals import Conflict
from tables.floor.models import Table
from tables.floor.seating import require_between_games, require_idle
from tables.visits.models import Visit

PLACE = ["table_id", "seat", "event_id", "status", "last_call", "next_table_id", "stand_in_id"]


@contextmanager
def undoable_move(till: Till) -> Iterator[None]:
    before = _places()
    yield
    moves = [[pk, before[pk], place] for pk, place in _places().items() if before.get(pk, place) != place]
    till.undo = {"kind": "moves", "moves": moves} if moves else None


def move_back(moves: list[list[Any]]) -> None:
    """Only if these guests are still where the move left them, and their old seats are free."""
    now = _places()
    old = {pk: dict(zip(PLACE, before, strict=True)) for pk, before, _after in moves}
    reseated = {pk: old[pk] for pk, before, after in moves if before[:2] != after[:2]}
    clashes = Q(pk__in=[])
    for place in reseated.values():
        if place["table_id"]:
            clashes |= Q(table=place["table_id"]) & (Q(seat=place["seat"]) | ~Q(event=place["event_id"]))
    if any(now.get(pk) != after for pk, _before, after in moves) or Visit.objects.filter(clashes).exclude(
        pk__in=old
    ):
        raise moved_on()
    require_between_games(list(Visit.objects.filter(pk__in=reseated)))
    for table in Table.objects.filter(pk__in=[place["table_id"] for place in reseated.values()]):
        require_idle(table)
    Visit.objects.filter(pk__in=reseated).update(table=None, seat=None)
    for pk, place in old.items():
        Visit.objects.filter(pk=pk).update(**place)
        Table.objects.filter(pk=place["table_id"]).update(event=place["event_id"])


def moved_on() -> Conflict:
    return Conflict("moved_on", _("Things have moved on, so this can no longer be undone."))


def _places() -> dict[int, list[Any]]:
    return {pk: place for pk, *place in Visit.objects.present().values_list("pk", *PLACE)}
