"""Text as people in a Japanese shop type and read it."""

import re
import unicodedata

from django.conf import settings
from django.utils.translation import get_language

KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def plain_width(text: str) -> str:
    """Full-width letters and digits become ASCII, and half-width kana become full-width."""
    return unicodedata.normalize("NFKC", text)


def searchable(text: str) -> str:
    """One spelling whatever the width, case, kana, spaces and dashes."""
    return re.sub(
        r"[\s\x00-\x1f\-‐−ー・.()]", "", plain_width(text).casefold().translate(KATAKANA_TO_HIRAGANA)
    )


def yen(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}¥{abs(amount):,}"


def signed(amount: int) -> str:
    return f"{amount:+,}" if amount else "0"
