from datetime import datetime

import pytest

from tests.conftest import TOKYO

pytestmark = pytest.mark.usefixtures("day")

PLAN = {"plan": "by-the-table"}


@pytest.fixture
def rent(desk):
    def rent(**details):
        return desk.post("rentals/", **{"table": desk.table()["id"], "name": "セット", "guests": 4} | details)

    return rent


@pytest.fixture
def cost(desk, clock, rent):
    """Of a rental from one ISO time to another, as (name, minutes, quantity, amount) lines."""

    def cost(start, end, **details):
        clock.time = datetime(2027, 1, 8, 19, tzinfo=TOKYO)
        rental = desk.post(f"rentals/{rent(started_at=start, **details)['id']}/end/", ended_at=end)
        assert desk.due(rental["visit"]) == rental["total"]
        return [
            (line["name"], line["minutes"], line["quantity"], line["amount"]) for line in rental["working"]
        ]

    return cost


@pytest.mark.parametrize(
    ("minutes", "yen"), [(5, 0), (6, 900), (60, 1800), (65, 1800), (66, 2700), (185, 5400)]
)
def test_time_is_charged_by_the_started_half_hour_after_the_grace(desk, clock, rent, minutes, yen):
    rental = rent()
    clock.advance(minutes=minutes, seconds=30)
    assert (desk.get(f"rentals/{rental['id']}/")["total"], desk.due(rental["visit"])) == (yen, 0)
    desk.post(f"rentals/{rental['id']}/end/")
    assert (desk.due(rental["visit"]), desk.table()["rental"]) == (yen, None)


def test_a_minimum_and_a_step_that_does_not_divide_the_price(manager, cost):
    manager.patch("rental-plans/by-the-table/", price=1000, step=10, grace=0, minimum=60)
    assert cost("2027-01-05T12:00", "2027-01-05T12:10") == [("通常料金", 60, 1, 1000)]


def test_each_step_takes_the_rate_in_force_when_it_begins(manager, cost):
    manager.post("rental-rates/", name="深夜", price=2400, from_time="22:00", until_time="05:00", **PLAN)
    assert cost("2027-01-05T21:10", "2027-01-06T00:40") == [("通常料金", 60, 1, 1800), ("深夜", 150, 1, 6000)]


@pytest.mark.parametrize(
    ("start", "rate"),
    [
        ("2026-11-24T12", "平日"),
        ("2026-11-23T12", "祝日"),  # A Monday, and Labour Thanksgiving Day.
        ("2026-11-21T01", "平日"),  # Still Friday night.
        ("2026-11-21T12", "通常料金"),
    ],
)
def test_weekday_and_holiday_rates_go_by_the_business_day(manager, cost, start, rate):
    manager.post("rental-rates/", name="平日", price=1200, days=[0, 1, 2, 3, 4], **PLAN)
    manager.post("rental-rates/", name="祝日", price=2000, days=[7], **PLAN)
    assert cost(f"{start}:00", f"{start}:30")[0][0] == rate


def test_a_class_rate_is_only_for_that_class(manager, cost):
    manager.post("rental-rates/", name="学割", price=1000, customer_class="student", **PLAN)
    hour = "2027-01-05T12:00", "2027-01-05T13:00"
    assert (cost(*hour)[0][3], cost(*hour, customer_class="student")[0][3]) == (1800, 1000)


@pytest.mark.parametrize(
    ("end", "working"),
    [
        ("14:00", [("通常料金", 120, 1, 3600)]),
        ("14:30", [("3時間", 180, 1, 4000)]),
        ("15:35", [("3時間", 180, 1, 4000), ("通常料金", 30, 1, 900)]),
        ("17:00", [("5時間", 300, 1, 6500)]),
        ("18:00", [("3時間", 180, 2, 8000)]),
    ],
)
def test_the_cheapest_packs_are_applied(manager, cost, end, working):
    manager.post("rental-packs/", name="3時間", minutes=180, price=4000, **PLAN)
    manager.post("rental-packs/", name="5時間", minutes=300, price=6500, **PLAN)
    assert cost("2027-01-05T12:00", f"2027-01-05T{end}") == working


def test_a_night_pack_can_begin_partway_through(manager, cost):
    manager.post(
        "rental-packs/", name="夜", minutes=360, price=5000, from_time="22:00", until_time="23:59", **PLAN
    )
    assert cost("2027-01-05T21:00", "2027-01-06T04:00") == [("夜", 360, 1, 5000), ("通常料金", 60, 1, 1800)]


def test_per_person_people_join_and_leave_and_a_pause_stops_every_clock(desk, manager, clock, day, rent):
    manager.post("rental-plans/", code="each", name="1人", price=400, per_person=True)
    rental = f"rentals/{rent(plan='each', guests=3)['id']}"
    for minutes, change in [
        (60, {"guests": 5}),
        (30, {"paused": True}),
        (45, {"paused": False}),
        (30, {"guests": 4}),
    ]:
        clock.advance(minutes=minutes)
        desk.post(f"{rental}/change/", **change)
    clock.advance(minutes=60)
    ended = desk.post(f"{rental}/end/")
    assert [(line["minutes"], line["quantity"]) for line in ended["working"]] == [(180, 3), (120, 1), (60, 1)]
    desk.check_out(ended["visit"])
    report = manager.get(f"days/{day}/report/")
    assert (report["by_kind"]["rental"], report["guests"]) == (4800, 5)


def test_a_rental_keeps_the_terms_that_it_began_on(desk, manager, clock, rent):
    rental = rent()["id"]
    manager.patch("rental-plans/by-the-table/", price=3000)
    clock.advance(hours=1)
    assert desk.post(f"rentals/{rental}/end/")["total"] == 1800


def test_a_rented_table_takes_nobody_else_and_moving_frees_it(desk, rent):
    rental, visits, first = rent(), desk.trio(), desk.table()["id"]
    assert desk.refusal("games/", table=first, event="zanli", visits=visits) == (409, "table_busy")
    assert desk.refusal("rentals/", table=first, name="次", guests=4) == (409, "table_busy")
    assert desk.refusal("checkouts/", visits=[rental["visit"]], expected_total=0, payments=[]) == (
        409,
        "renting",
    )
    desk.post(f"rentals/{rental['id']}/change/", table=desk.table(1)["id"])
    desk.seat(visits)
    assert desk.refusal(f"rentals/{rental['id']}/change/", table=first) == (409, "table_busy")


def test_times_that_cannot_be_are_refused_and_an_end_can_be_undone(desk, rent):
    assert desk.refusal(
        "rentals/", table=desk.table()["id"], name="a", guests=4, started_at="2027-01-08T20:00"
    ) == (400, "invalid")
    rental = rent(started_at="2027-01-08T17:00")
    path = f"rentals/{rental['id']}/end/"
    for ended_at in ("2027-01-08T16:00", "2027-01-08T20:00"):
        assert desk.refusal(path, ended_at=ended_at) == (400, "invalid")
    desk.post(path)
    desk.post("undo/")
    assert (desk.due(rental["visit"]), desk.table()["rental"]) == (0, rental["id"])
    desk.post(path)
    assert desk.refusal(path) == (409, "rental_over")


def test_equipment_is_counted_charged_and_comes_back(desk, manager):
    manager.patch("equipment/special-tiles/", stock=1)
    first, second = desk.check_in(), desk.check_in()
    loan = desk.post("loans/", visit=first, equipment="special-tiles")["id"]
    assert desk.refusal("loans/", visit=second, equipment="special-tiles") == (409, "all_lent")
    desk.post(f"loans/{loan}/return/")
    desk.post("loans/", visit=second, equipment="special-tiles")
    desk.post("loans/", visit=second, equipment="tile-pusher")
    assert (desk.due(first), desk.check_out(second)["total"]) == (300, 300)
    assert (desk.get("loans/")["results"], desk.get("equipment/special-tiles/")["available"]) == ([], 1)


def test_a_wrong_end_is_corrected_until_the_party_has_paid(desk, desk_pages, rent):
    rental = rent(started_at="2027-01-08T16:00")
    path, tab = f"rentals/{rental['id']}", rental["visit"]
    desk.post(f"{path}/end/")
    line = desk.get(f"visits/{tab}/")["lines"][0]["id"]
    assert desk.refusal(f"visits/{tab}/lines/{line}/cancel/") == (409, "rental_charge")
    desk_pages.post(f"/{path}/", {"correct": "", "ended_at": "2027-01-08T17:00"})
    assert desk.check_out(tab)["total"] == 1800
    assert desk.refusal(f"{path}/correct/", ended_at="2027-01-08T16:30") == (409, "guest_left")


def test_an_end_cuts_off_later_changes_so_that_any_rental_can_be_ended(desk, rent):
    path = f"rentals/{rent(started_at='2027-01-04T12:00')['id']}"
    desk.post(f"{path}/change/", guests=5)
    assert desk.refusal(f"{path}/end/") == (400, "invalid")
    ended = desk.post(f"{path}/end/", ended_at="2027-01-04T13:00")
    assert [line["name"] for line in desk.get(f"visits/{ended['visit']}/")["lines"]] == [
        "Table rental (通常料金 60分)"
    ]


def test_a_mistyped_number_of_people_and_a_late_student_card(desk, manager, clock, day, rent):
    manager.post("rental-plans/", code="each", name="1人", price=500, per_person=True, minimum=60)
    manager.post("rental-rates/", name="学割", plan="each", price=400, customer_class="student")
    path = f"rentals/{rent(plan='each')['id']}"
    clock.advance(minutes=30)
    for guests in (14, 4):
        desk.post(f"{path}/change/", guests=guests)
    clock.advance(minutes=30)
    assert (desk.get(f"{path}/")["total"], manager.get(f"days/{day}/report/")["guests"]) == (2000, 4)
    assert desk.post(f"{path}/plan/", plan="each", customer_class="student")["total"] == 1600


def test_undoing_a_start_gives_the_reservation_back(desk, manager, day, rent):
    hours = {
        "table": desk.table()["id"],
        "name": "山本",
        "starts_at": "2027-01-08T19:00",
        "ends_at": "2027-01-08T22:00",
    }
    reservation = desk.post("reservations/", **hours)["id"]
    rent(reservation=reservation)
    desk.post("undo/")
    assert (desk.table()["rental"], desk.get(f"reservations/{reservation}/")["state"]) == (None, "booked")
    assert manager.post(f"days/{day}/close/", counted=30000)["guests"] == 0


def test_a_rented_table_cannot_be_booked_for_now(desk, rent):
    rent()
    hours = {"starts_at": "2027-01-08T19:00", "ends_at": "2027-01-08T22:00"}
    assert desk.refusal("reservations/", table=desk.table()["id"], name="山本", **hours) == (409, "clash")
