from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import mixins, serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

import rulesets
from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.pagination import InGivenOrder
from parlor.api.views import Resource, write
from tables.referee.rulings import matching_rulings
from tables.rules.actions import edited, save_ruleset
from tables.rules.language import spoken
from tables.rules.models import RulesetVersion
from tables.rules.serializers import RulesOutputSerializer


@extend_schema_field(str)
class SpokenField(serializers.ReadOnlyField):
    def to_representation(self, value: rulesets.Text) -> str:
        return spoken(value)


class RulesetSerializer(serializers.Serializer[RulesetVersion]):
    code = serializers.CharField()
    version = serializers.IntegerField(source="number")
    name = SpokenField(source="rules.name")
    players = serializers.IntegerField(source="rules.players")
    assumed = serializers.ListField(child=serializers.CharField(), source="rules.assumed")
    saved_at = serializers.DateTimeField()


class RulesetSourceSerializer(RulesetSerializer):
    toml = serializers.CharField(source="source")


class ImportSerializer(serializers.Serializer[Any]):
    toml = serializers.CharField(source="source", trim_whitespace=False)
    replaces = serializers.IntegerField(
        default=None, allow_null=True, help_text="The current version's number, if the code is taken."
    )


class ChangesSerializer(serializers.Serializer[Any]):
    changes = serializers.DictField(
        default=dict, help_text='By path: {"points.uma": [0, -20]}. A new `code` copies.'
    )
    confirm = serializers.ListField(child=serializers.CharField(), default=list, help_text="Assumed paths.")


class SettingSerializer(serializers.Serializer[Any]):
    path = serializers.CharField()
    section = SpokenField()
    label = SpokenField()  # type: ignore[assignment]
    value = serializers.JSONField()
    assumed = serializers.BooleanField()


class RulingSerializer(serializers.Serializer[Any]):
    situation = SpokenField()
    penalty = serializers.ChoiceField(list(rulesets.PENALTIES))
    note = SpokenField()


class PaymentSharesSerializer(RulesOutputSerializer):
    from_discarder = serializers.IntegerField(required=False)
    from_each_other = serializers.IntegerField(required=False)
    from_dealer = serializers.IntegerField(required=False)
    limit = serializers.CharField(required=False)


class PaymentRowSerializer(serializers.Serializer[Any]):
    label = SpokenField()  # type: ignore[assignment]
    non_dealer_ron = PaymentSharesSerializer(allow_null=True)
    non_dealer_tsumo = PaymentSharesSerializer(allow_null=True)
    dealer_ron = PaymentSharesSerializer(allow_null=True)
    dealer_tsumo = PaymentSharesSerializer(allow_null=True)


class RulesetResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[RulesetVersion]):
    """The shop's rulesets, each at its current version."""

    role = Role.DESK
    is_setting = True
    queryset = RulesetVersion.objects.current()
    pagination_class = InGivenOrder
    lookup_field = "code"
    lookup_value_regex = "[-a-z0-9_]+"

    def get_serializer_class(self) -> type[RulesetSerializer]:
        return RulesetSerializer if self.action == "list" else RulesetSourceSerializer

    @write(ImportSerializer, RulesetSerializer, status=201)
    def create(self, till: Till, **file: Any) -> RulesetVersion:
        """Import TOML. Managers only."""
        return save_ruleset(till, **file)

    @write(ChangesSerializer, RulesetSerializer, status=201, at="changes", role=Role.MANAGER)
    def change(self, till: Till, changes: dict[str, object], confirm: list[str]) -> RulesetVersion:
        """Save a new version, or a copy. Managers only."""
        version = self.get_object()
        rules = edited(version.rules, changes, confirm)
        replaces = version.number if rules.code == version.code else None
        return save_ruleset(till, source=rulesets.dumps(rules), replaces=replaces)

    @extend_schema(responses=RulesetSourceSerializer(many=True))
    @route(detail=True)
    def versions(self, request: Request, code: str) -> Response:
        return self.listing(RulesetSourceSerializer, self.get_object().history)

    @extend_schema(responses=SettingSerializer(many=True))
    @route(detail=True, url_path="settings")
    def values(self, request: Request, code: str) -> Response:
        return self.listing(SettingSerializer, rulesets.settings(self.get_object().rules))

    @extend_schema(responses=PaymentRowSerializer(many=True))
    @route(detail=True)
    def payments(self, request: Request, code: str) -> Response:
        """The payment table that the poster shows."""
        return self.listing(PaymentRowSerializer, rulesets.payment_table(self.get_object().rules))

    @extend_schema(responses=RulingSerializer(many=True), parameters=[OpenApiParameter("q")])
    @route(detail=True)
    def rulings(self, request: Request, code: str) -> Response:
        return self.listing(
            RulingSerializer, matching_rulings(self.get_object().rules, request.GET.get("q", ""))
        )
