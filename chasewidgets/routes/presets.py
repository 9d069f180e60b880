"""The ready-made stunts."""

from .cards import Card, Effect, Way
from .stunts import Stunt


def _left_behind(card: Card) -> tuple[Effect]:
    return (Effect(kind="leave card", card=card),)


_GREASE = Card(
    name="Slick ground",
    text="The ground ahead gleams with grease.",
    ways=(
        Way(skill="reflex", dc=13, does="skids across the grease"),
        Way(skill="acrobatics", dc=12, does="skates over the grease"),
    ),
    failure=(Effect(kind="lose action"),),
)
_CALTROPS = Card(
    name="Scattered caltrops",
    text="Small iron spikes lie all over the way.",
    ways=(
        Way(skill="perception", dc=12, does="picks a path through the caltrops"),
        Way(skill="jump", dc=14, does="leaps the caltrops"),
    ),
    failure=(Effect(kind="harm", damage="1"), Effect(kind="speed", amount=-10, rounds=3)),
)
_CART = Card(
    name="A toppled cart",
    text="A cart lies on its side, with one wheel still turning.",
    ways=(
        Way(skill="jump", dc=13, does="vaults the cart"),
        Way(skill="strength", dc=12, does="shoves the cart aside"),
    ),
)

STUNTS = {
    "haste": Stunt(name="Haste", effects=(Effect(kind="speed", amount=30, rounds=5),)),
    "slow": Stunt(
        name="Slow", target="nearest rival", save="will", dc=14, effects=(Effect(kind="speed", amount=-15, rounds=3),)
    ),
    "fly": Stunt(
        name="Fly",
        effects=(Effect(kind="skip obstacles", rounds=5), Effect(kind="speed", amount=10, rounds=5)),
    ),
    "web": Stunt(
        name="Web",
        target="all rivals",
        save="reflex",
        dc=13,
        effects=(Effect(kind="lose action"), Effect(kind="modifier", amount=-2, rounds=1)),
    ),
    "grease": Stunt(name="Grease", effects=_left_behind(_GREASE)),
    "caltrops": Stunt(name="Caltrops", effects=_left_behind(_CALTROPS)),
    "teleport": Stunt(name="Short teleport", effects=(Effect(kind="ground", amount=30),)),
    "toppled cart": Stunt(name="Toppled cart", check="strength", dc=12, effects=_left_behind(_CART)),
    "shout for help": Stunt(
        name="Shout for help",
        text="Passers-by get in the other side's way.",
        target="all rivals",
        check="persuasion",
        dc=13,
        effects=(Effect(kind="ground", amount=-15),),
    ),
    "shortcut": Stunt(
        name="Shortcut",
        text="Gone for two rounds, and then well ahead, or lost and far behind.",
        check="knowledge (local)",
        dc=13,
        effects=(Effect(kind="away", amount=60, rounds=2),),
        failure=(Effect(kind="away", amount=-60, rounds=2),),
    ),
}
Stunt.presets = STUNTS
