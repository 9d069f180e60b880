"""Advice: each option of the pending choice, with its chance of winning the chase."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from ..engine.enumerator import OutOfReach
from ..engine.errors import MAX_ROUNDS, ChaseError
from ..engine.play import PlayTable
from ..engine.prompts import Decision, Option, Prompt, Tactic
from ..engine.setup import Side
from ..engine.state import AnyParticipant
from ..engine.tactics import assumed, checked
from .arguments import read_samples, read_seed
from .exact import BUDGET, Chain
from .jobs import Job, Steps, paced
from .position import REDRAWN, Position, Resumed, Start
from .sampler import Sampler
from .trials import WINS, SharingTrial, Trial, Verdict, judged

HORIZON = 100
"""Rounds from now. A chase still running then is won by nobody."""
FIRST_TURNS = 40_000
"""The participants' turns to sample for the first estimate: about half a second."""
STAGES = (3, 6, 10)
"""The samples behind each later estimate, as a multiple of the first one's."""
STEP = 0.5
"""The samples between looks for options to drop, in the same unit."""
ENOUGH = 0.005
"""An error at which more sampling would tell nobody anything."""
TIE = 1e-9


@dataclass(frozen=True)
class Prospect:
    """What one option is worth."""

    id: str
    label: str
    chance: float
    """The chance that the actor's side wins. A split ending counts by the share of runners caught."""
    error: float
    """Half the width of its 95% interval."""
    close: bool
    """Too close to the best to call. The best itself is never marked."""
    mix: float | None = None
    """For a secret choice: how often to pick it, so that the rival gains nothing by guessing."""


@dataclass(frozen=True, repr=False)
class Advice:
    """The options of one choice, in the prompt's order."""

    actor: str
    options: tuple[Prospect, ...]
    best: Prospect
    """The option with the best chance. Against a person's secret choice, the largest part of the mix."""
    assumes: str
    """Which tactics make the later choices."""
    samples: int = 0
    """The chases sampled in all, or 0 if the chances are exact."""
    rival: str | None = None
    """Whose secret choice the mix is made against. For the chances, a person is taken to mix as well as they can,
    and the computer to follow its tactics."""

    @property
    def exact(self) -> bool:
        return not self.samples

    def __repr__(self) -> str:
        against = f" against {self.rival}" if self.rival else ""
        lines = [f"Advice for {self.actor}{against} ({'exact' if self.exact else f'{self.samples:,} chases'}):"]
        width = max(len(each.label) for each in self.options)
        for each in sorted(self.options, key=lambda each: (each is not self.best, -each.chance)):
            error = "" if self.exact else f" ±{each.error:.1%}"
            mix = "" if each.mix is None else f"  mix {each.mix:4.0%}"
            note = "  best" if each is self.best else "  too close to call" if each.close else ""
            lines.append(f"  {each.label:{width}} {each.chance:6.1%}{error}{mix}{note}")
        return "\n".join(lines)


def advice(position: Position, samples: int | None = None, seed: int | None = None, *, mix: bool = True) -> Job[Advice]:
    """Weighs the pending choice. `samples` forces sampling, of that many chases for each option.

    Against the computer, the chances do not depend on the `mix`, which is more than half of the work.
    """
    samples, seed = read_samples(samples), read_seed(seed)
    prompt = PlayTable(position.ruleset, position.tactics, position.last, position.entries).play().prompt
    if prompt is None:
        raise ChaseError("The chase is over, so there is no choice to advise on.")
    if prompt.kind != "choice":
        raise ChaseError(f"Advice needs a pending choice, but {prompt.actor} is asked for a {prompt.kind}.")
    return paced(_Adviser(position, prompt).advise(samples, seed, mix))


class _Adviser:
    def __init__(self, position: Position, prompt: Prompt) -> None:
        self.ruleset, self.tactics, self.prompt = position.ruleset, position.tactics, prompt
        self.start = Start(position)
        if prompt.actor not in self.start.state.names_used:
            raise ChaseError(f"{prompt.actor} is on neither side, so there is no advice for them.")
        self.side = self.start.state.named(prompt.actor).side
        self.until = min(self.start.state.round + HORIZON, MAX_ROUNDS)
        self.rival: str | None = None

    @property
    def outguessing(self) -> bool:
        """A person may try to outguess the actor. The computer will not: it goes by its tactics."""
        return self.rival is not None and self.start.state.named(self.rival).acting.sheet.chooses == "person"

    def advise(self, samples: int | None, seed: int, mix: bool) -> Job[Advice]:
        state, tactics = self.start.state, checked(self.ruleset, self.tactics)
        replies = self._replies(tactics, seed)
        if samples is None and not replies and len(state.fleeing) == 1 and self.ruleset.few_states_follow(state):
            with suppress(OutOfReach):
                yield (yield from self._exact([self._after(option, {}) for option in self.prompt.options]))
                return

        def trial(reply: Mapping[str, str], seed: int) -> Trial:
            starts = [self._after(option, reply) for option in self.prompt.options]
            return Trial(starts, tactics, self.side, self.until, seed)

        pairing = [trial(reply, seed + n) for n, reply in enumerate(replies, 1) if mix or self.outguessing]
        usual = [] if self.outguessing else [trial({}, seed)]
        if samples is None:
            if usual and pairing and self.rival:
                usual = [SharingTrial(usual[0], self.rival, pairing, seed)]
            yield from self._sharpening(usual, pairing)
            return
        for group in (usual, pairing):
            for each in group:
                yield from each.run(samples=-(-samples // len(group)))
        yield self._worded(judged(usual, pairing), usual + pairing)

    def _sharpening(self, usual: list[Trial], pairing: list[Trial]) -> Job[Advice]:
        """Gives ever sharper estimates. Only the options that could still be the best go on being sampled."""
        trials, first = usual + pairing, {}
        turns = FIRST_TURNS / 2 if usual and self.rival else FIRST_TURNS  # The mix has the other half.
        for group in (pairing, usual):
            for trial in group:
                yield from trial.run(turns=turns / len(group))
                first[trial] = trial.samples
        wanted = {trial: float(first[trial]) for trial in pairing}
        verdict, reached = judged(usual, pairing), 1.0
        yield self._worded(verdict, trials)
        for stage in STAGES:
            if max(verdict.errors[n] for n in verdict.contenders) <= ENOUGH:
                return
            while reached < stage * verdict.luck_left:
                reached += STEP
                guessing = judged([], pairing) if usual and pairing else verdict
                for trial in trials:
                    trial.narrow({*verdict.contenders, *guessing.contenders})
                for trial in usual:
                    yield from trial.run(samples=first[trial] * reached)
                for trial, reply in zip(pairing, guessing.replies, strict=True):
                    # The replies that a rival would really make decide the mix, so they get the larger shares.
                    wanted[trial] += STEP * first[trial] * (reply * len(pairing) + 1) / 2
                    yield from trial.run(samples=wanted[trial])
                verdict = judged(usual, pairing)
            yield self._worded(verdict, trials)

    def _after(self, option: Option, reply: Mapping[str, str]) -> Start:
        start = self.start.after(self.prompt, option.id)
        start.forced = reply
        return start

    def _replies(self, tactics: Mapping[str, Tactic], seed: int) -> list[dict[str, str]]:
        """What a rival may choose in secret at the same time. There may be no such rival."""
        if self.prompt.secret:
            start = self._after(Option(REDRAWN, ""), {})
            scout = _Scout(start, Sampler(self.ruleset, tactics, seed), self.side)
            scout.play()
            if scout.found:
                self.rival, options = scout.found
                return [{self.rival: option} for option in options]
        return []

    def _exact(self, starts: list[Start]) -> Steps[Advice]:
        assumes = assumed(self.ruleset, self.tactics, self.start.state)
        found = yield from Chain(self.ruleset, self.tactics, BUDGET, assumes).solve(starts, self.until)
        chances = [sum(odds.endings.get(ending, 0.0) for ending in WINS[self.side]) for odds in found]
        top = max(chances)
        close = [top - chance < TIE for chance in chances]
        return self._worded(Verdict(chances, [0.0] * len(chances), close.index(True), close), [])

    def _worded(self, verdict: Verdict, trials: list[Trial]) -> Advice:
        options = tuple(
            Prospect(
                option.id,
                option.label,
                verdict.chances[n],
                verdict.errors[n],
                close=verdict.close[n] and n != verdict.best,
                mix=verdict.mix[n] if verdict.mix else None,
            )
            for n, option in enumerate(self.prompt.options)
        )
        samples = sum(trial.chases for trial in trials)
        assumes = assumed(self.ruleset, self.tactics, self.start.state)
        if self.outguessing:
            assumes = f"{self.rival}'s best mix for this choice, and then {assumes}"
        return Advice(self.prompt.actor, options, options[verdict.best], assumes, samples, self.rival)


class _Scout(Resumed):
    """Plays a round once, to find the first rival who chooses in secret before the pending choice is revealed."""

    def __init__(self, start: Start, rest: Sampler, side: Side) -> None:
        super().__init__(start, rest)
        self.side, self.looking = side, True
        self.found: tuple[str, list[str]] | None = None

    def fresh_choice(self, who: AnyParticipant, decision: Decision, about: tuple[object, ...]) -> str:
        if self.looking and decision.secret and who.side != self.side:
            self.found = who.name, [each.id for each in decision.options(self.state, who, *about) if not each.refusal]
            self.looking = False
        return super().fresh_choice(who, decision, about)

    def reveal(self) -> None:
        self.looking = self.looking and bool(self.unread)
