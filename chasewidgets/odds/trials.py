"""Sampling the options of a choice on the same dice, and judging between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import tee
from math import inf
from random import Random
from typing import Any

from ..engine.equilibrium import best_mix
from ..engine.prompts import Tactic
from ..engine.setup import Side
from ..engine.state import LEFT, AnyState, Outcome
from .jobs import Steps
from .position import Start
from .results import Z, half_width
from .sampler import Sampler

WINS: Mapping[Side, tuple[Outcome, ...]] = {
    "quarry": (Outcome.ESCAPED,),
    "pursuit": (Outcome.CAUGHT, Outcome.OUTRACED),
}
MIN_SAMPLES = 4
OPEN_ROUND_COST = 3
"""Replaying the open round takes about as long as sampling this many."""
BATCH = 256
"""Samples between summings-up, which keep memory flat."""


def won(state: AnyState, side: Side) -> float:
    """How much of the chase a side has won, from 0 to 1."""
    if state.outcome is not Outcome.SPLIT:
        return float(state.outcome in WINS[side])
    fates = [who.fate for who in state.fleeing if who.fate != LEFT]
    free = sum(fate in (None, Outcome.ESCAPED) for fate in fates) / len(fates)
    return free if side == "quarry" else 1 - free


class Trial:
    """Plays several starts on common dice, so that luck mostly cancels out of their differences."""

    def __init__(self, starts: list[Start], tactics: Mapping[str, Tactic], side: Side, until: int, seed: int) -> None:
        self.starts, self.side, self.until = starts, side, until
        self.sampler = Sampler(starts[0].ruleset, tactics, seed)
        self.source = iter(Random(seed).random, None)
        self.samples = 0
        self.sums: Any = 0
        """What each start has won."""
        self.products: Any = 0
        """The same for the product of each pair of starts."""

    def run(self, *, samples: float = inf, turns: float = inf) -> Steps[None]:
        """Samples up to a total of `samples`, or until participants have taken `turns` more turns."""
        rows, crowd = list[list[float]](), len(self.starts[0].state.everyone)
        while self.samples < samples and (turns > 0 or self.samples < MIN_SAMPLES):
            row, rounds = yield from self._sample()
            rows.append(row)
            self.samples += 1
            turns -= rounds * crowd
            if len(rows) == BATCH:
                self._add(rows)
        self._add(rows)

    def _sample(self) -> Steps[tuple[list[float], int]]:
        """What each start wins on one set of dice, and the rounds that it took."""
        sampler, advance, until = self.sampler, self.sampler.ruleset.advance, self.until
        # Each round has its own stream, so that an option that rolls one die more does not shift all the later ones.
        streams: list[tuple[Iterator[float], ...]] = [tee(self.source, len(self.starts))]
        row, rounds = [], 0
        for n, start in enumerate(self.starts):
            sampler.random = streams[0][n].__next__
            sampler.state = state = start.first(sampler)
            played = 1
            while state.outcome is None and state.round < until:
                if played == len(streams):
                    streams.append(tee(self.source, len(self.starts)))
                sampler.random = streams[played][n].__next__
                advance(state, sampler)
                played += 1
                yield None
            row.append(won(state, self.side))
            rounds += played - 1 + OPEN_ROUND_COST
            yield None
        return row, rounds

    def _add(self, rows: list[list[float]]) -> None:
        import numpy as np

        if rows:
            wins = np.array(rows)
            self.sums, self.products = self.sums + wins.sum(axis=0), self.products + wins.T @ wins
            rows.clear()


@dataclass(frozen=True)
class Verdict:
    """A figure for each option."""

    chances: Sequence[float]
    errors: Sequence[float]
    best: int
    close: Sequence[bool]
    mix: Sequence[float] = ()
    replies: Sequence[float] = ()
    """The rival's own best mix."""


def judged(usual: list[Trial], pairing: list[Trial]) -> Verdict:
    """Weighs the options. `pairing` has a trial for each secret reply, and `usual` one where tactics reply, or none."""
    import numpy as np

    def wins(trials: list[Trial]) -> Any:
        return np.array([trial.sums / trial.samples for trial in trials]).T

    mix, replies = _mixes(wins(pairing)) if pairing else ([], [])
    trials, shares = (usual, [1.0]) if usual else (pairing, replies)
    payoffs = wins(trials)
    chances = np.clip(payoffs @ shares, 0, 1)
    best = int(np.argmax(chances if usual else mix))

    weights = np.square(shares) / [trial.samples for trial in trials]
    samples = 1 / weights.sum()
    variance = np.zeros(len(chances))
    for weight, trial, means in zip(weights, trials, payoffs.T, strict=True):
        together = trial.products / trial.samples - np.outer(means, means)
        variance += weight * (together.diagonal() + together[best, best] - 2 * together[best])
    # The last term keeps a gap of a few lucky chases from looking certain.
    doubt = Z * np.sqrt(np.maximum(variance, 0) + (Z / samples) ** 2)
    errors = [half_width(chance, float(samples)) for chance in chances.tolist()]
    return Verdict(chances.tolist(), errors, best, (chances[best] - chances <= doubt).tolist(), mix, replies)


def _mixes(payoffs: Any) -> tuple[list[float], list[float]]:
    """The best mix of the rows, which win the payoffs, and that of the columns, which lose them."""
    return best_mix(payoffs.tolist()), best_mix((-payoffs.T).tolist())
