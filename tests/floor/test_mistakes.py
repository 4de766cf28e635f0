import pytest

from tests.api import SCORES, paid

pytestmark = pytest.mark.usefixtures("day")

SECOND_WINS = {"scores": [40000, 52000, 13000], "chips": [-1, 1, 0]}


@pytest.fixture
def members(desk):
    return [desk.post("members/", name=name)["id"] for name in ("東", "南", "西", "北")]


@pytest.fixture
def visits(desk, members):
    return [desk.post("visits/", member=member)["id"] for member in members]


@pytest.fixture
def game(desk, visits):
    game = desk.start(visits[:3])
    desk.post(f"games/{game}/settle/", scores=SCORES["kansai-classic"], chips=[3, -3, 0])
    return f"games/{game}"


class TestUndo:
    @pytest.mark.parametrize(
        ("path", "body"),
        [
            ("visits/{0}/orders/", {"item": "beer"}),
            ("visits/{0}/passes/", {"pass": "zanli-unlimited"}),
            ("visits/{0}/last-call/", {"state": "last"}),
            ("visits/{0}/break/", {}),
            ("visits/{0}/swap/", {"other": 3}),
            ("visits/{0}/stand-up/", {}),
            ("tables/{table}/break-up/", {}),
            ("visits/", {"name": "間違い", "event": "zanli"}),
        ],
    )
    def test_puts_the_shop_back_as_it_was(self, desk, manager, day, visits, game, path, body):
        def shop():
            return desk.get("tables/"), desk.get("visits/"), manager.get(f"days/{day}/report/")

        before = shop()
        body = body | ({"other": visits[3]} if "other" in body else {})
        desk.post(path.format(*visits, table=desk.table()["id"]), **body)
        assert shop() != before
        desk.post("undo/")
        assert shop() == before
        assert desk.refusal("undo/") == (409, "moved_on")

    def test_takes_back_a_start_with_its_entry_fees(self, desk, visits):
        desk.start(visits[:3], "zanli")
        desk.post("undo/")
        assert (desk.get("games/")["results"], desk.dues(visits)) == ([], [0] * 4)

    def test_takes_back_a_result_and_the_next_game_together(self, desk, desk_pages, visits):
        game = desk.start(visits[:3])
        sheet = {"chips_as": "bonus", f"score-{visits[0]}": 52000, f"score-{visits[1]}": 40000, "next": ""}
        floor = desk_pages.post(f"/games/{game}/", sheet, follow=True)
        assert "Undo the result" in floor.text
        desk_pages.post(f"/undo/{floor.context['step'].id}/")
        assert [(each["id"], each["state"]) for each in desk.get("games/")["results"]] == [(game, "running")]
        assert desk.dues(visits) == [0] * 4

    def test_a_result_brings_back_the_promise_and_keeps_a_waiver(self, desk, manager, visits):
        game = desk.start(visits[:3])
        desk.post(f"visits/{visits[0]}/last-call/", state="last")
        desk.post(f"visits/{visits[3]}/move/", table=desk.table()["id"])
        before = desk.table()
        desk.post(f"games/{game}/end/", winner=0)
        tab = f"visits/{visits[1]}"
        manager.post(f"{tab}/lines/{desk.get(f'{tab}/')['lines'][0]['id']}/waive/")
        desk.post("undo/")
        assert desk.table() == before
        desk.post(f"games/{game}/end/", winner=2)
        assert desk.dues(visits) == [600, 0, 800, 0]

    def test_is_only_for_ones_own_recent_step(self, desk, manager, clock, visits):
        desk.order(visits[0], "beer")
        earlier = desk.get("undo/")["id"]
        desk.order(visits[0], "curry")
        assert manager.refusal("undo/") == desk.refusal("undo/", id=earlier) == (409, "moved_on")
        clock.advance(minutes=4)
        assert (desk.refusal("undo/"), desk.due(visits[0])) == ((409, "moved_on"), 1200)

    def test_never_takes_back_a_payment(self, desk, visits):
        desk.order(visits[0], "beer")
        desk.check_out(visits[0])
        assert desk.refusal("undo/") == (409, "moved_on")

    def test_never_puts_two_guests_in_one_seat(self, desk, manager, visits):
        desk.seat(visits[:3])
        desk.post(f"visits/{visits[0]}/stand-up/")
        manager.post(f"visits/{visits[3]}/move/", table=desk.table()["id"])
        assert desk.refusal("undo/") == (409, "moved_on")


class TestCorrecting:
    def test_scores_while_the_next_game_runs(self, desk, members, visits, game):
        desk.start(visits[:3])
        assert desk.post(f"{game}/correct/", reason="打ち間違い", sheet=SECOND_WINS)["winner"] == 1
        assert (desk.dues(visits), desk.chips(*members)) == ([600, 800, 600, 0], [-1, 1, 0, 0])
        assert desk.table()["game"]["number"] == 2

    def test_players(self, desk, members, visits, game):
        desk.post(f"{game}/correct/", reason="人違い", visits=[visits[3], *visits[1:3]])
        assert (desk.dues(visits), desk.chips(*members)) == ([0, 600, 600, 800], [0, -3, 0, 3])

    def test_only_the_winner(self, desk, members, visits, game):
        assert desk.post(f"{game}/correct/", reason="点数不明", winner=2)["state"] == "unscored"
        assert (desk.dues(visits), desk.chips(*members)) == ([600, 600, 800, 0], [0] * 4)

    def test_refuses_what_cannot_have_happened(self, desk, members, visits, game):
        for change, error in [
            ({"visits": [visits[0], visits[0], visits[1]]}, "guest_twice"),
            ({"visits": visits}, "player_count"),
            ({"sheet": {"scores": [1000, 2000, 3000]}}, "score_sum"),
            ({"winner": 3}, "invalid"),
        ]:
            assert desk.refusal(f"{game}/correct/", reason="x", **change) == (400, error)
        assert desk.chips(*members) == [3, -3, 0, 0]

    @pytest.mark.parametrize("collects", [True, False])
    def test_after_the_close_a_manager_puts_the_difference_on_todays_books(
        self, desk, manager, manager_pages, day, members, visits, game, collects
    ):
        desk.check_out(*visits)
        closed = manager.post(f"days/{day}/close/", counted=32000)
        today = desk.open_day()
        assert desk.refusal(f"{game}/correct/", reason="打ち間違い", sheet=SECOND_WINS) == (403, "forbidden")
        refunds = manager.post(f"{game}/correct/", reason="打ち間違い", sheet=SECOND_WINS)["refunds"]
        (owing,) = desk.get("visits/")["results"]
        assert ([slip["payments"] for slip in refunds], owing["name"], desk.due(owing["id"])) == (
            [paid(-200)],
            "南",
            200,
        )
        assert "To collect: ¥200" in manager_pages.get(f"/{game}/").text
        assert desk.refusal(f"visits/{owing['id']}/wait/", event=None) == (409, "not_playing")
        if collects:
            desk.check_out(owing["id"])
        else:
            tab = f"visits/{owing['id']}"
            manager.post(f"{tab}/lines/{desk.get(f'{tab}/')['lines'][0]['id']}/waive/")
        manager.post(f"{game}/correct/", reason="チップだけ", sheet=SECOND_WINS | {"chips": [-2, 2, 0]})
        report = manager.post(f"days/{today}/close/", counted=30000)
        assert (report["sales"], report["guests"]) == (0 if collects else -200, 0)
        assert (manager.get(f"days/{day}/report/"), desk.chips(*members)) == (closed, [-2, 2, 0, 0])

    def test_a_stale_form_does_not_undo_another_correction(self, desk, desk_pages, game):
        stamp = desk_pages.get(f"/{game}/correct/").context["stamp"]
        desk.post(f"{game}/correct/", reason="先", winner=2, attempt=0)
        assert desk.refusal(f"{game}/correct/", reason="後", winner=1, attempt=0) == (409, "stale")
        assert "another screen" in desk_pages.post(f"/{game}/correct/", {"stamp": stamp}, follow=True).text

    def test_on_its_page_starts_from_what_was_saved(self, desk, desk_pages, members, game):
        form = desk_pages.get(f"/{game}/correct/").context["form"]
        shown = {field.name: field.value() for field in form if field.value() is not None}
        page = desk_pages.post(
            f"/{game}/correct/", shown | {"bonus-1": "-1", "bonus-2": "-2", "reason": "裏ドラ"}, follow=True
        )
        assert ("裏ドラ" in page.text, desk.chips(*members)) == (True, [3, -1, -2, 0])


class TestCatchingUpFromPaper:
    TIMES = {"started_at": "2027-01-08T17:10", "ended_at": "2027-01-08T17:50"}

    def test_charges_and_scores_a_game_without_touching_the_seats(self, desk, members, visits):
        desk.start(visits[1:])
        game = {"table": desk.table()["id"], "event": "zanli", "visits": visits[:3], **self.TIMES}
        desk.post("games/from-paper/", sheet={"scores": SCORES["zanli"]}, **game)
        assert (desk.dues(visits), desk.chips(*members)) == ([1500, 1500, 1500, 0], [12, 0, -12, 0])
        assert desk.seated() == visits[1:]
        assert desk.refusal("games/from-paper/", **game) == (400, "invalid")
        assert desk.refusal("games/from-paper/", winner=0, **game) == (409, "already_entered")
        last_year = {"started_at": "2026-01-08T17:10", "ended_at": "2026-01-08T17:50"}
        assert desk.refusal("games/from-paper/", winner=0, **game | last_year) == (400, "invalid")
        assert desk.refusal("games/from-paper/", winner=0, **game | {"ended_at": "2027-01-08T23:00"}) == (
            400,
            "invalid",
        )

    def test_a_pass_can_be_backdated_over_it(self, desk, manager):
        visits = desk.trio(arrived_at="2027-01-08T17:00")
        desk.post(
            "games/from-paper/",
            table=desk.table()["id"],
            event="zanli",
            visits=visits,
            winner=0,
            **self.TIMES,
        )
        desk.buy_pass(visits[0])
        assert (
            manager.post(f"visits/{visits[0]}/passes/backdate/", **{"pass": "zanli-unlimited"})["due"] == 3000
        )

    def test_by_page_a_late_hour_is_before_midnight(self, desk, desk_pages, clock, visits):
        clock.advance(hours=6)
        form = {f"player-{seat}": visits[seat] for seat in range(3)} | {"chips_as": "bonus", "winner": 1}
        times = {"table": desk.table()["id"], "started_at": "23:40", "ended_at": "00:20"}
        sheet = desk_pages.post("/games/from-paper/", form | times, follow=True).text
        assert "23:40 – 00:20" in sheet
        assert desk.get("games/")["results"][0]["started_at"] == "2027-01-08T23:40:00+09:00"
