import pytest

pytestmark = pytest.mark.usefixtures("day")

CLASSIC = {"event": "kansai-classic"}


def suggestions(desk):
    return [(each["kind"], each["guests"]) for each in desk.get("suggestions/")["results"]]


def accept(desk):
    desk.post("suggestions/accept/", id=desk.get("suggestions/")["results"][0]["id"])


def waits(desk):
    lines = desk.get("lines/")["results"]
    return {
        line["event"]: [(each["minutes_waited"], each["minutes_to_go"]) for each in line["waiters"]]
        for line in lines
    }


@pytest.fixture
def staff(desk):
    return desk.post("visits/", staff=desk.staff_id())["id"]


def test_each_event_has_a_line_with_waits_and_estimates(desk, clock):
    first, second = desk.trio(), desk.trio()
    desk.start(first)
    clock.advance(minutes=10)
    desk.start(second, table=1)
    for visit, state in ((first[0], "maybe"), (second[0], "last")):
        desk.post(f"visits/{visit}/last-call/", state=state)
    desk.check_in(**CLASSIC), desk.check_in(event="zanli")
    clock.advance(minutes=5)
    desk.check_in(**CLASSIC), desk.check_in()
    assert waits(desk) == {"kansai-classic": [(5, 30), (0, 55)], "zanli": [(5, None)], None: [(0, None)]}


def test_estimates_learn_from_tonights_games(desk, clock):
    visits = desk.trio()
    for _ in range(3):
        game = desk.start(visits)
        clock.advance(minutes=20)
        desk.post(f"games/{game}/end/", winner=0)
    desk.start(visits)
    desk.post(f"visits/{visits[0]}/last-call/", state="last")
    desk.check_in(**CLASSIC)
    assert waits(desk) == {"kansai-classic": [(0, 20)]}


def test_the_next_in_line_takes_a_last_calls_seat_when_the_game_ends(desk):
    a, b, c = desk.trio()
    game = desk.start([a, b, c])
    next_in, later, _other_event = (
        desk.check_in(**CLASSIC),
        desk.check_in(**CLASSIC),
        desk.check_in(event="zanli"),
    )
    assert suggestions(desk) == []
    desk.post(f"visits/{b}/last-call/", state="last")
    assert suggestions(desk) == [("last_call", [next_in])]
    accept(desk)
    assert (suggestions(desk), desk.table()["promised"][0]["visit"]) == ([], next_in)
    desk.post(f"games/{game}/end/", winner=0)
    assert (desk.seated(), desk.get(f"visits/{later}/")["table"]) == ([a, next_in, c], None)


def test_a_promise_lapses_if_the_call_is_taken_back(desk):
    visits = desk.trio()
    game = desk.start(visits)
    desk.check_in(**CLASSIC)
    desk.post(f"visits/{visits[0]}/last-call/", state="last")
    accept(desk)
    desk.post(f"visits/{visits[0]}/last-call/", state="none")
    assert len(waits(desk)["kansai-classic"]) == 1
    desk.post(f"games/{game}/end/", winner=0)
    assert desk.seated() == visits


@pytest.mark.parametrize("is_running", [True, False])
def test_staff_give_their_seat_to_a_waiting_guest(desk, staff, is_running):
    a, b, _ = seats = [desk.check_in(), desk.check_in(), staff]
    game = desk.start(seats) if is_running else desk.seat(seats)
    guest = desk.check_in(**CLASSIC)
    assert suggestions(desk) == [("staff_seat", [guest])]
    accept(desk)
    if is_running:
        desk.post(f"games/{game}/end/", winner=0)
    assert (desk.seated(), waits(desk)) == ([a, b, guest], {})


def test_two_short_tables_make_one(desk):
    a, b, c = desk.trio()
    desk.seat([a])
    desk.seat([b, c], table=1)
    assert suggestions(desk) == [("merge", [a])]
    accept(desk)
    assert (desk.seated(0), desk.seated(1)) == ([], [b, c, a])


def test_a_short_table_is_filled_before_a_new_one_is_made_and_not_on_a_reserved_one(desk):
    desk.seat([desk.check_in(), desk.check_in()])
    desk.post(
        "reservations/",
        table=desk.table(1)["id"],
        name="予約",
        starts_at="2027-01-08T20:00",
        ends_at="2027-01-08T23:00",
    )
    first, *others = [desk.check_in(**CLASSIC) for _ in range(4)]
    assert suggestions(desk) == [("short_table", [first]), ("new_table", others)]
    accept(desk), accept(desk)
    assert (desk.seated(1), desk.seated(2)) == ([], others)


def test_a_stale_suggestion_is_refused_with_the_current_ones(desk):
    desk.seat([desk.check_in(), desk.check_in()])
    first, _second = desk.check_in(**CLASSIC), desk.check_in(**CLASSIC)
    stale = desk.get("suggestions/")["results"][0]["id"]
    desk.post(f"visits/{first}/break/")
    refusal = desk.request("POST", "suggestions/accept/", {"id": stale}).json()
    assert (refusal["error"], refusal["current"]) == (
        "stale",
        {"suggestions": [desk.get("suggestions/")["results"][0]["id"]]},
    )


def test_a_stale_seating_screen_unseats_nobody(desk, desk_pages):
    theirs, ours, table = desk.trio(), desk.trio(), desk.table()["id"]
    form = desk_pages.get(f"/tables/{table}/").context["form"]
    desk.seat(theirs)
    refusal = desk.request("POST", "games/", {"table": table, "visits": ours, "seen": [], **CLASSIC}).json()
    assert (refusal["error"], refusal["current"]) == ("stale", {"seated": theirs})
    sent = {"event": form["event"].value(), "seen": "", "start": ""} | {
        f"seat-{n}": ours[n] for n in range(3)
    }
    assert "changed on another screen" in desk_pages.post(f"/tables/{table}/", sent, follow=True).text
    moved_since = sent | {"seat-0": theirs[0]}
    assert "Choose again" in desk_pages.post(f"/tables/{desk.table(1)['id']}/", moved_since).text
    assert desk.seated() == theirs


class TestStaffSeats:
    def test_are_free_and_their_own_line_in_the_report(self, desk, manager, day, staff):
        guests = [desk.check_in(), desk.check_in()]
        desk.play([staff, *guests])
        desk.play([staff, *guests], "zanli")
        assert desk.due(staff) == 0
        desk.check_out(*guests)
        report = manager.post(f"days/{day}/close/", counted=34200)
        assert [report[key] for key in ("waived_for_staff", "guests", "difference")] == [1300, 2, 0]

    def test_can_be_made_to_pay(self, desk, manager, day):
        manager.patch("shop/", staff_play_free=False)
        visits = [desk.post("visits/", staff=desk.staff_id())["id"], desk.check_in(), desk.check_in()]
        desk.play(visits)
        desk.check_out(*visits[1:])
        assert desk.due(visits[0]) == 800
        assert manager.refusal(f"days/{day}/close/", counted=0) == (409, "guests_in")

    def test_are_chosen_on_the_seating_page(self, desk, desk_pages):
        path, guests = f"/tables/{desk.table()['id']}/", desk.trio()
        event = desk_pages.get(path).context["form"]["event"].value()
        desk_pages.post(path, {"event": event, "seat-0": guests[0], "seat-1": f"staff-{desk.staff_id()}"})
        assert [seat["is_staff"] for seat in desk.table()["seats"]] == [False, True]

    def test_a_stand_in_plays_on_the_guests_account_and_one_seat_at_a_time(self, desk):
        visits = desk.trio()
        game = desk.start(visits)
        desk.post(f"visits/{visits[0]}/stand-in/", staff=desk.staff_id())
        assert desk.table()["seats"][0]["stand_in"] == desk.staff_id()
        assert desk.refusal(f"visits/{visits[1]}/stand-in/", staff=desk.staff_id()) == (409, "staff_busy")
        desk.post(f"games/{game}/end/", winner=0)
        desk.post(f"visits/{visits[0]}/stand-in/", staff=None)
        assert (desk.due(visits[0]), desk.table()["seats"][0]["stand_in"]) == (800, None)


class TestMoves:
    def test_a_swap_between_tables_takes_tabs_passes_and_calls_along(self, desk):
        (a, b, c), (d, e, f) = desk.trio(), desk.trio()
        desk.buy_pass(a)
        desk.seat([a, b, c])
        desk.seat([d, e, f], "zanli", table=1)
        for visit in (a, e):
            desk.post(f"visits/{visit}/last-call/", state="maybe")
        desk.post(f"visits/{a}/swap/", other=e)
        assert (desk.seated(0), desk.seated(1)) == ([e, b, c], [d, a, f])
        assert [desk.get(f"visits/{visit}/")["last_call"] for visit in (a, e)] == ["maybe", "maybe"]
        desk.play([d, a, f], "zanli", table=1)
        assert desk.due(a) == 3000

    def test_a_swap_at_one_table_or_with_the_line(self, desk):
        a, b, c = desk.trio()
        desk.seat([a, b])
        desk.post(f"visits/{a}/swap/", other=b)
        desk.post(f"visits/{a}/swap/", other=c)
        assert (desk.seated(), list(waits(desk))) == ([b, c], ["kansai-classic"])

    def test_a_move_needs_an_empty_seat(self, desk):
        visits, extra = desk.trio(**CLASSIC), desk.check_in(**CLASSIC)
        table = desk.table()["id"]
        for visit in visits:
            desk.post(f"visits/{visit}/move/", table=table)
        assert desk.seated() == visits
        assert desk.refusal(f"visits/{extra}/move/", table=table) == (409, "table_full")

    def test_a_move_to_a_running_table_needs_a_seat_that_is_about_to_open(self, desk):
        playing, (first, second, _) = desk.trio(), desk.trio()
        desk.start(playing)
        table = desk.table()["id"]
        assert desk.refusal(f"visits/{first}/move/", table=table) == (409, "table_full")
        desk.post(f"visits/{playing[0]}/last-call/", state="last")
        assert desk.post(f"visits/{first}/move/", table=table)["next_table"] == table
        assert desk.refusal(f"visits/{second}/move/", table=table) == (409, "table_full")

    def test_after_a_break_a_guest_goes_to_the_back(self, desk, clock):
        a, _, _ = visits = desk.trio()
        desk.seat(visits)
        desk.post(f"visits/{a}/break/")
        assert waits(desk) == {}
        waiting = desk.check_in(**CLASSIC)
        clock.advance(minutes=10)
        desk.post(f"visits/{a}/wait/", **CLASSIC)
        assert suggestions(desk) == [("short_table", [waiting])]

    def test_a_table_breaks_up_only_between_games(self, desk):
        path, game = f"tables/{desk.table()['id']}/break-up/", desk.start(desk.trio())
        assert desk.refusal(path) == (409, "table_busy")
        desk.post(f"games/{game}/end/", winner=0)
        desk.post(path)
        assert (desk.seated(), len(waits(desk)["kansai-classic"])) == ([], 3)

    def test_the_first_dealer_is_drawn_without_changing_the_turn_order(self, desk, monkeypatch):
        a, b, c = desk.trio()
        monkeypatch.setattr("secrets.randbelow", lambda seats: seats - 1)
        assert desk.post(f"games/{desk.start([a, b, c])}/first-dealer/", seat=None)["visits"] == [c, a, b]


class TestInMidGame:
    @pytest.mark.parametrize("pays", [True, False])
    @pytest.mark.parametrize("scores", [True, False])
    def test_the_fees_and_the_result_each_go_where_the_desk_says(self, desk, pays, scores):
        members = [desk.post("members/", name=name)["id"] for name in ("前", "後")]
        leaver, newcomer = (desk.post("visits/", member=member)["id"] for member in members)
        game = desk.start([leaver, desk.check_in(), desk.check_in()])
        desk.post(
            f"games/{game}/hand-over/", seat=0, newcomer=newcomer, newcomer_pays=pays, newcomer_scores=scores
        )
        desk.post(f"games/{game}/first-dealer/", seat=1)
        desk.post(f"games/{game}/settle/", scores=[40000, 13000, 52000], chips=[-2, 0, 2])
        assert desk.dues([leaver, newcomer]) == ([0, 800] if pays else [800, 0])
        assert desk.chips(*members) == ([0, 2] if scores else [2, 0])

    def test_a_leaver_who_pays_can_go_home_at_once(self, desk, desk_pages):
        visits = desk.trio()
        game = desk.start(visits)
        form = {"do": "hand-over", "other": f"staff-{desk.staff_id()}"}
        assert "required" in str(desk_pages.post(f"/visits/{visits[1]}/move/", form).context["form"].errors)
        desk_pages.post(
            f"/visits/{visits[1]}/move/", form | {"newcomer_pays": "earlier", "newcomer_scores": "newcomer"}
        )
        assert desk.check_out(visits[1])["total"] == 600
        desk.post(f"games/{game}/end/", winner=0)
        assert sorted(desk.dues([visit["id"] for visit in desk.get("visits/")["results"]])) == [0, 600, 800]

    @pytest.mark.parametrize(("charge", "due", "state"), [(True, 600, "abandoned"), (False, 0, "void")])
    def test_an_abandoned_game_is_charged_or_waived(self, desk, charge, due, state):
        visits = desk.trio()
        assert desk.post(f"games/{desk.start(visits)}/abandon/", charge=charge)["state"] == state
        assert (desk.dues(visits), desk.table()["game"]) == ([due] * 3, None)
