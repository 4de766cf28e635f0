"""Idempotency: a request that is sent twice is done once."""

import json
from collections.abc import Callable
from typing import Any

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from parlor.accounts.models import User
from parlor.actions.models import KEY_LENGTH, StoredAnswer
from parlor.actions.till import Till, open_till
from parlor.refusals import BadInput, Conflict


def once(user: User, key: str, request: object, perform: Callable[[Till], Any]) -> Any:
    """Answer with `perform`, or with what it answered when `user` last sent this key.

    The answer is stored in the transaction that has the effect, so neither exists without the other.
    `request` and the answer are JSON values.
    """
    if len(key) > KEY_LENGTH or not key.isprintable():
        raise BadInput("bad_key", _("An idempotency key is up to %d printable characters.") % KEY_LENGTH)
    # Keyed, because a request may hold a password.
    fingerprint = salted_hmac("once", json.dumps(request, sort_keys=True), algorithm="sha256").hexdigest()
    with open_till(user) as till:
        if not key:
            return perform(till)
        for stored in StoredAnswer.objects.filter(user=user, key=key):
            if stored.fingerprint != fingerprint:
                raise Conflict(
                    "key_reused", _("This was already sent with other details. Check what was saved first.")
                )
            return stored.answer
        answer = perform(till)
        StoredAnswer.objects.create(user=user, key=key, fingerprint=fingerprint, answer=answer, at=till.now)
        return answer
