from typing import Any

from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.fields import ById, Moment
from parlor.api.pagination import InGivenOrder
from parlor.api.views import Resource, write
from parlor.query import date_in
from parlor.shop.models import Shop
from tables.floor.models import Table
from tables.reservations import actions
from tables.reservations.models import Reservation
from tables.reservations.timeline import Timeline


class ReservationSerializer(serializers.ModelSerializer[Reservation]):
    table = ById(queryset=Table.objects.all())
    starts_at = Moment()
    ends_at = Moment()

    class Meta:
        model = Reservation
        fields = ["id", "table", "name", "phone", "guests", "starts_at", "ends_at", "state", "rental"]
        read_only_fields = ["state", "rental"]


class ReservationResource(mixins.RetrieveModelMixin, Resource[Reservation]):
    role = Role.DESK
    queryset = Reservation.objects.all()
    serializer_class = ReservationSerializer
    pagination_class = InGivenOrder

    @extend_schema(parameters=[OpenApiParameter("date", description="A business date; today by default.")])
    def list(self, request: Request) -> Response:
        shop = Shop.objects.get()
        day = date_in(request.GET, "date") or shop.business_date(timezone.now())
        return self.listing(ReservationSerializer, Timeline(shop, day).reservations)

    @write(ReservationSerializer, ReservationSerializer, status=201)
    def create(self, till: Till, **values: Any) -> Reservation:
        return actions.book_table(till, reservation=Reservation(), values=values)

    @write(ReservationSerializer, ReservationSerializer)
    def partial_update(self, till: Till, **values: Any) -> Reservation:
        return actions.book_table(till, reservation=self.get_object(), values=values)

    @write(None, ReservationSerializer, at="cancel")
    def cancel(self, till: Till) -> Reservation:
        return actions.release_table(till, reservation=self.get_object(), no_show=False)

    @write(None, ReservationSerializer, at="no-show")
    def no_show(self, till: Till) -> Reservation:
        return actions.release_table(till, reservation=self.get_object(), no_show=True)
