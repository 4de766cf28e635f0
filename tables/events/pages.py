from datetime import timedelta

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

import rulesets
from billing.menu.models import MenuItem
from parlor.accounts.models import Role
from parlor.shop.models import Shop
from parlor.web.forms import RecordForm, filled_in
from parlor.web.pages import PageRequest, page
from parlor.web.settings_pages import SettingPages
from tables.events.calendar import four_weeks, schedule_event
from tables.events.models import EDITABLE_FIELDS, Event, calendar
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


class ScheduleForm(forms.Form):
    event = forms.ModelChoiceField(Event.objects.all())
    date = forms.DateField()
    runs = forms.BooleanField(required=False)


@page(Role.MANAGER)
def calendar_settings(request: PageRequest) -> HttpResponse:
    if request.method == "POST":
        schedule_event(request.till, **filled_in(ScheduleForm(request.POST)))
        return redirect(request.get_full_path())
    dates = four_weeks(request.GET)
    turn = timedelta(len(dates))
    context = {"calendar": calendar(dates), "earlier": dates[0] - turn, "later": dates[0] + turn}
    return render(request, "settings/calendar.html", context)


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
