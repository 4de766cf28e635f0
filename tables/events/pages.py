from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

import rulesets
from billing.menu.models import MenuItem
from parlor.shop.models import Shop
from parlor.web.forms import RecordForm
from parlor.web.settings_pages import SettingPages
from tables.events.models import EDITABLE_FIELDS, Event
from tables.rules.models import RulesetVersion


class EventForm(RecordForm[Event]):
    ruleset = forms.ModelChoiceField(RulesetVersion.objects.current(), label=_("Rules"))
    weekdays = forms.TypedMultipleChoiceField(
        label=_("Nights"),
        choices=WEEKDAYS_ABBR,
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    included_items = forms.ModelMultipleChoiceField(
        MenuItem.objects.all(),
        label=_("Free with entry"),
        to_field_name="code",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta(RecordForm.Meta):
        model = Event
        fields = EDITABLE_FIELDS


def poster(request: HttpRequest, code: str) -> HttpResponse:
    """Public: a parlor must post its fees, and guests read the rules before they sit down."""
    event = get_object_or_404(Event.objects.select_related("ruleset"), code=code, active=True)
    rules = event.rules
    context = {
        "shop": Shop.objects.get(),
        "event": event,
        "rules": rules,
        "passes": event.pass_plans.filter(active=True),
        "included": event.included_items.filter(active=True),
        "settings": [setting for setting in rulesets.settings(rules) if setting.on_poster],
        "payments": rulesets.payment_table(rules),
        "rank_chips": rulesets.rank_chip_table(rules),
        "yaku": sorted(rulesets.yaku_in_play(rules), key=lambda yaku: yaku.closed_han),
    }
    return render(request, "rules/poster.html", context)


event_settings = SettingPages("events", Event.objects.select_related("ruleset"), EventForm)
