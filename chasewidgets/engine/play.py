"""The play table: answers come from the journal, and when it runs out the round stops at a prompt."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from msgspec.structs import replace

from . import overrides
from .dice import D20, Dice, chance_of, with_edge
from .enumerator import OutOfReach
from .errors import MAX_CHASE_BYTES, MAX_ROUNDS, ChaseError
from .events import HEADLINES, Audience, Event, Kind, Parts
from .journal import Answer, Entries, Entry, Override, Round
from .phrases import Label, Named, Phrase, Private, kept, phrase
from .prompts import Decision, Option, Prompt, Tactic
from .rules import GM_RULE
from .ruleset import AnyRuleset
from .state import AnyParticipant, Habit, Modifier, Outcome, ParticipantT, edge_of
from .table import Check, Result, Table, Who
from .waiting import WAITS, Waiting
from .words import as_typed, signed

GM = "Game master"


class Paused(Exception):
    """Unwinds the rules when a round can go no further."""

    def __init__(self, prompt: Prompt | None) -> None:
        self.prompt = prompt


class EntryRefused(ChaseError):
    """A journal entry cannot be used where it stands. If it is an answer, `prompt` is what the rules ask there."""

    def __init__(self, entry: Entry, error: ChaseError, prompt: Prompt | None = None) -> None:
        super().__init__(str(error), error.path, error.cause)
        self.entry, self.prompt = entry, prompt


class PlayTable(Table):
    """Plays one round from its starting state, narrating it. A subclass may answer past the journal's end."""

    def __init__(self, ruleset: AnyRuleset, tactics: Mapping[str, Tactic], last: Round, entries: Entries) -> None:
        self.ruleset, self.tactics = ruleset, tactics
        self.state, self.dice = last.state.copy(), last.dice
        self.too_large = last.size >= MAX_CHASE_BYTES
        self.number_of_round = self.state.round + 1 if self.state.begun else 0
        self.unread = list(reversed(entries))
        self.entries: list[Entry] = []
        self.answers: dict[str, Answer] = {}
        """The answers so far, by their prompts' keys."""
        self.events: list[Event] = []
        self.action = 0
        """The number of the action that the next event belongs to."""
        self.secrets: list[int] = []
        """The places in `entries` of choices that are not yet revealed."""
        self.checks: set[tuple[str, str]] = set()
        """Who has made a check in this round, and under which rule."""
        self.waiting: Waiting | None = None
        """Set while the rules are running."""
        self.cut_short = False
        """Whether a change, such as a stunt, has itself ended the chase partway through the round."""
        self.current_step = ""
        self.finished = False

    def play(self) -> Round:
        """The round, as far as it goes."""
        prompt = None
        try:
            self.take_overrides()
            if self.state.outcome is None and self.too_large:
                self.end(Outcome.STOPPED, GM_RULE, "The chase stops here, since a longer one could not be saved.")
            elif self.state.outcome is None and self.state.round < MAX_ROUNDS:
                self.waiting = Waiting(self.ruleset, self)
                self.ruleset.advance(self.state, self)
                self.finished = True
            elif self.state.outcome is None:
                self.end(Outcome.STOPPED, GM_RULE, f"The chase stops at the limit of {MAX_ROUNDS:,} rounds.")
        except Paused as pause:
            prompt = pause.prompt
        if self.waiting and not prompt:
            self.checks.clear()
            self.waiting.make()
        return Round(tuple(self.entries), tuple(self.events), self.state, self.dice, prompt)

    def take_overrides(self) -> None:
        """Makes the game master's changes that come next in the journal."""
        while self.unread and isinstance(override := self.unread[-1], Override):
            self.entries.append(self.unread.pop())
            try:
                self._make(override)
            except EntryRefused:
                raise
            except ChaseError as error:
                raise EntryRefused(override, error) from None
        if self.waiting and self.waiting.end_the_chase:
            self.state.outcome = None  # The game master's ending replaces any that the rules have just given.
            raise Paused(None)
        if self.cut_short:
            raise Paused(None)

    def _make(self, override: Override) -> None:
        if self.waiting and override.action in WAITS and not self.cut_short:
            self.waiting.add(override)
            return
        before = self.state.outcome
        overrides.apply(self.ruleset, self, override)
        if self.waiting and self.state.outcome != before:
            self.cut_short = self.state.outcome is not None

    def fresh_answer(self, prompt: Prompt, scene: tuple[object, ...]) -> Answer:
        """The answer to a prompt that the journal does not reach. `scene` is what a tactic would be given."""
        raise Paused(prompt)

    # Dice

    def roll(self, who: Who, rule: str, label: Label, dice: Dice, /, **parts: int) -> int:
        return self._roll(who, rule, label, dice, parts, None, check=False)[1]

    def contest(
        self, who: AnyParticipant, rule: str, label: Label, dice: Dice, dc: int | None = None, /, **parts: int
    ) -> int:
        return self._roll(who, rule, label, dice, parts, dc)[1]

    def check(self, who: AnyParticipant, rule: str, label: Label, dc: int | None, /, **parts: int) -> Check:
        face, total = self._roll(who, rule, label, D20, parts, dc)
        margin = total - (dc or 0)
        return Check(face, total, margin, margin >= 0)

    def passes(self, who: AnyParticipant, rule: str, label: Label, dc: int, dice: Dice, /, **parts: int) -> bool:
        bonus = _sum(_itemised(parts, who.pending(rule)))
        # The sheet of someone who calls totals need not have their bonus, so nothing is certain for them.
        if dice.count < dc - bonus <= dice.count * dice.sides or (parts and _calls_totals(who)):
            who.rolled = self._roll(who, rule, label, dice, parts, dc)[1]
            return who.rolled >= dc
        who.spend(rule)
        who.rolled = None
        passed = dc - bonus <= dice.count
        working = Private(f"{dice}{signed(bonus) if bonus else ''} against {dc}".replace("-", "−"))
        verdict = "cannot fail" if passed else "cannot succeed"
        text = "{who}, {label}: [{working} ]{verdict}."
        self.explain(who, rule, text, who.side, label=label, working=working, verdict=verdict)
        return passed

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
        totals = []
        for who in (leader, *rivals):
            self.take_overrides()
            who.rolled = self._roll(who, rule, label, dice, parts(who), None)[1]
            totals.append(who.rolled)
        return [judge(totals[0] - total) for total in totals[1:]]

    def total(self, who: Who, rule: str, label: Label, /, **parts: int) -> int:
        items = _itemised(parts, who.spend(rule, check=False) if who else [])
        self.record("sum", who, rule, label, parts=items, total=_sum(items))
        return _sum(items)

    def has_rolled(self, who: AnyParticipant, rule: str) -> bool:
        return self.state.begun and any(name == who.name and rule in ("", under) for name, under in self.checks)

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
        """What the dice show, and the total."""
        self.take_overrides()
        modifiers = who.pending(rule, check=check) if who else []
        items, edge = _itemised(parts, modifiers), edge_of(modifiers, dice)
        own = [name for n, name in enumerate(parts) if n == 0 or name in self.ruleset.own_bonuses] if who else []
        bonus = _sum(items)
        if dice.count < 1:
            return 0, self.total(who, rule, label, **parts)
        prompt = Prompt(
            "roll",
            who.acting.name if who else GM,
            str(label),
            rule,
            person=(who.acting.sheet.rolls if who else self.state.setup.gm_rolls) == "person",
            step=self.current_step,
            dice=dice,
            parts=items,
            dc=dc,
            chance=None if dc is None else with_edge(chance_of(self._face_needed(rule, dc - bonus), dice), edge),
            own=tuple([_spelled(name) for name in own]),
            totals=bool(own) and _calls_totals(who),
            edge=edge,
        )
        answer = self._answer(prompt)
        faces = answer.value
        assert isinstance(faces, tuple)
        if who:
            who.spend(rule, check=check)
            if check:
                self.checks.add((who.name, rule))
        self.dice += dice.count * (2 if edge else 1)
        if answer.total is not None:
            situation = _itemised({name: amount for name, amount in parts.items() if name not in own}, modifiers)
            items = (("own bonus" if faces else "called", answer.total - sum(faces)), *situation)
        if answer.dropped is not None:
            text = "Of two rolls, {kept} counts and {dropped} does not."
            self.explain(who, rule, text, who.side if who else "gm", kept=sum(answer.said), dropped=answer.dropped)
        total = sum(faces) + _sum(items)
        passed = None if dc is None else total >= dc
        if dc is not None and faces:
            passed = sum(faces) >= self._face_needed(rule, dc - _sum(items))
        working = {"dice": dice, "faces": faces, "parts": items, "total": total, "dc": dc, "passed": passed}
        self.record("roll", who and who.acting, rule, label, **working)
        # A total that is called with no face counts as a middling one, which no rule treats as special.
        return sum(faces) or dice.count * (dice.sides + 1) // 2, total

    def _face_needed(self, rule: str, by_the_sum: int) -> int:
        return self.ruleset.face_needed(self.state, rule, by_the_sum)

    # Choices

    def choose(self, who: AnyParticipant, decision: Decision, /, *about: object) -> str:
        self.take_overrides()
        scene = (self.state, who, *about)
        options = tuple(decision.options(*scene))
        prompt = Prompt(
            "choice",
            who.acting.name,
            decision.text if isinstance(decision.text, str) else decision.text(*scene),
            decision.rule,
            person=who.acting.sheet.chooses == "person",
            step=self.current_step,
            options=tuple(each for each in options if not each.refusal),
            refused=tuple(each for each in options if each.refusal),
            decision=decision.name,
            secret=decision.secret,
        )
        try:
            answer = self._answer(prompt, scene)
        except Paused as pause:
            raise Paused(with_chances(pause.prompt or prompt, decision, scene)) from None
        option = prompt.option(answer.value)
        if answer.every_time:
            habit = Habit(prompt.actor, decision.name, option.id, option.label)
            others = [each for each in self.state.habits if not each.covers(prompt.actor, decision.name)]
            self.state.habits = (*others, habit)
        if option.refusal:
            what = "a refused choice" if decision.secret else f"{option.label} ({option.refusal})"
            self.note(f"Allowed for {who.name}: {what}")
        self._record_choice(who.acting, decision, option)
        return option.id

    def _record_choice(self, who: AnyParticipant, decision: Decision, option: Option) -> None:
        if decision.secret:
            self.secrets.append(len(self.entries) - 1)
            self.record("choice", who, decision.rule, phrase("{who} locks in a choice.", who=who))
            return
        names_someone = any(each.name == option.label for each in self.state.people)
        label = option.told or (Named(option.label) if names_someone else option.label)
        text = phrase("{who} chooses: {option}.", who=who, option=label)
        self.record("choice", who, option.rule or decision.rule, text, audience=who.side if decision.private else "all")

    def number(self, who: Who, rule: str, text: Label, low: int, high: int, default: int) -> int:
        self.take_overrides()
        person = (who.sheet.chooses if who else self.state.setup.gm_rolls) == "person"
        actor = who.name if who else GM
        prompt = Prompt(
            "number", actor, str(text), rule, person, self.current_step, low=low, high=high, default=default
        )
        value = self._answer(prompt).value
        assert isinstance(value, int)
        self.record("sum", who, rule, text, total=value)
        return value

    def reveal(self) -> None:
        self.secrets.clear()

    def _answer(self, prompt: Prompt, scene: tuple[object, ...] = ()) -> Answer:
        key = self._key(prompt)
        if self.unread:
            entry = _fitted(self.unread.pop(), prompt)
            if entry.was:
                was, now = as_typed(entry.was), as_typed(entry.said)
                self.note(f"{prompt.actor}, {prompt.text}: the roll of {was} is changed to {now}.")
        else:
            entry = self.fresh_answer(replace(prompt, key=key), scene)
        self.entries.append(entry)
        self.answers[key] = entry
        return entry

    def _key(self, prompt: Prompt) -> str:
        """Who is asked for what, and how many times that has been asked in this round."""
        what = prompt.decision or f"{prompt.text} {prompt.dice}"
        stem = f"{'round' if self.state.begun else 'start'}|{prompt.actor}|{prompt.rule}|{what}"
        return next(key for times in count() if (key := f"{stem}|{times}") not in self.answers)

    # The log

    def tell(self, who: Who, rule: str, text: str, audience: Audience = "all", **values: Any) -> None:
        self.record("story", who, rule, _sentence(who, text, values), audience=audience)

    def explain(self, who: Who, rule: str, text: str, audience: Audience = "all", **values: Any) -> None:
        self.record("detail", who, rule, _sentence(who, text, values), audience=audience)

    def end(self, outcome: Outcome, rule: str, text: str, /, **values: Any) -> None:
        super().end(outcome, rule, text)
        self.record("end", None, rule, _sentence(None, text, values))

    def note(self, text: str) -> None:
        self.record("gm", None, GM_RULE, text, audience="gm")

    def step(self, name: str) -> None:
        self.current_step = name
        # A roll stays in the log's sight. A bare choice, such as to keep one's dice, folds beneath the next line.
        if any(event.kind == "roll" and event.action == self.action for event in self.events):
            self.action += 1

    def record(self, kind: Kind, who: Who, rule: str, text: Label, **details: Any) -> None:
        template, values = (text.template, kept(text.values)) if isinstance(text, Phrase) else (text, {})
        details |= {"values": values, "action": self.action}
        hidden = [each for each in self.state.everyone if each.hidden]
        details["unseen"] = tuple([each.name for host in hidden for each in (host, *host.companions)])
        self.events.append(Event(self.number_of_round, kind, rule, template, who.name if who else None, **details))
        if kind in HEADLINES:
            self.action += 1


def _sentence(who: Who, text: str, values: dict[str, Any]) -> Phrase:
    if who and "{who" in text:
        values = {"who": who, **values}
    return Phrase(text, values)


def _fitted(entry: Entry, prompt: Prompt) -> Answer:
    """The journal's next answer, if it is one that this prompt takes."""
    assert isinstance(entry, Answer)
    try:
        if (entry.rule, entry.actor) != (prompt.rule, prompt.actor):
            raise ChaseError(f"{entry.actor}'s answer under {entry.rule} is not what the rules now ask for.")
        if prompt.dice and entry.total is not None and entry.value == ():
            return entry
        value = prompt.read(entry.value, allowed=entry.allowed)
    except ChaseError as error:
        raise EntryRefused(entry, error, prompt) from None
    return entry if value == entry.value else replace(entry, value=value)


def with_chances(prompt: Prompt, decision: Decision, scene: tuple[object, ...]) -> Prompt:
    """Chances take trying the rules every way, so only the prompt that play stops at gets them."""
    if decision.chance is None:
        return prompt
    options = list(prompt.options)
    for place, option in enumerate(options):
        with suppress(OutOfReach):
            options[place] = replace(option, chance=decision.chance(option.id, *scene))
    return replace(prompt, options=tuple(options))


def _itemised(parts: Mapping[str, int], modifiers: Sequence[Modifier]) -> Parts:
    named = [(_spelled(name), amount) for name, amount in parts.items()]
    named += [(each.name, each.amount) for each in modifiers]
    return tuple([(name, amount) for name, amount in named if amount])


def _spelled(name: str) -> str:
    return name.replace("_", " ") if name.isidentifier() else name


def _calls_totals(who: Who) -> bool:
    return bool(who and who.acting.sheet.calls_totals and who.acting.sheet.rolls == "person")


def _sum(parts: Parts) -> int:
    return sum([amount for _, amount in parts])
