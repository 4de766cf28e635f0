"""What every page is built from."""

import json
from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from parlor.accounts.models import Role, User
from parlor.actions.once import once
from parlor.actions.till import Till
from parlor.days.models import BusinessDay
from parlor.query import ids_in
from parlor.refusals import Refusal, stale
from parlor.shop.models import Shop

M = TypeVar("M", bound=Model)
View = Callable[..., HttpResponse]

ROWS_PER_PAGE = 50


class PageRequest(HttpRequest):
    user: User
    htmx: HtmxDetails
    till: Till  # During a POST only.
    revision: str  # On live pages only.


class NotDone(Exception):
    """Rolls back a POST that ended in showing its form again."""

    def __init__(self, response: HttpResponse) -> None:
        self.response = response


def signed_in(role: Role) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @never_cache
        @wraps(view)
        def guarded(request: PageRequest, **kwargs: Any) -> HttpResponse:
            if not request.user.is_authenticated:
                return _ask_to_sign_in(request)
            if not request.user.may_act_as(role):
                raise PermissionDenied
            return view(request, **kwargs)

        return guarded

    return decorate


def page(role: Role) -> Callable[[View], View]:
    """A page for `role` and above.

    A POST runs once, with `request.till` open. It is committed if it redirects, and rolled back otherwise.
    """

    def decorate(view: View) -> View:
        @signed_in(role)
        @wraps(view)
        def acting(request: PageRequest, **kwargs: Any) -> HttpResponse:
            if request.method == "POST":
                return _post_once(request, lambda: view(request, **kwargs))
            return view(request, **kwargs)

        return acting

    return decorate


def _ask_to_sign_in(request: PageRequest) -> HttpResponse:
    if request.htmx:
        return HttpResponseClientRefresh()
    if request.method != "POST":
        return redirect_to_login(request.get_full_path())
    messages.error(request, _("You had been signed out, so that was not saved. Sign in and do it again."))
    return redirect_to_login(_came_from(request))


def _came_from(request: HttpRequest) -> str:
    referer = request.headers.get("Referer", "")
    return referer if url_has_allowed_host_and_scheme(referer, request.get_host()) else reverse("home")


def _post_once(request: PageRequest, respond: Callable[[], HttpResponse]) -> HttpResponse:
    def perform(till: Till) -> str:
        request.till = till
        response = respond()
        if not isinstance(response, HttpResponseRedirect):
            raise NotDone(response)
        for notice in till.notices:
            messages.warning(request, notice)
        return response.url

    fields = {name: values for name, values in request.POST.lists() if name != "csrfmiddlewaretoken"}
    files = [(name, file.name, file.size) for name, each in request.FILES.lists() for file in each]
    sent = [request.get_full_path(), fields, files]
    try:
        return redirect(once(request.user, request.POST.get("key", ""), sent, perform))
    except NotDone as not_done:
        return not_done.response
    except Refusal as refusal:
        # Back to the page that it was sent from, which then shows how things stand.
        messages.error(request, refusal.message)
        return redirect(_came_from(request))


def live(view: View) -> View:
    """For a page that polls with the revision it shows: answer 204 until something has happened."""

    @wraps(view)
    def polled(request: PageRequest, **kwargs: Any) -> HttpResponse:
        # With the minute, because waits, game times and running totals move on their own.
        request.revision = f"{Shop.current_revision()}-{timezone.now():%H%M}"
        if request.htmx and request.GET.get("revision") == request.revision:
            return HttpResponse(status=204)
        return view(request, **kwargs)

    return polled


def stamp(*facts: object) -> str:
    """Of what a form was drawn from. Sent back as `stamp`, it shows whether that has changed."""
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def require_fresh(request: HttpRequest, current_stamp: str) -> None:
    if request.POST.get("stamp", current_stamp) != current_stamp:
        raise stale()


def go_to(request: PageRequest, name: str) -> HttpResponse:
    """Leave a live page. A plain redirect would put the other page inside it."""
    return HttpResponseClientRedirect(reverse(name)) if request.htmx else redirect(name)


def paginate(request: HttpRequest, rows: QuerySet[M]) -> Page[M]:
    return Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))


def pressed(request: HttpRequest, name: str, model: type[M]) -> M:
    """The row whose id a button or a field of this name sent."""
    return get_object_or_404(model, pk__in=ids_in(request.POST, name)[:1])


def chosen_day(request: HttpRequest) -> BusinessDay | None:
    """The day named by `?day=`, or else the latest."""
    for pk in ids_in(request.GET, "day"):
        return get_object_or_404(BusinessDay, pk=pk)
    return BusinessDay.objects.order_by("pk").last()
