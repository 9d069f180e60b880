"""Advice for six participants against an older checkout: the time that each takes, and how good it really is.

    python benchmarks/advice.py PATH_TO_OLDER_CHECKOUT [SYSTEM ...]

Each answer is judged on a long sample of every option with other dice, under the rules of the checkout that gave it.
Regret is what the advised option loses against the best of that sample. Times are processor times.
"""

import argparse
from itertools import count
from statistics import mean
from time import process_time

from checkouts import compare, report

SYSTEMS = ("foot", "vehicle", "evasion", "percentile", "stance")
PURSUERS = 5
SEEDS = (1, 11, 21)


def at_a_choice(ruleset):
    from chasewidgets.engine import Game

    seeds = count(1)
    while True:
        setup = ruleset.setup(seed=next(seeds))
        game = Game(ruleset, setup.with_sheets("pursuit", setup.sheets("pursuit")[:1] * PURSUERS))
        while game.prompt:
            if len(game.prompt.options) > 1 and game.state.named(game.prompt.actor).side == "quarry":
                return game
            game.step()


def measure(name, check):
    from chasewidgets import rulesets
    from chasewidgets.odds import Position, advice, finish

    position = Position.of(at_a_choice(rulesets.named(name)))
    truth = {each.id: each for each in finish(advice(position, samples=check, seed=1000)).options}
    for seed in SEEDS:
        began = process_time()
        found = finish(advice(position, seed=seed))
        seconds = process_time() - began
        yield {
            "seconds": seconds,
            "points of regret": 100 * (max(each.chance for each in truth.values()) - truth[found.best.id].chance),
            "points off, best option": 100 * abs(found.best.chance - truth[found.best.id].chance),
            "stated error, best option": 100 * found.best.error,
            "points off, all options": 100 * mean(abs(each.chance - truth[each.id].chance) for each in found.options),
            "stated error, all options": 100 * mean(each.error for each in found.options),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("older")
    parser.add_argument("systems", nargs="*", default=SYSTEMS)
    parser.add_argument("--check", type=int, default=4_000, help="the chases that judge each option")
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        report(measure(options.measure, options.check))
    else:
        compare(__file__, options.older, options.systems, options.check)


if __name__ == "__main__":
    main()
