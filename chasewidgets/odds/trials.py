"""Sampling the options of a choice on the same dice, and judging between them."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf, nan
from operator import attrgetter
from typing import Any

from msgspec import Struct

from ..engine.equilibrium import best_mix
from ..engine.prompts import Tactic
from ..engine.setup import Side
from ..engine.state import FOR_SHOW, LEFT, AnyState, Outcome
from .even_dice import BATCH, EvenDice, Evenness
from .jobs import Steps
from .position import Resumed, Start
from .results import Z, half_width
from .sampler import Sampler

WINS: Mapping[Side, tuple[Outcome, ...]] = {
    "quarry": (Outcome.ESCAPED,),
    "pursuit": (Outcome.CAUGHT, Outcome.OUTRACED),
}
MIN_SAMPLES = 4
OPEN_ROUND_COST = 3
"""Replaying the open round takes about as long as sampling this many."""
TWIN_ROUNDS = 3
"""Options that have not come to the same state within this many rounds seldom do."""
NEGLIGIBLE = 0.003
"""An option that could beat the best by no more than this is not worth further samples."""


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
        self.playing = list(range(len(starts)))
        """The starts that are being sampled."""
        self.steady = self.playing
        """Those that have been played in every sample."""
        self.rows = Counter[tuple[float, ...]]()
        """What each start won on one set of dice, and how often that came up. One that was not played has `nan`."""
        self.samples = self.chases = 0
        self.batch: list[list[float]] = []
        """The rows of the present batch of dice."""
        self.evenness = Evenness()

    def run(self, *, samples: float = inf, turns: float = inf) -> Steps[None]:
        """Samples up to a total of `samples`, or until participants have taken `turns` more turns."""
        crowd = len(self.starts[0].state.everyone)
        while self.samples < samples and (turns > 0 or self.samples < MIN_SAMPLES):
            row, rounds = yield from self._sample()
            self.add(row)
            self.chases += len(self.playing)
            turns -= rounds * crowd
            self.batch.append(row)
            if len(self.batch) == BATCH:
                self.evenness.add({n: sum([row[n] for row in self.batch]) for n in self.steady})
                self.batch.clear()

    def add(self, row: list[float]) -> None:
        self.rows[tuple(row)] += 1
        self.samples += 1

    def first(self, start: Start) -> AnyState:
        return start.first(self.sampler)

    def narrow(self, contenders: Collection[int]) -> None:
        """Samples only these from now on, and one that has met all the dice so far, as a measure of their luck."""
        self.steady = [n for n in self.steady if n in contenders] or self.steady[:1]
        self.playing = sorted({*contenders, *self.steady})

    def _sample(self) -> Steps[tuple[list[float], int]]:
        """What each start wins on one set of dice, and the rounds that it took."""
        sampler, dice = self.sampler, self.sampler.dice
        met: list[list[tuple[object, int]]] = [[] for _ in range(TWIN_ROUNDS if len(self.playing) > 1 else 0)]
        row, lengths = [nan] * len(self.starts), [0] * len(self.starts)
        for n in self.playing:
            dice.rewind()
            sampler.state = state = self.first(self.starts[n])
            played, twin = 0, None
            while state.outcome is None and state.round < self.until:
                if played < len(met) and (twin := _twin(state, dice, n, met[played])) is not None:
                    break
                sampler.ruleset.advance(state, sampler)
                played += 1
                yield None
            row[n] = won(state, self.side) if twin is None else row[twin]
            lengths[n] = played + OPEN_ROUND_COST if twin is None else lengths[twin]
            yield None
        dice.next_chase()
        return row, sum(lengths)

    def tally(self) -> "Tally":
        """A start that missed some samples is corrected for its luck, which shows in those that missed none."""
        import numpy as np

        wins, times = np.array(list(self.rows)), np.array(list(self.rows.values()))
        weights = ~np.isnan(wins) * times[:, None]
        counts, wins = weights.sum(axis=0), np.nan_to_num(wins)

        def mean(values: Any) -> Any:
            return (weights * values).sum(axis=0) / counts

        luck = wins[:, self.steady].mean(axis=1, keepdims=True)
        luck -= np.average(luck[:, 0], weights=times)
        wins_off, luck_off = wins - mean(wins), luck - mean(luck)
        slopes = np.clip(mean(wins_off * luck_off) / np.maximum(mean(luck_off**2), 1e-12), 0, 1)
        # How far each row moves each start's figure: through the luck that all share, and through its own part.
        pulls = slopes * luck / self.samples + (weights > 0) * (wins_off - slopes * luck_off) / counts
        plain = mean(wins_off**2)
        shares = np.ones(len(self.starts))
        for n in self.steady:
            shares[n] = min(1, self.evenness.variance(n, plain[n]) / plain[n]) if plain[n] else 1
        return Tally(np.clip(mean(wins) - slopes * mean(luck), 0, 1), (pulls.T * times) @ pulls, counts, shares)


class SharingTrial(Trial):
    """A trial in which tactics make a rival's secret reply. A sample counts in that reply's own trial too."""

    def __init__(self, usual: Trial, rival: str, pairing: list[Trial], seed: int) -> None:
        super().__init__(usual.starts, usual.sampler.tactics, usual.side, usual.until, seed)
        self.rival = rival
        self.pairing = {trial.starts[0].forced[rival]: trial for trial in pairing}
        """By the reply. They must be sampling the same options as this one."""
        self.replies: set[str] = set()
        """What the rival has replied to each start of this sample."""

    def first(self, start: Start) -> AnyState:
        table = Resumed(start, self.sampler)
        state = table.play().state
        self.replies.add(table.drawn_secrets.get(self.rival, ""))
        return state

    def add(self, row: list[float]) -> None:
        super().add(row)
        if len(self.replies) == 1 and (trial := self.pairing.get(self.replies.pop())):
            trial.add(row)
        self.replies.clear()


@cache
def _contents(fields: tuple[str, ...]) -> Callable[[Struct], object]:
    """Reads the fields that bear on what happens next, but for those that hold other participants."""
    left_out = (*FOR_SHOW, "fleeing", "chasing", "companions")
    return attrgetter(*[name for name in fields if name not in left_out])


def _twin(state: AnyState, dice: EvenDice, start: int, met: list[tuple[object, int]]) -> int | None:
    """An earlier start that has reached this same state with the same dice left, and so ends the same way."""
    people = [_contents(who.__struct_fields__)(who) for who in state.people]
    contents = dict(dice.drawn), _contents(state.__struct_fields__)(state), people
    for other, earlier in met:
        if other == contents:
            return earlier
    met.append((contents, start))
    return None


@dataclass(frozen=True)
class Tally:
    """What a trial has found, as arrays with a place for each start."""

    chances: Any
    covariance: Any
    """Of the errors in the chances, as it would be on plain dice."""
    samples: Any
    luck_left: Any
    """The share of each chance's own variance that is left by the evenness of the dice."""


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
    contenders: Collection[int] = ()
    """The options that could yet turn out to be the best."""
    luck_left: float = 1
    """The best option's variance, as a share of what it would be on plain dice."""


def judged(usual: list[Trial], pairing: list[Trial]) -> Verdict:
    """Weighs the options. `pairing` has a trial for each secret reply, and `usual` one where tactics reply, or none."""
    import numpy as np

    paired = [trial.tally() for trial in pairing]
    mix, replies = _mixes(np.array([each.chances for each in paired]).T) if pairing else ([], [])
    tallies, shares = ([usual[0].tally()], [1.0]) if usual else (paired, replies)
    chances = np.clip(shares @ np.array([each.chances for each in tallies]), 0, 1)
    best = int(np.argmax(chances if usual else mix))

    weights = np.square(shares)
    together = np.tensordot(weights, [each.covariance for each in tallies], 1)
    samples = 1 / (weights @ [1 / each.samples for each in tallies])
    variance = together.diagonal() + together[best, best] - 2 * together[best]
    # The last term keeps a gap of a few lucky chases from looking certain.
    doubt = Z * np.sqrt(np.maximum(variance, 0) + (Z / samples) ** 2)
    own = weights @ [each.covariance.diagonal() * each.luck_left for each in tallies]
    errors = list(map(half_width, chances.tolist(), samples.tolist(), (own * samples).tolist()))
    luck_left = own[best] / together[best, best] if together[best, best] else 1
    hope = chances - chances[best] + doubt
    in_mix = [] if usual else np.flatnonzero(mix).tolist()
    contenders = {best, *in_mix, *np.flatnonzero(hope > NEGLIGIBLE).tolist()}
    return Verdict(chances.tolist(), errors, best, (hope >= 0).tolist(), mix, replies, contenders, luck_left)


def _mixes(payoffs: Any) -> tuple[list[float], list[float]]:
    """The best mix of the rows, which win the payoffs, and that of the columns, which lose them."""
    return best_mix(payoffs.tolist()), best_mix((-payoffs.T).tolist())
