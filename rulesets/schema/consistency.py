"""Settings that are each valid alone but cannot be played together."""

from collections.abc import Iterator
from operator import attrgetter

from rulesets.schema.payments import SPLIT_RON_VALUES
from rulesets.schema.ruleset import Ruleset
from rulesets.schema.settings import settings
from rulesets.text import Text
from rulesets.validation import fault_in, parse

Conflicts = Iterator[tuple[str, Text]]

_NAME_LENGTH = 60
_PAID_IN_STICKS = (
    "table.start_score",
    "points.return_score",
    "points.floor",
    "payments.tsumo_bonus",
    "payments.honba_ron",
    "payments.honba_tsumo",
    "payments.split_from_non_dealer",
    "payments.split_from_dealer",
    "chonbo.to_each",
)


def validate_ruleset(data: object) -> Ruleset:
    rules = parse(Ruleset, data, code="invalid_ruleset")
    for conflicts in (_name, _sticks, _points, _places, _ending, _payments, _tiles, _needs, _assumed):
        for path, complaint in conflicts(rules):
            raise fault_in(path, complaint, "invalid_ruleset")
    return rules


def _name(rules: Ruleset) -> Conflicts:
    for path in ("name.ja", "name.en"):
        if len(attrgetter(path)(rules)) > _NAME_LENGTH:
            yield path, Text(f"{_NAME_LENGTH}文字までです", f"takes at most {_NAME_LENGTH} characters")


def _sticks(rules: Ruleset) -> Conflicts:
    step = rules.score_step
    if 1000 % step or step % 100:
        yield (
            "table.score_step",
            Text("100、200、500、1000のどれかにしてください", "must be 100, 200, 500 or 1,000"),
        )
    for path in _PAID_IN_STICKS:
        value = attrgetter(path)(rules) or 0
        if any(amount % step for amount in (value if isinstance(value, tuple) else [value])):
            yield path, Text(f"{step:,}点単位にしてください", f"must be a multiple of {step:,}")
    if any(rules.play.noten_pool % (step * ways) for ways in range(1, rules.players)):
        complaint = Text(
            f"何人で分けても{step:,}点単位になる点数にしてください",
            f"must divide into multiples of {step:,} among any number of players",
        )
        yield "play.noten_pool", complaint


def _points(rules: Ruleset) -> Conflicts:
    points = rules.points
    if points.unit is None:
        return
    if points.return_score < rules.start_score:
        yield "points.return_score", Text("持ち点以上にしてください", "must be at least the starting score")
    grain = rules.score_step if points.rounding == "none" else 1000
    if grain * points.per_1000 % 1000 or points.return_score * points.per_1000 % 1000:
        complaint = Text(
            "ポイントに端数が出ます。この値か、端数の丸め方、返し点を変えてください",
            "would give fractions of a point: change it, the rounding or the return score",
        )
        yield "points.per_1000", complaint


def _places(rules: Ruleset) -> Conflicts:
    below_first = rules.players - 1
    for path in ("points.uma", "points.sunk_uma"):
        if len(attrgetter(path)(rules)) not in (0, below_first):
            complaint = Text(
                f"2着から順に{below_first}個指定してください",
                f"needs {below_first} entries, from second place down",
            )
            yield path, complaint
    if rules.players == 3 and rules.rank_chips.fourth:
        yield "rank_chips.fourth", Text("3人打ちに4着はありません", "must be empty with three players")
    band, step = rules.rank_chips.band, rules.score_step
    if any(rules.rank_chips.columns) and (band <= step or band % step):
        complaint = Text(
            f"{2 * step:,}点以上で、{step:,}点単位にしてください",
            f"must be a multiple of {step:,}, and at least {2 * step:,}",
        )
        yield "rank_chips.band", complaint


def _ending(rules: Ruleset) -> Conflicts:
    limit = rules.ending.score_limit
    if limit is not None and limit <= rules.start_score:
        yield (
            "ending.score_limit",
            Text("持ち点より大きくしてください", "must be more than the starting score"),
        )
    if rules.ending.overtime != "none" and rules.points.return_score >= rules.players * rules.start_score:
        complaint = Text(
            "延長戦があるときは、全員の持ち点の合計より小さくしてください",
            "must be less than all the starting scores together, or overtime could not be decided",
        )
        yield "points.return_score", complaint


def _payments(rules: Ruleset) -> Conflicts:
    payments = rules.payments
    if payments.counted_yakuman_han and payments.counted_yakuman_han <= payments.sanbaiman_han:
        yield (
            "payments.counted_yakuman_han",
            Text("三倍満より大きくしてください", "must be more than sanbaiman's"),
        )
    if payments.tsumo != "split":
        return
    if (rules.players, rules.score_step) != (3, 1000):
        complaint = Text(
            "表で分けられるのは1000点単位の3人打ちだけです",
            "can be split by a table only with three players and a score step of 1,000",
        )
        yield "payments.tsumo", complaint
    rows = len(SPLIT_RON_VALUES)
    for path in ("payments.split_from_non_dealer", "payments.split_from_dealer"):
        if len(attrgetter(path)(rules)) != rows:
            yield path, Text(f"{rows}個指定してください", f"needs {rows} entries")


def _tiles(rules: Ruleset) -> Conflicts:
    tiles = rules.tiles
    if rules.players == 3 and tiles.red_5m:
        yield "tiles.red_5m", Text("3人打ちでは0にしてください", "must be 0 with three players")
    if rules.players == 4 and tiles.set_aside == "five_man":
        yield "tiles.set_aside", Text("4人打ちでは五萬を抜けません", "cannot be 5m with four players")
    if tiles.set_aside == "north" and rules.hands.north_is_value_tile:
        complaint = Text("北が抜きドラのときは役牌にできません", "cannot be on while north is set aside")
        yield "hands.north_is_value_tile", complaint


def _needs(rules: Ruleset) -> Conflicts:
    """Each row: a setting, whether it is in use, what it needs, and whether that is there."""
    has_points = rules.unit is not None
    for path, in_use, needed, present in (
        ("chonbo.points_forfeited", rules.chonbo.points_forfeited, "points.unit", has_points),
        (
            "ending.overtime",
            rules.ending.overtime != "none",
            "points.return_score",
            rules.points.return_score,
        ),
        ("tiles.wild", rules.tiles.wild == "flower", "tiles.set_aside", rules.tiles.set_aside != "none"),
        (
            "house_yaku.quad_pairs",
            rules.house_yaku.quad_pairs,
            "hands.four_alike_as_pairs",
            rules.hands.four_alike_as_pairs,
        ),
        (
            "play.forced_discard_is_yakuman",
            rules.play.forced_discard_is_yakuman,
            "play.open_riichi_stick",
            rules.play.open_riichi_stick,
        ),
    ):
        if in_use and not present:
            yield path, Text(f"{needed}の設定も必要です", f"needs {needed} to be set")


def _assumed(rules: Ruleset) -> Conflicts:
    paths = {setting.path for setting in settings(rules)}
    for path in rules.assumed:
        if path not in paths:
            yield "assumed", Text(f"{path} という設定はありません", f"names {path}, which is not a setting")
