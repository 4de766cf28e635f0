"""Consumption tax. Every price includes it."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class TaxRate(models.IntegerChoices):
    STANDARD = 10, _("10% (standard)")
    REDUCED = 8, _("8% (reduced: take-away food)")


def is_reduced(rate: int) -> bool:
    return rate < TaxRate.STANDARD


def tax_within(total: int, rate: int) -> int:
    """Rounded towards zero, so that a refund mirrors its sale. Call it once per rate per receipt."""
    tax = abs(total) * rate // (100 + rate)
    return tax if total >= 0 else -tax
