"""One chase being played: its rounds, its pending prompt, and undo. It knows no widget."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Self

from msgspec.structs import replace

from . import amending, answers
from .answers import habitual
from .autoplay import Autoplay, AutoplayTable
from .errors import MAX_ROUNDS, ChaseError
from .events import Event
from .journal import Answer, Change, Entries, History, Origin, Override, Round, measured
from .play import EntryRefused
from .prompts import Prompt, Tactic
from .ruleset import AnyRuleset
from .setup import Setup
from .state import AnyState, Habit, Outcome
from .tactics import with_defaults
from .words import whole


@contextmanager
def _refused_plainly() -> Iterator[None]:
    """Which journal entry was refused matters only inside the engine, so a caller gets a plain `ChaseError`."""
    try:
        yield
    except EntryRefused as refusal:
        raise ChaseError(str(refusal), refusal.path, refusal.cause) from None


class Game:
    """A chase under one ruleset. Each method that changes it is one action for `undo`."""

    def __init__(self, ruleset: AnyRuleset, setup: Setup, tactics: Mapping[str, Tactic] | None = None) -> None:
        self.ruleset = ruleset
        self.tactics = with_defaults(ruleset, tactics)
        self.rounds: list[Round] = []
        """The finished rounds, from the opening rolls on. They are never played again."""
        self.on_change: list[Callable[[Change], None]] = []
        self.history = History()
        self.held: Mapping[str, str] = {}
        """The answers that rows have given in the open round, by their prompts' keys. Some are yet to be used."""
        self.origin = _origin(setup)
        self.next_setup = setup
        """What the chase is to start again with. It can change while this one goes on, and files keep it."""
        finished, self.open = self._play(self.origin, self.before(0), ())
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

    @property
    def habits(self) -> tuple[Habit, ...]:
        return self.state.habits

    def waits_at(self, prompt: Prompt | None) -> bool:
        """Whether only a person can say what happens next."""
        return bool(prompt and prompt.person and not habitual(self.state, prompt))

    def held_with(self, row: Mapping[str, object]) -> dict[str, str]:
        """The held answers together with a row's. A blank in the row takes one back."""
        typed = {key: answers.as_text(said) for key, said in row.items()}
        return {key: said for key, said in {**self.held, **typed}.items() if said}

    def before(self, index: int, origin: Origin | None = None) -> Round:
        """What round `index` starts from."""
        if index:
            return self.rounds[index - 1]
        return Round((), (), self.ruleset.start((origin or self.origin).setup), 0)

    def answer(
        self,
        value: object,
        *,
        allowed: bool = False,
        every_time: bool = False,
        carry_on: bool = False,
        row: Mapping[str, object] | None = None,
    ) -> None:
        """Answers the prompt. With `carry_on`, play then goes on as it does for `answer_row(row)`."""
        prompt = self._pending()
        habit = every_time and prompt.kind == "choice" and not prompt.secret
        entry = replace(answers.read(prompt, value, allowed=allowed), every_time=habit)
        self._act(len(self.rounds), (*self.open.entries, entry), self._carrying_on(row or {}) if carry_on else None)

    def answer_row(self, row: Mapping[str, object]) -> None:
        """Plays on to the round's end, or to the first person's prompt that has no answer here, under its key.

        Answers to later prompts are held for them. A blank takes one back.
        """
        prompt, autoplay = self._pending(), self._carrying_on(row)
        if self.waits_at(prompt):
            blank = ChaseError(f"{prompt.actor} is first, and has not answered: {prompt.text}", (prompt.key,))
            if prompt.key not in autoplay.held:
                raise blank
            try:
                answers.read(prompt, autoplay.held[prompt.key])
            except ChaseError as error:  # An earlier pick that is no longer allowed counts as a blank.
                raise (error if prompt.key in row else blank) from None
        self._act(len(self.rounds), self.open.entries, autoplay)

    def step(self) -> None:
        self._autoplay(Autoplay(answers=1))

    def play_round(self, *, for_people: bool = True) -> None:
        self._autoplay(Autoplay(until=self.state.round + 1, for_people=for_people))

    def play(self, max_rounds: int = 100) -> None:
        self._autoplay(Autoplay(until=self.state.round + whole("max_rounds", max_rounds, 0, MAX_ROUNDS)))

    def forget(self, chooser: str, decision: str) -> None:
        """Has a person asked again about a choice that they were making every time."""
        self._act(len(self.rounds), (*self.open.entries, Override("ask_again", None, [chooser, decision])))

    @_refused_plainly()
    def override(self, *changes: Override, carry_on: bool = False) -> str:
        """Makes the game master's changes, and gives what the log says of them. `carry_on` is as for `answer`."""
        keep, entries = len(self.rounds), amending.with_changes(self.open, changes, self.try_out)
        autoplay = self._carrying_on({}) if carry_on else None
        return self._amend(keep, *self._play(self.origin, self.before(keep), entries, autoplay))

    def change_roll(self, faces: object, who: str | None = None) -> str:
        """Changes the latest roll, or `who`'s latest, in this round or the one before."""
        actor = None if who is None else self.state.named(who).name
        for index in range(len(self.rounds), max(len(self.rounds) - 2, -1), -1):
            for place, entry in reversed(list(enumerate(self._round(index).entries))):
                if isinstance(entry, Answer) and isinstance(entry.value, tuple) and actor in (None, entry.actor):
                    return self.correct(index, place, faces)
        raise ChaseError(f"There is no roll{f' by {actor}' if actor else ''} in this round or the last to change.")

    @_refused_plainly()
    def correct(self, index: int, place: int, faces: object) -> str:
        """Changes the roll at a place in a round's journal. Later answers stand for as long as they still fit."""
        entries = self._round(index).entries
        entry = entries[place]
        prompt = self._play(self.origin, self.before(index), entries[:place])[1].prompt
        assert isinstance(entry, Answer)
        assert isinstance(entry.value, tuple)
        if prompt is None or (prompt.rule, prompt.actor) != (entry.rule, entry.actor):
            raise ChaseError("That roll no longer fits the rules.")
        changed = replace(answers.read(prompt, faces), was=entry.was or entry.said)
        journals = [(*entries[:place], changed, *entries[place + 1 :])]
        journals += [played.entries for played in (*self.rounds, self.open)[index + 1 :]]
        return self._amend(
            index, *amending.played_again(self.before(index), journals, partial(self._play, self.origin))
        )

    def try_out(self, entries: Entries) -> Round:
        """The round that would be open if the open one had this journal. Changes nothing."""
        return self._play(self.origin, self.before(len(self.rounds)), entries)[1]

    def rewind(self, round: int) -> None:
        """Goes back to the end of a round."""
        self._act(min(whole("round", round, 0, self.state.round) + 1, len(self.rounds)), ())

    def restart(self, setup: Setup, *, same_dice: bool = False) -> None:
        keeps_seed = same_dice and setup.seed == self.origin.setup.seed
        self._act(0, (), origin=Origin(setup, self.origin.seed) if keeps_seed else _origin(setup))

    def undo(self) -> None:
        if self.history.undo:
            self._commit(
                *self._restored(self.history.undo[-1]), taken_from=self.history.undo, reverse_onto=self.history.redo
            )
        elif self.started:  # A loaded chase remembers no actions, so it goes back by one entry.
            played = [*self.rounds, self.open]
            index = max(n for n, each in enumerate(played) if each.entries)
            earlier = self._restored(Change(index, (), played[index].entries[:-1], self.origin))
            self._commit(*earlier, reverse_onto=self.history.redo)

    def redo(self) -> None:
        if self.history.redo:
            self._commit(
                *self._restored(self.history.redo[-1]), taken_from=self.history.redo, reverse_onto=self.history.undo
            )

    def fork(self) -> Self:
        """A copy to play on. Finished rounds are shared, since nothing changes them."""
        twin = type(self)(self.ruleset, self.origin.setup, self.tactics)
        twin.origin = self.origin
        twin.rounds = list(self.rounds)
        twin.open = self.open
        return twin

    def apply(self, change: Change) -> None:
        """Makes a change that was read from a file. It does not go on the undo list."""
        self._commit(*self._replayed(change, partial(self._play, change.origin)), reverse_onto=[])

    def _pending(self) -> Prompt:
        if self.prompt is None:
            raise ChaseError("The chase is over, so there is nothing to answer. Undo, reopen or reset it.")
        return self.prompt

    def _carrying_on(self, row: Mapping[str, object]) -> Autoplay:
        return Autoplay(until=self.state.round + 1, for_people=False, held=self.held_with(row), new=tuple(row))

    def _restored(self, change: Change) -> tuple[Change, Round]:
        """A round that an earlier release played comes back with as many of its entries as still fit the rules."""
        return self._replayed(change, partial(amending.still_standing, play=partial(self._play, change.origin)))

    def _replayed(self, change: Change, play: amending.Play) -> tuple[Change, Round]:
        last = change.rounds[-1] if change.rounds else self.before(change.keep, change.origin)
        finished, opened = play(last, change.entries)
        return replace(change, rounds=(*change.rounds, *finished), entries=opened.entries), opened

    def _autoplay(self, autoplay: Autoplay) -> None:
        prompt = self.prompt
        if prompt and autoplay.until > self.state.round and (autoplay.for_people or not self.waits_at(prompt)):
            self._act(len(self.rounds), self.open.entries, replace(autoplay, held=self.held))

    @_refused_plainly()
    def _act(self, keep: int, entries: Entries, autoplay: Autoplay | None = None, origin: Origin | None = None) -> None:
        origin = origin or self.origin
        played = self._play(origin, self.before(keep, origin), entries, autoplay)
        held = self.held if entries else {}  # With no entries, the round starts afresh.
        self._commit_action(keep, origin, *played, autoplay.held if autoplay else held)

    def _commit_action(
        self, keep: int, origin: Origin, finished: tuple[Round, ...], opened: Round, held: Mapping[str, str]
    ) -> None:
        if keep + len(finished) != len(self.rounds):
            held = {}
        self.history.redo.clear()
        self._commit(Change(keep, finished, opened.entries, origin, held), opened, reverse_onto=self.history.undo)

    def _commit(
        self, change: Change, opened: Round, reverse_onto: list[Change], taken_from: list[Change] | None = None
    ) -> None:
        """Listeners hear last, so that they see undo and redo as they now stand."""
        if taken_from:
            taken_from.pop()
        dropped = tuple(self.rounds[change.keep :])
        reverse_onto.append(Change(change.keep, dropped, self.open.entries, self.origin, self.held))
        if change.origin is not self.origin:
            self.next_setup = change.origin.setup
        self.origin, self.held = change.origin, change.held
        self.rounds[change.keep :] = change.rounds
        self.open = opened
        with ExitStack() as listeners:  # Each of them hears, even if a user's observer raises.
            for listener in reversed(self.on_change):
                listeners.callback(listener, change)

    def _play(
        self, origin: Origin, last: Round, entries: Entries, autoplay: Autoplay | None = None
    ) -> tuple[tuple[Round, ...], Round]:
        """The rounds after `last` that these entries finish, and the one that they leave open. Changes nothing."""
        finished = list[Round]()
        autoplay = autoplay or Autoplay(answers=0)
        while True:
            table = AutoplayTable(self.ruleset, self.tactics, last, entries, origin.seed, autoplay)
            last = measured(table.play(), last.size, last.state.setup)
            entries = tuple(reversed(table.unread))
            if unasked := [entry for entry in entries if isinstance(entry, Answer)]:
                raise EntryRefused(unasked[0], ChaseError("The round has more answers than the rules ask for."))
            if not table.finished:
                return tuple(finished), last
            finished.append(last)
            autoplay.held = {}

    def _round(self, index: int) -> Round:
        return self.rounds[index] if index < len(self.rounds) else self.open

    def _amend(self, keep: int, finished: tuple[Round, ...], opened: Round) -> str:
        """Replaces the rounds from `keep` on, and gives the game master's notes that are new."""
        before = Counter(note for played in (*self.rounds[keep:], self.open) for note in amending.notes(played))
        after = Counter(note for played in (*finished, opened) for note in amending.notes(played))
        self._commit_action(keep, self.origin, finished, opened, self.held)
        return " ".join(after - before)


def _origin(setup: Setup) -> Origin:
    return Origin(setup, secrets.randbelow(1_000_000_000) if setup.seed is None else setup.seed)
