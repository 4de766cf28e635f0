from typing import Any

from django.db.models import QuerySet
from rest_framework import mixins, serializers

from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.fields import ByCode, ById, Moment
from parlor.api.views import OfferingSerializer, Resource, setting_resource, write
from parlor.fields import NAME_LENGTH, readable
from tables.floor.models import Table
from tables.rentals import actions
from tables.rentals.models import MOST_GUESTS, Rental
from tables.rentals.tariffs import CONDITIONS, DAY_TYPES, CustomerClass, RentalPack, RentalPlan, RentalRate
from tables.reservations.models import Reservation


class RentalStartSerializer(serializers.Serializer[Any]):
    table = ById(queryset=Table.objects.all())
    name = serializers.CharField(max_length=NAME_LENGTH, validators=[readable])
    guests = serializers.IntegerField(min_value=1, max_value=MOST_GUESTS)
    plan = ByCode(queryset=RentalPlan.objects.all(), required=False, help_text="The first in use by default.")
    customer_class = ByCode(
        queryset=CustomerClass.objects.filter(active=True), required=False, allow_null=True
    )
    started_at = Moment(required=False, allow_null=True)
    reservation = ById(queryset=Reservation.objects.all(), required=False)


class RentalChangeSerializer(serializers.Serializer[Any]):
    guests = serializers.IntegerField(min_value=1, max_value=MOST_GUESTS, required=False)
    paused = serializers.BooleanField(required=False)
    table = ById(queryset=Table.objects.all(), required=False)


class RentalTermsSerializer(serializers.Serializer[Any]):
    plan = ByCode(queryset=RentalPlan.objects.all())
    customer_class = ByCode(queryset=CustomerClass.objects.filter(active=True), allow_null=True, default=None)


class RentalEndSerializer(serializers.Serializer[Any]):
    ended_at = Moment(required=False, allow_null=True)


class RentalCorrectionSerializer(serializers.Serializer[Any]):
    ended_at = Moment()


class TimeLineSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(source="price.name")
    minutes = serializers.IntegerField()
    is_pack = serializers.BooleanField()
    unit_price = serializers.IntegerField()
    quantity = serializers.IntegerField()
    amount = serializers.IntegerField()


class RentalSerializer(serializers.Serializer[Rental]):
    id = serializers.IntegerField()
    visit = serializers.IntegerField(source="visit_id", help_text="Its tab.")
    table = serializers.IntegerField(source="table_id")
    name = serializers.CharField(source="visit.name")
    guests = serializers.IntegerField()
    paused = serializers.BooleanField(source="is_paused")
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)
    minutes = serializers.IntegerField()
    total = serializers.IntegerField(help_text="For the time so far.")
    working = TimeLineSerializer(many=True)


class RentalResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[Rental]):
    """Table rentals. The list holds those that are running."""

    role = Role.DESK
    serializer_class = RentalSerializer

    def get_queryset(self) -> QuerySet[Rental]:
        rentals = Rental.objects.select_related("visit__guest")
        return rentals.running() if self.action == "list" else rentals

    @write(RentalStartSerializer, RentalSerializer, status=201)
    def create(self, till: Till, **details: Any) -> Rental:
        return actions.start_rental(till, **details)

    @write(RentalChangeSerializer, RentalSerializer, at="change")
    def change(self, till: Till, **changes: Any) -> Rental:
        """People join or leave, the clock stops or goes on, or the party moves."""
        return actions.change_rental(till, rental=self.get_object(), **changes)

    @write(RentalTermsSerializer, RentalSerializer, at="plan")
    def plan(self, till: Till, **terms: Any) -> Rental:
        """Another plan or class, for all of its time."""
        return actions.change_rental_plan(till, rental=self.get_object(), **terms)

    @write(RentalEndSerializer, RentalSerializer, at="end")
    def end(self, till: Till, **when: Any) -> Rental:
        """Free the table and charge the time."""
        return actions.end_rental(till, rental=self.get_object(), **when)

    @write(RentalCorrectionSerializer, RentalSerializer, at="correct")
    def correct(self, till: Till, **when: Any) -> Rental:
        """Put a wrong end right, before the party has paid."""
        return actions.correct_rental_end(till, rental=self.get_object(), **when)


class RentalPlanSerializer(OfferingSerializer[RentalPlan]):
    class Meta:
        model = RentalPlan
        fields = ["code", "name", "price", "per_person", "step", "grace", "minimum", "active"]


class RentalRateSerializer(OfferingSerializer[Any]):
    plan = ByCode(queryset=RentalPlan.objects.all())
    customer_class = ByCode(queryset=CustomerClass.objects.all(), required=False, allow_null=True)
    days = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=max(DAY_TYPES)),
        max_length=len(DAY_TYPES),
        required=False,
        help_text="Monday is 0, and 7 is a public holiday. Empty means every day.",
    )

    class Meta:
        model: Any = RentalRate
        fields = ["code", "name", "plan", "price", *CONDITIONS, "active"]


class RentalPackSerializer(RentalRateSerializer):
    class Meta:
        model = RentalPack
        fields = [*RentalRateSerializer.Meta.fields, "minutes"]


class CustomerClassSerializer(OfferingSerializer[CustomerClass]):
    class Meta:
        model = CustomerClass
        fields = ["code", "name", "active"]


SETTING_RESOURCES = {
    "rental-plans": setting_resource(RentalPlanSerializer, by="code"),
    "rental-rates": setting_resource(RentalRateSerializer, by="code"),
    "rental-packs": setting_resource(RentalPackSerializer, by="code"),
    "customer-classes": setting_resource(CustomerClassSerializer, by="code"),
}
