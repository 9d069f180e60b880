"""Tuning: the setup that comes nearest to a wish such as "40% to escape, in about six rounds"."""

from bisect import insort
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import combinations
from math import prod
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

ROUGH, CLOSE, FINAL = 0.07, 0.03, 0.015
"""The errors to which all setups, the shortlist and the finalists are sampled."""
SHORTLIST, FINALISTS = 8, 3
FEW_STATES = 10_000
"""The replays that exact odds are worth even in the first heat, since they then need no other."""
FIELDS = 4
"""With no ranges given: how many of the most useful fields to try, two at a time, until the wish is met."""
ESCAPE_MISS = 0.05
LENGTH_MISS = 0.2
"""Missing the escape chance by 5 points is as bad as missing the length by a fifth."""
NEAR = 0.5
"""A miss that is small enough to stop at."""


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

    def met(self, odds: Odds) -> bool:
        return self.miss(odds) <= NEAR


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
    """Searches `ranges`, or else the most useful fields, for that chance of escape and that mean length."""
    length = None if rounds is None else read_number("rounds", rounds, 1, MAX_ROUNDS)
    wish = _Wish(read_number("escape", escape, 0, 1), length)
    survey = read_survey(ruleset, tactics, samples, seed, max_rounds, executor)
    if ranges is not None:
        stages = [read_ranges(setup, ranges)]
    elif fields := [each for each in tunable(setup).items() if type(value_at(setup, each[0])) in (int, float)]:
        stages = [dict(pair) for pair in combinations(fields[:FIELDS], min(2, len(fields)))]
    else:
        raise ChaseError("This setup has no field to tune.")
    return paced(_Search(survey, setup, wish, executor).run(stages))


@dataclass(eq=False)
class _Candidate:
    setup: Setup
    changes: Mapping[str, Any]
    odds: Odds


class _Search:
    """Heats of sharper and sharper odds, for fewer and fewer setups."""

    def __init__(self, survey: Survey, setup: Setup, wish: _Wish, executor: Executor | None) -> None:
        self.survey, self.setup, self.wish, self.executor = survey, setup, wish, executor
        self.leaders: list[_Candidate] = []
        """Those of the latest heat, nearest first."""
        self.paths: list[str] = []
        self.done = self.total = 0

    def run(self, stages: list[dict[str, list[Any]]]) -> Job[Tuning]:
        self.total = sum(prod(map(len, ranges.values())) + SHORTLIST for ranges in stages) + FINALISTS
        for ranges in stages:
            self.paths += [path for path in ranges if path not in self.paths]
            setups = yield from cells(self.setup, ranges)
            earlier = self.leaders[:FINALISTS]
            self.leaders = list(earlier)
            yield from self._heat([each for each in setups if all(each != old.setup for old in earlier)], ROUGH)
            yield from self._again(SHORTLIST, CLOSE)
            if self.wish.met(self.leaders[0].odds):
                break
        yield from self._again(FINALISTS, FINAL)
        self.done = self.total
        yield self._so_far()

    def _again(self, places: int, error: float) -> Job[Tuning]:
        """Keeps the nearest few, and samples afresh those whose odds are not that sharp."""
        field = self.leaders[:places]
        unsure = [each for each in field if each.odds.error > error and self.survey.samples is None]
        self.leaders = [each for each in field if each not in unsure]
        self.done += places - len(unsure)
        yield from self._heat([each.setup for each in unsure], error)

    def _heat(self, setups: list[Setup], error: float) -> Job[Tuning]:
        # Each heat has fresh dice, so that a setup cannot win on the luck that got it there.
        self.survey = replace(
            self.survey, error=error, budget=max(budget_for(error), FEW_STATES), seed=self.survey.seed + 1
        )
        waiting = iter(setups)
        with closing(self.survey.each(setups, self.executor)) as found:
            for odds in found:
                if odds:
                    setup = next(waiting)
                    insort(self.leaders, _Candidate(setup, self._changes(setup), odds), key=self._rank)
                    self.done += 1
                yield self._so_far() if odds else None

    def _changes(self, setup: Setup) -> dict[str, Any]:
        return {
            path: value_at(setup, path) for path in self.paths if values_at(setup, path) != values_at(self.setup, path)
        }

    def _rank(self, candidate: _Candidate) -> tuple[float, int]:
        # Changing a less useful field must do more good than luck could.
        extra = len(candidate.changes.keys() - self.paths[:2])
        return self.wish.miss(candidate.odds) + extra * NEAR / 2, len(candidate.changes)

    def _so_far(self) -> Tuning:
        best = self.leaders[0]
        return Tuning(best.setup, best.changes, best.odds, self.done, self.total)
