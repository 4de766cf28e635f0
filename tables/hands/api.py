from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.views import Resource, write
from rulesets import Hand, Replay
from tables.games.models import Game
from tables.hands import actions
from tables.rules.serializers import ReplaySerializer, RulesInputSerializer


class NextHand(Hand):
    number: int | None = Field(
        default=None, exclude=True, description="From 1. Refused if that is not the next hand."
    )


class NextHandSerializer(RulesInputSerializer):
    model = NextHand
    argument = "hand"


class HandResource(Resource[Game]):
    role = Role.DESK
    queryset = Game.objects.in_full()

    @write(NextHandSerializer, ReplaySerializer, at="hands")
    def record(self, till: Till, hand: NextHand) -> Replay:
        """Record the next hand. One that ends the game settles it."""
        game = self.get_object()
        if hand.number is not None:
            actions.require_next(game, hand.number)
        return actions.record_hand(till, game=game, hand=hand)

    @write(None, ReplaySerializer, at="hands/undo")
    def undo(self, till: Till) -> Replay:
        """Take back the last hand, reopening the game if it ended it."""
        return actions.undo_hand(till, game=self.get_object())

    @write(None, ReplaySerializer, at="hands/stop")
    def stop(self, till: Till) -> Replay:
        """The last dealer ends the game."""
        return actions.stop_game(till, game=self.get_object())

    @extend_schema(responses=ReplaySerializer)
    @route(detail=True)
    def replay(self, request: Request, pk: str) -> Response:
        """Where the recorded hands leave the game."""
        return Response(ReplaySerializer(self.get_object().replay()).data)
