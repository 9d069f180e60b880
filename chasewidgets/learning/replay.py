"""Going back over a chase: its earlier moments, the choices that were made, and where each rule first came up."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..engine.errors import ChaseError
from ..engine.events import HEADLINES, Event
from ..engine.game import Game
from ..engine.journal import Answer, Change, Entries
from ..engine.play import PlayTable
from ..engine.prompts import Option, Prompt
from ..engine.setup import Side
from ..odds import Position


class Spot(NamedTuple):
    """A moment of a chase: a round, and how many entries of its journal have been played."""

    round: int
    place: int = 0


class Choice(Struct, frozen=True):
    """A choice that was made between two or more options."""

    spot: Spot
    position: Position
    """The chase just before it."""
    prompt: Prompt
    side: Side
    chosen: Option
    usual: float
    """How often the computer would have chosen the same."""


class NewRule(Struct):
    """A rule that has come up for the first time."""

    rule: str
    example: str
    """What brought it up, unless it is only now being asked about."""


def journal(game: Game, index: int) -> Entries:
    return game.rounds[index].entries if index < len(game.rounds) else game.open.entries


def position_at(game: Game, spot: Spot) -> Position:
    entries = journal(game, spot.round)[: spot.place]
    return replace(Position.of(game), last=game.before(spot.round), entries=entries)


def game_at(game: Game, spot: Spot) -> Game:
    """A copy of the chase as it stood."""
    twin = game.fork()
    twin.apply(Change(spot.round, (), journal(game, spot.round)[: spot.place], game.origin))
    return twin


def replays(game: Game, index: int) -> bool:
    """Whether a round plays again as it was told. One from an earlier release may not, and is then taken whole."""
    if index >= len(game.rounds):
        return True
    try:
        again = PlayTable(game.ruleset, game.tactics, game.before(index), journal(game, index)).play()
    except ChaseError:
        return False
    return [str(event) for event in again.events] == [str(event) for event in game.rounds[index].events]


def choice_spots(game: Game, index: int) -> list[Spot]:
    return [
        Spot(index, place)
        for place, entry in enumerate(journal(game, index))
        if isinstance(entry, Answer) and isinstance(entry.value, str)
    ]


def choice_at(game: Game, spot: Spot) -> Choice | None:
    """`None` unless a legal option was picked there, from several."""
    entries = journal(game, spot.round)
    entry = entries[spot.place] if spot.place < len(entries) else None
    position = position_at(game, spot)
    table = _Onlooker(game.ruleset, game.tactics, position.last, position.entries)
    played = table.play()
    prompt = played.prompt
    if not (prompt and isinstance(entry, Answer)):
        return None
    chosen = next((option for option in prompt.options if option.id == entry.value), None)
    if chosen is None or len(prompt.options) == 1:
        return None
    usual = table.weights.get(chosen.id, 0) / sum(table.weights.values())
    return Choice(spot, position, prompt, played.state.named(prompt.actor).side, chosen, usual)


class _Onlooker(PlayTable):
    """Notes what the computer would pick at the prompt that the journal stops at."""

    weights: Mapping[str, float]

    def fresh_answer(self, prompt: Prompt, scene: tuple[object, ...]) -> Answer:
        if prompt.kind == "choice":
            pick = self.tactics[prompt.decision](*scene)
            self.weights = pick if isinstance(pick, Mapping) else {pick: 1}
        return super().fresh_answer(prompt, scene)


def new_rules(events: Iterable[Event], prompt: Prompt | None, known: Iterable[str]) -> list[NewRule]:
    """The rules of these events and this prompt that are not yet `known`. A sentence is a better example than a sum."""
    examples: dict[str, Event] = {}
    for event in events:
        earlier = examples.get(event.rule)
        if earlier is None or (event.kind in HEADLINES and earlier.kind not in HEADLINES):
            examples[event.rule] = event
    found = {rule: str(event) for rule, event in examples.items()}
    if prompt:
        found.setdefault(prompt.rule, "")
    old = set(known)
    return [NewRule(rule, example) for rule, example in found.items() if rule not in old]
