from typing import Any

from rest_framework import serializers

from billing.menu.models import MenuItem
from billing.menu.orders import MAX_QUANTITY
from parlor.api.fields import ByCode
from parlor.api.views import OfferingSerializer, setting_resource


class MenuItemSerializer(OfferingSerializer[MenuItem]):
    class Meta:
        model = MenuItem
        fields = ["code", "name", "price", "tax_rate", "active"]


class OrderSerializer(serializers.Serializer[Any]):
    item = ByCode(queryset=MenuItem.objects.all())
    quantity = serializers.IntegerField(min_value=1, max_value=MAX_QUANTITY, default=1)


MenuResource = setting_resource(MenuItemSerializer, by="code")
