from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from pydantic import Field
from rest_framework import mixins, serializers
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from billing.menu.api import MenuItemSerializer
from billing.menu.models import MenuItem
from parlor.accounts.api import InvitationSerializer
from parlor.accounts.invitations import invitation_link
from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.fields import ByCode, ById
from parlor.api.views import Resource, write
from rulesets import SettleInput, Settlement
from tables.floor.models import Table
from tables.rules.serializers import RulesInputSerializer, SettlementSerializer
from tables.tablets import actions
from tables.tablets.models import TableRequest, Tablet
from tables.tablets.reach import not_here, own_table, visits_at
from tables.tablets.view import TabletView, look_from
from tables.visits.actions import call_last
from tables.visits.api import LastCallSerializer
from tables.visits.models import LastCall, Visit


class TabletSerializer(serializers.Serializer[Tablet]):
    id = serializers.IntegerField(read_only=True)
    table = ById(queryset=Table.objects.all())
    username = serializers.CharField(source="account.username", read_only=True, help_text="For `token`.")


class TabletResource(mixins.ListModelMixin, Resource[Tablet]):
    """Pairing and revoking tablets. Managers only."""

    queryset = Tablet.in_use()
    serializer_class = TabletSerializer

    @write(TabletSerializer, TabletSerializer, status=201)
    def create(self, till: Till, table: Table) -> Tablet:
        return actions.add_tablet(till, table=table)

    @extend_schema(responses=InvitationSerializer)
    @route(detail=True)
    def invitation(self, request: Request, pk: str) -> Response:
        """The link to open on the tablet."""
        return Response({"link": invitation_link(request, self.get_object().account, "pair-tablet")})

    @write(None, TabletSerializer, at="revoke")
    def revoke(self, till: Till) -> Tablet:
        return actions.revoke_tablet(till, tablet=self.get_object())


class TableCallSerializer(serializers.Serializer[TableRequest]):
    id = serializers.IntegerField()
    table = serializers.IntegerField(source="table_id")
    visit = serializers.IntegerField(source="visit_id", allow_null=True)
    item = serializers.CharField(
        source="charge.name", allow_null=True, help_text="Null for a call for staff."
    )
    at = serializers.DateTimeField()


class QueueResource(mixins.ListModelMixin, Resource[TableRequest]):
    """Orders and calls from tablets. The list holds those that are still to be served."""

    role = Role.DESK
    serializer_class = TableCallSerializer

    def get_queryset(self) -> QuerySet[TableRequest]:
        requests = TableRequest.objects.select_related("charge")
        return requests.open() if self.action == "list" else requests

    @write(None, TableCallSerializer, at="served")
    def served(self, till: Till) -> TableRequest:
        return actions.mark_served(till, request=self.get_object())


class TabletSeatSerializer(serializers.Serializer[Any]):
    visit = serializers.IntegerField(source="pk")
    seat = serializers.CharField(source="name")
    last_call = serializers.ChoiceField(LastCall.choices, allow_null=True)


@extend_schema_serializer(many=False)
class TabletViewSerializer(serializers.Serializer[TabletView]):
    table = serializers.CharField(source="table.name")
    game = ById(read_only=True, allow_null=True)
    seats = TabletSeatSerializer(many=True)
    menu = MenuItemSerializer(many=True)
    on_its_way = serializers.ListField(child=serializers.CharField())
    staff_called = serializers.BooleanField()


class TabletLastCallSerializer(LastCallSerializer):
    visit = serializers.IntegerField()


class TabletOrderSerializer(serializers.Serializer[Any]):
    visit = serializers.IntegerField()
    item = ByCode(queryset=MenuItem.objects.all())


class ProposedSheet(SettleInput):
    game: int = Field(exclude=True, description="The running game's id.")


class ProposedSheetSerializer(RulesInputSerializer):
    model = ProposedSheet
    argument = "sheet"


class OwnTableResource(Resource[Any]):
    """For a tablet's token: its own table, and nothing else."""

    role = Role.TABLET
    serializer_class = TabletViewSerializer
    pagination_class = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.table = own_table(self.user)

    def seated(self, pk: int) -> Visit:
        for visit in visits_at(self.table):
            if visit.pk == pk:
                return visit
        raise not_here()

    def list(self, request: Request) -> Response:
        return Response(TabletViewSerializer(look_from(self.table)).data)

    @write(TabletLastCallSerializer, TabletViewSerializer, at="last-call", detail=False)
    def last_call(self, till: Till, visit: int, state: LastCall) -> TabletView:
        call_last(till, visit=self.seated(visit), state=state)
        return look_from(self.table)

    @write(TabletOrderSerializer, TableCallSerializer, status=201, at="orders", detail=False)
    def order(self, till: Till, visit: int, item: MenuItem) -> TableRequest:
        return actions.order_at_table(till, visit=self.seated(visit), item=item)

    @write(None, TableCallSerializer, status=201, at="call", detail=False)
    def call(self, till: Till) -> TableRequest:
        return actions.call_staff(till)

    @write(ProposedSheetSerializer, SettlementSerializer, at="result", detail=False)
    def result(self, till: Till, sheet: ProposedSheet) -> Settlement:
        """For the desk to confirm."""
        return actions.propose_result(till, game_id=sheet.game, sheet=sheet)
