from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.fields import NAME_LENGTH, readable
from parlor.members.models import Member
from parlor.text import yen
from parlor.web.forms import RecentTimeField, WholeNumberField
from tables.events.models import Event
from tables.visits.arrivals import OLDEST
from tables.visits.models import LastCall, Visit


class EventField(forms.ModelChoiceField[Event]):
    def label_from_instance(self, obj: Event) -> str:
        if not obj.entry_fee:
            return obj.name
        return gettext("%(event)s (entry %(fee)s)") % {"event": obj.name, "fee": yen(obj.entry_fee)}


class CheckInForm(forms.Form):
    event = EventField(
        Event.objects.filter(active=True),
        label=_("Event"),
        required=False,
        blank=True,
        empty_label=_("Not decided"),
        widget=forms.RadioSelect,
    )
    name = forms.CharField(
        label=_("Nickname"),
        max_length=NAME_LENGTH,
        validators=[readable],
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    member = forms.ModelChoiceField(Member.objects.all(), required=False)
    returning = forms.ModelChoiceField(Visit.objects.all(), required=False)
    age = WholeNumberField(label=_("Age, if known"), min_value=0, max_value=OLDEST, required=False)
    first_visit = forms.BooleanField(label=_("First visit"), required=False)
    arrived_at = RecentTimeField(
        label=_("Arrived at"), required=False, help_text=_("Leave it empty for now.")
    )


class LastCallForm(forms.Form):
    state = forms.TypedChoiceField(label=_("Last-hanchan call"), choices=LastCall.choices, coerce=LastCall)
