"""Time each action through its page and the API, against a real server on loopback."""

import argparse
import statistics
import subprocess
import sys
import tempfile

from tests.benchmarks import jobs
from tests.benchmarks.clients import Stopwatch, TimedApi, TimedPages, sign_in
from tests.running_shop import RunningShop

WARM_UP_ROUNDS = 2
REGULAR = 2  # A member with many games behind them.


def measure(shop, rounds):
    api, stopwatch = shop.api(), Stopwatch()
    timed_api, timed_pages = TimedApi(api, stopwatch), TimedPages(*sign_in(shop, "manager"), stopwatch)
    api.open_day()
    other_games = {api.start(visits := api.trio(), "zanli", table): visits for table in range(1, 12)}
    table = api.table()["id"]
    tablet = TimedApi(shop.api(api.post("tablets/", table=table)["username"]), stopwatch)
    for _ in range(WARM_UP_ROUNDS + rounds):
        jobs.through_the_api(timed_api, api, table, REGULAR)
        jobs.through_pages(timed_pages, api, table, REGULAR)
        jobs.keep_the_floor(timed_api, timed_pages, api, tablet, table)
        jobs.use_the_rules(timed_api, timed_pages)
    for game, visits in other_games.items():
        api.post(f"games/{game}/end/", winner=0)
        api.check_out(*visits)
    for _ in range(WARM_UP_ROUNDS + rounds):
        jobs.turn_the_day(timed_api, timed_pages, api)
    return {job: samples[WARM_UP_ROUNDS:] for job, samples in stopwatch.samples.items()}


def summary(samples):
    if not samples:
        return "| | |"
    times, queries = zip(*samples, strict=True)
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"{statistics.median(times):5.1f} | {p95:5.1f} | {statistics.median_low(queries):3} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=30, help="closed days of history")
    parser.add_argument("--games", type=int, help="then copy that history up to at least this many games")
    parser.add_argument("--rounds", type=int, default=30)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningShop(folder, DJANGO_SETTINGS_MODULE="tests.benchmarks.settings") as shop,
    ):
        shop.fill(options.days)
        if options.games:
            grow = [sys.executable, "-m", "tests.benchmarks.history", str(options.games)]
            subprocess.run(grow, env=shop.env, check=True)
        shop.start_worker_if_scaled()
        shop.serve()
        samples = measure(shop, options.rounds)
    print("| job | page, median ms | p95 | queries | API, median ms | p95 | queries |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for job in dict.fromkeys(job for job, _ in samples):
        print(f"| {job:26} | {summary(samples.get((job, 'page')))} {summary(samples.get((job, 'API')))}")


main()
