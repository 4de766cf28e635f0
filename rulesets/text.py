"""Words that people read, in Japanese and English."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, StringConstraints, with_config
from pydantic_core import PydanticCustomError

# Control characters, line separators, and the marks that reorder the text around them.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def _one_visible_line(words: str) -> str:
    if _CONTROL.search(words):
        raise PydanticCustomError("control_character", "has a control character")
    if not any(character.isprintable() and not character.isspace() for character in words):
        raise PydanticCustomError("blank", "shows nothing")
    return words


ONE_LINE = AfterValidator(_one_visible_line)
Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300), ONE_LINE]


# A Text is validated only where it is part of a ruleset.
@with_config(strict=False, extra="forbid", revalidate_instances="always")
@dataclass(frozen=True, slots=True)
class Text:
    ja: Words
    en: Words

    def in_language(self, code: str) -> str:
        """Japanese for `ja` or `ja-JP`, English for any other language code."""
        return self.ja if code.partition("-")[0] == "ja" else self.en


def listed(items: Iterable[Text]) -> Text:
    texts = list(items)
    return Text("・".join(text.ja for text in texts), ", ".join(text.en for text in texts))


WINDS = (Text("東", "East"), Text("南", "South"), Text("西", "West"), Text("北", "North"))


def seat_name(seat: int) -> Text:
    """A player is named for the wind at which they began the game."""
    return Text(f"{WINDS[seat].ja}家", WINDS[seat].en)
