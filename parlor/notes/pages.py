from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from parlor.accounts.models import Role
from parlor.notes import actions
from parlor.notes.models import NOTE_LENGTH, ShiftNote
from parlor.web.forms import filled_in
from parlor.web.pages import PageRequest, page


class NoteForm(forms.Form):
    text = forms.CharField(label=_("Note for the next shift"), max_length=NOTE_LENGTH)


@require_POST
@page(Role.DESK)
def leave_note(request: PageRequest) -> HttpResponse:
    actions.leave_note(request.till, **filled_in(NoteForm(request.POST)))
    return redirect("home")


@require_POST
@page(Role.DESK)
def clear_note(request: PageRequest, pk: int) -> HttpResponse:
    actions.clear_note(request.till, note=get_object_or_404(ShiftNote, pk=pk))
    return redirect("home")
