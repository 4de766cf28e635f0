from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from parlor.accounts.models import Role
from parlor.web.forms import RecordForm
from parlor.web.pages import PageRequest, page
from parlor.web.settings_pages import SettingPages
from tables.passes import actions
from tables.passes.models import EDITABLE_FIELDS, PassPlan
from tables.visits.pages import find_visit


class PassPlanForm(RecordForm[PassPlan]):
    class Meta(RecordForm.Meta):
        model = PassPlan
        fields = EDITABLE_FIELDS


pass_settings = SettingPages("passes", PassPlan.objects.select_related("event"), PassPlanForm)


@require_POST
@page(Role.DESK)
def sell_pass(request: PageRequest, pk: int, plan_pk: int) -> HttpResponse:
    plan = get_object_or_404(PassPlan, pk=plan_pk)
    actions.sell_pass(request.till, visit=find_visit(pk), plan=plan)
    messages.success(request, _("Added %(item)s.") % {"item": plan})
    return redirect("visit", pk)


@require_POST
@page(Role.MANAGER)
def backdate_pass(request: PageRequest, pk: int, plan_pk: int) -> HttpResponse:
    actions.backdate_pass(request.till, visit=find_visit(pk), plan=get_object_or_404(PassPlan, pk=plan_pk))
    messages.success(request, _("The pass now runs from check-in."))
    return redirect("visit", pk)
