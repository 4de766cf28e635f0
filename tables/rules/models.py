from functools import lru_cache
from typing import Self

from django.db import models

import rulesets
from parlor.ledger import Ledger
from tables.rules.language import spoken

_parsed = lru_cache(maxsize=64)(rulesets.loads)


class RulesetVersionQuerySet(models.QuerySet["RulesetVersion"]):
    def current(self) -> Self:
        newer = RulesetVersion.objects.filter(
            code=models.OuterRef("code"), number__gt=models.OuterRef("number")
        )
        return self.filter(~models.Exists(newer)).order_by("code")


class RulesetVersion(Ledger):
    """The shop's own copy of a ruleset's TOML, so that neither an edit nor an upgrade changes a past game."""

    code = models.SlugField()
    number = models.PositiveIntegerField(default=1)
    source = models.TextField()
    saved_at = models.DateTimeField()

    objects = RulesetVersionQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["code", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return spoken(self.rules.name)

    @property
    def history(self) -> "RulesetVersionQuerySet":
        return RulesetVersion.objects.filter(code=self.code).order_by("-number")

    @property
    def rules(self) -> rulesets.Ruleset:
        return _parsed(self.source)
