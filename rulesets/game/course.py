"""Who deals next, and whether there is a next hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulesets.errors import RuleError
from rulesets.game.hand import Hand
from rulesets.game.position import Position, position_at
from rulesets.schema.ruleset import Ruleset
from rulesets.seats import standing
from rulesets.text import Text, listed, seat_name

_LAST_HAND = Text("オーラスが終わりました", "The last hand is over")
_DEALER_LEADS = Text("オーラスの親がトップになりました", "The last dealer is in first place")
_DEALER_STOPPED = Text("オーラスの親がアガリやめ・テンパイやめを選びました", "The last dealer chose to stop")
_OVERTIME_DECIDED = Text("延長戦で決着しました", "The game was decided in overtime")


@dataclass(frozen=True)
class Course:
    """What follows from `hand`, played at `position`, with the winners and scores that it left."""

    rules: Ruleset
    position: Position
    hand: Hand
    winners: Sequence[int]
    scores: Sequence[int]

    def next_position(self, sticks: int) -> Position:
        position = self.position
        if self.hand.outcome == "chonbo":
            honba = position.honba + self.rules.chonbo.adds_honba
        else:
            honba = 0 if self.winners and self._deal_passes else position.honba + 1
        return position_at(self.rules, position.hand + self._deal_passes, honba, sticks)

    def ending(self) -> Text | None:
        """Why the game is over, or None if it goes on."""
        reason = self._ending_by_score() or self._ending_by_length()
        if reason or not self.hand.stop:
            return reason
        if not self.dealer_may_stop:
            text = Text(
                "この局では、アガリやめ・テンパイやめはできません。",
                "The dealer may not stop the game after this hand.",
            )
            raise RuleError("not_allowed", text, "stop")
        return _DEALER_STOPPED

    @property
    def dealer_may_stop(self) -> bool:
        return self._last_dealer_policy == "may_stop"

    @property
    def busted_by(self) -> list[int]:
        """The seats that take the bust prize, if anyone owes one."""
        busted = self.rules.owing_bust_prize(self.scores)
        if not busted:
            return []
        tenpai = self.hand.tenpai
        paid_noten = self.hand.outcome == "exhaustive_draw" and not set(busted) <= set(tenpai)
        takers = self.winners or self.hand.nagashi or (sorted(tenpai) if paid_noten else [])
        return [seat for seat in takers if seat not in busted] or standing(self.scores)[:1]

    @property
    def _dealer_earned_repeat(self) -> bool:
        play, dealer = self.rules.play, self.position.dealer
        if self.winners:
            return dealer in (self.winners if play.dealer_repeats_as_either_winner else self.winners[:1])
        return play.dealer_repeats == "tenpai" and dealer in self.hand.tenpai

    @property
    def _deal_passes(self) -> bool:
        if self.hand.outcome == "abortive_draw":
            return self.rules.play.abortive_draw == "dealer_passes"
        if self.hand.outcome == "chonbo":
            by_dealer = self.hand.offender == self.position.dealer
            return by_dealer and self.rules.chonbo.dealer_loses_deal and self._hands_past_last < 0
        return not self._dealer_earned_repeat

    @property
    def _hands_past_last(self) -> int:
        """Negative before the last hand, 0 in it, and positive in overtime."""
        return self.position.hand + 1 - self.rules.rounds * self.rules.players

    @property
    def _is_sudden_death(self) -> bool:
        return self._hands_past_last > 0 and self.rules.ending.overtime == "back_to_east"

    @property
    def _has_leader(self) -> bool:
        """Where there is overtime, first place leads only once it has the return score."""
        return self.rules.ending.overtime == "none" or max(self.scores) >= self.rules.points.return_score

    @property
    def _last_dealer_policy(self) -> str:
        if self._hands_past_last < 0 or self._is_sudden_death or not self._dealer_earned_repeat:
            return "plays_on"
        leads = self._has_leader and standing(self.scores)[0] == self.position.dealer
        return self.rules.ending.leading_dealer if leads else self.rules.ending.trailing_dealer

    def _ending_by_score(self) -> Text | None:
        if busted := self.rules.busted(self.scores):
            names = listed(map(seat_name, busted))
            return Text(f"{names.ja}が飛びました", f"{names.en} went bust")
        limit = self.rules.ending.score_limit
        if limit is not None and max(self.scores) >= limit:
            name = seat_name(standing(self.scores)[0])
            return Text(f"{name.ja}が{limit:,}点に達しました", f"{name.en} reached {limit:,}")
        return None

    def _ending_by_length(self) -> Text | None:
        if self._is_sudden_death:
            return _OVERTIME_DECIDED if max(self.scores) > self.rules.points.return_score else None
        if self._last_dealer_policy == "ends":
            return _DEALER_LEADS
        if self._hands_past_last < 0 or not self._deal_passes:
            return None
        if self._hands_past_last == self.rules.players:
            return _LAST_HAND
        if self._has_leader:
            return _OVERTIME_DECIDED if self._hands_past_last else _LAST_HAND
        return None
