from datetime import timedelta
from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts import pins
from parlor.accounts.models import ApiToken, Role, User
from parlor.actions.till import Till
from parlor.api.pagination import InGivenOrder
from parlor.api.views import Resource, validated, write

SHIFT = timedelta(hours=12)


class ColleagueSerializer(serializers.Serializer[User]):
    id = serializers.IntegerField()
    username = serializers.CharField()


class NewPinSerializer(serializers.Serializer[Any]):
    pin = serializers.CharField()
    password = serializers.CharField(trim_whitespace=False)


class SwitchSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(write_only=True, max_length=40)
    pin = serializers.CharField(write_only=True, max_length=pins.MOST_DIGITS)
    token = serializers.CharField(read_only=True, help_text="It lasts twelve hours.")


class TillResource(Resource[User]):
    role = Role.DESK
    pagination_class = InGivenOrder

    @extend_schema(responses=ColleagueSerializer(many=True))
    @route(detail=False)
    def staff(self, request: Request) -> Response:
        """Who can take over the till, fill a seat or stand in."""
        return self.listing(ColleagueSerializer, User.working())

    @write(NewPinSerializer, ColleagueSerializer, at="pin", detail=False)
    def pin(self, till: Till, **secrets: str) -> User:
        """Set this account's PIN."""
        pins.choose_pin(till, **secrets)
        return till.user

    @extend_schema(request=SwitchSerializer, responses=SwitchSerializer)
    @route(detail=False, methods=["post"])
    def switch(self, request: Request) -> Response:
        """A token for the colleague whose PIN this is. It is a secret, so no answer is stored."""
        user = pins.holder_of_pin(request._request, **validated(SwitchSerializer, request))
        return Response({"token": ApiToken.issue(user, timezone.now() + SHIFT)})
