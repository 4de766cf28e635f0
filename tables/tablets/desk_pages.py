"""Tablets as the desk and the manager see them."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from parlor.accounts.invitations import invitation_link
from parlor.accounts.models import Role
from parlor.web.pages import PageRequest, live, page, pressed
from tables.floor.models import Table
from tables.games.models import Game
from tables.games.pages import find_game
from tables.tablets import actions
from tables.tablets.models import TableRequest, Tablet


@page(Role.MANAGER)
def tablet_settings(request: PageRequest) -> HttpResponse:
    if request.method == "POST":
        actions.add_tablet(request.till, table=pressed(request, "table", Table))
        return redirect("tablets-settings")
    tablets = [
        (tablet, invitation_link(request, tablet.account, "pair-tablet")) for tablet in Tablet.in_use()
    ]
    return render(
        request, "settings/tablets.html", {"tablets": tablets, "tables": Table.objects.filter(active=True)}
    )


@require_POST
@page(Role.MANAGER)
def revoke(request: PageRequest, pk: int) -> HttpResponse:
    actions.revoke_tablet(request.till, tablet=get_object_or_404(Tablet, pk=pk))
    return redirect("tablets-settings")


@require_POST
@page(Role.DESK)
def mark_served(request: PageRequest, pk: int) -> HttpResponse:
    actions.mark_served(request.till, request=get_object_or_404(TableRequest, pk=pk))
    return redirect("floor")


@require_POST
@page(Role.DESK)
def reject_result(request: PageRequest, pk: int) -> HttpResponse:
    actions.reject_result(request.till, game=find_game(pk))
    return redirect("floor")


@page(Role.DESK)
@live
def queue_badge(request: PageRequest) -> HttpResponse:
    """Polled from every staff page, so that a table is heard wherever the desk is."""
    requests = TableRequest.objects.open().values_list("pk", flat=True)
    results = Game.objects.running().filter(proposed_sheet__isnull=False).values_list("pk", flat=True)
    waiting = [*(f"request-{pk}" for pk in requests), *(f"result-{pk}" for pk in results)]
    return render(request, "tablets/queue_badge.html", {"waiting": waiting})
