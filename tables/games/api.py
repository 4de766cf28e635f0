from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins, serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from billing.receipts.api import ReceiptSerializer
from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.fields import ById
from parlor.api.views import DAY_FILTER, Resource, validated, write
from parlor.refusals import stale
from rulesets import SettleInput, Settlement
from tables.floor.api import SeatingSerializer
from tables.floor.models import Table
from tables.games import actions, seats
from tables.games.models import REASON_LENGTH, Game, GameState
from tables.rules.serializers import ScoreSheetSerializer, SettlementSerializer
from tables.tablets.actions import reject_result, require_proposal
from tables.visits.models import Visit


class StartSerializer(SeatingSerializer):
    table = ById(queryset=Table.objects.all())


class WinnerSerializer(serializers.Serializer[Any]):
    winner = serializers.IntegerField(help_text="A seat, from 0.")


class FirstDealerSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(
        allow_null=True, help_text="It becomes seat 0. 1 rotates; null draws lots."
    )


class ConfirmSerializer(serializers.Serializer[Any]):
    seen = serializers.JSONField(help_text="The game's `proposed_sheet` as you checked it.")


class AbandonSerializer(serializers.Serializer[Any]):
    charge = serializers.BooleanField(help_text="Whether its game fees are charged.")


class HandOverSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    newcomer = ById(queryset=Visit.objects.named())
    newcomer_pays = serializers.BooleanField()
    newcomer_scores = serializers.BooleanField()


class ReasonSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(max_length=REASON_LENGTH)


class ListedGameSerializer(serializers.Serializer[Game]):
    id = serializers.IntegerField()
    day = serializers.IntegerField(source="day_id")
    table = serializers.IntegerField(source="table_id")
    number = serializers.IntegerField()
    event = serializers.CharField(source="event.code")
    ruleset = serializers.CharField(source="ruleset.code")
    ruleset_version = serializers.IntegerField(source="ruleset.number")
    visits = ById(many=True, read_only=True)
    state = serializers.ChoiceField(GameState.choices)
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)
    winner = serializers.IntegerField(allow_null=True)
    score_sheet = serializers.JSONField(allow_null=True)
    proposed_sheet = serializers.JSONField(allow_null=True, help_text="From the table's tablet.")
    void_reason = serializers.CharField()


class GameSerializer(ListedGameSerializer):
    payers = ById(many=True, read_only=True, help_text="As `visits`, unless a seat changed hands.")
    scorers = ById(many=True, read_only=True, help_text="Likewise, whose each result is.")
    attempt = serializers.IntegerField(help_text="How often its result has been taken back.")
    settlement = SettlementSerializer(allow_null=True)


class CorrectedBySerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField()
    by = serializers.CharField()
    reason = serializers.CharField()


class GameInFullSerializer(GameSerializer):
    corrections = CorrectedBySerializer(many=True)
    refunds = ReceiptSerializer(many=True, help_text="What to hand back to guests who had already paid.")


@extend_schema_view(list=extend_schema(parameters=[DAY_FILTER]))
class GameResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[Game]):
    role = Role.DESK

    def get_queryset(self) -> QuerySet[Game]:
        return (
            self.of_chosen_day(Game.objects.with_players())
            if self.action == "list"
            else Game.objects.in_full()
        )

    def get_serializer_class(self) -> type[ListedGameSerializer]:
        return ListedGameSerializer if self.action == "list" else GameInFullSerializer

    @write(StartSerializer, GameSerializer, status=201)
    def create(self, till: Till, **seating: Any) -> Game:
        """Seat the players if need be, and start the game."""
        return actions.start_game(till, **seating)

    @write(FirstDealerSerializer, GameSerializer, at="first-dealer")
    def first_dealer(self, till: Till, seat: int | None) -> Game:
        game = self.get_object()
        seats.choose_first_dealer(till, game=game, seat=seat)
        return game

    @write(HandOverSerializer, GameSerializer, at="hand-over")
    def hand_over(self, till: Till, **change: Any) -> Game:
        """A seat changes hands in mid-game."""
        game = self.get_object()
        seats.hand_over_seat(till, game=game, **change)
        return game

    @write(AbandonSerializer, GameSerializer, at="abandon")
    def abandon(self, till: Till, charge: bool) -> Game:
        game = self.get_object()
        actions.abandon_game(till, game=game, charge=charge)
        return game

    @write(ConfirmSerializer, SettlementSerializer, at="confirm")
    def confirm(self, till: Till, seen: object) -> Settlement:
        """Settle it with the result that its tablet sent."""
        game = self.get_object()
        if game.proposed_sheet and seen != game.proposed_sheet:
            raise stale({"proposed_sheet": game.proposed_sheet})
        return actions.settle_game(till, game=game, sheet=require_proposal(game))

    @write(None, GameSerializer, at="reject")
    def reject(self, till: Till) -> Game:
        """Send that result back to the table."""
        game = self.get_object()
        reject_result(till, game=game)
        return game

    @write(WinnerSerializer, GameSerializer, at="end")
    def end(self, till: Till, winner: int) -> Game:
        """Charge the fees knowing only who won. `settle` can add the scores later."""
        game = self.get_object()
        actions.end_game(till, game=game, winner=winner)
        return game

    @extend_schema(request=SettleInput, responses=SettlementSerializer)
    @route(detail=True, methods=["post"])
    def preview(self, request: Request, pk: str) -> Response:
        """What `settle` would answer. Changes nothing."""
        settlement = actions.work_out(self.get_object(), **validated(ScoreSheetSerializer, request))
        return Response(SettlementSerializer(settlement).data)

    @write(ScoreSheetSerializer, SettlementSerializer, at="settle")
    def settle(self, till: Till, sheet: SettleInput) -> Settlement:
        return actions.settle_game(till, game=self.get_object(), sheet=sheet)

    @write(None, GameSerializer, at="reopen")
    def reopen(self, till: Till) -> Game:
        """Take back the result, while the players are still in the shop and have not played on."""
        game = self.get_object()
        actions.reopen_game(till, game=game)
        return game

    @write(ReasonSerializer, GameInFullSerializer, at="void")
    def void(self, till: Till, reason: str) -> Game:
        """Reverse the game's chips, fees and top prize. Once a player has paid for it, managers only."""
        game = self.get_object()
        actions.void_game(till, game=game, reason=reason)
        return game
