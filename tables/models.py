from tables.events.models import Event
from tables.floor.models import Table
from tables.games.models import Game, Player
from tables.passes.models import Pass, PassPlan
from tables.rules.models import RulesetVersion
from tables.scores.models import ScoreEntry
from tables.visits.models import Guest, Visit

__all__ = [
    "Event",
    "Game",
    "Guest",
    "Pass",
    "PassPlan",
    "Player",
    "RulesetVersion",
    "ScoreEntry",
    "Table",
    "Visit",
]
