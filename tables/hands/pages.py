from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from parlor.accounts.models import Role
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, page
from tables.games.actions import require_state
from tables.games.models import Game, GameState
from tables.games.pages import find_game
from tables.games.results import result_rows
from tables.hands import actions
from tables.hands.forms import HandForm


@page(Role.DESK)
def score_hands(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    if request.method != "POST" and game.state != GameState.RUNNING:
        return redirect("game", pk)
    require_state(game, GameState.RUNNING)
    form = HandForm(request.POST or None, game)
    if form.is_valid():
        # A stale screen is refused outside the form, so that it comes back showing the hands as they are.
        actions.require_next(game, form.cleaned_data["number"])
        with refusals_on(form):
            actions.record_hand(request.till, game=game, hand=form.hand())
            return redirect("hands", pk)
    replay = game.replay()
    seats = list(zip(game.visits, replay.scores, replay.chips, strict=True))
    return render(request, "hands/hands.html", {"game": game, "form": form, "replay": replay, "seats": seats})


@require_GET
@page(Role.DESK)
def preview(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    form = HandForm(request.GET, game)
    return render(request, "hands/preview.html", {"game": game, "form": form, **_outcome(game, form)})


def _outcome(game: Game, form: HandForm) -> dict[str, Any]:
    if form.is_valid() and not form.lacks_a_tap():
        with refusals_on(form):
            actions.require_next(game, form.cleaned_data["number"])
            after = actions.try_hand(game, form.hand())
            hand, ending = after.hands[-1], after.ending
            return {
                "after": after,
                "changes": list(
                    zip(game.visits, hand.score_changes, hand.chip_changes, hand.scores, strict=True)
                ),
                "rows": result_rows(game.visits, ending.entry, ending.settlement) if ending else [],
            }
    return {}


@require_POST
@page(Role.DESK)
def undo_hand(request: PageRequest, pk: int, number: int) -> HttpResponse:
    game = find_game(pk)
    actions.require_next(game, number + 1)
    actions.undo_hand(request.till, game=game)
    return redirect("hands", pk)


@require_POST
@page(Role.DESK)
def stop_game(request: PageRequest, pk: int, number: int) -> HttpResponse:
    game = find_game(pk)
    actions.require_next(game, number + 1)
    actions.stop_game(request.till, game=game)
    return redirect("game", pk)
