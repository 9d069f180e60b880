"""How the lessons and drills read their right answers off the engine."""

from collections.abc import Callable

from ...engine.lessons import Played


def hp_lost(pilot: str, field: str = "hp") -> Callable[[Played], int]:
    return lambda played: getattr(played.before.state.named(pilot), field) - getattr(played.state.named(pilot), field)


def allowed(labels: tuple[str, ...]) -> Callable[[Played], str]:
    """The only one of these options that the pending choice allows."""

    def read(played: Played) -> str:
        assert played.after.prompt
        (label,) = (each.label for each in played.after.prompt.options if each.label in labels)
        return label

    return read
