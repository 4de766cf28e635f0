import pytest

from billing.models import MenuItem
from tables.models import Event
from tests.api import paid


@pytest.mark.usefixtures("day")
def test_a_new_menu_item_can_be_sold_until_it_is_retired(manager, manager_pages):
    manager_pages.post(
        "/settings/menu/new/", {"name": "焼きそば", "price": "６５０円", "tax_rate": 10, "active": "on"}
    )
    code = manager.get("menu/")["results"][-1]["code"]
    assert manager.sell(**{code: 2})["total"] == 1300
    manager.patch(f"menu/{code}/", active=False)
    assert manager.refusal("sales/", lines=[{"item": code}], payments=paid(650)) == (409, "retired")


@pytest.mark.usefixtures("day")
def test_an_events_nights_and_prices_are_edited_on_its_page(manager, manager_pages):
    zanli = Event.objects.get(code="zanli")
    prices = {"game_fee": "450", "top_prize": "0", "entry_fee": "¥1,200", "starting_stack": "30"}
    form = {"name": "ザン", "ruleset": zanli.ruleset_id, "weekdays": [4, 1], "active": "on", **prices}
    manager_pages.post(f"/settings/events/{zanli.pk}/", form)
    event = manager.get("events/zanli/")
    assert [event[key] for key in ("weekdays", "entry_fee", "included_items")] == [[1, 4], 1200, []]
    assert zanli in manager_pages.get("/floor/").context["tonight"]


@pytest.mark.usefixtures("day")
def test_a_table_is_added_and_retired_but_not_from_under_its_guests(manager):
    table = manager.post("tables/", name="個室")["id"]
    visits = manager.trio()
    manager.post(f"tables/{table}/seats/", event="zanli", visits=visits)
    assert (
        "Guests are seated"
        in manager.request("PATCH", f"tables/{table}/", {"active": False}).json()["message"]
    )
    manager.post(f"tables/{table}/seats/", event="zanli", visits=[])
    manager.patch(f"tables/{table}/", active=False)
    assert manager.refusal("games/", table=table, event="zanli", visits=visits) == (409, "table_unsuitable")


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("menu/", {"code": "beer", "name": "ビール", "price": 500}, "code"),
        ("menu/", {"name": "ビール", "price": -1}, "price"),
        ("menu/", {"name": "ビール", "price": 500, "tax_rate": 5}, "tax_rate"),
        ("tables/", {"name": "1卓"}, "name"),
        ("events/", {"name": "四麻", "ruleset": "no-such", "game_fee": 500}, "ruleset"),
        ("events/", {"name": "四麻", "ruleset": "zanli", "game_fee": 500, "weekdays": [7]}, "weekdays.0"),
        ("passes/", {"name": "朝", "event": "zanli", "price": 500, "hours": 0}, "hours"),
    ],
)
def test_a_bad_setting_is_refused_by_its_field(manager, path, body, field):
    response = manager.request("POST", path, body)
    assert (response.status_code, response.json()["field"]) == (400, field)


def test_a_registration_number_is_tidied_and_a_bad_check_digit_only_warns(manager, manager_pages):
    shop = manager.patch("shop/", registration_number="ｔ９－２３４５ 6789-0123")
    assert (shop["registration_number"], shop["registration_number_looks_wrong"]) == ("T9234567890123", False)
    manager.patch("shop/", registration_number="T1234567890123")
    assert "check digit does not match" in manager_pages.get("/settings/").text


@pytest.mark.usefixtures("day")
def test_saving_the_shop_keeps_the_receipt_numbers_running(manager, manager_pages):
    manager.sell(beer=1)
    manager_pages.post("/settings/", {"name": "雀荘", "document_language": "ja", "day_change_hour": "6"})
    assert (manager.get("shop/")["name"], manager.sell(beer=1)["number"]) == ("雀荘", 2)


def test_a_stale_form_does_not_put_an_old_price_back(manager, manager_pages):
    path = f"/settings/menu/{MenuItem.objects.get(code='beer').pk}/"
    form = {field.name: field.value() for field in manager_pages.get(path).context["form"]}
    manager.patch("menu/beer/", price=600)
    assert "changed on another screen" in manager_pages.post(path, form | {"name": "生"}).text
    assert manager.get("menu/beer/")["price"] == 600
