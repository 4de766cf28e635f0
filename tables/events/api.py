from rest_framework import serializers

from billing.menu.models import MenuItem
from parlor.api.fields import ByCode
from parlor.api.views import OfferingSerializer, setting_resource
from tables.events.models import EDITABLE_FIELDS, Event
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
