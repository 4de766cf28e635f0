"""The server's one background thread, which keeps tasks and the broker out of a request's way.

Rows are the queue: a job lost in a crash is found again by the sweeps in `settings.SWEEPS`.
"""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from celery.contrib.django.task import DjangoTask
from django.conf import settings
from django.db import close_old_connections, transaction
from django.utils.module_loading import import_string
from kombu.exceptions import OperationalError

from parlor.celery import app

SECONDS_BETWEEN_SWEEPS = 30

logger = logging.getLogger(__name__)

Job = Callable[[], object]


class BackgroundThread(Thread):
    def __init__(self) -> None:
        super().__init__(name="background", daemon=True)
        self.jobs: SimpleQueue[Job] = SimpleQueue()

    def submit(self, job: Job) -> None:
        # A management command has no thread, and leaves its work to the server's next sweep.
        if self.is_alive():
            self.jobs.put(job)

    def run(self) -> None:
        while True:
            for name in settings.SWEEPS:
                self._attempt(import_string(name).apply)
            next_sweep = time.monotonic() + SECONDS_BETWEEN_SWEEPS
            with suppress(Empty):
                while (seconds := next_sweep - time.monotonic()) > 0:
                    self._attempt(self.jobs.get(timeout=seconds))

    @staticmethod
    def _attempt(job: Job) -> None:
        try:
            job()
        except Exception:
            logger.exception("A background job failed; the next sweep tries it again")
        finally:
            close_old_connections()


thread = BackgroundThread()


class ShopTask(DjangoTask):  # type: ignore[type-arg]
    def delay_on_commit(self, *args: Any, **kwargs: Any) -> Any:
        job = partial(self._send_or_run, args, kwargs)
        transaction.on_commit(partial(thread.submit, job))

    def _send_or_run(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if settings.REDIS_URL:
            try:
                self.apply_async(args, kwargs)
                return
            except OperationalError:
                logger.warning("Redis is not answering, so %s runs in the server", self.name)
        self.apply(args, kwargs)


def task(function: Callable[..., None]) -> ShopTask:
    """A Celery task. It may run twice or late, so it must be idempotent."""
    return app.task(base=ShopTask)(function)
