"""A whole ruleset, and the questions that screens ask of it."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from rulesets.schema.fields import FROM_TOML
from rulesets.schema.hands import Hands, HouseYaku, Tiles
from rulesets.schema.payments import Chips, Payments
from rulesets.schema.play import OUTCOMES, Chonbo, Ending, Liability, Outcome, Play
from rulesets.schema.rulings import Ruling
from rulesets.schema.settlement import Points, RankChips, Table
from rulesets.text import Text, Words
from rulesets.validation import Model

FORMAT = 1


class Ruleset(Model):
    """Make one with `preset`, `loads` or `with_changes`, which also check the settings against each other."""

    format: Annotated[int, Field(ge=1, le=FORMAT)]
    code: Annotated[str, Field(max_length=40, pattern=r"^[a-z0-9][a-z0-9_-]*$")]
    name: Text
    assumed: Annotated[tuple[Words, ...], FROM_TOML, Field(max_length=200)] = ()

    table: Annotated[Table, Text("基本", "The table")]
    points: Annotated[Points, Text("精算", "Points"), Field(default_factory=Points)]
    rank_chips: Annotated[RankChips, Text("順位チップ", "Rank chips"), Field(default_factory=RankChips)]
    chips: Annotated[Chips, Text("祝儀（チップの枚数）", "Bonus chips"), Field(default_factory=Chips)]
    payments: Annotated[Payments, Text("和了点", "Payments for a win"), Field(default_factory=Payments)]
    play: Annotated[Play, Text("進行", "The course of a game"), Field(default_factory=Play)]
    liability: Annotated[Liability, Text("責任払い", "Liability"), Field(default_factory=Liability)]
    chonbo: Annotated[Chonbo, Text("チョンボ", "Chonbo"), Field(default_factory=Chonbo)]
    ending: Annotated[Ending, Text("終了条件", "The end of a game"), Field(default_factory=Ending)]
    tiles: Annotated[Tiles, Text("牌とドラ", "Tiles and dora"), Field(default_factory=Tiles)]
    hands: Annotated[Hands, Text("和了の条件", "Winning hands"), Field(default_factory=Hands)]
    house_yaku: Annotated[HouseYaku, Text("特殊役", "House yaku"), Field(default_factory=HouseYaku)]

    table_rules: Annotated[tuple[Text, ...], FROM_TOML, Field(max_length=100)] = ()
    rulings: Annotated[tuple[Ruling, ...], FROM_TOML, Field(max_length=100)] = ()

    def __hash__(self) -> int:
        # A ruleset keys the judge's caches, and hashing every setting would cost more than they save.
        return hash(self.code)

    @property
    def players(self) -> int:
        return self.table.players

    @property
    def start_score(self) -> int:
        return self.table.start_score

    @property
    def score_step(self) -> int:
        return self.table.score_step

    @property
    def unit(self) -> str | None:
        """The unit of points, or None where only chips are kept."""
        return self.points.unit

    @property
    def has_bust_prize(self) -> bool:
        return self.chips.bust_prize > 0

    @property
    def has_chonbo_chips(self) -> bool:
        return self.chonbo.chips_to_each > 0 or self.chonbo.chips_forfeited > 0

    @property
    def settles_chonbo(self) -> bool:
        """Whether a chonbo costs chips or points at the end, so that the desk must ask for them."""
        return self.has_chonbo_chips or self.chonbo.points_forfeited > 0

    @property
    def counts_fu(self) -> bool:
        return self.payments.fixed_fu is None

    @property
    def fu_values(self) -> list[int]:
        """The fu that a hand can be paid for."""
        if self.payments.fixed_fu is not None:
            return [self.payments.fixed_fu]
        pinfu_tsumo = [20] if self.hands.pinfu_on_tsumo else []
        return [*pinfu_tsumo, 25, *range(30, (self.payments.max_fu or 110) + 1, 10)]

    @property
    def rounds(self) -> int:
        return 1 if self.ending.length == "east" else 2

    @property
    def outcomes(self) -> dict[Outcome, Text]:
        """The ways in which a hand can end here, with their labels."""
        optional = {"abortive_draw": self.play.abortive_draw, "nagashi": self.play.nagashi}
        return {outcome: label for outcome, label in OUTCOMES.items() if optional.get(outcome) != "none"}

    @property
    def has_open_riichi(self) -> bool:
        return self.play.open_riichi_stick is not None

    @property
    def has_forced_discard(self) -> bool:
        return self.play.forced_discard_is_yakuman

    @property
    def has_fines(self) -> bool:
        return self.play.fine is not None

    @property
    def has_liability(self) -> bool:
        return self.liability.yakuman or self.liability.open_kan

    @property
    def has_double_ron(self) -> bool:
        return self.play.double_ron

    @property
    def has_chonbo_at_draw(self) -> bool:
        return self.chonbo.draw_stands

    @property
    def has_four_flowers_chips(self) -> bool:
        return self.chips.four_flowers_ron > 0 or self.chips.four_flowers_tsumo > 0

    def is_bust(self, score: int) -> bool:
        if self.ending.bust == "never":
            return False
        return score < 0 or (score == 0 and self.ending.bust == "zero_or_below")

    def busted(self, scores: Sequence[int]) -> list[int]:
        return [seat for seat, score in enumerate(scores) if self.is_bust(score)]

    def owing_bust_prize(self, scores: Sequence[int]) -> list[int]:
        """Nobody owes it when riichi sticks have busted the whole table, since nobody is left to take it."""
        busted = self.busted(scores)
        return busted if self.has_bust_prize and len(busted) < self.players else []
