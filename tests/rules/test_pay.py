import pytest

from tests.rules.asking import changed, pay, refused


@pytest.mark.parametrize(
    ("code", "win", "announced"),
    [
        ("tenhou-4", {"han": 4, "fu": 30}, "7700"),
        ("yonma-gold", {"han": 3, "fu": 60}, "8000"),
        ("tenhou-4", {"han": 1, "fu": 110}, "3600"),
        ("tenhou-4", {"han": 2, "fu": 110, "tsumo": True, "honba": 2}, "2000 / 3800"),
        ("tenhou-3", {"han": 5, "tsumo": True, "dealer": True}, "4000 all"),
        ("sanma-nashi", {"han": 1, "fu": 110}, "2000"),
        ("sanma-nashi", {"han": 13}, "24000"),
        ("sanma-nashi", {"han": 14}, "32000"),
        ("sanma-kita", {"yakuman": 2, "tsumo": True}, "24000 / 40000"),
        ("zanli", {"yakuman": 2}, "32000"),
        ("kansai-classic", {"yakuman": 2, "tsumo": True}, "17000 / 33000"),
    ],
)
def test_payments(code, win, announced):
    assert pay(code, **win).text.en == announced


def test_without_counted_yakuman_the_most_is_sanbaiman():
    payment = pay(changed("tenhou-4", {"payments.counted_yakuman_han": None}), han=20)
    assert (payment.from_discarder, payment.limit.ja) == (24000, "三倍満")


@pytest.mark.parametrize(
    ("code", "win", "field"),
    [
        ("zanli", {"han": 0}, "han"),
        ("tenhou-4", {"han": 1, "fu": 25}, "fu"),
        ("tenhou-4", {"han": 2, "fu": 25, "tsumo": True}, "fu"),
        ("tenhou-4", {"han": 6, "fu": 20}, "fu"),
        ("tenhou-4", {"han": 2, "fu": 35}, "fu"),
        ("kansai-classic", {"han": 2, "fu": 20, "tsumo": True}, "fu"),
    ],
)
def test_a_value_that_cannot_occur_is_refused(code, win, field):
    with refused("impossible_hand", field):
        pay(code, **win)


def test_fu_is_required_where_it_matters():
    with refused("invalid_input", "fu"):
        pay("tenhou-4", han=4)
