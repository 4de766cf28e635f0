"""The `pay` verb: what a win is paid."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import Field

from rulesets.errors import RuleError
from rulesets.schema.payments import SPLIT_RON_VALUES
from rulesets.schema.play import HANEMAN, MANGAN, YAKUMAN
from rulesets.schema.ruleset import Ruleset
from rulesets.text import Text
from rulesets.validation import MAX_HANDS, Model

# A hand's base is a non-dealer's share of a non-dealer's tsumo, before rounding.
LIMIT_BASE = {"mangan": 2000, "haneman": 3000, "baiman": 4000, "sanbaiman": 6000, "yakuman": 8000}
LIMIT_HAN = {"mangan": 5, "haneman": 6, "baiman": 8}
_LIMIT_NAMES = {2000: MANGAN, 3000: HANEMAN, 4000: Text("倍満", "Baiman"), 6000: Text("三倍満", "Sanbaiman")}
_ALMOST_MANGAN = 1920


class HandValue(Model):
    han: int = Field(default=0, le=100, description="Dora included; 0 for a yakuman.")
    fu: int | None = Field(default=None, description="Not needed from 5 han, or where fu is not counted.")
    yakuman: int = Field(default=0, ge=0, le=10, description="How many; 0 for a counted yakuman.")


class PayInput(HandValue):
    """A win, by its value."""

    dealer: bool = Field(description="Whether the winner is the dealer.")
    tsumo: bool = Field(description="False for a ron.")
    honba: int = Field(default=0, ge=0, le=MAX_HANDS, description="Repeat counters on the table.")


@dataclass(frozen=True)
class Payment:
    """A ron has `from_discarder`; a tsumo has `from_each_other`, and `from_dealer` unless the dealer won."""

    limit: Text | None
    from_discarder: int | None = None
    from_each_other: int | None = None
    from_dealer: int | None = None

    @property
    def text(self) -> Text:
        """The payment as it is announced at the table."""
        if self.from_discarder is not None:
            return Text(f"{self.from_discarder}", f"{self.from_discarder}")
        if self.from_dealer is None:
            return Text(f"{self.from_each_other}オール", f"{self.from_each_other} all")
        shares = f"{self.from_each_other} / {self.from_dealer}"
        return Text(shares, shares)

    def as_json(self, language: str) -> dict[str, Any]:
        shares = {
            "from_discarder": self.from_discarder,
            "from_each_other": self.from_each_other,
            "from_dealer": self.from_dealer,
            "limit": self.limit and self.limit.in_language(language),
        }
        return {key: share for key, share in shares.items() if share is not None}


def pay(rules: Ruleset, win: PayInput) -> Payment:
    base = checked_base(rules, win, tsumo=win.tsumo)
    return payment_for(rules, base, dealer=win.dealer, tsumo=win.tsumo, honba=win.honba)


def checked_base(rules: Ruleset, value: HandValue, *, tsumo: bool) -> int:
    """The base of a value that someone typed, and that may therefore be impossible."""
    if not value.yakuman:
        if value.han < 1:
            raise RuleError(
                "impossible_hand", Text("和了には1翻以上必要です。", "A win needs 1 han or more."), "han"
            )
        if rules.counts_fu:
            _check_fu(rules, value, tsumo=tsumo)
    return base_of(rules, value.han, value.fu or 0, value.yakuman)


def can_occur(rules: Ruleset, han: int, fu: int, *, tsumo: bool) -> bool:
    if fu == 20:
        return tsumo and rules.hands.pinfu_on_tsumo and han >= 2
    if fu == 25:
        return han >= (3 if tsumo else 2)
    return fu in range(30, 111, 10)


def base_of(rules: Ruleset, han: int, fu: int, yakuman: int) -> int:
    payments = rules.payments
    if yakuman:
        return LIMIT_BASE["yakuman"] * yakuman_paid(rules, yakuman)
    if is_counted_yakuman(rules, han):
        return LIMIT_BASE["yakuman"]
    if han >= payments.sanbaiman_han:
        return LIMIT_BASE["sanbaiman"]
    for limit in ("baiman", "haneman", "mangan"):
        if han >= LIMIT_HAN[limit]:
            return LIMIT_BASE[limit]
    base = fu_paid(rules, fu) << (han + 2)
    if base == _ALMOST_MANGAN and payments.round_up_mangan:
        return LIMIT_BASE["mangan"]
    return min(base, LIMIT_BASE["mangan"])


def fu_paid(rules: Ruleset, fu: int) -> int:
    return rules.payments.fixed_fu or min(fu, rules.payments.max_fu or fu)


def yakuman_paid(rules: Ruleset, yakuman: int) -> int:
    return yakuman if rules.payments.yakuman_stack else min(yakuman, 1)


def is_counted_yakuman(rules: Ruleset, han: int) -> bool:
    threshold = rules.payments.counted_yakuman_han
    return threshold is not None and han >= threshold


@lru_cache(maxsize=1024)
def payment_for(rules: Ruleset, base: int, *, dealer: bool, tsumo: bool, honba: int = 0) -> Payment:
    payments, limit = rules.payments, _limit_name(base)
    if not tsumo:
        return Payment(
            limit, from_discarder=ron_value(rules, base, dealer=dealer) + honba * payments.honba_ron
        )
    each, from_dealer = tsumo_shares(rules, base, dealer=dealer, honba=honba)
    return Payment(limit, from_each_other=each, from_dealer=None if dealer else from_dealer)


def ron_value(rules: Ruleset, base: int, *, dealer: bool) -> int:
    return round_up(rules, base * (6 if dealer else 4))


def tsumo_shares(rules: Ruleset, base: int, *, dealer: bool, honba: int) -> tuple[int, int]:
    """What each non-dealer pays, and what the dealer pays to another's tsumo."""
    payments = rules.payments
    ron = ron_value(rules, base, dealer=dealer)
    if payments.tsumo == "standard":
        each, from_dealer = round_up(rules, base * (2 if dealer else 1)), round_up(rules, base * 2)
    elif payments.tsumo == "even" or dealer:
        each = from_dealer = round_up(rules, ron, ways=rules.players - 1)
    else:
        times = max(base // LIMIT_BASE["yakuman"], 1)
        column = SPLIT_RON_VALUES.index(ron // times)
        each = payments.split_from_non_dealer[column] * times
        from_dealer = payments.split_from_dealer[column] * times
    extra = payments.tsumo_bonus + honba * payments.honba_tsumo
    return each + extra, from_dealer + extra


def round_up(rules: Ruleset, amount: int, ways: int = 1) -> int:
    """One of `ways` equal shares of an amount, rounded up to the smallest stick."""
    step = rules.score_step
    return -(-amount // (ways * step)) * step


def yakuman_chips(rules: Ruleset, han: int, yakuman: int, *, tsumo: bool) -> int:
    """What each payer owes for a real or a counted yakuman, on top of the ordinary chips."""
    chips = rules.chips
    if yakuman:
        return yakuman_paid(rules, yakuman) * (chips.yakuman_tsumo if tsumo else chips.yakuman_ron)
    if is_counted_yakuman(rules, han):
        return chips.counted_yakuman_tsumo if tsumo else chips.counted_yakuman_ron
    return 0


def four_flowers_chips(rules: Ruleset, *, tsumo: bool) -> int:
    return rules.chips.four_flowers_tsumo if tsumo else rules.chips.four_flowers_ron


def _check_fu(rules: Ruleset, value: HandValue, *, tsumo: bool) -> None:
    han, fu = value.han, value.fu
    if fu is None:
        if han < LIMIT_HAN["mangan"]:
            raise RuleError(
                "invalid_input", Text("符を入力してください。", "Under 5 han, fu is required."), "fu"
            )
    elif not can_occur(rules, han, fu, tsumo=tsumo):
        way = Text("ツモ", "tsumo") if tsumo else Text("ロン", "ron")
        text = Text(
            f"このルールに{fu}符{han}翻の{way.ja}和了はありません。",
            f"A {way.en} of {han} han {fu} fu cannot occur under these rules.",
        )
        raise RuleError("impossible_hand", text, "fu")


def _limit_name(base: int) -> Text | None:
    times = base // LIMIT_BASE["yakuman"]
    if times > 1:
        return Text(f"{times}倍役満", f"Yakuman ×{times}")
    return YAKUMAN if times else _LIMIT_NAMES.get(base)
