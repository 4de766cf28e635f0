from django.db.models import F, Q, Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from billing.reports.figures import Attendance, Figures, compute_figures
from billing.reports.freezing import freeze_report
from billing.reports.models import DailyReport
from billing.tabs.models import Charge
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.days.models import BusinessDay
from parlor.refusals import Conflict
from tables.games.models import Game
from tables.tablets.models import TableRequest
from tables.visits.models import Purpose, Visit


@action(Role.MANAGER)
def close_day(till: Till, *, day: BusinessDay, counted: int) -> DailyReport:
    require_open(day)
    if guests := len(still_to_check_out()):
        message = ngettext("%d guest has not checked out.", "%d guests have not checked out.", guests)
        raise Conflict("guests_in", message % guests)
    Visit.objects.present().update(left_at=till.now, table=None, seat=None)
    TableRequest.objects.filter(served_at=None).update(served_at=till.now)
    day.closed_at = till.now
    day.save(update_fields=["closed_at"])
    return freeze_report(till, day, attendance(day), counted)


def require_open(day: BusinessDay) -> None:
    if day.closed_at:
        raise Conflict("day_closed", _("This day is already closed."))


def still_to_check_out() -> list[Visit]:
    """Everyone who is in, but for staff and correction tabs with nothing to pay: the close ends those."""
    free = Visit.objects.between_games().filter(Q(guest__staff__isnull=False) | Q(purpose=Purpose.CORRECTION))
    return list(
        Visit.objects.present().named().exclude(pk__in=[visit.pk for visit in free if not visit.due()])
    )


def figures_of(day: BusinessDay) -> Figures:
    """Live while the day is open, and frozen by its close."""
    return day.report.figures if day.closed_at else compute_figures(day, attendance(day))


def attendance(day: BusinessDay) -> Attendance:
    games = Game.objects.filter(day=day)
    staff_charges = Charge.objects.filter(tab__visit__guest__in=day.guests.exclude(staff=None))
    return Attendance(
        games=games.played().count(),
        voided_games=games.exclude(voided_at=None).count(),
        guests=day.guests.filter(staff=None).aggregate(people=Sum("headcount", default=0))["people"],
        waived_for_staff=staff_charges.aggregate(yen=Sum(F("unit_waived") * F("quantity"), default=0))["yen"],
    )
