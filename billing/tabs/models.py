from typing import Self

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from billing.menu.models import MenuItem
from billing.tax import TaxRate
from parlor.accounts.models import User
from parlor.days.models import BusinessDay
from parlor.fields import NAME_LENGTH
from parlor.ledger import Ledger, reversed_only_once


class Kind(models.TextChoices):
    GAME_FEE = "game_fee", _("Game fee")
    TOP_PRIZE = "top_prize", _("Top prize")
    ENTRY = "entry", _("Entry fee")
    PASS = "pass", _("Unlimited-play pass")
    RENTAL = "rental", _("Table rental")
    EQUIPMENT = "equipment", _("Equipment")
    MENU = "menu", _("Food and drink")


class Tab(models.Model):
    """The charges that one guest runs up in one visit."""

    day = models.ForeignKey(BusinessDay, models.PROTECT, related_name="+")


class ChargeQuerySet(models.QuerySet["Charge"]):
    def standing(self) -> Self:
        """Neither a reversal nor reversed."""
        return self.filter(reverses=None, reversal=None)

    def unpaid(self) -> Self:
        return self.filter(receipt_line=None)

    def total(self) -> int:
        return int(self.aggregate(total=models.Sum("amount", default=0))["total"])


class Charge(Ledger):
    """The yen ledger. A reversal repeats its charge with the quantity negated."""

    tab = models.ForeignKey(Tab, models.PROTECT, null=True, related_name="charges")  # Null at the counter.
    kind = models.CharField(max_length=20, choices=Kind)
    name = models.CharField(max_length=2 * NAME_LENGTH)
    unit_price = models.PositiveIntegerField()
    # The price of each that is not charged: to staff, or under a pass or an entry fee.
    unit_waived = models.PositiveIntegerField(default=0)
    forgiven = models.BooleanField(default=False)  # Waived by a manager, for good.
    quantity = models.SmallIntegerField(default=1)
    amount = models.IntegerField()
    tax_rate = models.PositiveSmallIntegerField(default=TaxRate.STANDARD.value)
    item = models.ForeignKey(MenuItem, models.PROTECT, null=True, related_name="+", db_index=False)
    # Plain ids, because billing knows nothing else about the floor.
    event_id = models.PositiveBigIntegerField(null=True)
    table_id = models.PositiveBigIntegerField(null=True)
    game_id = models.PositiveBigIntegerField(null=True, db_index=True)
    reverses = models.ForeignKey("self", models.PROTECT, null=True, related_name="reversal", db_index=False)
    posted_at = models.DateTimeField()
    posted_by = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)

    objects = ChargeQuerySet.as_manager()

    class Meta:
        constraints = [
            reversed_only_once("charge_reversed_once"),
            models.CheckConstraint(
                condition=models.Q(amount=models.F("unit_price") * models.F("quantity")),
                name="charge_amount_is_price_times_quantity",
            ),
            models.CheckConstraint(
                condition=models.Q(reverses=None, quantity__gt=0)
                | models.Q(reverses__isnull=False, quantity__lt=0),
                name="only_reversals_are_negative",
            ),
        ]

    @property
    def label(self) -> str:
        if self.kind in (Kind.MENU, Kind.PASS, Kind.EQUIPMENT):
            return self.name
        return gettext("%(kind)s (%(event)s)") % {"kind": Kind(self.kind).label, "event": self.name}

    def waive(self) -> None:
        self.unit_waived, self.unit_price = self.unit_price, 0
