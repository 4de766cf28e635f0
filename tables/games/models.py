from functools import cached_property
from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from billing.receipts.models import Receipt
from billing.tabs.models import Charge, ChargeQuerySet
from parlor.days.models import BusinessDay
from rulesets import Hand, Replay, ReplayInput, Ruleset, SettleInput, Settlement, parse, replay, settle
from tables.events.models import Event
from tables.floor.models import Table
from tables.rules.models import RulesetVersion
from tables.visits.models import Purpose, Visit

REASON_LENGTH = 200


class GameState(models.TextChoices):
    RUNNING = "running", _("Playing")
    UNSCORED = "unscored", _("No scores yet")
    SETTLED = "settled", _("Settled")
    ABANDONED = "abandoned", _("Abandoned")
    VOID = "void", _("Void")


class GameQuerySet(models.QuerySet["Game"]):
    def running(self) -> Self:
        return self.filter(ended_at=None)

    def played(self) -> Self:
        return self.filter(ended_at__isnull=False, voided_at=None)

    def unscored(self) -> Self:
        return self.played().filter(score_sheet__isnull=True, winner__isnull=False)

    def in_full(self) -> Self:
        return self.select_related("table", "event", "ruleset")

    def with_players(self) -> Self:
        """For a list. One game is quicker without."""
        return self.in_full().prefetch_related("players")


class Game(models.Model):
    """One hanchan, at the rules and prices that held when it started."""

    day = models.ForeignKey(BusinessDay, models.PROTECT, related_name="+", db_index=False)
    table = models.ForeignKey(Table, models.PROTECT, related_name="+", db_index=False)
    number = models.PositiveIntegerField()  # At its table, on its day.
    event = models.ForeignKey(Event, models.PROTECT, related_name="+", db_index=False)
    ruleset = models.ForeignKey(RulesetVersion, models.PROTECT, related_name="+", db_index=False)
    game_fee = models.PositiveIntegerField()
    top_prize = models.PositiveIntegerField()
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    winner = models.PositiveSmallIntegerField(null=True)  # A seat.
    score_sheet = models.JSONField(null=True)  # What was entered, as the rules package reads it.
    hands = models.JSONField(default=list)  # Likewise, if it is scored hand by hand.
    proposed_sheet = models.JSONField(null=True)  # From the table's tablet, for the desk to confirm.
    returned_sheet = models.JSONField(null=True)  # One that the desk sent back.
    attempt = models.PositiveSmallIntegerField(default=0)  # How often its result has been taken back.
    from_paper = models.BooleanField(default=False)
    voided_at = models.DateTimeField(null=True)
    void_reason = models.CharField(max_length=REASON_LENGTH, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "table", "number"], name="one_game_per_number"),
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(ended_at=None), name="one_running_game"
            ),
        ]

    @property
    def rules(self) -> Ruleset:
        return self.ruleset.rules

    @property
    def state(self) -> GameState:
        if self.voided_at:
            return GameState.VOID
        if self.score_sheet:
            return GameState.SETTLED
        if not self.ended_at:
            return GameState.RUNNING
        return GameState.ABANDONED if self.winner is None else GameState.UNSCORED

    @cached_property
    def lineup(self) -> list["Player"]:
        """By seat."""
        return list(self.players.all())

    @property
    def visits(self) -> list[Visit]:
        return [player.visit for player in self.lineup]

    def payers(self) -> list[Visit]:
        return [player.payer or player.visit for player in self.lineup]

    def paid_charges(self) -> ChargeQuerySet:
        return Charge.objects.standing().filter(game_id=self.pk, receipt_line__isnull=False)

    def scorers(self) -> list[Visit]:
        """Whose result each seat's is."""
        return [player.scorer or player.visit for player in self.lineup]

    def is_latest(self) -> bool:
        """Neither its table nor any of its players has begun a game since, but for void ones."""
        since = Game.objects.filter(day=self.day_id, pk__gt=self.pk, voided_at=None)
        return not since.filter(
            models.Q(table=self.table_id) | models.Q(players__visit__in=self.visits)
        ).exists()

    def can_reopen(self) -> bool:
        is_past = self.voided_at or self.from_paper or any(visit.left_at for visit in self.visits)
        return not is_past and self.is_latest()

    def sheet(self) -> SettleInput:
        return parse(SettleInput, self.score_sheet)

    def proposal(self) -> SettleInput | None:
        return parse(SettleInput, self.proposed_sheet) if self.proposed_sheet else None

    def returned(self) -> SettleInput | None:
        return parse(SettleInput, self.returned_sheet) if self.returned_sheet else None

    def sheet_so_far(self) -> SettleInput | None:
        return self.replay().so_far if self.hands else None

    def settlement(self) -> Settlement | None:
        return settle(self.rules, self.sheet()) if self.score_sheet else None

    def replay(self, *more: Hand) -> Replay:
        """Where the recorded hands, and any `more`, leave the game."""
        return replay(self.rules, parse(ReplayInput, {"hands": [*self.hands, *more]}))

    def owing_after_correction(self) -> models.QuerySet[Visit]:
        tabs = Charge.objects.standing().filter(game_id=self.pk, amount__gt=0).values("tab")
        return Visit.objects.present().filter(purpose=Purpose.CORRECTION, tab__in=tabs)

    def refunds(self) -> models.QuerySet[Receipt]:
        """The slips that gave back what guests had already paid for this game."""
        slips = Receipt.objects.filter(lines__charge__game_id=self.pk).exclude(refund_of=None)
        return slips.distinct().order_by("pk").prefetch_related("payments")


class PlayerManager(models.Manager["Player"]):
    def get_queryset(self) -> models.QuerySet["Player"]:
        """A player is never wanted without their guest and name."""
        return super().get_queryset().select_related("visit__guest__member")


class Player(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="players", db_index=False)
    seat = models.PositiveSmallIntegerField()
    visit = models.ForeignKey(Visit, models.PROTECT, related_name="players", db_index=False)
    # Set when the seat changed hands in mid-game, and an earlier player pays or keeps the result.
    payer = models.ForeignKey(Visit, models.PROTECT, null=True, related_name="+")
    scorer = models.ForeignKey(Visit, models.PROTECT, null=True, related_name="+", db_index=False)

    objects = PlayerManager()

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["game", "seat"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["visit", "game"], name="one_seat_per_player"),
        ]

    @classmethod
    def taking_over(cls, visit: Visit, payer: Visit | None, scorer: Visit | None) -> Self:
        payer, scorer = (
            each if each and each.guest_id != visit.guest_id else None for each in (payer, scorer)
        )
        return cls(visit=visit, payer=payer, scorer=scorer)

    @property
    def holders(self) -> list[Visit]:
        """Everyone who has a share in the seat."""
        return [visit for visit in (self.visit, self.payer, self.scorer) if visit]
