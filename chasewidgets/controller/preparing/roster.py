"""The roster: everyone on the shelf and the stock characters, and reading more from a paste or a file."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct, ValidationError, convert

from ...characters import Character, readers
from ...characters.stock import PURSUERS, STOCK
from ...engine.errors import ChaseError
from ...engine.model import as_values
from ...storage import shelf, shelved
from ..channel import handles
from ..controller import Feature
from ..forms import FormField, Values, describe, label_of
from ..messages import Command, Download, Message


class GetRoster(Command, frozen=True):
    pass


class Member(Struct, omit_defaults=True):
    name: str
    figure: str = ""


class RosterItem(Struct):
    """Only what the picker shows. Checking and sending every sheet would take too long for a large shelf."""

    kind: Literal["party", "character", "pursuer", "quarry"]
    """The last two are stock characters."""
    key: str
    """Its key on the shelf, or a stock character's name."""
    name: str
    about: str
    members: list[Member]


class RosterItems(Message, frozen=True, tag="roster"):
    items: list[RosterItem]


class PickFromRoster(Command, frozen=True):
    key: str


class Picked(Message, frozen=True):
    rows: list[Values]
    """A party's members, or the one character."""


class GetCharacterForm(Command, frozen=True):
    pass


class CharacterForm(Message, frozen=True):
    fields: list[FormField]


class ReadCharacters(Command, frozen=True):
    """Pasted text, or a file. Nothing is kept."""

    content: bytes


class Fact(Struct):
    label: str
    value: Any


class ReadCharacter(Struct):
    values: Values
    read: list[Fact]
    unread: list[str]
    notes: list[str]


class ReadPreview(Message, frozen=True):
    characters: list[ReadCharacter]


class DownloadCsv(Command, frozen=True):
    key: str | None = None
    """A party or a character. With none, the whole roster."""


class RosterCommands:
    @handles
    def roster(self, _: GetRoster) -> RosterItems:
        items = []
        for entry, content in (*shelf.with_contents("party"), *shelf.with_contents("character")):
            party = entry.kind == "party"
            with suppress(ValidationError):  # The shelf's own list says what is wrong with it.
                members = convert(content if party else [content], list[Member])
                items.append(RosterItem("party" if party else "character", entry.key, entry.name, entry.about, members))
        for each in STOCK:
            about, members = shelved.shelved(each).about, [Member(each.name, each.figure)]
            items.append(RosterItem("pursuer" if each in PURSUERS else "quarry", each.name, each.name, about, members))
        return RosterItems(items)

    @handles
    def pick(self, command: PickFromRoster) -> Picked:
        stock = [each for each in STOCK if each.name == command.key]
        return Picked([as_values(each) for each in stock or _members(shelf.entry_at(command.key))])

    @handles
    def character_form(self, _: GetCharacterForm) -> CharacterForm:
        return CharacterForm(describe(Character))

    @handles
    def read(self, command: ReadCharacters) -> ReadPreview:
        return ReadPreview([_shown(each) for each in readers.preview(command.content)])

    @handles
    def download_csv(self, command: DownloadCsv) -> Download:
        if command.key is None:
            return Download("roster.csv", readers.to_csv(_everyone()))
        entry = shelf.entry_at(command.key)
        return Download(f"{shelf.file_stem(entry.name)}.csv", readers.to_csv(_members(entry)))


class Roster(RosterCommands, Feature):
    """The same commands, on a chase's board."""


def _everyone() -> Iterator[Character]:
    for entry in shelf.entries("party") + shelf.entries("character"):
        with suppress(ChaseError):  # The shelf's own list says what is wrong with it.
            yield from _members(entry)


def _members(entry: shelf.ShelfEntry) -> list[Character]:
    if entry.kind not in ("party", "character"):
        raise ChaseError(f"{entry.name} is a {entry.kind}, and has no characters.")
    kept = shelf.get(entry)
    return list(kept) if entry.kind == "party" else [kept]


def _shown(reading: readers.Reading) -> ReadCharacter:
    character, fields = reading.character, Character.model_fields
    values = as_values(character)
    worded = {
        "skills": ", ".join(f"{skill.title()} {bonus:+}" for skill, bonus in character.skills.items()),
        "weapons": ", ".join(f"{each.name} {each.attack:+} ({each.damage})" for each in character.weapons),
    }
    read = [
        Fact(label_of(name, fields[name]), worded.get(name, value))
        for name, value in values.items()
        if name not in ("name", "figure")
    ]
    unread = [f"Not read: {label_of(each.field, fields.get(each.field))}. {each.why}" for each in reading.unread]
    absent = [name for name in reading.missing if all(each.field != name for each in reading.unread)]
    missing = ", ".join(label_of(name, fields[name]) for name in absent)
    return ReadCharacter(values, read, unread, [*reading.notes, *([f"Not given: {missing}."] if missing else [])])
