"""Who sits where."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
from tables.events.models import Event
from tables.floor.models import Table
from tables.games.models import Game, Player
from tables.visits.models import LastCall, Visit


@action(Role.DESK)
def seat_guests(till: Till, *, table: Table, event: Event, visits: list[Visit]) -> Table:
    take_table(table, event, visits)
    return table


@action(Role.DESK)
def stand_up(till: Till, *, visit: Visit) -> None:
    require_between_games([visit])
    unseat(Visit.objects.filter(pk=visit.pk))


def take_table(table: Table, event: Event, visits: list[Visit]) -> None:
    """Seat exactly these guests, if the table and all of them are free."""
    event.require_active()
    players = event.rules.players
    if len(visits) > players:
        raise wrong_player_count(event)
    if not table.active or table.capacity < players:
        raise Conflict(
            "table_unsuitable", _("%(table)s cannot be used for this event.") % {"table": table}, "event"
        )
    if Game.objects.running().filter(table=table).exists():
        raise Conflict("table_busy", _("A game is already running at %(table)s.") % {"table": table})
    require_between_games(visits)
    if table.event_id != event.pk:
        table.event = event
        table.save(update_fields=["event"])
    arrange(table, visits)


def arrange(table: Table, visits: list[Visit]) -> None:
    """Seat these guests in this order. Anyone else at the table stands up."""
    unseat(table.visits.exclude(pk__in=[visit.pk for visit in visits]))
    moving = {
        seat: visit for seat, visit in enumerate(visits) if (visit.table_id, visit.seat) != (table.pk, seat)
    }
    # Everyone gets up before anyone sits down, because a seat never holds two.
    Visit.objects.filter(pk__in=[visit.pk for visit in moving.values()]).update(table=None, seat=None)
    for seat, visit in moving.items():
        visit.table, visit.seat, visit.done_playing = table, seat, False
        visit.save(update_fields=["table", "seat", "done_playing"])


def unseat(visits: QuerySet[Visit]) -> None:
    visits.update(table=None, seat=None, last_call=LastCall.NONE, done_playing=Q(last_call=LastCall.LAST))


def require_between_games(visits: list[Visit]) -> None:
    if len(set(visits)) != len(visits):
        raise BadInput("guest_twice", _("The same guest is chosen twice."), "visits")
    for visit in visits:
        visit.require_present()
    for player in Player.objects.filter(visit__in=visits, game__ended_at=None):
        raise Conflict("in_game", _("%(name)s is in a game. End it first.") % {"name": player.visit.name})


def wrong_player_count(event: Event) -> BadInput:
    message = _("%(event)s takes %(count)d players.") % {"event": event, "count": event.rules.players}
    return BadInput("player_count", message, "visits")
