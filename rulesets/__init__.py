"""House rules as data, and the scoring that follows from them. Plain Python: no Django, no database."""

from rulesets.editing import confirm, with_changes
from rulesets.errors import RuleError
from rulesets.files import dumps, loads, preset, preset_codes, preset_source
from rulesets.game.hand import Hand, Winner
from rulesets.game.position import Position
from rulesets.game.replay import GameEnd, PlayedHand, Replay, ReplayInput, replay
from rulesets.judging.claim import JudgeInput, MeldInput, flags_in_play, meld_types_in_play
from rulesets.judging.judge import Judgement, Win, judge
from rulesets.judging.tiles import Tile, tile_set, wild_tile
from rulesets.judging.yaku import Yaku, yaku_in_play
from rulesets.payments import PayInput, Payment, pay
from rulesets.poster import PaymentRow, RankChipRow, payment_table, rank_chip_table
from rulesets.schema.ruleset import Ruleset
from rulesets.schema.rulings import PENALTIES, Ruling
from rulesets.schema.settings import Setting, settings
from rulesets.settlement.entry import SettleInput
from rulesets.settlement.settle import Settlement, Step, settle
from rulesets.text import Text, seat_name
from rulesets.validation import parse
from rulesets.verbs import answer

__all__ = [
    "PENALTIES",
    "GameEnd",
    "Hand",
    "JudgeInput",
    "Judgement",
    "MeldInput",
    "PayInput",
    "Payment",
    "PaymentRow",
    "PlayedHand",
    "Position",
    "RankChipRow",
    "Replay",
    "ReplayInput",
    "RuleError",
    "Ruleset",
    "Ruling",
    "Setting",
    "SettleInput",
    "Settlement",
    "Step",
    "Text",
    "Tile",
    "Win",
    "Winner",
    "Yaku",
    "answer",
    "confirm",
    "dumps",
    "flags_in_play",
    "judge",
    "loads",
    "meld_types_in_play",
    "parse",
    "pay",
    "payment_table",
    "preset",
    "preset_codes",
    "preset_source",
    "rank_chip_table",
    "replay",
    "seat_name",
    "settings",
    "settle",
    "tile_set",
    "wild_tile",
    "with_changes",
    "yaku_in_play",
]
