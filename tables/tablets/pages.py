"""The tablet's own pages."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from billing.menu.models import MenuItem
from parlor.accounts.invitations import invited_account
from parlor.accounts.models import Role
from parlor.accounts.pages import sign_in_as
from parlor.actions.till import open_till
from parlor.web.forms import filled_in, refusals_on
from parlor.web.pages import PageRequest, live, page, pressed, require_fresh, stamp
from tables.games.forms import ScoreSheetForm
from tables.games.previews import preview_of
from tables.tablets import actions
from tables.tablets.reach import not_here, own_table
from tables.tablets.view import look_from
from tables.visits.actions import call_last
from tables.visits.forms import LastCallForm
from tables.visits.models import LastCall, Visit

PAIRING_LASTS = timedelta(days=400)  # The longest that a browser keeps a cookie.


@never_cache
def pair(request: HttpRequest, pk: int, token: str) -> HttpResponse:
    account = invited_account(pk, token)
    if account is None or account.role != Role.TABLET:
        return render(request, "accounts/link_expired.html", status=404)
    if request.method != "POST":
        return render(request, "tablets/pair.html", {"table": own_table(account)})
    with open_till(account) as till:
        actions.pair_tablet(till)
    home = sign_in_as(request, account)
    request.session.set_expiry(int(PAIRING_LASTS.total_seconds()))
    return home


@page(Role.TABLET)
@live
def tablet(request: PageRequest) -> HttpResponse:
    context = {"view": look_from(own_table(request.user)), "last_calls": LastCall.choices}
    return render(request, "tablets/tablet.html#live" if request.htmx else "tablets/tablet.html", context)


def _visit(pk: int) -> Visit:
    if visit := Visit.objects.filter(pk=pk).first():
        return visit
    raise not_here()


@require_POST
@page(Role.TABLET)
def last_call(request: PageRequest, pk: int) -> HttpResponse:
    own_table(request.user)  # Staff have their own page for this.
    call_last(request.till, visit=_visit(pk), **filled_in(LastCallForm(request.POST)))
    return redirect("tablet")


@page(Role.TABLET)
def order(request: PageRequest, pk: int) -> HttpResponse:
    view = look_from(own_table(request.user))
    if request.method == "POST":
        item = pressed(request, "item", MenuItem)
        actions.order_at_table(request.till, visit=_visit(pk), item=item)
        messages.success(request, _("We have your order for %(item)s.") % {"item": item})
    elif seat := next((seat for seat in view.seats if seat.pk == pk), None):
        return render(request, "tablets/order.html", {"view": view, "seat": seat})
    return redirect("tablet")


@require_POST
@page(Role.TABLET)
def call_staff(request: PageRequest) -> HttpResponse:
    actions.call_staff(request.till)
    return redirect("tablet")


@page(Role.TABLET)
def result(request: PageRequest, pk: int) -> HttpResponse:
    view = look_from(own_table(request.user))
    if view.game is None or view.game.pk != pk:
        return redirect("tablet")
    game, drawn_from = view.game, stamp([seat.pk for seat in view.seats])
    require_fresh(request, drawn_from)
    sheet = game.proposal() or game.returned() or game.sheet_so_far()
    form = ScoreSheetForm(request.POST or request.GET or None, game.event, game.rules, view.seats, sheet)
    if request.method == "POST" and form.is_valid():
        with refusals_on(form):
            actions.propose_result(request.till, game_id=pk, sheet=form.sheet())
            return redirect("tablet")
    context = {"view": view, "button": _("Send to the desk"), "stamp": drawn_from, **preview_of(form)}
    return render(request, "games/preview.html" if request.htmx else "tablets/result.html", context)
