import pytest

from tests.rules.asking import (
    changed,
    chonbo,
    double_ron,
    draw,
    nagashi,
    refused,
    replay,
    ron,
    settle,
    tsumo,
    winner,
    yakuman,
)

ABORTIVE = {"outcome": "abortive_draw"}
TO_SOUTH_3 = [draw()] * 5
TO_SOUTH_4 = [draw()] * 7


def test_a_game_begins_in_east_1():
    game = replay("zanli")
    assert (game.scores, game.over, game.next.dealer, game.next.name.ja) == ([50000] * 3, False, 0, "東1局")


def test_each_hand_shows_where_it_was_played_and_what_it_moved():
    game = replay("kansai-classic", draw(1, riichi=[1]), tsumo(winner(2, han=5, chips=2)))
    second = game.hands[1]
    assert (second.position.name.en, second.position.dealer, second.position.honba) == ("East 2", 1, 1)
    assert (second.score_changes, second.chip_changes) == ([-4000, -6000, 11000], [-2, -2, 4])
    assert game.next.as_json() == {"hand": 2, "honba": 0, "sticks": 0}


@pytest.mark.parametrize(
    ("code", "changes"), [("zanli", [2000, -6000, 4000]), ("sanma-hana", [3000, -7000, 4000])]
)
def test_the_head_of_a_double_ron_takes_the_sticks_and_the_deal_passes(code, changes):
    game = replay(code, draw(0, 1, 2), double_ron(winner(0), winner(2, han=2), discarder=1, riichi=[1, 2]))
    assert game.hands[1].score_changes == changes
    assert game.next.dealer == 1


def test_on_tenhou_the_dealer_repeats_as_either_winner():
    assert replay("tenhou-4", double_ron(winner(0), winner(2), discarder=1)).next.dealer == 0


@pytest.mark.parametrize(
    ("code", "hand", "scores", "chips"),
    [
        ("sanma-hana", tsumo(yakuman(1, liable=2, chips=1)), [0, 32000, -32000], [0, 11, -11]),
        ("sanma-hana", ron(yakuman(1, liable=2), 0), [-16000, 32000, -16000], [0, 10, -10]),
        ("sanma-nashi", ron(yakuman(1, liable=2, chips=1), 0), [-16000, 32000, -16000], [-7, 13, -6]),
        ("sanma-kita", tsumo(winner(1, han=5, liable=2)), [0, 8000, -8000], [0, 0, 0]),
        ("sanma-hana", tsumo(winner(1, han=13)), [-20000, 32000, -12000], [-3, 6, -3]),
        ("zanli", ron(winner(1, han=5, four_flowers=True), 0), [-8000, 8000, 0], [-10, 10, 0]),
        ("zanli", ron(winner(1), 0, open_riichi=[1], forced_discard=True), [-32000, 32000, 0], [0, 0, 0]),
        ("kansai-classic", nagashi(2, 1), [-17000, 26000, -9000], [0, 0, 0]),
        ("zanli", nagashi(1), [-20000, 32000, -12000], [-5, 10, -5]),
        ("kansai-classic", draw(1, offender=2, fines=[0]), [-2000, 2000, -1000], [3, 3, -6]),
        ("sanma-kita", draw(0, 1, 2, open_riichi=[1]), [0, -2000, 0], [0, 0, 0]),
        ("sanma-kita", chonbo(1, riichi=[0]), [8000, -12000, 4000], [0, 0, 0]),
        ("sanma-nashi", chonbo(1), [4000, -8000, 4000], [0, 0, 0]),
    ],
)
def test_what_a_first_hand_moves(code, hand, scores, chips):
    (played,) = replay(code, hand).hands
    assert (played.score_changes, played.chip_changes) == (scores, chips)


def test_nobody_pays_more_chips_than_they_hold():
    game = replay("yonma-gold", ron(winner(1, chips=7), 0), ron(winner(2, chips=7), 0))
    assert game.chips == [-10, 7, 3, 0]


@pytest.mark.parametrize(
    ("code", "hand", "dealer", "honba"),
    [
        ("sanma-nashi", chonbo(0), 0, 1),
        ("sanma-hana", chonbo(0), 1, 0),
        ("yonma-gold", chonbo(0), 0, 0),
        ("yonma-gold", ABORTIVE, 1, 1),
        ("sanma-hana", ABORTIVE, 0, 1),
        ("tenhou-4", nagashi(0), 1, 1),
        (changed("zanli", {"play.dealer_repeats": "win"}), draw(0), 1, 1),
    ],
)
def test_who_deals_next(code, hand, dealer, honba):
    following = replay(code, hand).next
    assert (following.dealer, following.honba) == (dealer, honba)


@pytest.mark.parametrize(
    ("code", "hands", "reason"),
    [
        ("zanli", [draw()] * 6, "The last hand is over"),
        (changed("zanli", {"ending.length": "east"}), [draw()] * 3, "The last hand is over"),
        ("kansai-classic", [*TO_SOUTH_3, draw(2)], "The last dealer is in first place"),
        ("zanli", [*TO_SOUTH_3, draw(2, stop=True)], "The last dealer chose to stop"),
        ("yonma-gold", [tsumo(yakuman(0))], "East reached 60,000"),
        ("kansai-classic", [ron(yakuman(0), 1)], "South went bust"),
        ("tenhou-4", [draw()] * 12, "The last hand is over"),
        ("tenhou-4", [*TO_SOUTH_4, draw(), ron(winner(1, han=5), 2)], "The game was decided in overtime"),
    ],
)
def test_a_game_ends_itself_and_takes_no_more_hands(code, hands, reason):
    assert replay(code, *hands).ending.reason.en == reason
    with refused("game_over", f"hands.{len(hands)}"):
        replay(code, *hands, draw())


def test_a_last_dealer_may_stop_only_where_the_rules_say():
    behind = [*TO_SOUTH_3, draw(0, 1, 2)]
    assert replay("kansai-classic", *behind).dealer_may_stop
    assert not replay("zanli", *behind).dealer_may_stop
    with refused("not_allowed", "hands.5.stop"):
        replay("zanli", *TO_SOUTH_3, draw(0, 1, 2, stop=True))


def test_with_everyone_sunk_sanma_nashi_returns_to_east_until_someone_is_over_30000():
    to_30000 = [*[draw()] * 6, draw(0), draw(0), draw(0, 1)]
    game = replay("sanma-nashi", *to_30000)
    assert (game.scores[0], game.over, game.next.name.ja) == (30000, False, "東1局")
    assert replay("sanma-nashi", *to_30000, draw(0)).over


def test_a_last_riichi_stick_busts_its_owner_and_first_place_takes_the_prize():
    game = replay("sanma-hana", draw(0, 1, 2), draw(0, 1, 2), ron(yakuman(2), 1), draw(0, 1, 2, riichi=[1]))
    assert (game.hands[-1].scores[1], game.ending.entry.busted_by) == (0, [2])


def test_kansai_classic_needs_more_than_the_stick_for_riichi():
    down_to_1000 = [draw(0, 1, 2), draw(0, 1, 2), ron(yakuman(2), 1)]
    with refused("not_allowed", "hands.3.riichi", "南家"):
        replay("kansai-classic", *down_to_1000, draw(1, riichi=[1]))


@pytest.mark.parametrize(
    ("code", "hand", "error", "field"),
    [
        ("zanli", ABORTIVE, "not_allowed", "outcome"),
        ("zanli", draw(fines=[0]), "not_allowed", "fines"),
        ("zanli", draw(offender=0), "not_allowed", "offender"),
        ("zanli", tsumo(yakuman(0, liable=1)), "not_allowed", "liable"),
        ("zanli", ron(winner(0), 1, forced_discard=True), "not_allowed", "forced_discard"),
        ("sanma-hana", ron(winner(0, liable=1), 2), "not_allowed", "liable"),
        ("sanma-hana", draw(open_riichi=[0]), "not_allowed", "open_riichi"),
        ("sanma-nashi", double_ron(winner(0), winner(1), 2), "not_allowed", "winners"),
        ("sanma-hana", tsumo(yakuman(0, liable=0)), "invalid_input", "liable"),
        ("zanli", ron(winner(0), 0), "invalid_input", "discarder"),
        ("zanli", ron(winner(0), None), "invalid_input", "discarder"),
        ("zanli", tsumo(winner(0), discarder=1), "invalid_input", "discarder"),
        ("zanli", {"outcome": "tsumo", "winners": [winner(0), winner(1)]}, "invalid_input", "winners"),
        ("zanli", draw(riichi=[0], open_riichi=[0]), "invalid_input", "open_riichi"),
        ("zanli", draw(3), "player_count", "tenpai"),
        ("zanli", tsumo(winner(0, han=0)), "impossible_hand", "han"),
    ],
)
def test_a_bad_hand_names_its_field(code, hand, error, field):
    with refused(error, f"hands.0.{field}", "Hand 1"):
        replay(code, hand)


def test_when_riichi_sticks_bust_the_whole_table_nobody_owes_the_prize():
    game = replay(changed("sanma-hana", {"table.start_score": 1000}), draw(0, 1, 2, riichi=[0, 1, 2]))
    assert (game.over, game.scores, game.chips) == (True, [3000, 0, 0], [0, 0, 0])


@pytest.mark.parametrize(
    ("changes", "hand", "fitting", "saying"),
    [
        ({}, ron(winner(0, han=0, yakuman=10), 1), 2, "A score"),
        (
            {"chips.four_flowers_tsumo": 100},
            tsumo(winner(0, chips=100, four_flowers=True)),
            25,
            "bonus chips",
        ),
        ({"play.fine": 10000}, draw(0, 1, 2, fines=[0, 1, 2] * 4), 8, "sticks"),
    ],
)
def test_the_hand_that_would_leave_a_game_too_large_to_settle_is_refused(changes, hand, fitting, saying):
    endless = changed("sanma-hana", {"ending.bust": "never", **changes})
    assert settle(endless, **replay(endless, *[hand] * fitting).so_far.model_dump()).winner == 0
    with refused("invalid_input", f"hands.{fitting}", saying):
        replay(endless, *[hand] * (fitting + 2))
