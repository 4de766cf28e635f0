from typing import Any

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from billing.documents.serving import PDF_RESPONSES, pdf_answer
from billing.receipts.api import TaxSerializer
from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.views import Resource, write
from parlor.days.actions import extend_day, open_day
from parlor.days.models import BusinessDay
from parlor.fields import MAX_YEN
from parlor.refusals import Conflict
from tables.days import actions


class OpeningSerializer(serializers.Serializer[Any]):
    float = serializers.IntegerField(
        source="opening_cash", min_value=0, max_value=MAX_YEN, help_text="Opening cash."
    )


class ClosingSerializer(serializers.Serializer[Any]):
    counted = serializers.IntegerField(
        min_value=0, max_value=MAX_YEN, help_text="All the cash in the drawer."
    )


class DaySerializer(OpeningSerializer):
    id = serializers.IntegerField()
    date = serializers.DateField()
    opened_at = serializers.DateTimeField()
    closed_at = serializers.DateTimeField(allow_null=True)


class FiguresSerializer(serializers.Serializer[Any]):
    """Net of refunds and voids."""

    sales = serializers.IntegerField()
    tax = serializers.IntegerField()
    games = serializers.IntegerField()
    voided_games = serializers.IntegerField()
    guests = serializers.IntegerField()
    waived_for_staff = serializers.IntegerField()
    receipts = serializers.IntegerField()
    refunded = serializers.IntegerField()
    by_kind = serializers.DictField(child=serializers.IntegerField())
    by_method = serializers.DictField(child=serializers.IntegerField())
    by_rate = TaxSerializer(many=True)
    opening_cash = serializers.IntegerField()
    expected_cash = serializers.IntegerField()
    counted = serializers.IntegerField(allow_null=True)
    difference = serializers.IntegerField(allow_null=True)


class DayResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[BusinessDay]):
    role = Role.DESK
    queryset = BusinessDay.objects.select_related("report")
    serializer_class = DaySerializer

    @write(OpeningSerializer, DaySerializer, status=201)
    def create(self, till: Till, opening_cash: int) -> BusinessDay:
        return open_day(till, opening_cash=opening_cash)

    @route(detail=False)
    def current(self, request: Request) -> Response:
        """The open day, or 404."""
        if day := BusinessDay.current():
            return Response(DaySerializer(day).data)
        raise Http404

    @write(None, DaySerializer, at="extend")
    def extend(self, till: Till) -> BusinessDay:
        """Let the open day take new guests after the hour at which the date changes."""
        actions.require_open(self.get_object())
        return extend_day(till)

    @write(ClosingSerializer, FiguresSerializer, at="close", role=Role.MANAGER)
    def close(self, till: Till, counted: int) -> Any:
        """Managers only."""
        return actions.close_day(till, day=self.get_object(), counted=counted).figures

    @extend_schema(responses=FiguresSerializer)
    @route(detail=True, role=Role.MANAGER)
    def report(self, request: Request, pk: str) -> Response:
        """Live while the day is open, and frozen by its close. Managers only."""
        return Response(actions.figures_of(self.get_object()))

    @extend_schema(responses=PDF_RESPONSES)
    @route(detail=True, url_path="report/pdf", role=Role.MANAGER)
    def report_pdf(self, request: Request, pk: str) -> HttpResponse:
        """Managers only."""
        day = self.get_object()
        if not day.closed_at:
            raise Conflict("day_open", _("The PDF is made when the day is closed."))
        return pdf_answer(day.report)
