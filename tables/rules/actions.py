from django.utils.translation import gettext as _

import rulesets
from parlor.accounts.models import Role
from parlor.actions.till import Till, action
from parlor.refusals import BadInput, Conflict
from tables.events.models import Event
from tables.rules.language import rule_refusals
from tables.rules.models import RulesetVersion

MAX_SOURCE_LENGTH = 200_000


@action(Role.MANAGER)
def save_ruleset(till: Till, *, source: str, replaces: int | None) -> RulesetVersion:
    """Store TOML as a new ruleset, or as the version after number `replaces`.

    Its events use it from their next game on.
    """
    if len(source) > MAX_SOURCE_LENGTH:
        raise BadInput("too_large", _("This is too large to be a ruleset."))
    with rule_refusals():
        code = rulesets.loads(source).code
    current = RulesetVersion.objects.current().filter(code=code).first()
    if current and replaces is None:
        raise Conflict("code_taken", _("There is already a ruleset with the code “%s”.") % code, "code")
    if replaces != (current and current.number):
        raise Conflict(
            "rules_changed", _("These rules were changed on another screen. Open them again first.")
        )
    version = RulesetVersion.objects.create(
        code=code, number=(replaces or 0) + 1, source=source, saved_at=till.now
    )
    Event.objects.filter(ruleset__code=code).update(ruleset=version)
    return version


def edited(rules: rulesets.Ruleset, changes: dict[str, object], confirmed: list[str]) -> rulesets.Ruleset:
    with rule_refusals():
        return rulesets.confirm(rulesets.with_changes(rules, changes), confirmed)
