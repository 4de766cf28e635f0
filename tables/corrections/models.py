from django.db import models

from parlor.accounts.models import User
from tables.games.models import REASON_LENGTH, Game


class Correction(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="corrections")
    reason = models.CharField(max_length=REASON_LENGTH)
    before = models.JSONField()  # The visits, winner, score sheet and hands that it replaced.
    at = models.DateTimeField()
    by = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)

    class Meta:
        ordering = ["pk"]
