"""One business date's reservations, laid out along its hours."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from parlor.shop.models import Shop
from tables.floor.models import Table
from tables.rentals.models import Rental
from tables.reservations.models import Reservation, ReservationState

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
HOURS_BETWEEN_MARKS = 3


@dataclass(frozen=True)
class Bar:
    """Its place is in percent of the day, as text for SVG."""

    table_id: int
    name: str
    state: str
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
        """With the rentals that are running, up to now."""
        spans = [
            (each.table_id, each.name, each.state, each.starts_at, each.ends_at)
            for each in self.reservations
            if each.state != ReservationState.CANCELLED
        ]
        spans += [
            (each.table_id, each.visit.name, ReservationState.SEATED, each.started_at, timezone.now())
            for each in Rental.objects.running().select_related("visit__guest")
        ]
        bars = [bar for span in spans if (bar := self._bar(*span))]
        return [
            (table, [bar for bar in bars if bar.table_id == table.pk])
            for table in Table.objects.filter(active=True)
        ]

    def _bar(self, table_id: int, name: str, state: str, start: datetime, end: datetime) -> Bar | None:
        start, end = max(start, self.start), min(end, self.start + DAY)
        if start >= end:
            return None
        return Bar(table_id, name, state, self._percent(start - self.start), self._percent(end - start))

    @staticmethod
    def _percent(length: timedelta) -> str:
        return f"{length / DAY:.2%}"
