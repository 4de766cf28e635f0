"""The sticks and chips that change hands when a hand ends."""

from collections.abc import Iterable, Sequence

from rulesets.game.hand import Hand, Winner, riichi_sticks
from rulesets.game.position import Position
from rulesets.payments import (
    LIMIT_BASE,
    checked_base,
    four_flowers_chips,
    ron_value,
    round_up,
    tsumo_shares,
    yakuman_chips,
)
from rulesets.schema.ruleset import Ruleset


class Exchange:
    """Pays one hand out, starting from the scores and net bonus chips before it.

    Afterwards `winners` holds the seats that won, head first.
    """

    def __init__(
        self, rules: Ruleset, position: Position, scores: Sequence[int], bonus: Sequence[int]
    ) -> None:
        self.rules = rules
        self.position = position
        self.scores = list(scores)
        self.bonus = list(bonus)
        self.sticks = position.sticks
        self.winners: list[int] = []

    def pay_out(self, hand: Hand) -> None:
        if hand.outcome == "chonbo" and hand.offender is not None:
            # The hand is void, so its riichi sticks and fines never leave their owners.
            self._chonbo(hand.offender)
            return
        self._deposits(hand)
        if hand.winners:
            self._wins(hand)
        elif hand.nagashi:
            self._nagashi(hand.nagashi)
        elif hand.outcome == "exhaustive_draw":
            self._noten(hand.tenpai)
            if hand.offender is not None:
                self._chonbo(hand.offender)
        if self.winners:
            self.scores[self.winners[0]] += 1000 * self.sticks
            self.sticks = 0

    def _deposits(self, hand: Hand) -> None:
        fines = [(seat, self.rules.play.fine or 0) for seat in hand.fines]
        for seat, amount in [*riichi_sticks(self.rules, hand).items(), *fines]:
            self.scores[seat] -= amount
            self.sticks += amount // 1000

    def _wins(self, hand: Hand) -> None:
        winners = {winner.seat: winner for winner in hand.winners}
        self.winners = self._in_turn_order(winners, first=hand.discarder or 0)
        for seat in self.winners:
            has_honba = seat == self.winners[0] or self.rules.play.honba_to_both_winners
            self._win(hand, winners[seat], self.position.honba if has_honba else 0)
            self._win_chips(winners[seat], hand.discarder)

    def _win(self, hand: Hand, winner: Winner, honba: int) -> None:
        if hand.forced_discard and not winner.yakuman:
            base = LIMIT_BASE["yakuman"]
        else:
            base = checked_base(self.rules, winner, tsumo=hand.discarder is None)
        payer = hand.discarder if winner.liable is None else winner.liable
        if payer is None:
            self._tsumo(winner.seat, base, honba)
            return
        value = ron_value(self.rules, base, dealer=winner.seat == self.position.dealer)
        if winner.liable is not None and hand.discarder is not None:
            half = round_up(self.rules, value, ways=2)
            self._pay(hand.discarder, winner.seat, half)
            value -= half
        self._pay(payer, winner.seat, value + honba * self.rules.payments.honba_ron)

    def _win_chips(self, winner: Winner, discarder: int | None) -> None:
        rules = self.rules
        liable = winner.liable if rules.liability.covers_chips else None
        sole_payer = discarder if liable is None else liable
        tsumo = sole_payer is None
        ordinary = winner.chips + (four_flowers_chips(rules, tsumo=tsumo) if winner.four_flowers else 0)
        for_yakuman = yakuman_chips(rules, winner.han, winner.yakuman, tsumo=tsumo)
        for opponent in self._others(winner.seat):
            pays_ordinary = sole_payer in (None, opponent)
            if pays_ordinary:
                self._pay_chips(opponent, winner.seat, ordinary)
            if pays_ordinary or rules.chips.yakuman_ron_from_all:
                self._pay_chips(opponent if liable is None else liable, winner.seat, for_yakuman)

    def _nagashi(self, seats: list[int]) -> None:
        play = self.rules.play
        honba = 0
        if play.nagashi_is_win:
            seats = self.winners = self._in_turn_order(seats, first=self.position.dealer)[:1]
            honba = self.position.honba
        for seat in seats:
            self._tsumo(seat, LIMIT_BASE[play.nagashi], honba)
            for opponent in self._others(seat):
                self._pay_chips(opponent, seat, self.rules.chips.nagashi)

    def _noten(self, tenpai: list[int]) -> None:
        noten = [seat for seat in range(self.rules.players) if seat not in tenpai]
        if tenpai and noten:
            pool = self.rules.play.noten_pool
            for seat in tenpai:
                self.scores[seat] += pool // len(tenpai)
            for seat in noten:
                self.scores[seat] -= pool // len(noten)

    def _chonbo(self, offender: int) -> None:
        chonbo = self.rules.chonbo
        for seat in self._others(offender):
            self._pay(offender, seat, chonbo.to_each)
        if chonbo.limit_hand != "none":
            for seat, share in self._shares(offender, LIMIT_BASE[chonbo.limit_hand], honba=0).items():
                self._pay(offender, seat, share)

    def _tsumo(self, winner: int, base: int, honba: int) -> None:
        for seat, share in self._shares(winner, base, honba).items():
            self._pay(seat, winner, share)

    def _shares(self, winner: int, base: int, honba: int) -> dict[int, int]:
        dealer = self.position.dealer
        each, from_dealer = tsumo_shares(self.rules, base, dealer=winner == dealer, honba=honba)
        return {seat: from_dealer if seat == dealer else each for seat in self._others(winner)}

    def _pay(self, payer: int, payee: int, amount: int) -> None:
        self.scores[payer] -= amount
        self.scores[payee] += amount

    def _pay_chips(self, payer: int, payee: int, chips: int) -> None:
        if (stack := self.rules.chips.stack) is not None:
            chips = min(chips, stack + self.bonus[payer])
        self.bonus[payer] -= chips
        self.bonus[payee] += chips

    def _others(self, seat: int) -> list[int]:
        return [other for other in range(self.rules.players) if other != seat]

    def _in_turn_order(self, seats: Iterable[int], first: int) -> list[int]:
        return sorted(seats, key=lambda seat: (seat - first) % self.rules.players)
