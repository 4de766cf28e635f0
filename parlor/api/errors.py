"""Every refusal leaves the API as `{"error": CODE, "message": …, "field": …}`."""

from typing import Any

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from parlor.refusals import BadInput, Forbidden, Refusal


class RefusalSerializer(serializers.Serializer[Any]):
    error = serializers.CharField()
    message = serializers.CharField()
    field = serializers.CharField(allow_null=True, help_text="The part of the body that is at fault.")
    current = serializers.JSONField(required=False, help_text="For a stale request, how things stand now.")


def refusal_body(code: str, message: str, field: str | None = None) -> dict[str, str | None]:
    return {"error": code, "message": message, "field": field}


def explain(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case exceptions.ValidationError():
            error = _first_problem(error.detail)
        case RequestDataTooBig():
            error = BadInput("too_large", _("The request is too large."))
        case PermissionDenied():
            error = Forbidden("forbidden", _("Your account is not allowed to do this."))
        case Http404():
            error = exceptions.NotFound()
    if isinstance(error, Refusal):
        current = {} if error.current is None else {"current": error.current}
        return Response({**refusal_body(error.code, error.message, error.field), **current}, error.status)
    response = exception_handler(error, context)
    if response is not None:
        detail = response.data["detail"]
        response.data = refusal_body(detail.code, detail)
    return response


def _first_problem(detail: Any, path: tuple[str, ...] = ()) -> BadInput:
    if isinstance(detail, str):
        field = ".".join(part for part in path if part != api_settings.NON_FIELD_ERRORS_KEY)
        return BadInput("invalid", f"{field}: {detail}" if field else detail, field or None)
    parts = detail.items() if isinstance(detail, dict) else enumerate(detail)
    name, inner = next((name, inner) for name, inner in parts if inner)
    return _first_problem(inner, path if isinstance(inner, str) else (*path, str(name)))
