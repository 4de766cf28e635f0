"""The rules package validates its own input and writes its own output. These carry both through the API."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from pydantic import BaseModel
from rest_framework import serializers

from parlor.text import language
from rulesets import SettleInput, parse
from tables.rules.language import rule_refusals


class RulesInputSerializer(serializers.Serializer[Any]):
    """Validates to `{argument: an instance of model}`."""

    model: Any
    argument: str

    def to_internal_value(self, data: Any) -> dict[str, BaseModel]:
        with rule_refusals():
            return {self.argument: parse(self.model, data)}


class RulesInputSchema(OpenApiSerializerExtension):
    target_class = RulesInputSerializer
    match_subclasses = True

    def map_serializer(self, auto_schema: AutoSchema, direction: str) -> dict[str, Any]:
        schema: dict[str, Any] = self.target.model.model_json_schema(
            ref_template="#/components/schemas/{model}"
        )
        for name, part in schema.pop("$defs", {}).items():
            auto_schema.registry.register_on_missing(
                ResolvedComponent(name, ResolvedComponent.SCHEMA, part, name)
            )
        return schema


class ScoreSheetSerializer(RulesInputSerializer):
    model = SettleInput
    argument = "sheet"


class StepSerializer(serializers.Serializer[Any]):
    label = serializers.CharField()  # type: ignore[assignment]
    amount = serializers.IntegerField()
    unit = serializers.ChoiceField(["points", "chips"])


class SettlementSerializer(serializers.Serializer[Any]):
    """Lists go by seat, from the first dealer."""

    ranks = serializers.ListField(child=serializers.IntegerField())
    points = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    chips = serializers.ListField(child=serializers.IntegerField())
    total = serializers.ListField(child=serializers.IntegerField())
    winner = serializers.IntegerField()
    working = serializers.ListField(child=StepSerializer(many=True))

    def to_representation(self, instance: Any) -> Any:
        return instance.as_json(language())
