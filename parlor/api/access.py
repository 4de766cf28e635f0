from typing import TYPE_CHECKING

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from parlor.accounts.models import ApiToken, Role, User

if TYPE_CHECKING:
    from rest_framework.views import APIView


class BearerToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        for token in ApiToken.objects.filter(digest=ApiToken.digest_of(key)).select_related("user"):
            if token.user.is_active and (token.expires_at is None or token.expires_at > timezone.now()):
                return token.user, None
        raise AuthenticationFailed(_("This token is not valid."))


class HasRole(BasePermission):
    """A view that names no role is for managers."""

    def has_permission(self, request: Request, view: "APIView") -> bool:
        if not isinstance(request.user, User):
            return False
        request.user.require(view.required_role() if hasattr(view, "required_role") else Role.MANAGER)
        return True
