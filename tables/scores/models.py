from django.db import models

from parlor.ledger import Ledger, reversed_only_once
from tables.games.models import Game
from tables.visits.models import Guest


class ScoreEntry(Ledger):
    """The ledger of chips and points. They are scores: nothing turns them into yen.

    It points to the guest and not the member, so whose it is can change without touching it.
    """

    guest = models.ForeignKey(Guest, models.PROTECT, related_name="+")
    game = models.ForeignKey(Game, models.PROTECT, related_name="score_entries")
    attempt = models.PositiveSmallIntegerField()  # The game's, when this was posted.
    ruleset = models.SlugField(db_index=False)
    rank = models.PositiveSmallIntegerField()
    score = models.IntegerField()
    chips = models.IntegerField()
    points = models.IntegerField()
    reverses = models.ForeignKey("self", models.PROTECT, null=True, related_name="reversal", db_index=False)
    posted_at = models.DateTimeField()

    class Meta:
        constraints = [
            reversed_only_once("score_reversed_once"),
            models.UniqueConstraint(
                fields=["game", "guest", "attempt"],
                condition=models.Q(reverses=None),
                name="one_settlement_per_game",
            ),
        ]
