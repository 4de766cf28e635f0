from typing import Any, get_args

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

import rulesets
from parlor.text import plain_width
from parlor.web.forms import WholeNumberField
from rulesets import JudgeInput, Ruleset
from rulesets.judging.claim import Wind
from rulesets.judging.tiles import TILES, WILD, Tile, read_tiles
from rulesets.text import WINDS
from tables.rules.language import spoken

MELDS = range(4)


class TilesField(forms.CharField):
    def __init__(self, label: Any) -> None:
        attrs = {"class": "tiles-typed", "autocomplete": "off", "autocapitalize": "none"}
        super().__init__(label=label, required=False, max_length=100, widget=forms.TextInput(attrs))


class ClaimForm(forms.Form):
    """A claim of a win. It offers only what these rules have."""

    concealed = TilesField(_("Concealed tiles"))
    win_tile = TilesField(_("Winning tile"))
    dora_indicators = TilesField(_("Dora indicators"))
    ura_indicators = TilesField(_("Ura indicators"))
    win = forms.ChoiceField(
        label=_("Won by"),
        choices=[("ron", _("Ron")), ("tsumo", _("Tsumo"))],
        initial="ron",
        widget=forms.RadioSelect,
    )
    honba = WholeNumberField(label=_("Honba"), required=False)

    def __init__(self, data: Any, rules: Ruleset) -> None:
        super().__init__(data)
        winds = [(wind, spoken(name)) for wind, name in zip(get_args(Wind), WINDS, strict=True)]
        self.fields |= {
            "seat_wind": forms.ChoiceField(
                label=_("Seat wind"),
                choices=winds[: rules.players],
                initial="south",
                widget=forms.RadioSelect,
            ),
            "round_wind": forms.ChoiceField(
                label=_("Round wind"), choices=winds[:3], initial="east", widget=forms.RadioSelect
            ),
            "flags": forms.MultipleChoiceField(
                label=_("Circumstances"),
                choices={flag: spoken(label) for flag, label in rulesets.flags_in_play(rules).items()},
                required=False,
                widget=forms.CheckboxSelectMultiple,
            ),
        }
        if rules.tiles.set_aside != "none":
            self.fields["flowers"] = WholeNumberField(label=_("Tiles set aside"), required=False)
        if rules.chips.gold_tile:
            self.fields["gold"] = WholeNumberField(label=_("Gold tiles"), required=False)
        kinds = {kind: spoken(label) for kind, label in rulesets.meld_types_in_play(rules).items()}
        for meld in MELDS:
            self.fields[f"meld_{meld}"] = TilesField(gettext("Meld %d") % (meld + 1))
            self.fields[f"kind_{meld}"] = forms.ChoiceField(
                label=_("Kind"), choices=kinds, initial="pon", required=False
            )

    def melds(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"meld_{meld}"], self[f"kind_{meld}"]) for meld in MELDS]

    def tile_groups(self) -> list[list[Tile]]:
        """The hand as it was understood, to be shown back."""
        typed = {
            name: self.cleaned_data[name] for name in ("concealed", "win_tile", *(f"meld_{n}" for n in MELDS))
        }
        return [
            [TILES[kind] for kind in sorted(read_tiles(text, name).kinds)]
            for name, text in typed.items()
            if plain_width(text) not in ("", WILD)
        ]

    def lacks_tiles(self) -> bool:
        return not (self.cleaned_data["concealed"] and self.cleaned_data["win_tile"])

    def claim(self) -> JudgeInput:
        typed = self.cleaned_data
        claim = {key: typed[key] for key in ("concealed", "win_tile", "seat_wind", "round_wind", "flags")}
        claim |= {key: typed.get(key) or 0 for key in ("honba", "flowers", "gold")}
        claim |= {key: [typed[key]] if typed[key] else [] for key in ("dora_indicators", "ura_indicators")}
        claim["tsumo"] = typed["win"] == "tsumo"
        claim["melds"] = [
            {"type": typed[f"kind_{meld}"], "tiles": typed[f"meld_{meld}"]}
            for meld in MELDS
            if typed[f"meld_{meld}"]
        ]
        return rulesets.parse(JudgeInput, claim)
