from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from billing.reports.figures import Attendance, Figures, compute_figures
from billing.reports.freezing import freeze_report
from billing.reports.models import DailyReport
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.days.models import BusinessDay
from parlor.refusals import Conflict
from tables.games.models import Game
from tables.visits.models import Visit


@action(Role.MANAGER)
def close_day(till: Till, *, day: BusinessDay, counted: int) -> DailyReport:
    if day.closed_at:
        raise Conflict("day_closed", _("This day is already closed."))
    if guests := Visit.objects.present().count():
        message = ngettext("%d guest has not checked out.", "%d guests have not checked out.", guests)
        raise Conflict("guests_in", message % guests)
    day.closed_at = till.now
    day.save(update_fields=["closed_at"])
    return freeze_report(till, day, attendance(day), counted)


def figures_of(day: BusinessDay) -> Figures:
    """Live while the day is open, and frozen by its close."""
    return day.report.figures if day.closed_at else compute_figures(day, attendance(day))


def attendance(day: BusinessDay) -> Attendance:
    games = Game.objects.filter(day=day)
    return Attendance(
        games=games.played().count(),
        voided_games=games.exclude(voided_at=None).count(),
        guests=day.guests.count(),
    )
