from django.db import models

from parlor.accounts.models import User
from parlor.ledger import Ledger

KEY_LENGTH = 200


class AuditEntry(Ledger):
    """Who did what and when. `details` holds ids and amounts, never names or free text."""

    at = models.DateTimeField()
    user = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    action = models.CharField(max_length=60)
    details = models.JSONField()
    undo = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["user", "at"], name="audit_by_user")]


class StoredAnswer(models.Model):
    """What a request with an idempotency key was told, kept so that a retry is told the same."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=KEY_LENGTH)
    fingerprint = models.CharField(max_length=64)
    answer = models.JSONField()
    at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_answer_per_key")]
