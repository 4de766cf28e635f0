"""House rules as data, and the scoring that follows from them. Plain Python: no Django, no database."""

from rulesets.errors import RuleError
from rulesets.files import dumps, loads, preset, preset_codes, preset_source
from rulesets.schema.ruleset import Ruleset
from rulesets.settlement.entry import SettleInput
from rulesets.settlement.settle import Settlement, Step, settle
from rulesets.text import Text, seat_name
from rulesets.validation import parse
from rulesets.verbs import answer

__all__ = [
    "RuleError",
    "Ruleset",
    "SettleInput",
    "Settlement",
    "Step",
    "Text",
    "answer",
    "dumps",
    "loads",
    "parse",
    "preset",
    "preset_codes",
    "preset_source",
    "seat_name",
    "settle",
]
