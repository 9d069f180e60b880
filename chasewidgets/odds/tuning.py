"""Tuning: the setup that comes nearest to a wish such as "40% to escape, in about six rounds"."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from ..engine.errors import MAX_ROUNDS, ChaseError
from ..engine.prompts import Tactic
from ..engine.ruleset import AnyRuleset
from ..engine.setup import Setup
from .arguments import read_number
from .exact import budget_for
from .fields import tunable, value_at, values_at
from .jobs import Job, paced
from .results import Odds
from .sweeping import Survey, cells, read_ranges, read_survey

HEATS = ((None, 0.07), (12, 0.025), (3, 0.01))
"""How many of the nearest setups go into each heat, and the error that they are sampled to there."""
ESCAPE_MISS = 0.05
LENGTH_MISS = 0.2
"""Missing the escape chance by 5 points is as bad as missing the length by a fifth."""


@dataclass(frozen=True, repr=False)
class Tuning:
    """The nearest setup so far."""

    setup: Setup
    changes: Mapping[str, Any]
    """The new value of each field that differs from the setup given."""
    odds: Odds
    done: int
    total: int

    def __repr__(self) -> str:
        changes = ", ".join(f"{path}={value!r}" for path, value in self.changes.items()) or "no change"
        return f"<Tuning: {changes}; escaped {self.odds.escaped:.1%} in {self.odds.mean_rounds:.1f} rounds>"


@dataclass(frozen=True)
class _Wish:
    escape: float
    rounds: float | None

    def miss(self, odds: Odds) -> float:
        # A chase that never ends is nobody's wish.
        miss = ((odds.escaped - self.escape) ** 2 + odds.unfinished**2) / ESCAPE_MISS**2
        if self.rounds:
            miss += ((odds.mean_rounds / self.rounds - 1) / LENGTH_MISS) ** 2
        return round(miss, 9)


def tune(
    ruleset: AnyRuleset,
    setup: Setup,
    ranges: Mapping[str, Iterable[Any]] | None = None,
    *,
    escape: float,
    rounds: float | None = None,
    tactics: Mapping[str, Tactic] | None = None,
    samples: int | None = None,
    seed: int | None = None,
    max_rounds: int = 100,
    executor: Executor | None = None,
) -> Job[Tuning]:
    """Searches `ranges`, or the two most useful fields, for that chance of escape and that mean length."""
    length = None if rounds is None else read_number("rounds", rounds, 1, MAX_ROUNDS)
    wish = _Wish(read_number("escape", escape, 0, 1), length)
    survey = read_survey(ruleset, tactics, samples, seed, max_rounds, executor)
    if ranges is None:
        ranges = dict(islice(tunable(setup).items(), 2))
        if not ranges:
            raise ChaseError("This setup has no field to tune.")
    return paced(_tune(survey, setup, read_ranges(setup, ranges), wish, executor))


def _tune(
    survey: Survey, setup: Setup, ranges: Mapping[str, list[Any]], wish: _Wish, executor: Executor | None
) -> Job[Tuning]:
    setups = yield from cells(setup, ranges)
    changes = [
        {path: value_at(each, path) for path in ranges if values_at(each, path) != values_at(setup, path)}
        for each in setups
    ]
    heats = HEATS if survey.samples is None else HEATS[:1]
    done, total = 0, sum(len(setups[:size]) for size, _ in heats)
    known: dict[int, Odds] = {}

    def rank(cell: int) -> tuple[float, int]:
        return wish.miss(known[cell]), len(changes[cell])

    field = list(range(len(setups)))
    for heat, (size, error) in enumerate(heats):
        field = field[:size]
        unsure = [cell for cell in field if cell not in known or not known[cell].exact]
        done += len(field) - len(unsure)
        # Each heat has fresh dice, so that a setup cannot win on the luck that got it there.
        sampling = replace(survey, error=error, budget=budget_for(error), seed=survey.seed + heat)
        best = field[0]
        with closing(sampling.each([setups[cell] for cell in unsure], executor)) as found:
            for odds in found:
                if odds is None:
                    yield None
                    continue
                cell = unsure.pop(0)
                known[cell], done = odds, done + 1
                best = min(best, cell, key=rank)
                if unsure:
                    yield Tuning(setups[best], changes[best], known[best], done, total)
        field.sort(key=rank)
        yield Tuning(setups[field[0]], changes[field[0]], known[field[0]], done, total)
