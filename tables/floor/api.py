from typing import Any

from django.http import HttpResponseBase
from django.utils import timezone
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiResponse, extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.models import Role
from parlor.actions.records import change_setting
from parlor.actions.till import Till
from parlor.api.fields import ByCode, ById, ByIds
from parlor.api.views import Resource, write
from parlor.shop.models import Shop
from tables.events.models import Event
from tables.floor.models import EDITABLE_FIELDS, Table
from tables.floor.moves import break_up, seat_guests
from tables.floor.overview import look_at_floor
from tables.visits.models import LastCall, Visit

MAX_SEATS = 4


class TableSerializer(serializers.ModelSerializer[Table]):
    class Meta:
        model = Table
        fields = ["id", *EDITABLE_FIELDS]
        # The action checks that it is unique, knowing which table is being edited.
        extra_kwargs: dict[str, Any] = {"name": {"validators": []}}


class SeatingSerializer(serializers.Serializer[Any]):
    event = ByCode(queryset=Event.objects.select_related("ruleset"))
    visits = ByIds(
        queryset=Visit.objects.named(), max_length=MAX_SEATS, help_text="From the first dealer on."
    )
    seen = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        max_length=MAX_SEATS,
        help_text="The visits that you saw seated there. Refused as `stale` if that has changed.",
    )


class SeatSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(source="visit.seat", allow_null=True)
    visit = serializers.IntegerField(source="visit.pk")
    name = serializers.CharField(source="visit.name")
    last_call = serializers.ChoiceField(LastCall.choices, source="visit.last_call")
    is_staff = serializers.BooleanField(source="visit.is_staff")
    stand_in = serializers.IntegerField(source="visit.stand_in_id", allow_null=True)
    has_pass = serializers.BooleanField()
    due = serializers.IntegerField()


class RunningGameSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    number = serializers.IntegerField()
    started_at = serializers.DateTimeField()


class TableStateSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(source="table.pk")
    name = serializers.CharField(source="table.name")
    capacity = serializers.IntegerField(source="table.capacity")
    active = serializers.BooleanField(source="table.active")
    event = ByCode(read_only=True, allow_null=True)
    game = RunningGameSerializer(allow_null=True)
    rental = ById(read_only=True, allow_null=True)
    seats = SeatSerializer(many=True, help_text="The taken ones.")
    promised = SeatSerializer(many=True, help_text="Guests who sit down when the game ends.")


@extend_schema_serializer(many=False)
class FloorSerializer(serializers.Serializer[Any]):
    results = TableStateSerializer(many=True, source="tables")
    next = serializers.URLField(allow_null=True, help_text="Always null: the floor is one page.")


class TableResource(Resource[Table]):
    queryset = Table.objects.all()
    serializer_class = TableSerializer
    pagination_class = None
    role = Role.DESK
    is_setting = True

    @extend_schema(
        responses={200: FloorSerializer, 304: OpenApiResponse(description="Unchanged since the ETag.")}
    )
    def list(self, request: Request) -> HttpResponseBase:
        """The live floor."""
        etag = f'"{Shop.current_revision()}"'
        response = get_conditional_response(request, etag=etag) or Response(
            FloorSerializer(look_at_floor(timezone.now())).data
        )
        response["ETag"] = etag
        return response

    @write(TableSerializer, TableSerializer, status=201)
    def create(self, till: Till, **values: Any) -> Table:
        """Managers only."""
        return change_setting(till, record=Table(), values=values)

    @write(TableSerializer, TableSerializer)
    def partial_update(self, till: Till, **values: Any) -> Table:
        """Managers only."""
        return change_setting(till, record=self.get_object(), values=values)

    @write(SeatingSerializer, TableSerializer, at="seats")
    def seats(self, till: Till, **seating: Any) -> Table:
        """Seat exactly these guests, without starting a game."""
        return seat_guests(till, table=self.get_object(), **seating)

    @write(None, TableSerializer, at="break-up")
    def break_up(self, till: Till) -> Table:
        """Everyone at it goes back in line."""
        return break_up(till, table=self.get_object())
