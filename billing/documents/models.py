from django.db import models

from billing.receipts.models import Receipt
from billing.reports.models import DailyReport


class Document(models.Model):
    """The PDF of a receipt or a report. A row without one is work that is still to do."""

    receipt = models.OneToOneField(Receipt, models.PROTECT, null=True, related_name="+")
    report = models.OneToOneField(DailyReport, models.PROTECT, null=True, related_name="+")
    asked_for_at = models.DateTimeField(auto_now_add=True, db_index=True)
    pdf = models.BinaryField(null=True)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=models.Q(pdf=None), name="pending_documents")]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(receipt=None, report__isnull=False)
                | models.Q(receipt__isnull=False, report=None),
                name="document_has_one_subject",
            )
        ]
