"""The rules package validates its own input and writes its own output. These carry both through the API."""

from typing import Any

from pydantic import BaseModel
from rest_framework import serializers

from parlor.text import language
from rulesets import SettleInput, parse
from tables.rules.language import rule_refusals


class RulesInputSerializer(serializers.Serializer[Any]):
    """Validates to `{argument: an instance of model}`. The model describes itself in the schema."""

    model: Any
    argument: str

    def to_internal_value(self, data: Any) -> dict[str, BaseModel]:
        with rule_refusals():
            return {self.argument: parse(self.model, data)}


class ScoreSheetSerializer(RulesInputSerializer):
    model = SettleInput
    argument = "sheet"


class StepSerializer(serializers.Serializer[Any]):
    label = serializers.CharField()  # type: ignore[assignment]
    amount = serializers.IntegerField()
    unit = serializers.ChoiceField(["points", "chips"])


class RulesOutputSerializer(serializers.Serializer[Any]):
    """Its fields are for the schema alone."""

    def to_representation(self, instance: Any) -> Any:
        return instance.as_json(language())


class SettlementSerializer(RulesOutputSerializer):
    """Lists go by seat, from the first dealer."""

    ranks = serializers.ListField(child=serializers.IntegerField())
    points = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    chips = serializers.ListField(child=serializers.IntegerField())
    total = serializers.ListField(child=serializers.IntegerField())
    winner = serializers.IntegerField()
    working = serializers.ListField(child=StepSerializer(many=True))


class ReplaySerializer(RulesOutputSerializer):
    """A game that is over has `ending` and all of a settlement, in place of `next` and what follows it."""

    hands = serializers.ListField(child=serializers.DictField())
    scores_after = serializers.ListField(child=serializers.ListField(child=serializers.IntegerField()))
    scores = serializers.ListField(child=serializers.IntegerField())
    chips = serializers.ListField(child=serializers.IntegerField())
    over = serializers.BooleanField()
    ending = serializers.CharField(required=False)
    next = serializers.DictField(child=serializers.IntegerField(), required=False)
    next_name = serializers.CharField(required=False)
    next_dealer = serializers.IntegerField(required=False)
    dealer_may_stop = serializers.BooleanField(required=False)
