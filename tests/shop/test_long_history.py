"""History must not slow the till. This counts the database's work, which unlike time never varies."""

import pytest
from django.db import connection, transaction

from tables.demo.history import play_history
from tables.models import Game
from tests.benchmarks import history, jobs
from tests.benchmarks.clients import TimedApi, TimedPages
from tests.conftest import api_as, pages_as

# These read a member's whole past, or every member's name.
MAY_GROW = {"a member's chips", "find a member"}


class StepCounter:
    def __init__(self):
        self.steps = {}

    def time(self, job, interface, send):
        ticks = []
        connection.connection.set_progress_handler(lambda: ticks.append(1), 10)
        response = send()
        connection.connection.set_progress_handler(None, 0)
        assert response.status_code < 400, job
        self.steps[job, interface] = 10 * len(ticks)
        return response


def steps_of_each_job():
    with transaction.atomic():
        api, counter, client = api_as("manager"), StepCounter(), pages_as("manager")
        api.open_day()
        table = api.table()["id"]
        timed_api, timed_pages = TimedApi(api, counter), TimedPages(client.get, client.post, counter)
        tablet = TimedApi(api_as(api.post("tablets/", table=table)["username"]), counter)
        jobs.through_the_api(timed_api, api, table, member=2)
        jobs.through_pages(timed_pages, api, table, member=2)
        jobs.keep_the_floor(timed_api, timed_pages, api, tablet, table)
        jobs.turn_the_day(timed_api, timed_pages, api)
        transaction.set_rollback(True)
    return counter.steps


@pytest.mark.skipif(
    connection.vendor != "sqlite", reason="only SQLite counts its steps; `make bench` times both"
)
@pytest.mark.usefixtures("shop")
def test_sixteen_times_the_history_takes_the_same_work(monkeypatch):
    monkeypatch.setattr(history, "MEMBERS", 0)
    play_history(4)
    history.grow_to(200)
    before = steps_of_each_job()
    history.grow_to(16 * Game.objects.count())
    after = steps_of_each_job()
    assert {
        job: (before[job], steps)
        for job, steps in after.items()
        if steps > 1.25 * before[job] + 100 and job[0] not in MAY_GROW
    } == {}
