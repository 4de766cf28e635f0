from parlor.accounts.models import ApiToken, User
from parlor.actions.models import AuditEntry, StoredAnswer
from parlor.days.models import BusinessDay
from parlor.members.models import Member
from parlor.notes.models import ShiftNote
from parlor.shop.models import Shop

__all__ = ["ApiToken", "AuditEntry", "BusinessDay", "Member", "ShiftNote", "Shop", "StoredAnswer", "User"]
