"""The shelf: characters, parties, prepared chases, routes, decks and stunts, one file each in the data folder.

A file is never rewritten. A change writes a new file and then removes the one that it was made from, so two
notebooks that change the same entry leave both versions, with no lock.
"""

import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from .. import rulesets
from ..engine.errors import ChaseError, shown
from ..engine.setup import unused_name
from ..engine.words import match
from ..routes.zones import Route
from . import files, recovery, shelved
from .shelved import KINDS, Find, ShelfKind, Shelved

FOLDERS: dict[ShelfKind, str] = {kind: "parties" if kind == "party" else f"{kind}s" for kind in KINDS}
DELETED = "deleted"


class ShelfEntry(Struct, frozen=True):
    """A line of the shelf's list."""

    key: str
    """Names its file. Every change gives it a new one."""
    kind: ShelfKind
    name: str
    about: str = ""
    ruleset: str = ""
    problem: str = ""
    """Why it cannot be read."""


def folder() -> Path:
    return recovery.folder().with_name("shelf")


def entries(kind: str | None = None) -> list[ShelfEntry]:
    """What is on the shelf, by kind and then by name. A damaged file is listed with its `problem`."""
    return [entry for entry, _ in with_contents(kind)]


def with_contents(kind: str | None = None) -> Iterator[tuple[ShelfEntry, Any]]:
    """Each of `entries`, with what its file holds, which has not been checked."""
    for each in [each for each in KINDS if kind is None or each == match("kind", kind, KINDS)]:
        listed = [_opened(each, path) for path in (folder() / FOLDERS[each]).glob("*.json")]
        yield from sorted(listed, key=lambda pair: (pair[0].name.casefold(), pair[0].key))


def keys() -> list[str]:
    return [f"{name}/{path.name}" for name in FOLDERS.values() for path in (folder() / name).glob("*.json")]


def stamp() -> str:
    """Changes whenever the shelf does, and costs the same however much is on it."""
    kinds = [folder() / name for name in FOLDERS.values()]
    return str([path.stat().st_mtime_ns if path.exists() else 0 for path in kinds])


def keep(thing: object, name: str | None = None, *, ruleset: str = "") -> ShelfEntry:
    """Puts something on the shelf. One of the same kind and name is deleted, and `restore` brings it back."""
    file = shelved.shelved(thing, name, ruleset)
    earlier = [each for each in entries(file.kind) if each.name == file.name and not each.problem]
    if len(earlier) == 1 and read(earlier[0].key) == file:
        return earlier[0]
    entry = write(file)
    if len(earlier) == 1:
        delete(earlier[0])
    return entry


def get(which: str | ShelfEntry, kind: str | None = None, *, find: Find = rulesets.named) -> Any:
    """What was kept under this name. A route comes as its zones."""
    thing = shelved.thing_in(read(entry_named(which, kind).key), find)
    return list(thing.zones) if isinstance(thing, Route) else thing


def rename(which: str | ShelfEntry, name: str, *, find: Find = rulesets.named) -> ShelfEntry:
    entry = entry_named(which)
    return write(_renamed(read(entry.key), name, find), replaces=entry.key)


def duplicate(which: str | ShelfEntry, *, find: Find = rulesets.named) -> ShelfEntry:
    return add(read(entry_named(which).key), find)


def delete(which: str | ShelfEntry) -> ShelfEntry:
    """Moves it to the `deleted` folder. Give the result to `restore` to undo that."""
    entry = entry_named(which)
    _move(_path(entry.key), _path(entry.key, DELETED))
    return entry


def restore(entry: ShelfEntry) -> None:
    _move(_path(entry.key, DELETED), _path(entry.key))


def entry_named(which: str | ShelfEntry, kind: str | None = None) -> ShelfEntry:
    if isinstance(which, ShelfEntry):
        return which
    listed = entries(kind)
    name = match(f"{kind or 'name'} on the shelf", which, dict.fromkeys(each.name for each in listed))
    found = [each for each in listed if each.name == name]
    if len(found) > 1:
        kinds = ", ".join(each.kind for each in found)
        raise ChaseError(f"The shelf has several called {name!r} ({kinds}). Give the kind, or one of shelf.entries().")
    return found[0]


def entry_at(key: str) -> ShelfEntry:
    path = _path(key)
    return _opened(next(kind for kind in KINDS if FOLDERS[kind] == path.parent.name), path)[0]


def content(key: str) -> bytes:
    if not _path(key).exists():
        raise _gone()
    return files.read(_path(key))


def read(key: str) -> Shelved:
    return shelved.loads(content(key))


def add(file: Shelved, find: Find) -> ShelfEntry:
    """Checks a file, and puts it on the shelf under a name that is free."""
    return write(_renamed(file, unused_name(file.name, {each.name for each in entries(file.kind)}), find))


def add_all(several: list[Shelved]) -> None:
    """Puts back a copy of a shelf. What is already here is not added twice, and nothing is replaced."""
    present = {shelved.dumps(read(entry.key)) for entry in entries() if not entry.problem}
    for text, file in {shelved.dumps(file): file for file in several}.items():
        if text not in present:
            write(file)


def write(file: Shelved, replaces: str | None = None) -> ShelfEntry:
    earlier = _path(replaces) if replaces else None
    key = f"{FOLDERS[file.kind]}/{file_stem(file.name)}-{secrets.token_hex(6)}.json"
    _make_folder(_path(key).parent)
    files.write(_path(key), shelved.dumps(file))
    if earlier:
        with suppress(OSError):
            earlier.unlink()
    return ShelfEntry(key, file.kind, file.name, file.about, file.ruleset)


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower()).strip("-")[:40] or "entry"


def _renamed(file: Shelved, name: str, find: Find) -> Shelved:
    thing = shelved.thing_in(file, find)
    if not name.strip():
        raise ChaseError(f"Give the {file.kind} a name.", ("name",))
    return shelved.shelved(thing.but(title=name) if file.kind == "chase" else thing, name, file.ruleset)


def _opened(kind: ShelfKind, path: Path) -> tuple[ShelfEntry, Any]:
    entry = ShelfEntry(f"{FOLDERS[kind]}/{path.name}", kind, path.name)
    try:
        file = shelved.loads(files.read(path))
    except ChaseError as error:
        return replace(entry, problem=str(error)), None
    if file.kind != kind:
        return replace(entry, problem=f"It holds a {file.kind}, and belongs in the {FOLDERS[file.kind]} folder."), None
    return ShelfEntry(entry.key, kind, file.name, file.about, file.ruleset), file.content


def _path(key: str, within: str = "") -> Path:
    subfolder, _, name = key.partition("/")
    if subfolder not in FOLDERS.values() or Path(name).name != name or not name.endswith(".json"):
        raise ChaseError(f"{shown(key)} is not on the shelf.")
    return folder() / within / subfolder / name


def _make_folder(path: Path) -> None:
    try:
        folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ChaseError(f"Cannot write to the shelf, in {path}: {error.strerror}.") from None


def _move(source: Path, target: Path) -> None:
    _make_folder(target.parent)
    try:
        source.replace(target)
    except FileNotFoundError:
        raise _gone() from None
    except OSError as error:
        raise ChaseError(f"Cannot move {source}: {error.strerror}.") from None


def _gone() -> ChaseError:
    return ChaseError("That has been changed or deleted elsewhere. Pick it from the list again.")
