import pytest

from rulesets import flags_in_play, preset, tile_set, wild_tile
from tests.rules.asking import judge, refused, yaku_of

PINFU = ("2347778p234789s", "9p")
RIICHI_TSUMO = {"tsumo": True, "flags": ["riichi"]}


@pytest.mark.parametrize(
    ("code", "hand", "yaku"),
    [
        (
            "tenhou-4",
            ("234s9p", "9p", "open_kan 2222m", "open_kan 3333p", "closed_kan 7777s"),
            {"sankantsu": 2},
        ),
        ("tenhou-4", ("1112345678999m", "5m"), {"chuuren": 13}),
        ("tenhou-4", ("1112245678999p", "3p"), {"chuuren": 13}),
        ("tenhou-4", ("2345678999m", "5m", "pon 111m"), {"chinitsu": 5}),
        ("tenhou-4", ("2233446668s", "8s", "pon 666z"), {"ryuuiisou": 13}),
        ("sanma-nashi", ("2233444666888s", "4s"), {"ryuuiisou": 13}),
        ("tenhou-4", ("123m2223334z", "4z", "pon 111z"), {"shousuushii": 13}),
        ("tenhou-4", ("19m19p19s1234567z", "1z"), {"kokushi": 13}),
        ("zanli", ("444p678s1z", "1z", "pon 222p", "pon 333p"), {"sanrenkou": 2}),
        ("zanli", ("234p9s444z", "9s", "pon 111z", "pon 333z"), {"bakaze": 1, "pei": 1, "sanfon": 2}),
        ("zanli", ("1133667799p115z", "5z"), {"shousharin": 6}),
        ("sanma-hana", ("1133667799p115z", "5z"), {"chiitoitsu": 2, "honitsu": 3}),
        ("sanma-hana", ("9m123789p123s", "9m", "pon 999s"), {"junchan": 3}),
        ("sanma-hana", ("1111p2222s33337z", "7z"), {"twelve_tile_chiitoitsu": 26}),
        ("kansai-classic", ("1199m112233557z", "7z"), {"manzu_honitsu": 13}),
        ("sanma-kita", ("19m19p19s1234567z", "4z"), {"kokushi": 13}),
    ],
)
def test_yaku(code, hand, yaku):
    assert yaku_of(judge(code, *hand)) == yaku


def test_triplets_in_a_row_do_not_run_on_into_the_next_suit():
    assert not judge("zanli", "111s678s3z", "3z", "pon 888p", "pon 999p").legal


def test_thirteen_han_are_paid_as_a_yakuman_but_keep_their_han():
    win = judge("sanma-hana", "1122334567899p", "9p", flowers=3, dora_indicators=["1p"], **RIICHI_TSUMO).win
    assert (win.yakuman, win.han, win.payment.text.en) == (0, 18, "12000 / 20000")
    assert [(line.label.ja, line.chips) for line in win.chip_lines] == [("役満", 3)]


def test_yakuman_stack_only_where_the_rules_say():
    hand = ("1112z", "2z", "pon 555z", "pon 666z", "pon 777z")
    assert [judge(code, *hand).win.yakuman for code in ("sanma-hana", "zanli")] == [2, 1]


def test_high_fu_comes_with_its_reasons():
    hand = ("234s11z77z", "7z", "closed_kan 1111p", "closed_kan 9999s")
    win = judge("tenhou-4", *hand, seat_wind="east").win
    assert (win.han, win.fu, win.payment.from_discarder) == (1, 110, 5300)
    assert sorted(reason.fu for reason in win.fu_reasons) == [4, 4, 30, 32, 32]
    assert judge("yonma-gold", *hand, seat_wind="east").win.fu == 100
    assert judge("sanma-nashi", *hand, flags=["riichi"]).win.fu == 60


def test_a_north_pair_is_no_pinfu_where_north_has_value():
    assert not judge("zanli", "23478p234789s44z", "9p").legal


def test_the_fourth_kan_wins_at_once_in_kansai_classic():
    hand = ("1z", "7s", *(f"open_kan {tiles}" for tiles in ("1111p", "3333p", "9999s", "2222s")))
    assert yaku_of(judge("kansai-classic", *hand, tsumo=True)) == {"suukantsu": 13}
    assert not judge("zanli", *hand, tsumo=True).legal


def test_a_first_turn_kan_of_7p_is_a_yakuman_in_sanma_kita():
    claim = {"tsumo": True, "flags": ["first_turn_kan"]}
    assert judge("sanma-kita", "123p234678s1z", "1z", "closed_kan 7777p", **claim).win.yakuman == 1
    assert judge("sanma-kita", "123p234678s1z", "1z", "closed_kan 8888p", **claim).win.yakuman == 0


def test_renhou_as_haneman_gives_way_to_a_bigger_hand():
    assert yaku_of(judge("sanma-kita", *PINFU, flags=["renhou"], flowers=1)) == {"renhou": 6}
    bigger = judge("sanma-kita", *PINFU, flags=["renhou"], flowers=4, dora_indicators=["6p"])
    assert yaku_of(bigger) == {"pinfu": 1, "dora": 3, "nukidora": 4}
    assert yaku_of(judge("yonma-gold", *PINFU, flags=["renhou"])) == {"pinfu": 1}


@pytest.mark.parametrize(
    ("code", "hand", "claim", "saying"),
    [
        ("kansai-classic", ("11m123456p66z", "6z", "pon 999m"), {}, "1m (no yaku)"),
        ("kansai-classic", ("2347778p234789s", "6p"), {}, "八筒（役なし）"),
        ("kansai-classic", ("12345p55z", "3p", "pon 999m", "pon 666z"), {}, "does not use the first meld"),
        ("sanma-nashi", ("123456p5566z", "6z", "pon 999m"), {}, "only after a meld"),
        ("sanma-nashi", ("3678p234678s", "3p", "pon 222p"), {"flags": ["houtei"]}, "Houtei is luck"),
        ("sanma-kita", ("123678p2349s444z", "9s"), {"flags": ["riichi"]}, "North may stay"),
        ("zanli", ("2347778p234789s", "8p"), {"flowers": 2}, "no yaku"),
        ("zanli", ("2347778p234789s", "1z"), {}, "waits on 6p, 8p, 9p"),
        ("zanli", ("147p147s1234567z", "1z"), {}, "not tenpai"),
    ],
)
def test_a_hand_that_does_not_win_is_told_why(code, hand, claim, saying):
    judgement = judge(code, *hand, **claim)
    assert not judgement.legal
    assert saying in judgement.reason.en + judgement.reason.ja


def test_with_three_players_a_1m_indicator_means_9m():
    assert (
        yaku_of(judge("tenhou-3", "999m123456p678s1z", "1z", tsumo=True, dora_indicators=["1m"]))["dora"] == 3
    )


def test_a_5m_indicator_doubles_the_flowers_and_as_ura_earns_chips():
    win = judge("kansai-classic", *PINFU, flowers=2, ura_indicators=["5m"], **RIICHI_TSUMO).win
    assert (win.han, win.chips) == (6, 4)


def test_a_wild_tile_lists_every_wait_with_the_best_first():
    claim = {"ura_indicators": ["8p"], "dora_indicators": ["5m"], **RIICHI_TSUMO}
    judgement = judge("kansai-classic", "2347778p234789s", "5m", **claim)
    assert [(win.tile.code, win.han, win.chips) for win in judgement.waits] == [
        ("9p", 3, 2),
        ("6p", 2, 1),
        ("8p", 2, 1),
    ]
    assert judgement.win == judgement.waits[0]


def test_a_wild_tile_is_never_a_fifth_copy():
    assert [win.tile.code for win in judge("zanli", "1111234p234789s", "*", **RIICHI_TSUMO).waits] == ["4p"]


@pytest.mark.parametrize(
    ("code", "hand", "claim", "chips"),
    [
        ("yonma-gold", ("340p234678s1z", "1z", "pon 555z"), {}, 1),
        ("sanma-nashi", ("340p234678s1z", "1z", "pon 555z"), {}, 0),
        ("sanma-nashi", ("340p234678s1555z", "1z"), {"flags": ["riichi", "ippatsu"]}, 2),
        ("sanma-hana", ("345p234678s1555z", "1z"), {"gold": 2, "flowers": 1}, 2),
        ("kansai-classic", (PINFU[0], "*"), {"gold": 1, **RIICHI_TSUMO}, 2),
        ("zanli", ("345p234678s1555z", "1z"), {"ura_indicators": ["7z"]}, 0),
    ],
)
def test_ordinary_chips(code, hand, claim, chips):
    assert judge(code, *hand, **claim).win.chips == chips


def test_zanli_pays_yakuman_chips_for_four_flowers_but_not_for_a_forced_discard():
    flowers = judge("zanli", *PINFU, flowers=4, honba=1).win
    assert (flowers.payment.from_discarder, [line.chips for line in flowers.chip_lines]) == (9000, [10])
    forced = judge("zanli", *PINFU, flags=["riichi", "open_riichi", "forced_discard"]).win
    assert (forced.payment.from_discarder, forced.chip_lines) == (32000, [])


@pytest.mark.parametrize(
    "typed",
    ["３４０Ｐ　２３４６７８ｓ 東白白白", "3p 4p 赤5p 234678索 1555z", "三四r5筒、234678S 🀀🀆🀆🀆"],
)
def test_tiles_are_read_as_people_type_them(typed):
    assert yaku_of(judge("yonma-gold", typed, "東")) == {"haku": 1, "akadora": 1}


@pytest.mark.parametrize(
    ("code", "hand", "claim", "error", "field", "saying"),
    [
        ("zanli", ("7777p234789s111z", "7p"), {}, "impossible_hand", "concealed", "7p: 5 given"),
        ("zanli", PINFU, {"dora_indicators": ["7p", "7p"]}, "impossible_hand", "concealed", "七筒"),
        ("zanli", ("234m7778p234789s", "9p"), {}, "impossible_hand", "concealed", "2m"),
        ("zanli", PINFU, {"dora_indicators": ["5m"]}, "impossible_hand", "dora_indicators", "5m"),
        ("yonma-gold", ("00m123456789p11z", "1z"), {}, "impossible_hand", "concealed", "Red 5m"),
        ("sanma-kita", ("19m19p19s1234567z", "1z"), {"flowers": 4}, "impossible_hand", "concealed", "North"),
        ("zanli", ("123p", "1z"), {}, "impossible_hand", "concealed", "13"),
        ("zanli", ("123東", "1z"), {}, "invalid_input", "concealed", "123"),
        ("zanli", (PINFU[0], "8z"), {}, "invalid_input", "win_tile", "8z"),
        ("zanli", (PINFU[0], "89p"), {}, "invalid_input", "win_tile", ""),
        ("zanli", (PINFU[0], "*"), {}, "impossible_hand", "win_tile", "after riichi"),
        ("sanma-hana", (PINFU[0], "*"), RIICHI_TSUMO, "not_allowed", "win_tile", ""),
        ("zanli", ("2347778p234s", "9p", "chi 789s"), {}, "not_allowed", "melds", "Chi"),
        ("tenhou-4", ("2347778p234s", "9p", "chi 89p1s"), {}, "impossible_hand", "melds", "89p1s"),
        ("tenhou-4", ("2347778p234s", "9p", "pon "), {}, "impossible_hand", "melds", ""),
        ("zanli", ("2347778p234s", "9p", "pon 999s"), RIICHI_TSUMO, "impossible_hand", "flags", "closed"),
        ("zanli", PINFU, {"flags": ["ippatsu"]}, "impossible_hand", "flags", "riichi"),
        ("zanli", PINFU, {"flags": ["haitei"]}, "impossible_hand", "flags", "tsumo"),
        ("yonma-gold", PINFU, {"flags": ["riichi", "open_riichi"]}, "not_allowed", "flags", ""),
        ("yonma-gold", PINFU, {"flowers": 1}, "not_allowed", "flowers", ""),
        ("sanma-hana", PINFU, {"gold": 1}, "impossible_hand", "gold", ""),
        ("sanma-kita", PINFU, {"gold": 1, "flowers": 1}, "impossible_hand", "gold", ""),
        (
            "kansai-classic",
            ("46p123789s11122z", "*"),
            {"gold": 2, **RIICHI_TSUMO},
            "impossible_hand",
            "gold",
            "",
        ),
        (
            "zanli",
            ("46p11123s", "*", "closed_kan 5555z", "closed_kan 9999p"),
            RIICHI_TSUMO,
            "impossible_hand",
            "concealed",
            "White dragon: 5",
        ),
        ("zanli", PINFU, {"seat_wind": "north"}, "impossible_hand", "seat_wind", ""),
    ],
)
def test_an_impossible_claim_names_the_tile_or_field(code, hand, claim, error, field, saying):
    with refused(error, field, saying):
        judge(code, *hand, **claim)


def test_a_referee_is_offered_only_what_the_ruleset_has():
    kansai, gold = preset("kansai-classic"), preset("yonma-gold")
    assert [(tile.code, tile.in_hand) for tile in tile_set(kansai)[:3]] == [
        ("1m", True),
        ("5m", False),
        ("9m", True),
    ]
    assert len(tile_set(gold)) == 37
    assert (wild_tile(kansai).name.ja, wild_tile(gold)) == ("花ポッチ", None)
    assert set(flags_in_play(preset("sanma-kita"))) - set(flags_in_play(gold)) == {
        "open_riichi",
        "renhou",
        "first_turn_kan",
    }
