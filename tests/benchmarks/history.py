"""Makes a long history quickly, by doubling the sample shop's closed days in SQL.

    python -m tests.benchmarks.history GAMES

The copies are consistent, so `verify` passes on them, but they repeat the same dates.
"""

import sys

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max

import parlor  # noqa: F401  (It names the settings.)

MEMBERS = 20_000
DOUBLINGS_FOR_REGULARS = 5  # Later copies are walk-ins, so a regular has some thousands of games, as in life.
HISTORY = [
    *("parlor.BusinessDay", "parlor.AuditEntry", "billing.DailyReport", "billing.Tab", "billing.Charge"),
    *("billing.Receipt", "billing.ReceiptLine", "billing.ReceiptTax", "billing.Payment"),
    *("tables.Guest", "tables.Visit", "tables.Pass", "tables.Game", "tables.Player", "tables.ScoreEntry"),
]


def double(models, keep_members):
    offsets = {model: model.objects.aggregate(last=Max("pk", default=0))["last"] for model in models}
    by_name = {model.__name__: offset for model, offset in offsets.items()}
    special = {
        ("Receipt", "number"): f"number + {by_name['Receipt']}",
        ("Charge", "game_id"): f"game_id + {by_name['Game']}",
        ("Guest", "member_id"): "member_id" if keep_members else "NULL",
    }
    for model in models:
        columns = {}
        for field in model._meta.concrete_fields:
            offset = offsets.get(field.related_model or (model if field.primary_key else None))
            name = f'"{field.column}"'
            columns[name] = special.get(
                (model.__name__, field.column), f"{name} + {offset}" if offset else name
            )
        table = model._meta.db_table
        connection.cursor().execute(
            f"INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(columns.values())} FROM {table}"
        )


@transaction.atomic
def grow_to(games):
    model = django.apps.apps.get_model
    models, doublings = [model(name) for name in HISTORY], 0
    while model("tables.Game").objects.count() < games:
        double(models, keep_members=doublings < DOUBLINGS_FOR_REGULARS)
        doublings += 1
    for statement in connection.ops.sequence_reset_sql(no_style(), models):
        connection.cursor().execute(statement)
    model("parlor.Shop").objects.update(last_receipt_number=model("billing.Receipt").objects.count())
    member = model("parlor.Member")
    member.objects.bulk_create(
        member(number=number, name=f"会員 {number}", search_text=f"会員{number} かいいん 090{number:08}")
        for number in range(member.objects.count() + 1, MEMBERS + 1)
    )
    print(f"{model('tables.Game').objects.count():,} games and {MEMBERS:,} members")


if __name__ == "__main__":
    django.setup()
    grow_to(int(sys.argv[1]))
    if connection.vendor == "postgresql":  # As autovacuum would have done over the years.
        connection.cursor().execute("ANALYZE")
