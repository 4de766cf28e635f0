from django.db import models
from django.utils.translation import gettext_lazy as _

from billing.tax import TaxRate
from parlor.fields import Offering, price_field


class MenuItem(Offering):
    price = price_field(_("price with tax"))
    tax_rate = models.PositiveSmallIntegerField(_("tax rate"), choices=TaxRate, default=TaxRate.STANDARD)
    is_alcohol = models.BooleanField(_("alcohol or tobacco (not for under-20s)"), default=False)
    sold_out = models.BooleanField(default=False)

    class Meta(Offering.Meta):
        verbose_name = _("menu item")
