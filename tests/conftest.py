from datetime import datetime, timedelta
from io import BytesIO, StringIO
from json import dumps
from zoneinfo import ZoneInfo

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone
from pypdf import PdfReader

from billing.documents.tasks import render_pending_documents
from parlor.models import ApiToken, User
from tables.demo.sample_shop import create_sample_shop
from tests.api import Api

TOKYO = ZoneInfo("Asia/Tokyo")
FRIDAY_EVENING = datetime(2027, 1, 8, 19, tzinfo=TOKYO)


class Clock:
    def __init__(self):
        self.time = FRIDAY_EVENING

    def now(self):
        self.time += timedelta(milliseconds=1)
        return self.time

    def advance(self, **duration):
        self.time += timedelta(**duration)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", clock.now)
    return clock


@pytest.fixture
def shop(db, clock):
    """The sample shop on a Friday evening, with no day open. Its value is the passwords."""
    return create_sample_shop()


def api_as(username):
    client = Client()

    def send(method, url, json, headers):
        body = "" if json is None else dumps(json)
        return client.generic(method, url, body, "application/json", headers=headers)

    return Api(send, ApiToken.issue(User.objects.get(username=username)))


def pages_as(username):
    client = Client()
    client.force_login(User.objects.get(username=username), "django.contrib.auth.backends.ModelBackend")
    client.cookies["django_language"] = "en"
    return client


@pytest.fixture
def manager(shop):
    return api_as("manager")


@pytest.fixture
def desk(shop):
    return api_as("desk")


@pytest.fixture
def day(desk):
    """An open day. Whatever the test does to it, the books must add up afterwards."""
    yield desk.open_day()
    call_command("verify", stdout=StringIO())


@pytest.fixture
def desk_pages(shop):
    return pages_as("desk")


@pytest.fixture
def manager_pages(shop):
    return pages_as("manager")


def pdf_text(api, path):
    """With the spaces taken out, which PDF readers put in and leave out as they please."""
    render_pending_documents.apply(throw=True)
    return "".join("".join(page.extract_text() for page in PdfReader(BytesIO(api.pdf(path))).pages).split())
