"""Template filters for the words of the rules."""

from django import template

from rulesets.text import WINDS
from tables.rules.language import spoken

register = template.Library()
register.filter("spoken", spoken)


@register.filter
def wind(seat: int) -> str:
    """One character: 東 or E."""
    return spoken(WINDS[seat])[0]
