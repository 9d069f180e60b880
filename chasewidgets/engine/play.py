"""The play table: answers come from the journal, and when it runs out the round stops at a prompt."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from . import overrides
from .dice import D20, Dice, Faces, chance_of
from .errors import MAX_ROUNDS, ChaseError
from .events import Audience, Event, Kind, Parts
from .journal import Answer, Entries, Entry, Override, Round
from .prompts import Decision, Prompt, Tactic, Value
from .rules import GM_RULE
from .ruleset import AnyRuleset
from .state import AnyParticipant, Outcome, ParticipantT
from .table import Check, Result, Table, Who
from .words import as_typed, signed

GM = "Game master"


class Paused(Exception):
    """Unwinds the rules when a round can go no further."""

    def __init__(self, prompt: Prompt | None) -> None:
        self.prompt = prompt


class Misfit(ChaseError):
    """A journal entry does not answer what the rules ask."""


class PlayTable(Table):
    """Plays one round from its starting state, narrating it. A subclass may answer past the journal's end."""

    narrating = True

    def __init__(self, ruleset: AnyRuleset, tactics: Mapping[str, Tactic], last: Round, entries: Entries) -> None:
        self.ruleset, self.tactics = ruleset, tactics
        self.state, self.dice = last.state.copy(), last.dice
        self.number_of_round = self.state.round + 1 if self.state.begun else 0
        self.unread = list(reversed(entries))
        self.entries: list[Entry] = []
        self.events: list[Event] = []
        self.deferred: list[Override] = []
        self.secrets: list[int] = []
        """The places in `entries` of choices that are not yet revealed."""
        self.current_step = ""
        self.underway = False
        self.called_off = False
        self.finished = False

    def play(self) -> Round:
        """The round, as far as it goes."""
        prompt = None
        try:
            self.take_overrides()
            if self.state.outcome is None and self.state.round < MAX_ROUNDS:
                self.underway = True
                self.ruleset.advance(self.state, self)
                self._make_deferred_changes()
                self.finished = True
            elif self.state.outcome is None:
                self.end(Outcome.STOPPED, GM_RULE, f"The chase stops at the limit of {MAX_ROUNDS:,} rounds.")
        except Paused as pause:
            prompt = pause.prompt
            if self.called_off:
                self._make_deferred_changes()
        return Round(tuple(self.entries), tuple(self.events), self.state, self.dice, prompt)

    def rehearsal(self) -> "PlayTable":
        """A table on a copy of the state as it stands, as if between rounds."""
        return PlayTable(self.ruleset, self.tactics, Round((), (), self.state, self.dice), ())

    def _make_deferred_changes(self) -> None:
        self.underway = False
        for override in self.deferred:
            overrides.apply(override, self)

    def fresh_answer(self, prompt: Prompt, scene: tuple[object, ...]) -> Value:
        """The answer to a prompt that the journal does not reach. `scene` is what a tactic would be given."""
        raise Paused(prompt)

    def roll(self, who: Who, rule: str, label: str, dice: Dice, /, **parts: int) -> int:
        return self._roll(who, rule, label, dice, parts, None, check=False)[1]

    def contest(
        self, who: AnyParticipant, rule: str, label: str, dice: Dice, dc: int | None = None, /, **parts: int
    ) -> int:
        return self._roll(who, rule, label, dice, parts, dc)[1]

    def check(self, who: AnyParticipant, rule: str, label: str, dc: int | None, /, **parts: int) -> Check:
        faces, total = self._roll(who, rule, label, D20, parts, dc)
        margin = total - (dc or 0)
        return Check(faces[0], total, margin, margin >= 0)

    def passes(self, who: AnyParticipant, rule: str, label: str, dc: int, dice: Dice, /, **parts: int) -> bool:
        bonus = _sum(_itemised(parts, who.pending(rule)))
        if dice.count < dc - bonus <= dice.count * dice.sides:
            who.rolled = self._roll(who, rule, label, dice, parts, dc)[1]
            return who.rolled >= dc
        who.spend(rule)
        who.rolled = None
        passed = dc - bonus <= dice.count
        verdict = "cannot fail" if passed else "cannot succeed"
        roll = f"{dice}{signed(bonus) if bonus else ''} against {dc}".replace("-", "−")
        self.tell(who, rule, f"{who.name}, {label}: {roll} {verdict}.", who.side)
        return passed

    def opposed(
        self,
        leader: ParticipantT,
        rivals: Sequence[ParticipantT],
        rule: str,
        label: str,
        parts: Callable[[ParticipantT], Mapping[str, int]],
        judge: Callable[[int], Result],
        dice: Dice = D20,
    ) -> Sequence[Result]:
        totals = []
        for who in (leader, *rivals):
            self.take_overrides()
            who.rolled = self._roll(who, rule, label, dice, parts(who), None)[1]
            totals.append(who.rolled)
        return [judge(totals[0] - total) for total in totals[1:]]

    def choose(self, who: AnyParticipant, decision: Decision, /, *about: object) -> str:
        self.take_overrides()
        scene = (self.state, who, *about)
        options = tuple(decision.options(*scene))
        prompt = Prompt(
            "choice",
            who.name,
            decision.text if isinstance(decision.text, str) else decision.text(*scene),
            decision.rule,
            person=who.sheet.chooses == "person",
            step=self.current_step,
            options=tuple(each for each in options if not each.refusal),
            refused=tuple(each for each in options if each.refusal),
            decision=decision.name,
            secret=decision.secret,
        )
        option = prompt.option(self._answer(prompt, scene))
        if decision.secret:
            self.secrets.append(len(self.entries) - 1)
            self.record("choice", who, decision.rule, f"{who.name} locks in a choice.")
        else:
            self.record("choice", who, option.rule or decision.rule, f"{who.name} chooses: {option.label}.")
        if option.refusal:
            what = "a refused choice" if decision.secret else f"{option.label} ({option.refusal})"
            self.note(f"Allowed for {who.name}: {what}")
        return option.id

    def number(self, who: Who, rule: str, text: str, low: int, high: int, default: int) -> int:
        self.take_overrides()
        person = (who.sheet.chooses if who else self.state.setup.gm_rolls) == "person"
        actor = who.name if who else GM
        prompt = Prompt("number", actor, text, rule, person, self.current_step, low=low, high=high, default=default)
        value = self._answer(prompt)
        assert isinstance(value, int)
        self.record("sum", who, rule, text, total=value)
        return value

    def total(self, who: Who, rule: str, label: str, /, **parts: int) -> int:
        items = _itemised(parts, who.spend(rule, check=False) if who else [])
        self.record("sum", who, rule, label, parts=items, total=_sum(items))
        return _sum(items)

    def tell(self, who: Who, rule: str, text: str, audience: Audience = "all") -> None:
        self.record("story", who, rule, text, audience=audience)

    def note(self, text: str) -> None:
        """Logs something that the game master did."""
        self.record("gm", None, GM_RULE, text, audience="gm")

    def step(self, name: str) -> None:
        self.current_step = name

    def reveal(self) -> None:
        self.secrets.clear()

    def end(self, outcome: Outcome, rule: str, text: str) -> None:
        super().end(outcome, rule, text)
        self.record("end", None, rule, text)

    def record(self, kind: Kind, who: Who, rule: str, text: str, **details: Any) -> None:
        unseen = tuple([each.name for each in self.state.everyone if each.hidden])
        actor = who.name if who else None
        self.events.append(Event(self.number_of_round, kind, rule, text, actor, unseen=unseen, **details))

    def _roll(
        self,
        who: Who,
        rule: str,
        label: str,
        dice: Dice,
        parts: Mapping[str, int],
        dc: int | None,
        check: bool = True,
    ) -> tuple[Faces, int]:
        self.take_overrides()
        items = _itemised(parts, who.pending(rule, check=check) if who else [])
        bonus = _sum(items)
        if dice.count < 1:
            return (), self.total(who, rule, label, **parts)
        prompt = Prompt(
            "roll",
            who.name if who else GM,
            label,
            rule,
            person=(who.sheet.rolls if who else self.state.setup.gm_rolls) == "person",
            step=self.current_step,
            dice=dice,
            parts=items,
            dc=dc,
            chance=None if dc is None else chance_of(dc - bonus, dice),
        )
        faces = self._answer(prompt)
        assert isinstance(faces, tuple)
        if who:
            who.spend(rule, check=check)
        self.dice += dice.count
        total = sum(faces) + bonus
        passed = None if dc is None else total >= dc
        self.record("roll", who, rule, label, dice=dice, faces=faces, parts=items, total=total, dc=dc, passed=passed)
        return faces, total

    def _answer(self, prompt: Prompt, scene: tuple[object, ...] = ()) -> Value:
        if self.unread:
            entry = self.unread[-1]
            assert isinstance(entry, Answer)
            value = self._fit(entry, prompt)
            self.unread.pop()
            if entry.was:
                self.note(
                    f"{prompt.actor}, {prompt.text}: the roll of {as_typed(entry.was)} is changed to {as_typed(value)}."
                )
        else:
            value = self.fresh_answer(prompt, scene)
            entry = Answer(prompt.rule, prompt.actor, value)
        self.entries.append(entry)
        return value

    def _fit(self, entry: Answer, prompt: Prompt) -> Value:
        if (entry.rule, entry.actor) != (prompt.rule, prompt.actor):
            raise Misfit(f"{entry.actor}'s answer under {entry.rule} is not what the rules now ask for.")
        try:
            return prompt.read(entry.value, allowed=entry.allowed)
        except ChaseError as error:
            raise Misfit(str(error)) from None

    def take_overrides(self) -> None:
        """Makes the game master's changes that come next in the journal."""
        while self.unread and isinstance(override := self.unread[-1], Override):
            self.entries.append(self.unread.pop())
            overrides.apply(override, self)
        if self.called_off:
            raise Paused(None)


def _itemised(parts: Mapping[str, int], modifiers: Sequence[Any]) -> Parts:
    named = [(name.replace("_", " ") if name.isidentifier() else name, amount) for name, amount in parts.items()]
    named += [(each.name, each.amount) for each in modifiers]
    return tuple([(name, amount) for name, amount in named if amount])


def _sum(parts: Parts) -> int:
    return sum([amount for _, amount in parts])
