"""The forms for a ruleset's words: its table rules and its rulings on fouls. An emptied row is removed."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rulesets import PENALTIES, Ruleset
from tables.rules.language import spoken

WORDING_LENGTH = 300
SPARE_ROWS = 2


def _words(label: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=WORDING_LENGTH, required=False)


def _text(ja: str, en: str) -> dict[str, str] | None:
    """A shop need not write both languages."""
    return {"ja": ja or en, "en": en or ja} if ja or en else None


class TableRuleForm(forms.Form):
    ja = _words(_("Japanese"))
    en = _words(_("English"))


class RulingForm(TableRuleForm):
    penalty = forms.ChoiceField(
        label=_("Penalty"),
        choices=lambda: [(penalty, spoken(label)) for penalty, label in PENALTIES.items()],
        initial="chonbo",
    )
    note_ja = _words(_("Note in Japanese"))
    note_en = _words(_("Note in English"))


class Wording:
    def __init__(self, data: Any, rules: Ruleset) -> None:
        table_rules = [{"ja": text.ja, "en": text.en} for text in rules.table_rules]
        rulings = [
            {"penalty": ruling.penalty, "ja": ruling.situation.ja, "en": ruling.situation.en}
            | ({"note_ja": ruling.note.ja, "note_en": ruling.note.en} if ruling.note else {})
            for ruling in rules.rulings
        ]
        self.table_rules = forms.formset_factory(TableRuleForm, extra=SPARE_ROWS)(
            data, prefix="rule", initial=table_rules
        )
        self.rulings = forms.formset_factory(RulingForm, extra=SPARE_ROWS)(
            data, prefix="ruling", initial=rulings
        )

    def is_valid(self) -> bool:
        return self.table_rules.is_valid() and self.rulings.is_valid()

    def changes(self) -> dict[str, object]:
        return {
            "table_rules": [text for row in self.table_rules.cleaned_data if row and (text := _text(**row))],
            "rulings": [
                {
                    "penalty": row["penalty"],
                    "situation": situation,
                    "note": _text(row["note_ja"], row["note_en"]),
                }
                for row in self.rulings.cleaned_data
                if row and (situation := _text(row["ja"], row["en"]))
            ],
        }
