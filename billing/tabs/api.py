from typing import Any

from rest_framework import serializers

from billing.tabs.models import Kind


class LineSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(source="label")
    unit_price = serializers.IntegerField()
    quantity = serializers.IntegerField()
    amount = serializers.IntegerField()
    tax_rate = serializers.IntegerField()


class ChargeSerializer(LineSerializer):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(Kind.choices)
    game = serializers.IntegerField(source="game_id", allow_null=True)
    posted_by = serializers.CharField()
    posted_at = serializers.DateTimeField()
