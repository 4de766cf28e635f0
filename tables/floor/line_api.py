from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.models import Role, User
from parlor.actions.till import Till
from parlor.api.fields import ByCode, ById
from parlor.api.pagination import InGivenOrder
from parlor.api.views import Resource, write
from parlor.days.models import BusinessDay
from tables.events.models import Event
from tables.floor import moves
from tables.floor.line import waiting_lines
from tables.floor.models import Table
from tables.floor.overview import look_at_floor
from tables.floor.suggestions import Suggestion, accept_suggestion, reserved_soon, suggest
from tables.visits.api import VisitSerializer
from tables.visits.models import Visit


class WaiterSerializer(serializers.Serializer[Any]):
    visit = serializers.IntegerField(source="guest.visit.pk")
    name = serializers.CharField(source="guest.visit.name")
    minutes_waited = serializers.IntegerField()
    minutes_to_go = serializers.IntegerField(allow_null=True, help_text="Null while no seat is in sight.")


class WaitingLineSerializer(serializers.Serializer[Any]):
    event = ByCode(read_only=True, allow_null=True)
    waiters = WaiterSerializer(many=True)


class LineResource(Resource[Any]):
    role = Role.DESK
    serializer_class = WaitingLineSerializer
    pagination_class = InGivenOrder

    def list(self, request: Request) -> Response:
        """The waiting list for each event."""
        day, now = BusinessDay.current(), timezone.now()
        return self.listing(WaitingLineSerializer, waiting_lines(look_at_floor(now), day, now) if day else [])


class SuggestionSerializer(serializers.Serializer[Suggestion]):
    id = serializers.CharField(max_length=200)
    kind = serializers.CharField(read_only=True)
    text = serializers.CharField(read_only=True)
    table = ById(read_only=True)
    guests = ById(many=True, read_only=True)


class SuggestionResource(Resource[Any]):
    role = Role.DESK
    serializer_class = SuggestionSerializer
    pagination_class = InGivenOrder

    def list(self, request: Request) -> Response:
        now = timezone.now()
        return self.listing(SuggestionSerializer, suggest(look_at_floor(now), reserved_soon(now)))

    @write(SuggestionSerializer, SuggestionSerializer, at="accept", detail=False)
    def accept(self, till: Till, id: str) -> Suggestion:
        return accept_suggestion(till, id=id)


class MoveToSerializer(serializers.Serializer[Any]):
    table = ById(queryset=Table.objects.all())


class SwapSerializer(serializers.Serializer[Any]):
    other = ById(queryset=Visit.objects.all())


class WaitForSerializer(serializers.Serializer[Any]):
    event = ByCode(queryset=Event.objects.filter(active=True), allow_null=True)


class StandInSerializer(serializers.Serializer[Any]):
    staff = ById(queryset=User.working(), allow_null=True, help_text="Null when the guest is back.")


class PlaceResource(Resource[Visit]):
    """Where a guest is."""

    role = Role.DESK
    queryset = Visit.objects.named()

    @write(MoveToSerializer, VisitSerializer, at="move")
    def move(self, till: Till, table: Table) -> Visit:
        """To an empty seat, or at a running table to the next one that opens."""
        moves.move_guest(till, visit=self.get_object(), table=table)
        return self.get_object()

    @write(SwapSerializer, VisitSerializer, at="swap")
    def swap(self, till: Till, other: Visit) -> Visit:
        moves.swap_guests(till, visit=self.get_object(), other=other)
        return self.get_object()

    @write(None, VisitSerializer, at="stand-up")
    def stand_up(self, till: Till) -> Visit:
        moves.stand_up(till, visit=self.get_object())
        return self.get_object()

    @write(None, VisitSerializer, at="break")
    def take_break(self, till: Till) -> Visit:
        moves.take_break(till, visit=self.get_object())
        return self.get_object()

    @write(WaitForSerializer, VisitSerializer, at="wait")
    def wait(self, till: Till, event: Event | None) -> Visit:
        moves.join_line(till, visit=self.get_object(), event=event)
        return self.get_object()

    @write(StandInSerializer, VisitSerializer, at="stand-in")
    def stand_in(self, till: Till, staff: User | None) -> Visit:
        moves.stand_in(till, visit=self.get_object(), staff=staff)
        return self.get_object()
