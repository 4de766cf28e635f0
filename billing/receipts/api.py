from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins, serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request

from billing.documents.serving import PDF_RESPONSES, pdf_answer
from billing.menu.api import OrderSerializer
from billing.menu.orders import MAX_LINES
from billing.receipts.actions import sell_at_counter
from billing.receipts.models import Method, Receipt
from billing.receipts.payments import MAX_TENDERS, Tender
from billing.tabs.api import LineSerializer
from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.views import DAY_FILTER, Resource, write
from parlor.fields import MAX_YEN


class PaymentSerializer(serializers.Serializer[Any]):
    method = serializers.ChoiceField(Method.choices)
    amount = serializers.IntegerField(min_value=0, max_value=MAX_YEN)

    def validate(self, attrs: dict[str, Any]) -> Tender:
        return Tender(Method(attrs["method"]), attrs["amount"])


def payments_field() -> serializers.ListField:
    return serializers.ListField(
        child=PaymentSerializer(), max_length=MAX_TENDERS, help_text="What is handed over, before change."
    )


class SaleSerializer(serializers.Serializer[Any]):
    lines = serializers.ListField(child=OrderSerializer(), max_length=MAX_LINES)
    payments = payments_field()
    expected_total = serializers.IntegerField(required=False)


class TaxSerializer(serializers.Serializer[Any]):
    rate = serializers.IntegerField(help_text="In percent.")
    total = serializers.IntegerField()
    tax = serializers.IntegerField()


class PaidSerializer(serializers.Serializer[Receipt]):
    receipt = serializers.IntegerField(source="pk")
    number = serializers.IntegerField()
    total = serializers.IntegerField()
    change = serializers.IntegerField()
    taxes = TaxSerializer(many=True)


class ReceiptSerializer(PaidSerializer):
    day = serializers.IntegerField(source="day_id")
    issued_at = serializers.DateTimeField()
    refund_of = serializers.IntegerField(source="refund_of_id", allow_null=True)
    payments = PaymentSerializer(many=True, help_text="What the shop kept; negative on a refund slip.")


class ReceiptWithLinesSerializer(ReceiptSerializer):
    lines = LineSerializer(many=True, source="summary")


class SaleResource(Resource[Receipt]):
    role = Role.DESK

    @write(SaleSerializer, PaidSerializer, status=201)
    def create(self, till: Till, lines: list[dict[str, Any]], **payment: Any) -> Receipt:
        """A counter sale, with no visit."""
        return sell_at_counter(till, lines=[(line["item"], line["quantity"]) for line in lines], **payment)


@extend_schema_view(list=extend_schema(parameters=[DAY_FILTER]))
class ReceiptResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[Receipt]):
    role = Role.DESK

    def get_queryset(self) -> QuerySet[Receipt]:
        return self.of_chosen_day(Receipt.objects.prefetch_related("taxes", "payments"))

    def get_serializer_class(self) -> type[ReceiptSerializer]:
        return ReceiptSerializer if self.action == "list" else ReceiptWithLinesSerializer

    @extend_schema(responses=PDF_RESPONSES)
    @route(detail=True)
    def pdf(self, request: Request, pk: str) -> HttpResponse:
        return pdf_answer(self.get_object())
