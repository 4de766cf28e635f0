from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum

from parlor.members.models import Member
from tables.rules.models import RulesetVersion
from tables.scores.models import ScoreEntry


@dataclass(frozen=True)
class Balance:
    ruleset: RulesetVersion
    chips: int
    points: int
    games: int


def balances(member: Member) -> list[Balance]:
    totals = (
        ScoreEntry.objects.filter(guest__member=member)
        .values_list("ruleset")
        .annotate(Sum("chips"), Sum("points"), games=Count("pk", filter=Q(reverses=None)) - Count("reverses"))
    )
    by_code = {code: figures for code, *figures in totals}
    versions = RulesetVersion.objects.current().filter(code__in=by_code)
    return [Balance(version, *by_code[version.code]) for version in versions]


def statement(member: Member) -> QuerySet[ScoreEntry]:
    """Every change to the member's balances, newest first."""
    # By id alone, PostgreSQL would walk the whole ledger backwards in search of the first page.
    entries = ScoreEntry.objects.filter(guest__member=member).order_by("-posted_at", "-pk")
    return entries.prefetch_related("game__day", "game__event", "game__table", "game__ruleset")
