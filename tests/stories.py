"""Helpers for tests that read as table stories: these dice, then this result."""

import asyncio
from collections import Counter
from statistics import median
from types import SimpleNamespace

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.engine import Game, at_random
from chasewidgets.engine.journal import Override
from chasewidgets.odds.sampler import Sampler
from chasewidgets.routes import Stunt
from chasewidgets.routes.presets import STUNTS


def start(name, scenario=None, /, **fields):
    ruleset = rulesets.named(name)
    return Game(ruleset, ruleset.setup(scenario, **fields))


def answer(game, *values):
    for value in values:
        game.answer(value)
    return game


def lead(game):
    return game.ruleset.lead(game.state)


def last(game, rule, actor=None, kind=None):
    """The latest event under a rule."""
    return [e for e in game.events if e.rule == rule and actor in (None, e.actor) and kind in (None, e.kind)][-1]


def careless(ruleset, side):
    """Default tactics, except that one side picks any legal option."""

    def tactic(decision):
        default, random = ruleset.tactics[decision.name], at_random(decision)
        return lambda state, who, *about: (random if who.side == side else default)(state, who, *about)

    return {decision.name: tactic(decision) for decision in ruleset.decisions}


def many(name, scenario=None, /, *, tactics=None, chases=2000, **fields):
    """The share of each outcome (`None` is unfinished at round 100) and the median length of seeded chases."""
    ruleset = rulesets.named(name)
    first = ruleset.start(ruleset.setup(scenario, **fields))
    tactics = {**ruleset.tactics, **(tactics or {})}
    ends = [Sampler(ruleset, tactics, seed).play_out(first.copy(), 100) for seed in range(chases)]
    counts = Counter(end.outcome for end in ends)
    share = Counter({outcome: count / chases for outcome, count in counts.items()})
    return SimpleNamespace(share=share, median=median(end.round for end in ends), ends=ends)


def stunt(game, who, what, *targets, free=False):
    what = STUNTS[what] if isinstance(what, str) else Stunt(name="Trick", effects=what)
    game.override(Override("stunt", who, {"stunt": what.model_dump(mode="json"), "targets": targets, "free": free}))
    return game


def idle_share(name, scenario):
    """The share of rounds that change neither the lead nor anyone's fate, HP or conditions."""
    ruleset = rulesets.named(name)

    def look(state):
        return ruleset.lead(state), [(who.fate, who.hp, ruleset.conditions(state, who)) for who in state.everyone]

    sampler, idle = Sampler(ruleset, ruleset.tactics, 1), []
    for _ in range(200):
        state = ruleset.start(ruleset.scenarios[scenario])
        while state.outcome is None:
            before = look(state)
            idle.append(look(sampler.play_out(state, state.round + 1)) == before)
    return sum(idle) / len(idle)


def duel(*faces, **fields):
    """The widget for the source's track example, after these dice."""
    return answer(cw.TrackChase.scenario("airship", **fields), *faces)


class Screen:
    """Stands in for a browser's view of a board: it sends intents, and keeps all that it is sent."""

    def __init__(self, widget):
        self.widget, self.received = widget, []
        widget.send = self._receive
        self.send("hello")

    def _receive(self, message, buffers=()):
        self.received.append({**message, "content": buffers[0]} if buffers else message)

    def send(self, kind, file=None, /, **content):
        """The replies to an intent."""
        seen = len(self.received)
        if file is not None:
            for start in range(0, len(file), 1000):
                self.widget._handle_custom_msg({"type": "piece", "start": start}, [file[start : start + 1000]])
            content["fileBytes"] = len(file)
        self.widget._handle_custom_msg({"type": kind, **content}, [])
        return self.received[seen:]

    def wait_for(self, wanted, kind, /, **content):
        """Sends an intent on an event loop, as a kernel does, and runs its jobs until a message is the `wanted` one."""

        async def run():
            seen = len(self.received)
            self.send(kind, **content)
            while not (found := [message for message in self.received[seen:] if wanted(message)]):
                await asyncio.sleep(0.005)
            return found[0]

        return asyncio.run(asyncio.wait_for(run(), 60))

    @property
    def frames(self):
        return [message for message in self.received if message["type"] == "frame"]

    @property
    def head(self):
        return self.frames[-1]["head"]
