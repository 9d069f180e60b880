"""From what a person says to the journal's answer: a face, a called total, or the two dice of advantage."""

import re

from msgspec.structs import replace

from .dice import D100, EDGES, Dice
from .errors import ChaseError, shown
from .journal import Answer
from .prompts import Option, Prompt
from .state import AnyState
from .words import whole

MAX_TOTAL = 10_000
EDGE = re.compile(r"\s*(?:(adv(?:antage)?)|dis(?:adv(?:antage)?)?)[.:]?(?![a-z])", re.IGNORECASE)
NATURAL_FACE = re.compile(r"\(?n(?:at(?:ural)?)?\.?\s*(\d+)\)?", re.IGNORECASE)


def read(prompt: Prompt, said: object, *, allowed: bool = False) -> Answer:
    """The answer to a prompt. With `allowed`, the game master has waived any refusal."""
    if prompt.dice is None:
        return Answer(prompt.rule, prompt.actor, prompt.read(said, allowed=allowed), allowed)
    edge = prompt.edge
    if isinstance(said, str) and (word := EDGE.match(said)):
        edge, said = 1 if word[1] else -1, said[word.end() :]
        if edge == -prompt.edge:
            raise ChaseError(f"This roll has {EDGES[prompt.edge]} already, so the two cancel: give one die.")
        if prompt.dice.count > 1 or len(_pieces(said)) != 2:
            raise ChaseError(f"For {EDGES[edge]}, give two rolls of a single die, such as {EDGES[edge][:3]} 7 15.")
    elif not edge or len(_pieces(said)) != 2 or prompt.dice == D100 or NATURAL_FACE.search(str(said)):
        return _one_roll(prompt, prompt.dice, said)
    first, second = (_one_roll(prompt, prompt.dice, each) for each in _pieces(said))
    if (first.total is None) != (second.total is None):
        raise ChaseError(f"Give two faces or two totals, not {shown(said)}.")
    return kept_of(first, second, edge)


def as_text(said: object) -> str:
    """An answer as it would be typed, which a box can show and a file can keep."""
    if isinstance(said, Option):
        return said.id
    text = " ".join(map(str, said)) if isinstance(said, list | tuple) else str(said)
    return text.encode(errors="replace").decode()


def kept_of(first: Answer, second: Answer, edge: int) -> Answer:
    """The higher of two rolls with advantage, and the lower with disadvantage."""
    dropped, kept = sorted((first, second), key=lambda each: edge * sum(each.said))
    return replace(kept, dropped=sum(dropped.said))


def habitual(state: AnyState, prompt: Prompt) -> str | None:
    """The option that a person makes every time here, while it is legal."""
    for habit in state.habits if prompt.person else ():
        if habit.covers(prompt.actor, prompt.decision) and any(each.id == habit.option for each in prompt.options):
            return habit.option
    return None


def _pieces(said: object) -> list[object]:
    if isinstance(said, str):
        return re.findall(r"(?:=\s*)?[^\s,=]+", said)
    return list(said) if isinstance(said, list | tuple) else [said]


def _one_roll(prompt: Prompt, dice: Dice, said: object) -> Answer:
    marked = isinstance(said, str) and "=" in said
    several_faces = dice.count > 1 and len(_pieces(said)) > 1
    if not marked and (several_faces or not prompt.totals):
        return Answer(prompt.rule, prompt.actor, dice.read(said))
    natural = None
    if isinstance(said, str):
        natural = NATURAL_FACE.search(said)
        said = NATURAL_FACE.sub("", said).strip(" ,").removeprefix("=").strip()
        if natural and not said:
            raise ChaseError(f"Give the total as well as the face, such as 23 nat {natural[1]}.")
    if not prompt.own:  # They have no bonus of their own in this roll, so their total is what the dice show.
        return Answer(prompt.rule, prompt.actor, dice.read(said))
    total = whole("A total", said, -MAX_TOTAL, MAX_TOTAL)
    return Answer(prompt.rule, prompt.actor, dice.read(natural[1]) if natural else (), total=total)
