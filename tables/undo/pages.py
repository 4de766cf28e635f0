from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from parlor.accounts.models import Role
from parlor.web.pages import PageRequest, page
from tables.undo.steps import undo_last_step


@require_POST
@page(Role.DESK)
def undo(request: PageRequest, step: int) -> HttpResponse:
    undo_last_step(request.till, step_id=step)
    messages.success(request, _("Undone."))
    return redirect("floor")
