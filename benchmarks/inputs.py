"""Submissions a round, with four players who roll real dice and make their own choices.

Run `python -m benchmarks.inputs OLDER_CHECKOUT` to compare with a version that had no rows.

A submission is a click or an Enter, Next round included. People choose as the computer would. They fill in a pick only
if they would make the same one however the dice before it fell, and otherwise wait to be asked.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random

import chasewidgets as cw
from chasewidgets.engine.game import Game

CHASES = 12
MAX_ROUNDS = 10
PLAYERS = ("Ann", "Bo", "Cy", "Di")
SCENES = {
    "foot": (cw.FootChase, {"quarry": {"name": "Thief"}, "lead": 60}),
    "vehicle": (cw.VehicleChase, {"prey": {"name": "Thief"}}),
    "evasion": (cw.EvasionChase, {"evaders": [{"name": "Thief"}]}),
    "percentile": (cw.PercentileChase, {"evaders": [{"name": "Thief"}]}),
    "stance": (cw.StanceChase, {"evaders": [{"name": "Thief"}]}),
    "track": (cw.TrackChase, {"quarry": {"name": "Thief"}}),
}


def start(name, seed):
    """The four players chase one of the game master's characters."""
    chase, fields = SCENES[name]
    party = [{"name": each, "rolls": "person", "chooses": "person"} for each in PLAYERS]
    pursuit = chase.ruleset.setup_type.sides[1]
    return Game(chase.ruleset, chase.ruleset.setup(**fields, **{pursuit: party}, seed=seed))


def thrown(prompt, random):
    return " ".join(str(random.randint(1, prompt.dice.sides)) for _ in range(prompt.dice.count))


def wanted(game):
    """What the computer would answer now."""
    twin = game.fork()
    twin.step()
    return [*twin.rounds, twin.open][len(game.rounds)].entries[len(game.open.entries)].value


def one_at_a_time(game, random, count):
    if not game.prompt.person:
        game.play_round(for_people=False)
    else:
        game.answer(thrown(game.prompt, random) if game.prompt.dice else wanted(game), carry_on=True)


def settled_picks(game, random):
    """The picks that come out the same in three ways that the round might go."""
    from chasewidgets.engine.journal import Answer
    from chasewidgets.engine.play import PlayTable

    class Imagined(PlayTable):
        def fresh_answer(self, prompt, scene):
            value = prompt.read(thrown(prompt, random)) if prompt.dice else prompt.default
            if prompt.kind == "choice":
                value = self.tactics[prompt.decision](*scene)
                if isinstance(value, Mapping):
                    value = Random(f"{mood} {prompt.key}").choices(list(value), list(value.values()))[0]
            return Answer(prompt.rule, prompt.actor, value)

    mood, found = random.random(), {}
    for _ in range(3):
        table = Imagined(game.ruleset, game.tactics, game.before(len(game.rounds)), game.open.entries)
        table.play()
        for key, answer in table.answers.items():
            found.setdefault(key, set()).add(answer.value)
    return {key: values.pop() for key, values in found.items() if len(values) == 1}


def by_rows(game, random, count):
    from chasewidgets.engine.rows import row

    given, settled = {}, settled_picks(game, random)
    if game.prompt.person and not game.prompt.dice:
        given[game.prompt.key] = wanted(game)
    while blank := [slot.prompt for slot in row(game, given) if slot.prompt.key not in {**game.held, **given}]:
        picks = {each.key: settled[each.key] for each in blank if settled.get(each.key) in [o.id for o in each.options]}
        given |= picks
        if not picks:
            given |= {each.key: thrown(each, random) for each in blank if each.dice}
            break
    count["picks"] += sum(not str(said)[0].isdigit() for said in given.values())
    game.answer_row(given)


def measure():
    submit = by_rows if hasattr(Game, "answer_row") else one_at_a_time
    figures = {}
    for name in SCENES:
        count = Counter()
        for seed in range(CHASES):
            game, random = start(name, seed), Random(seed)
            while game.prompt and game.state.round < MAX_ROUNDS:
                submit(game, random, count)
                count["submissions"] += 1
            count["rounds"] += game.state.round
        figures[name] = (count["submissions"] / count["rounds"], count["picks"] / count["rounds"])
    return figures


def main(older):
    script = [sys.executable, Path(__file__).resolve()]
    before = json.loads(subprocess.check_output(script, cwd=older, env={**os.environ, "PYTHONPATH": older}))
    print("| System | Before | Now | Share | Picks | Share, if picks are clicked |\n|---|---|---|---|---|---|")
    for name, (now, picks) in measure().items():
        old = before[name][0]
        print(f"| {name} | {old:.1f} | {now:.1f} | {now / old:.0%} | {picks:.1f} | {(now + picks) / old:.0%} |")


if __name__ == "__main__":
    if sys.argv[1:]:
        main(str(Path(sys.argv[1]).resolve()))
    else:
        print(json.dumps(measure()))
