"""Rule texts: what the log, the reference, the lessons and the rules pages all quote."""

from typing import Literal

from msgspec import Struct

Origin = Literal["source", "ruling", "house"]


class Rule(Struct, frozen=True, omit_defaults=True):
    """One rule, in our own words."""

    id: str
    title: str
    text: str
    origin: Origin = "source"
    """`source`: as published. `ruling`: our reading where the source is unclear. `house`: our own invention."""
    section: str = ""
    core: bool = False
    """Whether the crib sheet has it."""
    advice: bool = False
    """Guidance for the game master, which no code enforces."""


def rulebook(sections: dict[str, list[Rule]]) -> dict[str, Rule]:
    """Rules by id, from rules by section."""
    return {
        rule.id: Rule(rule.id, rule.title, rule.text, rule.origin, section, rule.core, rule.advice)
        for section, rules in sections.items()
        for rule in rules
    }


GM_RULE = "table.game-master"

TABLE_RULES = rulebook(
    {
        "At the table": [
            Rule(
                GM_RULE,
                "The game master has the last word",
                "The game master may change a roll or a number, add a modifier, bring someone in or take them out, "
                "allow a refused action, and end or reopen the chase. Each change is logged and can be undone.",
                "house",
            )
        ]
    }
)
