"""What holds for every game, under the presets and under rules that a manager has edited."""

import re
from collections import Counter
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rulesets
from rulesets import JudgeInput, RuleError, dumps, loads, parse, preset, preset_codes, with_changes
from rulesets.judging.dora import DORA_NAMES
from tests.rules.asking import pay, replay, settle
from tests.rules.oracle import calculator_call

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)

NUMBERS = (0, 1, 2, 3, 4, 12, 30, 1000, 2000, 6000, 40000)
VALUES = {
    "bool": (False, True),
    "int": NUMBERS,
    "optional_int": (None, -1000, *NUMBERS),
    "optional_text": (None, "pt"),
    "ints": ((), (-7,), (5, -15), (5, -5, -15)),
}
SETTINGS = rulesets.settings(preset("zanli"))


@st.composite
def any_rules(draw):
    rules = preset(draw(st.sampled_from(preset_codes())))
    rules = with_changes(rules, {"table.ties": draw(st.sampled_from(["seat_order", "shared"]))})
    for setting in draw(st.lists(st.sampled_from(SETTINGS), max_size=12)):
        values = tuple(setting.choices) or VALUES[setting.kind]
        with suppress(RuleError):
            rules = with_changes(rules, {setting.path: draw(st.sampled_from(values))})
    return rules


def any_hand(rules, random):
    """A hand of any shape that the ruleset's form would offer; the rules may still refuse it."""

    def some_seats(chance):
        return [seat for seat in range(rules.players) if random.random() < chance]

    def winner(seat):
        value = {"han": random.choice([1, 2, 3, 4, 6, 13]), "fu": random.choice(rules.fu_values)}
        if random.random() < 0.1:
            value = {"yakuman": 1, "liable": random.choice([None, third])}
        return {"seat": seat, "chips": random.randint(0, 4), **value}

    first, second, third = random.sample(range(rules.players), 3)
    outcome = random.choice([*rules.outcomes, "ron", "exhaustive_draw"])
    details = {
        "ron": {"winners": [winner(first), winner(third)][: random.choice([1, 1, 2])], "discarder": second},
        "tsumo": {"winners": [winner(first)]},
        "exhaustive_draw": {"tenpai": some_seats(0.5)},
        "abortive_draw": {},
        "nagashi": {"nagashi": [first]},
        "chonbo": {"offender": first},
    }[outcome]
    return {
        "outcome": outcome,
        "riichi": some_seats(0.3),
        "fines": some_seats(0.1 * rules.has_fines),
        **details,
    }


@st.composite
def games(draw):
    """Rules, the hands of a game played to its end, and the state after each of them."""
    rules, random = draw(any_rules()), draw(st.randoms(use_true_random=True))
    hands, states = [], [replay(rules)]
    while not states[-1].over:
        hand = any_hand(rules, random)
        try:
            states.append(replay(rules, *hands, hand))
            hands.append(hand)
        except RuleError as error:
            if error.code not in ("not_allowed", "impossible_hand", "invalid_input"):
                raise
    return rules, hands, states


@seeded
@given(games())
def test_scores_are_conserved_after_every_hand(game):
    rules, _, states = game
    for state in states:
        on_table = 1000 * state.next.sticks if state.next else 0
        assert sum(state.scores) + on_table == rules.players * rules.start_score
        assert all(score % rules.score_step == 0 for score in state.scores)


@seeded
@given(games())
def test_results_sum_to_zero_but_for_what_is_forfeited(game):
    rules, _, states = game
    entry, result = states[-1].ending.entry, states[-1].ending.settlement
    assert sum(result.chips) == -sum(entry.chonbo) * rules.chonbo.chips_forfeited
    assert sum(result.points or []) == -sum(entry.chonbo) * rules.chonbo.points_forfeited
    for seat, steps in enumerate(result.working):
        assert sum(step.amount for step in steps if step.unit == "chips") == result.chips[seat]
        assert sum(step.amount for step in steps if step.unit == "points") == (result.points or [0] * 4)[seat]


@seeded
@given(games())
def test_dropping_the_last_hand_restores_the_state(game):
    rules, hands, states = game
    undone = replay(rules, *hands[:-1])
    assert undone == states[-2]
    assert (undone.hands, undone.next) == (states[-1].hands[:-1], states[-1].hands[-1].position)


@seeded
@given(games())
def test_stored_entry_bonus_entry_and_counted_stacks_all_agree(game):
    rules, _, states = game
    ending = states[-1].ending
    stored = ending.entry.model_dump(mode="json")
    counted = {"chips": None, "stacks": [5000 + chips for chips in states[-1].chips], "starting_stack": 5000}
    assert settle(rules, **stored) == settle(rules, **stored | counted) == ending.settlement


@seeded
@given(any_rules())
def test_a_ruleset_survives_export_and_import(rules):
    assert loads(dumps(rules)) == rules


@seeded
@given(any_rules())
def test_the_payment_table_ends_in_yakuman(rules):
    assert rulesets.payment_table(rules)[-1].non_dealer_ron.from_discarder == 32000


@seeded
@given(any_rules())
def test_the_rank_chip_table_has_what_the_till_pays(rules):
    for row in rulesets.rank_chip_table(rules):
        for score in re.findall(r"\d+", row.label.en.replace(",", "")):
            assert row.chips[0] == rules.rank_chips.for_place(2, int(score))


def any_complete_hand(random):
    """Four sets and a pair, from so few suits that rare yaku and several readings are common."""
    suits = random.choice(["m", "mz", "pz", "ms", "mps", "mpsz"])

    def group(size):
        suit = random.choice(suits)
        is_run = size == 3 and suit != "z" and random.random() < 0.55
        rank = random.randint(1, 7 if is_run or suit == "z" else 9)
        return [f"{rank + step * is_run}{suit}" for step in range(size)]

    sets = [group(random.choice([3, 3, 3, 3, 4])) for _ in range(4)]
    concealed, melds = group(2), []
    for tiles in sets:
        if len(tiles) == 4:
            melds.append({"type": random.choice(["open_kan", "closed_kan"]), "tiles": "".join(tiles)})
        elif random.random() < 0.2:
            melds.append({"type": "pon" if tiles[0] == tiles[1] else "chi", "tiles": "".join(tiles)})
        else:
            concealed += tiles
    copies = Counter(concealed[:2] + [tile for tiles in sets for tile in tiles])
    # The fourth five of a suit is red, and the calculator would count it.
    if any(count > (3 if tile in ("5m", "5p", "5s") else 4) for tile, count in copies.items()):
        return any_complete_hand(random)
    win_tile = concealed.pop(random.randrange(len(concealed)))
    winds = {key: random.choice(["east", "south"]) for key in ("seat_wind", "round_wind")}
    return {
        "concealed": "".join(concealed),
        "melds": melds,
        "win_tile": win_tile,
        "tsumo": random.random() < 0.5,
        **winds,
    }


@settings(seeded, max_examples=1000)
@given(st.randoms(use_true_random=True))
def test_under_tenhou_rules_the_judge_agrees_with_mahjongs_calculator(random):
    claim = parse(JudgeInput, any_complete_hand(random))
    win, expected = rulesets.judge(preset("tenhou-4"), claim).win, calculator_call(claim)()
    if expected.error:
        assert win is None
    elif any(yaku.is_yakuman for yaku in expected.yaku):
        assert 13 * win.yakuman == expected.han
    else:
        assert (win.han, win.fu) == (expected.han, expected.fu)


@seeded
@given(any_rules(), st.randoms(use_true_random=True))
def test_under_any_rules_a_win_is_paid_what_pay_gives_for_its_value(rules, random):
    in_play = {yaku.id for yaku in rulesets.yaku_in_play(rules)} | DORA_NAMES.keys()
    for _ in range(30):
        claim = parse(JudgeInput, any_complete_hand(random))
        try:
            win = rulesets.judge(rules, claim).win
        except RuleError:
            continue  # A chi or a tile that these rules do not have.
        if win:
            value = {"han": win.han, "fu": min(win.fu, 110), "yakuman": win.yakuman}
            assert win.payment == pay(rules, dealer=claim.is_dealer, tsumo=claim.tsumo, **value)
            assert {yaku.id for yaku in win.yaku} <= in_play
