"""Seeded taps in any order. Whatever is accepted, seats and games agree, and the day can still close."""

from random import Random

import pytest

from tables.models import Game, Rental, Visit
from tests.api import SCORES, paid

TAPS = 150


def any_tap(dice, api, tables):
    """A path and a body that might make sense."""
    present = list(Visit.objects.present().order_by("pk"))
    free = [visit.pk for visit in Visit.objects.free_to_play().order_by("pk")]
    event, table, seat = dice.choice(list(SCORES)), dice.choice(tables), dice.randrange(3)
    if len(free) < 4:
        return "visits/", dice.choice([{"name": "客", "event": event}] * 4 + [{"staff": api.staff_id()}])
    visit, (one, other, third) = dice.choice(present), dice.sample(free, 3)
    bill = {"visits": [visit.pk], "expected_total": visit.due(), "payments": paid(visit.due())}
    taps = [
        *[("games/", {"table": table, "event": event, "visits": [one, other, third]})] * 3,
        *[("undo/", {})] * 3,
        ("checkouts/", bill),
        (f"visits/{visit.pk}/last-call/", {"state": "last"}),
        (f"visits/{visit.pk}/passes/", {"pass": "zanli-unlimited"}),
        (f"visits/{visit.pk}/passes/backdate/", {"pass": "zanli-unlimited"}),
        (f"visits/{one}/move/", {"table": table}),
        (f"visits/{one}/swap/", {"other": other}),
        (f"visits/{one}/break/", {}),
        ("rentals/", {"table": tables[0], "name": "セット", "guests": 4}),
        *((f"rentals/{rental.pk}/end/", {}) for rental in Rental.objects.running()),
        *(("suggestions/accept/", {"id": each["id"]}) for each in api.get("suggestions/")["results"]),
    ]
    for game in Game.objects.order_by("-pk")[:2]:
        shares = {"newcomer_pays": dice.random() < 0.5, "newcomer_scores": dice.random() < 0.5}
        taps += [
            (f"games/{game.pk}/settle/", {"scores": dice.sample(SCORES[game.event.code], 3)}),
            (f"games/{game.pk}/hand-over/", {"seat": seat, "newcomer": one, **shares}),
            (f"games/{game.pk}/correct/", {"reason": "x", "winner": seat}),
            (
                f"games/{game.pk}/{dice.choice(['reopen', 'void', 'abandon'])}/",
                {"reason": "x", "charge": True},
            ),
        ]
    return dice.choice(taps)


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_taps_leaves_the_floor_stuck(manager, clock, day, seed):
    dice, tables = Random(seed), [manager.table(index)["id"] for index in range(3)]
    accepted = 0
    for _ in range(TAPS):
        clock.advance(seconds=dice.choice([5, 150]))
        status = manager.request("POST", *any_tap(dice, manager, tables)).status_code
        assert status in (200, 201, 400, 409)
        accepted += status < 300
        for game in Game.objects.running():
            assert game.visits == list(game.table.visits.order_by("seat"))
    assert accepted > TAPS / 4
    for game in Game.objects.running():
        manager.post(f"games/{game.pk}/end/", winner=0)
    for rental in Rental.objects.running():
        manager.post(f"rentals/{rental.pk}/end/")
    manager.check_out(*Visit.objects.present().values_list("pk", flat=True))
    report = manager.post(f"days/{day}/close/", counted=0)
    assert report["sales"] == sum(report["by_kind"].values()) == report["by_method"]["cash"]
