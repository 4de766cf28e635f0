"""The building blocks of a section.

A setting is annotated with a `Text`, its label, and a choice also with `Choices`.
TOML has no null, so an optional setting is switched off by leaving it out.
"""

from typing import Annotated

from pydantic import AfterValidator, Field, Strict
from pydantic_core import PydanticKnownError

from rulesets.text import Text
from rulesets.validation import MAX_SCORE

MAX_WORDING = 500


class Choices:
    """The label of each value of a Literal setting."""

    def __init__(self, **labels: Text) -> None:
        self.labels = labels


def _check_wording(text: Text) -> Text:
    for words in (text.ja, text.en):
        if not words.strip():
            raise PydanticKnownError("string_too_short", {"min_length": 1})
        if len(words) > MAX_WORDING:
            raise PydanticKnownError("string_too_long", {"max_length": MAX_WORDING})
    return text


# Strict validation would want a tuple where a file has an array.
FROM_TOML = Strict(False)

Wording = Annotated[Text, AfterValidator(_check_wording)]
Threshold = Annotated[int, Field(ge=1, le=MAX_SCORE)]
Amount = Annotated[int, Field(ge=0, le=100_000)]
ChipCount = Annotated[int, Field(ge=0, le=100)]
