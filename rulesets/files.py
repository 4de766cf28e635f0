"""Rulesets as TOML text, and the presets that come with the package."""

import tomllib
from functools import cache
from pathlib import Path

import tomli_w

from rulesets.errors import RuleError
from rulesets.schema.consistency import validate_ruleset
from rulesets.schema.ruleset import Ruleset
from rulesets.text import Text

_PRESETS = Path(__file__).with_name("presets")


def loads(toml_text: str) -> Ruleset:
    try:
        # Windows editors put a byte order mark before what they save.
        data = tomllib.loads(toml_text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        text = Text(f"TOMLとして読めません: {error}", f"The file is not valid TOML: {error}")
        raise RuleError("invalid_ruleset", text) from error
    return validate_ruleset(data)


def dumps(ruleset: Ruleset) -> str:
    return tomli_w.dumps(ruleset.model_dump(exclude_none=True))


def preset_codes() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.toml"))


def preset_source(code: str) -> str:
    if code not in preset_codes():
        known = ", ".join(preset_codes())
        text = Text(
            f"「{code}」というルールはありません（{known}）。",
            f"There is no ruleset {code!r}; the presets are {known}.",
        )
        raise RuleError("unknown_ruleset", text, "ruleset")
    return (_PRESETS / f"{code}.toml").read_text(encoding="utf-8")


@cache
def preset(code: str) -> Ruleset:
    return loads(preset_source(code))
