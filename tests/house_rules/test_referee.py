import json

import pytest

from tests.running_shop import ROOT

HAND = {
    "ruleset": "kansai-classic",
    "concealed": "2347778p234789s",
    "seat_wind": "south",
    "round_wind": "east",
}


def verdict(pages, **claim):
    as_htmx = {"HX-Request": "true", "HX-Target": "verdict"}
    return pages.get("/referee/", HAND | {"win": "ron"} | claim, headers=as_htmx).text


def test_the_page_says_what_a_hand_pays(desk_pages):
    answer = verdict(desk_pages, win_tile="９ｐ", flags=["riichi"], dora_indicators="1p 1s", flowers="1")
    for words in ("It wins", "Riichi", "Pinfu", "Mangan", "8000", "Chips: 1"):
        assert words in answer


def test_the_page_names_the_wait_that_has_no_yaku(desk_pages):
    assert "8p (no yaku)" in verdict(desk_pages, win_tile="6p")


def test_the_page_lists_each_wait_of_a_wild_tile(desk_pages):
    answer = verdict(desk_pages, win="tsumo", win_tile="*", flags=["riichi"])
    assert answer.partition("What each wait is worth")[2].count("<tr>") == 3


def test_the_page_takes_melds(desk_pages):
    answer = verdict(desk_pages, concealed="11m12345p999m", win_tile="6p", meld_0="發發發", kind_0="pon")
    assert "2 han 40 fu" in answer  # Hatsu, and the 5p, which is always red.


@pytest.mark.parametrize(
    ("claim", "named"),
    [
        ({"concealed": "7777p234789s東東東", "win_tile": "7p"}, "7p"),
        ({"concealed": "234m7778p234789s", "win_tile": "6p"}, "2m"),
        ({"concealed": "234x", "win_tile": "6p"}, "234x"),
    ],
)
def test_an_impossible_hand_names_the_tile(desk_pages, claim, named):
    assert named in verdict(desk_pages, **claim).partition('role="alert"')[2]


@pytest.mark.parametrize("query", ["ノーテン リーチ", "のーてんりーち", "RIICHI tenpai"])
def test_rulings_are_found_in_either_language(desk, query):
    found = desk.get(f"rulesets/zanli/rulings/?q={query}")["results"]
    assert "A riichi hand turns out not to be tenpai" in [ruling["situation"] for ruling in found]
    assert len(found) < 4


@pytest.mark.parametrize("verb", ["settle", "pay", "judge"])
def test_the_api_gives_what_the_sheets_say(desk, verb):
    for line in (ROOT / f"tests/rules/vectors/{verb}-sheets.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        answer = desk.request("POST", f"rules/{verb}/", case["input"]).json()
        assert {key: answer.get(key) for key in case["expect"]} == case["expect"], case


def test_the_api_replays_under_the_shops_own_version(manager):
    manager.post("rulesets/zanli/changes/", changes={"play.noten_pool": 4000})
    hands = [{"outcome": "exhaustive_draw", "tenpai": [0]}]
    assert manager.post("rules/replay/", ruleset="zanli", hands=hands)["scores"] == [54000, 48000, 48000]
