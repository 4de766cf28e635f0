"""What to do next to keep the tables full. No two suggestions need the same guest or seat."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import stale
from tables.events.models import Event
from tables.floor.models import Table
from tables.floor.overview import Floor, TableView, look_at_floor
from tables.floor.places import undoable_move
from tables.floor.seating import take_table
from tables.reservations.models import Reservation
from tables.visits.models import Visit

KEEP_FREE_BEFORE_A_RESERVATION = timedelta(hours=2)


@dataclass(frozen=True)
class Suggestion:
    kind: str
    text: str
    table: Table
    event: Event
    guests: list[Visit]
    seats: list[Visit | None] | None = None  # The table afterwards, or None to promise its next seat.

    @property
    def id(self) -> str:
        """Spells out what would be done, so that it stops matching as soon as that would differ."""
        visits = self.guests if self.seats is None else self.seats
        return "-".join([self.kind, str(self.table.pk), *(str(visit.pk if visit else 0) for visit in visits)])


@action(Role.DESK)
def accept_suggestion(till: Till, *, id: str) -> Suggestion:
    suggestions = suggest(look_at_floor(till.now), reserved_soon(till.now))
    for suggestion in suggestions:
        if suggestion.id == id:
            with undoable_move(till):
                if suggestion.seats is None:
                    promise = {"next_table": suggestion.table, "event": suggestion.event}
                    Visit.objects.filter(pk=suggestion.guests[0].pk).update(**promise)
                else:
                    take_table(suggestion.table, suggestion.event, suggestion.seats)
            return suggestion
    current = {"suggestions": [suggestion.id for suggestion in suggestions]}
    raise stale(current)


def reserved_soon(now: datetime) -> dict[int, Reservation]:
    """By table."""
    coming = Reservation.objects.holding().overlapping(now, now + KEEP_FREE_BEFORE_A_RESERVATION)
    return {reservation.table_id: reservation for reservation in coming.reverse()}


def suggest(floor: Floor, reserved: dict[int, Reservation]) -> list[Suggestion]:
    waiting = [guest.visit for guest in floor.waiting]
    free = [view.table for view in floor.tables if view.is_free and view.table.pk not in reserved]
    planners = [_Planner(event, floor, waiting) for event in floor.events.values() if event.active]
    # Tables that are playing come first, because a new table takes the guests that they will need.
    filling = [suggestion for planner in planners for suggestion in planner.fill_tables()]
    return filling + [suggestion for planner in planners for suggestion in planner.open_tables(free)]


class _Planner:
    """Plans one event. It takes the guests that it places out of `waiting`."""

    def __init__(self, event: Event, floor: Floor, waiting: list[Visit]) -> None:
        self.event, self.waiting = event, waiting
        self.tables = [view for view in floor.tables if view.event == event]

    def fill_tables(self) -> Iterator[Suggestion]:
        still_short = []
        for view in sorted(
            (view for view in self.tables if not view.game), key=lambda view: view.empty_seats
        ):
            if view.empty_seats and (guests := self._next(view.empty_seats)):
                text = _("%(table)s is short: seat %(names)s.")
                yield self._seat("short_table", text, view, guests, view.seating())
            elif view.empty_seats:
                still_short.append(view)
            else:
                yield from self._relieve_staff(view)
        yield from self._merge(still_short)
        for view in sorted((view for view in self.tables if view.game), key=_started_at):
            yield from self._promise_seats(view)

    def open_tables(self, free: list[Table]) -> Iterator[Suggestion]:
        players = self.event.rules.players
        for table in [table for table in free if table.capacity >= players]:
            guests = [visit for visit in self.waiting if visit.event_id == self.event.pk][:players]
            if len(guests) < players:
                return
            free.remove(table)
            self._take(guests)
            text = _("%(names)s can make a table: seat them at %(table)s.")
            yield Suggestion(
                "new_table", _worded(text, table, guests), table, self.event, guests, list(guests)
            )

    def _relieve_staff(self, view: TableView) -> Iterator[Suggestion]:
        staff = [guest.visit for guest in view.seats if guest.visit.is_staff]
        if guests := self._next(len(staff)):
            seats = [None if visit in staff[: len(guests)] else visit for visit in view.seating()]
            yield self._seat(
                "staff_seat", _("Staff hold a seat at %(table)s: give it to %(names)s."), view, guests, seats
            )

    def _promise_seats(self, view: TableView) -> Iterator[Suggestion]:
        for holder in view.openings:
            if guests := self._next(1):
                if holder.is_staff:
                    kind, text = (
                        "staff_seat",
                        _("Staff hold a seat at %(table)s: give it to %(names)s after this game."),
                    )
                else:
                    kind, text = "last_call", _("%(table)s loses one after this game: seat %(names)s next.")
                yield Suggestion(kind, _worded(text, view.table, guests), view.table, self.event, guests)

    def _merge(self, short: list[TableView]) -> Iterator[Suggestion]:
        """The fullest takes what it needs from the emptiest that can complete it."""
        while short:
            view = short.pop(0)
            for other in reversed(short):
                if len(other.seats) >= view.empty_seats:
                    short.remove(other)
                    guests = sorted((guest.visit for guest in other.seats), key=lambda visit: visit.is_staff)
                    text = _("%(other)s and %(table)s make one table: move %(names)s to %(table)s.")
                    yield self._seat(
                        "merge", text, view, guests[: view.empty_seats], view.seating(), other=other.table
                    )
                    break

    def _seat(
        self,
        kind: str,
        text: str,
        view: TableView,
        guests: list[Visit],
        seats: list[Visit | None],
        **facts: object,
    ) -> Suggestion:
        coming = iter(guests)
        filled = [visit or next(coming, None) for visit in seats]
        return Suggestion(
            kind, _worded(text, view.table, guests, **facts), view.table, self.event, guests, filled
        )

    def _next(self, count: int) -> list[Visit]:
        return self._take([visit for visit in self.waiting if visit.is_waiting_for(self.event)][:count])

    def _take(self, guests: list[Visit]) -> list[Visit]:
        for visit in guests:
            self.waiting.remove(visit)
        return guests


def _started_at(view: TableView) -> datetime:
    assert view.game
    return view.game.started_at


def _worded(text: str, table: Table, guests: list[Visit], **facts: object) -> str:
    names = pgettext("between names", ", ").join(map(str, guests))
    return text % {"table": table, "names": names, **facts}
