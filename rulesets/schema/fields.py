"""The building blocks of a section.

A setting is annotated with a `Text`, its label, and a choice also with `Choices`.
TOML has no null, so an optional setting is switched off by leaving it out.
"""

from typing import Annotated

from pydantic import Field, Strict

from rulesets.text import Text
from rulesets.validation import MAX_SCORE


class Choices:
    """The label of each value of a Literal setting."""

    def __init__(self, **labels: Text) -> None:
        self.labels = labels


# Strict validation would want a tuple where a file has an array.
FROM_TOML = Strict(False)

Threshold = Annotated[int, Field(ge=1, le=MAX_SCORE)]
Amount = Annotated[int, Field(ge=0, le=100_000)]
ChipCount = Annotated[int, Field(ge=0, le=100)]
