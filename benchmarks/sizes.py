"""Each Python call's time in each system, at the usual size and at ten times it. Run `python -m benchmarks.sizes`."""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.engine import Game
from chasewidgets.widgets.loading import chase_class


def long_game(name, rounds, participants=2):
    ruleset = rulesets.named(name)
    setup = ruleset.setup(seed=1)
    crowded = setup.with_sheets("pursuit", setup.sheets("pursuit")[:1] * (participants - 1))
    return kept_going(Game(ruleset, crowded), rounds)


def kept_going(game, rounds):
    """A chase that is still going after that many rounds, and after the next one too.

    Few chases last so long, so whenever a round would end it or put someone out, the game goes on from the start's
    state in that round's place. Its dice, events and history are real, and so is the work on them.
    """
    while not game.state.begun:
        game.step()
    while game.state.round < rounds:
        game.play_round()
        if game.outcome or any(who.fate for who in game.state.everyone):
            go_on_from_the_start(game)
    return game.fork()


def go_on_from_the_start(game):
    last, state = game.rounds[-1], game.rounds[0].state.copy()
    state.round = last.state.round
    for who, was in zip(state.everyone, last.state.everyone, strict=True):
        who.pace, who.rolled = was.pace, was.rolled
    game.rounds[-1] = type(last)(last.entries, last.events, state, last.dice)
    game.rewind(state.round)


def table(heads, rows):
    print("\n| " + " | ".join(heads) + " |\n|" + "---|" * len(heads))
    for row in rows:
        print("| " + " | ".join([*row, *[""] * (len(heads) - len(row))]) + " |", flush=True)


def seconds(action, repeats=1):
    times = []
    for _ in range(repeats):
        start = perf_counter()
        action()
        times.append(perf_counter() - start)
    return median(times)


def measure(name, participants, rounds, path):
    chase = chase_class(name).of(long_game(name, rounds, participants))
    chase.controller.watched = True  # As when it is on screen, each action builds its message.
    plays = [(seconds(chase.play_round), seconds(chase.undo)) for _ in range(9)]
    times = [*map(median, zip(*plays, strict=True)), seconds(lambda: chase.save(path)), seconds(lambda: cw.load(path))]
    times.append(seconds(chase.odds))
    for _ in range(500):
        if chase.prompt and chase.prompt.kind != "choice":
            chase.step()
    times += [seconds(chase.advice)] if chase.prompt and chase.prompt.kind == "choice" else []
    return [
        name,
        f"{participants} × {rounds:,}",
        f"{path.stat().st_size / 1e6:.2f}",
        *(f"{t * 1000:,.1f}" for t in times),
    ]


def main(names):
    def fresh(code):
        return seconds(lambda: subprocess.run([sys.executable, "-c", code], check=True), 5)

    codes = ["import chasewidgets", "import chasewidgets as cw; cw.TrackChase()", "import ipywidgets", "import altair"]
    table(["In a new process", "ms"], [[f"`{code}`", f"{(fresh(code) - fresh('')) * 1000:.0f}"] for code in codes])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "chase.json")
        rows = (measure(name, *size, path) for name in names for size in ((6, 100), (60, 1000)))
        heads = ["System", "Participants × rounds", "File MB", "Round ms", "Undo", "Save", "Load", "Odds", "Advice"]
        table(heads, rows)


if __name__ == "__main__":
    main(sys.argv[1:] or rulesets.NAMES)
