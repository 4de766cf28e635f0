from datetime import date, timedelta

from django.http import QueryDict

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.query import date_in
from parlor.shop.models import Shop
from tables.events.models import CalendarException, Event

DAYS_SHOWN = 28


@action(Role.MANAGER)
def schedule_event(till: Till, *, event: Event, date: date, runs: bool) -> None:
    CalendarException.objects.filter(event=event, date=date).delete()
    if runs != (date.weekday() in event.weekdays):
        CalendarException.objects.create(event=event, date=date, runs=runs)


def four_weeks(query: QueryDict) -> list[date]:
    """From `?from=`, or from today."""
    first = date_in(query, "from") or Shop.today()
    return [first + timedelta(days) for days in range(DAYS_SHOWN)]
