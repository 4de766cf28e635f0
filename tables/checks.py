"""What `verify` holds the floor to. Each check yields a line for every row that breaks it."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from django.db.models import Sum

from billing.reports.figures import Attendance, compute_figures
from billing.reports.models import DailyReport
from billing.tabs.models import Charge, Kind
from parlor.days.models import BusinessDay
from tables.games.models import Game, GameState
from tables.visits.models import Visit

GAMES_AT_A_TIME = 500


def guests_who_left_owe_nothing() -> Iterator[str]:
    unpaid = Charge.objects.unpaid().exclude(tab__in=Visit.objects.present().values("tab"))
    for tab, due in unpaid.values_list("tab").annotate(due=Sum("amount")).exclude(due=0):
        yield f"tab {tab} is closed, but {due} of it is on no receipt"


def scores_follow_from_their_sheets() -> Iterator[str]:
    games = Game.objects.with_players().prefetch_related("score_entries")
    for game in games.iterator(GAMES_AT_A_TIME):
        balance: Counter[tuple[int, str]] = Counter()
        for entry in game.score_entries.all():
            balance.update({(entry.guest_id, "chips"): entry.chips, (entry.guest_id, "points"): entry.points})
        if game.state == GameState.SETTLED and (settlement := game.settlement()):
            for seat, visit in enumerate(game.scorers()):
                balance[visit.guest_id, "chips"] -= settlement.chips[seat]
                balance[visit.guest_id, "points"] -= settlement.points[seat] if settlement.points else 0
        if any(balance.values()):
            yield f"game {game.pk} has posted other chips or points than its score sheet gives"


def games_are_charged_once() -> Iterator[str]:
    charges = Charge.objects.filter(kind__in=[Kind.GAME_FEE, Kind.TOP_PRIZE])
    counts = {
        (game, kind): count
        for game, kind, count in charges.values_list("game_id", "kind").annotate(Sum("quantity"))
    }
    for game in Game.objects.exclude(ended_at=None).prefetch_related("ruleset").iterator(GAMES_AT_A_TIME):
        played = game.state != GameState.VOID
        wanted = {
            Kind.GAME_FEE: game.rules.players if game.game_fee else 0,
            Kind.TOP_PRIZE: int(game.top_prize > 0 and game.winner is not None),
        }
        for kind, count in wanted.items():
            if (found := counts.get((game.pk, kind), 0)) != count * played:
                yield f"game {game.pk} should have {count * played} of {kind}, but has {found}"


def closed_days_match_their_receipts() -> Iterator[str]:
    for day in BusinessDay.objects.filter(closed_at__isnull=False, report=None):
        yield f"day {day.pk} is closed, but has no report"
    for report in DailyReport.objects.select_related("day").iterator():
        frozen = report.figures
        # Attendance is taken as frozen: a game can be voided after its day has closed.
        attendance = cast(Attendance, {name: frozen[name] for name in Attendance.__annotations__})
        for name, figure in compute_figures(report.day, attendance, frozen["counted"]).items():
            if figure != frozen[name]:
                yield f"day {report.day_id} closed with {name} {frozen[name]}; its receipts give {figure}"


CHECKS = [
    guests_who_left_owe_nothing,
    scores_follow_from_their_sheets,
    games_are_charged_once,
    closed_days_match_their_receipts,
]
