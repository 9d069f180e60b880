"""Tuning against an older checkout: the time that each takes, and how near its answer really is.

    python benchmarks/tuning.py PATH_TO_OLDER_CHECKOUT

Both search the same ranges for the same wishes. Each answer is then judged on a long sample with other dice, under the
rules of the checkout that gave it. Times are processor times.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import mean
from time import process_time

SEARCHES = {
    "foot": {"lead": range(20, 101, 10), "escape_lead": range(80, 241, 20)},
    "vehicle": {"lead": range(4, 29, 3), "speed": range(20, 101, 10)},
    "evasion": {"gap": range(40, 121, 10), "escape_distance": range(80, 241, 20)},
}
WISHES = [(0.4, 6), (0.6, None), (0.3, 4)]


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
        yield {
            "seconds": seconds,
            "points from the wish": 100 * abs(truth.escaped - escape),
            "rounds from the wish": abs(truth.mean_rounds - rounds) if rounds else 0,
            "points from its own claim": 100 * abs(truth.escaped - found.odds.escaped),
        }


def in_checkout(checkout, name, check):
    command = [sys.executable, Path(__file__).resolve(), checkout, f"--check={check}", f"--measure={name}"]
    rows = json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(checkout)}))
    return {column: mean(row[column] for row in rows) for column in rows[0]}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("older", type=Path)
    parser.add_argument("--check", type=int, default=20_000, help="the chases that judge each answer")
    parser.add_argument("--measure", choices=SEARCHES, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(list(measure(options.measure, options.check))))
        return
    for name in SEARCHES:
        old = in_checkout(options.older.resolve(), name, options.check)
        new = in_checkout(Path(__file__).resolve().parents[1], name, options.check)
        print(f"{name}: {old['seconds'] / new['seconds']:.1f}x faster")
        for column in old:
            print(f"  {column:26} {old[column]:6.2f} before {new[column]:6.2f} now", flush=True)


if __name__ == "__main__":
    main()
