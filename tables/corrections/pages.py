from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.days.models import BusinessDay
from parlor.query import ids_in
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, page, require_fresh, stamp
from tables.corrections import actions
from tables.corrections.forms import CorrectionForm, WholeGameForm, paper_form
from tables.events.models import Event
from tables.games.forms import ScoreSheetForm
from tables.games.pages import find_game
from tables.games.previews import preview_of


def _preview(request: PageRequest, event: Event, form: WholeGameForm) -> HttpResponse:
    """Of the scores alone, so that it does not wait for the rest of the form."""
    scores = ScoreSheetForm(request.GET, event, form.rules, form.seats)
    return render(request, "games/preview.html", preview_of(scores))


@page(Role.DESK)
def correct_game(request: PageRequest, pk: int) -> HttpResponse:
    game = find_game(pk)
    drawn_from = stamp(game.attempt, game.state)
    require_fresh(request, drawn_from)
    form = CorrectionForm(request.POST or None, game)
    if request.htmx:
        return _preview(request, game.event, form)
    if form.is_valid():
        with refusals_on(form):
            actions.correct_game(
                request.till,
                game=game,
                reason=form.cleaned_data["reason"],
                **form.record(),
            )
            return redirect("game", pk)
    context = {"game": find_game(pk), "form": form, "heading": _("Correct this game"), "stamp": drawn_from}
    return render(request, "games/whole_game.html", context)


@page(Role.DESK)
def enter_paper_game(request: PageRequest) -> HttpResponse:
    day, events = BusinessDay.current(), Event.objects.filter(active=True).select_related("ruleset")
    if day is None or not events:
        return redirect("floor")
    tonight = Event.on(day.date)
    event = max(events, key=lambda event: (event.pk in ids_in(request.GET, "event"), event in tonight))
    form = paper_form(request.POST or None, event, day.pk)
    if request.htmx:
        return _preview(request, event, form)
    if form.is_valid():
        with refusals_on(form):
            where = {name: form.cleaned_data[name] for name in ("table", "started_at", "ended_at")}
            actions.enter_paper_game(request.till, event=event, **where, **form.record())
            messages.success(request, _("Saved."))
            return redirect("games")
    context = {"events": events, "event": event, "form": form, "heading": _("Enter a game from paper")}
    return render(request, "games/whole_game.html", context)
