from django.core.management import CommandError
from django.db import connection

from parlor.shop.models import Shop


def require_shop() -> None:
    """Name the usual cause, a wrong data folder, before a missing table does it less clearly."""
    if Shop._meta.db_table not in connection.introspection.table_names() or not Shop.objects.exists():
        raise CommandError(
            f"There is no shop in {connection.settings_dict['NAME']}. "
            "Check PARLOR_DATA and DATABASE_URL, or run `serve` and set one up."
        )
