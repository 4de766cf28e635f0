"""Past nights for the sample shop, played through the same actions as real ones."""

from contextlib import AbstractContextManager
from datetime import date, datetime, time, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from billing.documents.models import Document
from billing.menu.models import MenuItem
from billing.receipts.models import Method
from billing.receipts.payments import Tender
from parlor.accounts.models import Role, User
from parlor.actions.till import Till, open_till
from parlor.days.actions import open_day
from parlor.members.models import Member
from parlor.shop.models import Shop
from rulesets import Ruleset, SettleInput
from tables.days.actions import close_day, figures_of
from tables.events.models import Event
from tables.floor.models import Table
from tables.games.actions import settle_game, start_game
from tables.passes.actions import sell_pass
from tables.visits.actions import check_out, order
from tables.visits.arrivals import check_in
from tables.visits.models import Visit

OPENING_TIME = time(17)
OPENING_CASH = 30_000
NICKNAMES = ["たけ", "ゆうき", "まっつん", "ケン", "しげ", "あや", "ナベ", "トシ"]


def play_history(days: int) -> None:
    today = Shop.today()
    for days_ago in range(days, 0, -1):
        with transaction.atomic():
            Night(today - timedelta(days=days_ago)).play()
            # Their PDFs are made if someone asks for one.
            Document.objects.all().delete()


class Night:
    def __init__(self, business_date: date) -> None:
        self.dice = Random(business_date.toordinal())
        self.opened_at = timezone.make_aware(datetime.combine(business_date, OPENING_TIME))
        scheduled = Event.on(business_date)
        self.event = scheduled[0] if scheduled else Event.objects.all()[0]
        self.tables = Table.objects.all()[: self.dice.randint(3, 6) if scheduled else self.dice.randint(1, 2)]
        self.menu = list(MenuItem.objects.all())
        self.absent_members = list(Member.objects.order_by("number"))
        self.desk = User.objects.get(role=Role.DESK)

    def play(self) -> None:
        with self._till(self.opened_at) as till:
            day = open_day(till, opening_cash=OPENING_CASH)
        # One table at a time, each on its own clock. They pay in the order that they finish.
        parties = sorted((self._play_table(table) for table in self.tables), key=lambda party: party[0])
        for finished_at, visits in parties:
            with self._till(finished_at) as till:
                for visit in visits:
                    self._pay(till, visit)
        manager = User.objects.get(role=Role.MANAGER)
        with open_till(manager, parties[-1][0] + timedelta(minutes=15)) as till:
            slip = self.dice.choice([0] * 8 + [-100, 50])
            close_day(till, day=day, counted=figures_of(day)["expected_cash"] + slip)

    def _play_table(self, table: Table) -> tuple[datetime, list[Visit]]:
        now = self.opened_at + timedelta(minutes=self.dice.randint(5, 120))
        with self._till(now) as till:
            visits = [self._arrive(till) for _ in range(self.event.rules.players)]
        for _ in range(self.dice.randint(3, 7)):
            with self._till(now) as till:
                game = start_game(till, table=table, event=self.event, visits=visits)
                order(till, visit=self.dice.choice(visits), item=self.dice.choice(self.menu), quantity=1)
            now += timedelta(minutes=self.dice.randint(25, 50))
            with self._till(now) as till:
                settle_game(till, game=game, sheet=random_sheet(self.dice, game.rules))
        return now, visits

    def _arrive(self, till: Till) -> Visit:
        if self.dice.random() < 0.75:
            # Low numbers are the regulars.
            member = self.absent_members.pop(int(len(self.absent_members) * self.dice.random() ** 2))
            visit = check_in(till, member=member, event=self.event)
        else:
            visit = check_in(till, name=self.dice.choice(NICKNAMES), event=self.event)
        for plan in self.event.pass_plans.all():
            if self.dice.random() < 0.5:
                sell_pass(till, visit=visit, plan=plan)
        return visit

    def _pay(self, till: Till, visit: Visit) -> None:
        due = visit.due()
        method = self.dice.choices(list(Method), weights=[6, 2, 2])[0]
        handed = due + -due % 1000 if method == Method.CASH else due
        check_out(till, visits=[visit], expected_total=due, payments=[Tender(method, handed)])

    def _till(self, now: datetime) -> AbstractContextManager[Till]:
        return open_till(self.desk, now)


def random_sheet(dice: Random, rules: Ruleset) -> SettleInput:
    """A handful of wins, each moving some points and perhaps a chip."""
    scores, chips = [rules.start_score] * rules.players, [0] * rules.players
    for _ in range(dice.randint(5, 9)):
        winner, loser = dice.sample(range(rules.players), 2)
        for stack, amount in (
            (scores, 1000 * dice.choice([2, 4, 8, 8, 12, 16])),
            (chips, dice.randint(0, 1)),
        ):
            stack[winner] += amount
            stack[loser] -= amount
        if rules.is_bust(scores[loser]):
            return SettleInput(scores=scores, chips=chips, busted_by=[winner])
    return SettleInput(scores=scores, chips=chips)
