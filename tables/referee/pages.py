from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

import rulesets
from parlor.accounts.models import Role
from parlor.shop.models import Shop
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, page
from rulesets import Ruleset
from tables.events.models import Event
from tables.referee.forms import ClaimForm
from tables.referee.rulings import matching_rulings, matching_table_rules
from tables.rules.language import rule_refusals
from tables.rules.models import RulesetVersion


@page(Role.DESK)
def referee(request: PageRequest) -> HttpResponse:
    versions = list(RulesetVersion.objects.current())
    tonight = {event.ruleset_id for event in Event.on(Shop.today())}
    version = max(versions, key=lambda each: (each.code == request.GET.get("ruleset"), each.pk in tonight))
    rules, query = version.rules, request.GET.get("q", "")
    form = ClaimForm(request.GET if "win" in request.GET else None, rules)
    context = {
        "versions": versions,
        "version": version,
        "form": form,
        "tiles": rulesets.tile_set(rules),
        "wild_tile": rulesets.wild_tile(rules),
        "rulings": matching_rulings(rules, query),
        "table_rules": matching_table_rules(rules, query),
        **_verdict(rules, form),
    }
    part = f"#{request.htmx.target}" if request.htmx.target in ("verdict", "rulings") else ""
    return render(request, f"referee/referee.html{part}", context)


def _verdict(rules: Ruleset, form: ClaimForm) -> dict[str, Any]:
    verdict: dict[str, Any] = {}
    if form.is_valid():
        with refusals_on(form), rule_refusals():
            verdict["groups"] = form.tile_groups()
            if not form.lacks_tiles():
                verdict["judgement"] = rulesets.judge(rules, form.claim())
    return verdict
