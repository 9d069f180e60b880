"""Checks on the arguments that odds, advice and tuning share."""

import secrets
from numbers import Real

from ..engine.errors import MAX_ROUNDS, MAX_SAMPLES, ChaseError, shown
from ..engine.words import whole

MAX_SEED = 2**53 - 1


def read_samples(samples: object) -> int | None:
    return None if samples is None else whole("samples", samples, 1, MAX_SAMPLES)


def read_seed(seed: object) -> int:
    return secrets.randbelow(MAX_SEED) if seed is None else whole("seed", seed, 0, MAX_SEED)


def read_max_rounds(max_rounds: object) -> int:
    return whole("max_rounds", max_rounds, 0, MAX_ROUNDS)


def read_number(what: str, value: object, low: float, high: float) -> float:
    if isinstance(value, Real) and not isinstance(value, bool):
        number: float = value  # type: ignore[assignment]
        if low <= number <= high:
            return float(number)
    raise ChaseError(f"{what} must be a number from {low:,} to {high:,}, not {shown(value)}.")
