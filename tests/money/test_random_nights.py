"""Random nights through the API, beside a plain count of what each guest should owe."""

from collections import Counter
from io import StringIO

from django.core.management import call_command
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.api import paid

PRICES = {"beer": 500, "oolong-tea": 200, "onigiri": 180}
STEPS = st.lists(
    st.tuples(
        st.sampled_from(["order", "pass", "classic", "zanli", "zanli", "void", "pay"]),
        st.integers(0, 2),
        st.sampled_from(list(PRICES)),
        st.sampled_from(["cash", "card", "qr"]),
    ),
    min_size=6,
    max_size=16,
)


class Night:
    """Three members. One who pays comes straight back, so a void may find fees on a tab or on a receipt."""

    def __init__(self, api):
        self.api = api
        self.members = [member["id"] for member in api.get("members/")["results"][:3]]
        self.visits = [api.post("visits/", member=member)["id"] for member in self.members]
        self.owed, self.admitted, self.pass_holders, self.games = Counter(), set(), set(), []

    def step(self, step, seat, item, method):
        visit = self.visits[seat]
        if step == "order":
            self.api.order(visit, item)
            self.owed[visit] += 0 if item == "oolong-tea" and seat in self.admitted else PRICES[item]
        elif step == "pass" and seat not in self.pass_holders:
            self.api.buy_pass(visit)
            self.pass_holders.add(seat)
            self.owed[visit] += 2000
        elif step in ("classic", "zanli"):
            self.play(step, seat)
        elif step == "void" and self.games:
            game, fees = self.games.pop(seat % len(self.games))
            self.api.post(f"games/{game}/void/", reason="miscount")
            self.owed.subtract(fees)
        elif step == "pay":
            self.pay(seat, method)
            self.visits[seat] = self.api.post("visits/", member=self.members[seat])["id"]

    def play(self, event, winner):
        game = self.api.start(self.visits, "zanli" if event == "zanli" else "kansai-classic")
        self.api.post(f"games/{game}/end/", winner=winner)
        fees = Counter()
        for seat, visit in enumerate(self.visits):
            if event == "zanli":
                self.owed[visit] += 0 if seat in self.admitted else 1000
                self.admitted.add(seat)
                fees[visit] = 0 if seat in self.pass_holders else 500
            else:
                fees[visit] = 800 if seat == winner else 600
        self.owed.update(fees)
        self.games.append((game, fees))

    def pay(self, seat, method):
        due = self.owed[self.visits[seat]]
        payments = paid(due // 3, method) + paid(due)
        receipt = self.api.post(
            "checkouts/", visits=[self.visits[seat]], expected_total=due, payments=payments
        )
        assert receipt["change"] == due // 3


@settings(derandomize=True, max_examples=15, deadline=None, suppress_health_check=list(HealthCheck))
@given(steps=STEPS)
def test_tabs_receipts_and_report_agree_to_the_yen(manager, steps):
    with transaction.atomic():
        day, night = manager.open_day(), Night(manager)
        for step in steps:
            night.step(*step)
        for seat in range(3):
            night.pay(seat, "card")
        report = manager.post(f"days/{day}/close/", counted=0)
        assert report["sales"] == night.owed.total()
        assert report["sales"] == sum(report["by_kind"].values()) == sum(report["by_method"].values())
        assert report["sales"] == sum(rate["total"] for rate in report["by_rate"])
        assert min(report["by_method"].values()) >= 0
        assert report["games"] == len(night.games)
        call_command("verify", stdout=StringIO())
        transaction.set_rollback(True)
