"""A lesson's steps, played on the real engine, which also supplies the right answers."""

from msgspec import Struct

from ..engine.events import Event
from ..engine.game import Game
from ..engine.journal import Override
from ..engine.lessons import Auto, Lesson, Played, Script, Step
from ..engine.ruleset import AnyRuleset
from ..engine.words import match, whole

SUMS_SHOWN = 3


class Staged(Struct, frozen=True):
    """A step with its play done, ready to put to a learner."""

    step: Step
    before: Game
    after: Game
    played: Played
    right: int | str
    options: tuple[str, ...]

    @property
    def asked(self) -> str:
        return f"{self.step.scene} {self.step.question}"

    def read(self, reply: object) -> int | str:
        if self.options:
            return match("answer", _worded(reply), self.options)
        return whole("The answer", reply, -(10**6), 10**6)

    def explaining(self) -> list[Event]:
        """The events that show how the answer came about."""
        step, events = self.step, self.played.events
        if callable(step.shows):
            return list(step.shows(self.played))
        if step.shows is not None:
            return [event for event in events if event.rule in step.shows and event.kind != "choice"]
        return [event for event in events if event.rule == step.rule and event.total is not None][-SUMS_SHOWN:]

    def trap(self, reply: int | str) -> str:
        return {_worded(wrong): reason for wrong, reason in self.step.traps.items()}.get(reply, "")


def stage(ruleset: AnyRuleset, step: Step, game: Game | None) -> Staged:
    """Plays a step on from `game`, which it leaves as it is."""
    if step.setup:
        game = Game(ruleset, step.setup if step.setup.seed is not None else step.setup.but(seed=0))
    assert game, "The first step needs a setup."
    before = _played(game, step.lead_in)
    after = _played(before, step.play)
    played = Played(before, after, tuple(after.events[len(before.events) :]))
    right = step.answer(played)
    assert right is not None, f"The engine has no answer to: {step.question}"
    if isinstance(right, bool):
        return Staged(step, before, after, played, "Yes" if right else "No", ("Yes", "No"))
    if step.options:
        return Staged(step, before, after, played, match("answer", str(right), step.options), step.options)
    return Staged(step, before, after, played, right, ())


def stage_all(ruleset: AnyRuleset, lesson: Lesson) -> list[Staged]:
    staged: list[Staged] = []
    for step in lesson.steps:
        staged.append(stage(ruleset, step, staged[-1].after if staged else None))
    return staged


def _played(game: Game, script: Script) -> Game:
    game = game.fork()
    for entry in script:
        if isinstance(entry, Override):
            game.override(entry)
        elif isinstance(entry, Auto):
            (game.step if entry is Auto.STEP else game.play_round)()
        else:
            game.answer(entry)
    return game


def _worded(reply: object) -> object:
    return ("Yes" if reply else "No") if isinstance(reply, bool) else reply
