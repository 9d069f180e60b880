"""Tuning against an older checkout: the time that each takes, and how near its answer really is.

    python benchmarks/tuning.py PATH_TO_OLDER_CHECKOUT

Both search the same ranges for the same wishes. Each answer is then judged on a long sample with other dice, under the
rules of the checkout that gave it. Times are processor times.
"""

import argparse
from math import hypot, log
from time import process_time

from checkouts import compare, report

SEARCHES = {
    "foot": {"lead": range(20, 101, 10), "escape_lead": range(80, 241, 20)},
    "vehicle": {"lead": range(4, 29, 3), "speed": range(20, 101, 10)},
    "evasion": {"gap": range(40, 121, 10), "escape_distance": range(80, 241, 20)},
}
WISHES = [(0.4, 6), (0.6, None), (0.3, 4), (0.5, 5), (0.7, 7), (0.25, None)]
ESCAPE_MISS, LENGTH_MISS = 0.05, 0.2
"""What both checkouts count as one tolerable miss. They trade one against the other, so the two are judged together."""


def measure(name, check):
    """Runs in a process of its own, on whichever checkout is first on the path."""
    from chasewidgets import rulesets
    from chasewidgets.engine import Game
    from chasewidgets.odds import Position, finish, odds, tune

    ruleset = rulesets.named(name)
    for seed, (escape, rounds) in enumerate(WISHES):
        began = process_time()
        found = finish(tune(ruleset, ruleset.setup(), SEARCHES[name], escape=escape, rounds=rounds, seed=seed))
        seconds = process_time() - began
        truth = finish(odds(Position.of(Game(ruleset, found.setup)), samples=check, seed=1000 + seed))
        length_off = log(truth.mean_rounds / rounds) if rounds else 0
        yield {
            "seconds": seconds,
            "tolerances from the wish": hypot((truth.escaped - escape) / ESCAPE_MISS, length_off / LENGTH_MISS),
            "points from the wish": 100 * abs(truth.escaped - escape),
            "rounds from the wish": abs(truth.mean_rounds - rounds) if rounds else 0,
            "points from its own claim": 100 * abs(truth.escaped - found.odds.escaped),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("older")
    parser.add_argument("--check", type=int, default=20_000, help="the chases that judge each answer")
    parser.add_argument("--measure", choices=SEARCHES, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        report(measure(options.measure, options.check))
    else:
        compare(__file__, options.older, SEARCHES, options.check)


if __name__ == "__main__":
    main()
