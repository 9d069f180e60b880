"""Tuning: the setup that comes nearest to a wish such as "40% to escape, in about six rounds".

Every setup gets a few chases, and borrows from its neighbours. Then each heat samples fewer setups for longer.
"""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from math import ceil, log, sqrt
from typing import Any

from ..engine.errors import MAX_ROUNDS, ChaseError
from ..engine.prompts import Tactic
from ..engine.ruleset import AnyRuleset
from ..engine.setup import Setup
from .arguments import read_number
from .even_dice import BATCH
from .exact import budget_for
from .fields import scene_of, value_at, values_at
from .jobs import Job, Steps, paced
from .results import Odds, pooled
from .smoothing import Estimate, smoothed
from .sweeping import Survey, cells, odds_of_each, read_ranges, read_survey

FEW_STATES = 10_000
"""The replays that exact odds are worth at the first look, since they then need no other."""
SMOOTHED_TOGETHER = 400
"""The most setups in one fit, whose time grows with the cube of their number."""
ESCAPE_SPREAD, LENGTH_SPREAD = 0.25, 0.5
"""How much setups are expected to differ: in the chance of escape, and in the logarithm of their length."""
ESCAPE_MISS, LENGTH_MISS = 0.05, 0.2
"""A wish is met within 5 points of its chance and a fifth of its length. Those two misses count as equally bad."""
COST_OF_A_THIRD_FIELD = 0.25
"""The miss that changing a field beyond the first two, such as the terrain, must make up for."""
CLEARLY_NEARER = 0.15
"""The share of a tolerable miss by which a setup must beat the winner, to be worth sharpening in its place."""
SHARPENING = 500
"""The chases between looks at the winner, until it has had more than that."""


@dataclass(frozen=True)
class Effort:
    """How many chases a search plays."""

    first_look: int
    """The chases that all the setups share at first."""
    fewest: int
    most: int
    """The limits on one setup's share of them."""
    heats: tuple[tuple[int, int], ...]
    """For each heat: the most setups in it, and the chases that each gets."""
    error: float
    """The error to which the winner is sampled."""
    exact: bool = True
    """Whether exact odds are tried for, where the rules allow them."""


THOROUGH = Effort(first_look=500, fewest=6, most=200, heats=((20, 20), (14, 40), (8, 60), (4, 120)), error=0.015)


@dataclass(frozen=True, repr=False)
class Tuning:
    """The nearest setup so far."""

    setup: Setup
    changes: Mapping[str, Any]
    """The new value of each field that differs from the setup given."""
    odds: Odds
    met: bool
    """Whether it is within 5 points of the chance that was wished for, and within a fifth of the length."""
    fields: tuple[str, ...]
    """The fields that were tried."""
    done: int
    total: int

    def __repr__(self) -> str:
        changes = ", ".join(f"{path}={value!r}" for path, value in self.changes.items()) or "no change"
        result = f"{changes}; escaped {self.odds.escaped:.1%} in {self.odds.mean_rounds:.1f} rounds"
        if self.done == self.total and not self.met:
            result += f"; the wish is out of reach by changing only {', '.join(self.fields)}"
        return f"<Tuning: {result}>"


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
    """Searches `ranges`, or else the fields that set the scene, for that chance of escape and that mean length."""
    length = None if rounds is None else read_number("rounds", rounds, 1, MAX_ROUNDS)
    wish = Wish(read_number("escape", escape, 0, 1), length)
    survey = read_survey(ruleset, tactics, samples, seed, max_rounds, executor)
    wanted = scene_of(setup) if ranges is None else read_ranges(setup, ranges)
    if not wanted:
        raise ChaseError("This setup has no scene to tune. Give a range of values for a field.")
    return paced(Search(survey, setup, wanted, wish, executor, THOROUGH).run())


@dataclass(eq=False)
class _Candidate:
    setup: Setup
    changes: Mapping[str, Any]
    odds: Odds
    """From its own chases alone."""
    escape: Estimate
    log_length: Estimate
    """These two borrow from its neighbours too, once they are smoothed."""
    warnings: int

    def learn(self, more: Odds) -> None:
        self.odds = more if more.exact else pooled(self.odds, more)
        self.escape, self.log_length = _estimates(self.odds)


def _estimates(odds: Odds) -> tuple[Estimate, Estimate]:
    """The chance of escape and the logarithm of the length. One chase has about the variances given here."""
    share = 0 if odds.exact else 1 / odds.samples
    return Estimate(odds.escaped, 0.25 * share), Estimate(log(max(odds.mean_rounds, 1)), 0.6 * share)


@dataclass(frozen=True)
class Wish:
    escape: float
    rounds: float | None
    length_miss: float = LENGTH_MISS
    warning_cost: float = 0
    """The miss that each of the rules' warnings about a setup counts for."""

    def miss(self, candidate: _Candidate, luck: float = 0) -> float:
        """How far off it is, given the benefit of `luck` standard errors of doubt. A miss of 1 is just tolerable."""

        def off(estimate: Estimate, target: float) -> float:
            return max(0, abs(estimate.value - target) - luck * sqrt(estimate.variance))

        # A chase that never ends is nobody's wish.
        miss = (off(candidate.escape, self.escape) ** 2 + candidate.odds.unfinished**2) / ESCAPE_MISS**2
        if self.rounds:
            miss += (off(candidate.log_length, log(self.rounds)) / self.length_miss) ** 2
        return round(miss + self.warning_cost * candidate.warnings, 9)

    def met(self, odds: Odds) -> bool:
        long_enough = not self.rounds or abs(odds.mean_rounds / self.rounds - 1) <= self.length_miss
        return long_enough and max(abs(odds.escaped - self.escape), odds.unfinished) <= ESCAPE_MISS


class Search:
    def __init__(
        self,
        survey: Survey,
        setup: Setup,
        ranges: Mapping[str, list[Any]],
        wish: Wish,
        executor: Executor | None,
        effort: Effort,
    ) -> None:
        self.survey, self.executor, self.effort = survey, executor, effort
        self.setup, self.ranges, self.wish = setup, ranges, wish
        self.candidates: list[_Candidate] = []
        self.seeds = count(survey.seed)
        self.done = self.total = 0

    def run(self) -> Job[Tuning]:
        setups = yield from cells(self.setup, self.ranges)
        self.total = len(setups) + sum(places for places, _ in self.effort.heats) + 1
        yield from self._first_look(setups)
        yield from self._smooth()
        best = min(self.candidates, key=self._rank)
        if self.survey.samples is None:
            for places, samples in self.effort.heats:
                yield from self._sample(self._contenders(places), samples)
                yield from self._smooth()
                self.done += places
                best = min(self.candidates, key=self._rank)
                yield self._result(best)
            best = yield from self._sharpen(best)
        self.done = self.total
        yield self._result(best)

    def _first_look(self, setups: list[Setup]) -> Job[Tuning]:
        effort = self.effort
        samples = self.survey.samples or max(effort.fewest, min(effort.most, effort.first_look // len(setups)))
        best = None
        with closing(self._odds(setups, samples, min(self.survey.budget, FEW_STATES))) as found:
            for odds in found:
                if odds is None:
                    yield None
                    continue
                setup = setups[self.done]
                warnings = len(self.survey.ruleset.warnings(setup))
                candidate = _Candidate(setup, self._changes(setup), odds, *_estimates(odds), warnings)
                self.candidates.append(candidate)
                self.done += 1
                best = min(best or candidate, candidate, key=self._rank)
                yield self._result(best)

    def _smooth(self) -> Steps[None]:
        for start in range(0, len(self.candidates), SMOOTHED_TOGETHER):
            group = self.candidates[start : start + SMOOTHED_TOGETHER]
            values = [[value_at(each.setup, path) for path in self.ranges] for each in group]
            own_escapes, own_lengths = zip(*[_estimates(each.odds) for each in group], strict=True)
            escapes = smoothed(values, own_escapes, ESCAPE_SPREAD)
            yield None
            lengths = smoothed(values, own_lengths, LENGTH_SPREAD)
            for candidate, escape, log_length in zip(group, escapes, lengths, strict=True):
                candidate.escape, candidate.log_length = escape, log_length
            yield None

    def _contenders(self, places: int) -> list[_Candidate]:
        """Those most likely to be the nearest, of those that still could be."""
        to_beat = min(self._rank(each) for each in self.candidates)
        hopeful = [each for each in self.candidates if self._rank(each, luck=2) <= to_beat]
        hopeful.sort(key=lambda each: (self._rank(each, luck=1)[0], self._rank(each)))
        return [each for each in hopeful[:places] if not each.odds.exact]

    def _sharpen(self, best: _Candidate) -> Steps[_Candidate]:
        """Samples the winner until its odds are sharp. If that shows another to be clearly nearer, it takes over."""
        while best.odds.error > self.effort.error:
            lacking = best.odds.samples * ((best.odds.error / self.effort.error) ** 2 - 1)
            samples = BATCH * ceil(min(lacking, max(best.odds.samples, SHARPENING)) / BATCH)
            yield from self._sample([best], samples, budget_for(self.effort.error))
            yield from self._smooth()
            rival = min(self.candidates, key=self._rank)
            if sqrt(self._rank(rival)[0]) < sqrt(self._rank(best)[0]) - CLEARLY_NEARER:
                best = rival
        return best

    def _sample(self, candidates: list[_Candidate], samples: int, budget: float = 0) -> Steps[None]:
        waiting = iter(candidates)
        with closing(self._odds([each.setup for each in candidates], samples, budget)) as found:
            for odds in found:
                if odds:
                    next(waiting).learn(odds)
                yield None

    def _odds(self, setups: list[Setup], samples: int, budget: float) -> Job[Odds]:
        # Each sample has dice of its own, since smoothing and pooling take them to be independent.
        survey = replace(self.survey, samples=samples, budget=budget if self.effort.exact else 0)
        return odds_of_each([(replace(survey, seed=next(self.seeds)), setup) for setup in setups], self.executor)

    def _changes(self, setup: Setup) -> dict[str, Any]:
        return {
            path: value_at(setup, path) for path in self.ranges if values_at(setup, path) != values_at(self.setup, path)
        }

    def _rank(self, candidate: _Candidate, luck: float = 0) -> tuple[float, int]:
        """The nearest comes first, and of two that are as near, the one with fewer changes."""
        further_fields = len(candidate.changes.keys() - list(self.ranges)[:2])
        return self.wish.miss(candidate, luck) + further_fields * COST_OF_A_THIRD_FIELD, len(candidate.changes)

    def _result(self, best: _Candidate) -> Tuning:
        met = self.wish.met(best.odds)
        return Tuning(best.setup, best.changes, best.odds, met, tuple(self.ranges), self.done, self.total)
