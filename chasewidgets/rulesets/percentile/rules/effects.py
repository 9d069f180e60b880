"""Ground and speed, from a card or a stunt, in a chase that has neither."""

from ....engine import Modifier, Phrase, phrase
from ...d100 import D100_PER_D20
from ..state import Contender, PercentileState

FEET_PER_SUCCESS = 30
FEET_PER_D20_POINT = 10


def gain_ground(chase: PercentileState, who: Contender, feet: int) -> Phrase:
    """Each full 30 ft is a success, short of the one that wins. Each foot left over is 1 on their next attempt."""
    most = max(0, chase.needed(who) - 1 - who.successes)
    successes = max(-who.successes, min(int(feet / FEET_PER_SUCCESS), most))
    who.successes += successes
    points = feet - successes * FEET_PER_SUCCESS
    if points:
        name, rounds = "ground gained" if points > 0 else "ground lost", None if chase.has_dice(who) else 1
        who.modifiers += (Modifier(name, points, who.attempt_rule, once=True, rounds=rounds, told=True),)
    if not successes:
        return phrase("has {points:+} on the next attempt", points=points)
    text = "{verb} {count:success/successes}" + (", with {points:+} on the next attempt" if points else "")
    return phrase(text, verb="gains" if feet > 0 else "loses", count=abs(successes), points=points)


def give_speed(who: Contender, name: str, feet: int, rounds: int) -> None:
    """It joins their attempts alone, so that it is no help with a card."""
    name, points = f"{name} (speed)", round(feet * D100_PER_D20 / FEET_PER_D20_POINT)
    others = [each for each in who.modifiers if each.name != name]
    who.modifiers = (*others, Modifier(name, points, who.attempt_rule, rounds=rounds, told=True))
