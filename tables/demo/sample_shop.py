"""A made-up shop, for trying Parlor out."""

import secrets
from itertools import cycle, islice

from django.db import transaction
from django.utils import translation

from billing.menu.models import MenuItem
from billing.tax import TaxRate
from parlor.accounts.models import Role, User
from parlor.actions.records import change_setting
from parlor.actions.till import open_till
from parlor.members.actions import register_member
from tables.equipment.models import Equipment
from tables.setup.actions import set_up_shop

TABLES = 12
MEMBERS = 40
FAMILY_NAMES = {
    "佐藤": "さとう",
    "髙橋": "たかはし",
    "田中": "たなか",
    "山﨑": "やまさき",
    "中村": "なかむら",
    "小林": "こばやし",
    "松本": "まつもと",
    "井上": "いのうえ",
}
GIVEN_NAMES = {"健": "けん", "美咲": "みさき", "大輔": "だいすけ", "葵": "あおい", "誠": "まこと"}


@transaction.atomic
@translation.override("ja")
def create_sample_shop() -> dict[str, str]:
    """Returns each account's password."""
    passwords = {role.value: secrets.token_hex(6) for role in (Role.MANAGER, Role.DESK, Role.MEMBER)}
    manager = set_up_shop(
        name="麻雀 サンプル荘",
        registration_number="T9234567890123",
        username=Role.MANAGER.value,
        password=passwords[Role.MANAGER],
        table_count=TABLES,
    )
    accounts = {role: User(username=role.value, role=role) for role in (Role.DESK, Role.MEMBER)}
    for role, account in accounts.items():
        account.set_password(passwords[role])
        account.save()
    with open_till(manager) as till:
        change_setting(
            till,
            record=till.shop,
            values={"address": "大阪府大阪市中央区見本町1-2-3", "phone": "06-0000-0000"},
        )
        take_away = {
            "code": "onigiri",
            "name": "おにぎり（持ち帰り）",
            "price": 180,
            "tax_rate": TaxRate.REDUCED,
        }
        change_setting(till, record=MenuItem(), values=take_away)
        for lent in (
            {"code": "tile-pusher", "name": "三麻用の牌押し機", "stock": 2},
            {"code": "special-tiles", "name": "特殊牌セット", "stock": 3, "price": 300},
        ):
            change_setting(till, record=Equipment(), values=lent)
        members = [
            register_member(
                till,
                values={
                    "name": f"{family} {given}",
                    "reading": f"{FAMILY_NAMES[family]} {GIVEN_NAMES[given]}",
                },
            )
            for family, given in islice(zip(cycle(FAMILY_NAMES), cycle(GIVEN_NAMES)), MEMBERS)
        ]
        members[0].account = accounts[Role.MEMBER]
        members[0].save()
    return passwords
