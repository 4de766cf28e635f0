"""Tables that only grow. The database itself refuses to change or delete their rows."""

from typing import Any

from django.apps import apps
from django.db import connections, models

GUARDED_STATEMENTS = ("update", "delete")

CREATE_GUARD = {
    "sqlite": """
        CREATE TRIGGER IF NOT EXISTS {table}_no_{statement} BEFORE {statement} ON {table}
        BEGIN SELECT RAISE(ABORT, 'ledgers only grow'); END""",
    "postgresql": """
        CREATE OR REPLACE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'ledgers only grow'; END $$;
        CREATE OR REPLACE TRIGGER {table}_no_{statement} BEFORE {statement} ON {table}
        FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change()""",
}
DROP_GUARD = {
    "sqlite": "DROP TRIGGER IF EXISTS {table}_no_{statement}",
    "postgresql": "DROP TRIGGER IF EXISTS {table}_no_{statement} ON {table}",
}


class Ledger(models.Model):
    class Meta:
        abstract = True


def reversed_only_once(name: str) -> models.UniqueConstraint:
    """For a `reverses` field. Partial, or SQLite would walk all its nulls to find a tab's few rows."""
    return models.UniqueConstraint(fields=["reverses"], condition=models.Q(reverses__isnull=False), name=name)


def ledger_models() -> list[type[Ledger]]:
    return [model for model in apps.get_models() if issubclass(model, Ledger)]


def drop_guards(*, using: str, plan: list[Any], **_: Any) -> None:
    # SQLite alters a table by copying it, which loses its triggers or trips over them.
    if plan:
        _run_on_ledgers(DROP_GUARD, using)


def install_guards(*, using: str, **_: Any) -> None:
    _run_on_ledgers(CREATE_GUARD, using)


def _run_on_ledgers(sql_by_vendor: dict[str, str], using: str) -> None:
    connection = connections[using]
    tables = {model._meta.db_table for model in ledger_models()} & set(connection.introspection.table_names())
    with connection.cursor() as cursor:
        for table in sorted(tables):
            for statement in GUARDED_STATEMENTS:
                cursor.execute(sql_by_vendor[connection.vendor].format(table=table, statement=statement))
