"""How fast the odds are, as a Markdown table. Run `python -m benchmarks.odds`.

Times are processor time. Both sides of each ratio are measured in turn in the same run, with imports done and
every function cache emptied.
"""

import gc
import tracemalloc
from collections.abc import Callable
from functools import _lru_cache_wrapper, partial
from statistics import median
from time import process_time

import d20
import icepool

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.engine import Game
from chasewidgets.odds import Position, advice, odds
from chasewidgets.rulesets.vehicle import MANEUVERS

HEAD_START = 3
CAUGHT, ESCAPED = (-1, 0), (-1, 1)
REPEATS = 5
CHASES = 2_000
ROLLS = 5_000


def points(margin: int) -> int:
    return 0 if margin == 0 else (1 + abs(margin) // 5) * (1 if margin > 0 else -1)


def icepool_track(goal: int, repeat: int | str, *, ties: bool = True) -> float:
    """The track as icepool's manual would have it: a state, a step, and `map` with `repeat`."""

    def step(tallies: tuple[int, int], score: int) -> tuple[int, int]:
        if tallies in (CAUGHT, ESCAPED):
            return tallies
        quarry, pursuer = tallies[0] + max(score, 0), tallies[1] + max(-score, 0)
        if score < 0 and pursuer >= quarry:
            return CAUGHT
        return ESCAPED if quarry >= goal else (quarry, pursuer)

    score = (icepool.d20 - icepool.d20).map(points)
    if not ties:
        score = score.reroll([0], depth="inf")
    return float(icepool.map(step, (HEAD_START, 0), score, repeat=repeat, star=False).probability(ESCAPED))


def cold(work: Callable[[], object]) -> float:
    """The seconds that some work takes with every function cache empty."""
    for each in gc.get_objects():
        if type(each) is _lru_cache_wrapper and each.__module__.startswith(("chasewidgets", "icepool")):
            each.cache_clear()
    MANEUVERS.plans.clear()
    gc.collect()
    began = process_time()
    work()
    return process_time() - began


def row(what: str, measured: str, target: str = "", met: bool | None = None) -> None:
    print(f"| {what} | {measured} | {target} | {'' if met is None else 'yes' if met else 'no'} |", flush=True)


def exact_track(goal: int, target: int) -> None:
    even = {"quarry": {"name": "Hare"}, "pursuers": [{"name": "Hound"}], "goal": goal, "head_start": HEAD_START}
    models = [partial(icepool_track, goal, "inf"), partial(icepool_track, goal, 100)]
    shortcut = partial(icepool_track, goal, 2 * goal, ties=False)
    escaped = cw.TrackChase(**even).odds().escaped
    assert all(abs(model() - escaped) < 1e-9 for model in (*models, shortcut))

    model = min(models, key=cold)
    times = [(cold(cw.TrackChase(**even).odds), cold(model), cold(shortcut)) for _ in range(REPEATS)]
    ours, theirs, cut = map(median, zip(*times, strict=True))
    what = f"Exact track odds, goal {goal}: {ours * 1e3:.1f} ms, against icepool"
    faster = f"{theirs / ours:.1f}x faster ({theirs * 1e3:.0f} ms, repeat={model.args[1]!r})"
    row(what, faster, f"{target}x", theirs / ours >= target)
    row("The same, against icepool with ties left out, so no lengths", f"{cut / ours:.1f}x faster ({cut * 1e3:.0f} ms)")


def roll_d20s() -> None:
    for _ in range(ROLLS):
        d20.roll("1d20")


def peak_memory(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def sampled(name: str) -> None:
    chase = getattr(cw, f"{name.title()}Chase")()
    chase.odds(samples=1)
    times = [(cold(partial(chase.odds, CHASES, seed)) / CHASES, cold(roll_d20s) / ROLLS) for seed in range(REPEATS)]
    one, roll = map(median, zip(*times, strict=True))
    row(f"One sampled {name} chase: {one * 1e6:.0f} µs", f"{one / roll:.1f} d20 rolls", "25", one / roll <= 25)
    chase.odds(5_000, 1)  # The rules' own caches fill once, and are not what is being measured.
    few, many = (peak_memory(partial(chase.odds, samples, 1)) / 1000 for samples in (500, 5_000))
    row(f"Peak memory, 500 and 5,000 {name} chases", f"{few:.0f} and {many:.0f} kB", "flat", many < few + 50)


def waits(name: str) -> None:
    """The jobs that the widget runs, up to their first usable figure."""
    ruleset = rulesets.named(name)
    game = Game(ruleset, ruleset.setup(seed=1))
    meter = cold(lambda: next(each for each in odds(Position.of(game), error=0.03) if each and each.error <= 0.03))
    row(f"The {name} meter, to within 3 points", f"{meter:.2f} s", "1 s", meter < 1)
    while game.prompt and not game.prompt.options:
        game.step()
    if game.prompt:
        list(advice(Position.of(game), samples=1))
        estimates = filter(None, advice(Position.of(game)))
        first = cold(lambda: next(estimates))
        last = first + cold(lambda: list(estimates))
        row(f"Advice, {name}: first and last estimate", f"{first:.2f} and {last:.2f} s", "2 s", first < 2)


def main() -> None:
    print("| What | Measured | Target | Met |\n|---|---|---|---|")
    exact_track(10, 5)
    exact_track(30, 20)
    for measure in (sampled, waits):
        for name in rulesets.NAMES:
            measure(name)


if __name__ == "__main__":
    main()
