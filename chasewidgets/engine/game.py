"""One chase being played: its rounds, its pending prompt, and undo. It knows no widget."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from .dice import uniform
from .errors import MAX_ROUNDS, ChaseError, shown
from .events import Event
from .journal import Answer, Change, Entries, History, Origin, Override, Round
from .play import Misfit, PlayTable
from .prompts import Option, Prompt, Tactic, Value, weighted
from .ruleset import AnyRuleset
from .setup import Setup
from .state import AnyState, Outcome
from .tactics import checked
from .words import match, whole

LOOK_BACK = 3
"""The answers that a change may be put before, to reach the pending prompt."""


class Autoplay(Struct):
    """How much the computer may answer in one action."""

    answers: float = float("inf")
    until: int = MAX_ROUNDS
    """The number of completed rounds at which it stops."""
    for_people: bool = True


class _GameTable(PlayTable):
    def __init__(self, game: "Game", last: Round, entries: Entries, seed: int, autoplay: Autoplay) -> None:
        super().__init__(game.ruleset, checked(game.ruleset, game.tactics), last, entries)
        self.game, self.seed, self.autoplay = game, seed, autoplay

    def fresh_answer(self, prompt: Prompt, scene: tuple[object, ...]) -> Value:
        auto = self.autoplay
        if auto.answers < 1 or self.state.round >= auto.until or (not auto.for_people and self.game.waits_at(prompt)):
            return super().fresh_answer(prompt, scene)
        auto.answers -= 1
        if prompt.dice:
            return prompt.read(prompt.dice.seeded(self.seed, self.dice))
        if prompt.kind == "number":
            return prompt.default
        pick = self.game.habit_for(prompt) or self.tactics[prompt.decision](*scene)
        if isinstance(pick, Mapping):
            place = sum(isinstance(entry, Answer) for entry in self.entries)
            pick = weighted(pick, uniform(self.seed, f"choice {self.number_of_round} {place}"))
        return prompt.read(pick)


class Game:
    """A chase under one ruleset. Each method that changes it is one action for `undo`."""

    def __init__(self, ruleset: AnyRuleset, setup: Setup, tactics: Mapping[str, Tactic] | None = None) -> None:
        self.ruleset = ruleset
        self.tactics = _with_defaults(ruleset, tactics)
        self.rounds: list[Round] = []
        """The finished rounds, from the opening rolls on. They are never played again."""
        self.habits: dict[tuple[str, str], Option] = {}
        """What a person has asked to keep choosing, by their name and the decision's."""
        self.on_change: list[Callable[[Change], None]] = []
        self.history = History()
        self.origin = _origin(setup)
        finished, self.open = self._play(self.origin, 0, ())
        self.rounds += finished

    @property
    def state(self) -> AnyState:
        return self.open.state

    @property
    def prompt(self) -> Prompt | None:
        return self.open.prompt

    @property
    def outcome(self) -> Outcome | None:
        return None if self.prompt else self.state.outcome

    @property
    def events(self) -> list[Event]:
        return [event for played in (*self.rounds, self.open) for event in played.events]

    @property
    def latest_events(self) -> list[Event]:
        """The events of the last finished round and the open one."""
        return [event for played in (*self.rounds[-1:], self.open) for event in played.events]

    @property
    def started(self) -> bool:
        """Whether anything has been answered or overridden."""
        return bool(self.open.entries) or any(played.entries for played in reversed(self.rounds))

    @property
    def can_undo(self) -> bool:
        return bool(self.history.undo) or self.started

    @property
    def can_redo(self) -> bool:
        return bool(self.history.redo)

    def habit_for(self, prompt: Prompt) -> str | None:
        """The option that a person keeps choosing here, while it is legal."""
        habit = self.habits.get((prompt.actor, prompt.decision)) if prompt.person else None
        return next((each.id for each in prompt.options if habit and each.id == habit.id), None)

    def waits_at(self, prompt: Prompt | None) -> bool:
        """Whether only a person can say what happens next."""
        return bool(prompt and prompt.person and not self.habit_for(prompt))

    def before(self, index: int, origin: Origin | None = None) -> Round:
        """What round `index` starts from."""
        if index:
            return self.rounds[index - 1]
        return Round((), (), self.ruleset.start((origin or self.origin).setup), 0)

    def answer(self, value: object, *, allowed: bool = False, carry_on: bool = False) -> None:
        """Answers the prompt. With `carry_on`, the computer then plays its own part of the round."""
        prompt = self.prompt
        if prompt is None:
            raise ChaseError("The chase is over, so there is nothing to answer. Undo, reopen or reset it.")
        entry = Answer(prompt.rule, prompt.actor, prompt.read(value, allowed=allowed), allowed)
        autoplay = Autoplay(until=self.state.round + 1, for_people=False) if carry_on else None
        self._act(len(self.rounds), (*self.open.entries, entry), autoplay)

    def step(self) -> None:
        self._autoplay(Autoplay(answers=1))

    def play_round(self, *, for_people: bool = True) -> None:
        self._autoplay(Autoplay(until=self.state.round + 1, for_people=for_people))

    def play(self, max_rounds: int = 100) -> None:
        self._autoplay(Autoplay(until=self.state.round + whole("max_rounds", max_rounds, 0, MAX_ROUNDS)))

    def override(self, *changes: Override) -> None:
        keep, entries = len(self.rounds), self.open.entries
        answers = [entry for entry in entries if isinstance(entry, Answer)]
        acted = {entry.actor for entry in answers}
        in_order = not any(isinstance(each, Override) and each.action in ("status", "add", "end") for each in entries)
        if answers and in_order and all(each.action == "status" and each.who not in acted for each in changes):
            # Someone who has not acted yet can be out from the start of the round, if the other answers still fit.
            first = entries.index(answers[0])
            with suppress(Misfit):
                return self._act(keep, (*entries[:first], *changes, *entries[first:]))
        return self._act(keep, self._in_time(changes) if answers and self.prompt else (*entries, *changes))

    def _in_time(self, changes: Entries) -> Entries:
        """The open round's journal with the changes, placed so that they reach the pending prompt.

        The rules worked that prompt out before they stopped at it. So a change goes in before an earlier answer, if
        that alters the prompt and nothing that has already happened.
        """
        keep, entries = len(self.rounds), self.open.entries
        late = self._play(self.origin, keep, (*entries, *changes))[1]
        for place in [place for place, entry in enumerate(entries) if isinstance(entry, Answer)][: -LOOK_BACK - 1 : -1]:
            placed = (*entries[:place], *changes, *entries[place:])
            with suppress(ChaseError):
                early = self._play(self.origin, keep, placed)[1]
                if early.prompt != late.prompt and _past(early) == _past(late):
                    return placed
        return (*entries, *changes)

    def change_roll(self, faces: object, who: str | None = None) -> None:
        """Changes the latest roll, or `who`'s latest. Later answers stand for as long as they still fit."""
        index, later = len(self.rounds), tuple[Override, ...]()
        if index and not any(isinstance(entry, Answer) for entry in self.open.entries):
            index, later = index - 1, tuple(each for each in self.open.entries if isinstance(each, Override))
        entries = [*self.rounds, self.open][index].entries
        actor = None if who is None else self.state.named(who).name
        rolls = [
            (place, entry, entry.value)
            for place, entry in enumerate(entries)
            if isinstance(entry, Answer) and isinstance(entry.value, tuple) and actor in (None, entry.actor)
        ]
        if not rolls:
            raise ChaseError(f"There is no roll{f' by {actor}' if actor else ''} in the latest round to change.")
        place, entry, rolled = rolls[-1]
        prompt = self._play(self.origin, index, entries[:place])[1].prompt
        if prompt is None:
            raise ChaseError("That roll no longer fits the rules.")
        changed = replace(entry, value=prompt.read(faces), was=entry.was or rolled)
        rest = entries[place + 1 :]
        while True:
            try:
                return self._act(index, (*entries[:place], changed, *rest, *later))
            except Misfit:
                last = max(n for n, each in enumerate(rest) if isinstance(each, Answer))
                rest = rest[:last] + rest[last + 1 :]

    def rewind(self, round: int) -> None:
        """Goes back to the end of a round."""
        self._act(min(whole("round", round, 0, self.state.round) + 1, len(self.rounds)), ())

    def restart(self, setup: Setup, *, same_dice: bool = False) -> None:
        self.habits.clear()
        keeps_seed = same_dice and setup.seed == self.origin.setup.seed
        self._act(0, (), origin=Origin(setup, self.origin.seed) if keeps_seed else _origin(setup))

    def undo(self) -> None:
        if self.history.undo:
            self._commit(
                *self._replayed(self.history.undo[-1]), taken_from=self.history.undo, reverse_onto=self.history.redo
            )
        elif self.started:  # A loaded chase remembers no actions, so it goes back by one entry.
            played = [*self.rounds, self.open]
            index = max(n for n, each in enumerate(played) if each.entries)
            try:
                earlier = self._replayed(Change(index, (), played[index].entries[:-1], self.origin))
            except Misfit:
                earlier = self._replayed(Change(index, (), (), self.origin))
            self._commit(*earlier, reverse_onto=self.history.redo)

    def redo(self) -> None:
        if self.history.redo:
            self._commit(
                *self._replayed(self.history.redo[-1]), taken_from=self.history.redo, reverse_onto=self.history.undo
            )

    def fork(self) -> Self:
        """A copy to play on. Finished rounds are shared, since nothing changes them."""
        twin = type(self)(self.ruleset, self.origin.setup, self.tactics)
        twin.origin, twin.rounds, twin.open = self.origin, list(self.rounds), self.open
        return twin

    def apply(self, change: Change) -> None:
        """Makes a recorded change, as no action of the user's."""
        self._commit(*self._replayed(change), reverse_onto=[])

    def _replayed(self, change: Change) -> tuple[Change, Round]:
        last = change.rounds[-1] if change.rounds else None
        finished, opened = self._play(change.origin, change.keep, change.entries, last=last)
        return Change(change.keep, (*change.rounds, *finished), opened.entries, change.origin), opened

    def _autoplay(self, autoplay: Autoplay) -> None:
        prompt = self.prompt
        if prompt and autoplay.until > self.state.round and (autoplay.for_people or not self.waits_at(prompt)):
            self._act(len(self.rounds), self.open.entries, autoplay)

    def _act(self, keep: int, entries: Entries, autoplay: Autoplay | None = None, origin: Origin | None = None) -> None:
        origin = origin or self.origin
        finished, opened = self._play(origin, keep, entries, autoplay)
        self.history.redo.clear()
        self._commit(Change(keep, finished, opened.entries, origin), opened, reverse_onto=self.history.undo)

    def _commit(
        self, change: Change, opened: Round, reverse_onto: list[Change], taken_from: list[Change] | None = None
    ) -> None:
        """Listeners hear last, so that they see undo and redo as they now stand."""
        if taken_from:
            taken_from.pop()
        reverse_onto.append(Change(change.keep, tuple(self.rounds[change.keep :]), self.open.entries, self.origin))
        self.origin, self.rounds[change.keep :], self.open = change.origin, change.rounds, opened
        with ExitStack() as listeners:  # Each of them hears, even if a user's observer raises.
            for listener in reversed(self.on_change):
                listeners.callback(listener, change)

    def _play(
        self,
        origin: Origin,
        keep: int,
        entries: Entries,
        autoplay: Autoplay | None = None,
        last: Round | None = None,
    ) -> tuple[tuple[Round, ...], Round]:
        """The rounds that these entries finish, and the one that they leave open. Changes nothing."""
        finished, last = list[Round](), last or self.before(keep, origin)
        autoplay = autoplay or Autoplay(answers=0)
        while True:
            table = _GameTable(self, last, entries, origin.seed, autoplay)
            last, entries = table.play(), tuple(reversed(table.unread))
            if any(isinstance(entry, Answer) for entry in entries):
                raise Misfit("The round has more answers than the rules ask for.")
            if not table.finished:
                return tuple(finished), last
            finished.append(last)


def _past(played: Round) -> tuple[list[Event], set[str]]:
    """A round's story, without the sums that lead up to its prompt; and apart from it, the game master's notes."""
    story = [event for event in played.events if event.kind != "gm"]
    while story and story[-1].kind == "sum":
        story.pop()
    return story, {event.text for event in played.events if event.kind == "gm"}


def _origin(setup: Setup) -> Origin:
    return Origin(setup, secrets.randbelow(1_000_000_000) if setup.seed is None else setup.seed)


def _with_defaults(ruleset: AnyRuleset, tactics: object) -> dict[str, Tactic]:
    if tactics is None:
        return dict(ruleset.tactics)
    if not isinstance(tactics, Mapping) or not all(map(callable, tactics.values())):
        raise ChaseError(f"tactics must map a decision's name to a function, not {shown(tactics)}.")
    return {
        **ruleset.tactics,
        **{match("decision", name, ruleset.tactics): each for name, each in tactics.items()},
    }
