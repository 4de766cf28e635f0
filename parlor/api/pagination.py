from rest_framework.pagination import CursorPagination, PageNumberPagination

PAGE_SIZE = 100


class NewestFirst(CursorPagination):
    """Costs the same on any page of a list that grows for ever."""

    ordering = "-pk"
    page_size = PAGE_SIZE


class InGivenOrder(PageNumberPagination):
    page_size = PAGE_SIZE
