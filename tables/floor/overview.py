"""The whole floor at a glance, in the same few queries however many tables there are."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Sum

from billing.tabs.models import Charge
from tables.events.models import Event
from tables.floor.models import Table
from tables.games.models import Game
from tables.passes.models import Pass
from tables.visits.models import Visit


@dataclass(frozen=True)
class GuestView:
    visit: Visit
    due: int
    has_pass: bool


@dataclass(frozen=True)
class TableView:
    table: Table
    event: Event | None
    game: Game | None
    seats: list[GuestView]

    @property
    def empty_seats(self) -> int:
        return max(0, self.event.rules.players - len(self.seats)) if self.event else self.table.capacity


@dataclass(frozen=True)
class Floor:
    tables: list[TableView]
    waiting: list[GuestView]
    leaving: list[GuestView]


def look_at_floor(now: datetime) -> Floor:
    guests = _guests(now)
    seats: dict[int | None, list[GuestView]] = defaultdict(list)
    for guest in guests:
        seats[guest.visit.table_id].append(guest)
    events = Event.objects.select_related("ruleset").in_bulk()
    games = {game.table_id: game for game in Game.objects.running().prefetch_related("ruleset")}
    return Floor(
        tables=[
            TableView(
                table=table,
                event=events[table.event_id] if table.event_id and seats[table.pk] else None,
                game=games.get(table.pk),
                seats=seats[table.pk],
            )
            for table in Table.objects.order_by("-active", "pk")
        ],
        waiting=[guest for guest in seats[None] if not guest.visit.done_playing],
        leaving=[guest for guest in seats[None] if guest.visit.done_playing],
    )


def _guests(now: datetime) -> list[GuestView]:
    present = Visit.objects.present()
    # Nothing on a tab is paid until its guest leaves.
    dues = dict(
        Charge.objects.filter(tab__in=present.values("tab")).values_list("tab").annotate(Sum("amount"))
    )
    passes = Pass.objects.standing().unexpired(now).filter(guest__in=present.values("guest"))
    pass_holders = set(passes.values_list("guest", flat=True))
    return [
        GuestView(visit, dues.get(visit.tab_id, 0), visit.guest_id in pass_holders)
        for visit in present.named().order_by("seat", "arrived_at")
    ]
