"""Checking in, and who may not be."""

from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from parlor.accounts.models import Role, User
from parlor.actions.till import Till, action
from parlor.members.models import Member
from parlor.refusals import BadInput, Conflict
from tables.events.models import Event
from tables.visits.entry import charge_entry
from tables.visits.models import Guest, Purpose, Visit
from tables.visits.opening import carry_on, open_visit

ADMISSION_AGE = 18
OLDEST = 130


@action(Role.DESK)
def check_in(
    till: Till,
    *,
    member: Member | None = None,
    returning: Visit | None = None,
    name: str = "",
    event: Event | None = None,
    age: int | None = None,
    first_visit: bool = False,
    arrived_at: datetime | None = None,
) -> Visit:
    """Check in a member, a guest `returning` after an earlier visit today, or a walk-in by `name`."""
    till.require_todays_day()
    if arrived_at:
        require_past(till, arrived_at, "arrived_at")
    guest = _guest(till, member, returning, name)
    guest.stated_age = guest.stated_age if age is None else age
    guest.first_visit |= first_visit
    guest.headcount = guest.headcount or 1  # It is 0 after a check-in that was undone.
    _require_admissible(till, guest)
    earlier = guest.visits.filter(left_at=None).first() if guest.pk else None
    if earlier and earlier.purpose != Purpose.CORRECTION:
        raise Conflict("already_in", _("%(name)s is already checked in.") % {"name": guest.name})
    if guest.pk is None:
        guest.namesakes = till.day.guests.filter(Q(nickname=guest.name) | Q(member__name=guest.name)).count()
    guest.save()
    visit = (
        carry_on(till, earlier, event)
        if earlier
        else open_visit(till, guest, event=event, arrived_at=arrived_at)
    )
    if event:
        event.require_active()
        charge_entry(till, event, [visit])
    till.undo = {"kind": "check_in", "visit": visit.pk}
    return visit


@action(Role.DESK)
def welcome(till: Till, *, visit: Visit, rules_explained: bool, id_seen: bool) -> None:
    """Tick off what a first visit calls for."""
    visit.guest.rules_explained, visit.guest.id_seen = rules_explained, id_seen
    visit.guest.save(update_fields=["rules_explained", "id_seen"])


def staff_visit(till: Till, staff: User) -> Visit:
    """The visit on which an employee fills seats (本走). It lasts until they check out or the day closes."""
    details = {"nickname": staff.username, "plays_free": till.shop.staff_play_free}
    guest, _is_new = Guest.objects.get_or_create(day=till.day, staff=staff, defaults=details)
    return carry_on(till, guest.visits.filter(left_at=None).first() or open_visit(till, guest))


@action(Role.DESK)
def check_in_staff(till: Till, *, staff: User) -> Visit:
    return staff_visit(till, staff)


def require_past(till: Till, moment: datetime, field: str) -> None:
    if moment > till.now:
        raise BadInput("invalid", _("That time is in the future."), field)


def _guest(till: Till, member: Member | None, returning: Visit | None, name: str) -> Guest:
    if member:
        visited = Guest.objects.filter(member=member, headcount__gt=0)
        today = Guest.objects.filter(day=till.day, member=member).first()
        return today or Guest(day=till.day, member=member, first_visit=not visited.exists())
    if returning:
        if returning.guest.day_id != till.day.pk:
            raise Conflict("other_day", _("That visit was on another day."), "returning")
        return returning.guest
    if name:
        return Guest(day=till.day, nickname=name)
    raise BadInput("invalid", _("Enter a name, or choose a member."), "name")


def _require_admissible(till: Till, guest: Guest) -> None:
    if guest.member and guest.member.ban_reason:
        facts = {"name": guest.name, "reason": guest.member.ban_reason}
        raise Conflict("banned", _("%(name)s is banned: %(reason)s") % facts)
    if guest.is_under(ADMISSION_AGE, till.now):
        raise Conflict("under_age", _("%(name)s is under 18, and may not come in.") % {"name": guest.name})
