from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

Responder = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def content_security_policy(respond: Responder) -> Responder:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response["Content-Security-Policy"] = POLICY
        return response

    return middleware


def chosen_language(respond: Responder) -> Responder:
    """Pages are Japanese until someone switches. The API follows Accept-Language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if is_api(request) or settings.LANGUAGE_COOKIE_NAME in request.COOKIES:
            language = translation.get_language_from_request(request)
        else:
            language = settings.LANGUAGE_CODE
        with translation.override(language):
            return respond(request)

    return middleware


def redirects_for_the_sender(respond: Responder) -> Responder:
    """sending.js is told where to go. If it followed a redirect, it would use up that page's messages."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if response.status_code == 302 and "X-Sender" in request.headers:
            response.status_code = 204
        return response

    return middleware
