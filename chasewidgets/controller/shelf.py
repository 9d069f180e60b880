"""The shelf's commands, which the launcher and a chase's panels share."""

from typing import Any, Literal

from ..characters import Character
from ..storage import shelf, shelved
from ..storage.shelf import ShelfEntry
from ..storage.shelved import ShelfKind
from .channel import handles
from .controller import Feature
from .form_reading import read, read_rows
from .loading import ruleset_named
from .messages import Command, Download, Message


class ListShelf(Command, frozen=True):
    kind: ShelfKind | None = None


class ShelfList(Message, frozen=True):
    entries: list[ShelfEntry]


class GetFromShelf(Command, frozen=True):
    key: str


class OnShelf(Message, frozen=True):
    entry: ShelfEntry
    values: Any = None
    """For `GetFromShelf`: a form's values, or for a party a list of them."""


class PutOnShelf(Command, frozen=True):
    kind: Literal["character", "party"]
    name: str
    values: Any
    replaces: str | None = None
    """The key of the entry that was being edited."""


class RenameOnShelf(Command, frozen=True):
    key: str
    name: str


class DuplicateOnShelf(Command, frozen=True):
    key: str


class DeleteFromShelf(Command, frozen=True):
    key: str


class RestoreToShelf(Command, frozen=True):
    key: str


class DownloadFromShelf(Command, frozen=True):
    key: str


class OpenOntoShelf(Command, frozen=True):
    """A downloaded entry, or a copy of a whole shelf."""

    content: bytes


class ShelfPutBack(Message, frozen=True):
    pass


class ShelfCommands:
    @handles
    def listed(self, command: ListShelf) -> ShelfList:
        return ShelfList(shelf.entries(command.kind))

    @handles
    def get(self, command: GetFromShelf) -> OnShelf:
        entry = shelf.entry_at(command.key)
        thing = shelved.thing_in(shelf.read(entry.key), ruleset_named)
        options = {"mode": "json", "exclude_defaults": entry.kind in ("party", "character")}
        if isinstance(thing, list):
            return OnShelf(entry, [each.model_dump(**options) for each in thing])
        return OnShelf(entry, thing.model_dump(**options))

    @handles
    def put(self, command: PutOnShelf) -> OnShelf:
        thing: object
        if command.kind == "party":
            thing = read_rows(Character, command.values)
        else:
            thing = read(Character, {**command.values, "name": command.name})
        return OnShelf(shelf.write(shelved.shelved(thing, command.name), command.replaces))

    @handles
    def rename(self, command: RenameOnShelf) -> OnShelf:
        return OnShelf(shelf.rename(shelf.entry_at(command.key), command.name, find=ruleset_named))

    @handles
    def duplicate(self, command: DuplicateOnShelf) -> OnShelf:
        return OnShelf(shelf.duplicate(shelf.entry_at(command.key), find=ruleset_named))

    @handles
    def delete(self, command: DeleteFromShelf) -> OnShelf:
        return OnShelf(shelf.delete(shelf.entry_at(command.key)))

    @handles
    def restore(self, command: RestoreToShelf) -> None:
        shelf.restore(shelf.entry_at(command.key))

    @handles
    def download(self, command: DownloadFromShelf) -> Download:
        entry = shelf.entry_at(command.key)
        text = shelf.content(command.key).decode(errors="replace")
        return Download(f"{shelf.file_stem(entry.name)}.{entry.kind}.json", text)

    @handles
    def open(self, command: OpenOntoShelf) -> OnShelf | ShelfPutBack:
        if command.content.lstrip().startswith(b"["):
            shelf.add_all(shelved.loads_several(command.content))
            return ShelfPutBack()
        return OnShelf(shelf.add(shelved.loads(command.content), ruleset_named))


class Shelf(ShelfCommands, Feature):
    """The same commands, on a chase's board."""
