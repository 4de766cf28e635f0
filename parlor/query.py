import re

from django.http import QueryDict

ID = re.compile(r"[0-9]{1,18}")


def ids_in(query: QueryDict, name: str) -> list[int]:
    """The values of `name` that could be ids. Anything else matches no row anyway."""
    return [int(value) for value in query.getlist(name) if ID.fullmatch(value)]
