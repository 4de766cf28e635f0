import json

import pytest
from django.db import transaction

from tests.api import SCORES, paid

pytestmark = pytest.mark.usefixtures("day")

ODD_VALUES = [None, True, -1, 1.5, 10**30, "", "a\x00", "\ud800", "長" * 300, [], [None], [[1]], {"a": 1}]
ODD_VALUES += ["0001-01-01T00:00", "9999-12-31T23:59"]


def test_no_odd_value_in_any_field_breaks_the_server(manager):
    playing, free = manager.trio(), manager.trio()
    game, table = manager.start(playing), manager.table(1)["id"]
    requests = {
        "days/": {"float": 0},
        "members/": {"name": "a", "phone": "1"},
        "staff/": {"username": "a", "role": "desk"},
        "menu/": {"code": "a", "name": "a", "price": 1, "tax_rate": 10},
        "events/": {"name": "a", "ruleset": "zanli", "game_fee": 1, "weekdays": [], "included_items": []},
        "visits/": {"name": "a", "member": None, "returning": None, "event": "zanli"},
        f"visits/{free[0]}/orders/": {"item": "beer", "quantity": 1},
        f"visits/{free[0]}/passes/": {"pass": "zanli-unlimited"},
        f"visits/{free[0]}/last-call/": {"state": "last"},
        "games/": {"table": table, "event": "zanli", "visits": free},
        f"games/{game}/settle/": {"scores": SCORES["kansai-classic"], "chips": [0, 0, 0], "busted_by": []},
        f"games/{game}/hands/": {"outcome": "exhaustive_draw", "tenpai": [], "number": 1},
        "rulesets/": {"toml": "", "replaces": None},
        "rulesets/zanli/changes/": {"changes": {}, "confirm": []},
        "rules/pay/": {"ruleset": "zanli", "dealer": True, "tsumo": True, "han": 1},
        f"games/{game}/end/": {"winner": 0},
        f"games/{game}/void/": {"reason": "a"},
        "rentals/": {"table": table, "name": "a", "guests": 1, "started_at": None, "plan": "by-the-table"},
        "reservations/": {
            "table": table,
            "name": "a",
            "starts_at": "2027-01-09T10:00",
            "ends_at": "2027-01-09T11:00",
        },
        "calendar/": {"event": "zanli", "date": "2027-01-09", "runs": True},
        "games/from-paper/": {
            "table": table,
            "event": "zanli",
            "visits": free,
            "winner": 0,
            "sheet": {"scores": SCORES["zanli"]},
            "started_at": "2027-01-08T10:00",
            "ended_at": "2027-01-08T11:00",
        },
        f"games/{game}/hand-over/": {
            "seat": 0,
            "newcomer": free[0],
            "newcomer_pays": True,
            "newcomer_scores": True,
        },
        "suggestions/accept/": {"id": "a"},
        "undo/": {"id": 1},
        "checkouts/": {"visits": free, "expected_total": 0, "payments": []},
        "sales/": {"lines": [{"item": "beer"}], "payments": paid(500), "expected_total": 500},
    }
    for path, body in requests.items():
        for odd in [*ODD_VALUES, *(body | {field: value} for field in body for value in ODD_VALUES)]:
            with transaction.atomic():
                response = manager.request("POST", path, odd)
                assert response.status_code < 300 or response.json()["message"], (path, odd)
                transaction.set_rollback(True)


def test_no_odd_value_in_a_form_or_an_address_breaks_a_page(manager, manager_pages):
    visit = manager.check_in()
    posts = {
        "/check-in/": ["name", "member", "returning", "event", "key"],
        f"/tables/{manager.table()['id']}/": ["event", "seat-0", "start"],
        f"/visits/{visit}/orders/": ["item"],
        f"/visits/{visit}/last-call/": ["state"],
        f"/checkout/?visit={visit}": ["expected_total", "method", "payments"],
        f"/visits/{visit}/move/": ["do", "table", "other", "staff"],
        "/rentals/new/": ["name", "guests", "table", "plan", "started_at"],
        "/reservations/new/": ["name", "guests", "table", "date", "starts_at", "ends_at"],
        "/games/from-paper/": ["player-0", "table", "winner"],
        "/counter/": ["expected_total", "method"],
        "/settings/events/new/": ["name", "ruleset", "weekdays", "included_items", "game_fee"],
    }
    for odd in ("-1", "9" * 30, "\x00", "²", "長", "0001-01-01", "cD1hYmM="):
        for path, fields in posts.items():
            assert manager_pages.post(path, dict.fromkeys(fields, odd)).status_code < 500
        for path in (
            "/games/",
            "/receipts/",
            "/checkout/",
            "/members/",
            "/days/",
            "/reservations/",
            "/settings/calendar/",
            "/api/v1/games/",
        ):
            query = dict.fromkeys(["day", "page", "visit", "q", "cursor", "date", "from"], odd)
            token = {"Authorization": f"Bearer {manager.token}"}
            assert manager_pages.get(path, query, headers=token).status_code < 500
    assert manager_pages.get(f"/visits/{'9' * 30}/").status_code == 404


@pytest.mark.parametrize(
    ("body", "content_type", "refusal"),
    [
        ("{", "application/json", (400, "parse_error")),
        ("[" * 100_000, "application/json", (400, "parse_error")),
        (json.dumps({"name": "a" * 3_000_000}), "application/json", (400, "too_large")),
        ("name=a", "application/x-www-form-urlencoded", (415, "unsupported_media_type")),
    ],
    ids=["cut off", "nested", "huge", "a form"],
)
def test_a_body_that_is_not_plain_json_is_explained(client, desk, body, content_type, refusal):
    response = client.post(
        "/api/v1/visits/", body, content_type, headers={"Authorization": f"Bearer {desk.token}"}
    )
    assert (response.status_code, response.json()["error"]) == refusal


def test_a_refusal_names_the_field_in_the_language_asked_for(desk):
    body = {"lines": [{"item": "beer"}, {"item": "wine"}], "payments": []}
    messages = [
        desk.request("POST", "sales/", body, headers={"Accept-Language": language}).json()["message"]
        for language in ("en", "")
    ]
    assert messages == ["lines.1.item: There is no “wine”.", "lines.1.item: 「wine」は存在しません。"]


@pytest.mark.parametrize("path", ["no-such/", "visits/99999/", "visits/x/", "menu/no-such/"])
def test_an_unknown_address_is_a_json_404(desk, path):
    response = desk.request("GET", path)
    assert (response.status_code, response.json()["error"]) == (404, "not_found")


def test_a_name_stays_text_on_every_page(desk, desk_pages):
    name = "<img src=x>"
    visits = [desk.check_in(name), desk.check_in(name), desk.check_in(name)]
    settled = desk.play(visits)
    running = desk.start(visits)
    for path in ("floor", "games", f"games/{settled}", f"games/{running}", f"games/{running}/void"):
        page = desk_pages.get(f"/{path}/").text
        assert ("&lt;img src=x&gt;" in page, name in page) == (True, False)
    assert name not in desk_pages.get(f"/checkout/?visit={visits[0]}").text


@pytest.mark.parametrize("name", ["\u200b", "東\n花子"])
@pytest.mark.parametrize("path", ["members/", "visits/", "tables/"])
def test_a_name_is_one_visible_line(manager, path, name):
    assert manager.refusal(path, name=name) == (400, "invalid")
