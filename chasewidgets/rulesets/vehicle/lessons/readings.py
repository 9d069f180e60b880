"""How the lessons and drills read their right answers off the engine."""

from collections.abc import Callable

from ....engine.lessons import Played


def hp_lost(pilot: str, field: str = "hp") -> Callable[[Played], int]:
    return lambda played: getattr(played.before.state.named(pilot), field) - getattr(played.state.named(pilot), field)
