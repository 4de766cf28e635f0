from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction
from django.db.models import F

from billing.models import Charge, Payment, Receipt, ReceiptLine, ReceiptTax
from parlor import ledger
from parlor.models import AuditEntry, BusinessDay, Shop
from tables.models import Game, ScoreEntry


@pytest.fixture
def closed_night(desk, manager):
    day, visits = desk.open_day(), desk.trio()
    desk.play(visits)
    voided = desk.play(visits)
    desk.check_out(*visits)
    manager.post(f"games/{voided}/void/", reason="miscount")
    manager.post(f"days/{day}/close/", counted=32000)


@pytest.mark.usefixtures("closed_night")
def test_the_database_refuses_to_change_or_delete_a_ledger_row():
    assert {Charge, Receipt, Payment, ScoreEntry, AuditEntry} < set(ledger.ledger_models())
    for model in ledger.ledger_models():
        table, key = model._meta.db_table, model._meta.pk.column
        for statement in (f"UPDATE {table} SET {key} = {key}", f"DELETE FROM {table}"):
            with pytest.raises(IntegrityError, match="ledgers only grow"), transaction.atomic():
                connection.cursor().execute(statement)


@pytest.mark.usefixtures("day")
def test_the_database_refuses_a_second_open_day():
    second = BusinessDay.objects.get()
    second.pk = None
    with pytest.raises(IntegrityError), transaction.atomic():
        second.save()


@pytest.mark.usefixtures("closed_night")
@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda: Shop.objects.update(last_receipt_number=3), "3 receipt numbers were issued"),
        (lambda: Payment.objects.update(amount=F("amount") + 1), "its payments come to 4001"),
        (lambda: ReceiptTax.objects.update(tax=1), "shows 1 tax"),
        (lambda: Receipt.objects.filter(number=2).update(total=-5000), "5000 was refunded"),
        (lambda: Charge.objects.exclude(reverses=None).update(tax_rate=8), "does not mirror"),
        (lambda: ReceiptLine.objects.filter(receipt__number=2).delete(), "on no receipt"),
        (lambda: ScoreEntry.objects.update(chips=F("chips") + 1), "other chips or points"),
        (lambda: Game.objects.update(voided_at=None), "should have 3 of game_fee, but has 0"),
        (lambda: Payment.objects.update(method="card"), "closed with expected_cash 32000"),
    ],
)
def test_verify_names_the_damage(damage, complaint):
    call_command("verify", stdout=StringIO())
    connection.check_constraints()  # PostgreSQL drops no trigger while checks are deferred.
    ledger.drop_guards(using="default", plan=[True])
    damage()
    with pytest.raises(CommandError, match=complaint):
        call_command("verify")


@pytest.mark.usefixtures("day")
def test_the_audit_trail_says_who_did_what_without_names(desk):
    visit = desk.check_in("山田太郎")
    entry = AuditEntry.objects.latest("pk")
    assert (entry.user.username, entry.action, entry.details) == (
        "desk",
        "check_in",
        {"result": f"visit:{visit}"},
    )
