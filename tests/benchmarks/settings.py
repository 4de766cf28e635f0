"""The real settings, plus a header that says how many queries an answer took."""

from django.db import connection

from parlor.settings import *  # noqa: F403
from parlor.settings import MIDDLEWARE

MIDDLEWARE.insert(0, "tests.benchmarks.settings.count_queries")


def count_queries(respond):
    def middleware(request):
        queries = []

        def count(execute, sql, *rest):
            queries.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(count):
            response = respond(request)
        response["X-Queries"] = len(queries)
        return response

    return middleware
