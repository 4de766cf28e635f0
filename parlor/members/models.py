from datetime import date

from django.db import models
from django.utils.translation import gettext_lazy as _

from parlor.accounts.models import User
from parlor.fields import NAME_LENGTH, readable
from parlor.text import searchable

SEARCHED_FIELDS = ["name", "reading", "phone"]
EDITABLE_FIELDS = [*SEARCHED_FIELDS, "birth_date", "notes", "ban_reason"]


class MemberQuerySet(models.QuerySet["Member"]):
    def matching(self, query: str) -> "MemberQuerySet":
        """By name, reading, number or phone, with the member of that very number first."""
        if not query.strip():
            return self.order_by("-number")
        needle = searchable(query)
        if not needle:
            return self.none()
        is_number = needle.isascii() and needle.isdigit() and len(needle) < 10
        is_exact = models.Q(number=int(needle) if is_number else 0)
        return self.filter(is_exact | models.Q(search_text__contains=needle)).order_by(
            models.Case(models.When(is_exact, then=0), default=1), "number"
        )


class Member(models.Model):
    """A registered guest (会員). In the trade's own speech, メンバー means staff."""

    number = models.PositiveIntegerField(_("member number"), unique=True)
    name = models.CharField(_("name"), max_length=NAME_LENGTH, validators=[readable])
    reading = models.CharField(_("reading"), max_length=NAME_LENGTH, blank=True)
    phone = models.CharField(_("phone"), max_length=30, blank=True)
    birth_date = models.DateField(_("date of birth"), null=True, blank=True)
    notes = models.CharField(_("notes for staff"), max_length=500, blank=True)
    ban_reason = models.CharField(
        _("banned, because"),
        max_length=200,
        blank=True,
        help_text=_("While this is filled in, check-in is refused."),
    )
    search_text = models.TextField(editable=False)
    account = models.OneToOneField(User, models.PROTECT, null=True, blank=True, related_name="member")

    objects = MemberQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.search_text = " ".join(searchable(getattr(self, field)) for field in SEARCHED_FIELDS)

    def age_on(self, day: date) -> int | None:
        if self.birth_date is None:
            return None
        born = self.birth_date
        return day.year - born.year - ((day.month, day.day) < (born.month, born.day))
