from django.db import models
from django.utils.translation import gettext_lazy as _

from billing.tax import TaxRate
from parlor.fields import Offering, price_field


class MenuItem(Offering):
    price = price_field(_("price with tax"))
    tax_rate = models.PositiveSmallIntegerField(_("tax rate"), choices=TaxRate, default=TaxRate.STANDARD)

    class Meta(Offering.Meta):
        verbose_name = _("menu item")
