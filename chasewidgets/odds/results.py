"""How a chase is likely to go."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import sqrt

from ..engine.state import Outcome

Z = 1.959964
"""Standard errors in half of a 95% interval."""


@dataclass(frozen=True, repr=False)
class Odds:
    """The chance of each ending. With `unfinished`, they add up to 1."""

    endings: Mapping[Outcome, float]
    """The endings that can happen."""
    unfinished: float
    """The chance that the chase is still running at the round cap."""
    lengths: Mapping[int, float]
    """The chance of ending after each total of rounds, those already played included."""
    mean_rounds: float
    """The mean total of rounds. An unfinished chase counts up to the cap."""
    assumes: str
    """Which tactics make the choices to come."""
    samples: int = 0
    """The chases sampled, or 0 if the odds are exact."""
    error: float = 0.0
    """Half the width of a 95% interval, for the least certain of the chances."""

    @property
    def exact(self) -> bool:
        return not self.samples

    @property
    def escaped(self) -> float:
        return self.endings.get(Outcome.ESCAPED, 0.0)

    @property
    def caught(self) -> float:
        return self.endings.get(Outcome.CAUGHT, 0.0)

    @property
    def split(self) -> float:
        return self.endings.get(Outcome.SPLIT, 0.0)

    @property
    def outraced(self) -> float:
        return self.endings.get(Outcome.OUTRACED, 0.0)

    @property
    def wrecked(self) -> float:
        return self.endings.get(Outcome.WRECKED, 0.0)

    @property
    def stopped(self) -> float:
        return self.endings.get(Outcome.STOPPED, 0.0)

    def __repr__(self) -> str:
        shares = {"escaped": self.escaped} | {str(ending): chance for ending, chance in self.endings.items()}
        if self.unfinished >= 0.0005:
            shares["unfinished"] = self.unfinished
        chances = ", ".join(f"{ending} {chance:.1%}" for ending, chance in shares.items())
        how = "exact" if self.exact else f"±{self.error:.1%} from {self.samples:,} chases"
        return f"<Odds: {chances}; {self.mean_rounds:.1f} rounds; {how}>"


def summed_up(
    endings: Mapping[Outcome, float],
    lengths: Mapping[int, float],
    unfinished: float,
    until: int,
    assumes: str,
    samples: int = 0,
    error: float = 0.0,
) -> Odds:
    """Odds from chances, or with `samples` from counts."""
    whole = samples or 1
    return Odds(
        endings={each: min(1.0, endings[each] / whole) for each in Outcome if endings.get(each)},
        unfinished=min(1.0, unfinished / whole),
        lengths={rounds: lengths[rounds] / whole for rounds in sorted(lengths) if lengths[rounds]},
        mean_rounds=(sum([rounds * share for rounds, share in lengths.items()]) + until * unfinished) / whole,
        assumes=assumes,
        samples=samples,
        error=error,
    )


def pooled(*polls: Odds) -> Odds:
    """Sampled odds of one position, as if they were one longer sample."""
    samples = sum(odds.samples for odds in polls)
    endings, lengths = defaultdict[Outcome, float](float), defaultdict[int, float](float)
    for odds in polls:
        for ending, chance in odds.endings.items():
            endings[ending] += chance * odds.samples
        for rounds, chance in odds.lengths.items():
            lengths[rounds] += chance * odds.samples
    unfinished = sum(odds.unfinished * odds.samples for odds in polls)
    mean_rounds = sum(odds.mean_rounds * odds.samples for odds in polls) / samples
    longest = max(polls, key=lambda odds: odds.samples)  # It has the best measure of how much the chases vary.
    error = longest.error * sqrt(longest.samples / samples)
    together = summed_up(endings, lengths, unfinished, 0, polls[0].assumes, samples, error)
    return replace(together, mean_rounds=mean_rounds)


def half_width(share: float, samples: float, variance: float | None = None) -> float:
    """The longer arm of the Wilson interval, which unlike the textbook one does not vanish at 0 and 1.

    `variance` is that of one sample, where it is less than a plain yes or no would have.
    """
    pull = Z * Z / samples
    spread = sqrt(pull * (share * (1 - share) if variance is None else variance) + pull * pull / 4)
    return (pull * abs(share - 0.5) + spread) / (1 + pull)
