"""What is generated or kept by hand beside the code must agree with it."""

import gettext
import re
from io import StringIO

import polib
import pytest
from django.core.management import call_command

from tests.running_shop import ROOT

CATALOGUE = ROOT / "parlor/locale/ja/LC_MESSAGES/django.po"
JAPANESE = re.compile("[ぁ-んァ-ン一-龯]+")


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    output = StringIO()
    call_command("makemigrations", "--check", "--dry-run", stdout=output)
    assert "No changes" in output.getvalue()


@pytest.mark.django_db
def test_the_openapi_schema_is_valid_and_served(client):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=StringIO())
    settle = client.get("/api/v1/schema/").json()["paths"]["/api/v1/games/{id}/settle/"]["post"]
    assert "Idempotency-Key" in [parameter["name"] for parameter in settle["parameters"]]


def test_every_message_is_translated_and_compiled():
    with CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for entry in polib.pofile(CATALOGUE):
        assert entry.translated(), entry.msgid
        if not entry.msgid_plural and not entry.msgctxt:
            assert compiled.gettext(entry.msgid) == entry.msgstr


@pytest.mark.usefixtures("shop")
def test_pages_are_japanese_whatever_the_browser_prefers_until_switched(client):
    assert "ログインID" in client.get("/sign-in/", headers={"Accept-Language": "en"}).text
    client.post("/language/", {"language": "en"})
    assert JAPANESE.findall(client.get("/sign-in/").text) == ["日本語", "麻雀", "サンプル荘"]
