from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from billing.menu.models import MenuItem
from billing.menu.orders import MAX_QUANTITY
from billing.receipts.models import Method
from billing.receipts.payments import Tender
from parlor.web.forms import WholeNumberField, YenField


class PaymentForm(forms.Form):
    """One method for the whole bill: the button that is pressed names it."""

    expected_total = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    method = forms.TypedChoiceField(choices=Method.choices, coerce=Method)
    # Named as the actions name it, so that "¥200 short" appears beside it.
    payments = YenField(
        label=_("Cash received"), required=False, help_text=_("Leave it empty for exact cash.")
    )

    def tenders(self) -> list[Tender]:
        method, received = self.cleaned_data["method"], self.cleaned_data["payments"]
        exact = method != Method.CASH or received is None
        return [Tender(method, self.cleaned_data["expected_total"] if exact else received)]

    def clean(self) -> None:
        if self.cleaned_data.get("payments") and self.cleaned_data.get("method") != Method.CASH:
            self.add_error("payments", _("Clear the cash received to take the whole bill by card or QR."))


class CounterSaleForm(PaymentForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.menu = {f"item-{item.pk}": item for item in MenuItem.objects.filter(active=True, sold_out=False)}
        for name, item in self.menu.items():
            self.fields[name] = WholeNumberField(
                label=item.name, min_value=0, max_value=MAX_QUANTITY, required=False
            )

    def rows(self) -> list[tuple[MenuItem, forms.BoundField]]:
        return [(item, self[name]) for name, item in self.menu.items()]

    def lines(self) -> list[tuple[MenuItem, int]]:
        return [
            (item, self.cleaned_data[name]) for name, item in self.menu.items() if self.cleaned_data[name]
        ]
