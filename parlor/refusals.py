"""Why an action did nothing. Pages show the message beside `field`; the API answers with `status`."""

from typing import ClassVar

from django.utils.translation import gettext as _


class Refusal(Exception):
    status: ClassVar[int]

    def __init__(self, code: str, message: str, field: str | None = None, *, current: object = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.field = field
        self.current = current  # For a stale request: how things stand now, as JSON.


class BadInput(Refusal):
    status = 400


class Forbidden(Refusal):
    status = 403


class Conflict(Refusal):
    """The request makes sense, but the shop's state does not allow it."""

    status = 409


def stale(current: object = None) -> Conflict:
    return Conflict("stale", _("This was changed on another screen. This is how it is now."), current=current)
