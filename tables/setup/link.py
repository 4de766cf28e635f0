"""The one-time link that sets a shop up. Only someone who can see the server's console has it."""

from datetime import timedelta

from django.core.signing import BadSignature, TimestampSigner
from django.urls import reverse

from parlor.shop.models import Shop

LASTS = timedelta(days=1)


def setup_path() -> str:
    return reverse("setup", args=[_signer().sign("new")])


def is_valid(token: str) -> bool:
    try:
        _signer().unsign(token, max_age=LASTS)
    except BadSignature:
        return False
    return not Shop.objects.exists()


def _signer() -> TimestampSigner:
    return TimestampSigner(salt="setup", sep=".")
