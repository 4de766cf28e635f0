from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts import actions
from parlor.accounts.invitations import invitation_link
from parlor.accounts.models import STAFF_ROLES, Role, User
from parlor.actions.till import Till
from parlor.api.views import Resource, write


class StaffSerializer(serializers.ModelSerializer[User]):
    role = serializers.ChoiceField(STAFF_ROLES)

    class Meta:
        model = User
        fields = ["id", "username", "role", "is_active"]
        # The action checks that it is unique, knowing which account is being edited.
        extra_kwargs: dict[str, Any] = {"username": {"validators": []}}


class InvitationSerializer(serializers.Serializer[Any]):
    link = serializers.URLField(allow_null=True, help_text="Null unless an invitation is waiting.")


class StaffResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[User]):
    role = Role.MANAGER
    queryset = User.staff()
    serializer_class = StaffSerializer

    @write(StaffSerializer, StaffSerializer, status=201)
    def create(self, till: Till, **values: Any) -> User:
        return actions.save_staff(till, account=User(), values=values)

    @write(StaffSerializer, StaffSerializer)
    def partial_update(self, till: Till, **values: Any) -> User:
        return actions.save_staff(till, account=self.get_object(), values=values)

    @write(None, StaffSerializer, at="invite")
    def invite(self, till: Till) -> User:
        """End the account's password, sessions and tokens. `invitation` then has a new link."""
        return actions.invite_staff(till, account=self.get_object())

    @extend_schema(responses=InvitationSerializer)
    @route(detail=True)
    def invitation(self, request: Request, pk: str) -> Response:
        return Response({"link": invitation_link(request, self.get_object())})
