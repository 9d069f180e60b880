"""Long work as a generator, so that a widget can run it between clicks and drop it at any moment."""

from collections.abc import Generator
from contextlib import closing
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

Job = Generator[T | None, None, None]
"""Yields `None` or a better result, about every `SLICE` seconds. The last value is the final result."""

Steps = Generator[None, None, T]
"""Part of a job: it yields wherever it could pause, and returns its result."""

SLICE = 0.002


def finish(job: Job[T]) -> T:
    """Runs a job to its end, and gives its final result."""
    result = None
    with closing(job):
        for value in job:
            result = value
    if result is None:
        raise ValueError("This job was already finished or closed.")
    return result


def paced(work: Job[T]) -> Job[T]:
    """The same work, pausing only for a result or when a slice of time is used up."""
    with closing(work):
        due = perf_counter() + SLICE
        for value in work:
            if value is not None or perf_counter() >= due:
                yield value
                due = perf_counter() + SLICE


def result_of(steps: Steps[T]) -> T:
    """Runs steps to their end, with no pause."""
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result
