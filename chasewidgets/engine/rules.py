"""Rule texts: what the log, the reference, the lessons and the rules pages all quote."""

from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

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


ruling = partial(Rule, origin="ruling")
house = partial(Rule, origin="house")
advice = partial(Rule, advice=True)


def rulebook(sections: dict[str, list[Rule]], ruleset: str = "") -> dict[str, Rule]:
    """Rules by id, from rules by section. An id with no dot gets the ruleset's name in front."""
    rules = [
        replace(rule, section=section, id=rule.id if "." in rule.id else f"{ruleset}.{rule.id}")
        for section, members in sections.items()
        for rule in members
    ]
    return {rule.id: rule for rule in rules}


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
