from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, serializers

from billing.menu.api import OrderSerializer
from billing.receipts.api import PaidSerializer, payments_field
from billing.receipts.models import Receipt
from billing.tabs.api import ChargeSerializer
from billing.tabs.models import Charge
from parlor.accounts.models import Role, User
from parlor.actions.till import Till
from parlor.api.fields import ByCode, ById, ByIds, Moment
from parlor.api.views import Resource, write
from parlor.fields import NAME_LENGTH, readable
from parlor.members.models import Member
from tables.events.models import Event
from tables.passes.actions import backdate_pass, sell_pass
from tables.passes.api import PassChoiceSerializer
from tables.visits import actions, arrivals
from tables.visits.models import LastCall, Purpose, Status, Visit


class CheckInSerializer(serializers.Serializer[Any]):
    member = ById(queryset=Member.objects.all(), required=False, allow_null=True)
    returning = ById(
        queryset=Visit.objects.named(),
        required=False,
        allow_null=True,
        help_text="A walk-in's earlier visit today, whose entry and passes carry over.",
    )
    name = serializers.CharField(
        max_length=NAME_LENGTH, validators=[readable], required=False, allow_blank=True
    )
    event = ByCode(queryset=Event.objects.all(), required=False, allow_null=True)
    staff = ById(queryset=User.working(), required=False)
    age = serializers.IntegerField(
        min_value=0, max_value=arrivals.OLDEST, required=False, help_text="If it is known."
    )
    first_visit = serializers.BooleanField(required=False, help_text="Known without saying for a member.")
    arrived_at = Moment(required=False, help_text="To catch up from paper.")


class WelcomeSerializer(serializers.Serializer[Any]):
    rules_explained = serializers.BooleanField()
    id_seen = serializers.BooleanField()


class LastCallSerializer(serializers.Serializer[Any]):
    state = serializers.ChoiceField([(state, state.label) for state in LastCall])


class VisitSerializer(serializers.Serializer[Visit]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    member = serializers.IntegerField(source="guest.member_id", allow_null=True)
    table = serializers.IntegerField(source="table_id", allow_null=True)
    seat = serializers.IntegerField(allow_null=True)
    last_call = serializers.ChoiceField(LastCall.choices)
    purpose = serializers.ChoiceField(Purpose.choices)
    status = serializers.ChoiceField(Status.choices, help_text="While they have no seat.")
    next_table = serializers.IntegerField(source="next_table_id", allow_null=True)
    is_staff = serializers.BooleanField()
    needs_welcome = serializers.BooleanField(source="guest.needs_welcome", help_text="A first visit.")
    notes = serializers.CharField(source="guest.notes")
    arrived_at = serializers.DateTimeField()
    left_at = serializers.DateTimeField(allow_null=True)
    receipt = serializers.IntegerField(source="receipt_id", allow_null=True)


class TabSerializer(VisitSerializer):
    due = serializers.IntegerField()
    lines = ChargeSerializer(many=True)


class CheckoutSerializer(serializers.Serializer[Any]):
    visits = ByIds(queryset=Visit.objects.all(), max_length=actions.MAX_GUESTS_ON_A_BILL)
    expected_total = serializers.IntegerField()
    payments = payments_field()


class VisitResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[Visit]):
    """Visits. The list holds the guests who are in the shop now."""

    role = Role.DESK

    def get_queryset(self) -> QuerySet[Visit]:
        return Visit.objects.named().present() if self.action == "list" else Visit.objects.named()

    def get_serializer_class(self) -> type[VisitSerializer]:
        return VisitSerializer if self.action == "list" else TabSerializer

    def line_of(self, visit: Visit) -> Charge:
        return get_object_or_404(visit.charges(), pk=self.kwargs["line"])

    @write(CheckInSerializer, VisitSerializer, status=201)
    def create(self, till: Till, staff: User | None = None, **who: Any) -> Visit:
        """Check in a `member`, a `returning` guest, a walk-in by `name`, or `staff` to fill seats."""
        return arrivals.check_in_staff(till, staff=staff) if staff else arrivals.check_in(till, **who)

    @write(OrderSerializer, ChargeSerializer, status=201, at="orders")
    def orders(self, till: Till, **ordered: Any) -> Charge:
        return actions.order(till, visit=self.get_object(), **ordered)

    @write(PassChoiceSerializer, ChargeSerializer, status=201, at="passes")
    def passes(self, till: Till, **chosen: Any) -> Charge:
        return sell_pass(till, visit=self.get_object(), **chosen).charge

    @write(PassChoiceSerializer, TabSerializer, at="passes/backdate", role=Role.MANAGER)
    def backdate(self, till: Till, **chosen: Any) -> Visit:
        """Let a pass that was sold on this visit cover the visit's earlier games too. Managers only."""
        visit = self.get_object()
        backdate_pass(till, visit=visit, **chosen)
        return visit

    @write(LastCallSerializer, VisitSerializer, at="last-call")
    def last_call(self, till: Till, state: LastCall) -> Visit:
        visit = self.get_object()
        actions.call_last(till, visit=visit, state=state)
        return visit

    @write(WelcomeSerializer, VisitSerializer, at="welcome")
    def welcome(self, till: Till, **ticks: bool) -> Visit:
        """Tick off what a first visit calls for."""
        visit = self.get_object()
        arrivals.welcome(till, visit=visit, **ticks)
        return visit

    @extend_schema(parameters=[OpenApiParameter("line", int, OpenApiParameter.PATH)])
    @write(None, TabSerializer, at=r"lines/(?P<line>[0-9]{1,18})/waive", role=Role.MANAGER)
    def waive(self, till: Till) -> Visit:
        """Let the guest off a line, a game's fee too. Managers only."""
        visit = self.get_object()
        actions.waive_charge(till, visit=visit, charge=self.line_of(visit))
        return visit

    @extend_schema(parameters=[OpenApiParameter("line", int, OpenApiParameter.PATH)])
    @write(None, TabSerializer, at=r"lines/(?P<line>[0-9]{1,18})/cancel")
    def cancel(self, till: Till) -> Visit:
        """Take an order, a pass or an unused entry fee off the tab."""
        visit = self.get_object()
        actions.cancel_charge(till, visit=visit, charge=self.line_of(visit))
        return visit


class CheckoutResource(Resource[Receipt]):
    role = Role.DESK

    @write(CheckoutSerializer, PaidSerializer, status=201)
    def create(self, till: Till, **bill: Any) -> Receipt:
        """One bill for one guest or several."""
        return actions.check_out(till, **bill)
