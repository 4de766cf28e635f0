"""What one reading of a hand is worth in han, fu and yakuman."""

from dataclasses import dataclass

from rulesets.judging.dora import DORA_NAMES, Dora
from rulesets.judging.fu import FuReason, count_fu
from rulesets.judging.holding import Holding
from rulesets.judging.readings import Reading
from rulesets.judging.yaku import Yaku, yaku_within_reach
from rulesets.payments import yakuman_paid
from rulesets.text import Text


@dataclass(slots=True)
class ScoredYaku:
    id: str
    name: Text
    han: int


@dataclass(slots=True)
class Value:
    """A yakuman has 0 han and 0 fu, and lists nothing else."""

    yakuman: int
    han: int
    fu: int
    yaku: list[ScoredYaku]
    fu_reasons: list[FuReason]


def yaku_of(reading: Reading) -> list[Yaku]:
    """Every yaku that the reading has, smallest first, before any takes the place of another."""
    candidates = yaku_within_reach(reading.holding.rules, reading.holding.closed, len(reading.triplets))
    return [yaku for yaku in candidates if yaku.holds(reading)]


def needs_another_yaku(yaku: Yaku, holding: Holding) -> bool:
    return (
        yaku.id == "tanyao" and not holding.closed and holding.rules.hands.open_tanyao == "with_another_yaku"
    )


def value_of(reading: Reading, dora: Dora) -> Value | None:
    """None if the reading has no yaku to win with."""
    holding = reading.holding
    found = yaku_of(reading)
    if not found or (len(found) == 1 and needs_another_yaku(found[0], holding)):
        return None
    if found[-1].yakuman:
        yakuman = [yaku for yaku in found if yaku.yakuman]
        count = yakuman_paid(holding.rules, sum(yaku.yakuman for yaku in yakuman))
        return Value(count, 0, 0, _scored(yakuman, holding), [])
    if replaced := [other for yaku in found for other in yaku.replaces]:
        found = [yaku for yaku in found if yaku.id not in replaced]
    scored = _scored(found, holding)
    bonus = [
        ScoredYaku(key, DORA_NAMES[key], han) for key, han in zip(Dora._fields, dora, strict=True) if han
    ]
    scored = _with_renhou(scored, bonus) if "renhou" in holding.claim.flags else scored + bonus
    fu, fu_reasons = count_fu(reading)
    return Value(0, _han(scored), fu, scored, fu_reasons)


def _scored(found: list[Yaku], holding: Holding) -> list[ScoredYaku]:
    return [
        ScoredYaku(yaku.id, yaku.name, yaku.closed_han if holding.closed else yaku.open_han) for yaku in found
    ]


def _with_renhou(scored: list[ScoredYaku], bonus: list[ScoredYaku]) -> list[ScoredYaku]:
    """Below yakuman, renhou combines with nothing: the hand is worth it or the rest, whichever is more."""
    renhou = [yaku for yaku in scored if yaku.id == "renhou"]
    others = [yaku for yaku in scored if yaku.id != "renhou"]
    return max(others + bonus, renhou, key=_han) if others else renhou


def _han(scored: list[ScoredYaku]) -> int:
    return sum(yaku.han for yaku in scored)
