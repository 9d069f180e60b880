"""Opening saved chases, whatever their ruleset."""

from importlib import import_module

from .. import rulesets
from ..engine.words import match
from ..storage import files, opening
from .chase import CLASSES, Chase


def chase_class(name: object) -> type[Chase]:
    """The widget class for a ruleset: one of ours, or one that the user has defined."""
    name = match("ruleset", name, dict.fromkeys((*rulesets.NAMES, *CLASSES)))
    if name not in CLASSES:
        import_module(f"{__package__}.chases.{name}")
    return CLASSES[name]


def load(path: files.PathLike) -> Chase:
    """Opens a saved chase, or a recovery file. No code in it is run."""
    return from_content(files.read(path), files.as_path(path).name)


@opening.uncollected()
def from_content(content: bytes, name: str) -> Chase:
    game, notice = opening.restore(content, lambda ruleset: chase_class(ruleset).ruleset)
    chase = chase_class(game.ruleset.name).of(game, notice)
    chase.opened_from = name
    return chase
