"""Template filters for the words of the rules."""

from django import template

from rulesets import Tile
from rulesets.text import WINDS
from tables.rules.language import spoken

register = template.Library()
register.filter("spoken", spoken)


@register.filter
def wind(seat: int) -> str:
    """One character: 東 or E."""
    return spoken(WINDS[seat])[0]


@register.filter
def face(tile: Tile) -> str:
    """What is written on a tile, in any language: 東, or 5筒."""
    return tile.name.ja if tile.code.endswith("z") else tile.code[0].replace("0", "5") + tile.name.ja[-1]
