"""New rulesets from old ones."""

import re
from collections.abc import Iterable, Mapping

from rulesets.errors import RuleError
from rulesets.schema.consistency import validate_ruleset
from rulesets.schema.ruleset import Ruleset
from rulesets.schema.settings import settings
from rulesets.text import Text
from rulesets.validation import UNKNOWN_KEY, fault_in

_PATH = re.compile(r"\w+\.\w+", re.ASCII)


def with_changes(rules: Ruleset, changes: Mapping[str, object]) -> Ruleset:
    """Set values by path: a setting's, `name.ja`, `name.en`, `code`, `table_rules` or `rulings`.

    A setting that is given a new value is no longer assumed.
    """
    data = rules.model_dump()
    for path, value in changes.items():
        section, _, key = path.rpartition(".")
        table = data.get(section) if section else data
        if not isinstance(table, dict) or key not in table:
            raise fault_in(path, UNKNOWN_KEY, "invalid_ruleset")
        table[key] = value
    before = settings(rules)
    try:
        changed = validate_ruleset(data)
    except RuleError as error:
        labels = {setting.path: setting.label for setting in before}
        raise RuleError(error.code, _with_labels(error.text, labels), error.field) from error
    pairs = zip(before, settings(changed), strict=True)
    return confirm(changed, [new.path for old, new in pairs if new.value != old.value])


def confirm(rules: Ruleset, paths: Iterable[str]) -> Ruleset:
    """Keep these settings as they are, and stop marking them as assumed."""
    confirmed = set(paths)
    return rules.model_copy(
        update={"assumed": tuple(path for path in rules.assumed if path not in confirmed)}
    )


def _with_labels(text: Text, labels: Mapping[str, Text]) -> Text:
    """Someone at a form knows a setting by its label, not by its path."""
    return Text(
        _PATH.sub(lambda path: f"「{labels[path[0]].ja}」" if path[0] in labels else path[0], text.ja),
        _PATH.sub(lambda path: f'"{labels[path[0]].en}"' if path[0] in labels else path[0], text.en),
    )
