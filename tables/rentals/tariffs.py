"""The prices of table rental (貸卓), as a manager sets them."""

from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

from parlor.fields import Offering, price_field
from tables.rentals.pricing import HOLIDAY, Price, Terms

DAY_TYPES: dict[int, Any] = {**WEEKDAYS_ABBR, HOLIDAY: _("Holiday")}
CONDITIONS = ["days", "from_time", "until_time", "customer_class"]
MINUTES_IN_A_DAY = 24 * 60


def _minutes_field(label: Any, least: int, **options: Any) -> "models.PositiveSmallIntegerField[int, int]":
    limits = [MinValueValidator(least), MaxValueValidator(MINUTES_IN_A_DAY)]
    return models.PositiveSmallIntegerField(label, validators=limits, **options)


class CustomerClass(Offering):
    """Such as students."""

    class Meta(Offering.Meta):
        verbose_name = _("customer class")


class RentalPlan(Offering):
    price = price_field(_("price an hour"), help_text=_("Whenever no other rate applies."))
    per_person = models.BooleanField(_("charged per person, not per table"), default=False)
    step = _minutes_field(_("billing step, in minutes"), 5, default=30)
    grace = _minutes_field(_("grace, in minutes"), 0, default=5)
    minimum = _minutes_field(_("minimum, in minutes"), 0, default=0)

    class Meta(Offering.Meta):
        verbose_name = _("rental plan")

    def terms_for(self, customer_class: CustomerClass | None, day_change_hour: int) -> Terms:
        offered = models.Q(active=True) & (
            models.Q(customer_class=None) | models.Q(customer_class=customer_class)
        )
        return Terms(
            per_person=self.per_person,
            step=self.step,
            grace=self.grace,
            minimum=self.minimum,
            day_change_hour=day_change_hour,
            rates=[Price.model_validate(rate) for rate in (self, *self.rates.filter(offered))],
            packs=[Price.model_validate(pack) for pack in self.packs.filter(offered)],
        )


class ConditionalPrice(Offering):
    days = models.JSONField(default=list, blank=True)  # Keys of DAY_TYPES. None ticked means every day.
    from_time = models.TimeField(_("from"), null=True, blank=True)
    until_time = models.TimeField(_("until"), null=True, blank=True, help_text=_("It may be past midnight."))
    customer_class = models.ForeignKey(
        CustomerClass,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("customer class"),
    )

    class Meta(Offering.Meta):
        abstract = True

    @property
    def day_names(self) -> list[str]:
        return [str(name) for day, name in DAY_TYPES.items() if day in self.days]


class RentalRate(ConditionalPrice):
    plan = models.ForeignKey(RentalPlan, models.PROTECT, related_name="rates", verbose_name=_("rental plan"))
    price = price_field(_("price an hour"))


class RentalPack(ConditionalPrice):
    """A fixed price for a length of time that begins while its conditions hold."""

    plan = models.ForeignKey(RentalPlan, models.PROTECT, related_name="packs", verbose_name=_("rental plan"))
    minutes = _minutes_field(_("length, in minutes"), 5)
    price = price_field(_("price with tax"))
