"""Parlor as real processes on loopback, for the tests and benchmarks that need a server.

With DATABASE_URL it gets a database of its own there, and with REDIS_URL a Celery worker.
"""

import os
import re
import signal
import socket
import subprocess
import sys
import time
import uuid
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import psycopg

from tests.api import Api

ROOT = Path(__file__).resolve().parent.parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, what):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class RunningShop(ExitStack):
    def __init__(self, folder, **env):
        super().__init__()
        self.folder, self.port = Path(folder), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "parlor.settings",
            "PARLOR_DATA": str(self.folder / "data"),
            **env,
        }
        if self.env.get("DATABASE_URL"):
            self._create_database(self.env["DATABASE_URL"])
        self.http = self.enter_context(httpx.Client(base_url=self.url, trust_env=False, timeout=30))

    def _create_database(self, url):
        name = f"parlor_{uuid.uuid4().hex}"
        admin = self.enter_context(psycopg.connect(url, autocommit=True))
        admin.execute(f"CREATE DATABASE {name}")
        self.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
        self.env["DATABASE_URL"] = str(httpx.URL(url).copy_with(path=f"/{name}"))

    def run(self, *arguments):
        command = [sys.executable, "manage.py", *arguments]
        return subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True)

    def manage(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def fill(self, days=0):
        self.passwords = dict(re.findall(r"^  (\w+) +(\w+)$", self.manage("demo", "--days", str(days)), re.M))

    def api(self, username="manager"):
        return Api(self.http.request, self.manage("token", username).split()[-1])

    def serve(self):
        self.server = self._spawn("server", "manage.py", "serve", "--port", str(self.port))
        wait_for(self._is_up, "the server")

    def start_worker_if_scaled(self):
        if self.env.get("REDIS_URL"):
            self._spawn("worker", "-m", "celery", "-A", "parlor", "worker", "-c", "1", "-l", "INFO")
            wait_for(lambda: " ready." in self.log("worker"), "the worker")

    def pull_the_plug(self):
        self._kill(self.server)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def _spawn(self, name, *arguments):
        with (self.folder / f"{name}.log").open("a") as log:
            process = subprocess.Popen(
                [sys.executable, *arguments],
                cwd=ROOT,
                env=self.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.callback(self._kill, process)
        return process

    def _is_up(self):
        assert self.server.poll() is None, self.log("server")
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success

    @staticmethod
    def _kill(process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
