"""The rule editor's forms, generated from the ruleset schema."""

import re
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

import rulesets
from parlor.fields import NAME_LENGTH
from parlor.text import plain_width
from parlor.web.forms import TYPED_NUMBER, WholeNumberField
from rulesets import Ruleset, Setting
from tables.rules.actions import MAX_SOURCE_LENGTH, edited
from tables.rules.language import spoken
from tables.rules.models import RulesetVersion


class NumberListField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return " / ".join(map(str, value)) if isinstance(value, tuple) else value

    def to_python(self, value: Any) -> Any:
        numbers: list[str] = []
        for word in re.split(r"[\s/、]+", plain_width(value or "")):
            # A comma separates numbers, unless it is grouping the thousands of one.
            numbers += [word.strip(",")] if TYPED_NUMBER.fullmatch(word.strip(",")) else word.split(",")
        return tuple(WholeNumberField().to_python(number) for number in numbers if number)


def _field_for(setting: Setting) -> forms.Field:
    options: dict[str, Any] = {"label": spoken(setting.label), "initial": setting.value}
    match setting.kind:
        case "bool":
            return forms.BooleanField(required=False, **options)
        case "choice":
            return forms.ChoiceField(
                choices={key: spoken(text) for key, text in setting.choices.items()}, **options
            )
        case "ints":
            return NumberListField(required=False, **options)
        case "optional_text":
            return forms.CharField(required=False, empty_value=None, **options)
    # Its own keyboard, because a tablet's numeric one has no minus.
    return WholeNumberField(
        required=setting.kind == "int", widget=forms.TextInput({"class": "number"}), **options
    )


class RulesetForm(forms.Form):
    """Fields are named by their paths in the ruleset, which is how its refusals name them too."""

    replaces = forms.IntegerField(widget=forms.HiddenInput)
    confirmed = forms.MultipleChoiceField(required=False)
    sample = NumberListField(
        label=_("Try these scores"), required=False, help_text=_("For example 52000 / 40000 / 13000.")
    )

    def __init__(self, data: Any, version: RulesetVersion) -> None:
        super().__init__(data, initial={"replaces": version.number})
        self.rules = version.rules
        self.settings = rulesets.settings(self.rules)
        self.fields["confirmed"].choices = [(path, path) for path in self.rules.assumed]  # type: ignore[attr-defined]
        self.fields |= {
            "name.ja": forms.CharField(
                label=_("Name in Japanese"), max_length=NAME_LENGTH, initial=self.rules.name.ja
            ),
            "name.en": forms.CharField(
                label=_("Name in English"), max_length=NAME_LENGTH, initial=self.rules.name.en
            ),
            **{setting.path: _field_for(setting) for setting in self.settings},
        }

    def names(self) -> list[forms.BoundField]:
        return [self["name.ja"], self["name.en"]]

    def assumed(self) -> list[tuple[Setting, forms.BoundField]]:
        return [(setting, self[setting.path]) for setting in self.settings if setting.assumed]

    def sections(self) -> dict[str, list[forms.BoundField]]:
        sections: dict[str, list[forms.BoundField]] = {}
        for setting in self.settings:
            if not setting.assumed:
                sections.setdefault(spoken(setting.section), []).append(self[setting.path])
        return sections

    def edited_rules(self) -> Ruleset:
        changes = {path: value for path, value in self.cleaned_data.items() if "." in path}
        return edited(self.rules, changes, self.cleaned_data["confirmed"])


class CopyForm(forms.Form):
    name = forms.CharField(label=_("Name of the copy"), max_length=NAME_LENGTH)
    code = forms.RegexField(
        r"^[a-z0-9][a-z0-9_-]*\Z",
        label=_("Code"),
        max_length=40,
        strip=True,
        help_text=_("Small letters, digits and hyphens. Members' chips are totalled by code."),
    )


class ImportForm(forms.Form):
    file = forms.FileField(label=_("TOML file"), widget=forms.FileInput({"accept": ".toml,.txt"}))
    replace = forms.BooleanField(
        label=_("If its code is taken, make it that ruleset's next version"), required=False
    )

    def clean_file(self) -> str:
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        if (file.size or 0) > MAX_SOURCE_LENGTH:
            raise forms.ValidationError(gettext("This is too large to be a ruleset."))
        try:
            return str(file.read(), "utf-8-sig")
        except UnicodeDecodeError as error:
            raise forms.ValidationError(gettext("Save the file as UTF-8 and try again.")) from error
