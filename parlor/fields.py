"""Model fields and limits that every app shares."""

import secrets
import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from parlor.refusals import Conflict

MAX_PRICE = 1_000_000
MAX_YEN = 100_000_000
NAME_LENGTH = 60


def price_field(label: StrOrPromise, **options: Any) -> "models.PositiveIntegerField[int, int]":
    return models.PositiveIntegerField(label, validators=[MaxValueValidator(MAX_PRICE)], **options)


def readable(name: str) -> None:
    """A name is one line with something to see on it."""
    kinds = [unicodedata.category(character) for character in name]
    if {"Cc", "Zl", "Zp"} & set(kinds) or all(kind[0] in "CZ" for kind in kinds):
        raise ValidationError(gettext("Enter one line of visible text."))


def random_code() -> str:
    return secrets.token_hex(4)


class Offering(models.Model):
    """Something that the shop offers. It is retired, never deleted, because past sales point to it."""

    code = models.SlugField(_("code"), unique=True, default=random_code)
    name = models.CharField(_("name"), max_length=NAME_LENGTH, validators=[readable])
    active = models.BooleanField(_("in use"), default=True)

    class Meta:
        abstract = True
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def require_active(self) -> None:
        if not self.active:
            raise Conflict("retired", gettext("“%s” is no longer in use.") % self.name)
