from collections.abc import Callable
from functools import partial
from typing import Any

from parlor.web.forms import refusals_on
from rulesets import SettleInput, Settlement, settle
from tables.games.forms import ScoreSheetForm
from tables.games.results import result_rows
from tables.rules.language import rule_refusals


def preview_of(
    form: ScoreSheetForm, work_out: Callable[[SettleInput], Settlement] | None = None
) -> dict[str, Any]:
    """The context of games/preview.html. It has `rows` once the sheet is complete and adds up."""
    context: dict[str, Any] = {"form": form, "rules": form.rules}
    if form.is_valid() and not form.lacks_scores():
        with refusals_on(form), rule_refusals():
            sheet = form.sheet()
            context["rows"] = result_rows(form.seats, sheet, (work_out or partial(settle, form.rules))(sheet))
    return context
