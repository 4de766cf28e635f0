"""The table of yaku, and which of them a ruleset plays."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from mahjong.constants import CHUN, HAKU, HATSU, NORTH

from rulesets.judging import patterns
from rulesets.judging.claim import FLAGS, Flag
from rulesets.payments import LIMIT_HAN
from rulesets.schema.ruleset import Ruleset
from rulesets.text import Text

YAKUMAN_HAN = 13

Basis = Literal["shape", "value_tile", "luck"]


@dataclass(frozen=True, slots=True)
class Yaku:
    """`open_han` is 0 if the hand must be closed. A yakuman is 13 han, and a double one 26.

    `holds` is asked only of readings with at least `triplets` triplets, which spares most of the asking.
    """

    id: str
    name: Text
    closed_han: int
    open_han: int
    holds: patterns.Pattern
    basis: Basis = "shape"
    triplets: int = 0
    replaces: tuple[str, ...] = ()

    @property
    def yakuman(self) -> int:
        return self.closed_han // YAKUMAN_HAN


def _by_flag(flag: Flag, closed_han: int, open_han: int, basis: Basis = "shape") -> Yaku:
    return Yaku(flag, FLAGS[flag], closed_han, open_han, patterns.flagged(flag), basis)


def _value_tile(yaku_id: str, name: Text, holds: patterns.Pattern) -> Yaku:
    return Yaku(yaku_id, name, 1, 1, holds, "value_tile", triplets=1)


def _named(
    holds: patterns.Pattern, ja: str, en: str, closed_han: int, open_han: int, triplets: int = 0
) -> Yaku:
    return Yaku(holds.__name__, Text(ja, en), closed_han, open_han, holds, triplets=triplets)


_ALL = (
    _named(patterns.riichi, "リーチ", "Riichi", 1, 0),
    _by_flag("double_riichi", 2, 0),
    _by_flag("open_riichi", 1, 0),
    _by_flag("ippatsu", 1, 0),
    _named(patterns.menzen_tsumo, "門前清自摸和", "Menzen tsumo", 1, 0),
    _by_flag("haitei", 1, 1, "luck"),
    _by_flag("houtei", 1, 1, "luck"),
    _by_flag("rinshan", 1, 1, "luck"),
    _by_flag("chankan", 1, 1, "luck"),
    _named(patterns.pinfu, "平和", "Pinfu", 1, 0),
    _named(patterns.tanyao, "タンヤオ", "Tanyao", 1, 1),
    _named(patterns.iipeikou, "一盃口", "Iipeikou", 1, 0),
    _value_tile("haku", Text("白", "White dragon"), patterns.triplet_of(HAKU)),
    _value_tile("hatsu", Text("發", "Green dragon"), patterns.triplet_of(HATSU)),
    _value_tile("chun", Text("中", "Red dragon"), patterns.triplet_of(CHUN)),
    _value_tile("jikaze", Text("自風", "Seat wind"), patterns.jikaze),
    _value_tile("bakaze", Text("場風", "Round wind"), patterns.bakaze),
    _value_tile("pei", Text("北", "North"), patterns.triplet_of(NORTH)),
    _named(patterns.chiitoitsu, "七対子", "Chiitoitsu", 2, 0),
    _named(patterns.sanshoku, "三色同順", "Sanshoku", 2, 1),
    _named(patterns.ittsu, "一気通貫", "Ittsu", 2, 1),
    _named(patterns.chanta, "チャンタ", "Chanta", 2, 1),
    _named(patterns.toitoi, "対々和", "Toitoi", 2, 2, triplets=4),
    _named(patterns.sanankou, "三暗刻", "Sanankou", 2, 2, triplets=3),
    _named(patterns.sankantsu, "三槓子", "Sankantsu", 2, 2, triplets=3),
    _named(patterns.sanshoku_doukou, "三色同刻", "Sanshoku doukou", 2, 2, triplets=3),
    _named(patterns.honroutou, "混老頭", "Honroutou", 2, 2),
    _named(patterns.shousangen, "小三元", "Shousangen", 2, 2, triplets=2),
    _named(patterns.sanrenkou, "三連刻", "Sanrenkou", 2, 2, triplets=3),
    _named(patterns.sanfon, "三風", "Sanfon", 2, 2, triplets=3),
    _named(patterns.ryanpeikou, "二盃口", "Ryanpeikou", 3, 0),
    _named(patterns.honitsu, "混一色", "Honitsu", 3, 2),
    _named(patterns.junchan, "純チャン", "Junchan", 3, 2),
    _named(patterns.chinitsu, "清一色", "Chinitsu", 6, 5),
    replace(_named(patterns.shousharin, "小車輪", "Shousharin", 6, 0), replaces=("chiitoitsu", "honitsu")),
    _by_flag("renhou", 13, 0),
    _by_flag("tenhou", 13, 0),
    _by_flag("chiihou", 13, 0),
    _named(patterns.kokushi, "国士無双", "Kokushi musou", 13, 0),
    _named(patterns.suuankou, "四暗刻", "Suuankou", 13, 0, triplets=4),
    _named(patterns.suuankou_tanki, "四暗刻単騎", "Suuankou tanki", 13, 0, triplets=4),
    _named(patterns.chuuren, "九蓮宝燈", "Chuuren poutou", 13, 0),
    _named(patterns.daisangen, "大三元", "Daisangen", 13, 13, triplets=3),
    _named(patterns.shousuushii, "小四喜", "Shousuushii", 13, 13, triplets=3),
    _named(patterns.daisuushii, "大四喜", "Daisuushii", 13, 13, triplets=4),
    _named(patterns.tsuuiisou, "字一色", "Tsuuiisou", 13, 13),
    _named(patterns.chinroutou, "清老頭", "Chinroutou", 13, 13),
    _named(patterns.ryuuiisou, "緑一色", "Ryuuiisou", 13, 13),
    _named(patterns.suukantsu, "四槓子", "Suukantsu", 13, 13, triplets=4),
    _named(patterns.daisharin, "大車輪", "Daisharin", 13, 0),
    _named(patterns.suurenkou, "四連刻", "Suurenkou", 13, 13, triplets=4),
    _named(patterns.manzu_honitsu, "萬子の混一色", "Honitsu in manzu", 13, 13),
    _named(patterns.first_turn_7p_kan, "7ピン初カン", "First-turn kan of 7p", 13, 13, triplets=1),
    _named(patterns.eight_tile_chiitoitsu, "8枚七対子", "Chiitoitsu with two fours", 13, 0),
    _named(patterns.twelve_tile_chiitoitsu, "12枚七対子", "Chiitoitsu with three fours", 26, 0),
)


@lru_cache(maxsize=64)
def yaku_in_play(rules: Ruleset) -> tuple[Yaku, ...]:
    """The yaku of a ruleset with its own han, smallest first."""
    house = rules.house_yaku
    optional = {
        "open_riichi": rules.has_open_riichi,
        "pei": rules.hands.north_is_value_tile,
        "sanshoku": rules.players == 4,
        "sanrenkou": house.sanrenkou,
        "sanfon": house.sanfon,
        "shousharin": house.shousharin,
        "renhou": house.renhou != "none",
        "daisharin": house.daisharin != "none",
        "suurenkou": house.suurenkou,
        "manzu_honitsu": house.manzu_honitsu,
        "first_turn_7p_kan": house.first_turn_7p_kan,
        "eight_tile_chiitoitsu": house.quad_pairs,
        "twelve_tile_chiitoitsu": house.quad_pairs,
    }
    house_han = {
        "tanyao": (1, 0 if rules.hands.open_tanyao == "no" else 1),
        "junchan": (house.junchan_closed_han, house.junchan_open_han),
        "renhou": (LIMIT_HAN.get(house.renhou, YAKUMAN_HAN), 0),
    }
    played = []
    for yaku in _ALL:
        if optional.get(yaku.id, True):
            closed_han, open_han = house_han.get(yaku.id, (yaku.closed_han, yaku.open_han))
            played.append(replace(yaku, closed_han=closed_han, open_han=open_han))
    return tuple(sorted(played, key=lambda yaku: yaku.closed_han))


@lru_cache(maxsize=512)
def yaku_within_reach(rules: Ruleset, closed: bool, triplets: int) -> tuple[Yaku, ...]:
    return tuple(
        yaku for yaku in yaku_in_play(rules) if (closed or yaku.open_han) and yaku.triplets <= triplets
    )
