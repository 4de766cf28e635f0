from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from billing.menu.models import MenuItem
from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.fields import ByCode
from parlor.api.pagination import InGivenOrder
from parlor.api.views import OfferingSerializer, Resource, setting_resource, write
from tables.events.calendar import four_weeks, schedule_event
from tables.events.models import EDITABLE_FIELDS, Event, calendar
from tables.rules.models import RulesetVersion


class EventSerializer(OfferingSerializer[Event]):
    ruleset = ByCode(queryset=RulesetVersion.objects.current())
    weekdays = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=6),
        max_length=7,
        required=False,
        help_text="Monday is 0.",
    )
    included_items = ByCode(queryset=MenuItem.objects.all(), many=True, required=False)

    class Meta:
        model = Event
        fields = ["code", *EDITABLE_FIELDS]


EventResource = setting_resource(EventSerializer, by="code")


class NightSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    events = ByCode(many=True, read_only=True)


class ScheduleSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    event = ByCode(queryset=Event.objects.all())
    runs = serializers.BooleanField()


class CalendarResource(Resource[Event]):
    role = Role.DESK
    is_setting = True
    serializer_class = NightSerializer
    pagination_class = InGivenOrder

    @extend_schema(parameters=[OpenApiParameter("from", description="A business date; today by default.")])
    def list(self, request: Request) -> Response:
        """What runs on each of 28 nights."""
        nights = [
            {"date": date, "events": [event for event, runs in events.items() if runs]}
            for date, events in calendar(four_weeks(request.GET)).items()
        ]
        return self.listing(NightSerializer, nights)

    @write(ScheduleSerializer, ScheduleSerializer)
    def create(self, till: Till, **night: Any) -> dict[str, Any]:
        """Run an event on a date, or not, whatever its weekdays say. Managers only."""
        schedule_event(till, **night)
        return night
