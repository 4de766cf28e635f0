"""The whole floor at a glance, in the same few queries however many tables there are."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Sum

from billing.tabs.models import Charge
from tables.events.models import Event
from tables.floor.models import Table
from tables.floor.seating import seats_opening
from tables.games.models import Game
from tables.passes.models import Pass
from tables.rentals.models import Rental
from tables.visits.models import Purpose, Status, Visit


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
    promised: list[GuestView]  # They sit down when the game ends.
    rental: Rental | None
    party: GuestView | None  # The rental's tab.

    @property
    def is_free(self) -> bool:
        return self.table.active and not self.seats and not self.rental

    @property
    def empty_seats(self) -> int:
        return max(0, self.event.rules.players - len(self.seats)) if self.event else self.table.capacity

    @property
    def openings(self) -> list[Visit]:
        """Whose seats will open after the running game, and have not been promised."""
        return seats_opening([guest.visit for guest in self.seats])[len(self.promised) :]

    def seating(self) -> list[Visit | None]:
        by_seat = {guest.visit.seat: guest.visit for guest in self.seats}
        return [by_seat.get(seat) for seat in range(self.event.rules.players if self.event else 0)]


@dataclass(frozen=True)
class Floor:
    tables: list[TableView]
    unseated: list[GuestView]  # Longest waiting first, and without those who have been promised a seat.
    events: dict[int, Event]

    @cached_property
    def waiting(self) -> list[GuestView]:
        return [guest for guest in self.unseated if guest.visit.is_waiting]

    @cached_property
    def resting(self) -> list[GuestView]:
        return [
            guest
            for guest in self.unseated
            if guest.visit.status == Status.RESTING and not guest.visit.is_staff
        ]

    @cached_property
    def leaving(self) -> list[GuestView]:
        return [guest for guest in self.unseated if _is_ready_to_pay(guest)]


def _is_ready_to_pay(guest: GuestView) -> bool:
    """Staff and corrections need no checking out unless they owe something."""
    if guest.visit.is_staff or guest.visit.purpose == Purpose.CORRECTION:
        return guest.due != 0
    return guest.visit.status == Status.DONE


def look_at_floor(now: datetime) -> Floor:
    guests = _guests(now)
    seats: dict[int | None, list[GuestView]] = defaultdict(list)
    for guest in guests.values():
        seats[guest.visit.table_id].append(guest)
    events = Event.objects.select_related("ruleset").in_bulk()
    games = {game.table_id: game for game in Game.objects.running().prefetch_related("ruleset")}
    rentals = {rental.table_id: rental for rental in Rental.objects.running()}
    tables = []
    for table in Table.objects.order_by("-active", "pk"):
        seated = sorted(seats[table.pk], key=lambda guest: guest.visit.seat or 0)
        game, rental = games.get(table.pk), rentals.get(table.pk)
        # A promise lapses with the last call that it was made for.
        promised = [guest for guest in seats[None] if guest.visit.next_table_id == table.pk]
        promised = promised[: len(seats_opening([guest.visit for guest in seated])) if game else 0]
        event = events[table.event_id] if table.event_id and seated else None
        party = guests.get(rental.visit_id) if rental else None
        tables.append(TableView(table, event, game, seated, promised, rental, party))
    placed = {guest.visit.pk for view in tables for guest in (*view.promised, view.party) if guest}
    return Floor(tables, [guest for guest in seats[None] if guest.visit.pk not in placed], events)


def _guests(now: datetime) -> dict[int, GuestView]:
    present = Visit.objects.present()
    # Nothing on a tab is paid until its guest leaves.
    dues = dict(
        Charge.objects.filter(tab__in=present.values("tab")).values_list("tab").annotate(Sum("amount"))
    )
    passes = Pass.objects.standing().unexpired(now).filter(guest__in=present.values("guest"))
    pass_holders = set(passes.values_list("guest", flat=True))
    return {
        visit.pk: GuestView(visit, dues.get(visit.tab_id, 0), visit.guest_id in pass_holders)
        for visit in present.named().select_related("stand_in").order_by("waiting_since", "pk")
    }
