"""The processor time that the escape meter takes to come within 3 points, for a party of four on a dealt route."""

from statistics import median
from time import process_time

import chasewidgets as cw
from chasewidgets import odds, routes, rulesets
from chasewidgets.controller.live_odds import METER_ERROR
from chasewidgets.controller.preparing.casting import between
from chasewidgets.engine.game import Game

THIEF = cw.Character(name="Thief", speed=30, dexterity=16)
PARTY = [
    cw.Character(name="Ivy", speed=30, dexterity=17, skills={"stealth": 9}),
    cw.Character(name="Bram", speed=20, strength=16, skills={"athletics": 6}),
    cw.Character(name="Wen", speed=30, intelligence=17, skills={"arcana": 7}),
    cw.Character(name="Sefa", speed=40, dexterity=14, skills={"persuasion": 5}),
]
RUNS = 3


def seconds_to_meter(game: Game, seed: int) -> tuple[float, odds.Odds]:
    start = process_time()
    estimates = odds.odds(odds.Position.of(game), seed=seed, error=METER_ERROR)
    found = next(each for each in estimates if each and each.error <= METER_ERROR)
    return process_time() - start, found


def main() -> None:
    print("| Rules | Seconds | Escape | Rounds |\n|---|---|---|---|")
    for ruleset in map(rulesets.named, rulesets.NAMES):
        if isinstance(ruleset, routes.RouteRuleset):
            game = Game(ruleset, between(ruleset, [THIEF], PARTY, {"zones": routes.deal("market", seed=1)}))
            runs = [seconds_to_meter(game, seed) for seed in range(RUNS)]
            seconds, found = median(taken for taken, _ in runs), runs[0][1]
            print(f"| {ruleset.title} | {seconds:.2f} | {found.escaped:.0%} | {found.mean_rounds:.1f} |")


if __name__ == "__main__":
    main()
