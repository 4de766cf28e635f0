from calendar import FRIDAY, MONDAY, SATURDAY, SUNDAY

from django.db import transaction
from django.utils.translation import gettext as _

import rulesets
from billing.menu.models import MenuItem
from parlor.accounts.actions import check_staff_name
from parlor.accounts.models import Role, User
from parlor.actions.records import save_record
from parlor.actions.till import Till, action, open_till
from parlor.refusals import Conflict
from parlor.shop.models import Shop
from tables.events.models import Event
from tables.floor.models import Table
from tables.passes.models import PassPlan
from tables.rentals.tariffs import CustomerClass, RentalPlan
from tables.rules.models import RulesetVersion


@transaction.atomic
def set_up_shop(
    *, name: str, registration_number: str, username: str, password: str, table_count: int
) -> User:
    """Make the shop and its first manager. Both must exist before any till can open."""
    shop, is_new = Shop.objects.get_or_create(pk=1)
    if not is_new:
        raise Conflict("already_set_up", _("This shop has already been set up."))
    save_record(shop, {"name": name, "registration_number": registration_number})
    manager = User(role=Role.MANAGER)
    manager.set_password(password)
    save_record(manager, {"username": username})
    check_staff_name(manager.username)
    with open_till(manager) as till:
        furnish_shop(till, table_count=table_count)
    return manager


@action(Role.MANAGER)
def furnish_shop(till: Till, *, table_count: int) -> None:
    """Tables, the preset rules, both event nights, a rental plan and a short menu, all editable."""
    Table.objects.bulk_create(Table(name=_("Table %d") % number) for number in range(1, table_count + 1))
    rules = {
        code: RulesetVersion.objects.create(code=code, source=rulesets.preset_source(code), saved_at=till.now)
        for code in rulesets.preset_codes()
    }
    tea = MenuItem.objects.create(code="oolong-tea", name=_("Oolong tea"), price=200)
    coffee = MenuItem.objects.create(code="coffee", name=_("Coffee"), price=200)
    MenuItem.objects.create(code="beer", name=_("Beer"), price=500, is_alcohol=True)
    MenuItem.objects.create(code="cup-noodles", name=_("Cup noodles"), price=300)
    MenuItem.objects.create(code="curry", name=_("Curry"), price=700)
    Event.objects.create(
        code="kansai-classic",
        name=_("Kansai Sanma Classic"),
        ruleset=rules["kansai-classic"],
        weekdays=[FRIDAY, SATURDAY, SUNDAY],
        game_fee=600,
        top_prize=200,
    )
    zanli = Event.objects.create(
        code="zanli",
        name=_("Zanli league"),
        ruleset=rules["zanli"],
        weekdays=[MONDAY],
        game_fee=500,
        entry_fee=1000,
    )
    zanli.included_items.set([tea, coffee])
    PassPlan.objects.create(code="zanli-unlimited", name=_("Zanli unlimited play"), event=zanli, price=2000)
    RentalPlan.objects.create(code="by-the-table", name=_("By the table"), price=1800)
    CustomerClass.objects.create(code="student", name=_("Student"))
