"""The saved-file format: one JSON document. Finished rounds are read back as they were, never replayed."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Annotated, Any, BinaryIO

import msgspec
from msgspec import Meta, Raw, Struct

from ..engine.errors import MAX_ROUNDS, ChaseError
from ..engine.events import Event
from ..engine.game import Game
from ..engine.journal import Entries, Round, measured
from ..engine.phrases import check_template
from ..engine.ruleset import AnyRuleset
from ..engine.setup import TEAMS, Setup, Sheet
from ..engine.state import AnyParticipant, AnyState, anyone_left
from . import migrations
from .files import check_size

FORMAT = "chasewidgets"
VERSION = 2

Document = dict[str, Any]


class SavedChase(Struct, forbid_unknown_fields=True):
    format: str
    version: int
    ruleset: str
    seed: int
    setup: Document
    rounds: Annotated[list[Raw], Meta(max_length=MAX_ROUNDS + 1)]
    """Each is a `SavedRound`. They stay as text until their turn, so that a long chase is in memory only once."""
    open_round: Entries
    held: dict[str, str] = {}
    next_setup: Document | None = None


class SavedRound(Struct, forbid_unknown_fields=True):
    journal: Entries
    events: tuple[Event, ...]
    dice: Annotated[int, Meta(ge=0)]
    state: Document
    setup: Document | None = None


def dumps(game: Game) -> bytes:
    content = BytesIO()
    _lay_out(document(game), content, depth=4, indent=b"\n")
    content.write(b"\n")
    check_size(content.tell())
    return content.getvalue()


def write_line(fields: Document, file: BinaryIO) -> None:
    """Writes JSON on one line, a round at a time, so that the text of a long chase is never all in memory."""
    _lay_out(fields, file, depth=4, indent=b"")
    file.write(b"\n")


def document(game: Game) -> Document:
    setup = game.origin.setup
    written = {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": game.ruleset.name,
        "seed": game.origin.seed,
        "setup": setup.model_dump(mode="json"),
        "rounds": written_rounds(game.rounds, setup),
        "open_round": game.open.entries,
    }
    if game.held:
        written["held"] = game.held
    if game.next_setup != setup:
        written["next_setup"] = game.next_setup.model_dump(mode="json")
    return written


def written_rounds(rounds: Sequence[Round], setup: Setup | None) -> Iterator[Document]:
    """Rounds as data, one at a time. A round repeats the setup only if it is not the one before."""
    for played in rounds:
        state = _without("setup", played.state)
        for team in TEAMS.values():
            state[team] = [_written(who) for who in state[team]]
        written = {"journal": played.entries, "events": played.events, "dice": played.dice, "state": state}
        if played.state.setup is not setup:
            setup = played.state.setup
            written["setup"] = played.state.setup.model_dump(mode="json")
        yield written


def read_rounds(
    written: Iterable[Raw], ruleset: AnyRuleset, version: int, setup: Setup, first: int = 0, size: int = 0
) -> tuple[Round, ...]:
    """The rounds from number `first` on, in that version of the format. `setup` and `size` are those before them."""
    rounds = []
    for number, text in enumerate(written, first):
        try:
            played = _read_round(msgspec.json.decode(text, type=SavedRound), ruleset, version, setup)
            if played.state.round != number or not played.state.begun:
                raise ChaseError("it is out of order.")
        except ValueError as error:
            raise ChaseError(f"round {number}: {error}") from None
        rounds.append(measured(played, size, setup))
        setup, size = played.state.setup, rounds[-1].size
    return tuple(rounds)


def read_setup(written: Document, ruleset: AnyRuleset, version: int) -> Setup:
    return ruleset.setup_type(**(migrations.setup_from_format_1(ruleset, written) if version == 1 else written))


def read_journal(entries: Entries, ruleset: AnyRuleset, version: int) -> Entries:
    return migrations.overrides_from_format_1(ruleset, entries) if version == 1 else entries


def _read_round(each: SavedRound, ruleset: AnyRuleset, version: int, setup: Setup) -> Round:
    setup = setup if each.setup is None else read_setup(each.setup, ruleset, version)
    fields = migrations.state_from_format_1(ruleset.name, each.state, setup) if version == 1 else each.state
    played = Round(
        read_journal(each.journal, ruleset, version), each.events, _read_state(fields, ruleset, setup), each.dice
    )
    if version == 1:
        return migrations.round_from_format_1(played)
    for event in played.events:
        check_template(event.template, event.values)
    return played


def _read_state(written: Document, ruleset: AnyRuleset, setup: Setup) -> AnyState:
    state: AnyState = msgspec.convert({**written, "setup": setup, "fleeing": [], "chasing": []}, ruleset.state_type)
    for side, team in TEAMS.items():
        people, sheets = msgspec.convert(written.get(team), list[Document]), setup.sheets(side)
        if [(who.get("name"), who.get("side")) for who in people] != [(sheet.name, side) for sheet in sheets]:
            raise ChaseError(f"its {side} does not match the setup's.")
        for who, sheet in zip(people, sheets, strict=True):
            fields = {**who, "sheet": sheet, "companions": _companions(who, sheet)}
            state.team(side).append(msgspec.convert(fields, ruleset.participant_type))
    if state.outcome is None and not (anyone_left(state.fleeing) and anyone_left(state.chasing)):
        raise ChaseError("a side has nobody left, yet the chase has no outcome.")
    ruleset.check_saved(state)
    return state


def _written(who: AnyParticipant) -> Document:
    fields = _without("sheet", who)
    if companions := fields.pop("companions"):
        fields["companions"] = [_written(each) for each in companions]
    return fields


def _companions(host: Document, sheet: Sheet) -> list[Document]:
    written = msgspec.convert(host.get("companions", []), list[Document])
    places = [(each.get("name"), each.get("side"), each.get("seat")) for each in written]
    if places != [(each.name, host["side"], host.get("seat")) for each in sheet.companions]:
        raise ChaseError(f"those who travel with {sheet.name} do not match the setup's.")
    return [{**each, "sheet": own, "companions": ()} for each, own in zip(written, sheet.companions, strict=True)]


def _without(name: str, struct: Struct) -> Document:
    fields = msgspec.structs.asdict(struct)
    del fields[name]
    return fields


def _lay_out(value: Any, content: BinaryIO, depth: int, indent: bytes) -> None:
    """Writes JSON with one event or answer to a line, which reads and diffs well."""
    if not depth or not isinstance(value, dict | list | tuple | Iterator):
        content.write(msgspec.json.encode(value))
        return
    if isinstance(value, dict):
        opening, closing = b"{", b"}"
        items = ((msgspec.json.encode(key) + b": ", each) for key, each in value.items())
    else:
        opening, closing = b"[", b"]"
        items = ((b"", each) for each in value)
    content.write(opening)
    inner, comma = indent + b" " if indent else b"", b""
    for label, each in items:
        content.write(comma + inner + label)
        _lay_out(each, content, depth - 1, inner)
        comma = b","
    content.write(indent + closing if comma else closing)
