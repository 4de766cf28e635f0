"""The rules package speaks both languages and knows no Django. This picks the one in use."""

from collections.abc import Iterator
from contextlib import contextmanager

from parlor.refusals import BadInput
from parlor.text import language
from rulesets import RuleError, Text


def spoken(text: Text) -> str:
    return text.in_language(language())


@contextmanager
def rule_refusals() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise BadInput(error.code, spoken(error.text), error.field) from error
