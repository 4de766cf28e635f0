"""Who sits where: the steps that games, moves and rentals share."""

from collections.abc import Sequence

from django.db.models import Case, QuerySet, Value, When
from django.utils.translation import gettext as _

from parlor.refusals import BadInput, Conflict, stale
from tables.events.models import Event
from tables.floor.models import Table
from tables.games.models import Game, Player
from tables.rentals.models import Rental
from tables.visits.models import LastCall, Purpose, Status, Visit

Seats = Sequence[Visit | None]  # From the first dealer. None is an empty seat.


def take_table(table: Table, event: Event, seats: Seats) -> None:
    """Seat exactly these guests, if the table and all of them are free."""
    event.require_active()
    if len(seats) > event.rules.players:
        raise wrong_player_count(event)
    if not table.active or table.capacity < event.rules.players:
        message = _("%(table)s cannot be used for this event.") % {"table": table}
        raise Conflict("table_unsuitable", message, "event")
    require_idle(table)
    require_free_to_play([visit for visit in seats if visit])
    if table.event_id != event.pk:
        table.event = event
        table.save(update_fields=["event"])
    arrange(table, seats)


def arrange(table: Table, seats: Seats) -> None:
    """Put these guests in these seats. Anyone else at the table stands up."""
    wanted = {visit: (table.pk, seat, table.event_id) for seat, visit in enumerate(seats) if visit}
    unseat(table.visits.exclude(pk__in=[visit.pk for visit in wanted]))
    moving = [
        visit for visit, place in wanted.items() if (visit.table_id, visit.seat, visit.event_id) != place
    ]
    # Everyone gets up before anyone sits down, because a seat never holds two.
    Visit.objects.filter(pk__in=[visit.pk for visit in moving if visit.table_id]).update(
        table=None, seat=None
    )
    for visit in moving:
        visit.table_id, visit.seat, visit.event_id = wanted[visit]
        visit.status, visit.next_table = Status.WAITING, None
        visit.save(update_fields=["table", "seat", "event", "status", "next_table"])


def unseat(visits: QuerySet[Visit]) -> None:
    """They go back in line, unless that was their last game."""
    status = Case(When(last_call=LastCall.LAST, then=Value(Status.DONE)), default=Value(Status.WAITING))
    visits.update(table=None, seat=None, stand_in=None, last_call=LastCall.NONE, status=status)


def seats_opening(players: list[Visit]) -> list[Visit]:
    """Whose seats a guest could have after the running game: last calls first, and then staff."""
    leaving = [visit for visit in players if visit.last_call == LastCall.LAST]
    return leaving + [visit for visit in players if visit.is_staff and visit not in leaving]


def seats_at(table: Table) -> list[Visit | None]:
    """As many as its event has players."""
    seated = {visit.seat: visit for visit in Visit.objects.named().filter(table=table)}
    return [seated.get(seat) for seat in range(table.event.rules.players if table.event else 0)]


def require_idle(table: Table) -> None:
    if Game.objects.running().filter(table=table).exists():
        raise Conflict("table_busy", _("A game is already running at %(table)s.") % {"table": table})
    if Rental.objects.running().filter(table=table).exists():
        raise Conflict("table_busy", _("%(table)s is rented out.") % {"table": table})


def require_as_seen(table: Table, seen: list[int] | None) -> None:
    """Refuse a screen that still shows other guests at the table than are there now."""
    if seen is None:
        return
    seated = list(table.visits.order_by("seat").values_list("pk", flat=True))
    if seated != seen:
        raise stale({"seated": seated})


def require_free_to_play(visits: list[Visit]) -> None:
    require_between_games(visits)
    for visit in visits:
        if visit.purpose != Purpose.PLAY:
            raise Conflict("not_playing", _("%(name)s is not here for free play.") % {"name": visit.name})


def require_between_games(visits: list[Visit]) -> None:
    require_distinct(visits)
    for visit in visits:
        visit.require_present()
    for player in Player.objects.filter(visit__in=visits, game__ended_at=None):
        raise Conflict("in_game", _("%(name)s is in a game. End it first.") % {"name": player.visit.name})


def require_distinct(visits: list[Visit]) -> None:
    if len(set(visits)) != len(visits):
        raise BadInput("guest_twice", _("The same guest is chosen twice."), "visits")


def wrong_player_count(event: Event) -> BadInput:
    message = _("%(event)s takes %(count)d players.") % {"event": event, "count": event.rules.players}
    return BadInput("player_count", message, "visits")
