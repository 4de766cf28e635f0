from django import forms
from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.accounts import pins
from parlor.accounts.models import Role, User
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, page, signed_in


def _pin_field() -> forms.CharField:
    attrs = {"class": "number", "inputmode": "numeric", "autocomplete": "off"}
    return forms.CharField(label=_("PIN"), max_length=pins.MOST_DIGITS, widget=forms.PasswordInput(attrs))


class SwitchForm(forms.Form):
    username = forms.ModelChoiceField(
        User.working().exclude(pin=""),
        label=_("Who is taking over?"),
        to_field_name="username",
        widget=forms.RadioSelect,
    )
    pin = _pin_field()


class NewPinForm(forms.Form):
    pin = _pin_field()
    password = forms.CharField(label=_("Your password"), strip=False, widget=forms.PasswordInput)


@signed_in(Role.DESK)  # Not @page, which would roll back the record of a wrong PIN.
def switch_staff(request: PageRequest) -> HttpResponse:
    form = SwitchForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            login(request, pins.holder_of_pin(request, form.data["username"], form.cleaned_data["pin"]))
            return redirect("floor")
    return render(request, "accounts/switch.html", {"form": form})


@page(Role.DESK)
def choose_pin(request: PageRequest) -> HttpResponse:
    form = NewPinForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            pins.choose_pin(request.till, **form.cleaned_data)
            messages.success(request, gettext("Saved."))
            return redirect("floor")
    return render(request, "accounts/choose_pin.html", {"form": form})
