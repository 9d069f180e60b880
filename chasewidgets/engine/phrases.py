"""Sentences as data: a template and its values, worded only when someone reads them.

In a template, `{name}` is a value. `{points:point}` counts a noun, `{feet:foot/feet}` an irregular one, `{bonus:+}`
shows the sign, and `{runners:gets/get}` follows names with their verb. A part in `[square brackets]` is left out for
a reader who may not know a value in it, and `[{rival}|someone]` gives them other words. If they may not know a value
outside brackets, they do not get the sentence.
"""

import re
from functools import lru_cache
from string import Formatter
from typing import Any

from msgspec import Struct

from .words import listed, signed


class _Value(Struct, frozen=True, array_like=True, gc=False):
    pass


class Named(_Value, frozen=True, tag="person"):
    """A participant, which is how a sentence keeps one."""

    name: str


class People(_Value, frozen=True, tag="people"):
    """Several participants. A reader gets those whom they can see."""

    names: tuple[str, ...]


class Private(_Value, frozen=True, tag="private"):
    """A value that only its owner's side knows. With no owner, only the game master does."""

    value: "Value"
    owner: str | None = None


class InSight(_Value, frozen=True, tag="in sight"):
    """A value, such as a gap, that is known to whoever can see all of these participants."""

    value: "Value"
    names: tuple[str, ...]


class Phrase(_Value, frozen=True, tag="phrase"):
    """A template with its values. One with no values is plain text."""

    template: str
    values: dict[str, "Value"]

    def __str__(self) -> str:
        return GAME_MASTER.read(self.template, kept(self.values)) or ""


Value = str | int | float | Named | People | Private | InSight | Phrase
Label = str | Phrase


def phrase(template: str, /, **values: Any) -> Phrase:
    """Words with values in them, for a roll's label or as part of a sentence."""
    return Phrase(template, values)


def in_sight(value: Any, *participants: Any) -> InSight:
    return InSight(value, tuple([who.name for who in participants]))


def kept(values: dict[str, Any]) -> dict[str, Value]:
    """Values as an event keeps them: plain data, which later play cannot change."""
    return {key: _kept(value) for key, value in values.items()}


def _kept(value: Any) -> Value:
    match value:
        case bool() | None:
            return str(value or "")
        case str():
            return str(value)
        case int() | float() | Named() | People():
            return value
        case Private():
            return Private(_kept(value.value), value.owner)
        case InSight():
            return InSight(_kept(value.value), value.names)
        case Phrase():
            return Phrase(value.template, kept(value.values))
        case list() | tuple():
            return People(tuple([who.name for who in value]))
    return Named(value.name) if hasattr(value, "side") else str(value)


class Reader:
    """Words sentences for someone who knows everything. A subclass knows less."""

    def knows(self, owner: str | None) -> bool:
        return True

    def sees(self, name: str) -> bool:
        return True

    def calls(self, name: str) -> str:
        """The name that they know someone by."""
        return name

    def read(self, template: str, values: dict[str, Value]) -> str | None:
        """The sentence, or `None` if they may not read it."""
        if not values:
            return template
        parts = []
        for wordings in _parsed(template):
            readable = (self._filled(wording, values) for wording in wordings)
            part = next((each for each in readable if each is not None), None)
            if part is None:
                return None
            parts.append(part)
        return "".join(parts)

    def _filled(self, wording: "Wording", values: dict[str, Value]) -> str | None:
        text = ""
        for literal, key, form in wording:
            value = self._value(values[key], form) if key else ""
            if value is None:
                return None
            text += literal + value
        return text

    def _value(self, value: Value, form: str) -> str | None:
        match value:
            case str():
                return value
            case Named():
                return self._names((value.name,), form)
            case People():
                return self._names(value.names, form)
            case Private():
                return self._value(value.value, form) if self.knows(value.owner) else None
            case InSight():
                return self._value(value.value, form) if all(map(self.sees, value.names)) else None
            case Phrase():
                return self.read(value.template, value.values)
        return _number(value, form)

    def _names(self, names: tuple[str, ...], verbs: str) -> str | None:
        seen = [self.calls(name) for name in names if self.sees(name)]
        if not seen:
            return None if names else "nobody"
        return f"{listed(seen)} {_agreeing(verbs, len(seen))}" if verbs else listed(seen)


GAME_MASTER = Reader()

Wording = tuple[tuple[str, str | None, str], ...]
"""Pieces of literal text, each with the key and form of the value that follows it."""


@lru_cache(maxsize=4096)
def _parsed(template: str) -> list[list[Wording]]:
    """A template's parts in order, each with its wordings from the fullest down."""
    parts = []
    for place, part in enumerate(re.split(r"\[([^\]]*)\]", template)):
        in_brackets = place % 2 == 1
        texts = [*part.split("|"), ""] if in_brackets else [part]
        parts.append([_wording(text) for text in texts])
    return parts


def check_template(template: str, values: dict[str, Value]) -> None:
    """Raises `ValueError` unless every reader could word it. A sentence from a file may have been edited."""
    if values and not _keys(template) <= values.keys():
        raise ValueError(f"the sentence {template!r} lacks a value.")
    for value in values.values():
        while isinstance(value, Private | InSight):
            value = value.value
        if isinstance(value, Phrase):
            check_template(value.template, value.values)


@lru_cache(maxsize=4096)
def _keys(template: str) -> set[str]:
    return {key for part in _parsed(template) for wording in part for _, key, _ in wording if key}


def _wording(text: str) -> Wording:
    return tuple([(literal, key, form or "") for literal, key, form, _ in Formatter().parse(text)])


def _number(number: float, form: str) -> str:
    if form == "+":
        return signed(int(number))
    figure = (str(number) if isinstance(number, int) else f"{number:g}").replace("-", "−")
    return f"{figure} {_agreeing(form, abs(number))}" if form else figure


def _agreeing(forms: str, count: float) -> str:
    one, _, many = forms.partition("/")
    return one if count == 1 else many or f"{one}s"
