"""The list and the form with which a manager edits one kind of setting."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.records import change_setting
from parlor.web.forms import RecordForm, refusals_on
from parlor.web.pages import PageRequest, page


@dataclass(frozen=True)
class SettingPages:
    section: str
    rows: QuerySet[Any]
    form_class: type[RecordForm[Any]]
    listed_at: str = ""  # The name of a page that lists it with others, if it has no list of its own.

    def urls(self) -> list[URLPattern]:
        show, edit = page(Role.MANAGER)(self.show), page(Role.MANAGER)(self.edit)
        own_list = (
            []
            if self.listed_at
            else [path(f"settings/{self.section}/", show, name=f"{self.section}-settings")]
        )
        return [
            *own_list,
            path(f"settings/{self.section}/new/", edit),
            path(f"settings/{self.section}/<int:pk>/", edit),
        ]

    def show(self, request: PageRequest) -> HttpResponse:
        rows = self.rows.order_by("-active", "pk")
        return render(request, f"settings/{self.section}.html", {"rows": rows})

    def edit(self, request: PageRequest, pk: int | None = None) -> HttpResponse:
        record = get_object_or_404(self.rows, pk=pk) if pk else None
        form = self.form_class(request.POST or None, instance=record)
        if form.is_valid():
            with refusals_on(form):
                change_setting(request.till, record=form.instance, values=form.cleaned_data)
                messages.success(request, _("Saved."))
                return redirect(self.listed_at or f"{self.section}-settings")
        return render(request, "settings/form.html", {"form": form})
