"""The answers that belong to no page: the health check and errors."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views import defaults

from parlor.api.errors import refusal_body
from parlor.shop.models import Shop
from parlor.web.middleware import is_api


def health(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"set_up": Shop.objects.exists()})


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_api(request):
        return JsonResponse(refusal_body("not_found", _("There is nothing at this address.")), status=404)
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if is_api(request):
        message = _("The server failed. Send the request again with the same idempotency key.")
        return JsonResponse(refusal_body("server_error", message), status=500)
    return defaults.server_error(request)


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    if is_api(request):
        return JsonResponse(
            refusal_body("locked_out", _("Wait five minutes, then sign in again.")), status=429
        )
    return render(request, "accounts/locked_out.html", status=429)
