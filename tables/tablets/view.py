"""All that a tablet is shown. Players are seats: it has no name, age or bill."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from billing.menu.models import MenuItem
from rulesets import seat_name
from tables.floor.models import Table
from tables.games.models import Game
from tables.rules.language import spoken
from tables.tablets.actions import running_game
from tables.tablets.models import TableRequest
from tables.tablets.reach import visits_at


@dataclass(frozen=True)
class TabletSeat:
    pk: int  # The visit's.
    name: str
    last_call: str | None  # None for a party that rents the table.

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class TabletView:
    table: Table
    seats: list[TabletSeat]
    game: Game | None
    menu: list[MenuItem]
    on_its_way: list[str]
    staff_called: bool


def look_from(table: Table) -> TabletView:
    requests = TableRequest.objects.open().filter(table=table).select_related("charge").order_by("pk")
    return TabletView(
        table=table,
        seats=[
            TabletSeat(visit.pk, _("This table"), None)
            if visit.seat is None
            else TabletSeat(visit.pk, spoken(seat_name(visit.seat)), visit.last_call)
            for visit in visits_at(table)
        ],
        game=running_game(table),
        menu=list(MenuItem.objects.filter(active=True)),
        on_its_way=[request.charge.name for request in requests if request.charge],
        staff_called=any(request.charge is None for request in requests),
    )
