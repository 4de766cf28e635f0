"""The one way to change anything: open the till, then call an action with it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, is_dataclass
from datetime import datetime
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from parlor.accounts.models import Role, User
from parlor.actions.models import AuditEntry
from parlor.days.models import BusinessDay
from parlor.refusals import Conflict
from parlor.shop.models import Shop

P = ParamSpec("P")
R = TypeVar("R")


@dataclass
class Till:
    """Who is acting and when. Whoever holds one is the shop's only writer until it closes."""

    user: User
    now: datetime
    shop: Shop
    # An action that can be taken back says how, as ids and codes. It is kept in its audit row.
    undo: dict[str, Any] | None = None
    # What whoever acted must be told, whichever action it was.
    notices: list[str] = field(default_factory=list)

    @cached_property
    def day(self) -> BusinessDay:
        day = BusinessDay.current()
        if day is None:
            raise Conflict("day_not_open", _("Open the day first."))
        return day

    def require_todays_day(self) -> None:
        """Before new business begins, so that Monday is not billed as Sunday."""
        if self.day.is_overdue(self.shop.business_date(self.now)):
            raise Conflict(
                "day_overdue", _("The last business day is still open. Close it, or say that it goes on.")
            )


@contextmanager
def open_till(user: User, now: datetime | None = None) -> Iterator[Till]:
    """One transaction under the shop's lock. Load the rows that an action needs inside it."""
    with transaction.atomic():
        shop = Shop.objects.select_for_update().get()
        revision = shop.revision
        yield Till(user, now or timezone.now(), shop)
        if shop.revision != revision:
            shop.save(update_fields=["revision", "last_receipt_number"])


def action(role: Role) -> Callable[[Callable[Concatenate[Till, P], R]], Callable[Concatenate[Till, P], R]]:
    """Make a function an action: it needs `role`, is audited, and tells the live screens to refresh."""

    def decorate(perform: Callable[Concatenate[Till, P], R]) -> Callable[Concatenate[Till, P], R]:
        @wraps(perform)
        def checked(till: Till, /, *args: P.args, **kwargs: P.kwargs) -> R:
            till.user.require(role)
            result = perform(till, *args, **kwargs)
            details = _impersonal({**kwargs, "result": result})
            AuditEntry.objects.create(
                at=till.now, user=till.user, action=perform.__name__, details=details, undo=till.undo
            )
            till.undo = None
            till.shop.revision += 1
            return result

        return checked

    return decorate


def _impersonal(value: object) -> object:
    """The ids, choices and numbers in `value`. Text is left out: it may name a person or be a password."""
    match value:
        case models.Model():
            return f"{value._meta.model_name}:{value.pk}"
        case int() | models.TextChoices():
            return value
        case list() | tuple():
            return [_impersonal(each) for each in value]
        case dict():
            return {key: kept for key, each in value.items() if (kept := _impersonal(each)) is not None}
        case _ if is_dataclass(value):
            return _impersonal({each.name: getattr(value, each.name) for each in fields(value)})
    return None
