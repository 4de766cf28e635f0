from django.db import models

from parlor.accounts.models import User

NOTE_LENGTH = 500


class ShiftNote(models.Model):
    """A word for the next shift (申し送り). It stays on the floor until it is cleared."""

    text = models.CharField(max_length=NOTE_LENGTH)
    author = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    at = models.DateTimeField()
    cleared_at = models.DateTimeField(null=True, db_index=True)

    @staticmethod
    def current() -> models.QuerySet["ShiftNote"]:
        return ShiftNote.objects.filter(cleared_at=None).select_related("author")
