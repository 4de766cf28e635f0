from typing import Any

from rest_framework import serializers

from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.fields import ByCode, ById, ByIds, Moment
from parlor.api.views import Resource, write
from parlor.refusals import stale
from rulesets import SettleInput, parse
from tables.corrections import actions
from tables.events.models import Event
from tables.floor.api import MAX_SEATS
from tables.floor.models import Table
from tables.games.api import GameInFullSerializer, GameSerializer
from tables.games.models import REASON_LENGTH, Game
from tables.rules.language import rule_refusals
from tables.visits.models import Visit


class ResultSerializer(serializers.Serializer[Any]):
    sheet = serializers.JSONField(required=False, help_text="As `settle` takes it.")
    winner = serializers.IntegerField(required=False, help_text="A seat, when there are no scores.")

    def validate_sheet(self, sheet: Any) -> SettleInput:
        with rule_refusals():
            return parse(SettleInput, sheet)


class CorrectionSerializer(ResultSerializer):
    reason = serializers.CharField(max_length=REASON_LENGTH)
    visits = ByIds(queryset=Visit.objects.named(), max_length=MAX_SEATS, required=False)
    payers = ByIds(queryset=Visit.objects.named(), max_length=MAX_SEATS, required=False)
    scorers = ByIds(queryset=Visit.objects.named(), max_length=MAX_SEATS, required=False)
    attempt = serializers.IntegerField(required=False, help_text="The game's, as you saw it.")


class PaperGameSerializer(ResultSerializer):
    table = ById(queryset=Table.objects.all())
    event = ByCode(queryset=Event.objects.filter(active=True))
    visits = ByIds(queryset=Visit.objects.named(), max_length=MAX_SEATS)
    started_at = Moment()
    ended_at = Moment()


class CorrectionResource(Resource[Game]):
    role = Role.DESK
    queryset = Game.objects.in_full()

    @write(CorrectionSerializer, GameInFullSerializer, at="correct")
    def correct(self, till: Till, attempt: int | None = None, **changes: Any) -> Game:
        """What is left out stays as it was. It needs a manager once any of the players has paid."""
        game = self.get_object()
        if attempt not in (None, game.attempt):
            raise stale({"attempt": game.attempt})
        actions.correct_game(till, game=game, **changes)
        return game

    @write(PaperGameSerializer, GameSerializer, status=201, at="from-paper", detail=False)
    def from_paper(self, till: Till, **game: Any) -> Game:
        """Catch up on a game that was played while the till was down."""
        return actions.enter_paper_game(till, **game)
