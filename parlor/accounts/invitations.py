"""One-time links at which a member or an employee chooses a password."""

from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest
from django.urls import reverse

from parlor.accounts.models import User


def invitation_link(
    request: HttpRequest, account: User | None, page: str = "accept-invitation"
) -> str | None:
    """The link is signed with the password that it replaces, so it works once and is never stored."""
    if account is None or account.has_usable_password() or not account.is_active:
        return None
    token = default_token_generator.make_token(account)
    return request.build_absolute_uri(reverse(page, args=[account.pk, token]))


def invited_account(pk: int, token: str) -> User | None:
    account = User.objects.filter(pk=pk, is_active=True).first()
    return account if default_token_generator.check_token(account, token) else None
