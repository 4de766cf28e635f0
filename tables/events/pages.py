from django import forms
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

from billing.menu.models import MenuItem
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


event_settings = SettingPages("events", Event.objects.select_related("ruleset"), EventForm)
