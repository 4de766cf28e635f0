"""The one exception that this package raises for what it is given."""

from typing import Any

from rulesets.text import Text


class RuleError(Exception):
    """A refusal: `code` is for programs, `text` for people, and `field` is the input key at fault."""

    def __init__(self, code: str, text: Text, field: str | None = None) -> None:
        super().__init__(code, text, field)
        self.code = code
        self.text = text
        self.field = field

    def __str__(self) -> str:
        return self.text.en

    def as_json(self, language: str) -> dict[str, Any]:
        return {"error": self.code, "message": self.text.in_language(language), "field": self.field}


def not_played(what: Text, field: str) -> RuleError:
    text = Text(f"このルールに{what.ja}はありません。", f"{what.en} is not part of these rules.")
    return RuleError("not_allowed", text, field)
