"""A moment of a chase, and how to play on from it at another table."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, Self

from msgspec import Struct

from ..engine.dice import D20, Dice
from ..engine.events import Kind
from ..engine.game import Game
from ..engine.journal import Answer, Entries, Override, Round
from ..engine.phrases import Label
from ..engine.play import GM, Paused, PlayTable
from ..engine.prompts import Decision, Prompt, Tactic
from ..engine.ruleset import AnyRuleset
from ..engine.state import AnyParticipant, AnyState, ParticipantT
from ..engine.table import Check, DiceTable, Result, Table, Who
from ..engine.words import whole

REDRAWN = ""
"""Stands in the journal for a secret choice. No option has this id."""


class Position(Struct, frozen=True):
    """A snapshot of a chase, which later play leaves alone. It holds nothing of the seed."""

    ruleset: AnyRuleset
    tactics: Mapping[str, Tactic]
    last: Round
    """What the open round started from."""
    entries: Entries = ()
    """The open round's answers and overrides."""

    @classmethod
    def of(cls, game: Game, index: int | None = None) -> Self:
        """The present, or the end of the finished round `index`."""
        if index is None:
            last, entries = game.before(len(game.rounds)), game.open.entries
        else:
            last, entries = game.rounds[whole("index", index, 0, len(game.rounds) - 1)], ()
        state = last.state.copy()
        if state.setup.seed is not None:
            state.setup = state.setup.model_copy(update={"seed": None})
        return cls(game.ruleset, dict(game.tactics), Round((), (), state, 0), entries)


class Start:
    """A position made ready to be played on from, many times over."""

    def __init__(self, position: Position) -> None:
        self.ruleset, self.last = position.ruleset, position.last
        self.state = position.last.state
        """The state as it stands, which may be partway through a round."""
        self.entries: Entries = ()
        """What must be replayed on `last` to reach it, with the secret choices blanked."""
        self.over = self.state.outcome is not None
        self.forced: Mapping[str, str] = {}
        """The secret choices to make in place of tactics, by name."""
        if position.entries:
            self._read(position)

    def _read(self, position: Position) -> None:
        table = PlayTable(self.ruleset, position.tactics, position.last, position.entries)
        played = table.play()
        self.state, self.over = played.state, played.prompt is None and played.state.outcome is not None
        self.entries = tuple(
            Answer(entry.rule, entry.actor, REDRAWN) if place in table.secrets and isinstance(entry, Answer) else entry
            for place, entry in enumerate(position.entries)
        )
        if not self.over and not any(isinstance(entry, Answer) for entry in self.entries):
            # Changes made between rounds are made once here, and not again for each sample.
            table = PlayTable(self.ruleset, position.tactics, position.last, position.entries)
            with suppress(Paused):  # Unless one of them, such as a stunt, is waiting for a roll.
                table.take_overrides()
                self.last, self.entries = Round((), (), table.state, 0), ()

    def after(self, prompt: Prompt, option: str) -> Self:
        """This start, with its pending choice made. The choice stands even if it is a secret one."""
        start = copy(self)
        start.entries = (*self.entries, Answer(prompt.rule, prompt.actor, option))
        return start

    def first(self, table: DiceTable) -> AnyState:
        """A fresh state to play on from: one between rounds, with any open round finished at `table`."""
        if self.entries:
            return Resumed(self, table).play().state
        return self.last.state.copy()


class Resumed(PlayTable):
    """Replays an open round with no log, then leaves the rest of it to another table."""

    def __init__(self, start: Start, rest: DiceTable) -> None:
        super().__init__(start.ruleset, rest.tactics, start.last, start.entries)
        self.rest, rest.state = rest, self.state
        self.forced = dict(start.forced)
        self.drawn_secrets: dict[str, str] = {}
        """The first secret choice that tactics have made for each person, by name."""

    def fresh_answer(self, prompt: Prompt, scene: tuple[object, ...]) -> Answer:
        value = (self.rest.throw_with(prompt.edge, prompt.dice),) if prompt.dice else prompt.default
        return Answer(prompt.rule, prompt.actor, value)

    def roll(self, who: Who, rule: str, label: Label, dice: Dice, /, **parts: int) -> int:
        if self.unread:
            return super().roll(who, rule, label, dice, **parts)
        return self.rest.roll(who, rule, label, dice, **parts)

    def contest(
        self, who: AnyParticipant, rule: str, label: Label, dice: Dice, dc: int | None = None, /, **parts: int
    ) -> int:
        if self.unread:
            return super().contest(who, rule, label, dice, dc, **parts)
        return self.rest.contest(who, rule, label, dice, dc, **parts)

    def check(self, who: AnyParticipant, rule: str, label: Label, dc: int | None, /, **parts: int) -> Check:
        if self.unread:
            return super().check(who, rule, label, dc, **parts)
        return self.rest.check(who, rule, label, dc, **parts)

    def passes(self, who: AnyParticipant, rule: str, label: Label, dc: int, dice: Dice, /, **parts: int) -> bool:
        if self.unread:
            return super().passes(who, rule, label, dc, dice, **parts)
        return self.rest.passes(who, rule, label, dc, dice, **parts)

    def opposed(
        self,
        leader: ParticipantT,
        rivals: Sequence[ParticipantT],
        rule: str,
        label: Label,
        parts: Callable[[ParticipantT], Mapping[str, int]],
        judge: Callable[[int], Result],
        dice: Dice = D20,
    ) -> Sequence[Result]:
        if self.unread:
            return super().opposed(leader, rivals, rule, label, parts, judge, dice)
        return self.rest.opposed(leader, rivals, rule, label, parts, judge, dice)

    def choose(self, who: AnyParticipant, decision: Decision, /, *about: object) -> str:
        self.take_overrides()
        if self.unread and self._fits(decision.rule, who.acting.name):
            entry = self.unread.pop()
            assert isinstance(entry, Answer)
            if entry.value != REDRAWN:
                return str(entry.value)
        return self.fresh_choice(who, decision, about)

    def fresh_choice(self, who: AnyParticipant, decision: Decision, about: tuple[object, ...]) -> str:
        """A choice that the journal does not reach, or that is still secret."""
        if decision.secret and who.name in self.forced:
            return self.forced.pop(who.name)
        choice = self.rest.choose(who, decision, *about)
        if decision.secret:
            self.drawn_secrets.setdefault(who.name, choice)
        return choice

    def total(self, who: Who, rule: str, label: Label, /, **parts: int) -> int:
        return self.rest.total(who, rule, label, **parts)

    tell, explain = Table.tell, Table.explain

    def record(self, kind: Kind, who: Who, rule: str, text: Label, **details: Any) -> None:
        """Nobody reads this round's log."""

    def _roll(
        self,
        who: Who,
        rule: str,
        label: Label,
        dice: Dice,
        parts: Mapping[str, int],
        dc: int | None,
        check: bool = True,
    ) -> tuple[int, int]:
        """A plain roll that the journal has is read with no prompt, since every sample reads it again."""
        entry = self.unread[-1] if self.unread else None
        plain = dice.count > 0 and not (who and who.modifiers) and isinstance(entry, Answer) and entry.total is None
        if not (plain and self._fits(rule, who.acting.name if who else GM)):
            return super()._roll(who, rule, label, dice, parts, dc, check)
        assert isinstance(entry, Answer)
        assert isinstance(entry.value, tuple)
        self.unread.pop()
        if who and check:
            self.checks.add((who.name, rule))
        return sum(entry.value), sum(parts.values(), sum(entry.value))

    def _answer(self, prompt: Prompt, scene: tuple[object, ...] = ()) -> Answer:
        if not self._fits(prompt.rule, prompt.actor):
            return self.fresh_answer(prompt, scene)
        entry = self.unread.pop()
        assert isinstance(entry, Answer)
        return entry

    def _fits(self, rule: str, actor: str) -> bool:
        """Whether the journal answers this. A redrawn secret can change what is asked, and void the later answers."""
        if not self.unread:
            return False
        entry = self.unread[-1]
        if isinstance(entry, Answer) and entry.rule == rule and entry.actor == actor:
            return True
        self.unread = [each for each in self.unread if isinstance(each, Override)]
        self.take_overrides()
        return False
