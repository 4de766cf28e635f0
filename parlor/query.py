import re
from datetime import date

from django.http import QueryDict

ID = re.compile(r"[0-9]{1,18}")
YEARS = range(2000, 2200)


def ids_in(query: QueryDict, name: str) -> list[int]:
    """The values of `name` that could be ids. Anything else matches no row anyway."""
    return [int(value) for value in query.getlist(name) if ID.fullmatch(value)]


def date_in(query: QueryDict, name: str) -> date | None:
    """An ISO date that a shop could mean."""
    try:
        day = date.fromisoformat(query.get(name) or "")
    except ValueError:
        return None
    return day if day.year in YEARS else None
