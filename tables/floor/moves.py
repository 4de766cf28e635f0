"""Moving guests between the line and the tables. Tabs and passes belong to the guest, so they follow."""

from django.db.models import Q
from django.utils.translation import gettext as _

from parlor.accounts.models import Role, User
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
from tables.events.models import Event
from tables.floor.models import Table
from tables.floor.overview import look_at_floor
from tables.floor.places import undoable_move
from tables.floor.seating import (
    Seats,
    arrange,
    require_as_seen,
    require_between_games,
    require_free_to_play,
    require_idle,
    seats_at,
    take_table,
    unseat,
)
from tables.games.models import Game
from tables.visits.models import Status, Visit


@action(Role.DESK)
def seat_guests(
    till: Till, *, table: Table, event: Event, visits: Seats, seen: list[int] | None = None
) -> Table:
    require_as_seen(table, seen)
    with undoable_move(till):
        take_table(table, event, visits)
    return table


@action(Role.DESK)
def break_up(till: Till, *, table: Table) -> Table:
    """卓割れ: everyone at the table goes back in line."""
    require_idle(table)
    with undoable_move(till):
        unseat(table.visits.all())
    return table


@action(Role.DESK)
def move_guest(till: Till, *, visit: Visit, table: Table) -> None:
    """To an empty seat. If a game is running there, the guest is promised a seat that is about to open."""
    require_free_to_play([visit])
    with undoable_move(till):
        if Game.objects.running().filter(table=table).exists():
            (view,) = (view for view in look_at_floor(till.now).tables if view.table == table)
            if not view.openings:
                raise _no_seat(table)
            _leave_seat(visit, status=Status.WAITING, next_table=table, event=table.event)
            return
        event = table.event if table.visits.exists() else visit.event
        if event is None:
            raise BadInput("invalid", _("Choose which event this guest is waiting for first."), "table")
        seats: list[Visit | None] = seats_at(table) if event == table.event else [None]
        if None not in seats or visit in seats:
            raise _no_seat(table)
        seats[seats.index(None)] = visit
        take_table(table, event, seats)


@action(Role.DESK)
def swap_guests(till: Till, *, visit: Visit, other: Visit) -> None:
    """Each takes the other's place, which for one of them may be in the line."""
    require_free_to_play([visit, other])
    trade: dict[Visit | None, Visit] = {visit: other, other: visit}
    tables = {each.table for each in (visit, other) if each.table}
    if not tables:
        raise Conflict("not_seated", _("Neither of them has a seat."))
    with undoable_move(till):
        seatings = [(table, [trade.get(each, each) for each in seats_at(table)]) for table in tables]
        # Those who are going to a seat get up first, so that neither table treats them as leaving.
        going = [each.pk for each in (visit, other) if trade[each].table_id]
        Visit.objects.filter(pk__in=going).update(table=None, seat=None)
        for table, seats in seatings:
            arrange(table, seats)


@action(Role.DESK)
def stand_up(till: Till, *, visit: Visit) -> None:
    require_between_games([visit])
    with undoable_move(till):
        unseat(Visit.objects.filter(pk=visit.pk))


@action(Role.DESK)
def take_break(till: Till, *, visit: Visit) -> None:
    """Out of their seat and out of the line. To keep the seat, staff stand in."""
    require_free_to_play([visit])
    with undoable_move(till):
        _leave_seat(visit, status=Status.RESTING, next_table=None)


@action(Role.DESK)
def join_line(till: Till, *, visit: Visit, event: Event | None) -> None:
    """After a break or a last call they go to the back. Changing events keeps the time waited."""
    require_free_to_play([visit])
    since = visit.waiting_since if visit.status == Status.WAITING else till.now
    with undoable_move(till):
        _leave_seat(visit, status=Status.WAITING, next_table=None, event=event, waiting_since=since)


@action(Role.DESK)
def stand_in(till: Till, *, visit: Visit, staff: User | None) -> None:
    """代走: staff play the guest's seat on the guest's account, until the guest is back."""
    if visit.table_id is None:
        raise Conflict("not_seated", _("%(name)s has no seat.") % {"name": visit.name})
    seated = Visit.objects.present().exclude(table=None)
    if staff and seated.filter(Q(stand_in=staff) | Q(guest__staff=staff)).exists():
        raise Conflict("staff_busy", _("%(name)s is already playing.") % {"name": staff}, "staff")
    with undoable_move(till):
        visit.stand_in = staff
        visit.save(update_fields=["stand_in"])


def _no_seat(table: Table) -> Conflict:
    return Conflict("table_full", _("%(table)s has no seat for this guest.") % {"table": table}, "table")


def _leave_seat(visit: Visit, **then: object) -> None:
    row = Visit.objects.filter(pk=visit.pk)
    unseat(row)
    row.update(**then)
