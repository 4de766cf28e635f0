"""A ruleset as a flat list of labelled settings, for a form or a poster."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, TypeVar

from pydantic.fields import FieldInfo

from rulesets.schema.fields import Choices
from rulesets.schema.play import NOT_PLAYED
from rulesets.schema.ruleset import Ruleset
from rulesets.text import Text

Kind = Literal["bool", "int", "optional_int", "ints", "choice", "optional_text"]
SettingValue = bool | int | str | tuple[int, ...] | None
Marker = TypeVar("Marker")


@dataclass(frozen=True)
class Setting:
    """`on_poster` is False for an extra that is off, and for what has no effect or has its own table."""

    path: str
    section: Text
    label: Text
    kind: Kind
    choices: dict[str, Text]
    value: SettingValue
    value_text: Text
    assumed: bool
    on_poster: bool


def settings(rules: Ruleset) -> list[Setting]:
    found = []
    for section_key, section_field in Ruleset.model_fields.items():
        for section in _markers(section_field, Text):
            for key, field in type(getattr(rules, section_key)).model_fields.items():
                found.append(_setting(rules, f"{section_key}.{key}", section, field))
    return found


def _setting(rules: Ruleset, path: str, section: Text, field: FieldInfo) -> Setting:
    value = attrgetter(path)(rules)
    (label,) = _markers(field, Text)
    choices = {key: text for marker in _markers(field, Choices) for key, text in marker.labels.items()}
    is_unused_extra = value == field.default and value in (None, 0, (), "none")
    return Setting(
        path=path,
        section=section,
        label=label,
        kind="choice" if choices else _kind(path, field),
        choices=choices,
        value=value,
        value_text=choices[value] if choices else _readable(value),
        assumed=path in rules.assumed,
        on_poster=not is_unused_extra and _is_worth_posting(rules, path),
    )


def _markers(field: FieldInfo, marker_type: type[Marker]) -> list[Marker]:
    return [marker for marker in field.metadata if isinstance(marker, marker_type)]


def _kind(path: str, field: FieldInfo) -> Kind:
    if field.default is None:
        return "optional_text" if path == "points.unit" else "optional_int"
    if field.default == ():
        return "ints"
    return "bool" if field.annotation is bool else "int"


def _readable(value: SettingValue) -> Text:
    match value:
        case bool():
            return Text("あり", "Yes") if value else Text("なし", "No")
        case int():
            words = f"{value:,}"
        case str():
            words = value
        case None | ():
            return NOT_PLAYED
        case _:
            words = " / ".join(f"{number:,}" for number in value)
    return Text(words, words)


def _is_worth_posting(rules: Ruleset, path: str) -> bool:
    conditions = {
        "points.": rules.unit is not None,
        "rank_chips.": False,
        "payments.split_": False,
        "liability.": rules.has_liability,
        "play.nagashi_is_win": "nagashi" in rules.outcomes,
        "hands.double_wind_fu": rules.counts_fu,
        "house_yaku.junchan_": False,
    }
    return all(holds for prefix, holds in conditions.items() if path.startswith(prefix))
