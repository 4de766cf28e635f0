from datetime import datetime

import pytest

from tables.models import Event
from tests.api import paid
from tests.conftest import TOKYO


def test_nothing_is_sold_before_the_day_opens(desk):
    assert desk.refusal("visits/", name="たけ") == (409, "day_not_open")
    assert desk.refusal("sales/", lines=[{"item": "beer"}], payments=paid(500)) == (409, "day_not_open")
    assert desk.request("GET", "days/current/").status_code == 404


def test_one_day_is_open_at_a_time_and_a_date_can_open_again(desk, manager, day):
    assert desk.refusal("days/", float=0) == (409, "day_open")
    manager.post(f"days/{day}/close/", counted=30000)
    assert manager.refusal(f"days/{day}/close/", counted=30000) == (409, "day_closed")
    assert desk.post("days/", float=0)["date"] == desk.get(f"days/{day}/")["date"] == "2027-01-08"


@pytest.mark.parametrize(
    ("hour", "event"), [(0, "関西サンマクラシック"), (4, "関西サンマクラシック"), (5, "ザンリーグ")]
)
def test_early_on_monday_is_still_sundays_night(desk, desk_pages, clock, hour, event):
    clock.time = datetime(2027, 1, 11, hour, 40, tzinfo=TOKYO)
    desk.open_day()
    assert [each.name for each in desk_pages.get("/floor/").context["tonight"]] == [event]


def test_sales_after_midnight_belong_to_the_open_day(desk, manager, desk_pages, clock, day):
    clock.advance(hours=6)
    desk.sell(beer=1)
    assert "still open" not in desk_pages.get("/floor/").text
    clock.advance(hours=12)
    assert "still open" in desk_pages.get("/floor/").text
    closed = manager.post(f"days/{day}/close/", counted=30500)
    assert (closed["sales"], closed["difference"]) == (500, 0)


def test_banking_last_nights_cash_is_no_loss(desk, manager, day):
    desk.sell(beer=10)
    manager.post(f"days/{day}/close/", counted=35000)
    assert manager.post(f"days/{desk.open_day(10000)}/close/", counted=10000)["difference"] == 0


def test_the_report_is_live_and_then_frozen(desk, manager, day):
    a, b, c = visits = desk.trio()
    desk.buy_pass(a)
    desk.play(visits, "zanli")
    desk.play(visits)
    desk.sell(onigiri=3)
    desk.check_out(a, method="card")
    assert manager.get(f"days/{day}/report/")["sales"] == 540 + 3800
    assert manager.refusal(f"days/{day}/close/", counted=0) == (409, "guests_in")
    desk.check_out(b, method="qr")
    desk.check_out(c)
    closed = manager.post(f"days/{day}/close/", counted=32600)
    assert closed == manager.get(f"days/{day}/report/")
    assert closed == {
        "sales": 8540,
        "tax": 345 + 190 + 190 + 40,
        "games": 2,
        "voided_games": 0,
        "guests": 3,
        "waived_for_staff": 0,
        "receipts": 4,
        "refunded": 0,
        "by_kind": {
            "game_fee": 2800,
            "top_prize": 200,
            "entry": 3000,
            "pass": 2000,
            "rental": 0,
            "equipment": 0,
            "menu": 540,
        },
        "by_method": {"cash": 2640, "card": 3800, "qr": 2100},
        "by_rate": [{"rate": 10, "total": 8000, "tax": 725}, {"rate": 8, "total": 540, "tax": 40}],
        "opening_cash": 30000,
        "expected_cash": 32640,
        "counted": 32600,
        "difference": -40,
    }


def test_new_business_waits_until_last_night_is_closed_or_said_to_go_on(desk, desk_pages, clock, day):
    still_playing = desk.check_in()
    clock.advance(hours=10, minutes=1)
    assert desk.refusal("visits/", name="朝") == (409, "day_overdue")
    assert desk.refusal("sales/", lines=[{"item": "beer"}], payments=paid(500)) == (409, "day_overdue")
    assert desk.refusal("rentals/", table=desk.table()["id"], name="朝", guests=4) == (409, "day_overdue")
    assert "Close that day first" in desk_pages.get("/check-in/", follow=True).text
    desk.order(still_playing, "beer")
    desk_pages.post("/days/overdue/")
    desk.check_in()
    clock.advance(days=1)
    assert desk.refusal("visits/", name="朝") == (409, "day_overdue")
    desk.post(f"days/{day}/extend/")
    desk.check_in()


def test_the_calendar_has_weekly_nights_with_exceptions(manager, manager_pages):
    manager.post("calendar/", event="zanli", date="2027-01-08", runs=True)
    manager.post("calendar/", event="zanli", date="2027-01-11", runs=False)
    manager_pages.post("/settings/calendar/", {"event": Event.objects.first().pk, "date": "2027-01-09"})
    nights = [night["events"] for night in manager.get("calendar/")["results"]]
    assert nights[:4] == [["kansai-classic", "zanli"], [], ["kansai-classic"], []]
    assert nights[7:11] == [["kansai-classic"]] * 3 + [["zanli"]]
    assert len(manager_pages.get("/days/open/").context["tonight"]) == 2
