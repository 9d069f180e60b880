"""The format of a file on the shelf: one character, party, prepared chase, route, deck or stunt, as JSON."""

import json
from collections.abc import Callable
from typing import Any, Literal, get_args

import msgspec
from msgspec import Struct

from .. import rulesets
from ..characters import Character, CharacterSheet
from ..engine.errors import MAX_NAME, MAX_PARTICIPANTS, ChaseError, shown
from ..engine.model import Model, as_values
from ..engine.ruleset import AnyRuleset
from ..engine.setup import SIDES, Setup
from ..engine.words import signed
from ..routes import Deck, Stunt, Zone
from ..routes.zones import Route
from . import saved

FORMAT = "chasewidgets shelf"
MAX_BYTES = 20_000_000

ShelfKind = Literal["character", "party", "chase", "route", "deck", "stunt"]
KINDS: tuple[ShelfKind, ...] = get_args(ShelfKind)
SINGLES: dict[ShelfKind, type[Model]] = {"character": Character, "deck": Deck, "stunt": Stunt}
LISTS: dict[ShelfKind, type[Model]] = {"party": Character, "route": Zone}

Find = Callable[[str], AnyRuleset]


class Shelved(Struct, kw_only=True, omit_defaults=True):
    format: str
    version: int
    kind: ShelfKind
    name: str
    about: str = ""
    """A line for the list, so that listing needs no rules."""
    ruleset: str = ""
    difficulty: int = 0
    """What a route adds to its cards' DCs."""
    content: Any


def shelved(thing: object, name: object = None, ruleset: str = "") -> Shelved:
    """A thing as it is written. Its kind follows from its type."""
    thing, difficulty = (thing.zones, thing.difficulty) if isinstance(thing, Route) else (thing, 0)
    kind, model = _kind_of(thing)
    if isinstance(model, Setup):
        ruleset = ruleset or _ruleset_of(model)
        name = name or model.title
        about = ", chased by ".join(_names(model.sheets(side)) for side in SIDES)
        content: Any = model.model_dump(mode="json")
    elif isinstance(model, Model):
        model = model.but(name=name) if name else model
        name, about = model.field_values()["name"], _about(model)
        content = as_values(model)
    else:
        about = _names(model) + (f" (every DC {signed(difficulty)})" if difficulty else "")
        content = [as_values(each) for each in model]
    if not isinstance(name, str) or not 0 < len(name.strip()) <= MAX_NAME:
        raise ChaseError(f"Give the {kind} a name, of up to {MAX_NAME} letters.", ("name",))
    return Shelved(
        format=FORMAT,
        version=saved.VERSION,
        kind=kind,
        name=name.strip(),
        about=about,
        ruleset=ruleset,
        difficulty=difficulty,
        content=content,
    )


def thing_in(file: Shelved, find: Find = rulesets.named) -> Any:
    """A `Character`, `Route`, `Deck`, `Stunt` or setup, or a list of `Character`."""
    try:
        if file.kind in LISTS:
            members = [LISTS[file.kind](**each) for each in msgspec.convert(file.content, list[saved.Document])]
            return Route(zones=members, difficulty=file.difficulty) if file.kind == "route" else members
        fields = msgspec.convert(file.content, saved.Document)
    except msgspec.ValidationError as error:
        raise ChaseError(f"The file is damaged: {error}.") from None
    if file.kind == "chase":
        return saved.read_setup(fields, find(file.ruleset), file.version)
    return SINGLES[file.kind](**fields)


def dumps(file: Shelved) -> bytes:
    content = msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"
    _check_size(content)
    return content


def loads(content: bytes) -> Shelved:
    _check_size(content)
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise ChaseError(f"The file is cut off or damaged: {error}.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ChaseError(f'The file is not from a shelf: it lacks "format": "{FORMAT}".')
    if isinstance(version := document.get("version"), int) and version > saved.VERSION:
        raise ChaseError(f"The file is in a newer format ({shown(version)}) than this release reads ({saved.VERSION}).")
    try:
        return msgspec.convert(document, Shelved)
    except msgspec.ValidationError as error:
        raise ChaseError(f"The file is damaged: {error}.") from None


def loads_several(content: bytes) -> list[Shelved]:
    """The entries in a copy of a whole shelf, which is a JSON list of them."""
    try:
        texts = msgspec.json.decode(content, type=list[msgspec.Raw])
    except (ValueError, RecursionError) as error:
        raise ChaseError(f"The file is cut off or damaged: {error}.") from None
    return [loads(bytes(text)) for text in texts]


def _check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise ChaseError(f"That is too large for the shelf: {len(content):,} bytes, where the limit is {MAX_BYTES:,}.")


def _kind_of(thing: object) -> tuple[ShelfKind, Model | list[Model]]:
    if isinstance(thing, Setup):
        return "chase", thing
    several = isinstance(thing, list | tuple)
    members: list[Any] = list(thing) if isinstance(thing, list | tuple) else [thing]
    members = [each.as_character if isinstance(each, CharacterSheet) else each for each in members]
    if len(members) > MAX_PARTICIPANTS:
        raise ChaseError(f"A party or a route may have {MAX_PARTICIPANTS} at most, not {len(members)}.")
    for kind, model in (LISTS if several else SINGLES).items():
        if members and all(isinstance(each, model) for each in members):
            return kind, members if several else members[0]
    raise ChaseError(
        f"The shelf keeps a Character, a Deck, a Stunt, a chase's setup, or a list of Character or of Zone; "
        f"got {shown(thing)}."
    )


def _ruleset_of(setup: Setup) -> str:
    for name in rulesets.NAMES:
        if type(setup) is rulesets.named(name).setup_type:
            return name
    raise ChaseError("Say which rules this setup is for, with ruleset=.")


def _names(members: Any) -> str:
    names = [each.name for each in members]
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")


def _about(model: Model) -> str:
    if isinstance(model, Character):
        numbers = {"Speed": model.speed, "AC": model.ac, "HP": model.hp}
        return ", ".join(f"{label} {number}" for label, number in numbers.items() if number is not None)
    return _names(model.cards) if isinstance(model, Deck) else model.field_values()["text"][:MAX_NAME]
