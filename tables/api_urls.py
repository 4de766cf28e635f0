from typing import Any

from rest_framework.routers import SimpleRouter

from parlor.api.views import Resource
from tables.corrections.api import CorrectionResource
from tables.days.api import DayResource
from tables.equipment.api import EquipmentResource, LoanResource
from tables.events.api import CalendarResource, EventResource
from tables.floor.api import TableResource
from tables.floor.line_api import LineResource, PlaceResource, SuggestionResource
from tables.games.api import GameResource
from tables.hands.api import HandResource
from tables.passes.api import PassPlanResource
from tables.referee.api import VerbResource
from tables.rentals.api import SETTING_RESOURCES, RentalResource
from tables.reservations.api import ReservationResource
from tables.rules.api import RulesetResource
from tables.scores.api import MemberScoresResource
from tables.tablets.api import OwnTableResource, QueueResource, TabletResource
from tables.undo.api import UndoResource
from tables.visits.api import CheckoutResource, VisitResource

RESOURCES: list[tuple[str, type[Resource[Any]]]] = [
    ("visits", VisitResource),
    ("visits", PlaceResource),
    ("tables", TableResource),
    ("games", GameResource),
    ("games", HandResource),
    ("games", CorrectionResource),
    ("checkouts", CheckoutResource),
    ("days", DayResource),
    ("lines", LineResource),
    ("suggestions", SuggestionResource),
    ("undo", UndoResource),
    ("rentals", RentalResource),
    ("reservations", ReservationResource),
    ("loans", LoanResource),
    ("queue", QueueResource),
    ("tablet", OwnTableResource),
    ("tablets", TabletResource),
    ("members", MemberScoresResource),
    ("events", EventResource),
    ("calendar", CalendarResource),
    ("passes", PassPlanResource),
    ("equipment", EquipmentResource),
    ("rulesets", RulesetResource),
    ("rules", VerbResource),
    *SETTING_RESOURCES.items(),
]

router = SimpleRouter()
for prefix, resource in RESOURCES:
    router.register(prefix, resource, f"api-{prefix}-{resource.__name__}")
