import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.conftest import api_as

pytestmark = pytest.mark.usefixtures("day")


def test_the_floor_shows_event_game_calls_passes_and_dues(desk):
    visits = desk.trio()
    desk.play(visits, "zanli")
    desk.start(visits, "zanli")
    desk.buy_pass(visits[0])
    desk.post(f"visits/{visits[1]}/last-call/", state="maybe")
    table = desk.table()
    assert (table["event"], table["game"]["number"]) == ("zanli", 2)
    assert [(seat["name"], seat["last_call"], seat["has_pass"], seat["due"]) for seat in table["seats"]] == [
        ("あき", "none", True, 3500),
        ("いく", "maybe", False, 1500),
        ("うみ", "none", False, 1500),
    ]


def test_only_a_last_call_that_still_stands_leaves_the_seat(desk):
    a, b, c = visits = desk.trio()
    for visit, state in ((a, "last"), (b, "maybe"), (c, "last"), (c, "none")):
        desk.post(f"visits/{visit}/last-call/", state=state)
    desk.play(visits)
    assert desk.seated() == [b, c]


def test_a_guest_who_sits_down_again_is_not_still_on_their_last_call(desk):
    visits = desk.trio()
    desk.post(f"visits/{visits[0]}/last-call/", state="last")
    desk.play(visits)
    desk.play(visits)
    assert desk.seated() == visits


def test_guests_can_be_seated_short_and_stand_up(desk):
    a, b, _ = desk.trio()
    desk.post(f"tables/{desk.table()['id']}/seats/", event="zanli", visits=[b, a])
    assert (desk.seated(), desk.table()["game"], desk.due(a)) == ([b, a], None, 0)
    desk.post(f"visits/{b}/stand-up/")
    assert desk.seated() == [a]


def test_moving_tables_takes_the_tab_along(desk):
    a, b, c = visits = desk.trio()
    desk.play(visits)
    desk.order(a, "beer")
    newcomer = desk.check_in()
    desk.start([c, newcomer, a], table=1)
    assert (desk.seated(0), desk.seated(1), desk.due(a)) == ([b], [c, newcomer, a], 1300)


def test_whoever_is_not_in_the_next_game_gives_up_the_seat(desk):
    _, b, c = visits = desk.trio()
    desk.play(visits)
    newcomer = desk.check_in()
    desk.start([c, b, newcomer])
    assert desk.seated() == [c, b, newcomer]


def test_games_that_cannot_start(desk):
    playing, free = desk.trio(), desk.trio()
    desk.start(playing)
    busy, empty = desk.table(0)["id"], desk.table(1)["id"]
    for table, visits, refusal in [
        (busy, free, (409, "table_busy")),
        (empty, [playing[0], *free[:2]], (409, "in_game")),
        (empty, free[:2], (400, "player_count")),
        (empty, [*free, desk.check_in()], (400, "player_count")),
        (empty, [free[0], free[0], free[1]], (400, "guest_twice")),
    ]:
        assert desk.refusal("games/", table=table, event="zanli", visits=visits) == refusal
    assert desk.refusal(f"visits/{playing[0]}/stand-up/") == (409, "in_game")
    assert (desk.seated(1), desk.dues(free)) == ([], [0, 0, 0])


def test_the_floor_answers_304_until_something_happens(desk):
    since = {"If-None-Match": desk.request("GET", "tables/")["ETag"]}
    desk.refusal("visits/")
    assert desk.request("GET", "tables/", headers=since).status_code == 304
    desk.check_in()
    assert desk.request("GET", "tables/", headers=since).status_code == 200


def test_the_floor_page_answers_204_until_something_happens(desk, desk_pages):
    revision = desk_pages.get("/floor/").wsgi_request.revision
    assert desk_pages.get(f"/floor/?revision={revision}", headers={"HX-Request": "true"}).status_code == 204
    desk.check_in("たけ")
    update = desk_pages.get(f"/floor/?revision={revision}", headers={"HX-Request": "true"}).text
    assert "たけ" in update
    assert "<html" not in update


def test_forty_busy_tables_take_no_more_queries_than_four(desk, manager, desk_pages):
    def fill(first_table):
        tables = [table["id"] for table in desk.get("tables/")["results"]][first_table:]
        tablet = api_as(manager.post("tablets/", table=tables[0])["username"])
        playing = [
            desk.post("visits/", member=desk.post("members/", name="会員")["id"])["id"] for _ in range(3)
        ]
        game = desk.start(playing, table=first_table)
        desk.post(f"games/{game}/hands/", outcome="exhaustive_draw")
        desk.post(f"visits/{playing[0]}/last-call/", state="last")
        staff = manager.post("staff/", username=f"baito{first_table}", role="desk")["id"]
        desk.post(f"visits/{playing[1]}/stand-in/", staff=staff)
        tablet.post("tablet/orders/", visit=playing[2], item="beer")
        desk.seat([desk.check_in()], table=first_table + 1)
        desk.post("rentals/", table=tables[2], name="セット", guests=4)
        hours = {"starts_at": "2027-01-08T20:00", "ends_at": "2027-01-08T22:00"}
        desk.post("reservations/", table=tables[3], name="予約", **hours)
        desk.post("notes/", text="氷")
        desk.trio(event="kansai-classic")

    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            desk.get("tables/")
            desk_pages.get("/floor/")
        return len(queries)

    for number in range(13, 41):
        manager.post("tables/", name=f"{number}卓")
    fill(0)
    with_four_tables = count_queries()
    for first_table in range(4, 40, 4):
        fill(first_table)
    assert count_queries() == with_four_tables
