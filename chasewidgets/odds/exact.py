"""Exact odds: the states that can follow a position, as a Markov chain."""

from collections.abc import Callable, Hashable, Mapping
from operator import attrgetter

from msgspec import Struct

from ..engine.enumerator import Enumerator, OutOfReach
from ..engine.prompts import Tactic
from ..engine.ruleset import AnyRuleset
from ..engine.state import FOR_SHOW, AnyState, Outcome
from ..engine.table import Table
from .jobs import Steps
from .own_tactics import steady_tactics
from .position import Start
from .results import Odds, summed_up

BUDGET = 150_000
"""The replays that exact odds are always worth: about a second."""
MAX_BUDGET = 3_000_000
BATCH = 64
"""Replays between chances to pause."""
NEGLIGIBLE = 1e-16

ENDINGS = {outcome: number for number, outcome in enumerate(Outcome)}
"""The chain's first states. A chase that reaches one stays there."""
IGNORED = {
    "setup",
    "fleeing",
    "chasing",
    "round",
    "outcome",
    "sheet",
    "name",
    "side",
    "seat",
    "former_names",
    *FOR_SHOW,
}
"""The fields that do not tell one running state from another."""


class Chain:
    """Numbered states, and the chance of moving from one to another in a round."""

    def __init__(self, ruleset: AnyRuleset, tactics: Mapping[str, Tactic], budget: float, assumes: str) -> None:
        self.ruleset, self.assumes = ruleset, assumes
        self.budget = budget
        """The most rounds to replay. It gives up as soon as it can see that they will not be enough."""
        self.table = Enumerator(steady_tactics(ruleset, tactics))
        self.numbers: dict[Hashable, int] = {}
        self.waiting: list[tuple[int, AnyState]] = []
        """The states whose moves are not yet known."""
        self.sources: list[int] = []
        self.targets: list[int] = []
        self.chances: list[float] = []
        self.first = len(ENDINGS)
        """The number of the first running state. The endings and the starts come before it."""
        self.tried = 0
        """The states whose moves are known, or being found."""
        self.replays = 0

    @property
    def work(self) -> float:
        """The replays that the states met so far will take, at the rate so far."""
        return self.replays * max(1, len(self.numbers) / self.tried) if self.tried else self.replays

    def solve(self, starts: list[Start], until: int) -> Steps[list[Odds]]:
        """The odds from each start. They share their round, and most of their states."""
        played = starts[0].last.state.round + starts[0].last.state.begun
        roots = range(self.first, self.first + len(starts))
        self.first += len(starts)
        for root, start in zip(roots, starts, strict=True):
            yield from self._enter(root, start)
        self.replays = 0  # The rest of an open round, or the opening rolls, say nothing of a whole round's cost.
        for _ in range(played, until):
            layer, self.waiting = self.waiting, []
            if not layer:
                break
            yield from self._try([(number, state.copy) for number, state in layer], self.ruleset.advance)
        found = []
        for root in roots:
            found.append((yield from self._propagate(root, played, until)))
        return found

    def _enter(self, root: int, start: Start) -> Steps[None]:
        advance = (lambda state, table: None) if start.entries else self.ruleset.advance
        return self._try([(root, lambda: start.first(self.table))], advance)

    def _try(
        self, layer: list[tuple[int, Callable[[], AnyState]]], advance: Callable[[AnyState, Table], None]
    ) -> Steps[None]:
        """Plays one round every way from each of some states. This loop is nearly all the cost of exact odds."""
        table, numbers = self.table, self.numbers
        script, untried = table.script, table.untried
        of_state, of_who = _reader(self.ruleset.state_type), _reader(self.ruleset.participant_type)
        for source, fresh in layer:
            self.tried += source >= self.first
            moves: dict[int, float] = {}
            untried.append(((), 1.0))
            while untried:
                replays = 0
                while untried and replays < BATCH:
                    replays += 1
                    table.path, table.chance = untried.pop()
                    script += table.path
                    table.state = state = fresh()
                    advance(state, table)
                    if state.outcome is None:
                        key = (of_state(state), *map(of_who, state.fleeing + state.chasing))
                        target = numbers.get(key)
                        if target is None:
                            target = numbers[key] = self.first + len(numbers)
                            self.waiting.append((target, state))
                    else:
                        target = ENDINGS[state.outcome]
                    moves[target] = moves.get(target, 0.0) + table.chance
                self.replays += replays
                if self.work > self.budget:
                    raise OutOfReach
                yield None
            self.sources += [source] * len(moves)
            self.targets += moves
            self.chances += moves.values()

    def _propagate(self, root: int, played: int, until: int) -> Steps[Odds]:
        import numpy as np

        sources, targets, chances = np.array(self.sources), np.array(self.targets), np.array(self.chances)
        mass, ends = np.zeros(self.first + len(self.numbers)), len(ENDINGS)
        mass[root] = 1
        ended = []
        for _ in range(played, until + 1):
            mass = np.bincount(targets, mass[sources] * chances, len(mass)).astype(float, copy=False)
            ended.append(mass[:ends].copy())
            unfinished = float(mass[ends:].sum())
            if unfinished < NEGLIGIBLE:
                unfinished = 0.0
                break
            yield None
        by_round = np.array(ended)
        endings = dict(zip(ENDINGS, by_round.sum(axis=0).tolist(), strict=True))
        lengths = dict(enumerate(by_round.sum(axis=1).tolist(), played))
        return summed_up(endings, lengths, unfinished, until, self.assumes)


def budget_for(error: float) -> float:
    """The replays that cost about as much as sampling to this error would."""
    return min(BUDGET * (0.01 / error) ** 2, MAX_BUDGET)


def _reader(kind: type[Struct]) -> Callable[[Struct], Hashable]:
    return attrgetter(*[name for name in kind.__struct_fields__ if name not in IGNORED])
