from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import mixins, serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.api import InvitationSerializer
from parlor.accounts.invitations import invitation_link
from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.pagination import InGivenOrder
from parlor.api.views import Resource, write
from parlor.members import actions
from parlor.members.models import EDITABLE_FIELDS, SEARCHED_FIELDS, Member


class MemberSerializer(serializers.ModelSerializer[Member]):
    class Meta:
        model = Member
        fields = ["id", "number", *EDITABLE_FIELDS]
        read_only_fields = ["number"]


class OwnMemberSerializer(serializers.ModelSerializer[Member]):
    class Meta:
        model = Member
        fields = ["id", "number", *SEARCHED_FIELDS]


@extend_schema_view(
    list=extend_schema(parameters=[OpenApiParameter("q", description="A name, reading, number or phone.")])
)
class MemberResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[Member]):
    role = Role.DESK
    serializer_class = MemberSerializer
    pagination_class = InGivenOrder

    def get_queryset(self) -> QuerySet[Member]:
        return Member.objects.matching(self.request.query_params.get("q", ""))

    @write(MemberSerializer, MemberSerializer, status=201)
    def create(self, till: Till, **values: Any) -> Member:
        return actions.register_member(till, values=values)

    @write(MemberSerializer, MemberSerializer)
    def partial_update(self, till: Till, **values: Any) -> Member:
        return actions.edit_member(till, member=self.get_object(), values=values)

    @extend_schema(responses=OwnMemberSerializer)
    @route(detail=False, role=Role.MEMBER)
    def me(self, request: Request) -> Response:
        """The member whose token this is."""
        return Response(OwnMemberSerializer(get_object_or_404(Member, account=self.user)).data)

    @write(None, MemberSerializer, at="invite")
    def invite(self, till: Till) -> Member:
        """Give the member an account, or end its password. `invitation` then has a new link."""
        return actions.invite_member(till, member=self.get_object())

    @extend_schema(responses=InvitationSerializer)
    @route(detail=True)
    def invitation(self, request: Request, pk: str) -> Response:
        return Response({"link": invitation_link(request, self.get_object().account)})
