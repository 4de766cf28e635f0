from datetime import timedelta

from django.utils import timezone

from billing.documents.models import Document
from billing.documents.typesetting import typeset
from parlor.background import task

PDFS_ARE_KEPT = timedelta(days=90)


@task
def render_document(pk: int) -> None:
    pending = Document.objects.filter(pk=pk, pdf=None)
    for document in pending.select_related("receipt", "report"):
        pending.update(pdf=typeset(document))


@task
def render_pending_documents() -> None:
    """Pick up what a crash, a failure or a stopped worker left undone."""
    for pk in Document.objects.filter(pdf=None).values_list("pk", flat=True):
        # Each as its own task, so that one that fails does not hold up the rest.
        render_document.apply((pk,))


@task
def drop_old_pdfs() -> None:
    """They would outweigh the books many times over, and are made again from the frozen rows on demand."""
    Document.objects.filter(asked_for_at__lt=timezone.now() - PDFS_ARE_KEPT).delete()
