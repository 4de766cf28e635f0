import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any, TypeVar

from django import forms
from django.db import models
from django.forms.models import model_to_dict
from django.forms.renderers import TemplatesSetting
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from parlor.fields import MAX_YEN
from parlor.refusals import BadInput, Refusal
from parlor.text import plain_width

M = TypeVar("M", bound=models.Model)

# Scores are often written with a triangle for minus, and a Japanese keyboard's minus key types ー.
TYPED_NUMBER = re.compile(
    r"(?:(?P<minus>[-−‐ー▲△])|\+)? ?[¥\\]?(?P<digits>\d{1,3}(?:,\d{3}){1,4}|\d{1,15}) ?[円点枚]?"
)


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class WholeNumberField(forms.IntegerField):
    """A number as staff type it: ３００００, ¥30,000 or ▲8000."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "class": "number"})
    default_error_messages = {"invalid": _("Enter a whole number, such as 3000.")}

    def to_python(self, value: Any) -> int | None:
        text = "" if value is None else plain_width(str(value)).strip()
        if not text:
            return None
        typed = TYPED_NUMBER.fullmatch(text)
        if not typed:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        return int(typed["digits"].replace(",", "")) * (-1 if typed["minus"] else 1)


class YenField(WholeNumberField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=MAX_YEN, **options)


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")


class TimeInput(forms.TimeInput):
    input_type = "time"

    def __init__(self) -> None:
        super().__init__(format="%H:%M")


class RecentTimeField(forms.TimeField):
    """A time of day from a paper note: the last moment at which the clock showed it."""

    widget = TimeInput

    def clean(self, value: Any) -> datetime | None:
        if (time := super().clean(value)) is None:
            return None
        now = timezone.localtime()
        moment = datetime.combine(now.date(), time, now.tzinfo)
        return moment if moment <= now else moment - timedelta(days=1)


def _form_field(field: "models.Field[Any, Any]", **options: Any) -> forms.Field | None:
    if isinstance(field, models.IntegerField) and not field.choices:
        options["form_class"] = WholeNumberField
    return field.formfield(**options)


class RecordForm(forms.ModelForm[M]):
    """It saves a whole row, so it is refused if the row has changed since the form was drawn."""

    class Meta:
        formfield_callback = _form_field

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = sha256(repr(model_to_dict(self.instance, self._meta.fields)).encode()).hexdigest()
        self.fields["as_drawn"] = forms.CharField(widget=forms.HiddenInput, required=False, initial=stored)

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.pop("as_drawn", "") not in ("", self.fields["as_drawn"].initial):
            raise forms.ValidationError(_("This was changed on another screen. Open it again first."))


def filled_in(form: forms.Form) -> dict[str, Any]:
    """For a small form with no page of its own to show an error on."""
    for name, errors in form.errors.items():
        raise BadInput("invalid", f"{form[name].label}: {errors[0]}")
    return form.cleaned_data


@contextmanager
def refusals_on(form: forms.BaseForm) -> Iterator[None]:
    """Put a refusal beside its field and carry on after the block, where the form is shown again."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.message)
