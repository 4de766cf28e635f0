from parlor.text import searchable
from rulesets import Ruleset, Ruling, Text


def matching_rulings(rules: Ruleset, query: str) -> list[Ruling]:
    return [
        ruling
        for ruling in rules.rulings
        if _mentions(query, ruling.situation, ruling.penalty_label, ruling.note)
    ]


def matching_table_rules(rules: Ruleset, query: str) -> list[Text]:
    return [rule for rule in rules.table_rules if _mentions(query, rule)]


def _mentions(query: str, *texts: Text | None) -> bool:
    """Every word of the query, in either language."""
    words = " ".join(searchable(text.ja + text.en) for text in texts if text)
    return all(searchable(word) in words for word in query.split())
