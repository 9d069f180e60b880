"""The rules for routes, cards and stunts. All of them are ours."""

from ..engine import rulebook
from ..engine.rules import house

RULES = rulebook(
    {
        "Routes, cards and stunts": [
            house(
                "zone",
                "Zones",
                "A route is a row of zones. The whole chase spends some rounds in each, and the last goes on. A zone "
                "sets the scenery and, where the rules have one, the terrain.",
            ),
            house(
                "fork", "Forks", "Where a zone ends in a fork, the fleeing side picks the branch, and everyone follows."
            ),
            house(
                "card",
                "Cards",
                "A zone's cards come one a round. Each runner picks one of the card's ways past, and rolls a d20 plus "
                "that skill, save or ability against its DC. The card says what passing and failing do. If it does "
                "not, failing costs what these rules' own obstacles cost, or else 15 ft.",
            ),
            house(
                "deck",
                "Decks",
                "After its own cards, a zone with a deck draws one each round. None comes twice until all have come, "
                "and one that this zone or an earlier one had as its own has come already.",
            ),
            house(
                "stunt",
                "Stunts",
                "Anyone may try something that the rules do not list, at the cost of an action where the rules have "
                "them. The game master names a check or the target's save, a DC, and the effects.",
            ),
            house(
                "effects",
                "Effects",
                "A card or stunt can win or lose ground, cost an action, do harm, leave a card for the other side, or "
                "for some rounds give a modifier, change a speed or lift someone over obstacles. Ground never carries "
                "anyone past the nearest rival. Where the rules have no speed, each 10 ft of it is 1 on a d20.",
            ),
            house(
                "away",
                "Going away",
                "Someone who takes a shortcut leaves at the end of the round, and can neither act nor be caught. They "
                "come back at the lead that they left with, better or worse by what the shortcut was worth.",
            ),
        ]
    },
    "route",
)
