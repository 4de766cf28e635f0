from functools import cached_property
from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from billing.receipts.models import Receipt
from parlor.days.models import BusinessDay
from rulesets import Hand, Replay, ReplayInput, Ruleset, SettleInput, Settlement, parse, replay, settle
from tables.events.models import Event
from tables.floor.models import Table
from tables.rules.models import RulesetVersion
from tables.visits.models import Visit

REASON_LENGTH = 200


class GameState(models.TextChoices):
    RUNNING = "running", _("Playing")
    UNSCORED = "unscored", _("No scores yet")
    SETTLED = "settled", _("Settled")
    VOID = "void", _("Void")


class GameQuerySet(models.QuerySet["Game"]):
    def running(self) -> Self:
        return self.filter(ended_at=None)

    def played(self) -> Self:
        return self.filter(ended_at__isnull=False, voided_at=None)

    def unscored(self) -> Self:
        return self.played().filter(score_sheet__isnull=True)

    def with_players(self) -> Self:
        players = Player.objects.select_related("visit__guest__member")
        return self.select_related("table", "event", "ruleset").prefetch_related(
            models.Prefetch("players", players)
        )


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
    times_reopened = models.PositiveSmallIntegerField(default=0)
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
        return GameState.UNSCORED if self.ended_at else GameState.RUNNING

    @cached_property
    def visits(self) -> list[Visit]:
        """By seat."""
        return [player.visit for player in self.players.all()]

    def is_latest(self) -> bool:
        """None of its players has begun a game since, but for void ones."""
        since = Player.objects.filter(visit__in=self.visits, game__gt=self.pk, game__voided_at=None)
        return not since.exists()

    def can_reopen(self) -> bool:
        return not self.voided_at and not any(visit.left_at for visit in self.visits) and self.is_latest()

    def sheet(self) -> SettleInput:
        return parse(SettleInput, self.score_sheet)

    def settlement(self) -> Settlement | None:
        return settle(self.rules, self.sheet()) if self.score_sheet else None

    def replay(self, *more: Hand) -> Replay:
        """Where the recorded hands, and any `more`, leave the game."""
        return replay(self.rules, parse(ReplayInput, {"hands": [*self.hands, *more]}))

    def refunds(self) -> models.QuerySet[Receipt]:
        """The slips that gave back what guests had already paid for this game."""
        slips = Receipt.objects.filter(lines__charge__game_id=self.pk).exclude(refund_of=None)
        return slips.distinct().order_by("pk").prefetch_related("payments")


class Player(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="players", db_index=False)
    seat = models.PositiveSmallIntegerField()
    visit = models.ForeignKey(Visit, models.PROTECT, related_name="players", db_index=False)

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["game", "seat"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["visit", "game"], name="one_seat_per_player"),
        ]
