"""Charges as a guest reads them on a bill."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from billing.tabs.models import Charge
from billing.tax import is_reduced


@dataclass(frozen=True)
class Line:
    label: str
    unit_price: int
    tax_rate: int
    quantity: int

    @property
    def amount(self) -> int:
        return self.unit_price * self.quantity

    @property
    def reduced(self) -> bool:
        return is_reduced(self.tax_rate)


def summarise(charges: Iterable[Charge]) -> list[Line]:
    """Like charges make one line, and a charge and its reversal make none."""
    quantities: Counter[tuple[str, int, int]] = Counter()
    for charge in charges:
        quantities[charge.label, charge.unit_price, charge.tax_rate] += charge.quantity
    return [Line(*alike, quantity) for alike, quantity in quantities.items() if quantity]
