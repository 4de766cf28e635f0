from typing import Any

from rest_framework import serializers

from billing.menu.models import MenuItem
from billing.menu.orders import MAX_QUANTITY, mark_sold_out
from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.fields import ByCode
from parlor.api.views import OfferingSerializer, Resource, setting_resource, write


class MenuItemSerializer(OfferingSerializer[MenuItem]):
    class Meta:
        model = MenuItem
        fields = ["code", "name", "price", "tax_rate", "is_alcohol", "sold_out", "active"]


class OrderSerializer(serializers.Serializer[Any]):
    item = ByCode(queryset=MenuItem.objects.all())
    quantity = serializers.IntegerField(min_value=1, max_value=MAX_QUANTITY, default=1)


MenuResource = setting_resource(MenuItemSerializer, by="code")


class SoldOutSerializer(serializers.Serializer[Any]):
    sold_out = serializers.BooleanField()


class StockResource(Resource[MenuItem]):
    role = Role.DESK
    queryset = MenuItem.objects.all()
    lookup_field = MenuResource.lookup_field
    lookup_value_regex = MenuResource.lookup_value_regex

    @write(SoldOutSerializer, MenuItemSerializer, at="sold-out")
    def sold_out(self, till: Till, sold_out: bool) -> MenuItem:
        return mark_sold_out(till, item=self.get_object(), sold_out=sold_out)
