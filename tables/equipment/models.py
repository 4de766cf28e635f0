from typing import Self

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from billing.tabs.models import Charge
from parlor.fields import Offering, price_field
from tables.visits.models import Visit

EDITABLE_FIELDS = ["name", "stock", "price", "active"]


class Equipment(Offering):
    """Something that the shop lends, such as a special tile set."""

    stock = models.PositiveSmallIntegerField(
        _("how many the shop has"), default=1, validators=[MaxValueValidator(999)]
    )
    price = price_field(_("price with tax"), default=0)

    class Meta(Offering.Meta):
        verbose_name = _("equipment")

    def available(self) -> int:
        return max(0, self.stock - Loan.objects.out().filter(equipment=self).count())


class LoanQuerySet(models.QuerySet["Loan"]):
    def out(self) -> Self:
        """Checking out, or cancelling its line, also gives a thing back."""
        return self.filter(returned_at=None, visit__in=Visit.objects.present(), charge__reversal=None)


class Loan(models.Model):
    equipment = models.ForeignKey(Equipment, models.PROTECT, related_name="+", db_index=False)
    visit = models.ForeignKey(Visit, models.PROTECT, related_name="+")
    charge = models.OneToOneField(Charge, models.PROTECT, related_name="+")
    returned_at = models.DateTimeField(null=True)

    objects = LoanQuerySet.as_manager()
