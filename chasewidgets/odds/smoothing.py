"""Sharper figures from few samples, since setups that are alike have odds that are alike."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .fields import is_number

REACH = 0.35
"""How far, as a share of a field's range, one setup says much about another."""
QUIRK = 0.12
"""How far one setup may stand out from its neighbours, as a share of how much all of them differ."""


class Estimate(NamedTuple):
    value: float
    variance: float

    def joined(self, other: "Estimate") -> "Estimate":
        """What two independent estimates say together. The surer one counts for more."""
        trust = self.variance / (self.variance + other.variance)
        return Estimate(self.value + trust * (other.value - self.value), trust * other.variance)


def smoothed(cells: Sequence[Sequence[Any]], seen: Sequence[Estimate], spread: float) -> list[Estimate]:
    """Each cell's estimate in the light of the others', by Gaussian process regression.

    A cell is a value for each field. `spread` is how much the true figures are expected to differ over all the cells.
    """
    import numpy as np

    distance = sum(_distances(values) ** 2 for values in zip(*cells, strict=True))
    alike = spread**2 * (np.exp(-distance / (2 * REACH**2)) + QUIRK**2 * np.eye(len(cells)))
    values, noise = np.array(seen).T
    inverse = np.linalg.inv(alike + np.diag(noise))
    fitted = values - noise * (inverse @ (values - values.mean()))
    variances = noise - noise**2 * inverse.diagonal()
    return [Estimate(*each) for each in zip(fitted.tolist(), variances.tolist(), strict=True)]


def _distances(values: Sequence[Any]) -> Any:
    """How far apart each two values of one field are, from 0 to 1. Numbers go by rank; different words are 1 apart."""
    import numpy as np

    numbers = sorted({value for value in values if is_number(value)})
    places = np.array([numbers.index(value) / len(numbers) if is_number(value) else np.nan for value in values])
    words = np.array([repr(value) for value in values])
    apart = np.abs(np.subtract.outer(places, places))
    return np.where(np.isnan(apart), np.not_equal.outer(words, words), apart)
