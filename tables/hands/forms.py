from typing import Any

from django import forms
from django.utils.translation import gettext as _

from parlor.refusals import BadInput
from rulesets import Hand, Ruleset, parse
from tables.games.models import Game
from tables.rules.language import rule_refusals, spoken

MOST_CHIPS = 30
MOST_YAKUMAN = 4
YAKUMAN = "y"  # Marks a value as a count of yakuman, not of han.

# What is read for each outcome. The rest of the form is hidden, and may hold earlier taps.
KEYS_BY_OUTCOME = {
    "ron": ["discarder", "forced_discard"],
    "exhaustive_draw": ["tenpai", "offender"],
    "nagashi": ["nagashi", "tenpai"],
    "chonbo": ["offender"],
}


class HandForm(forms.Form):
    """Offers only what the game's rules have. Players are named by visit, and cleaned to their seats."""

    number = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: Any, game: Game) -> None:
        super().__init__(data, initial={"number": len(game.hands) + 1, "outcome": "ron"})
        self.rules = rules = game.rules
        self.players = [(visit.pk, str(visit)) for visit in game.visits]
        self.seats = {str(visit.pk): seat for seat, visit in enumerate(game.visits)}
        outcomes = [(outcome, spoken(label)) for outcome, label in rules.outcomes.items()]
        self.fields |= {
            "outcome": forms.ChoiceField(
                label=_("How did it end?"), choices=outcomes, widget=forms.RadioSelect
            ),
            "discarder": self._one(_("Discarder")),
            "tenpai": self._some(_("Tenpai")),
            "nagashi": self._some(_("Made nagashi")),
            "offender": self._one(_("Committed a chonbo"), nobody=True),
            "riichi": self._some(_("Riichi")),
            **self._winner_fields("first", _("Won the hand")),
        }
        if rules.has_double_ron:
            self.fields |= self._winner_fields("second", _("Also won"))
        if rules.has_open_riichi:
            self.fields["open_riichi"] = self._some(_("Open riichi"))
        if rules.has_fines:
            self.fields["fines"] = self._some(_("Paid a fine to the table"))
        if rules.has_forced_discard:
            self.fields["forced_discard"] = forms.BooleanField(
                label=_("A forced discard into the open riichi"), required=False
            )

    def _one(self, label: str, *, nobody: bool = False) -> forms.Field:
        return forms.TypedChoiceField(
            label=label,
            choices=[("", _("Nobody")), *self.players] if nobody else self.players,
            coerce=self.seats.__getitem__,
            empty_value=None,
            required=False,
            widget=forms.RadioSelect,
        )

    def _some(self, label: str) -> forms.Field:
        return forms.TypedMultipleChoiceField(
            label=label,
            choices=self.players,
            coerce=self.seats.__getitem__,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def _winner_fields(self, which: str, label: str) -> dict[str, forms.Field]:
        rules = self.rules
        fields = {
            "seat": self._one(label, nobody=which == "second"),
            "value": forms.ChoiceField(
                label=_("Han"), choices=_values(rules), required=False, widget=forms.RadioSelect
            ),
            "chips": _numbers(_("Bonus chips from each payer"), range(MOST_CHIPS + 1), 0, forms.Select),
        }
        if rules.counts_fu:
            fields["fu"] = _numbers(_("Fu"), rules.fu_values, 30, forms.RadioSelect)
        if rules.has_liability:
            fields["liable"] = self._one(_("Liable for the win"), nobody=True)
        if rules.has_four_flowers_chips:
            fields["four_flowers"] = forms.BooleanField(label=_("All four flowers"), required=False)
        return {f"{which}_{name}": field for name, field in fields.items()}

    def lacks_a_tap(self) -> bool:
        """Too little is chosen yet for a complaint to help."""
        chosen = self.cleaned_data
        needed = {
            "ron": ["first_seat", "discarder", "first_value"],
            "tsumo": ["first_seat", "first_value"],
            "nagashi": ["nagashi"],
            "chonbo": ["offender"],
        }
        return any(chosen[name] in (None, "", []) for name in needed.get(chosen["outcome"], []))

    def hand(self) -> Hand:
        chosen = self.cleaned_data
        outcome = chosen["outcome"]
        keys = ["outcome", "open_riichi", "fines", *KEYS_BY_OUTCOME.get(outcome, [])]
        hand = {key: chosen[key] for key in keys if key in chosen}
        hand["riichi"] = [seat for seat in chosen["riichi"] if seat not in chosen.get("open_riichi", [])]
        if outcome == "exhaustive_draw" and not self.rules.has_chonbo_at_draw:
            del hand["offender"]
        winners = {"ron": ["first", "second"], "tsumo": ["first"]}.get(outcome, [])
        hand["winners"] = [
            self._winner(which) for which in winners if chosen.get(f"{which}_seat") is not None
        ]
        with rule_refusals():
            return parse(Hand, hand)

    def _winner(self, which: str) -> dict[str, Any]:
        prefix = f"{which}_"
        chosen = self.cleaned_data.items()
        winner = {name.removeprefix(prefix): value for name, value in chosen if name.startswith(prefix)}
        value = winner.pop("value")
        if not value:
            raise BadInput("invalid", _("Choose the han."))
        kind = "yakuman" if value.startswith(YAKUMAN) else "han"
        return {**winner, "chips": winner["chips"] or 0, kind: int(value.removeprefix(YAKUMAN))}


def _values(rules: Ruleset) -> list[tuple[str, str]]:
    most_han = rules.payments.counted_yakuman_han or rules.payments.sanbaiman_han
    values = [(str(han), str(han)) for han in range(1, most_han)]
    values += [(str(most_han), f"{most_han}+"), (f"{YAKUMAN}1", _("Yakuman"))]
    if rules.payments.yakuman_stack:
        values += [(f"{YAKUMAN}{count}", _("Yakuman ×%d") % count) for count in range(2, MOST_YAKUMAN + 1)]
    return values


def _numbers(label: str, numbers: range | list[int], initial: int, widget: type[forms.Widget]) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        choices=[(number, number) for number in numbers],
        coerce=int,
        empty_value=None,
        initial=initial,
        required=False,
        widget=widget,
    )
