import time

import pytest
from django.test import Client

from tables.setup.link import setup_path
from tests.conftest import api_as, pages_as

PASSWORD = {"password": "haku hatsu chun", "password_again": "haku hatsu chun"}
SETUP = {"name": "雀荘 ひがし", "table_count": "６", "username": "Tencho", **PASSWORD}


def signs_in(username, password, **request):
    return (
        Client().post("/sign-in/", {"username": username, "password": password}, **request).status_code == 302
    )


@pytest.mark.django_db
class TestSettingUp:
    def test_makes_the_shop_its_manager_its_tables_and_both_events(self, client):
        assert "初期設定がまだです" in client.get("/", follow=True).text
        assert client.post(setup_path(), SETUP, follow=True).request["PATH_INFO"] == "/days/open/"
        api = api_as("tencho")
        assert len(api.get("tables/")["results"]) == 6
        assert [(event["code"], event["weekdays"]) for event in api.get("events/")["results"]] == [
            ("kansai-classic", [4, 5, 6]),
            ("zanli", [0]),
        ]

    def test_works_once(self, client):
        link = setup_path()
        client.post(link, SETUP)
        assert Client().post(link, SETUP | {"username": "intruder"}).status_code == 404

    def test_needs_todays_link(self, client, monkeypatch):
        assert client.post("/setup/new.1.guess/", SETUP).status_code == 404
        link, in_two_days = setup_path(), time.time() + 2 * 24 * 3600
        monkeypatch.setattr(time, "time", lambda: in_two_days)
        assert client.post(link, SETUP).status_code == 404

    @pytest.mark.parametrize(
        "mistake",
        [
            {"password": "password", "password_again": "password"},
            {"password_again": "haku hatsu"},
            {"table_count": "0"},
            {"name": "長" * 61},
            {"username": "12"},
            {"registration_number": "T123"},
        ],
    )
    def test_a_mistake_is_shown_beside_its_field_and_keeps_the_link_alive(self, client, mistake):
        assert list(client.post(setup_path(), SETUP | mistake).context["form"].errors) == list(mistake)[:1]
        assert client.post(setup_path(), SETUP).status_code == 302


def test_a_sign_in_name_may_be_typed_in_any_case_or_width(shop):
    assert signs_in("Ｄesk ", shop["desk"])
    assert not signs_in("desk", shop["manager"])


def test_five_wrong_passwords_lock_out_that_device_only(shop):
    for spelling in ("desk", "Desk", "DESK", "ｄesk", "dEsk"):
        signs_in(spelling, "wrong", REMOTE_ADDR="127.0.0.2")
    assert not signs_in("desk", shop["desk"], REMOTE_ADDR="127.0.0.2")
    assert signs_in("desk", shop["desk"])


def test_a_member_claims_an_account_once_and_a_new_invitation_ends_the_old_password(desk):
    member = desk.post("members/", name="東 花子")
    path = f"members/{member['id']}"
    assert desk.get(f"{path}/invitation/") == {"link": None}
    desk.post(f"{path}/invite/")
    replaced = desk.get(f"{path}/invitation/")["link"]
    desk.post(f"{path}/invite/")
    link, phone = desk.get(f"{path}/invitation/")["link"], Client()
    assert phone.get(replaced).status_code == 404
    assert "東 花子" in phone.post(link, PASSWORD, follow=True).text
    assert Client().post(link, PASSWORD).status_code == 404
    assert signs_in(member["number"], PASSWORD["password"])
    desk.post(f"{path}/invite/")
    assert not signs_in(member["number"], PASSWORD["password"])
    assert phone.get("/me/").status_code == 302


def test_a_manager_takes_on_an_employee(manager_pages):
    form = {"username": "Baito", "role": "desk", "is_active": "on"}
    link = manager_pages.post("/settings/staff/new/", form, follow=True).context["link"]
    assert Client().post(link, PASSWORD, follow=True).request["PATH_INFO"] == "/days/open/"
    assert "already exists" in manager_pages.post("/settings/staff/new/", form | {"username": "BAITO"}).text


def test_stopping_an_account_ends_its_sessions_and_tokens(manager, desk):
    pages = pages_as("desk")
    accounts = {account["username"]: account["id"] for account in manager.get("staff/")["results"]}
    manager.patch(f"staff/{accounts['desk']}/", is_active=False)
    assert desk.request("GET", "tables/").status_code == 401
    assert pages.get("/members/").url.startswith("/sign-in/")


def test_a_manager_cannot_lock_themselves_out(manager):
    own = next(each["id"] for each in manager.get("staff/")["results"] if each["username"] == "manager")
    for change in ({"role": "desk"}, {"is_active": False}):
        assert manager.request("PATCH", f"staff/{own}/", change).json()["error"] == "own_account"
    assert manager.refusal(f"staff/{own}/invite/") == (409, "own_account")


def test_anyone_can_change_their_password(shop, desk_pages):
    new = PASSWORD["password"]
    form = {"old_password": shop["desk"], "new_password1": new, "new_password2": new}
    assert "has been changed" in desk_pages.post("/password/", form, follow=True).text
    assert signs_in("desk", new)


@pytest.mark.usefixtures("shop")
def test_a_tap_after_the_session_ended_leads_back_to_its_page(client):
    response = client.post("/games/1/end/", headers={"Referer": "http://testserver/games/1/"}, follow=True)
    assert response.context["next"] == "http://testserver/games/1/"
    assert "保存されていません" in response.text
