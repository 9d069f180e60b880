"""The saved-file format: one JSON document. Finished rounds are read back as they were, never replayed."""

import gc
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ..engine.errors import MAX_ROUNDS, ChaseError, shown
from ..engine.events import Event
from ..engine.game import Game
from ..engine.journal import Change, Entries, Origin, Round
from ..engine.ruleset import AnyRuleset
from ..engine.setup import SIDES, Setup
from ..engine.state import AnyState, running
from .files import check_size

FORMAT = "chasewidgets"
VERSION = 1
TEAMS = dict(zip(SIDES, ("fleeing", "chasing"), strict=True))

Document = dict[str, Any]


class _Round(Struct, forbid_unknown_fields=True):
    journal: Entries
    events: tuple[Event, ...]
    dice: Annotated[int, Meta(ge=0)]
    state: Document
    setup: Document | None = None


class _File(Struct, forbid_unknown_fields=True):
    format: str
    version: int
    ruleset: str
    seed: int
    setup: Document
    rounds: Annotated[list[_Round], Meta(max_length=MAX_ROUNDS + 1)]
    open_round: Entries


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


def document(game: Game) -> Document:
    setup = game.origin.setup
    return {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": game.ruleset.name,
        "seed": game.origin.seed,
        "setup": setup.model_dump(mode="json"),
        "rounds": written_rounds(game.rounds, setup),
        "open_round": game.open.entries,
    }


def written_rounds(rounds: Sequence[Round], setup: Setup) -> list[Document]:
    """Rounds as data. A round repeats the setup only if the game master changed it."""
    written = []
    for played in rounds:
        state = _without("setup", played.state)
        for team in TEAMS.values():
            state[team] = [_without("sheet", who) for who in state[team]]
        written.append({"journal": played.entries, "events": played.events, "dice": played.dice, "state": state})
        if played.state.setup is not setup:
            setup = played.state.setup
            written[-1]["setup"] = setup.model_dump(mode="json")
    return written


@uncollected()
def dumps(game: Game) -> bytes:
    content = _laid_out(document(game), depth=4, indent=b"\n") + b"\n"
    check_size(len(content))
    return content


def parse(content: bytes) -> Any:
    check_size(len(content))
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if not text:
            raise ChaseError("The file is empty.") from None
        cause = "is cut off or damaged" if text.startswith("{") else "is not a saved chase, nor JSON"
        raise ChaseError(f"The file {cause}: {error.msg.lower()} at line {error.lineno}.") from None
    except (ValueError, RecursionError):
        raise ChaseError("The file is not a saved chase: it is not JSON text in UTF-8.") from None


def restore(data: Any, find: Callable[[str], AnyRuleset]) -> tuple[Game, str | None]:
    """The chase in a parsed file, and a notice if its open round had to start again."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ChaseError(f'The file is not a saved chase: it lacks "format": "{FORMAT}".')
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise ChaseError(f"The file is in a newer format ({shown(version)}) than this release reads ({VERSION}).")
    try:
        file = msgspec.convert(data, _File)
        if file.version != VERSION:
            raise ChaseError(f"there is no format version {shown(file.version)}.")
        ruleset = find(file.ruleset)
        origin = Origin(ruleset.setup_type(**file.setup), file.seed)
        rounds = tuple(_read_rounds(file.rounds, ruleset, origin.setup))
        game = Game(ruleset, origin.setup)
        game.apply(Change(0, rounds, (), origin))
        ruleset.scene(game.state)
    except Exception as error:  # The rules run on the file's state here, and can trip on an edit in any way.
        raise ChaseError(f"The file is damaged: {str(error) or 'its state does not fit the rules.'}") from None
    try:
        game.apply(Change(len(rounds), (), file.open_round, origin))
    except ChaseError as error:
        return game, f"Round {game.state.round + 1} no longer fits the rules, so it starts again. {error}"
    return game, None


def _read_rounds(written: list[_Round], ruleset: AnyRuleset, setup: Setup) -> list[Round]:
    rounds = []
    for index, each in enumerate(written):
        setup = setup if each.setup is None else ruleset.setup_type(**each.setup)
        fields = {**each.state, "setup": setup, "fleeing": [], "chasing": []}
        try:
            state: AnyState = msgspec.convert(fields, ruleset.state_type)
            for side, team in TEAMS.items():
                people, sheets = msgspec.convert(each.state.get(team), list[Document]), setup.sheets(side)
                if [(who.get("name"), who.get("side")) for who in people] != [(s.name, side) for s in sheets]:
                    raise ChaseError(f"its {side} does not match the setup's.")
                people = [{**who, "sheet": sheet} for who, sheet in zip(people, sheets, strict=True)]
                state.team(side).extend(msgspec.convert(who, ruleset.participant_type) for who in people)
            if state.round != index or not state.begun:
                raise ChaseError("it is out of order.")
            if state.outcome is None and not (running(state.fleeing) and running(state.chasing)):
                raise ChaseError("a side has nobody left, yet the chase has no outcome.")
        except (msgspec.ValidationError, ValueError) as error:
            raise ChaseError(f"round {index}: {error}") from None
        rounds.append(Round(each.journal, each.events, state, each.dice))
    return rounds


def _without(name: str, struct: Struct) -> Document:
    fields = msgspec.structs.asdict(struct)
    del fields[name]
    return fields


def _laid_out(value: object, depth: int, indent: bytes) -> bytes:
    """JSON with one event or answer to a line, which reads and diffs well."""
    inner = indent + b" "
    if depth and value and isinstance(value, dict):
        items = [msgspec.json.encode(key) + b": " + _laid_out(each, depth - 1, inner) for key, each in value.items()]
        return b"{" + inner + (b"," + inner).join(items) + indent + b"}"
    if depth and value and isinstance(value, list | tuple):
        return b"[" + inner + (b"," + inner).join([_laid_out(each, depth - 1, inner) for each in value]) + indent + b"]"
    return msgspec.json.encode(value)
