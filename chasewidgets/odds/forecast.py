"""The odds of a position: exact where that is quick, and otherwise sampled."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from time import perf_counter

from ..engine.enumerator import OutOfReach
from ..engine.errors import MAX_ROUNDS
from ..engine.prompts import Tactic
from ..engine.state import AnyState, Outcome
from ..engine.tactics import assumed, checked
from .arguments import read_max_rounds, read_number, read_samples, read_seed
from .even_dice import BATCH, Evenness
from .exact import BUDGET, Chain, budget_for
from .jobs import Job, paced
from .position import Position, Start
from .results import Odds, half_width, summed_up
from .sampler import Sampler

MIN_ERROR = 0.0005
ROUGH = 0.03
"""The error of the figure that is given while exact odds are on their way."""
PATIENCE = 0.4
"""Seconds of sampling before a figure so far. Each later one waits twice as long."""
FEWEST = 20
"""The chases that a figure so far needs."""
SLOW = 20_000
"""The replays past which exact odds are worth a first figure."""
STEP = 2 * BATCH
"""Chases between looks at the error. Counting, and never the clock, ends a run: so a seed fixes the result."""
TURNS = 40
"""Participants' turns between chances to pause, within one long chase."""


def odds(
    position: Position,
    samples: int | None = None,
    seed: int | None = None,
    max_rounds: int = 100,
    error: float = 0.01,
) -> Job[Odds]:
    """How the chase is likely to go in the next `max_rounds`. `samples` forces sampling, of that many chases."""
    error = read_number("error", error, MIN_ERROR, 0.5)
    limits = read_samples(samples), read_seed(seed), read_max_rounds(max_rounds)
    budget = max(BUDGET, budget_for(error)) if samples is None else 0
    return paced(forecast(position, *limits, error, budget))


def forecast(
    position: Position, samples: int | None, seed: int, max_rounds: int, error: float, budget: float
) -> Job[Odds]:
    """The work of `odds`, on arguments that are already checked. `budget` is the replays that exact odds may take."""
    start = Start(position)
    assumes = assumed(position.ruleset, position.tactics, start.state)
    state = start.state
    until = min(state.round + max_rounds, MAX_ROUNDS)
    if start.over and state.outcome:
        yield summed_up({state.outcome: 1}, {state.round: 1}, 0, until, assumes)
        return
    if until == state.round:
        yield summed_up({}, {}, 1, until, assumes)
        return

    poll = Poll(start, position.tactics, seed, until, assumes)
    if budget and position.ruleset.few_states_follow(state):
        with suppress(OutOfReach):
            yield from _exact(Chain(position.ruleset, position.tactics, budget, assumes), poll, max(error, ROUGH))
            return
    yield from poll.within(error) if samples is None else poll.up_to(samples)


def _exact(chain: Chain, poll: "Poll", error: float) -> Job[Odds]:
    """Exact odds, after a sampled figure if they turn out to be slow."""
    solving = chain.solve([poll.start], poll.until)
    try:
        while chain.work < SLOW:
            yield next(solving)
    except StopIteration as solved:
        yield solved.value[0]
    else:
        yield from poll.within(error)
        yield (yield from solving)[0]


class Poll:
    """A running count of how sampled chases end."""

    def __init__(self, start: Start, tactics: Mapping[str, Tactic], seed: int, until: int, assumes: str) -> None:
        self.start, self.until, self.assumes = start, until, assumes
        self.sampler = Sampler(start.ruleset, checked(start.ruleset, tactics), seed)
        self.counts = Counter[tuple[Outcome | None, int]]()
        self.samples = 0
        self.batch = Counter[Outcome | None]()
        """How the chases of the present batch have ended."""
        self.evenness = Evenness()
        self.began, self.patience = perf_counter(), PATIENCE

    def within(self, error: float) -> Job[Odds]:
        """Samples until the 95% interval is that narrow."""
        while not self.samples or self._error() > error:
            yield from self._sample(STEP)
        yield self._odds()

    def up_to(self, samples: int) -> Job[Odds]:
        yield from self._sample(samples - self.samples)
        yield self._odds()

    def _sample(self, chases: int) -> Job[Odds]:
        sampler, until = self.sampler, self.until
        rounds = max(1, TURNS // len(self.start.state.everyone))
        for _ in range(chases):
            state = self.start.first(sampler)
            while sampler.play_out(state, min(until, state.round + rounds)).outcome is None and state.round < until:
                yield None
            self._count(state)
            if perf_counter() - self.began < self.patience or self.samples < FEWEST:
                yield None
            else:
                self.patience = 2 * (perf_counter() - self.began)
                yield self._odds()

    def _count(self, ended: AnyState) -> None:
        self.counts[ended.outcome, ended.round] += 1
        self.batch[ended.outcome] += 1
        self.samples += 1
        self.sampler.dice.next_chase()
        if self.samples % BATCH == 0:
            self.evenness.add(self.batch)
            self.batch.clear()

    def _endings(self) -> Counter[Outcome | None]:
        endings = Counter[Outcome | None]()
        for (outcome, _), count in self.counts.items():
            endings[outcome] += count
        return endings

    def _error(self) -> float:
        shares = {ending: count / self.samples for ending, count in self._endings().items()}
        return max(
            half_width(share, self.samples, self.evenness.variance(ending, share * (1 - share)))
            for ending, share in shares.items()
        )

    def _odds(self) -> Odds:
        endings, lengths = self._endings(), Counter[int]()
        for (outcome, rounds), count in self.counts.items():
            lengths[rounds] += count if outcome else 0
        ended = {outcome: count for outcome, count in endings.items() if outcome}
        return summed_up(ended, lengths, endings[None], self.until, self.assumes, self.samples, self._error())
