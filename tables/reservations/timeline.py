"""One business date's reservations, laid out along its hours."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from parlor.shop.models import Shop
from tables.floor.models import Table
from tables.reservations.models import Reservation, ReservationState

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
HOURS_BETWEEN_MARKS = 3


@dataclass(frozen=True)
class Bar:
    """Its place is in percent of the day, as text for SVG."""

    reservation: Reservation
    left: str
    width: str


class Timeline:
    def __init__(self, shop: Shop, business_date: date) -> None:
        self.date = business_date
        self.start = timezone.make_aware(datetime.combine(business_date, time(shop.day_change_hour)))
        self.reservations: QuerySet[Reservation] = Reservation.objects.overlapping(
            self.start, self.start + DAY
        ).select_related("table", "rental")

    def marks(self) -> list[tuple[str, int]]:
        moments = [self.start + hours * HOUR for hours in range(0, 24, HOURS_BETWEEN_MARKS)]
        return [(self._percent(moment - self.start), moment.hour) for moment in moments]

    def rows(self) -> list[tuple[Table, list[Bar]]]:
        shown = [each for each in self.reservations if each.state != ReservationState.CANCELLED]
        tables = Table.objects.filter(active=True)
        return [(table, [self._bar(each) for each in shown if each.table_id == table.pk]) for table in tables]

    def _bar(self, reservation: Reservation) -> Bar:
        start, end = max(reservation.starts_at, self.start), min(reservation.ends_at, self.start + DAY)
        return Bar(reservation, self._percent(start - self.start), self._percent(end - start))

    @staticmethod
    def _percent(length: timedelta) -> str:
        return f"{length / DAY:.2%}"
