"""Effects in a few words for an option's hint, and as a rough worth for the computer's tactics."""

from collections.abc import Sequence

from ..characters.harm import dice_and_bonus
from ..engine.words import counted, listed, signed
from .cards import Effect

FEET_AN_ACTION = 30
FEET_A_POINT = 2
"""For a point of a modifier in one round, or of damage."""
FEET_AN_OBSTACLE = 8


def in_words(effects: Sequence[Effect]) -> str:
    """Such as `lose 15 ft and take 1d6 damage`."""
    return listed([_in_words(effect) for effect in effects])


def _in_words(effect: Effect) -> str:
    ground = f"{'gain' if effect.amount > 0 else 'lose'} {abs(effect.amount)} ft"
    lasting = f"for {counted(effect.rounds, 'round')}"
    return {
        "ground": ground,
        "lose action": "lose an action",
        "modifier": f"{signed(effect.amount)} on checks {lasting}",
        "speed": f"{signed(effect.amount)} ft of speed {lasting}",
        "harm": f"take {effect.damage} damage",
        "skip obstacles": f"clear every obstacle {lasting}",
        "leave card": f"leave {effect.card.name if effect.card else 'a card'} behind",
        "away": f"be gone {lasting}{f', then {ground}' if effect.amount else ''}",
    }[effect.kind]


def worth(effects: Sequence[Effect]) -> float:
    """In feet of ground."""
    return sum([_worth(effect) for effect in effects])


def _worth(effect: Effect) -> float:
    match effect.kind:
        case "lose action":
            return -FEET_AN_ACTION
        case "modifier":
            return effect.amount * effect.rounds * FEET_A_POINT
        case "speed":
            return effect.amount * effect.rounds
        case "harm":
            dice, bonus = dice_and_bonus(effect.damage)
            return -(dice.count * (dice.sides + 1) / 2 + bonus) * FEET_A_POINT
        case "skip obstacles":
            return effect.rounds * FEET_AN_OBSTACLE
        case "leave card":
            return FEET_AN_OBSTACLE
    return effect.amount
