from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.days.models import BusinessDay
from parlor.notes.models import ShiftNote
from parlor.query import ids_in
from parlor.refusals import stale
from parlor.shop.models import Shop
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, go_to, live, page, require_fresh, stamp
from parlor.web.settings_pages import SettingPages
from tables.events.models import Event
from tables.floor import moves
from tables.floor.forms import MoveForm, SeatingForm, TableForm, likely_event
from tables.floor.line import waiting_lines
from tables.floor.models import Table
from tables.floor.overview import look_at_floor
from tables.floor.seating import require_as_seen
from tables.floor.suggestions import accept_suggestion, reserved_soon, suggest
from tables.games.actions import start_game
from tables.games.models import Game
from tables.games.seats import hand_over_seat
from tables.tablets.models import TableRequest
from tables.undo.steps import last_step
from tables.visits.models import Visit
from tables.visits.pages import find_visit

table_settings = SettingPages("tables", Table.objects.all(), TableForm)


@page(Role.DESK)
@live
def floor(request: PageRequest) -> HttpResponse:
    day = BusinessDay.current()
    if day is None:
        return go_to(request, "open-day")
    now = timezone.now()
    floor, reserved = look_at_floor(now), reserved_soon(now)
    context = {
        "day": day,
        "is_overdue": day.is_overdue(Shop.objects.get().business_date(now)),
        "tonight": Event.on(day.date),
        "floor": floor,
        "tables": [(view, reserved.get(view.table.pk)) for view in floor.tables],
        "lines": waiting_lines(floor, day, now),
        "suggestions": suggest(floor, reserved),
        "requests": TableRequest.objects.open()
        .select_related("table", "charge", "visit__guest__member")
        .order_by("at"),
        "proposals": [view for view in floor.tables if view.game and view.game.proposed_sheet],
        "notes": ShiftNote.current().order_by("at"),
        "step": last_step(request.user, now),
        "unscored_games": Game.objects.filter(day=day).unscored().count(),
    }
    return render(request, "floor/floor.html#live" if request.htmx else "floor/floor.html", context)


@require_POST
@page(Role.DESK)
def accept(request: PageRequest, id: str) -> HttpResponse:
    accept_suggestion(request.till, id=id)
    return redirect("floor")


def _seen(request: PageRequest) -> list[int] | None:
    """Who was at the table when this form was drawn."""
    return ids_in(request.POST, "seen") if "seen" in request.POST else None


@page(Role.DESK)
def seating(request: PageRequest, pk: int) -> HttpResponse:
    table = get_object_or_404(Table, pk=pk)
    require_as_seen(table, _seen(request))
    event = likely_event(table, ids_in(request.POST or request.GET, "event"))
    form = SeatingForm(request.POST or None, table, event) if event else None
    if form and form.is_valid():
        with refusals_on(form):
            act = start_game if "start" in request.POST else moves.seat_guests
            act(request.till, table=table, event=form.cleaned_data["event"], visits=form.visits(request.till))
            return redirect("floor")
    seated = table.visits.order_by("seat").values_list("pk", flat=True)
    return render(request, "floor/seating.html", {"table": table, "form": form, "seated": seated})


@require_POST
@page(Role.DESK)
def break_up(request: PageRequest, pk: int) -> HttpResponse:
    table = get_object_or_404(Table, pk=pk)
    require_as_seen(table, _seen(request))
    moves.break_up(request.till, table=table)
    return redirect("floor")


@page(Role.DESK)
def move(request: PageRequest, pk: int) -> HttpResponse:
    visit = find_visit(pk)
    game = Game.objects.running().filter(table=visit.table_id).in_full().first() if visit.table else None
    drawn_from = stamp(game and game.pk, visit.table_id)
    require_fresh(request, drawn_from)
    form = MoveForm(request.POST or None, visit, request.user)
    if form.is_valid():
        with refusals_on(form):
            _move(request.till, request.POST.get("do"), visit, game, form)
            return redirect("floor")
    return render(
        request, "floor/move.html", {"visit": visit, "game": game, "form": form, "stamp": drawn_from}
    )


def _move(till: Till, what: str | None, visit: Visit, game: Game | None, form: MoveForm) -> None:
    match what:
        case "move":
            moves.move_guest(till, visit=visit, table=form.needed("table"))
        case "swap":
            moves.swap_guests(till, visit=visit, other=form.candidates.chosen(till, form.needed("other")))
        case "hand-over" if game:
            newcomer = form.candidates.chosen(till, form.needed("other"))
            who = {name: form.needed(name) for name in ("newcomer_pays", "newcomer_scores")}
            hand_over_seat(till, game=game, seat=game.visits.index(visit), newcomer=newcomer, **who)
        case "stand-in":
            moves.stand_in(till, visit=visit, staff=form.needed("staff"))
        case "back":
            moves.stand_in(till, visit=visit, staff=None)
        case "break":
            moves.take_break(till, visit=visit)
        case "line":
            moves.join_line(till, visit=visit, event=form.cleaned_data["event"])
        case _:
            raise stale()
