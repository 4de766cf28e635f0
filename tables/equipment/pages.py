from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from parlor.accounts.models import Role
from parlor.web.forms import RecordForm
from parlor.web.pages import PageRequest, page, pressed
from tables.equipment import actions
from tables.equipment.models import EDITABLE_FIELDS, Equipment, Loan
from tables.visits.pages import find_visit


class EquipmentForm(RecordForm[Equipment]):
    class Meta(RecordForm.Meta):
        model = Equipment
        fields = EDITABLE_FIELDS


@require_POST
@page(Role.DESK)
def lend(request: PageRequest, pk: int) -> HttpResponse:
    equipment = pressed(request, "equipment", Equipment)
    actions.lend(request.till, visit=find_visit(pk), equipment=equipment)
    return redirect("visit", pk)


@require_POST
@page(Role.DESK)
def take_back(request: PageRequest, pk: int) -> HttpResponse:
    return redirect("visit", actions.take_back(request.till, loan=get_object_or_404(Loan, pk=pk)).visit_id)
