from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from parlor.actions.models import StoredAnswer
from parlor.background import task

ANSWERS_LAST = timedelta(days=7)


@task
def forget_old_answers() -> None:
    StoredAnswer.objects.filter(at__lt=timezone.now() - ANSWERS_LAST).delete()


@task
def forget_old_sessions() -> None:
    SessionStore.clear_expired()
