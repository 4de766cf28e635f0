"""Template tags and filters that every page has without loading them."""

import secrets
from datetime import datetime, timedelta

import segno
from django import template
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from parlor import text

register = template.Library()
register.filter("yen", text.yen)
register.filter("signed", text.signed)


@register.simple_tag(takes_context=True)
def action_fields(context: template.Context) -> SafeString:
    """What every form that changes something sends: the CSRF token, and a key that makes it count once."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="key" value="{}">',
        context["csrf_token"],
        secrets.token_hex(16),
    )


@register.simple_tag(takes_context=True)
def link_to(context: template.Context, name: str, exact: bool = False) -> SafeString:
    """The attributes of a menu link, marked as current on its page and on those below it."""
    url, here = reverse(name), context["request"].path
    is_current = here == url if exact else here.startswith(url)
    return format_html('href="{}" aria-current="{}"', url, "page" if is_current else "false")


@register.filter
def negated(number: int) -> int:
    return -number


@register.filter
def grouped(number: int) -> str:
    return f"{number:,}"


@register.filter
def minutes_since(moment: datetime) -> int:
    return max(0, (timezone.now() - moment) // timedelta(minutes=1))


@register.filter
def qr_code(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(scale=5, light="white")
