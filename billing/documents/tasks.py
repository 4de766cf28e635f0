from billing.documents.models import Document
from billing.documents.typesetting import typeset
from parlor.background import task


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
