"""What a table's time costs. Plain arithmetic on terms that were frozen when the rental began."""

import heapq
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import count, pairwise

import jpholiday
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict

SATURDAY, HOLIDAY = 5, 7
MINUTE = timedelta(minutes=1)

Span = tuple[datetime, datetime]
Headcounts = list[tuple[datetime, int]]  # From each moment on, how many are playing. 0 is a pause.


class Price(BaseModel):
    """A rate, by the hour, or a pack, for its `minutes`."""

    model_config = ConfigDict(frozen=True, from_attributes=True)

    name: str
    price: int
    minutes: int | None = None
    days: tuple[int, ...] = ()
    from_time: time | None = None
    until_time: time | None = None
    customer_class_id: int | None = None

    def applies(self, day: date, clock: time) -> bool:
        if self.days and _day_types(day).isdisjoint(self.days):
            return False
        start, end = self.from_time or time.min, self.until_time or time.max
        return start <= clock < end if start < end else clock >= start or clock < end

    @property
    def precedence(self) -> tuple[bool, bool, bool, int]:
        """The most particular rate wins, and then the cheaper."""
        has_band = self.from_time is not None or self.until_time is not None
        return self.customer_class_id is not None, has_band, bool(self.days), -self.price


class Terms(BaseModel):
    per_person: bool
    step: int
    grace: int
    minimum: int
    day_change_hour: int
    rates: list[Price]  # One of them always applies.
    packs: list[Price]


@dataclass(frozen=True)
class TimeLine:
    """A line of the working: `quantity` tables or people, each for `minutes` at this rate or pack."""

    price: Price
    minutes: int
    quantity: int

    @property
    def is_pack(self) -> bool:
        return self.price.minutes is not None

    @property
    def label(self) -> str:
        return (
            self.price.name
            if self.is_pack
            else _("%(rate)s, %(minutes)d min") % {"rate": self.price.name, "minutes": self.minutes}
        )

    @property
    def unit_price(self) -> int:
        return self.price.price if self.is_pack else self.price.price * self.minutes // 60

    @property
    def amount(self) -> int:
        return self.unit_price * self.quantity


def price_time(terms: Terms, headcounts: Headcounts, end: datetime) -> list[TimeLine]:
    """Per person, each has their own clock, and whoever came last is taken to leave first."""
    clocks = max(people for at, people in headcounts if at <= end) if terms.per_person else 1
    lines: Counter[tuple[Price, int]] = Counter()
    for person in range(1, clocks + 1):
        by_rate: Counter[Price] = Counter()
        for price in _cheapest(terms, spans_of(headcounts, end, person)):
            if price.minutes:
                lines[price, price.minutes] += 1
            else:
                by_rate[price] += terms.step
        lines.update(by_rate.items())
    return [TimeLine(price, minutes, quantity) for (price, minutes), quantity in lines.items()]


def spans_of(headcounts: Headcounts, end: datetime, at_least: int = 1) -> list[Span]:
    """An end that is put before later changes cuts them off."""
    periods = pairwise([*(change for change in headcounts if change[0] <= end), (end, 0)])
    return [(start, stop) for (start, people), (stop, _next) in periods if people >= at_least]


def minutes_in(spans: list[Span]) -> int:
    return sum((stop - start for start, stop in spans), timedelta()) // MINUTE


def _cheapest(terms: Terms, spans: list[Span]) -> list[Price]:
    """The cheapest run of steps and packs that covers the time, each priced at the moment when it begins."""
    to_cover = max(minutes_in(spans) - terms.grace, terms.minimum)
    # Costs are in sixtieths of a yen, so that nothing is rounded before it is compared.
    queue: list[tuple[int, int, int, list[Price]]] = [(0, 0, 0, [])]
    reached, order = set(), count(1)
    while True:
        cost, _order, covered, chosen = heapq.heappop(queue)
        if covered >= to_cover:
            return chosen
        if covered not in reached:
            reached.add(covered)
            for price in _on_offer(terms, _moment_after(spans, covered)):
                extra = 60 * price.price if price.minutes else price.price * terms.step
                heapq.heappush(
                    queue,
                    (cost + extra, next(order), covered + (price.minutes or terms.step), [*chosen, price]),
                )


def _on_offer(terms: Terms, moment: datetime) -> list[Price]:
    local = timezone.localtime(moment)
    when = (local - timedelta(hours=terms.day_change_hour)).date(), local.time()
    rate = max((rate for rate in terms.rates if rate.applies(*when)), key=lambda rate: rate.precedence)
    return [rate, *(pack for pack in terms.packs if pack.applies(*when))]


def _moment_after(spans: list[Span], minutes: int) -> datetime:
    """When the clock, which stops in pauses, showed this many minutes."""
    left = minutes * MINUTE
    for start, stop in spans[:-1]:
        if left < stop - start:
            return start + left
        left -= stop - start
    return spans[-1][0] + left


@lru_cache(maxsize=64)
def _day_types(day: date) -> frozenset[int]:
    """A public holiday is not a weekday (平日), but it can be a weekend too."""
    if not jpholiday.is_holiday(day):
        return frozenset({day.weekday()})
    return frozenset({HOLIDAY, day.weekday()} if day.weekday() >= SATURDAY else {HOLIDAY})
