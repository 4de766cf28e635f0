"""A seat that changes hands in mid-game, and what can follow from it."""

import pytest

pytestmark = pytest.mark.usefixtures("day")


@pytest.fixture
def member(desk):
    return desk.post("members/", name="前")["id"]


@pytest.fixture
def leaver(desk, member):
    return desk.post("visits/", member=member)["id"]


@pytest.fixture
def newcomer(desk):
    return desk.check_in("後")


@pytest.fixture
def hand_over(desk, leaver, newcomer):
    """The leaver keeps the fees and the result."""

    def hand_over(event="kansai-classic"):
        game = f"games/{desk.start([leaver, desk.check_in(), desk.check_in()], event)}"
        desk.post(f"{game}/hand-over/", seat=0, newcomer=newcomer, newcomer_pays=False, newcomer_scores=False)
        return game

    return hand_over


def test_the_leaver_is_not_put_in_line_and_can_take_the_seat_back(desk, leaver, newcomer, hand_over):
    game = hand_over()
    assert desk.get("lines/")["results"] == []
    back = desk.post(
        f"{game}/hand-over/", seat=0, newcomer=leaver, newcomer_pays=False, newcomer_scores=False
    )
    assert (back["visits"][0], back["payers"][0], desk.due(leaver)) == (leaver, leaver, 0)


def test_a_pass_bought_afterwards_covers_the_game_at_once(desk, leaver, hand_over):
    hand_over("zanli")
    desk.buy_pass(leaver)
    assert desk.due(leaver) == 3000


def test_money_to_hand_back_is_announced_by_whatever_caused_it(desk, desk_pages, leaver, hand_over):
    game = hand_over()
    desk.check_out(leaver)
    assert "Hand back Cash ¥600" in desk_pages.post(f"/{game}/abandon/", follow=True).text


def test_and_by_the_api(desk, leaver, hand_over):
    game = hand_over()
    desk.check_out(leaver, method="card")
    assert desk.post(f"{game}/abandon/", charge=False)["notices"] == ["Hand back Card ¥600 of receipt no. 1."]


def test_a_leaver_who_comes_back_to_a_top_prize_plays_on_that_tab(desk, member, leaver, hand_over):
    game = hand_over()
    desk.check_out(leaver)
    desk.post(f"{game}/end/", winner=0)
    again = desk.post("visits/", member=member)["id"]
    desk.play([desk.check_in(), desk.check_in(), again], table=1)
    assert desk.due(again) == 200 + 600


def test_a_correction_keeps_what_was_agreed_unless_it_says_otherwise(desk, leaver, newcomer, hand_over):
    game, other = hand_over(), desk.check_in()
    rest = desk.post(f"{game}/end/", winner=0)["visits"][1:]
    desk.post(f"{game}/correct/", reason="人違い", visits=[other, *rest])
    assert desk.dues([leaver, newcomer, other]) == [800, 0, 0]
    corrected = desk.post(f"{game}/correct/", reason="支払いは後の方", payers=[other, *rest])
    assert (desk.dues([leaver, other]), corrected["scorers"][0]) == ([0, 800], leaver)
    assert [each["reason"] for each in corrected["corrections"]] == ["人違い", "支払いは後の方"]


def test_a_page_from_the_last_game_does_not_hand_over_the_next(desk, desk_pages, leaver, newcomer):
    visits = [leaver, desk.check_in(), desk.check_in()]
    game = desk.start(visits)
    stamp = desk_pages.get(f"/visits/{leaver}/move/").context["stamp"]
    desk.post(f"games/{game}/end/", winner=1)
    desk.start(visits)
    form = {"do": "hand-over", "other": newcomer, "newcomer_pays": "earlier", "newcomer_scores": "earlier"}
    assert (
        "another screen"
        in desk_pages.post(f"/visits/{leaver}/move/", form | {"stamp": stamp}, follow=True).text
    )
    assert (desk.seated(), desk.due(leaver)) == (visits, 600)
