"""How the track shows tallies and streaks."""

from ...engine import Mark, Scene, Scenery, Token, running
from ...engine.words import signed
from .state import STREAK, Contender, PercentileState


def conditions(who: Contender) -> list[str]:
    if who.fate is not None:
        return []
    evading, words = who.side == "quarry", []
    if who.streak == STREAK:
        words.append("out of sight" if evading else "bearing down")
    elif who.streak == -STREAK:
        words.append("hard pressed" if evading else "lost sight")
    if who.swing:
        words.append("wrong-footed" if who.swing > 0 else "doubled back" if evading else "backtracked")
    flags = {
        "fallen": who.fallen,
        "action spent": who.actions_owed,
        "leader": who.sheet.leading,
        "stealthing": who.sheet.stealthing,
    }
    return words + [word for word, holds in flags.items() if holds]


def caption(chase: PercentileState, who: Contender) -> str:
    quarry = chase.quarry_of(who)
    if quarry and quarry.fate and not who.fate and running(chase.fleeing):
        return "needs a new quarry"
    words = [f"{who.successes} of {chase.needed(who)}"]
    if quarry and len(chase.fleeing) > 1:
        words[0] += f" on {quarry.name}"
    if who.fate or chase.outcome:
        return words[0]
    if 0 < abs(who.streak) < STREAK:  # A longer streak has a condition of its own.
        words.append("won last" if who.streak > 0 else "failed last")
    if who.heading:
        words.append(f"going {who.heading}")
    return ", ".join(words)


def scene(chase: PercentileState, scenery: Scenery) -> Scene:
    setup = chase.setup
    if setup.to_escape == setup.to_capture:
        marks = [Mark("goal", setup.to_escape, "Escape or capture")]
    else:
        marks = [Mark("goal", setup.to_escape, "Escape", means="escape")]
        marks.append(Mark("line", setup.to_capture, "Capture", means="catch"))
    facts = {
        f"Only the {setup.rollers} roll": setup.rollers != "both",
        "No full run": not chase.room_to_run,
        "Close terrain": chase.terrain == "close",
        f"Escape targets {signed(setup.escape_terrain)}": setup.escape_terrain,
        f"Pursuit targets {signed(setup.pursuit_terrain)}": setup.pursuit_terrain,
        f"Terrain cancels {setup.terrain_negates}": setup.terrain_negates != "nothing",
    }
    return Scene(
        scenery=setup.scenery or scenery,
        low=0,
        high=max(setup.to_escape, setup.to_capture, *(who.successes for who in chase.everyone)),
        tokens=tuple(Token(who.name, chase.progress(who), caption(chase, who), who.meter) for who in chase.everyone),
        marks=tuple(marks),
        facts=tuple(fact for fact, holds in facts.items() if holds),
        ruler=True,
    )
