from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.models import Role
from parlor.actions.records import change_setting
from parlor.actions.till import Till
from parlor.api.views import Resource, write
from parlor.shop.models import EDITABLE_FIELDS, Shop


class ShopSerializer(serializers.ModelSerializer[Shop]):
    registration_number = serializers.CharField(allow_blank=True, help_text="T and 13 digits.")
    registration_number_looks_wrong = serializers.BooleanField(read_only=True)

    class Meta:
        model = Shop
        fields = [*EDITABLE_FIELDS, "registration_number_looks_wrong"]


class ShopResource(Resource[Shop]):
    role = Role.MANAGER
    serializer_class = ShopSerializer

    def retrieve(self, request: Request) -> Response:
        return Response(ShopSerializer(Shop.objects.get()).data)

    @write(ShopSerializer, ShopSerializer)
    def partial_update(self, till: Till, **values: Any) -> Shop:
        return change_setting(till, record=till.shop, values=values)
