"""Reading, editing and posting rulesets."""

from operator import attrgetter
from typing import get_args

import pytest

from rulesets import (
    Text,
    confirm,
    loads,
    payment_table,
    preset,
    preset_codes,
    preset_source,
    rank_chip_table,
    settings,
    with_changes,
    yaku_in_play,
)
from tests.rules.asking import changed, refused, settle

SMALLEST = """
format = 1
code = "ours"
name = { ja = "当店", en = "Ours" }
table = { players = 4, start_score = 25000 }
"""


def test_each_preset_is_filed_under_its_code():
    assert [preset(code).code for code in preset_codes()] == preset_codes()
    assert len(preset_codes()) == 8


def test_a_file_needs_only_its_name_and_table_even_from_a_windows_editor():
    rules = loads("\ufeff" + SMALLEST.replace("\n", "\r\n"))
    assert settle(rules, [40000, 30000, 20000, 10000]).ranks == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("right", "wrong", "field", "saying"),
    [
        ("players = 3", "players = ", None, "line"),
        ("players = 3", "player = 3", "table.player", "not a known key"),
        ("players = 3", "players = 3.0", "table.players", "whole number"),
        ("format = 1", "format = 2", "format", "at most 1"),
        ('wild = "white"', 'wild = "green"', "tiles.wild", "'flower'"),
        ('"tiles.wild_han"', '"tiles.wildhan"', "assumed", "tiles.wildhan"),
        ('penalty = "chonbo"', 'penalty = "ban"', "rulings.0.penalty", "'dead_hand'"),
    ],
)
def test_a_broken_file_names_the_field_or_line(right, wrong, field, saying):
    with refused("invalid_ruleset", field, saying):
        loads(preset_source("zanli").replace(right, wrong, 1))


@pytest.mark.parametrize(
    ("code", "changes", "field"),
    [
        ("tenhou-4", {"points.rounding": "none"}, "points.per_1000"),
        ("tenhou-4", {"points.uma": [10, -10]}, "points.uma"),
        ("tenhou-4", {"points.return_score": 20000}, "points.return_score"),
        ("tenhou-4", {"table.score_step": 300}, "table.score_step"),
        ("tenhou-4", {"play.noten_pool": 1000}, "play.noten_pool"),
        ("tenhou-4", {"payments.tsumo": "split"}, "payments.tsumo"),
        ("tenhou-4", {"payments.counted_yakuman_han": 11}, "payments.counted_yakuman_han"),
        ("tenhou-4", {"tiles.wild": "flower"}, "tiles.wild"),
        ("zanli", {"payments.honba_ron": 300}, "payments.honba_ron"),
        ("zanli", {"payments.split_from_dealer": [1000]}, "payments.split_from_dealer"),
        ("zanli", {"chonbo.points_forfeited": 20}, "chonbo.points_forfeited"),
        ("zanli", {"chips.ippatsu": True}, "chips.ippatsu"),
        ("zanli", {"rank_chips.band": 2500}, "rank_chips.band"),
        ("zanli", {"rank_chips.band": 1000}, "rank_chips.band"),
        ("zanli", {"ending.score_limit": 50000}, "ending.score_limit"),
        ("sanma-nashi", {"points.return_score": 300000}, "points.return_score"),
        ("zanli", {"name.en": "x" * 61}, "name.en"),
        ("zanli", {"assumed": ["tiles.wild"] * 201}, "assumed"),
        ("zanli", {"chips.no.such": 1}, "chips.no.such"),
    ],
)
def test_a_change_that_cannot_be_played_is_refused_at_its_path(code, changes, field):
    with refused("invalid_ruleset", field):
        changed(code, changes)


@pytest.mark.parametrize(
    ("words", "saying"),
    [
        ("", "empty"),
        (" \u3000", "empty"),
        ("\u200b \ufeff", "empty"),
        ("a\nb", "control"),
        ("a\x00", "control"),
        ("\x1b[2J", "control"),
        ("a\u202eb", "control"),
        ("\ud800", "not valid"),
        ("あ" * 301, "at most"),
    ],
)
def test_words_are_one_visible_line_of_a_sane_length(words, saying):
    for field, change in {
        "name.ja": {"name.ja": words},
        "points.unit": {"points.unit": words},
        "table_rules.0.en": {"table_rules": [Text("あ", words)]},
        "rulings.0.situation.ja": {"rulings": [{"penalty": "fine", "situation": {"ja": words, "en": "a"}}]},
    }.items():
        with refused("invalid_ruleset", field, saying):
            changed("zanli", change)


def test_a_name_is_trimmed_and_may_hold_wide_spaces_and_emoji():
    assert changed("zanli", {"name.ja": " 月曜\u3000三麻🀄\ufe0f "}).name.ja == "月曜\u3000三麻🀄\ufe0f"


def test_a_refused_change_is_explained_by_its_label():
    with refused("invalid_ruleset", "table.start_score", "「持ち点」: 1,000点単位"):
        changed("zanli", {"table.start_score": 50500})


def test_changing_or_confirming_a_value_ends_its_being_assumed():
    rules = changed("sanma-kita", {"chips.bust_prize": 3, "table.ties": "seat_order", "name.en": "Ours"})
    assumed = {setting.path for setting in settings(rules) if setting.assumed}
    assert set(preset("sanma-kita").assumed) - assumed == {"chips.bust_prize"}
    assert (rules.chips.bust_prize, rules.name.en) == (3, "Ours")
    assert confirm(rules, assumed).assumed == ()


@pytest.mark.parametrize("code", preset_codes())
def test_saving_the_form_untouched_changes_nothing(code):
    rules = preset(code)
    assert with_changes(rules, {setting.path: setting.value for setting in settings(rules)}) == rules


def test_every_choice_has_a_label():
    rules = preset("zanli")
    for setting in settings(rules):
        section, key = setting.path.split(".")
        if setting.kind == "choice":
            annotation = type(getattr(rules, section)).model_fields[key].annotation
            assert set(setting.choices) == set(get_args(annotation))


def test_settings_are_readable_and_the_poster_leaves_out_what_is_not_played():
    by_path = {setting.path: setting for setting in settings(preset("kansai-classic"))}
    shown = attrgetter("kind", "value_text.ja", "on_poster")
    assert shown(by_path["points.uma"]) == ("ints", "20 / -40", True)
    assert shown(by_path["hands.pinfu_on_tsumo"]) == ("bool", "なし", True)
    assert shown(by_path["ending.score_limit"]) == ("optional_int", "なし", False)


def test_a_ruleset_says_what_a_form_should_offer():
    kansai, gold = preset("kansai-classic"), preset("yonma-gold")
    assert set(gold.outcomes) - set(kansai.outcomes) == {"abortive_draw"}
    assert (kansai.has_fines, kansai.has_liability, gold.has_fines, gold.has_liability) == (
        True,
        False,
        False,
        True,
    )
    assert preset("sanma-nashi").fu_values == [25, 30, 40, 50, 60]


def test_the_payment_table_matches_the_printed_one():
    rows = {row.label.ja: row for row in payment_table(preset("sanma-kita"))}
    cells = attrgetter("non_dealer_ron", "non_dealer_tsumo", "dealer_ron", "dealer_tsumo")
    assert [cell.text.ja for cell in cells(rows["3翻50符"])] == ["7000", "3000 / 4000", "10000", "5000オール"]
    assert [cell and cell.text.ja for cell in cells(rows["4翻20符"])] == [
        None,
        "2000 / 4000",
        None,
        "4000オール",
    ]
    assert list(rows)[-3:] == ["8〜11翻", "12〜14翻", "15翻以上"]


def test_the_rank_chip_table_matches_the_printed_one():
    rows = [(row.label.en, row.chips) for row in rank_chip_table(preset("zanli"))]
    assert rows[0] == ("90,000 or more", [8, None])
    assert rows[4] == ("50,000 to 59,000", [0, -6])
    assert rows[-2:] == [("1,000 to 9,000", [-10, -16]), ("0 or less", [-12, -18])]
    assert rank_chip_table(preset("yonma-gold")) == []


def test_the_yaku_list_has_the_houses_own_han():
    han = {yaku.id: (yaku.closed_han, yaku.open_han) for yaku in yaku_in_play(preset("sanma-hana"))}
    assert (han["junchan"], han["sanrenkou"]) == ((6, 3), (2, 2))
    assert han.keys().isdisjoint({"shousharin", "sanshoku", "open_riichi"})


@pytest.mark.parametrize(
    ("code", "terms"),
    [
        ("kansai-classic", "誤ロン 誤ツモ 倒牌 錯和 和了放棄 誤ポン 空ポン 錯ポン 山崩し フリテン カン忘れ"),
        ("zanli", "誤ロン 誤ツモ アガリ放棄 多牌 少牌 先ヅモ 山崩し フリテンリーチ 見逃し 空ポン"),
        ("yonma-gold", "誤ロン 誤ツモ 多牌 少牌 喰い替え 送りカン 山崩し 晒し間違い リーチ取り消し"),
        ("sanma-nashi", "誤ロン 誤ツモ 多牌 少牌 空ポン 空チー 誤ポン ノーテンリーチ 覗き見 コシ牌"),
        ("sanma-hana", "誤ポン 誤カン 誤リーチ 送りカン 先ヅモ 多牌 少牌"),
        ("sanma-kita", "誤ロン 誤ツモ 山崩し フリテンリーチ 多牌 少牌 ノーテンリーチ"),
    ],
)
def test_rulings_use_the_terms_that_staff_search_for(code, terms):
    wording = " ".join(ruling.situation.ja + ruling.penalty_label.ja for ruling in preset(code).rulings)
    assert [term for term in terms.split() if term not in wording] == []
