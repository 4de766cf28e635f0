from django.urls import path

from tables.api_urls import router
from tables.corrections import pages as corrections
from tables.days import pages as days
from tables.equipment import pages as equipment
from tables.events.pages import calendar_settings, event_settings, poster
from tables.floor import pages as floor
from tables.games import pages as games
from tables.hands import pages as hands
from tables.passes import pages as passes
from tables.referee import pages as referee
from tables.rentals import pages as rentals
from tables.reservations import pages as reservations
from tables.rules import pages as rules
from tables.scores import pages as scores
from tables.setup.pages import setup
from tables.tablets import desk_pages
from tables.tablets import pages as tablet
from tables.undo.pages import undo
from tables.visits import pages as visits

api = router.urls

pages = [
    path("floor/", floor.floor, name="floor"),
    path("tables/<int:pk>/", floor.seating, name="seating"),
    path("tables/<int:pk>/break-up/", floor.break_up, name="break-up"),
    path("suggestions/<slug:id>/", floor.accept, name="accept-suggestion"),
    path("undo/<int:step>/", undo, name="undo"),
    path("check-in/", visits.check_in, name="check-in"),
    path("checkout/", visits.check_out, name="checkout"),
    path("visits/<int:pk>/", visits.visit_detail, name="visit"),
    path("visits/<int:pk>/last-call/", visits.call_last, name="last-call"),
    path("visits/<int:pk>/orders/", visits.order, name="order"),
    path("visits/<int:pk>/move/", floor.move, name="move"),
    path("visits/<int:pk>/welcome/", visits.welcome, name="welcome"),
    path("visits/<int:pk>/loans/", equipment.lend, name="lend"),
    path("visits/<int:pk>/lines/<int:charge_pk>/waive/", visits.waive_charge, name="waive-charge"),
    path("visits/<int:pk>/lines/<int:charge_pk>/cancel/", visits.cancel_charge, name="cancel-charge"),
    path("visits/<int:pk>/passes/<int:plan_pk>/", passes.sell_pass, name="sell-pass"),
    path("visits/<int:pk>/passes/<int:plan_pk>/backdate/", passes.backdate_pass, name="backdate-pass"),
    path("games/", games.game_sheet, name="games"),
    path("games/<int:pk>/", games.game_detail, name="game"),
    path("games/<int:pk>/preview/", games.preview, name="game-preview"),
    path("games/<int:pk>/end/", games.end_game, name="game-end"),
    path("games/<int:pk>/first-dealer/", games.choose_first_dealer, name="game-first-dealer"),
    path("games/<int:pk>/void/", games.void_game, name="game-void"),
    path("games/<int:pk>/abandon/", games.abandon_game, name="game-abandon"),
    path("games/<int:pk>/reject/", desk_pages.reject_result, name="game-reject"),
    path("games/<int:pk>/correct/", corrections.correct_game, name="game-correct"),
    path("games/from-paper/", corrections.enter_paper_game, name="game-from-paper"),
    path("games/<int:pk>/reopen/", games.reopen_game, name="game-reopen"),
    path("games/<int:pk>/hands/", hands.score_hands, name="hands"),
    path("games/<int:pk>/hands/preview/", hands.preview, name="hand-preview"),
    path("games/<int:pk>/hands/<int:number>/undo/", hands.undo_hand, name="hand-undo"),
    path("games/<int:pk>/hands/<int:number>/stop/", hands.stop_game, name="hand-stop"),
    path("rentals/new/", rentals.start_rental, name="rental-new"),
    path("rentals/<int:pk>/", rentals.rental_detail, name="rental"),
    path("rentals/<int:pk>/plan/", rentals.change_plan, name="rental-plan"),
    path("queue/", desk_pages.queue_badge, name="queue-badge"),
    path("loans/<int:pk>/return/", equipment.take_back, name="take-back"),
    path("reservations/", reservations.timeline, name="reservations"),
    path("reservations/new/", reservations.edit_reservation, name="reservation-new"),
    path("reservations/<int:pk>/", reservations.edit_reservation, name="reservation"),
    path("reservations/<int:pk>/release/", reservations.release, name="reservation-release"),
    path("queue/<int:pk>/served/", desk_pages.mark_served, name="served"),
    path("tablet/", tablet.tablet, name="tablet"),
    path("tablet/call/", tablet.call_staff, name="tablet-call"),
    path("tablet/seats/<int:pk>/last-call/", tablet.last_call, name="tablet-last-call"),
    path("tablet/seats/<int:pk>/order/", tablet.order, name="tablet-order"),
    path("tablet/games/<int:pk>/", tablet.result, name="tablet-result"),
    path("pair/<int:pk>/<str:token>/", tablet.pair, name="pair-tablet"),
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
    path("days/overdue/", days.overdue_day, name="overdue-day"),
    path("days/<int:pk>/", days.report, name="report"),
    path("days/<int:pk>/pdf/", days.report_pdf, name="report-pdf"),
    path("days/<int:pk>/close/", days.close_day, name="close-day"),
    path("me/", scores.my_chips, name="my-chips"),
    path("members/<int:pk>/", scores.member_chips, name="member"),
    path("setup/<str:token>/", setup, name="setup"),
    path("settings/calendar/", calendar_settings, name="calendar-settings"),
    path("settings/tablets/", desk_pages.tablet_settings, name="tablets-settings"),
    path("settings/tablets/<int:pk>/revoke/", desk_pages.revoke, name="tablet-revoke"),
    path("settings/rentals/", rentals.rental_settings, name="rentals-settings"),
    *(url for pages in rentals.SETTINGS for url in pages.urls()),
    *floor.table_settings.urls(),
    *event_settings.urls(),
    *passes.pass_settings.urls(),
]
