"""A tablet acts for its own table only."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from parlor.accounts.models import User
from parlor.actions.till import Till
from parlor.refusals import Conflict
from tables.floor.models import Table
from tables.rentals.models import Rental
from tables.visits.models import Visit


def own_table(user: User) -> Table:
    for table in Table.objects.filter(tablets__account=user):
        return table
    raise PermissionDenied


def visits_at(table: Table) -> list[Visit]:
    """The seated guests, or the party that rents it."""
    renting = Rental.objects.running().filter(table=table).values("visit")
    return list(Visit.objects.filter(table=table).order_by("seat")) or list(
        Visit.objects.filter(pk__in=renting)
    )


def require_reach(till: Till, visit: Visit) -> None:
    if not till.user.is_desk and visit not in visits_at(own_table(till.user)):
        raise not_here()


def not_here() -> Conflict:
    """Says nothing of who the guest is, or whether there is one."""
    return Conflict("not_at_table", _("The seats at this table have changed. Please try again."))
