"""House rules as data, and the scoring that follows from them. Plain Python: no Django, no database."""

from rulesets.errors import RuleError
from rulesets.files import dumps, loads, preset, preset_codes, preset_source
from rulesets.game.hand import Hand, Winner
from rulesets.game.position import Position
from rulesets.game.replay import Ending, PlayedHand, Replay, ReplayInput, replay
from rulesets.payments import PayInput, Payment, pay
from rulesets.schema.ruleset import Ruleset
from rulesets.settlement.entry import SettleInput
from rulesets.settlement.settle import Settlement, Step, settle
from rulesets.text import Text, seat_name
from rulesets.validation import parse
from rulesets.verbs import answer

__all__ = [
    "Ending",
    "Hand",
    "PayInput",
    "Payment",
    "PlayedHand",
    "Position",
    "Replay",
    "ReplayInput",
    "RuleError",
    "Ruleset",
    "SettleInput",
    "Settlement",
    "Step",
    "Text",
    "Winner",
    "answer",
    "dumps",
    "loads",
    "parse",
    "pay",
    "preset",
    "preset_codes",
    "preset_source",
    "replay",
    "seat_name",
    "settle",
]
