"""Writing to the yen ledger."""

from copy import copy

from billing.receipts.issuing import refund
from billing.tabs.models import Charge
from parlor.actions.till import Till


def post(till: Till, charges: list[Charge]) -> list[Charge]:
    for charge in charges:
        charge.amount = charge.unit_price * charge.quantity
        charge.posted_at, charge.posted_by = till.now, till.user
    return Charge.objects.bulk_create(charges)


def reverse(till: Till, charges: list[Charge]) -> None:
    """Undo charges. What a guest has already paid is refunded."""
    if charges:
        refund(till, post(till, [_reversal_of(charge) for charge in charges]))


def _reversal_of(charge: Charge) -> Charge:
    reversal = copy(charge)
    reversal.pk, reversal.reverses, reversal.quantity = None, charge, -charge.quantity
    return reversal


def forgive(till: Till, charge: Charge) -> None:
    """Replace an unpaid charge with the same one at no cost."""
    free = copy(charge)
    free.pk, free.forgiven = None, True
    free.waive()
    reverse(till, [charge])
    post(till, [free])
