"""Switching staff on a till that is already signed in. A PIN alone never signs anyone in."""

import re
from typing import Any

from django.contrib.auth import authenticate
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import check_password, make_password
from django.http import HttpRequest
from django.utils.translation import gettext as _

from parlor.accounts.models import Role, User
from parlor.actions.till import Till, action
from parlor.refusals import BadInput
from parlor.text import plain_width

MOST_DIGITS = 8


class PinBackend(ModelBackend):
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> User | None:  # type: ignore[override]
        if "pin" not in credentials:
            return None
        user = User.working().exclude(pin="").filter(username=credentials["username"]).first()
        return user if user and check_password(plain_width(credentials["pin"]), user.pin) else None


def holder_of_pin(request: HttpRequest, username: str, pin: str) -> User:
    """Wrong PINs count towards the same lock-out as wrong passwords."""
    user = authenticate(request, username=User.normalize_username(username), pin=pin)
    if not isinstance(user, User):
        raise BadInput("wrong_pin", _("That PIN is wrong."), "pin")
    return user


@action(Role.DESK)
def choose_pin(till: Till, *, password: str, pin: str) -> None:
    """It takes the password, or anyone at a shared till could set the last person's PIN."""
    least = 6 if till.user.is_manager else 4
    pin = plain_width(pin)
    if not re.fullmatch(f"[0-9]{{{least},{MOST_DIGITS}}}", pin):
        message = _("Your PIN is %(least)d to %(most)d digits.") % {"least": least, "most": MOST_DIGITS}
        raise BadInput("invalid", message, "pin")
    if not till.user.check_password(password):
        raise BadInput("wrong_password", _("That password is wrong."), "password")
    till.user.pin = make_password(pin)
    till.user.save(update_fields=["pin"])
