"""The `replay` verb. A game is nothing but its hands, so undo is replaying one fewer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from rulesets.errors import RuleError
from rulesets.game.course import Course
from rulesets.game.exchange import Exchange
from rulesets.game.hand import Hand, check_hand
from rulesets.game.position import Position, position_at
from rulesets.schema.ruleset import Ruleset
from rulesets.settlement.chips import chonbo_chips
from rulesets.settlement.entry import SettleInput
from rulesets.settlement.settle import Settlement, settle
from rulesets.text import Text
from rulesets.validation import MAX_CHIPS, MAX_HANDS, MAX_SCORE, MAX_STICKS, Model


class ReplayInput(Model):
    """A game so far."""

    hands: list[Hand] = Field(max_length=MAX_HANDS, description="Every hand played, in order.")


@dataclass(frozen=True)
class PlayedHand:
    """Lists go by seat. Sticks on the table are in nobody's score."""

    position: Position
    score_changes: list[int]
    chip_changes: list[int]
    scores: list[int]

    def as_json(self, language: str) -> dict[str, Any]:
        return {
            **self.position.as_json(),
            "name": self.position.name.in_language(language),
            "dealer": self.position.dealer,
            "score_changes": self.score_changes,
            "chip_changes": self.chip_changes,
        }


@dataclass(frozen=True)
class GameEnd:
    """`settle` gives `settlement` for `entry`."""

    reason: Text
    entry: SettleInput
    settlement: Settlement


@dataclass(frozen=True)
class Replay:
    """A running game has `next`. One that is over has `ending`, and its scores and chips are final."""

    hands: list[PlayedHand]
    scores: list[int]
    chips: list[int]
    next: Position | None
    dealer_may_stop: bool
    ending: GameEnd | None
    so_far: SettleInput  # What to settle if the game is called off here.

    @property
    def over(self) -> bool:
        return self.ending is not None

    def as_json(self, language: str) -> dict[str, Any]:
        answer: dict[str, Any] = {
            "hands": [hand.as_json(language) for hand in self.hands],
            "scores_after": [hand.scores for hand in self.hands],
            "scores": self.scores,
            "chips": self.chips,
            "over": self.over,
        }
        if self.next:
            answer["next"] = self.next.as_json()
            answer["next_name"] = self.next.name.in_language(language)
            answer["next_dealer"] = self.next.dealer
            answer["dealer_may_stop"] = self.dealer_may_stop
        if self.ending:
            answer["ending"] = self.ending.reason.in_language(language)
            answer |= self.ending.settlement.as_json(language)
        return answer


def replay(rules: Ruleset, game: ReplayInput) -> Replay:
    sheet = _ScoreSheet(rules)
    for index, hand in enumerate(game.hands):
        try:
            sheet.enter(hand)
        except RuleError as error:
            text = Text(f"{index + 1}局目: {error.text.ja}", f"Hand {index + 1}: {error.text.en}")
            field = f"hands.{index}.{error.field}" if error.field else f"hands.{index}"
            raise RuleError(error.code, text, field) from error
    return sheet.result()


class _ScoreSheet:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.position = position_at(rules, hand=0, honba=0, sticks=0)
        self.scores = [rules.start_score] * rules.players
        self.bonus = [0] * rules.players
        self.chonbo = [0] * rules.players
        self.hands: list[PlayedHand] = []
        self.dealer_may_stop = False
        self.ending: GameEnd | None = None

    def enter(self, hand: Hand) -> None:
        if self.ending:
            reason = self.ending.reason
            text = Text(f"対局は終了しています。{reason.ja}。", f"The game has ended. {reason.en}.")
            raise RuleError("game_over", text)
        check_hand(self.rules, hand, self.scores)
        exchange = Exchange(self.rules, self.position, self.scores, self.bonus)
        exchange.pay_out(hand)
        _check_limits(exchange)
        self._record(exchange, hand.offender)
        course = Course(self.rules, self.position, hand, exchange.winners, self.scores)
        self.position = course.next_position(exchange.sticks)
        self.dealer_may_stop = course.dealer_may_stop
        if ending := course.ending():
            entry = self._entry(course.busted_by)
            self.ending = GameEnd(ending, entry, settle(self.rules, entry))

    def result(self) -> Replay:
        if self.ending is None:
            so_far = self._entry(busted_by=[])
            return Replay(
                self.hands, self.scores, self._chips(), self.position, self.dealer_may_stop, None, so_far
            )
        settlement = self.ending.settlement
        scores = list(self.scores)
        scores[settlement.winner] += 1000 * self.position.sticks
        return Replay(self.hands, scores, settlement.chips, None, False, self.ending, self.ending.entry)

    def _record(self, exchange: Exchange, offender: int | None) -> None:
        scores_before, chips_before = self.scores, self._chips()
        self.scores, self.bonus = exchange.scores, exchange.bonus
        if offender is not None:
            self.chonbo[offender] += 1
        score_changes, chip_changes = (
            _changes(scores_before, self.scores),
            _changes(chips_before, self._chips()),
        )
        self.hands.append(PlayedHand(self.position, score_changes, chip_changes, self.scores))

    def _entry(self, busted_by: list[int]) -> SettleInput:
        return SettleInput(
            scores=self.scores,
            sticks=self.position.sticks,
            chips=self.bonus,
            busted_by=busted_by,
            chonbo=self.chonbo,
        )

    def _chips(self) -> list[int]:
        penalties = chonbo_chips(self.rules, self.chonbo)
        return [bonus + penalty for bonus, penalty in zip(self.bonus, penalties, strict=True)]


def _check_limits(exchange: Exchange) -> None:
    """Refuse the hand that takes a game beyond what `settle` accepts, so that it can always be settled."""
    for amounts, limit, name in (
        (exchange.scores, MAX_SCORE, Text("持ち点", "A score")),
        (exchange.bonus, MAX_CHIPS, Text("祝儀の増減", "A player's net bonus chips")),
        ([exchange.sticks], MAX_STICKS, Text("供託の本数", "The sticks on the table")),
    ):
        if max(map(abs, amounts)) > limit:
            text = Text(
                f"{name.ja}が記録できる範囲（{limit:,}まで）を超えます。",
                f"{name.en} would pass {limit:,}, the most that can be recorded.",
            )
            raise RuleError("invalid_input", text)


def _changes(before: Sequence[int], after: Sequence[int]) -> list[int]:
    return [new - old for old, new in zip(before, after, strict=True)]
