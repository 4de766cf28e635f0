import hashlib
import secrets
from datetime import datetime
from typing import ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlor.refusals import Forbidden
from parlor.text import plain_width


class Role(models.TextChoices):
    """From least to most trusted; each may do all that the ones before it may."""

    TABLET = "tablet", _("Table tablet")
    MEMBER = "member", _("Member")
    DESK = "desk", _("Front desk")
    MANAGER = "manager", _("Manager")


STAFF_ROLES = [(role, role.label) for role in (Role.DESK, Role.MANAGER)]
TRUST = {role.value: level for level, role in enumerate(Role)}


class User(AbstractBaseUser):
    username = models.CharField(_("sign-in name"), max_length=40, unique=True)
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.DESK)
    is_active = models.BooleanField(_("may sign in"), default=True)
    pin = models.CharField(max_length=128, blank=True, editable=False)  # Hashed like a password.

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("account")

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Tablets capitalise the first letter, and Japanese keyboards type full-width.
        return plain_width(username).strip().lower()

    @classmethod
    def staff(cls) -> models.QuerySet["User"]:
        return cls.objects.filter(role__in=[Role.DESK, Role.MANAGER]).order_by("-is_active", "username")

    @classmethod
    def working(cls) -> models.QuerySet["User"]:
        return cls.staff().filter(is_active=True)

    @property
    def is_desk(self) -> bool:
        return self.may_act_as(Role.DESK)

    @property
    def is_manager(self) -> bool:
        return self.may_act_as(Role.MANAGER)

    def may_act_as(self, role: Role) -> bool:
        return TRUST[self.role] >= TRUST[role]

    def require(self, role: Role) -> None:
        if not self.may_act_as(role):
            raise Forbidden("forbidden", gettext("Your account is not allowed to do this."))


class ApiToken(models.Model):
    """Only the hash is kept, so a copy of the database lets nobody in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(null=True)

    @staticmethod
    def digest_of(token: str) -> str:
        return hashlib.sha256(token.encode()).hexdigest()

    @classmethod
    def issue(cls, user: User, expires_at: datetime | None = None) -> str:
        token = secrets.token_urlsafe(32)
        cls.objects.create(user=user, digest=cls.digest_of(token), expires_at=expires_at)
        return token
