"""Why a chase went as it did: the chance of escape after each round, and how much of each swing was luck."""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from ..engine.events import HEADLINES, Event
from ..engine.game import Game
from ..engine.journal import Override
from ..engine.viewer import GM_VIEW
from ..engine.words import counted, signed
from ..odds import Position, odds
from ..odds.advising import HORIZON
from ..odds.jobs import Steps
from ..odds.position import Start
from ..odds.trials import Trial
from .judging import SEED
from .replay import Spot, choice_at, choice_spots, game_at, journal, position_at, replays

MOST_ROUNDS = 40
"""Of a longer chase, only this many of the last rounds are weighed."""
SAMPLES = 400
ERROR = 0.05
"""The most that a figure from that many samples is out by, 19 times in 20."""
TURNING_POINTS = 3
LEAST_TURN = 0.10

Cause = Literal["Luck", "Fleeing side's choices", "Chasing side's choices", "Game master", "Luck and choices"]
"""The last is for a round from an earlier release, which cannot be taken apart."""
CHOICES_OF: dict[str, Cause] = {"quarry": "Fleeing side's choices", "pursuit": "Chasing side's choices"}


class Swing(Struct):
    """What one cause did to the chance of escape in one round."""

    round: int
    cause: Cause
    before: float
    after: float
    place: int = 0
    """Where in the round's journal it came about."""
    story: str = ""
    """What did it. Luck is traced to its roll only at a turning point."""

    @property
    def size(self) -> float:
        return self.after - self.before


class Debrief(Struct):
    """The swings lead from `start` to `end`. A party's chance of escape counts by the share who get away."""

    start: float
    end: float
    exact: bool
    swings: list[Swing]
    turning_points: list[Swing]
    """The largest swings, in the order that they happened."""
    totals: dict[Cause, float]
    summary: str

    def __repr__(self) -> str:
        totals = [f"  {cause}: {_points(size)}" for cause, size in self.totals.items()]
        turns = [
            f"Round {each.round}, {each.cause.lower()}, {each.before:.0%} to {each.after:.0%}: {each.story}"
            for each in self.turning_points
        ]
        return "\n".join([self.summary, *totals, *turns])


class Shift(NamedTuple):
    """What one choice, or one change by the game master, did to the chance of escape."""

    place: int
    cause: Cause
    size: float
    story: str


def debrief(game: Game, meanwhile: Callable[[Debrief], object]) -> Steps[Debrief]:
    """A choice counts for what it gained over the computer's own play. What is left of a round's swing is luck.

    Tracing luck to its roll can take longer than all the rest, so `meanwhile` is given the debrief before that.
    """
    played = [index for index in range(len(game.rounds) + 1) if journal(game, index) or 0 < index < len(game.rounds)]
    played = played[-MOST_ROUNDS:]
    first = played[0]
    start, exact = yield from _chance(position_at(game, Spot(first)))
    chance, swings, shifts = start, [], {}
    for index in played:
        separable = replays(game, index)
        shifts[index] = (yield from _shifts(game, index)) if separable else []
        for cause in dict.fromkeys(shift.cause for shift in shifts[index]):
            own = [shift for shift in shifts[index] if shift.cause == cause]
            after = min(max(chance + sum(shift.size for shift in own), 0), 1)
            swings.append(Swing(index, cause, chance, after, *_mainly(own)))
            chance = after
        end = Position.of(game, index if index < len(game.rounds) else None)
        after, surely = yield from _chance(end)
        swings.append(Swing(index, "Luck" if separable else "Luck and choices", chance, after))
        chance, exact = after, exact and surely and not shifts[index]

    totals = defaultdict[Cause, float](float)
    for swing in swings:
        totals[swing.cause] += swing.size
    large = sorted((each for each in swings if abs(each.size) >= LEAST_TURN), key=lambda each: -abs(each.size))
    turns = [each for each in swings if each in large[:TURNING_POINTS]]
    since = f"Before round {first}" if first > 1 else "At the start"
    summary = f"{since} the chance of escape was {'' if exact else 'about '}{start:.0%}. "
    summary += f"It {'ended at' if game.outcome else 'is now'} {chance:.0%}."
    found = Debrief(start, chance, exact, swings, turns, dict(totals), summary)
    if lucky := [turn for turn in turns if turn.cause == "Luck"]:
        meanwhile(found)
    for turn in lucky:
        opening = next(each.before for each in swings if each.round == turn.round)
        turn.place, turn.story = yield from _lucky_moment(game, turn, opening, shifts[turn.round])
    return found


def _chance(position: Position) -> Steps[tuple[float, bool]]:
    """The chance of escape, and whether it is exact."""
    start = Start(position)
    if len(start.state.fleeing) == 1 and (start.over or position.ruleset.few_states_follow(start.state)):
        for estimate in odds(position, seed=SEED, max_rounds=HORIZON, error=ERROR):
            latest = estimate
            yield
        assert latest
        return latest.escaped, latest.exact
    [chance] = yield from _sampled(position, [start])
    return chance, start.over


def _sampled(position: Position, starts: list[Start]) -> Steps[list[float]]:
    trial = Trial(starts, position.tactics, "quarry", starts[0].state.round + HORIZON, SEED)
    yield from trial.run(samples=SAMPLES)
    return [float(chance) for chance in trial.tally().chances]


def _shifts(game: Game, index: int) -> Steps[list[Shift]]:
    found = []
    spots = choice_spots(game, index)
    for place, entry in enumerate(journal(game, index)):
        spot = Spot(index, place)
        if isinstance(entry, Override):
            position = position_at(game, spot)
            pair = [Start(position), Start(position_at(game, Spot(index, place + 1)))]
            cause: Cause = "Game master"
            story = " ".join(event.text for event in _events(game, index) if event.kind == "gm")
        elif spot in spots and (choice := choice_at(game, spot)):
            # A pick that the computer makes at random is luck, and one that it always makes changes nothing.
            if choice.usual == 1 or (choice.usual and not choice.prompt.person):
                continue
            position, start = choice.position, Start(choice.position)
            pair = [start, start.after(choice.prompt, choice.chosen.id)]
            cause = CHOICES_OF[choice.side]
            story = f"{choice.prompt.actor} chose {choice.chosen.label}."
        else:
            continue
        before, after = yield from _sampled(position, pair)
        if before != after:
            found.append(Shift(place, cause, after - before, story))
    return found


def _mainly(shifts: list[Shift]) -> tuple[int, str]:
    """The place and the story of the largest, which may be one choice made several times over."""
    largest = max(shifts, key=lambda shift: abs(shift.size))
    times = sum(shift.story == largest.story and shift.cause != "Game master" for shift in shifts)
    return largest.place, f"{largest.story.removesuffix('.')}, {times} times." if times > 1 else largest.story


def _lucky_moment(game: Game, swing: Swing, opening: float, shifts: list[Shift]) -> Steps[tuple[int, str]]:
    """The roll that carried a round's luck past half way, and what came of it. It is found by halving the round."""
    index = swing.round
    low, high = 0, len(journal(game, index))
    while high - low > 1:
        middle = (low + high) // 2
        chance, _ = yield from _chance(position_at(game, Spot(index, middle)))
        luck = chance - opening - sum(shift.size for shift in shifts if shift.place < middle)
        low, high = (low, middle) if luck / swing.size >= 0.5 else (middle, high)
    told = len(game_at(game, Spot(index, low)).open.events)
    return low, next((event.text for event in _events(game, index)[told:] if event.kind in HEADLINES), "")


def _events(game: Game, index: int) -> list[Event]:
    played = game.rounds[index] if index < len(game.rounds) else game.open
    return GM_VIEW.events(played.events, game.state)


def _points(size: float) -> str:
    points = round(100 * size)
    return counted(points, "point").replace(str(points), signed(points))
