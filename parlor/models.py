from parlor.accounts.models import ApiToken, User
from parlor.actions.models import AuditEntry, StoredAnswer
from parlor.days.models import BusinessDay
from parlor.members.models import Member
from parlor.shop.models import Shop

__all__ = ["ApiToken", "AuditEntry", "BusinessDay", "Member", "Shop", "StoredAnswer", "User"]
