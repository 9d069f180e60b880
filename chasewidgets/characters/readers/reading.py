"""The record of one character's reading: what was taken, from which words, and what was left."""

import re
from typing import Any, NamedTuple

from ...engine import ChaseError
from ..character import Character
from ..harm import Weapon
from ..skills import ABILITIES

MAX_CHARACTERS = 500
MAX_SKILLS = 100
MAX_WEAPONS = 20
MAX_QUOTE = 200
MAX_REFUSALS = 30
MAX_MODIFIER = 5
NOT_A_SCORE = "It looks like a modifier. Give the score, such as 14, or 3 (−4) if it is really so low."
WITH_MODIFIER = re.compile(r"\d ?[-(]")


class Unread(NamedTuple):
    """Something that was in the text, and is not on the character."""

    field: str
    text: str
    why: str


class Reading(NamedTuple):
    """One character, and how the text gave it."""

    character: Character
    read: dict[str, str]
    """For each field that was read, the words that it came from."""
    unread: tuple[Unread, ...]
    notes: tuple[str, ...]
    """The choices that were made where the text allowed several."""

    @property
    def missing(self) -> tuple[str, ...]:
        """The everyday fields that are still unknown."""
        return tuple(field for field in Character.basic if getattr(self.character, field) is None)


class Draft:
    """A character being read. A bad value is set aside with its reason, and costs no other value."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.skills: dict[str, int] = {}
        self.weapons: list[Weapon] = []
        self.read: dict[str, str] = {}
        self.unread: list[Unread] = []
        self.notes: list[str] = []
        self.refusals = 0

    def take(self, field: str, value: object, text: str) -> None:
        """Keeps the first value that a field is given."""
        try:
            fields: dict[str, Any] = {"name": "Unnamed", field: value}
            value = getattr(Character(**fields), field)
        except ChaseError as error:
            self.refuse(field, text, error)
            return
        if self.values.setdefault(field, value) != value:
            self.leave(field, text, f"It was already given as {self.values[field]}.")
        self.read.setdefault(field, quoted(text))

    def take_skill(self, name: str, bonus: int, text: str) -> None:
        name = " ".join(name.lower().split())
        try:
            Character(name="Unnamed", skills={name: bonus})
        except ChaseError:
            self.leave("skills", text, "A skill needs a short name, and a bonus from −100 to +100.")
            return
        if len(self.skills) == MAX_SKILLS:
            self.leave("skills", text, f"A character has at most {MAX_SKILLS} skills.")
        elif name not in self.skills:
            self.skills[name] = bonus
            self._add_words("skills", text)
        elif self.skills[name] != bonus:
            self.leave("skills", text, f"It was already given as {self.skills[name]:+}.")

    def take_weapon(self, text: str, **fields: Any) -> None:
        if len(self.weapons) == MAX_WEAPONS:
            self.leave("weapons", text, f"A character has at most {MAX_WEAPONS} weapons.")
            return
        try:
            self.weapons.append(Weapon(**fields))
            self._add_words("weapons", text)
        except ChaseError as error:
            self.refuse("weapons", text, error)

    def leave(self, field: str, text: str, why: str) -> None:
        self.unread.append(Unread(quoted(field), quoted(text), why))

    def refuse(self, field: str, text: str, error: ChaseError) -> None:
        self.refusals += 1
        if self.refusals > MAX_REFUSALS:
            raise ChaseError(
                f"One character has over {MAX_REFUSALS} impossible values, such as {field} “{quoted(text)}”."
            )
        self.leave(field, text, error.cause if error.cause[0].isupper() else f"It {error.cause}")

    def finish(self) -> Reading:
        self._leave_modifiers()
        if "name" not in self.values and all(each.field != "name" for each in self.unread):
            self.leave("name", "", "No name was found.")
        character = Character(**{"name": "Unnamed", **self.values}, skills=self.skills, weapons=tuple(self.weapons))
        return Reading(character, self.read, tuple(self.unread), tuple(dict.fromkeys(self.notes)))

    def _leave_modifiers(self) -> None:
        """Three or more scores, of which none is above a modifier's size, are modifiers that have lost their signs."""
        scores = [ability for ability in ABILITIES if ability in self.values]
        given = {*scores, *(each.field for each in self.unread if each.field in ABILITIES)}
        doubtful = (self.values[each] <= MAX_MODIFIER and not WITH_MODIFIER.search(self.read[each]) for each in scores)
        if len(given) >= 3 and all(doubtful):
            for ability in scores:
                del self.values[ability]
                self.leave(ability, self.read.pop(ability), NOT_A_SCORE)

    def _add_words(self, field: str, text: str) -> None:
        self.read[field] = f"{self.read[field]}, {quoted(text)}" if field in self.read else quoted(text)


def quoted(text: str) -> str:
    """Some of the user's words, on one line and short enough to show."""
    words = " ".join(text.split())
    return words if len(words) <= MAX_QUOTE else f"{words[: MAX_QUOTE - 1]}…"
