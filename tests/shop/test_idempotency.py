import re

import pytest

from parlor.actions.tasks import forget_old_answers
from parlor.models import StoredAnswer
from tests.running_shop import ROOT

pytestmark = pytest.mark.usefixtures("day")

POSTED_FORM = r'<form [^>]*(?:method="post"|sheet_fields.html#attributes)'
BEER = {"item": "beer", "quantity": 1}


@pytest.fixture
def visit(desk):
    return desk.check_in()


@pytest.fixture
def orders(visit):
    return f"visits/{visit}/orders/"


def test_a_retry_gets_the_first_answer_and_does_nothing(desk, visit, orders):
    first = desk.request("POST", orders, BEER, key="k")
    again = desk.request("POST", orders, dict(reversed(BEER.items())), key="k")
    assert (again.status_code, again.json(), desk.due(visit)) == (first.status_code, first.json(), 500)


def test_a_key_cannot_be_used_for_another_body_or_address(desk, visit, orders):
    desk.request("POST", orders, BEER, key="k")
    for path, body in ((orders, {"item": "curry"}), (f"visits/{desk.check_in()}/orders/", BEER)):
        assert desk.request("POST", path, body, key="k").json()["error"] == "key_reused"
    assert desk.due(visit) == 500


def test_two_staff_both_get_their_orders_in_even_with_one_key(desk, manager, visit, orders):
    for staff in (desk, manager):
        staff.request("POST", orders, BEER, key="k")
    assert desk.due(visit) == 1000


def test_a_refusal_does_not_use_up_its_key(desk, visit, orders):
    assert desk.request("POST", orders, {"item": "no-such"}, key="k").status_code == 400
    desk.request("POST", orders, BEER, key="k")
    assert desk.due(visit) == 500


def test_a_key_is_optional_and_has_a_limit(desk, visit, orders):
    for _ in range(2):
        desk.send("POST", f"/api/v1/{orders}", json=BEER, headers={"Authorization": f"Bearer {desk.token}"})
    assert desk.request("POST", orders, BEER, key="k" * 201).json()["error"] == "bad_key"
    assert desk.due(visit) == 1000


def test_answers_are_kept_for_a_week(desk, clock, orders):
    desk.request("POST", orders, BEER, key="k")
    for days, is_kept in ((6, True), (2, False)):
        clock.advance(days=days)
        forget_old_answers.apply()
        assert StoredAnswer.objects.filter(key="k").exists() == is_kept


def test_a_form_that_is_sent_twice_counts_once(desk, desk_pages):
    key = re.search(r'name="key" value="(\w+)"', desk_pages.get("/check-in/").text)[1]
    for _ in range(2):
        assert desk_pages.post("/check-in/", {"name": "たけ", "key": key}).url == "/floor/"
    assert "already sent" in desk_pages.post("/check-in/", {"name": "しげ", "key": key}, follow=True).text
    assert len(desk.get("visits/")["results"]) == 1


def test_only_the_forms_that_sign_in_and_out_lack_a_key():
    templates = ROOT / "templates"
    without_key = {
        path.relative_to(templates).as_posix()
        for path in templates.rglob("*.html")
        if len(re.findall(POSTED_FORM, text := path.read_text(encoding="utf-8")))
        != text.count("{% action_fields %}")
    }
    assert without_key == {
        "base.html",
        "accounts/sign_in.html",
        "accounts/setup.html",
        "accounts/switch.html",
        "tablets/pair.html",
        "accounts/accept_invitation.html",
        "accounts/change_password.html",
    }
