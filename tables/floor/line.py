"""The waiting list for each event, and how long each guest in it can expect to wait."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain, repeat
from statistics import median

from parlor.days.models import BusinessDay
from tables.events.models import Event
from tables.floor.overview import Floor, GuestView
from tables.games.models import Game
from tables.visits.models import LastCall

MINUTE = timedelta(minutes=1)
USUAL_GAME_MINUTES = 35
GAMES_TO_JUDGE_BY = 3
SHORTEST_REAL_GAME = timedelta(minutes=5)
OVERRUN_MINUTES = 5  # What is guessed to be left of a game that is already longer than most.


@dataclass(frozen=True)
class Waiter:
    guest: GuestView
    minutes_waited: int
    minutes_to_go: int | None  # None while no seat is in sight.


@dataclass(frozen=True)
class Line:
    event: Event | None  # None for guests who have not chosen.
    waiters: list[Waiter]


def waiting_lines(floor: Floor, day: BusinessDay, now: datetime) -> list[Line]:
    if not floor.waiting:
        return []
    lengths = _game_lengths(day)
    lines = []
    for event in (*floor.events.values(), None):
        guests = [guest for guest in floor.waiting if guest.visit.event_id == (event.pk if event else None)]
        if guests:
            usual = lengths.get(event.pk, USUAL_GAME_MINUTES) if event else 0
            estimates = chain(
                sorted(_seats_coming(floor, event, len(guests), usual, now)) if event else [], repeat(None)
            )
            waits = [(now - guest.visit.waiting_since) // MINUTE for guest in guests]
            lines.append(Line(event, list(map(Waiter, guests, waits, estimates))))
    return lines


def _seats_coming(floor: Floor, event: Event, waiting: int, usual: int, now: datetime) -> Iterator[int]:
    """In how many minutes each seat that is in sight will open."""
    for view in floor.tables:
        if view.event != event:
            continue
        if view.game:
            left = max(usual - (now - view.game.started_at) // MINUTE, OVERRUN_MINUTES)
            yield from [left] * len(view.openings)
            yield from (left + usual for guest in view.seats if guest.visit.last_call == LastCall.MAYBE)
        else:
            at_once = view.empty_seats + sum(guest.visit.is_staff for guest in view.seats)
            waiting -= at_once
            yield from [0] * at_once
    players = event.rules.players
    free_tables = sum(view.is_free and view.table.capacity >= players for view in floor.tables)
    yield from [0] * players * min(free_tables, max(waiting, 0) // players)


def _game_lengths(day: BusinessDay) -> dict[int, int]:
    """Today's median for each event, in minutes, once it has had a few games."""
    lengths: dict[int, list[timedelta]] = {}
    for event, start, end in (
        Game.objects.filter(day=day).played().values_list("event", "started_at", "ended_at")
    ):
        if end and end - start >= SHORTEST_REAL_GAME:
            lengths.setdefault(event, []).append(end - start)
    return {
        event: int(median(each // MINUTE for each in games))
        for event, games in lengths.items()
        if len(games) >= GAMES_TO_JUDGE_BY
    }
