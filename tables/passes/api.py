from typing import Any

from rest_framework import serializers

from parlor.api.fields import ByCode
from parlor.api.views import OfferingSerializer, setting_resource
from tables.events.models import Event
from tables.passes.models import EDITABLE_FIELDS, PassPlan


class PassPlanSerializer(OfferingSerializer[PassPlan]):
    event = ByCode(queryset=Event.objects.all())

    class Meta:
        model = PassPlan
        fields = ["code", *EDITABLE_FIELDS]


class PassChoiceSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        # `pass` cannot be an attribute's name.
        return {"pass": ByCode(queryset=PassPlan.objects.select_related("event"), source="plan")}


PassPlanResource = setting_resource(PassPlanSerializer, by="code")
