from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.days.models import BusinessDay
from parlor.refusals import Conflict


@action(Role.DESK)
def open_day(till: Till, *, opening_cash: int) -> BusinessDay:
    if BusinessDay.current():
        raise Conflict("day_open", _("A day is already open."))
    return BusinessDay.objects.create(
        date=till.shop.business_date(till.now),
        opening_cash=opening_cash,
        opened_at=till.now,
        opened_by=till.user,
    )


@action(Role.DESK)
def extend_day(till: Till) -> BusinessDay:
    """Play has gone on past the hour at which the date changes, and still belongs to the open day."""
    till.day.extended_through = till.shop.business_date(till.now)
    till.day.save(update_fields=["extended_through"])
    return till.day
