from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from billing.tabs.models import Charge
from parlor.accounts.models import Role
from parlor.query import ids_in
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, chosen_day, page, paginate
from tables.games import actions
from tables.games.forms import ScoreSheetForm, VoidForm
from tables.games.models import Game, GameState
from tables.games.results import result_rows
from tables.visits.models import LastCall


def find_game(pk: int) -> Game:
    return get_object_or_404(Game.objects.with_players(), pk=pk)


@page(Role.DESK)
def game_list(request: PageRequest) -> HttpResponse:
    day = chosen_day(request)
    games = Game.objects.filter(day=day).with_players().order_by("-pk")
    return render(request, "games/list.html", {"day": day, "games": paginate(request, games)})


@page(Role.DESK)
def game_detail(request: PageRequest, pk: int) -> HttpResponse:
    """The score sheet while the game still needs one, and its result afterwards."""
    game = find_game(pk)
    if request.method != "POST" and game.state in (GameState.SETTLED, GameState.VOID):
        settlement = game.settlement()
        rows = result_rows(game.visits, game.sheet(), settlement) if settlement else []
        return render(request, "games/result.html", {"game": game, "rows": rows})
    actions.require_state(game, GameState.RUNNING, GameState.UNSCORED)
    form = ScoreSheetForm(request.POST or None, game)
    if form.is_valid():
        with refusals_on(form):
            actions.settle_game(request.till, game=game, sheet=form.sheet())
            return after_game(request, game)
    return render(request, "games/score_sheet.html", {"game": game, "form": form, **_preview(game, form)})


@require_GET
@page(Role.DESK)
def preview(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    form = ScoreSheetForm(request.GET, game)
    return render(request, "games/preview.html", {"game": game, "form": form, **_preview(game, form)})


def _preview(game: Game, form: ScoreSheetForm) -> dict[str, Any]:
    if form.is_valid() and not form.lacks_scores():
        with refusals_on(form):
            sheet = form.sheet()
            return {"rows": result_rows(game.visits, sheet, actions.work_out(game, sheet))}
    return {}


def after_game(request: PageRequest, game: Game) -> HttpResponse:
    """Back to the floor, or on to the table's next game: straight away if nobody has left it."""
    facts = {"table": game.table, "number": game.number, "name": game.visits[game.winner or 0].name}
    messages.success(request, _("%(table)s, game %(number)d: %(name)s won.") % facts)
    if "next" not in request.POST:
        return redirect("floor")
    if not game.event.active or any(visit.last_call == LastCall.LAST for visit in game.visits):
        return redirect("seating", game.table_id)
    actions.start_game(request.till, table=game.table, event=game.event, visits=game.visits)
    return redirect("floor")


@require_POST
@page(Role.DESK)
def end_game(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    actions.end_game(request.till, game=game, winner=_chosen_seat(request, game))
    return after_game(request, game)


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
    actions.choose_first_dealer(request.till, game=game, seat=_chosen_seat(request, game))
    return redirect("game", pk)


def _chosen_seat(request: PageRequest, game: Game) -> int:
    """Buttons name a visit, because another screen may have turned the seats since this one was drawn."""
    for seat, visit in enumerate(game.visits):
        if visit.pk in ids_in(request.POST, "visit"):
            return seat
    raise Http404


@page(Role.DESK)
def void_game(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    form = VoidForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            actions.void_game(request.till, game=game, reason=form.cleaned_data["reason"])
            return redirect("game", pk)
    paid = Charge.objects.standing().filter(game_id=pk, receipt_line__isnull=False).total()
    return render(request, "games/void.html", {"game": game, "form": form, "paid": paid})
