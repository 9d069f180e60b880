"""Finding a ruleset's widget class, and opening a saved chase in it."""

from importlib import import_module

from ..controller import loading
from ..controller.features import controller_for
from ..storage import files, shelf
from .chase import CLASSES, Chase


def chase_class(name: object) -> type[Chase]:
    """The widget class for a ruleset: one of ours, or one that the user has defined."""
    name = loading.ruleset_named(name).name
    if name not in CLASSES:
        import_module(f"{__package__}.chases.{name}")
    return CLASSES[name]


def load(path: files.PathLike) -> Chase:
    """Opens a saved chase, or a recovery file. No code in it is run."""
    controller = loading.opened(files.read(path), files.as_path(path).name, controller_for)
    return chase_class(controller.game.ruleset.name).showing(controller)


def prepared(name: str | shelf.ShelfEntry) -> Chase:
    """Starts a chase from the shelf. It rolls new dice each time, unless its setup has a seed."""
    entry = shelf.entry_named(name, "chase")
    setup = shelf.get(entry, find=loading.ruleset_named)
    return chase_class(entry.ruleset)(**setup.field_values())
