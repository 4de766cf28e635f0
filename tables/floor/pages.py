from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from parlor.accounts.models import Role
from parlor.days.models import BusinessDay
from parlor.query import ids_in
from parlor.shop.models import Shop
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, go_to, live, page
from parlor.web.settings_pages import SettingPages
from tables.events.models import Event
from tables.floor.forms import SeatingForm, TableForm, likely_event
from tables.floor.models import Table
from tables.floor.overview import look_at_floor
from tables.floor.seating import seat_guests
from tables.games.actions import start_game
from tables.games.models import Game

table_settings = SettingPages("tables", Table.objects.all(), TableForm)


@page(Role.DESK)
@live
def floor(request: PageRequest) -> HttpResponse:
    day = BusinessDay.current()
    if day is None:
        return go_to(request, "open-day")
    now = timezone.now()
    context = {
        "day": day,
        "is_overdue": Shop.objects.get().business_date(now) > day.date,
        "tonight": Event.on(day.date),
        "floor": look_at_floor(now),
        "unscored_games": Game.objects.filter(day=day).unscored().count(),
    }
    return render(request, "floor/floor.html#live" if request.htmx else "floor/floor.html", context)


@page(Role.DESK)
def seating(request: PageRequest, pk: int) -> HttpResponse:
    table = get_object_or_404(Table, pk=pk)
    event = likely_event(table, ids_in(request.POST or request.GET, "event"))
    form = SeatingForm(request.POST or None, table, event) if event else None
    if form and form.is_valid():
        with refusals_on(form):
            act = start_game if "start" in request.POST else seat_guests
            act(request.till, table=table, event=form.cleaned_data["event"], visits=form.visits())
            return redirect("floor")
    return render(request, "floor/seating.html", {"table": table, "form": form})
