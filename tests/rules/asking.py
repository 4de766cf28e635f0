"""Short ways to put a question to a ruleset, given as a preset's code or as itself."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

import rulesets
from rulesets import JudgeInput, PayInput, ReplayInput, RuleError, Ruleset, SettleInput, parse, preset


def rules_for(rules):
    return rules if isinstance(rules, Ruleset) else preset(rules)


def changed(code, changes):
    return rulesets.with_changes(preset(code), changes)


def settle(rules, scores, **entry):
    return rulesets.settle(rules_for(rules), parse(SettleInput, {"scores": scores, **entry}))


def pay(rules, **win):
    return rulesets.pay(rules_for(rules), parse(PayInput, {"dealer": False, "tsumo": False, **win}))


def replay(rules, *hands):
    return rulesets.replay(rules_for(rules), parse(ReplayInput, {"hands": list(hands)}))


def judge(rules, concealed, win_tile, *melds, **claim):
    """A non-dealer's ron in the East round unless told otherwise. A meld is written "pon 555z"."""
    request = {
        "concealed": concealed,
        "win_tile": win_tile,
        "melds": [dict(zip(("type", "tiles"), meld.split(" ", 1), strict=True)) for meld in melds],
        "tsumo": False,
        "seat_wind": "south",
        "round_wind": "east",
    }
    return rulesets.judge(rules_for(rules), parse(JudgeInput, request | claim))


def yaku_of(judgement):
    return {yaku.id: yaku.han for yaku in judgement.win.yaku}


def winner(seat, han=1, **value):
    return {"seat": seat, "han": han, "fu": 30, **value}


def ron(winner, discarder, **hand):
    return {"outcome": "ron", "winners": [winner], "discarder": discarder, **hand}


def yakuman(seat, **value):
    return winner(seat, han=0, yakuman=1, **value)


def double_ron(first, second, discarder, **hand):
    return {"outcome": "ron", "winners": [first, second], "discarder": discarder, **hand}


def nagashi(*seats, **hand):
    return {"outcome": "nagashi", "nagashi": list(seats), **hand}


def tsumo(winner, **hand):
    return {"outcome": "tsumo", "winners": [winner], **hand}


def draw(*tenpai, **hand):
    return {"outcome": "exhaustive_draw", "tenpai": list(tenpai), **hand}


def chonbo(offender, **hand):
    return {"outcome": "chonbo", "offender": offender, **hand}


@contextmanager
def refused(code, field, saying="") -> Iterator[None]:
    with pytest.raises(RuleError) as caught:
        yield
    assert (caught.value.code, caught.value.field) == (code, field)
    assert saying in f"{caught.value.text.en}\n{caught.value.text.ja}"
