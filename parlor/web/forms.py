import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django import forms
from django.db import models
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext_lazy as _

from parlor.fields import MAX_YEN
from parlor.refusals import Refusal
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


def _form_field(field: "models.Field[Any, Any]", **options: Any) -> forms.Field | None:
    if isinstance(field, models.IntegerField) and not field.choices:
        options["form_class"] = WholeNumberField
    return field.formfield(**options)


class RecordForm(forms.ModelForm[M]):
    class Meta:
        formfield_callback = _form_field


@contextmanager
def refusals_on(form: forms.BaseForm) -> Iterator[None]:
    """Put a refusal beside its field and carry on after the block, where the form is shown again."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.message)
