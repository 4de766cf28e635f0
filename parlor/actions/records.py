"""Saving the rows that people edit in place: settings, accounts and members."""

from typing import Any, TypeVar

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import models

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput

M = TypeVar("M", bound=models.Model)


def save_record(record: M, values: dict[str, Any]) -> M:
    """Validate by the model's own rules, so that pages, the API and commands all refuse the same things."""
    relations = {field.name for field in record._meta.many_to_many} & values.keys()
    for name in values.keys() - relations:
        setattr(record, name, values[name])
    try:
        record.full_clean()
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise BadInput("invalid", messages[0], None if field == NON_FIELD_ERRORS else field) from error
    record.save()
    for name in relations:
        getattr(record, name).set(values[name])
    return record


@action(Role.MANAGER)
def change_setting(till: Till, *, record: M, values: dict[str, Any]) -> M:
    """Add or edit the shop's details, a table, an event, a pass or a menu item."""
    return save_record(record, values)
