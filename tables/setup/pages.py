from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from parlor.accounts.forms import NewPasswordForm
from parlor.accounts.pages import sign_in_as
from parlor.shop.models import Shop
from parlor.web.forms import WholeNumberField, refusals_on
from tables.setup import link
from tables.setup.actions import set_up_shop

MAX_TABLES = 200


class SetupForm(NewPasswordForm):
    name = forms.CharField(label=_("Shop name"))
    registration_number = forms.CharField(
        label=_("Invoice registration number (optional)"),
        required=False,
        help_text=Shop._meta.get_field("registration_number").help_text,
    )
    table_count = WholeNumberField(label=_("Number of tables"), min_value=1, max_value=MAX_TABLES)
    username = forms.CharField(label=_("The manager's sign-in name"))

    field_order = ["name", "registration_number", "table_count", "username"]


@never_cache
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not link.is_valid(token):
        return render(request, "accounts/link_expired.html", status=404)
    form = SetupForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            details = {name: value for name, value in form.cleaned_data.items() if name != "password_again"}
            return sign_in_as(request, set_up_shop(**details))
    return render(request, "accounts/setup.html", {"form": form})
