import pytest

import rulesets


@pytest.mark.usefixtures("day")
@pytest.mark.parametrize("code", rulesets.preset_codes())
def test_any_ruleset_can_be_an_event_with_its_own_fees_and_pages(desk, manager, manager_pages, client, code):
    rules = rulesets.preset(code)
    manager.post("events/", code="own", name="自前", ruleset=code, game_fee=250, top_prize=50)
    visits = [desk.check_in() for _ in range(rules.players)]
    game = desk.start(visits, "own")
    for path in (
        f"games/{game}/",
        f"games/{game}/hands/",
        f"referee/?ruleset={code}",
        f"settings/rules/{code}/",
    ):
        assert manager_pages.get(f"/{path}").status_code == 200
    assert "¥250" in client.get("/events/own/").text
    state = {"over": False}
    while not state["over"]:
        state = desk.post(f"games/{game}/hands/", outcome="tsumo", winners=[{"seat": 0, "han": 8}])
    assert desk.dues(visits) == [300] + [250] * (rules.players - 1)
    assert "Undo the result" in manager_pages.get(f"/games/{game}/").text


@pytest.mark.usefixtures("day")
def test_four_players_do_not_fit_a_three_seat_table(desk, manager):
    manager.post("events/", code="yonma", name="四麻", ruleset="yonma-gold", game_fee=500)
    table = manager.post("tables/", name="三麻卓", capacity=3)["id"]
    visits = [desk.check_in() for _ in range(4)]
    assert desk.refusal("games/", table=table, event="yonma", visits=visits) == (409, "table_unsuitable")


def test_the_poster_is_public_and_follows_the_till(manager, client):
    poster = client.get("/events/zanli/").text
    for figure in ("¥500", "¥1,000", "¥2,000", "ウーロン茶", "3000 / 5000", "小車輪", "ノーテンリーチ"):
        assert figure in poster
    manager.patch("events/zanli/", game_fee=550)
    manager.post("rulesets/zanli/changes/", changes={"table.start_score": 45000})
    poster = client.get("/events/zanli/").text
    assert ("¥550" in poster, "¥500" in poster, "45,000" in poster) == (True, False, True)
    manager.patch("events/zanli/", active=False)
    assert client.get("/events/zanli/").status_code == 404
