from django.utils.translation import gettext as _

from billing.menu.models import MenuItem
from billing.tabs.models import Charge, Kind
from parlor.refusals import BadInput

MAX_QUANTITY = 99
MAX_LINES = 200


def menu_charge(item: MenuItem, quantity: int) -> Charge:
    """An unposted charge at today's price."""
    item.require_active()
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
