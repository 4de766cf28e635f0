from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.fields import readable
from tables.events.models import Event

EDITABLE_FIELDS = ["name", "capacity", "active"]


class Table(models.Model):
    name = models.CharField(_("name"), max_length=20, unique=True, validators=[readable])
    capacity = models.PositiveSmallIntegerField(
        _("takes"), choices=[(4, _("Three or four players")), (3, _("Three players"))], default=4
    )
    active = models.BooleanField(_("in use"), default=True)
    # What its guests were last seated for.
    event = models.ForeignKey(Event, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        verbose_name = _("table")

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.pk and self.visits.count() > (self.capacity if self.active else 0):
            raise ValidationError(gettext("Guests are seated at this table. Move them first."))
