from typing import Any

from django.utils.translation import gettext as _

from parlor.accounts.models import Role, User
from parlor.actions.records import save_record
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict


def check_staff_name(username: str) -> None:
    if username.isdigit():
        raise BadInput("invalid", _("Use some letters too: members sign in with numbers."), "username")


@action(Role.MANAGER)
def save_staff(till: Till, *, account: User, values: dict[str, Any]) -> User:
    """A new account has no password until its owner follows the invitation."""
    if account.pk is None:
        account.set_unusable_password()
    save_record(account, values)
    check_staff_name(account.username)
    # This also keeps the shop from losing its last manager.
    if account == till.user and not (account.is_manager and account.is_active):
        raise Conflict(
            "own_account", _("Ask another manager to change your own role or to stop your account.")
        )
    return account


@action(Role.MANAGER)
def invite_staff(till: Till, *, account: User) -> User:
    if account == till.user:
        raise Conflict("own_account", _("Change your own password from the account menu."))
    revoke_access(account)
    return account


@action(Role.MEMBER)
def choose_password(till: Till, *, password: str) -> None:
    till.user.set_password(password)
    till.user.save(update_fields=["password"])


def revoke_access(account: User) -> None:
    """End the password, PIN, sessions, tokens and earlier invitations, which makes a new invitation valid."""
    account.set_unusable_password()
    account.pin = ""
    account.save()
    account.tokens.all().delete()
