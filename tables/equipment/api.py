from typing import Any

from django.db.models import QuerySet
from rest_framework import mixins, serializers

from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.fields import ByCode, ById
from parlor.api.views import OfferingSerializer, Resource, setting_resource, write
from tables.equipment import actions
from tables.equipment.models import EDITABLE_FIELDS, Equipment, Loan
from tables.visits.models import Visit


class EquipmentSerializer(OfferingSerializer[Equipment]):
    class Meta:
        model = Equipment
        fields = ["code", *EDITABLE_FIELDS, "available"]


class LoanSerializer(serializers.Serializer[Loan]):
    id = serializers.IntegerField(read_only=True)
    visit = ById(queryset=Visit.objects.all())
    equipment = ByCode(queryset=Equipment.objects.all())
    returned_at = serializers.DateTimeField(read_only=True, allow_null=True)


class LoanResource(mixins.ListModelMixin, Resource[Loan]):
    """Lent equipment. The list holds what is out."""

    role = Role.DESK
    serializer_class = LoanSerializer

    def get_queryset(self) -> QuerySet[Loan]:
        loans = Loan.objects.select_related("equipment", "visit")
        return loans.out() if self.action == "list" else loans

    @write(LoanSerializer, LoanSerializer, status=201)
    def create(self, till: Till, **loan: Any) -> Loan:
        return actions.lend(till, **loan)

    @write(None, LoanSerializer, at="return")
    def take_back(self, till: Till) -> Loan:
        return actions.take_back(till, loan=self.get_object())


EquipmentResource = setting_resource(EquipmentSerializer, by="code")
