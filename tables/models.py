from tables.corrections.models import Correction
from tables.equipment.models import Equipment, Loan
from tables.events.models import CalendarException, Event
from tables.floor.models import Table
from tables.games.models import Game, Player
from tables.passes.models import Pass, PassPlan
from tables.rentals.models import Rental
from tables.rentals.tariffs import CustomerClass, RentalPack, RentalPlan, RentalRate
from tables.reservations.models import Reservation
from tables.rules.models import RulesetVersion
from tables.scores.models import ScoreEntry
from tables.tablets.models import TableRequest, Tablet
from tables.visits.models import Guest, Visit

__all__ = [
    "CalendarException",
    "Correction",
    "CustomerClass",
    "Equipment",
    "Event",
    "Game",
    "Guest",
    "Loan",
    "Pass",
    "PassPlan",
    "Player",
    "Rental",
    "RentalPack",
    "RentalPlan",
    "RentalRate",
    "Reservation",
    "RulesetVersion",
    "ScoreEntry",
    "Table",
    "TableRequest",
    "Tablet",
    "Visit",
]
