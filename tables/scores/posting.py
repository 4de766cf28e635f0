"""Writing to the ledger of chips and points."""

from copy import copy

from parlor.actions.till import Till
from rulesets import SettleInput, Settlement
from tables.games.models import Game
from tables.games.results import result_rows
from tables.scores.models import ScoreEntry


def post_scores(till: Till, game: Game, sheet: SettleInput, settlement: Settlement) -> None:
    ScoreEntry.objects.bulk_create(
        ScoreEntry(
            guest_id=row.player.guest_id,
            game=game,
            attempt=game.attempt,
            ruleset=game.ruleset.code,
            rank=row.rank,
            score=row.score,
            chips=row.chips,
            points=row.points or 0,
            posted_at=till.now,
        )
        for row in result_rows(game.scorers(), sheet, settlement)
    )


def reverse_scores(till: Till, game: Game) -> None:
    standing = game.score_entries.filter(reverses=None, reversal=None)
    ScoreEntry.objects.bulk_create(_reversal_of(entry, till) for entry in standing)


def _reversal_of(entry: ScoreEntry, till: Till) -> ScoreEntry:
    reversal = copy(entry)
    reversal.pk, reversal.reverses, reversal.posted_at = None, entry, till.now
    reversal.chips, reversal.points = -entry.chips, -entry.points
    return reversal
