import pytest

from parlor.models import AuditEntry
from tests.api import Api

MANAGER = {"username": "manager", "pin": "246810"}


@pytest.fixture(autouse=True)
def managers_pin(shop, manager):
    manager.post("till/pin/", pin="２４６８１０", password=shop["manager"])


def test_after_a_switch_actions_are_the_new_persons(desk_pages):
    assert desk_pages.get("/days/").status_code == 403
    desk_pages.post("/switch/", MANAGER)
    desk_pages.post("/days/open/", {"opening_cash": 0})
    assert desk_pages.get("/days/").status_code == 200
    assert AuditEntry.objects.latest("pk").user.username == "manager"


def test_a_pin_alone_signs_nobody_in(client):
    assert client.post("/switch/", MANAGER).url.startswith("/sign-in/")
    assert client.post("/sign-in/", MANAGER | {"password": MANAGER["pin"]}).status_code == 200


def test_wrong_pins_lock_out_by_page_and_api_alike(desk, desk_pages):
    for _ in range(2):
        assert "PIN is wrong" in desk_pages.post("/switch/", MANAGER | {"pin": "000000"}).text
        assert desk.refusal("till/switch/", **MANAGER | {"pin": "000000"}) == (400, "wrong_pin")
    desk_pages.post("/switch/", MANAGER | {"pin": "000000"})
    assert desk.refusal("till/switch/", **MANAGER) == (429, "locked_out")
    assert desk_pages.post("/switch/", MANAGER).status_code == 429


def test_the_api_switches_with_a_token_for_one_shift(desk, clock):
    switched = Api(desk.send, desk.post("till/switch/", **MANAGER)["token"])
    assert switched.request("GET", "shop/").status_code == 200
    clock.advance(hours=13)
    assert switched.request("GET", "shop/").status_code == 401


def test_a_pin_takes_the_password_and_enough_digits(shop, desk, manager):
    assert desk.refusal("till/pin/", pin="1357", password="guess") == (400, "wrong_password")
    assert manager.refusal("till/pin/", pin="1357", password=shop["manager"]) == (400, "invalid")
    desk.post("till/pin/", pin="1357", password=shop["desk"])


def test_a_note_waits_for_the_next_shift_until_it_is_cleared(desk, desk_pages):
    desk_pages.post("/notes/", {"text": "氷を買っておくこと"})
    assert "氷を買っておくこと" in desk_pages.get("/", follow=True).text
    (note,) = desk.get("notes/")["results"]
    assert note["author"] == "desk"
    desk.post(f"notes/{note['id']}/clear/")
    assert desk.get("notes/")["results"] == []
