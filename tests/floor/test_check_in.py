import pytest

pytestmark = pytest.mark.usefixtures("day")


@pytest.fixture
def member(desk):
    return desk.post("members/", name="東 花子")["id"]


def test_walk_ins_may_share_a_name(desk):
    first, second = desk.check_in("たけ"), desk.check_in("たけ")
    assert [visit["id"] for visit in desk.get("visits/")["results"]] == [second, first]


def test_a_member_cannot_be_in_twice(desk, member):
    desk.post("visits/", member=member)
    assert desk.refusal("visits/", member=member) == (409, "already_in")


@pytest.mark.parametrize("body", [{}, {"name": "　"}, {"member": 99999}, {"name": "a", "event": "no-such"}])
def test_a_check_in_needs_someone_and_a_real_event(desk, body):
    assert desk.refusal("visits/", **body) == (400, "invalid")
    assert desk.get("visits/")["results"] == []


def test_entry_is_charged_at_check_in_for_the_event_and_not_again(desk):
    visits = desk.trio(event="zanli")
    assert desk.dues(visits) == [1000] * 3
    desk.start(visits, "zanli")
    assert desk.dues(visits) == [1000] * 3


def test_entry_is_otherwise_charged_when_the_first_game_starts(desk):
    visits = desk.trio()
    assert desk.dues(visits) == [0] * 3
    desk.start(visits, "zanli")
    assert desk.dues(visits) == [1000] * 3


def test_included_drinks_are_free_only_from_the_entry_on(desk):
    visits = desk.trio()
    desk.order(visits[0], "oolong-tea")
    desk.start(visits, "zanli")
    desk.order(visits[0], "oolong-tea", 2)
    desk.order(visits[0], "beer")
    assert desk.due(visits[0]) == 200 + 1000 + 500


@pytest.mark.parametrize("is_member", [True, False])
def test_entry_and_pass_last_the_day_for_a_guest_who_returns(desk, manager, day, member, is_member):
    first = desk.post("visits/", event="zanli", **({"member": member} if is_member else {"name": "たけ"}))[
        "id"
    ]
    desk.buy_pass(first)
    desk.check_out(first)
    again = desk.post(
        "visits/", event="zanli", **({"member": member} if is_member else {"returning": first})
    )["id"]
    desk.order(again, "oolong-tea")
    desk.play([again, desk.check_in(), desk.check_in()], "zanli")
    assert desk.due(again) == 0
    assert manager.get(f"days/{day}/report/")["guests"] == 3


def test_entry_and_pass_do_not_last_into_the_next_day(desk, manager, day, member):
    first = desk.post("visits/", member=member, event="zanli")["id"]
    desk.buy_pass(first)
    desk.check_out(first)
    manager.post(f"days/{day}/close/", counted=33000)
    desk.open_day()
    assert desk.refusal("visits/", returning=first) == (409, "other_day")
    again = desk.post("visits/", member=member)["id"]
    desk.play([again, desk.check_in(), desk.check_in()], "zanli")
    assert desk.due(again) == 1500


def test_a_wrong_order_comes_off_once(desk):
    visit = desk.check_in()
    desk.order(visit, "beer")
    curry = desk.order(visit, "curry")
    tab = desk.post(f"visits/{visit}/lines/{curry}/cancel/")
    assert (tab["due"], [line["name"] for line in tab["lines"]]) == (500, ["ビール"])
    assert desk.refusal(f"visits/{visit}/lines/{curry}/cancel/") == (409, "already_cancelled")
    assert desk.refusal(f"visits/{desk.check_in()}/lines/{curry}/cancel/") == (404, "not_found")


def test_an_entry_comes_off_only_while_it_is_unused(desk):
    visit = desk.check_in(event="zanli")
    entry = desk.get(f"visits/{visit}/")["lines"][0]["id"]
    tea = desk.order(visit, "oolong-tea")
    assert desk.refusal(f"visits/{visit}/lines/{entry}/cancel/") == (409, "entry_used")
    desk.post(f"visits/{visit}/lines/{tea}/cancel/")
    game = desk.start([visit, desk.check_in(), desk.check_in()], "zanli")
    assert desk.refusal(f"visits/{visit}/lines/{entry}/cancel/") == (409, "entry_used")
    desk.post(f"games/{game}/void/", reason="wrong event")
    desk.post(f"visits/{visit}/lines/{entry}/cancel/")
    desk.order(visit, "oolong-tea")
    assert desk.due(visit) == 200


def test_a_guest_who_has_left_cannot_be_charged_or_seated(desk):
    visits = desk.trio()
    beer = desk.order(visits[0], "beer")
    desk.check_out(visits[0])
    for path, body in {
        f"visits/{visits[0]}/orders/": {"item": "beer"},
        f"visits/{visits[0]}/passes/": {"pass": "zanli-unlimited"},
        f"visits/{visits[0]}/last-call/": {"state": "last"},
        f"visits/{visits[0]}/lines/{beer}/cancel/": {},
        "games/": {"table": desk.table()["id"], "event": "zanli", "visits": visits},
    }.items():
        assert desk.refusal(path, **body) == (409, "guest_left")


def test_guests_of_one_name_are_told_apart_on_screen(desk, desk_pages):
    desk.check_in("たけ"), desk.check_in("たけ")
    assert "たけ (2)" in desk_pages.get(f"/tables/{desk.table()['id']}/").text


def test_check_in_shows_notes_and_flags_only_a_first_visit(desk, manager, desk_pages, day, member):
    desk.patch(f"members/{member}/", notes="禁煙席希望")
    assert "禁煙席希望" in desk_pages.get("/check-in/?q=花子").text
    page = desk_pages.post("/check-in/", {"member": member}, follow=True).text
    assert ("禁煙席希望" in page, "ID seen" in page) == (True, True)
    visit = desk.get("visits/")["results"][0]["id"]
    assert desk.post(f"visits/{visit}/welcome/", rules_explained=True, id_seen=False)["needs_welcome"]
    assert not desk.post(f"visits/{visit}/welcome/", rules_explained=True, id_seen=True)["needs_welcome"]
    desk.check_out(visit)
    manager.post(f"days/{day}/close/", counted=30000)
    desk.open_day()
    assert not desk.post("visits/", member=member)["needs_welcome"]


def test_a_ban_is_a_managers_to_set_and_lift_and_stops_check_in(desk, manager, desk_pages, member):
    assert desk.request("PATCH", f"members/{member}/", {"ban_reason": "x"}).status_code == 403
    manager.patch(f"members/{member}/", ban_reason="暴言")
    desk_pages.post(f"/members/{member}/edit/", {"name": "東 花子", "ban_reason": ""})
    assert "暴言" in desk_pages.get("/check-in/?q=花子").text
    assert desk.refusal("visits/", member=member) == (409, "banned")
    manager.patch(f"members/{member}/", ban_reason="")
    desk.post("visits/", member=member)


@pytest.mark.parametrize(
    ("born", "admitted", "served"),
    [
        ("2009-01-09", False, False),
        ("2009-01-08", True, False),
        ("2007-01-09", True, False),
        ("2007-01-08", True, True),
    ],
)
def test_under_18s_stay_out_and_under_20s_get_no_beer(desk, member, born, admitted, served):
    desk.patch(f"members/{member}/", birth_date=born)
    response = desk.request("POST", "visits/", {"member": member})
    assert response.status_code == (201 if admitted else 409)
    if admitted:
        visit = response.json()["id"]
        assert desk.refusal(f"visits/{visit}/orders/", item="beer") == (
            (201, None) if served else (409, "under_age")
        )


def test_a_walk_ins_stated_age_counts_too(desk):
    assert desk.refusal("visits/", name="たけ", age=17) == (409, "under_age")
    assert desk.refusal(f"visits/{desk.check_in(age=19)}/orders/", item="beer") == (409, "under_age")
