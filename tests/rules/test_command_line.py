"""`python -m rulesets`. The files in vectors/ hold the sheets' printed cases and model-labelled ones."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from rulesets import answer, preset
from tests.rules.asking import changed, refused

HERE = Path(__file__).parent


def run(verb, lines, *options):
    command = [sys.executable, "-m", "rulesets", verb, *options]
    done = subprocess.run(
        command, input=b"\n".join(lines), capture_output=True, check=True, cwd=HERE.parents[1]
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("verb", ["settle", "pay", "judge"])
def test_every_case_from_the_sheets(verb):
    cases = [json.loads(line) for line in (HERE / f"vectors/{verb}-sheets.jsonl").read_bytes().splitlines()]
    answers = run(verb, [json.dumps(case["input"]).encode() for case in cases])
    for case, given in zip(cases, answers, strict=True):
        assert {key: given.get(key) for key in case["expect"]} == case["expect"], case


def test_a_bad_line_is_refused_and_the_next_is_still_read():
    bad = [b"{", b"\xff\xfe\xfd", b"[" * 100_000, b"9" * 5000, b"[]", b"{}", rb'{"ruleset": "../\u00e9"}']
    *refusals, last = run("replay", [*bad, b"", b'{"ruleset": "zanli", "hands": []}'])
    expected = [*["invalid_json"] * 4, "invalid_input", "invalid_input", "unknown_ruleset"]
    assert [refusal["error"] for refusal in refusals] == expected
    assert last["next"] == {"hand": 0, "honba": 0, "sticks": 0}


def test_messages_are_in_japanese_on_request():
    (refusal,) = run("settle", [b'{"ruleset": "zanli", "scores": [50500, 49500, 50000]}'], "--language", "ja")
    assert refusal == {
        "error": "score_step",
        "field": "scores",
        "message": "東家の50,500点は1,000点単位ではありません。",
    }


def test_a_request_can_name_a_shops_own_ruleset():
    ours = {"ours": changed("tenhou-4", {"payments.honba_ron": 1500})}
    request = {"ruleset": "ours", "dealer": False, "tsumo": False, "han": 5, "honba": 1}
    assert answer("pay", request, ours.__getitem__, "ja") == {"from_discarder": 9500, "limit": "満貫"}


def test_an_unknown_verb_is_refused():
    with refused("unknown_verb", None):
        answer("deal", {"ruleset": "zanli"}, preset, "en")
