from django.db import models
from django.utils.translation import gettext_lazy as _

from billing.tabs.lines import Line, summarise
from billing.tabs.models import Charge
from parlor.accounts.models import User
from parlor.days.models import BusinessDay
from parlor.ledger import Ledger


class Method(models.TextChoices):
    CASH = "cash", _("Cash")
    CARD = "card", _("Card")
    QR = "qr", _("QR payment")


class Receipt(Ledger):
    """A sale, or with `refund_of` a refund slip with negative amounts. They share one run of numbers."""

    number = models.PositiveBigIntegerField(unique=True)
    day = models.ForeignKey(BusinessDay, models.PROTECT, related_name="receipts")
    total = models.BigIntegerField()
    change = models.PositiveBigIntegerField(default=0)
    refund_of = models.ForeignKey("self", models.PROTECT, null=True, related_name="refunds")
    # The shop's name, address, phone, registration number and language as they were that day.
    issuer = models.JSONField()
    issued_at = models.DateTimeField()
    issued_by = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)

    def summary(self) -> list[Line]:
        return summarise(Charge.objects.filter(receipt_line__receipt=self).order_by("pk"))


class ReceiptLine(Ledger):
    charge = models.OneToOneField(Charge, models.PROTECT, primary_key=True, related_name="receipt_line")
    receipt = models.ForeignKey(Receipt, models.PROTECT, related_name="lines")


class ReceiptTax(Ledger):
    receipt = models.ForeignKey(Receipt, models.PROTECT, related_name="taxes", db_index=False)
    rate = models.PositiveSmallIntegerField()
    total = models.BigIntegerField()
    tax = models.BigIntegerField()

    class Meta:
        ordering = ["-rate"]
        constraints = [models.UniqueConstraint(fields=["receipt", "rate"], name="tax_rounded_once_per_rate")]


class Payment(Ledger):
    """What the shop kept: cash is net of change."""

    receipt = models.ForeignKey(Receipt, models.PROTECT, related_name="payments")
    method = models.CharField(max_length=10, choices=Method)
    amount = models.BigIntegerField()

    class Meta:
        ordering = ["pk"]
