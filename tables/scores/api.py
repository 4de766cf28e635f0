from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.models import Role
from parlor.api.pagination import InGivenOrder
from parlor.api.views import Resource
from parlor.members.models import Member
from tables.scores.balances import balances, statement


class BalanceSerializer(serializers.Serializer[Any]):
    ruleset = serializers.CharField(source="ruleset.code")
    chips = serializers.IntegerField()
    points = serializers.IntegerField()
    games = serializers.IntegerField()


class ScoreEntrySerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    game = serializers.IntegerField(source="game_id")
    date = serializers.DateField(source="game.day.date")
    event = serializers.CharField(source="game.event.code")
    ruleset = serializers.CharField()
    rank = serializers.IntegerField()
    score = serializers.IntegerField()
    chips = serializers.IntegerField()
    points = serializers.IntegerField()
    reverses = serializers.IntegerField(source="reverses_id", allow_null=True)


class MemberScoresResource(Resource[Member]):
    """Staff see any member's scores, and a member sees their own."""

    role = Role.MEMBER
    queryset = Member.objects.all()
    pagination_class = InGivenOrder

    def get_object(self) -> Member:
        # Asked first, so that a member cannot tell which ids exist.
        if not Member.objects.filter(pk=self.kwargs["pk"], account=self.user).exists():
            self.user.require(Role.DESK)
        return super().get_object()

    @extend_schema(responses=BalanceSerializer(many=True))
    @route(detail=True)
    def balances(self, request: Request, pk: str) -> Response:
        return self.listing(BalanceSerializer, balances(self.get_object()))

    @extend_schema(responses=ScoreEntrySerializer(many=True))
    @route(detail=True)
    def statement(self, request: Request, pk: str) -> Response:
        return self.listing(ScoreEntrySerializer, statement(self.get_object()))
