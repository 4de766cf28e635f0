import pytest

pytestmark = pytest.mark.usefixtures("day")

ENTRY, FEE, PASS = 1000, 500, 2000
ZANLI_PASS = {"pass": "zanli-unlimited"}


@pytest.fixture
def visits(desk):
    return desk.trio()


def test_a_pass_covers_the_game_in_progress_and_later_ones_but_not_earlier_ones(desk, visits):
    desk.play(visits, "zanli")
    game = desk.start(visits, "zanli")
    desk.buy_pass(visits[0])
    desk.post(f"games/{game}/end/", winner=0)
    desk.play(visits, "zanli")
    assert desk.dues(visits[:2]) == [ENTRY + FEE + PASS, ENTRY + 3 * FEE]


def test_a_pass_covers_no_other_event_and_no_drinks(desk, visits):
    desk.buy_pass(visits[1])
    desk.play(visits)
    desk.order(visits[1], "oolong-tea")
    assert desk.due(visits[1]) == PASS + 600 + 200


def test_a_second_pass_for_the_same_event_is_refused(desk, visits):
    desk.buy_pass(visits[0])
    assert desk.refusal(f"visits/{visits[0]}/passes/", **ZANLI_PASS) == (409, "has_pass")


@pytest.mark.parametrize(("terms", "top_prize"), [({}, 200), ({"covers_top_prize": True}, 0)])
def test_the_top_prize_is_covered_only_if_the_pass_says_so(desk, manager, visits, terms, top_prize):
    manager.post("passes/", code="classic", name="クラシック", event="kansai-classic", price=3000, **terms)
    desk.buy_pass(visits[0], "classic")
    desk.play(visits)
    assert desk.due(visits[0]) == 3000 + top_prize


def test_a_timed_pass_covers_a_game_that_began_in_time(desk, manager, clock, visits):
    manager.patch("passes/zanli-unlimited/", hours=2)
    desk.buy_pass(visits[0])
    clock.advance(minutes=119)
    game = desk.start(visits, "zanli")
    clock.advance(minutes=40)
    desk.post(f"games/{game}/end/", winner=0)
    desk.play(visits, "zanli")
    assert (desk.due(visits[0]), desk.table()["seats"][0]["has_pass"]) == (ENTRY + PASS + FEE, False)
    desk.buy_pass(visits[0])
    assert desk.table()["seats"][0]["has_pass"]


def test_a_backdated_pass_after_three_games_adds_500(desk, manager, visits):
    for _ in range(3):
        desk.play(visits, "zanli")
    before = desk.due(visits[0])
    path = f"visits/{visits[0]}/passes/backdate/"
    assert manager.refusal(path, **ZANLI_PASS) == (409, "no_pass")
    desk.buy_pass(visits[0])
    assert desk.refusal(path, **ZANLI_PASS) == (403, "forbidden")
    for _ in range(2):
        assert manager.post(path, **ZANLI_PASS)["due"] == before + 500


def test_backdating_a_timed_pass_moves_its_end_too(desk, manager, clock, visits):
    manager.patch("passes/zanli-unlimited/", hours=1)
    desk.play(visits, "zanli")
    clock.advance(minutes=90)
    desk.buy_pass(visits[0])
    desk.play(visits, "zanli")
    desk.play(visits, "zanli")
    assert manager.post(f"visits/{visits[0]}/passes/backdate/", **ZANLI_PASS)["due"] == ENTRY + PASS + 2 * FEE


def test_cancelling_a_pass_charges_the_games_that_it_covered(desk, visits):
    line = desk.buy_pass(visits[0])
    desk.play(visits, "zanli")
    assert desk.post(f"visits/{visits[0]}/lines/{line}/cancel/")["due"] == ENTRY + FEE
    desk.play(visits, "zanli")
    assert desk.due(visits[0]) == ENTRY + 2 * FEE


def test_a_pass_is_cancelled_not_waived(desk, manager, visits):
    line = desk.buy_pass(visits[0])
    assert manager.refusal(f"visits/{visits[0]}/lines/{line}/waive/") == (409, "not_waivable")
