import time
import uuid
from collections import defaultdict
from urllib.parse import urlencode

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
    def __init__(self, get, post, stopwatch):
        self._get, self._post, self.stopwatch = get, post, stopwatch

    def get(self, job, path, query=None, headers=None):
        url = f"{path}?{urlencode(query, doseq=True)}" if query else path
        return self.stopwatch.time(job, "page", lambda: self._get(url, headers=headers))

    def post(self, job, path, fields=None):
        """Times the POST alone. The page that it leads to is a job of its own."""
        response = self.stopwatch.time(
            job, "page", lambda: self._post(path, (fields or {}) | {"key": uuid.uuid4().hex})
        )
        # A refusal also redirects, but with no referrer it goes home.
        assert response.headers.get("Location", "/") != "/", job
        return response.headers["Location"]


def sign_in(shop, username):
    """The `get` and `post` of a browser that is signed in to a running shop."""
    http = shop.enter_context(httpx.Client(base_url=shop.url, trust_env=False))

    def post(path, fields):
        return http.post(path, data=fields | {"csrfmiddlewaretoken": http.cookies["csrftoken"]})

    http.get("/sign-in/")
    post("/sign-in/", {"username": username, "password": shop.passwords[username]})
    return http.get, post
