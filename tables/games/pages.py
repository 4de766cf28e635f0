from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from parlor.accounts.models import Role
from parlor.query import ids_in
from parlor.refusals import stale
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, chosen_day, page, paginate, require_fresh, stamp
from tables.games import actions, seats
from tables.games.forms import ScoreSheetForm, VoidForm
from tables.games.models import Game, GameState
from tables.games.previews import preview_of
from tables.games.results import ResultRow, result_rows
from tables.visits.models import Visit


def find_game(pk: int) -> Game:
    return get_object_or_404(Game.objects.in_full(), pk=pk)


@page(Role.DESK)
def game_sheet(request: PageRequest) -> HttpResponse:
    day = chosen_day(request)
    games = paginate(request, Game.objects.filter(day=day).with_players().order_by("-pk"))
    context = {"day": day, "games": games, "lines": [(game, _standings(game)) for game in games]}
    return render(request, "games/list.html", context)


def _standings(game: Game) -> list[ResultRow[Visit]]:
    settlement = game.settlement()
    return result_rows(game.scorers(), game.sheet(), settlement) if settlement else []


@page(Role.DESK)
def game_detail(request: PageRequest, pk: int) -> HttpResponse:
    """The score sheet while the game still needs one, and its result afterwards."""
    game = find_game(pk)
    if request.method != "POST" and game.state not in (GameState.RUNNING, GameState.UNSCORED):
        return render(request, "games/result.html", {"game": game, "rows": _standings(game)})
    actions.require_state(game, GameState.RUNNING, GameState.UNSCORED)
    require_fresh(request, stamp(game.proposed_sheet))
    form = ScoreSheetForm.for_game(request.POST or None, game)
    if form.is_valid():
        with refusals_on(form):
            actions.settle_game(request.till, game=game, sheet=form.sheet())
            return _after_game(request, game)
    return render(request, "games/score_sheet.html", _preview(find_game(pk) if form.is_bound else game, form))


@require_GET
@page(Role.DESK)
def preview(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    return render(request, "games/preview.html", _preview(game, ScoreSheetForm.for_game(request.GET, game)))


def _preview(game: Game, form: ScoreSheetForm) -> dict[str, Any]:
    preview = preview_of(form, partial(actions.work_out, game))
    return {"game": game, "button": _("Save"), "stamp": stamp(game.proposed_sheet), **preview}


def _after_game(request: PageRequest, game: Game) -> HttpResponse:
    """Back to the floor, or on to the table's next game: straight away if its seats are full."""
    assert game.winner is not None
    facts = {"table": game.table, "number": game.number, "name": game.scorers()[game.winner]}
    messages.success(request, _("%(table)s, game %(number)d: %(name)s won.") % facts)
    if "next" not in request.POST:
        return redirect("floor")
    seated = list(Visit.objects.named().filter(table=game.table).order_by("seat"))
    if not game.event.active or len(seated) != game.event.rules.players:
        return redirect("seating", game.table_id)
    actions.start_game(request.till, table=game.table, event=game.event, visits=seated)
    return redirect("floor")


@require_POST
@page(Role.DESK)
def end_game(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    actions.end_game(request.till, game=game, winner=_chosen_seat(request, game))
    return _after_game(request, game)


@require_POST
@page(Role.DESK)
def reopen_game(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    actions.reopen_game(request.till, game=game)
    return redirect("hands" if game.hands else "game", pk)


@require_POST
@page(Role.DESK)
def choose_first_dealer(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    seat = None if "draw" in request.POST else _chosen_seat(request, game)
    seats.choose_first_dealer(request.till, game=game, seat=seat)
    messages.success(request, _("%(name)s is the first dealer.") % {"name": game.visits[0]})
    return redirect("game", pk)


@require_POST
@page(Role.DESK)
def abandon_game(request: PageRequest, pk: int) -> HttpResponse:
    actions.abandon_game(request.till, game=find_game(pk), charge="charge" in request.POST)
    return redirect("floor")


def _chosen_seat(request: PageRequest, game: Game) -> int:
    """Buttons name a visit, because another screen may have turned the seats since this one was drawn."""
    for seat, visit in enumerate(game.visits):
        if visit.pk in ids_in(request.POST, "visit"):
            return seat
    raise stale()


@page(Role.DESK)
def void_game(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    form = VoidForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            actions.void_game(request.till, game=game, reason=form.cleaned_data["reason"])
            return redirect("game", pk)
    paid = game.paid_charges().total()
    return render(request, "games/void.html", {"game": game, "form": form, "paid": paid})
