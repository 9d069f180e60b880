"""What the board is sent: an intro once, then a head, which is the present moment, and a page for each round."""

from typing import Any

from ..engine.game import Game
from ..engine.ruleset import AnyRuleset
from ..engine.scene import Scene, Token
from ..engine.state import LEFT, running
from ..engine.viewer import Viewer
from ..engine.words import signed
from ..reports import recap
from ..reports.plots import color, points

WINDOW = 20
"""Rounds that a view draws unless it asks for more, so that a click costs the same however long the chase is."""


def intro(ruleset: AnyRuleset) -> dict[str, Any]:
    lead, speed = ruleset.chart_titles()
    return {
        "rules": list(ruleset.all_rules().values()),
        "steps": ruleset.steps,
        "chooses": bool(ruleset.decisions),
        "charts": {"lead": lead, "speed": speed, "limited": ruleset.limited},
    }


def pages(game: Game, since: int, viewer: Viewer) -> list[dict[str, Any]]:
    found = []
    for index in range(max(since, 0), len(game.rounds) + 1):
        finished = index < len(game.rounds)
        played = game.rounds[index] if finished else game.open
        rows = points(game, index, viewer) if finished else []
        found.append({"index": index, "events": viewer.events(played.events, played.state), "rows": rows})
    return found


def head(game: Game, viewer: Viewer) -> dict[str, Any]:
    state, prompt = game.state, game.prompt
    frame = {
        "title": state.setup.title or game.ruleset.title,
        "story": "" if game.started else state.setup.story,
        "round": state.round,
        "begun": state.begun,
        "track": _track(game, viewer),
        "step": prompt.step if prompt and viewer.gm else "",
    }
    if game.outcome:
        frame["ending"] = {"outcome": game.outcome, "text": recap.ending(game), "cast": recap.standings(game, viewer)}
    if viewer.gm:
        frame |= {"prompt": prompt, "undo": game.can_undo, "redo": game.can_redo}
    return frame


def _track(game: Game, viewer: Viewer) -> dict[str, Any]:
    ruleset, state = game.ruleset, viewer.state(game.state)
    everyone = {who.name: who for who in game.state.everyone if viewer.sees(who) and who.fate != LEFT}
    if state:
        scene = ruleset.scene(state)
    else:
        lost = tuple(Token(name, 1) for name in everyone)
        scene = Scene(scenery=ruleset.scene(game.state).scenery, low=0, high=2, tokens=lost, facts=("Out of sight",))
    tokens = {}
    for token in scene.tokens:
        if who := everyone.get(token.name):
            tokens[who.name] = {
                "name": who.name,
                "side": who.side,
                "at": scene.high if who.fate == "escaped" and not scene.ruler else token.at,
                "caption": token.caption,
                "color": color(who),
                "figure": who.sheet.figure,
                "tags": list(dict.fromkeys([*([who.fate] if who.fate else []), *ruleset.conditions(game.state, who)])),
            }
            tokens[who.name] |= {key: True for key in ("fate", "hidden") if getattr(who, key)}
            if token.meter and viewer.knows(who):
                tokens[who.name]["meter"] = token.meter
            if viewer.gm:
                tokens[who.name]["tags"] += [
                    f"{each.name} {signed(each.amount)}" for each in who.modifiers if not who.fate
                ]
                tokens[who.name] |= {key: True for key in ("rolls", "chooses") if getattr(who.sheet, key) == "person"}
    track = {key: getattr(scene, key) for key in ("scenery", "low", "high", "marks", "facts", "coming", "ruler")}
    track["tokens"] = list(tokens.values())
    if state and state.begun and running(state.fleeing) and running(state.chasing):
        pairs = [(runner, pursuer) for runner in running(state.fleeing) for pursuer in running(state.chasing)]
        runner, pursuer = min(pairs, key=lambda pair: ruleset.gap(state, *pair))
        label = ruleset.describe_lead(state, ruleset.gap(state, runner, pursuer))
        track["gap"] = {"runner": runner.name, "pursuer": pursuer.name, "label": label}
    return track
