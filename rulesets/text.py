"""Words that people read, in Japanese and English."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import with_config


# How a Text is validated when a ruleset file gives it as a table.
@with_config(strict=False, extra="forbid", str_strip_whitespace=True, str_min_length=1, str_max_length=500)
@dataclass(frozen=True, slots=True)
class Text:
    ja: str
    en: str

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
