from functools import cached_property
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.fields import NAME_LENGTH, readable
from parlor.web.forms import RecentTimeField, RecordForm, TimeInput, WholeNumberField
from tables.floor.models import Table
from tables.floor.suggestions import reserved_soon
from tables.rentals.models import MOST_GUESTS, Rental
from tables.rentals.tariffs import CONDITIONS, DAY_TYPES, CustomerClass, RentalPack, RentalPlan, RentalRate
from tables.reservations.models import Reservation

FREE_TABLES = Table.objects.filter(active=True, visits=None).exclude(
    pk__in=Rental.objects.running().values("table")
)


def guests_field(**options: Any) -> WholeNumberField:
    return WholeNumberField(label=_("People"), min_value=1, max_value=MOST_GUESTS, **options)


class FreeTableField(forms.ModelChoiceField[Table]):
    def __init__(self, **options: Any) -> None:
        super().__init__(FREE_TABLES, **options)

    @cached_property
    def reserved(self) -> dict[int, Reservation]:
        return reserved_soon(timezone.now())

    def label_from_instance(self, obj: Table) -> str:
        if reservation := self.reserved.get(obj.pk):
            time = f"{timezone.localtime(reservation.starts_at):%H:%M}"
            return f"{obj} ({gettext('Reserved %(time)s') % {'time': time}}: {reservation.name})"
        return str(obj)


class TermsForm(forms.Form):
    plan = forms.ModelChoiceField(
        RentalPlan.objects.filter(active=True), label=_("Rental plan"), empty_label=None
    )
    customer_class = forms.ModelChoiceField(
        CustomerClass.objects.filter(active=True),
        label=_("Customer class"),
        required=False,
        empty_label=_("General"),
    )


class StartForm(TermsForm):
    name = forms.CharField(label=_("Name of the party"), max_length=NAME_LENGTH, validators=[readable])
    guests = guests_field(initial=4)
    table = FreeTableField(label=_("Table"))
    started_at = RecentTimeField(
        label=_("Started at"), required=False, help_text=_("Leave it empty for now.")
    )

    field_order = ["name", "guests", "table"]


class ChangeForm(forms.Form):
    """Each of the page's small forms sends one of these."""

    guests = guests_field(required=False)
    table = FreeTableField(label=_("Move to"), required=False)
    paused = forms.NullBooleanField(required=False)


class EndForm(forms.Form):
    ended_at = forms.DateTimeField(
        label=_("Ended at"),
        required=False,
        help_text=_("Leave it empty for now."),
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )


class PlanForm(RecordForm[RentalPlan]):
    class Meta(RecordForm.Meta):
        model = RentalPlan
        fields = ["name", "price", "per_person", "step", "grace", "minimum", "active"]


class RateForm(RecordForm[RentalRate]):
    days = forms.TypedMultipleChoiceField(
        label=_("Days"),
        help_text=_("None ticked means every day. A public holiday does not count as Monday to Friday."),
        choices=DAY_TYPES,
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta(RecordForm.Meta):
        model: type[RentalRate | RentalPack] = RentalRate
        fields = ["name", "plan", "price", *CONDITIONS, "active"]
        widgets = {"from_time": TimeInput, "until_time": TimeInput}


class PackForm(RateForm):
    class Meta(RateForm.Meta):
        model = RentalPack
        fields = ["name", "plan", "minutes", "price", *CONDITIONS, "active"]


class ClassForm(RecordForm[CustomerClass]):
    class Meta(RecordForm.Meta):
        model = CustomerClass
        fields = ["name", "active"]
