import time
import uuid
from collections import defaultdict

import httpx

PAUSE = 0.02  # Lets the last request's background work finish, as the seconds between a shop's taps do.


class Stopwatch:
    def __init__(self):
        self.samples = defaultdict(list)

    def time(self, job, interface, send):
        time.sleep(PAUSE)
        start = time.perf_counter()
        response = send()
        milliseconds = 1000 * (time.perf_counter() - start)
        assert response.status_code < 400, (job, interface, response.text)
        self.samples[job, interface].append((milliseconds, int(response.headers["X-Queries"])))
        return response


class TimedApi:
    def __init__(self, api, stopwatch):
        self.api, self.stopwatch = api, stopwatch

    def get(self, job, path, headers=None):
        return self.stopwatch.time(job, "API", lambda: self.api.request("GET", path, headers=headers))

    def post(self, job, path, /, **body):
        return self.stopwatch.time(job, "API", lambda: self.api.request("POST", path, body)).json()


class TimedPages:
    def __init__(self, shop, stopwatch):
        self.http, self.stopwatch = (
            shop.enter_context(httpx.Client(base_url=shop.url, trust_env=False)),
            stopwatch,
        )
        self.http.get("/sign-in/")
        self._send("/sign-in/", {"username": "manager", "password": shop.passwords["manager"]})

    def get(self, job, path, **options):
        return self.stopwatch.time(job, "page", lambda: self.http.get(path, **options))

    def post(self, job, path, fields=None):
        """Times the POST alone. The page that it leads to is a job of its own."""
        response = self.stopwatch.time(job, "page", lambda: self._send(path, fields or {}))
        # A refusal also redirects, but with no referrer it goes home.
        assert response.headers.get("Location", "/") != "/", job
        return response.headers["Location"]

    def _send(self, path, fields):
        tokens = {"csrfmiddlewaretoken": self.http.cookies["csrftoken"], "key": uuid.uuid4().hex}
        return self.http.post(path, data=fields | tokens)
