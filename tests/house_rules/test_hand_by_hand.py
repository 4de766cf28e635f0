import pytest

pytestmark = pytest.mark.usefixtures("day")

DRAW = {"outcome": "exhaustive_draw"}
BUST = {"outcome": "ron", "winners": [{"seat": 0, "yakuman": 1}], "discarder": 2}


def ron(winner, discarder, **value):
    return {"outcome": "ron", "winners": [{"seat": winner, **value}], "discarder": discarder}


@pytest.fixture
def member(desk):
    return desk.post("members/", name="東")["id"]


@pytest.fixture
def visits(desk, member):
    return [desk.post("visits/", member=member)["id"], desk.check_in("南"), desk.check_in("西")]


@pytest.fixture
def game(desk, visits):
    return f"games/{desk.start(visits)}"


def test_each_hand_gives_the_running_scores_round_and_honba(desk, game):
    desk.post(f"{game}/hands/", **ron(1, 2, han=5, chips=2))
    state = desk.post(f"{game}/hands/", **DRAW, tenpai=[1], riichi=[1])
    assert (state["scores"], state["chips"]) == ([34000, 44000, 26000], [0, 2, -2])
    assert state["next"] == {"hand": 1, "honba": 1, "sticks": 1}
    assert state == desk.get(f"{game}/replay/")


def test_undo_restores_the_state(desk, game):
    before = desk.post(f"{game}/hands/", **DRAW, tenpai=[0])
    desk.post(f"{game}/hands/", **ron(1, 2, han=5))
    assert desk.post(f"{game}/hands/undo/") == before
    desk.post(f"{game}/hands/undo/")
    assert desk.refusal(f"{game}/hands/undo/") == (409, "no_hands")


def test_the_game_ends_itself_and_settles(desk, member, visits, game):
    assert desk.post(f"{game}/hands/", **BUST)["over"]
    assert desk.get(f"{game}/")["score_sheet"]["scores"] == [83000, 35000, -13000]
    assert (desk.dues(visits), desk.chips(member)[0]) == ([800, 600, 600], 5)
    assert desk.refusal(f"{game}/hands/", **DRAW) == (409, "already_settled")


def test_undoing_the_last_hand_reopens_the_game_with_its_seats_and_calls(desk, member, visits, game):
    desk.post(f"visits/{visits[1]}/last-call/", state="last")
    before = desk.post(f"{game}/hands/", **DRAW, tenpai=[0]), desk.table()
    desk.post(f"{game}/hands/", **BUST)
    assert (desk.post(f"{game}/hands/undo/"), desk.table()) == before
    assert desk.chips(member)[0] == 0
    desk.post(f"{game}/hands/", **ron(1, 0, yakuman=2))
    assert (desk.dues(visits), desk.chips(member)[0]) == ([600, 800, 600], -10)


def test_the_last_dealer_may_stop(desk, game):
    assert desk.refusal(f"{game}/hands/stop/") == (409, "not_allowed")
    for _ in range(5):
        desk.post(f"{game}/hands/", **DRAW)
    desk.post(f"{game}/hands/", **DRAW, tenpai=[0, 1, 2])
    assert desk.post(f"{game}/hands/stop/")["ranks"] == [1, 2, 3]
    assert desk.get(f"{game}/")["state"] == "settled"


def test_a_hand_that_the_rules_forbid_names_its_field_and_is_not_kept(desk, game):
    refusal = desk.request("POST", f"{game}/hands/", {"outcome": "abortive_draw"}).json()
    assert (refusal["error"], refusal["field"]) == ("not_allowed", "hands.0.outcome")
    assert desk.get(f"{game}/replay/")["hands"] == []


def test_two_screens_cannot_both_enter_the_same_hand(desk, desk_pages, game):
    desk.post(f"{game}/hands/", **DRAW, number=1)
    assert desk.refusal(f"{game}/hands/", **DRAW, number=1) == (409, "hands_changed")
    assert "another screen" in desk_pages.post(f"/{game}/hands/", DRAW | {"number": 1}, follow=True).text
    desk.post(f"{game}/hands/", **DRAW)
    assert "another screen" in desk_pages.post(f"/{game}/hands/1/undo/", follow=True).text
    assert len(desk.get(f"{game}/replay/")["hands"]) == 2


def test_the_first_dealer_is_fixed_once_a_hand_is_recorded(desk, game):
    desk.post(f"{game}/hands/", **DRAW)
    assert desk.refusal(f"{game}/first-dealer/", seat=1) == (409, "hands_recorded")


def test_the_page_takes_a_double_ron_and_ignores_what_its_outcome_hides(desk, desk_pages, visits, game):
    east, south, west = visits
    form = {"outcome": "ron", "discarder": east, "tenpai": [west], "offender": west, "riichi": [south]}
    form |= {"first_seat": south, "first_value": "3", "first_fu": 40, "first_chips": 1}
    desk_pages.post(f"/{game}/hands/", form | {"number": 1, "second_seat": west, "second_value": "5"})
    assert desk.get(f"{game}/replay/")["scores"] == [21000, 41000, 43000]
    desk_pages.post(f"/{game}/hands/", form | {"number": 2, "outcome": "tsumo", "second_seat": west})
    assert desk.get(f"{game}/replay/")["hands"][1]["score_changes"] == [-4000, 8000, -4000]


def test_a_game_that_is_called_off_early_needs_nothing_retyped(desk, desk_pages, game):
    desk.post(f"{game}/hands/", **ron(1, 2, han=5, chips=2))
    desk.post(f"{game}/hands/", outcome="chonbo", offender=0)
    desk.post(f"{game}/hands/", **DRAW, tenpai=[1], riichi=[1])
    form = desk_pages.get(f"/{game}/").context["form"]
    desk_pages.post(f"/{game}/", {field.name: field.value() for field in form if field.value() is not None})
    settled = desk.get(f"{game}/")
    assert (settled["score_sheet"]["scores"], settled["settlement"]["chips"]) == (
        [34000, 44000, 26000],
        [-6, 5, 1],
    )


def test_a_mistyped_result_can_be_entered_again(desk, member, visits, game):
    desk.post(f"{game}/settle/", scores=[52000, 40000, 13000], chips=[3, -3, 0])
    assert desk.post(f"{game}/reopen/")["state"] == "running"
    desk.post(f"{game}/settle/", scores=[40000, 52000, 13000], chips=[1, -1, 0])
    assert (desk.dues(visits), desk.chips(member)[0]) == ([600, 800, 600], 1)
    assert desk.get(f"members/{member}/balances/")["results"][0]["games"] == 1


def test_a_game_is_not_reopened_over_another_party(desk, game):
    desk.post(f"{game}/end/", winner=0)
    desk.post(f"tables/{desk.table()['id']}/seats/", event="zanli", visits=desk.trio())
    assert desk.refusal(f"{game}/reopen/") == (409, "table_busy")


def test_but_not_once_the_players_have_played_on_or_left(desk, visits, game):
    desk.post(f"{game}/end/", winner=0)
    later = desk.play(visits)
    assert desk.refusal(f"{game}/reopen/") == (409, "played_on")
    desk.check_out(visits[0])
    assert desk.refusal(f"games/{later}/reopen/") == (409, "guest_left")
