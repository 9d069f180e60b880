"""The sampling table: every die and choice is drawn at once, and nothing is narrated."""

from collections.abc import Callable, Mapping, Sequence
from math import floor

from ..engine.dice import D20, Dice
from ..engine.phrases import Label
from ..engine.prompts import Decision, Tactic, weighted
from ..engine.ruleset import AnyRuleset
from ..engine.state import AnyParticipant, AnyState, ParticipantT
from ..engine.table import Check, DiceTable, Result, Who, spent
from .even_dice import EvenDice, Roll

GAME_MASTER = -1
"""Stands for a seat."""


class Sampler(DiceTable):
    """Plays whole chases on dice of its own. Its methods are flat because they are the hot path."""

    def __init__(self, ruleset: AnyRuleset, tactics: Mapping[str, Tactic], seed: int | None) -> None:
        self.ruleset, self.tactics = ruleset, tactics
        self.dice = EvenDice(seed)
        self.draw = self.dice.draw
        self.rolling: Roll = GAME_MASTER, ""
        """What `throw` is throwing for."""

    def play_out(self, state: AnyState, until: int) -> AnyState:
        """Plays `state` on, in place, to its end or until that many rounds are complete."""
        self.state, advance = state, self.ruleset.advance
        while state.outcome is None and state.round < until:
            advance(state, self)
        return state

    def roll(self, who: Who, rule: str, label: Label, dice: Dice, /, **parts: int) -> int:
        self.rolling = GAME_MASTER if who is None else who.seat, rule
        if who is not None and who.modifiers:
            return super().roll(who, rule, label, dice, **parts)
        return sum(parts.values(), self.throw(dice)) if parts else self.throw(dice)

    def contest(
        self, who: AnyParticipant, rule: str, label: Label, dice: Dice, dc: int | None = None, /, **parts: int
    ) -> int:
        self.rolling = who.seat, rule
        return super().contest(who, rule, label, dice, dc, **parts)

    def check(self, who: AnyParticipant, rule: str, label: Label, dc: int | None, /, **parts: int) -> Check:
        if who.modifiers:
            self.rolling = who.seat, rule
            bonus, edge = spent(who, rule, D20)
            face = self.throw_with(edge, D20)
            total = sum(parts.values(), face + bonus)
        else:
            face = floor(self.draw((who.seat, rule)) * 20) + 1
            total = sum(parts.values(), face)
        margin = total - dc if dc else total
        return Check(face, total, margin, margin >= 0)

    def passes(self, who: AnyParticipant, rule: str, label: Label, dc: int, dice: Dice, /, **parts: int) -> bool:
        needed, edge = dc - sum(parts.values()), 0
        if who.modifiers:
            bonus, edge = spent(who, rule, dice)
            needed -= bonus
        if not dice.count < needed <= dice.count * dice.sides:
            return needed <= dice.count
        self.rolling = who.seat, rule
        return (self.throw_with(edge, dice) if edge else self.throw(dice)) >= needed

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
        results, target = [], None
        for who in (leader, *rivals):
            if who.modifiers:
                total = self.contest(who, rule, label, dice, **parts(who))
            else:
                self.rolling = who.seat, rule
                total = sum(parts(who).values(), self.throw(dice))
            if target is None:
                target = total
            else:
                results.append(judge(target - total))
        return results

    def choose(self, who: AnyParticipant, decision: Decision, /, *about: object) -> str:
        pick = self.tactics[decision.name](self.state, who, *about)
        return pick if isinstance(pick, str) else weighted(pick, self.draw((who.seat, decision.name)))

    def throw(self, dice: Dice) -> int:
        if dice.count == 1:
            return floor(self.draw(self.rolling) * dice.sides) + 1
        total = 0
        for _ in range(dice.count):
            total += floor(self.draw(self.rolling) * dice.sides) + 1
        return total
