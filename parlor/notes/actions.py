from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.notes.models import ShiftNote


@action(Role.DESK)
def leave_note(till: Till, *, text: str) -> ShiftNote:
    return ShiftNote.objects.create(text=text, author=till.user, at=till.now)


@action(Role.DESK)
def clear_note(till: Till, *, note: ShiftNote) -> ShiftNote:
    note.cleared_at = note.cleared_at or till.now
    note.save(update_fields=["cleared_at"])
    return note
