from django.urls import path
from rest_framework.routers import SimpleRouter

from tables.days import pages as days
from tables.days.api import DayResource
from tables.events.api import EventResource
from tables.events.pages import event_settings, poster
from tables.floor import pages as floor
from tables.floor.api import TableResource
from tables.games import pages as games
from tables.games.api import GameResource
from tables.hands import pages as hands
from tables.hands.api import HandResource
from tables.passes import pages as passes
from tables.passes.api import PassPlanResource
from tables.referee import pages as referee
from tables.referee.api import VerbResource
from tables.rules import pages as rules
from tables.rules.api import RulesetResource
from tables.scores import pages as scores
from tables.scores.api import MemberScoresResource
from tables.setup.pages import setup
from tables.visits import pages as visits
from tables.visits.api import CheckoutResource, VisitResource

router = SimpleRouter()
router.register("visits", VisitResource, "api-visit")
router.register("tables", TableResource, "api-table")
router.register("games", GameResource, "api-game")
router.register("checkouts", CheckoutResource, "api-checkout")
router.register("days", DayResource, "api-day")
router.register("members", MemberScoresResource, "api-member-scores")
router.register("events", EventResource, "api-event")
router.register("passes", PassPlanResource, "api-pass")
router.register("games", HandResource, "api-hands")
router.register("rulesets", RulesetResource, "api-ruleset")
router.register("rules", VerbResource, "api-verb")
api = router.urls

pages = [
    path("floor/", floor.floor, name="floor"),
    path("tables/<int:pk>/", floor.seating, name="seating"),
    path("check-in/", visits.check_in, name="check-in"),
    path("checkout/", visits.check_out, name="checkout"),
    path("visits/<int:pk>/", visits.visit_detail, name="visit"),
    path("visits/<int:pk>/last-call/", visits.call_last, name="last-call"),
    path("visits/<int:pk>/orders/", visits.order, name="order"),
    path("visits/<int:pk>/stand-up/", visits.stand_up, name="stand-up"),
    path("visits/<int:pk>/lines/<int:charge_pk>/cancel/", visits.cancel_charge, name="cancel-charge"),
    path("visits/<int:pk>/passes/<int:plan_pk>/", passes.sell_pass, name="sell-pass"),
    path("visits/<int:pk>/passes/<int:plan_pk>/backdate/", passes.backdate_pass, name="backdate-pass"),
    path("games/", games.game_list, name="games"),
    path("games/<int:pk>/", games.game_detail, name="game"),
    path("games/<int:pk>/preview/", games.preview, name="game-preview"),
    path("games/<int:pk>/end/", games.end_game, name="game-end"),
    path("games/<int:pk>/first-dealer/", games.choose_first_dealer, name="game-first-dealer"),
    path("games/<int:pk>/void/", games.void_game, name="game-void"),
    path("games/<int:pk>/reopen/", games.reopen_game, name="game-reopen"),
    path("games/<int:pk>/hands/", hands.score_hands, name="hands"),
    path("games/<int:pk>/hands/preview/", hands.preview, name="hand-preview"),
    path("games/<int:pk>/hands/<int:number>/undo/", hands.undo_hand, name="hand-undo"),
    path("games/<int:pk>/hands/<int:number>/stop/", hands.stop_game, name="hand-stop"),
    path("referee/", referee.referee, name="referee"),
    path("events/<slug:code>/", poster, name="poster"),
    path("settings/rules/", rules.ruleset_list, name="rules-settings"),
    path("settings/rules/import/file/", rules.import_ruleset, name="rules-import"),
    path("settings/rules/<slug:code>/", rules.edit_ruleset, name="rules-edit"),
    path("settings/rules/<slug:code>/copy/", rules.copy_ruleset, name="rules-copy"),
    path("settings/rules/<slug:code>/preview/", rules.preview, name="rules-preview"),
    path("settings/rules/<slug:code>/wording/", rules.edit_wording, name="rules-wording"),
    path("settings/rules/<slug:code>/<int:number>.toml", rules.export_ruleset, name="rules-export"),
    path("days/", days.day_list, name="days"),
    path("days/open/", days.open_day, name="open-day"),
    path("days/<int:pk>/", days.report, name="report"),
    path("days/<int:pk>/pdf/", days.report_pdf, name="report-pdf"),
    path("days/<int:pk>/close/", days.close_day, name="close-day"),
    path("me/", scores.my_chips, name="my-chips"),
    path("members/<int:pk>/", scores.member_chips, name="member"),
    path("setup/<str:token>/", setup, name="setup"),
    *floor.table_settings.urls(),
    *event_settings.urls(),
    *passes.pass_settings.urls(),
]
