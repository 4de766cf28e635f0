from django.utils.translation import gettext as _

from billing.menu.models import MenuItem
from billing.tabs.models import Charge, Kind
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict

MAX_QUANTITY = 99
MAX_LINES = 200


def menu_charge(item: MenuItem, quantity: int) -> Charge:
    """An unposted charge at today's price."""
    item.require_active()
    if item.sold_out:
        raise Conflict("sold_out", _("“%s” is sold out.") % item)
    if not 1 <= quantity <= MAX_QUANTITY:
        raise BadInput("invalid", _("The quantity must be from 1 to %d.") % MAX_QUANTITY, "quantity")
    return Charge(
        kind=Kind.MENU,
        item=item,
        name=item.name,
        unit_price=item.price,
        quantity=quantity,
        tax_rate=item.tax_rate,
    )


@action(Role.DESK)
def mark_sold_out(till: Till, *, item: MenuItem, sold_out: bool) -> MenuItem:
    item.sold_out = sold_out
    item.save(update_fields=["sold_out"])
    return item
