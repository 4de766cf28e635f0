from typing import Any

from django.db.models import Max

from parlor.accounts.actions import revoke_access
from parlor.accounts.models import Role, User
from parlor.actions.records import save_record
from parlor.actions.till import Till, action
from parlor.members.models import Member


@action(Role.DESK)
def register_member(till: Till, *, values: dict[str, Any]) -> Member:
    highest = Member.objects.aggregate(highest=Max("number", default=0))["highest"]
    return _save(till, Member(number=highest + 1), values)


@action(Role.DESK)
def edit_member(till: Till, *, member: Member, values: dict[str, Any]) -> Member:
    return _save(till, member, values)


def _save(till: Till, member: Member, values: dict[str, Any]) -> Member:
    stored_ban = Member.objects.filter(pk=member.pk).values_list("ban_reason", flat=True).first() or ""
    if values.get("ban_reason", stored_ban) != stored_ban:
        till.user.require(Role.MANAGER)
    return save_record(member, values)


@action(Role.DESK)
def invite_member(till: Till, *, member: Member) -> Member:
    """Let the member choose a password, for the first time or after forgetting it."""
    account = member.account or User(username=str(member.number), role=Role.MEMBER)
    revoke_access(account)
    member.account = account
    member.save(update_fields=["account"])
    return member
