"""Opening a saved chase or a recovery file. Its content says which it is, whatever its name."""

import gc
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct

from ..engine.errors import ChaseError, shown
from ..engine.game import Game
from ..engine.journal import Change, History, Origin, Round
from ..engine.ruleset import AnyRuleset
from . import files, migrations, recovery, saved
from .recovery import ChangeLine, FirstLine


class _Heading(Struct):
    format: Any = None
    version: Any = None


@contextmanager
def uncollected() -> Iterator[None]:
    """Pauses the garbage collector, whose passes over a long chase's objects would cost more than reading them."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@uncollected()
def restore(content: bytes, find: Callable[[str], AnyRuleset]) -> tuple[Game, str | None]:
    """The chase in a file, and a notice if its open round had to start again. `find` gives a ruleset by name."""
    files.check_size(len(content))
    content = _as_utf8(content)
    first_line = _first_line(content)
    text = first_line.chase if first_line else msgspec.Raw(content)
    _check_heading(text)
    with _as_damage():
        chase = msgspec.json.decode(text, type=saved.SavedChase)
    ruleset = find(chase.ruleset)
    with _as_damage():
        reader = _Reader(chase, ruleset)
        if first_line:
            reader.take_history(first_line)
    for number, line in enumerate(islice(recovery.lines(content), 1, None) if first_line else (), 2):
        with _as_damage(f"line {number}: "):
            reader.follow(msgspec.json.decode(line, type=ChangeLine))
    with _as_damage():
        return reader.game()


@contextmanager
def _as_damage(place: str = "") -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The rules run on the file's state here, and can trip on an edit in any way.
        raise ChaseError(f"The file is damaged: {place}{str(error) or 'its state does not fit the rules.'}") from None


def _as_utf8(content: bytes) -> bytes:
    encoding = json.detect_encoding(content)
    return content if encoding == "utf-8" else content.decode(encoding, "replace").encode()


def _first_line(content: bytes) -> FirstLine | None:
    """The line that begins a recovery file, or `None` for any other kind of file."""
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(next(recovery.lines(content), b""), type=FirstLine)
    return None


def _check_heading(text: msgspec.Raw) -> None:
    try:
        heading = msgspec.json.decode(text, type=_Heading)
    except msgspec.ValidationError:
        heading = _Heading()
    except (ValueError, RecursionError) as error:
        raise _not_json(bytes(text), error) from None
    if heading.format != saved.FORMAT:
        raise ChaseError(f'The file is not a saved chase: it lacks "format": "{saved.FORMAT}".')
    if isinstance(heading.version, int) and heading.version > saved.VERSION:
        newer = shown(heading.version)
        raise ChaseError(f"The file is in a newer format ({newer}) than this release reads ({saved.VERSION}).")
    if heading.version not in range(1, saved.VERSION + 1):
        raise ChaseError(f"The file is damaged: there is no format version {shown(heading.version)}.")


def _not_json(content: bytes, error: Exception) -> ChaseError:
    if not content.strip():
        return ChaseError("The file is empty.")
    if not content.lstrip().startswith(b"{"):
        return ChaseError("The file is not a saved chase, nor JSON.")
    cause, _, place = str(error).removeprefix("JSON is malformed: ").removesuffix(")").partition(" (byte ")
    line = 1 + content.count(b"\n", 0, int(place) if place else None)
    return ChaseError(f"The file is cut off or damaged: {cause.lower()} at line {line}.")


class _Reader:
    """A chase as it is read: first the saved one, and then each change in a recovery file."""

    def __init__(self, chase: saved.SavedChase, ruleset: AnyRuleset) -> None:
        self.ruleset, self.version = ruleset, chase.version
        self.origin = Origin(saved.read_setup(chase.setup, self.ruleset, self.version), chase.seed)
        self.rounds = list(saved.read_rounds(chase.rounds, self.ruleset, self.version, self.origin.setup))
        self.entries = saved.read_journal(chase.open_round, self.ruleset, self.version)
        self.held: Mapping[str, str] = chase.held
        self.next_setup = self.origin.setup
        self._take_next_setup(chase.next_setup)
        self.history = History()

    def _take_next_setup(self, written: saved.Document | None) -> None:
        if written is not None:
            self.next_setup = saved.read_setup(written, self.ruleset, self.version)

    def take_history(self, line: FirstLine) -> None:
        self.history = History(self._steps(line.undo), self._steps(line.redo))

    def _steps(self, written: list[ChangeLine]) -> list[Change]:
        steps, rounds = [], self.rounds
        for line in reversed(written):
            steps.append(self._change(line, rounds))
            rounds = [*rounds[: line.keep], *steps[-1].rounds]
        return steps[::-1]

    def follow(self, line: ChangeLine) -> None:
        change = self._change(line, self.rounds)
        reverse = Change(line.keep, tuple(self.rounds[line.keep :]), self.entries, self.origin, self.held)
        self.rounds[line.keep :], self.entries, self.held = change.rounds, change.entries, change.held
        self._take_next_setup(line.next_setup)
        undo, redo = self.history.undo, self.history.redo
        if line.by == "action":
            undo.append(reverse)
            redo.clear()
        elif line.by == "undo":
            redo.append(reverse)
            del undo[-1:]
        elif line.by == "redo":
            undo.append(reverse)
            del redo[-1:]

    def _change(self, line: ChangeLine, finished: list[Round]) -> Change:
        """The change that a line makes to a chase with these finished rounds."""
        if line.keep > len(finished):
            raise ChaseError(f"a change keeps {line.keep} rounds, where there are only {len(finished)}.")
        setup, size = self.origin.setup, 0
        if line.keep:
            setup, size = finished[line.keep - 1].state.setup, finished[line.keep - 1].size
        rounds = saved.read_rounds(line.rounds, self.ruleset, self.version, setup, line.keep, size)
        entries = saved.read_journal(line.open_round, self.ruleset, self.version)
        return Change(line.keep, rounds, entries, self.origin, line.held)

    def game(self) -> tuple[Game, str | None]:
        game, notice = Game(self.ruleset, self.origin.setup), None
        game.apply(Change(0, tuple(self.rounds), (), self.origin))
        self.ruleset.full_scene(game.state)
        try:
            entries = migrations.open_round_for_today(game, self.entries)
            game.apply(Change(len(self.rounds), (), entries, self.origin, self.held))
        except ChaseError as error:
            notice = f"Round {game.state.round + 1} no longer fits the rules, so it starts again. {error}"
        if not (game.started or notice or self.history.undo or self.history.redo):
            game = Game(self.ruleset, self.origin.setup)  # A chase that was only prepared gets new dice.
        game.history = self.history
        game.next_setup = self.next_setup
        return game, notice
