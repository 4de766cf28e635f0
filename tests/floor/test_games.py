import pytest

from tests.api import SCORES, paid

pytestmark = pytest.mark.usefixtures("day")


@pytest.fixture
def members(desk):
    return [desk.post("members/", name=name)["id"] for name in ("東", "南", "西")]


@pytest.fixture
def visits(desk, members):
    return [desk.post("visits/", member=member)["id"] for member in members]


def test_settling_posts_chips_fees_and_the_top_prize(desk, members, visits):
    game = desk.start(visits)
    assert desk.dues(visits) == [0, 0, 0]
    settled = desk.post(f"games/{game}/settle/", scores=[13000, 52000, 40000], chips=[-3, 4, -1])
    assert (settled["ranks"], settled["points"]) == ([3, 1, 2], [-67, 47, 20])
    assert desk.dues(visits) == [600, 800, 600]
    assert desk.get(f"members/{members[1]}/balances/")["results"] == [
        {"ruleset": "kansai-classic", "chips": 4, "points": 47, "games": 1}
    ]
    assert desk.refusal(f"games/{game}/settle/", scores=SCORES["kansai-classic"]) == (409, "already_settled")


def test_each_ruleset_has_its_own_balance(desk, members, visits):
    desk.play(visits, "zanli")
    desk.play(visits, "zanli")
    desk.play(visits)
    balances = desk.get(f"members/{members[0]}/balances/")["results"]
    assert [(row["ruleset"], row["chips"], row["points"]) for row in balances] == [
        ("kansai-classic", 0, 47),
        ("zanli", 24, 0),
    ]


def test_counted_stacks_give_the_same_chips_as_the_bonus_alone(desk, visits):
    game = desk.start(visits, "zanli")
    as_bonus = desk.post(f"games/{game}/preview/", scores=SCORES["zanli"], chips=[3, -1, -2])
    as_stacks = desk.post(
        f"games/{game}/settle/", scores=SCORES["zanli"], stacks=[45, 29, 16], starting_stack=30
    )
    assert as_stacks == as_bonus
    assert as_stacks["chips"] == [15, -1, -14]


@pytest.mark.parametrize(
    ("sheet", "error"),
    [
        ({"scores": [72000, 51000, 28000]}, "score_sum"),
        ({"scores": [72500, 50500, 27000]}, "score_step"),
        ({"scores": [75000, 75000]}, "player_count"),
        ({"scores": [100000, 50000, 0]}, "bust_needs_winner"),
        ({"scores": SCORES["zanli"], "chips": [45, 29, 16]}, "chip_sum"),
        ({"scores": SCORES["zanli"], "chip": [1, -1, 0]}, "invalid_input"),
    ],
)
def test_a_refused_sheet_changes_nothing(desk, members, visits, sheet, error):
    game = desk.start(visits, "zanli")
    assert desk.refusal(f"games/{game}/settle/", **sheet) == (400, error)
    assert (desk.get(f"games/{game}/")["state"], desk.dues(visits)) == ("running", [1000] * 3)
    assert desk.chips(*members) == [0, 0, 0]


def test_a_failure_halfway_through_settling_leaves_no_fees(desk, visits, monkeypatch):
    game = desk.start(visits)
    monkeypatch.setattr("tables.games.actions.post_scores", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        desk.post(f"games/{game}/settle/", scores=SCORES["kansai-classic"])
    assert (desk.get(f"games/{game}/")["state"], desk.dues(visits)) == ("running", [0, 0, 0])


def test_the_first_dealer_decides_a_tie(desk, visits):
    a, b, c = visits
    game = desk.start(visits)
    assert desk.post(f"games/{game}/first-dealer/", seat=1)["visits"] == [b, c, a]
    desk.post(f"games/{game}/settle/", scores=[35000] * 3)
    assert desk.dues(visits) == [600, 800, 600]
    assert [seat["visit"] for seat in desk.table()["seats"]] == [b, c, a]


def test_a_game_keeps_the_prices_that_it_started_at(desk, manager, visits):
    game = desk.start(visits)
    manager.patch("events/kansai-classic/", game_fee=700, top_prize=0)
    desk.post(f"games/{game}/end/", winner=0)
    desk.play(visits)
    assert desk.dues(visits) == [1500, 1300, 1300]


class TestNamingOnlyTheWinner:
    @pytest.fixture
    def game(self, desk, visits):
        game = desk.start(visits)
        assert desk.refusal(f"games/{game}/end/", winner=3) == (400, "invalid")
        desk.post(f"games/{game}/end/", winner=0)
        return game

    def test_charges_the_fees_and_frees_the_table(self, desk, members, visits, game):
        assert (desk.dues(visits), desk.table()["game"]) == ([800, 600, 600], None)
        assert desk.get(f"members/{members[0]}/balances/")["results"] == []
        assert desk.refusal(f"games/{game}/end/", winner=1) == (409, "game_over")

    def test_scores_can_follow_after_the_day_has_closed(self, desk, manager, day, members, visits, game):
        desk.check_out(*visits)
        assert manager.post(f"days/{day}/close/", counted=32000)["games"] == 1
        desk.post(f"games/{game}/settle/", scores=SCORES["kansai-classic"], chips=[2, -2, 0])
        assert (desk.chips(*members), desk.dues(visits)) == ([2, -2, 0], [0, 0, 0])

    def test_late_scores_leave_the_next_game_alone(self, desk, visits, game):
        desk.start(visits)
        desk.post(f"visits/{visits[0]}/last-call/", state="last")
        desk.post(f"games/{game}/settle/", scores=SCORES["kansai-classic"])
        assert (len(desk.table()["seats"]), desk.dues(visits)) == (3, [800, 600, 600])

    def test_scores_with_another_winner_move_the_top_prize(self, desk, visits, game):
        desk.post(f"games/{game}/settle/", scores=[40000, 52000, 13000])
        assert desk.dues(visits) == [600, 800, 600]

    @pytest.mark.parametrize("leaver", [0, 1])
    def test_but_not_after_either_has_paid(self, desk, visits, game, leaver):
        desk.check_out(visits[leaver])
        assert desk.refusal(f"games/{game}/settle/", scores=[40000, 52000, 13000]) == (409, "winner_differs")


class TestVoiding:
    def test_reverses_chips_and_fees_but_not_entry_or_passes(self, desk, members, visits):
        desk.buy_pass(visits[0])
        game = desk.play(visits, "zanli")
        assert desk.refusal(f"games/{game}/void/", reason=" ") == (400, "invalid")
        assert desk.post(f"games/{game}/void/", reason="wrong table")["refunds"] == []
        assert (desk.dues(visits), desk.chips(*members)) == ([3000, 1000, 1000], [0, 0, 0])
        assert [row["chips"] for row in desk.get(f"members/{members[0]}/statement/")["results"]] == [-12, 12]
        assert desk.refusal(f"games/{game}/void/", reason="again") == (409, "game_void")
        assert desk.refusal(f"games/{game}/settle/", scores=SCORES["zanli"]) == (409, "game_void")

    def test_a_running_game_frees_its_players(self, desk, manager, day, visits):
        desk.post(f"games/{desk.start(visits)}/void/", reason="table jammed")
        assert desk.check_out(*visits)["total"] == 0
        report = manager.get(f"days/{day}/report/")
        assert (report["games"], report["voided_games"]) == (0, 1)

    def test_refunds_what_was_paid_the_way_it_was_paid(self, desk, manager, day, visits):
        game = desk.play(visits)
        desk.check_out(visits[0])
        desk.check_out(visits[1], method="card")
        assert desk.refusal(f"games/{game}/void/", reason="miscount") == (403, "forbidden")
        refunds = manager.post(f"games/{game}/void/", reason="miscount")["refunds"]
        assert [slip["payments"] for slip in refunds] == [paid(-800), paid(-600, "card")]
        report = manager.get(f"days/{day}/report/")
        assert [report[key] for key in ("sales", "tax", "refunded", "expected_cash")] == [0, 0, 1400, 30000]
        assert desk.dues(visits) == [0, 0, 0]

    def test_never_hands_back_more_by_a_method_than_it_took(self, desk, manager, visits):
        games = [desk.play(visits), desk.play(visits)]
        payments = paid(1000, "card") + paid(1000)
        desk.post("checkouts/", visits=visits[:1], expected_total=1600, payments=payments)
        refunds = [manager.post(f"games/{game}/void/", reason="miscount")["refunds"][0] for game in games]
        assert [slip["payments"] for slip in refunds] == [paid(-800, "card"), paid(-200, "card") + paid(-600)]

    def test_after_the_close_needs_a_manager_and_goes_on_todays_books(self, desk, manager, day, visits):
        game = desk.play(visits)
        desk.check_out(*visits)
        closed = manager.post(f"days/{day}/close/", counted=32000)
        assert manager.refusal(f"games/{game}/void/", reason="miscount") == (409, "day_not_open")
        today = desk.open_day()
        assert desk.refusal(f"games/{game}/void/", reason="miscount") == (403, "forbidden")
        manager.post(f"games/{game}/void/", reason="miscount")
        assert manager.get(f"days/{day}/report/") == closed
        assert manager.get(f"days/{today}/report/")["sales"] == -2000

    def test_is_the_only_way_to_take_a_fee_off(self, desk, visits):
        desk.play(visits)
        fee = desk.get(f"visits/{visits[0]}/")["lines"][0]["id"]
        assert desk.refusal(f"visits/{visits[0]}/lines/{fee}/cancel/") == (409, "game_charge")
