"""Corners of the house sheets that ordinary games seldom reach, each worked out from the rules."""

import pytest

from tests.rules.asking import (
    chonbo,
    double_ron,
    draw,
    judge,
    nagashi,
    refused,
    replay,
    ron,
    tsumo,
    winner,
    yaku_of,
    yakuman,
)

ALL_TENPAI = draw(0, 1, 2)
TO_SOUTH_3 = [draw()] * 5
TO_SOUTH_4 = [draw()] * 7


@pytest.mark.parametrize(
    ("code", "hand", "scores", "chips"),
    [
        ("sanma-hana", tsumo(yakuman(1, liable=2, chips=2)), [0, 33000, -33000], [0, 12, -12]),
        ("sanma-hana", tsumo(winner(1, han=13, liable=2)), [0, 33000, -33000], [0, 4, -4]),
        ("sanma-hana", ron(yakuman(1, liable=2), 2), [0, 33000, -33000], [0, 10, -10]),
        ("sanma-nashi", tsumo(yakuman(1, liable=2, chips=1)), [0, 33000, -33000], [-7, 14, -7]),
        ("sanma-kita", ron(yakuman(0, liable=2, chips=1), 1), [49000, -24000, -25000], [1, 0, -1]),
        (
            "sanma-hana",
            double_ron(yakuman(1, liable=2), winner(2, han=2), 0),
            [-19000, 33000, -14000],
            [0, 10, -10],
        ),
        ("sanma-kita", double_ron(winner(1), yakuman(2, liable=1), 0), [-18000, -14000, 32000], [0, 0, 0]),
        (
            "zanli",
            ron(winner(1, chips=1), 2, open_riichi=[0, 1], forced_discard=True),
            [-1000, 34000, -33000],
            [0, 1, -1],
        ),
        ("zanli", tsumo(winner(1, han=5, four_flowers=True)), [-6000, 10000, -4000], [-5, 10, -5]),
        ("zanli", tsumo(winner(1, han=0, yakuman=2)), [-21000, 34000, -13000], [-5, 10, -5]),
        ("sanma-hana", nagashi(2, 0, riichi=[1]), [51000, -26000, -25000], [12, -6, -6]),
        ("sanma-nashi", nagashi(2, 1), [-5000, 10000, -5000], [0, 0, 0]),
    ],
)
def test_what_a_hand_moves_with_one_honba(code, hand, scores, chips):
    played = replay(code, ALL_TENPAI, hand).hands[-1]
    assert (played.score_changes, played.chip_changes) == (scores, chips)


def test_on_tenhou_both_of_two_nagashi_are_paid_and_the_sticks_stay():
    game = replay("tenhou-4", nagashi(1, 2, tenpai=[0], riichi=[0]))
    assert game.hands[0].score_changes == [-9000, 6000, 6000, -4000]
    assert game.next.as_json() == {"hand": 0, "honba": 1, "sticks": 1}


def test_the_head_of_a_double_ron_is_paid_first_from_a_short_stack():
    game = replay("yonma-gold", double_ron(winner(0, chips=6), winner(2, chips=6), 1))
    assert game.chips == [4, -10, 6, 0]


def test_chips_that_were_won_can_be_lost_again_beyond_the_starting_stack():
    game = replay("yonma-gold", ron(winner(1, chips=3), 0), ron(yakuman(2, chips=4), 1))
    assert game.chips == [-3, -10, 13, 0]


@pytest.mark.parametrize(
    ("code", "hands", "busted_by", "chips"),
    [
        ("sanma-hana", [ron(winner(2, han=11), 1), ron(winner(2), 1), chonbo(1)], [2], [0, -2, 2]),
        (
            "sanma-kita",
            [ron(winner(1, han=12), 2), ron(winner(0, han=3), 2), draw(0), draw(0)],
            [0],
            [2, 0, -2],
        ),
        ("sanma-hana", [ron(yakuman(1), 2), draw(0), draw(0, 1)], [0, 1], [1, 11, -12]),
        (
            "sanma-hana",
            [ron(yakuman(1), 2), draw(0), draw(0), ron(winner(0), 1, riichi=[2])],
            [0],
            [2, 10, -12],
        ),
        ("sanma-hana", [ron(yakuman(1), 2), draw(0), draw(0), draw(0, 1, 2, riichi=[2])], [1], [0, 12, -12]),
    ],
)
def test_who_takes_the_bust_prize(code, hands, busted_by, chips):
    game = replay(code, *hands)
    assert (game.ending.entry.busted_by, game.chips) == (busted_by, chips)


def test_a_chonbo_can_lift_someone_to_the_score_limit():
    game = replay("yonma-gold", tsumo(yakuman(1)), chonbo(2))
    assert (game.scores[1], game.ending.reason.en) == (60000, "South reached 60,000")


def test_an_offending_last_dealer_keeps_the_deal_and_may_not_stop():
    game = replay("sanma-hana", *TO_SOUTH_3, chonbo(2))
    assert (game.next.hand, game.next.honba, game.dealer_may_stop) == (5, 5, False)


def test_nobody_may_stop_before_the_last_hand():
    with refused("not_allowed", "hands.0.stop"):
        replay("kansai-classic", tsumo(winner(0), stop=True))


def test_a_sanma_nashi_dealer_in_first_place_needs_30000_to_end_the_game():
    assert not replay("sanma-nashi", *TO_SOUTH_3, draw(2), draw(2)).over
    assert replay("sanma-nashi", *TO_SOUTH_3, draw(2), draw(2), draw(1, 2)).over


def test_a_chonbo_can_decide_sanma_nashis_overtime():
    game = replay("sanma-nashi", *TO_SOUTH_3, draw(), chonbo(0))
    assert (game.scores, game.over) == ([13000, 31000, 31000], True)


def test_on_tenhou_a_repeating_dealer_keeps_overtime_going_though_another_has_30000():
    west_1 = [*TO_SOUTH_4, draw()]
    hands = [*west_1, double_ron(winner(0), winner(2, han=5), 1)]
    assert replay("tenhou-4", *hands).next.hand == 8
    assert replay("tenhou-4", *hands, draw()).over


def test_on_tenhou_the_dealer_may_repeat_in_west_4():
    assert replay("tenhou-4", *[draw()] * 11, draw(3)).next.hand == 11


@pytest.mark.parametrize(
    ("code", "hand", "claim", "yaku"),
    [
        # Seven pairs with four alike.
        ("zanli", ("111199m1199p119s", "9s"), {}, {"chinroutou": 13}),
        ("sanma-hana", ("11119999m1199p1s", "1s"), {}, {"chinroutou": 13, "eight_tile_chiitoitsu": 13}),
        ("sanma-kita", ("2222334466s88s6z", "6z"), {}, {"ryuuiisou": 13}),
        ("sanma-kita", ("1111223355667z", "7z"), {}, {"tsuuiisou": 13}),
        ("sanma-nashi", ("1199m1111223z55z", "3z"), {}, {"honroutou": 2, "shousharin": 6}),
        ("kansai-classic", ("22223333p44s667s", "7s"), {}, {"tanyao": 1, "chiitoitsu": 2}),
        # 完全先付け: a yaku that is settled lets the others count.
        ("kansai-classic", ("123678p99s66z", "6z", "pon 555z"), {}, {"haku": 1, "hatsu": 1}),
        (
            "kansai-classic",
            ("23p99s666z", "1p", "pon 999m", "pon 555z"),
            {},
            {"haku": 1, "hatsu": 1, "chanta": 1},
        ),
        (
            "sanma-nashi",
            ("123p789s5566z", "6z", "closed_kan 2222s"),
            {"tsumo": True},
            {"menzen_tsumo": 1, "hatsu": 1},
        ),
        ("sanma-nashi", ("123p789p5566z", "6z", "pon 888p"), {}, {"hatsu": 1, "honitsu": 2}),
        # House yaku.
        ("zanli", ("222333444p678s1z", "1z"), {}, {"sanankou": 2, "sanrenkou": 2}),
        ("sanma-hana", ("222333444555p1z", "1z"), {}, {"suuankou_tanki": 13, "suurenkou": 13}),
        (
            "sanma-kita",
            ("2347778p234789s", "8p"),
            {"flags": ["double_riichi", "open_riichi"]},
            {"double_riichi": 2, "open_riichi": 1},
        ),
        (
            "sanma-kita",
            ("2347778p234789s", "9p"),
            {"flowers": 2, "dora_indicators": ["3z"]},
            {"pinfu": 1, "dora": 2, "nukidora": 2},
        ),
    ],
)
def test_yaku(code, hand, claim, yaku):
    assert yaku_of(judge(code, *hand, **claim)) == yaku


@pytest.mark.parametrize(
    "hand",
    [
        ("234s6677z", "7z", "pon 111p", "pon 555z"),  # 小三元 rests on the second call.
        ("123p789s22s11z", "1z", "closed_kan 9999m"),
    ],
)
@pytest.mark.parametrize("code", ["kansai-classic", "sanma-nashi"])
def test_sakizuke_refuses(code, hand):
    assert "Not settled" in judge(code, *hand).reason.en
