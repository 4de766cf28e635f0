import pytest

from tests.rules.asking import changed, chonbo, draw, refused, replay, settle


def test_the_oka_reaches_first_place_exactly_once():
    result = settle("tenhou-4", [40000, 30000, 20000, 10000])
    assert result.points == [50, 10, -20, -40]
    assert [(step.label.ja, step.amount) for step in result.working[0]] == [
        ("素点", 10),
        ("順位点", 20),
        ("オカ・残り", 20),
    ]


def test_riichi_sticks_left_at_the_end_go_to_first_place():
    game = replay("kansai-classic", *[draw()] * 5, draw(0, riichi=[0]))
    assert game.ending.entry.sticks == 1
    assert game.scores == [37000, 34000, 34000]


def test_a_game_entered_without_its_leftover_sticks_can_be_repaired():
    scores = [44000, 35000, 24000]
    with refused("score_sum", "scores", "2,000 too few"):
        settle("kansai-classic", scores)
    assert settle("kansai-classic", scores, sticks=2).points == [81, -25, -56]


def test_a_penalty_that_no_player_receives_is_recorded():
    assert settle("zanli", [50000] * 3, chonbo=[0, 1, 0]).chips == [6, -10, -6]
    assert replay("zanli", chonbo(1)).chips == [0, -10, 0]
    competition = changed("tenhou-4", {"chonbo.points_forfeited": 20})
    assert settle(competition, [40000, 30000, 20000, 10000], chonbo=[0, 0, 0, 1]).points == [50, 10, -20, -60]


@pytest.mark.parametrize(
    ("scores", "ranks", "points"),
    [
        ([40000, 25000, 25000, 10000], [1, 2, 2, 4], [50, -5, -5, -40]),
        ([10000, 35000, 20000, 35000], [4, 1, 3, 1], [-40, 30, -20, 30]),
        ([10000, 30000, 30000, 30000], [4, 1, 1, 1], [-40, 14, 13, 13]),
        ([25000] * 4, [1] * 4, [0] * 4),
    ],
)
def test_a_shared_rank_is_recorded_and_splits_its_bonus(scores, ranks, points):
    result = settle(changed("tenhou-4", {"table.ties": "shared"}), scores)
    assert (result.ranks, result.points, result.winner) == (ranks, points, ranks.index(1))


@pytest.mark.parametrize(
    ("rounding", "points"),
    [
        ("half_up", [1, -9, -32]),
        ("half_down", [0, -9, -31]),
        ("down", [0, -10, -31]),
        ("up", [1, -9, -32]),
        ("toward_return", [0, -9, -31]),
    ],
)
def test_rounding_methods(rounding, points):
    rules = changed("tenhou-4", {"points.rounding": rounding, "points.uma": []})
    assert settle(rules, [50400, 30500, 20600, -1500]).points[1:] == points


def test_counted_stacks_do_not_count_rank_chips_twice():
    result = settle("zanli", [72000, 51000, 27000], stacks=[35, 19, 6], starting_stack=20)
    assert result.chips == [15, -1, -14]
    assert [(step.label.ja, step.amount) for step in result.working[0]] == [("祝儀", 3), ("順位チップ", 12)]


@pytest.mark.parametrize(
    ("entry", "code", "field", "saying"),
    [
        ({"sticks": 1}, "score_sum", "scores", "1,000点多く"),
        ({"chips": [2, 0, -1]}, "chip_sum", "chips", "1 too many"),
        ({"stacks": [20, 20, 17], "starting_stack": 20}, "chip_sum", "stacks", "3枚足りません"),
        ({"stacks": [20] * 3, "starting_stack": 20, "chips": [0] * 3}, "invalid_input", "stacks", "not both"),
        ({"stacks": [20] * 3}, "invalid_input", "starting_stack", ""),
        ({"chonbo": [0, 1]}, "player_count", "chonbo", ""),
        ({"busted_by": [3]}, "player_count", "busted_by", "北家"),
        ({"busted_by": [1, 1]}, "invalid_input", "busted_by", "South"),
        ({"sticks": True}, "invalid_input", "sticks", "whole number"),
        ({"chips": [1.0, -1, 0]}, "invalid_input", "chips", "whole number"),
        ({"chips": [10**12, -(10**12), 0]}, "invalid_input", "chips", "at most 10,000"),
        ({"chip": [0] * 3}, "invalid_input", "chip", "not a known key"),
    ],
)
def test_a_bad_entry_names_its_field(entry, code, field, saying):
    with refused(code, field, saying):
        settle("zanli", [50000] * 3, **entry)


def test_a_busted_player_cannot_take_the_bust_prize():
    with refused("bust_needs_winner", "busted_by", "West"):
        settle("zanli", [100000, 50000, 0], busted_by=[2])
