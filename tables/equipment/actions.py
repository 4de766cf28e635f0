from django.utils.translation import gettext as _

from billing.tabs.models import Charge, Kind
from billing.tabs.posting import post
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import Conflict
from tables.equipment.models import Equipment, Loan
from tables.visits.models import Visit


@action(Role.DESK)
def lend(till: Till, *, visit: Visit, equipment: Equipment) -> Loan:
    visit.require_present()
    equipment.require_active()
    if not equipment.available():
        raise Conflict("all_lent", _("Every “%s” is out on loan.") % equipment)
    charge = Charge(tab_id=visit.tab_id, kind=Kind.EQUIPMENT, name=equipment.name, unit_price=equipment.price)
    post(till, [charge])
    till.undo = {"kind": "charge", "visit": visit.pk, "charge": charge.pk}
    return Loan.objects.create(equipment=equipment, visit=visit, charge=charge)


@action(Role.DESK)
def take_back(till: Till, *, loan: Loan) -> Loan:
    loan.returned_at = loan.returned_at or till.now
    loan.save(update_fields=["returned_at"])
    return loan
