from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination, PageNumberPagination
from rest_framework.request import Request

from parlor.query import ID

PAGE_SIZE = 100


class NewestFirst(CursorPagination):
    """Costs the same on any page of a list that grows for ever."""

    ordering = "-pk"
    page_size = PAGE_SIZE

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = super().decode_cursor(request)
        if cursor and cursor.position is not None and not ID.fullmatch(str(cursor.position)):
            raise NotFound(self.invalid_cursor_message)
        return cursor


class InGivenOrder(PageNumberPagination):
    page_size = PAGE_SIZE
