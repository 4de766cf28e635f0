from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

import rulesets
from parlor.accounts.models import Role
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, page
from rulesets import Ruleset, SettleInput
from tables.games.results import result_rows
from tables.rules.actions import edited, save_ruleset
from tables.rules.forms import CopyForm, ImportForm, RulesetForm
from tables.rules.language import rule_refusals, spoken
from tables.rules.models import RulesetVersion
from tables.rules.wording import Wording

# How far each seat is from the starting score in the sample game, by the number of players.
SAMPLE_SWINGS = {3: [17000, 5000, -22000], 4: [17000, 4000, -6000, -15000]}


class VersionForm(forms.Form):
    replaces = forms.IntegerField(widget=forms.HiddenInput)


def find_version(code: str) -> RulesetVersion:
    return get_object_or_404(RulesetVersion.objects.current(), code=code)


def _save(request: PageRequest, source: str, replaces: int | None) -> HttpResponse:
    version = save_ruleset(request.till, source=source, replaces=replaces)
    messages.success(request, _("Saved as version %d.") % version.number)
    return redirect("rules-edit", version.code)


@page(Role.MANAGER)
def ruleset_list(request: PageRequest) -> HttpResponse:
    return render(
        request, "rules/list.html", {"versions": RulesetVersion.objects.current().prefetch_related("events")}
    )


@page(Role.MANAGER)
def edit_ruleset(request: PageRequest, code: str) -> HttpResponse:
    version = find_version(code)
    form = RulesetForm(request.POST or None, version)
    if form.is_valid():
        with refusals_on(form):
            return _save(request, rulesets.dumps(form.edited_rules()), form.cleaned_data["replaces"])
    sample = {} if form.is_bound else _sample(version.rules, ())
    return render(request, "rules/edit.html", {"version": version, "form": form, **sample})


@require_POST
@page(Role.MANAGER)
def preview(request: PageRequest, code: str) -> HttpResponse:
    """A POST only because the form is too long for an address."""
    form, sample = RulesetForm(request.POST, find_version(code)), {}
    if form.is_valid():
        with refusals_on(form):
            sample = _sample(form.edited_rules(), form.cleaned_data["sample"])
    return render(request, "rules/edit.html#preview", {"form": form, **sample})


def _sample(rules: Ruleset, typed: tuple[int, ...]) -> dict[str, Any]:
    scores = list(typed) or [rules.start_score + swing for swing in SAMPLE_SWINGS[rules.players]]
    with rule_refusals():
        sheet = rulesets.parse(SettleInput, {"scores": scores, "busted_by": [scores.index(max(scores))]})
        settlement = rulesets.settle(rules, sheet)
    names = [spoken(rulesets.seat_name(seat)) for seat in range(rules.players)]
    return {"rules": rules, "rows": result_rows(names, sheet, settlement)}


@page(Role.MANAGER)
def edit_wording(request: PageRequest, code: str) -> HttpResponse:
    version = find_version(code)
    form = VersionForm(request.POST or None, initial={"replaces": version.number})
    wording = Wording(request.POST or None, version.rules)
    if form.is_valid() and wording.is_valid():
        with refusals_on(form):
            rules = edited(version.rules, wording.changes(), confirmed=[])
            return _save(request, rulesets.dumps(rules), form.cleaned_data["replaces"])
    return render(request, "rules/wording.html", {"version": version, "form": form, "wording": wording})


@page(Role.MANAGER)
def copy_ruleset(request: PageRequest, code: str) -> HttpResponse:
    version = find_version(code)
    form = CopyForm(request.POST or None, initial={"code": f"{code}-2"})
    if form.is_valid():
        with refusals_on(form):
            name = form.cleaned_data["name"]
            changes = {"code": form.cleaned_data["code"], "name.ja": name, "name.en": name}
            return _save(request, rulesets.dumps(edited(version.rules, changes, confirmed=[])), None)
    return render(request, "rules/copy.html", {"version": version, "form": form})


@page(Role.MANAGER)
def import_ruleset(request: PageRequest) -> HttpResponse:
    form = ImportForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form), rule_refusals():
            source = form.cleaned_data["file"]
            taken = RulesetVersion.objects.current().filter(code=rulesets.loads(source).code).first()
            return _save(request, source, taken.number if taken and form.cleaned_data["replace"] else None)
    return render(request, "rules/import.html", {"form": form})


@page(Role.MANAGER)
def export_ruleset(request: PageRequest, code: str, number: int) -> HttpResponse:
    version = get_object_or_404(RulesetVersion, code=code, number=number)
    disposition = content_disposition_header(as_attachment=True, filename=f"{code}-{number}.toml")
    return HttpResponse(
        version.source, "application/toml; charset=utf-8", headers={"Content-Disposition": disposition}
    )
