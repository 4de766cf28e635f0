from django.utils.translation import gettext as _

from billing.menu.models import MenuItem
from billing.menu.orders import menu_charge
from billing.receipts.issuing import take_payment
from billing.receipts.models import Receipt
from billing.receipts.payments import Tender, confirm_total
from billing.tabs.posting import post
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput


@action(Role.DESK)
def sell_at_counter(
    till: Till,
    *,
    lines: list[tuple[MenuItem, int]],
    payments: list[Tender],
    expected_total: int | None = None,
) -> Receipt:
    till.require_todays_day()
    if not lines:
        raise BadInput("invalid", _("Choose something to sell."), "lines")
    charges = post(till, [menu_charge(item, quantity) for item, quantity in lines])
    if expected_total is not None:
        confirm_total(sum(charge.amount for charge in charges), expected_total)
    return take_payment(till, charges, payments)
