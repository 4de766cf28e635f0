"""One whole request, as the command line and the HTTP API both take it."""

from collections.abc import Callable
from typing import Any

from pydantic import ConfigDict, Field

from rulesets.errors import RuleError
from rulesets.game.replay import ReplayInput, replay
from rulesets.judging.claim import JudgeInput
from rulesets.judging.judge import judge
from rulesets.payments import PayInput, pay
from rulesets.schema.ruleset import Ruleset
from rulesets.settlement.entry import SettleInput
from rulesets.settlement.settle import settle
from rulesets.text import Text
from rulesets.validation import Model, parse

VERBS: dict[str, tuple[type[Model], Callable[[Ruleset, Any], Any]]] = {
    "settle": (SettleInput, settle),
    "pay": (PayInput, pay),
    "replay": (ReplayInput, replay),
    "judge": (JudgeInput, judge),
}


class _Request(Model):
    model_config = ConfigDict(extra="allow")

    ruleset: str = Field(max_length=100)


def answer(verb: str, data: object, find: Callable[[str], Ruleset], language: str) -> dict[str, Any]:
    """Answer a request whose `ruleset` key is looked up with `find`. A refusal is raised as RuleError."""
    if verb not in VERBS:
        raise RuleError(
            "unknown_verb", Text(f"「{verb}」という操作はありません。", f"There is no verb {verb!r}.")
        )
    model, act = VERBS[verb]
    request = parse(_Request, data)
    result: dict[str, Any] = act(find(request.ruleset), parse(model, request.model_extra)).as_json(language)
    return result
