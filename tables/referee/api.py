"""The rules package's four verbs, under the shop's own rulesets. They change nothing."""

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, create_model
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

import rulesets
from parlor.accounts.models import Role
from parlor.api.views import Resource
from parlor.refusals import BadInput
from parlor.text import language
from tables.rules.api import PaymentSharesSerializer
from tables.rules.language import rule_refusals
from tables.rules.models import RulesetVersion
from tables.rules.serializers import ReplaySerializer, SettlementSerializer


def _with_ruleset(model: type[BaseModel]) -> type[BaseModel]:
    return create_model(f"{model.__name__}WithRuleset", __base__=model, ruleset=(str, ...))


def _find(code: str) -> rulesets.Ruleset:
    for version in RulesetVersion.objects.current():
        if version.code == code:
            return version.rules
    raise BadInput("unknown_ruleset", _("There is no “%s”.") % code, "ruleset")


class VerbResource(Resource[RulesetVersion]):
    role = Role.MEMBER

    def answer(self) -> Response:
        with rule_refusals():
            return Response(rulesets.answer(self.action, self.request.data, _find, language()))

    @extend_schema(request=_with_ruleset(rulesets.SettleInput), responses=SettlementSerializer)
    @route(detail=False, methods=["post"])
    def settle(self, request: Request) -> Response:
        return self.answer()

    @extend_schema(request=_with_ruleset(rulesets.PayInput), responses=PaymentSharesSerializer)
    @route(detail=False, methods=["post"])
    def pay(self, request: Request) -> Response:
        return self.answer()

    @extend_schema(request=_with_ruleset(rulesets.ReplayInput), responses=ReplaySerializer)
    @route(detail=False, methods=["post"])
    def replay(self, request: Request) -> Response:
        return self.answer()

    @extend_schema(request=_with_ruleset(rulesets.JudgeInput), responses=OpenApiTypes.OBJECT)
    @route(detail=False, methods=["post"])
    def judge(self, request: Request) -> Response:
        return self.answer()
