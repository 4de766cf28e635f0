import re
from collections.abc import Collection
from datetime import date, datetime, timedelta

from django.conf import settings
from django.core.validators import MaxValueValidator, RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from stdnum.jp import cn as corporate_number

from parlor.fields import NAME_LENGTH, readable
from parlor.text import plain_width


class Shop(models.Model):
    """The one shop. Its row is also the lock that every action takes, so it holds the counters."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(_("shop name"), max_length=NAME_LENGTH, validators=[readable])
    address = models.CharField(_("address"), max_length=200, blank=True)
    phone = models.CharField(_("phone"), max_length=30, blank=True)
    registration_number = models.CharField(
        _("invoice registration number"),
        max_length=30,
        blank=True,
        validators=[RegexValidator(r"^T[0-9]{13}\Z", _("A registration number is T and 13 digits."))],
        help_text=_("T and 13 digits. Receipts are qualified invoices only when it is set."),
    )
    document_language = models.CharField(
        _("language of receipts and reports"), max_length=2, choices=settings.LANGUAGES, default="ja"
    )
    day_change_hour = models.PositiveSmallIntegerField(
        _("hour at which the date changes"),
        default=5,
        validators=[MaxValueValidator(12)],
        help_text=_("A day that is opened before this hour counts as the night before."),
    )
    staff_play_free = models.BooleanField(_("staff who fill a seat pay no fees"), default=True)
    revision = models.PositiveBigIntegerField(default=0, editable=False)
    last_receipt_number = models.PositiveBigIntegerField(default=0, editable=False)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_shop")]

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        self.registration_number = re.sub(r"[\s\-‐−ー]", "", plain_width(self.registration_number)).upper()
        super().clean_fields(exclude)

    @staticmethod
    def current_revision() -> int:
        """A number that grows with every action, for screens to poll."""
        return Shop.objects.values_list("revision", flat=True).get()

    @staticmethod
    def today() -> date:
        """The business date now."""
        return Shop.objects.get().business_date(timezone.now())

    @property
    def registration_number_looks_wrong(self) -> bool:
        return bool(self.registration_number) and not corporate_number.is_valid(self.registration_number[1:])

    def as_issuer(self) -> dict[str, str]:
        """What a document keeps of the shop, so that editing the settings never changes it."""
        return {
            "name": self.name,
            "address": self.address,
            "phone": self.phone,
            "registration_number": self.registration_number,
            "language": self.document_language,
        }

    def business_date(self, moment: datetime) -> date:
        return timezone.localdate(moment - timedelta(hours=self.day_change_hour))


EDITABLE_FIELDS = [
    "name",
    "address",
    "phone",
    "registration_number",
    "document_language",
    "day_change_hour",
    "staff_play_free",
]
