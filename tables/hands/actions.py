"""Scoring a running game hand by hand. The hands are all that is stored: the rest is replayed from them."""

from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import Conflict
from rulesets import Hand, Replay, parse
from tables.games.actions import reopen_game, require_state, settle_game
from tables.games.models import Game, GameState
from tables.rules.language import rule_refusals


@action(Role.DESK)
def record_hand(till: Till, *, game: Game, hand: Hand) -> Replay:
    """Add the next hand, and settle the game if it ends it."""
    require_state(game, GameState.RUNNING)
    return _add(till, game, hand)


@action(Role.DESK)
def stop_game(till: Till, *, game: Game) -> Replay:
    """アガリやめ: the last dealer ends the game after the hand that was just recorded."""
    require_state(game, GameState.RUNNING)
    if not game.replay().dealer_may_stop:
        raise Conflict("not_allowed", _("The dealer cannot end the game now."))
    return _add(till, game, parse(Hand, game.hands.pop() | {"stop": True}))


@action(Role.DESK)
def undo_hand(till: Till, *, game: Game) -> Replay:
    """Take back the last hand. If it ended the game, the game is reopened."""
    if game.replay().over:
        reopen_game(till, game=game)
        return game.replay()
    require_state(game, GameState.RUNNING)
    if not game.hands:
        raise Conflict("no_hands", _("No hand has been recorded."))
    game.hands.pop()
    game.save(update_fields=["hands"])
    return game.replay()


def try_hand(game: Game, hand: Hand) -> Replay:
    with rule_refusals():
        return game.replay(hand)


def _add(till: Till, game: Game, hand: Hand) -> Replay:
    replay = try_hand(game, hand)
    game.hands.append(hand.model_dump(exclude_defaults=True))
    game.save(update_fields=["hands"])
    if replay.ending:
        settle_game(till, game=game, sheet=replay.ending.entry)
    return replay


def require_next(game: Game, number: int) -> None:
    """Two screens must not both enter the same hand, so each says which one, from 1, it thinks is next."""
    if number != len(game.hands) + 1:
        raise Conflict(
            "hands_changed",
            _("The hands were changed on another screen. Check them and try again."),
            current={"number": len(game.hands) + 1},
        )
