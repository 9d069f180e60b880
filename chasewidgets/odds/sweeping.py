"""Sweeps: the odds of a setup over ranges of one or two of its fields."""

import pickle
from collections.abc import Generator, Iterable, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice, product
from math import prod
from typing import Any

from ..engine.errors import ChaseError, shown
from ..engine.journal import Round
from ..engine.prompts import Tactic
from ..engine.ruleset import AnyRuleset
from ..engine.setup import Setup
from ..engine.tactics import own, with_defaults
from .arguments import read_max_rounds, read_samples, read_seed
from .exact import BUDGET
from .fields import changed, overlap, spelled, value_at
from .forecast import forecast
from .jobs import SLICE, Job, Steps, finish, paced
from .position import Position
from .results import Odds

MAX_CELLS = 2_500
ERROR = 0.02
"""For a sampled cell. Cells share their dice, so the differences between them are sharper than this."""
COLUMNS = ("escaped", "caught", "unfinished", "mean_rounds", "error", "exact")

Row = dict[str, Any]


@dataclass(frozen=True, repr=False)
class Sweep:
    """The odds of each cell so far."""

    setup: Setup
    """What the cells are changes to."""
    fields: tuple[str, ...]
    rows: list[Row]
    """One for each cell: its fields, `escaped`, `caught`, `unfinished`, `mean_rounds`, `error` and `exact`."""
    total: int
    """The cells to work out."""
    skipped: int
    """The cells left out because their setup is refused."""

    @property
    def done(self) -> int:
        return len(self.rows)

    def setup_at(self, row: Mapping[str, Any] | int) -> Setup:
        """The setup of a row, or of the row at that place in `rows`."""
        if isinstance(row, int) and not isinstance(row, bool) and -self.done <= row < self.done:
            row = self.rows[row]
        if not isinstance(row, Mapping) or not all(path in row for path in self.fields):
            raise ChaseError(
                f"row must be one of the sweep's rows, with {' and '.join(self.fields)}: not {shown(row)}."
            )
        return changed(self.setup, {path: row[path] for path in self.fields})

    def __repr__(self) -> str:
        skipped = f", {self.skipped:,} skipped" if self.skipped else ""
        return f"<Sweep of {' and '.join(self.fields)}: {self.done:,} of {self.total:,} cells{skipped}>"


@dataclass(frozen=True)
class Survey:
    """How to find the odds of many setups. It is sent whole to an executor's workers."""

    ruleset: AnyRuleset
    tactics: Mapping[str, Tactic]
    """The user's own. The defaults need not be fit to pickle."""
    samples: int | None
    seed: int
    max_rounds: int
    budget: float
    """The replays that exact odds may take."""

    def job(self, setup: Setup) -> Job[Odds]:
        position = Position(self.ruleset, self.tactics, Round((), (), self.ruleset.start(setup), 0))
        return forecast(position, self.samples, self.seed, self.max_rounds, ERROR, self.budget)

    def odds(self, setup: Setup) -> Odds:
        return finish(self.job(setup))


def odds_of_each(tasks: list[tuple[Survey, Setup]], executor: Executor | None) -> Job[Odds]:
    """Yields the final odds of each setup, in order."""
    if executor is None:
        for survey, setup in tasks:
            found = None
            for value in survey.job(setup):
                found = value or found
                yield None
            yield found
        return
    futures: list[Future[Odds]] = []
    try:
        for survey, setup in tasks:
            futures.append(executor.submit(survey.odds, setup))
            yield None
        for future in futures:
            while not future.done():
                wait([future], SLICE)
                yield None
            yield future.result()
    finally:
        for future in futures:
            future.cancel()


def sweep(
    ruleset: AnyRuleset,
    setup: Setup,
    ranges: Mapping[str, Iterable[Any]],
    *,
    tactics: Mapping[str, Tactic] | None = None,
    samples: int | None = None,
    seed: int | None = None,
    max_rounds: int = 100,
    executor: Executor | None = None,
) -> Job[Sweep]:
    """The odds from the start, for every combination of the values that `ranges` gives for its field paths."""
    survey = read_survey(ruleset, tactics, samples, seed, max_rounds, executor)
    return paced(_sweep(survey, setup, read_ranges(setup, ranges), executor))


def _sweep(survey: Survey, setup: Setup, ranges: Mapping[str, list[Any]], executor: Executor | None) -> Job[Sweep]:
    setups = yield from cells(setup, ranges)
    result = Sweep(setup, tuple(ranges), [], len(setups), prod(map(len, ranges.values())) - len(setups))
    yield result
    with closing(odds_of_each([(survey, each) for each in setups], executor)) as found:
        for odds in found:
            if odds:
                row = {path: value_at(setups[result.done], path) for path in ranges}
                row |= {name: getattr(odds, name) for name in COLUMNS}
                result = replace(result, rows=[*result.rows, row])
            yield result if odds else None


def cells(setup: Setup, ranges: Mapping[str, list[Any]]) -> Steps[list[Setup]]:
    """The setups that are not refused."""
    setups = []
    for cell in _grid(setup, ranges):
        if isinstance(cell, Setup):
            setups.append(cell)
        yield None
    return setups


def _grid(setup: Setup, ranges: Mapping[str, list[Any]]) -> Generator[Setup | ChaseError, None, None]:
    for values in product(*ranges.values()):
        try:
            yield changed(setup, dict(zip(ranges, values, strict=True)))
        except ChaseError as refusal:
            yield refusal


def read_ranges(setup: Setup, ranges: object) -> dict[str, list[Any]]:
    if not isinstance(ranges, Mapping) or not 1 <= len(ranges) <= 2:
        raise ChaseError(f"ranges must map one or two fields to the values to try, not {shown(ranges)}.")
    found: dict[str, list[Any]] = {}
    for name, values in ranges.items():
        path = spelled(setup, name)
        if any(overlap(path, other) for other in found):
            raise ChaseError(f"ranges names {path} twice.")
        listed = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping)
        found[path] = list(islice(values, MAX_CELLS + 1)) if listed else []
        if not found[path]:
            raise ChaseError(f"{path}: give a list or a range of values to try, not {shown(values)}.")
    if prod(map(len, found.values())) > MAX_CELLS:
        raise ChaseError(f"ranges may make {MAX_CELLS:,} cells at most: give fewer values for {' or '.join(found)}.")
    if not any(isinstance(cell, Setup) for cell in _grid(setup, found)):
        raise ChaseError(f"Every setup in these ranges is refused. The first: {next(_grid(setup, found))}")
    return found


def read_survey(
    ruleset: AnyRuleset, tactics: object, samples: object, seed: object, max_rounds: object, executor: object
) -> Survey:
    mine = own(ruleset, with_defaults(ruleset, tactics))
    if executor is not None and not isinstance(executor, Executor):
        raise ChaseError(f"executor must be a concurrent.futures executor or None, not {shown(executor)}.")
    if isinstance(executor, ProcessPoolExecutor):
        try:
            pickle.dumps(mine)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise ChaseError("tactics: a process pool needs functions defined at the top of a module.") from None
    budget = BUDGET if samples is None else 0
    return Survey(ruleset, mine, read_samples(samples), read_seed(seed), read_max_rounds(max_rounds), budget)
