"""The `judge` verb."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from mahjong.constants import NORTH

from rulesets.judging.chips import ChipLine, ordinary_chips, special_chips
from rulesets.judging.claim import JudgeInput, check_circumstances
from rulesets.judging.dora import count_dora
from rulesets.judging.fu import FuReason
from rulesets.judging.holding import Holding, read_holding
from rulesets.judging.readings import Reading, readings_of, waits_of
from rulesets.judging.sakizuke import sakizuke_objection
from rulesets.judging.tiles import TILES, Tile
from rulesets.judging.value import ScoredYaku, value_of
from rulesets.payments import Payment, base_of, payment_for
from rulesets.schema.ruleset import Ruleset
from rulesets.text import Text, listed

_WORTH = attrgetter("yakuman", "han", "fu")
_MAY_HOLD_NORTH = {"kokushi", "shousuushii", "daisuushii", "tsuuiisou"}
_NO_YAKU = Text("役がありません（ドラは役になりません）。", "The hand has no yaku; dora are not one.")
_NOT_TENPAI = Text("テンパイしていません。", "The hand is not tenpai.")
_NORTH_IN_HAND = Text(
    "北を手牌に使えるのは、国士無双・四喜和・字一色だけです。",
    "North may stay in a hand only for kokushi, suushii or tsuuiisou.",
)


@dataclass(slots=True)
class Win:
    """What a hand is worth on `tile`. `chips` is the ordinary ones, as a winner in `replay` takes them."""

    tile: Tile
    yaku: list[ScoredYaku]
    han: int
    fu: int
    fu_reasons: list[FuReason]
    yakuman: int
    payment: Payment
    chips: int
    chip_lines: list[ChipLine]

    def as_json(self, language: str) -> dict[str, Any]:
        return {
            "tile": self.tile.code,
            "yaku": {yaku.id: yaku.han for yaku in self.yaku},
            "yaku_names": {yaku.id: yaku.name.in_language(language) for yaku in self.yaku},
            "han": self.han,
            "fu": self.fu,
            "fu_reasons": [{"label": label.in_language(language), "fu": fu} for label, fu in self.fu_reasons],
            "yakuman": self.yakuman,
            "payment": self.payment.as_json(language),
            "chips": self.chips,
            "chip_lines": [
                {**line._asdict(), "label": line.label.in_language(language)} for line in self.chip_lines
            ],
        }


@dataclass(slots=True)
class Judgement:
    """Either a `win` or the `reason` why not. For a wild tile, `waits` has every choice, best first."""

    win: Win | None = None
    reason: Text | None = None
    waits: list[Win] = field(default_factory=list)

    @property
    def legal(self) -> bool:
        return self.win is not None

    def as_json(self, language: str) -> dict[str, Any]:
        answer: dict[str, Any] = {"legal": self.legal}
        if self.win:
            answer |= self.win.as_json(language)
        if self.reason:
            answer["reason"] = self.reason.in_language(language)
        if self.waits:
            answer["waits"] = [win.as_json(language) for win in self.waits]
        return answer


def judge(rules: Ruleset, claim: JudgeInput) -> Judgement:
    check_circumstances(rules, claim)
    holding = read_holding(rules, claim)
    if holding.win_tile is None:
        return _judge_wild(holding)
    readings = readings_of(holding, holding.win_tile)
    if not readings:
        return Judgement(reason=_incomplete(holding, holding.win_tile))
    if rules.hands.sakizuke and (objection := sakizuke_objection(holding)):
        return Judgement(reason=objection)
    return _judge_readings(holding, holding.win_tile, readings)


def _judge_wild(holding: Holding) -> Judgement:
    judgements = [_judge_readings(holding, kind, readings) for kind, readings in waits_of(holding).items()]
    wins = [judgement.win for judgement in judgements if judgement.win]
    if not wins:
        return judgements[0] if judgements else Judgement(reason=_NOT_TENPAI)
    wins.sort(key=lambda win: (_WORTH(win), win.chips), reverse=True)
    return Judgement(wins[0], waits=wins)


def _judge_readings(holding: Holding, win_tile: int, readings: list[Reading]) -> Judgement:
    rules, claim = holding.rules, holding.claim
    dora = count_dora(holding, win_tile)
    values = [value for reading in readings if (value := value_of(reading, dora))]
    if not values:
        return Judgement(reason=_NO_YAKU)
    best = max(values, key=_WORTH)
    needs_yakuman = rules.tiles.north_only_in_yakuman and NORTH in readings[0].kinds
    if needs_yakuman and _MAY_HOLD_NORTH.isdisjoint(yaku.id for yaku in best.yaku):
        return Judgement(reason=_NORTH_IN_HAND)
    base = base_of(rules, best.han, best.fu, best.yakuman or int("forced_discard" in claim.flags))
    chips = ordinary_chips(holding, dora)
    win = Win(
        tile=TILES[win_tile],
        yaku=best.yaku,
        han=best.han,
        fu=best.fu,
        fu_reasons=best.fu_reasons,
        yakuman=best.yakuman,
        payment=payment_for(rules, base, dealer=claim.is_dealer, tsumo=claim.tsumo, honba=claim.honba),
        chips=sum(line.chips for line in chips),
        chip_lines=chips + special_chips(holding, best),
    )
    return Judgement(win)


def _incomplete(holding: Holding, win_tile: int) -> Text:
    waits = listed(TILES[kind].name for kind in waits_of(holding))
    if not waits.en:
        return _NOT_TENPAI
    tile = TILES[win_tile].name
    return Text(
        f"{tile.ja}では和了形になりません。待ちは{waits.ja}です。",
        f"{tile.en} does not complete the hand, which waits on {waits.en}.",
    )
