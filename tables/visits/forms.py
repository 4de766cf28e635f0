from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.fields import NAME_LENGTH
from parlor.members.models import Member
from parlor.text import yen
from tables.events.models import Event
from tables.visits.models import Visit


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
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    member = forms.ModelChoiceField(Member.objects.all(), required=False)
    returning = forms.ModelChoiceField(Visit.objects.all(), required=False)
