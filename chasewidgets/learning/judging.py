"""What the coach says of a choice: how it compared with the best one, and why."""

from collections import deque
from statistics import fmean
from typing import Literal

from msgspec import Struct

from ..engine.prompts import Option
from ..engine.state import AnyState
from ..engine.words import counted
from ..odds import Advice, Position, Prospect, advice
from ..odds.jobs import Steps
from ..odds.position import Start
from ..odds.sampler import Sampler
from ..odds.trials import won
from .replay import Choice

SEED = 1
"""So that a choice gets the same words whenever it is looked at."""
ESTIMATES = 2
"""How many of advice's ever sharper estimates to wait for."""
ROUNDS_SAMPLED = 150
SLIGHT = 0.02
COSTLY = 0.10
NOTABLE = 0.05
"""The least chance of an ending within the round that is worth a mention."""

Grade = Literal["best", "good", "weaker", "costly"]

_weighed = deque[tuple[Position, Advice]](maxlen=100)
"""The latest advice, for a choice that is weighed before it is made, made again after Undo, or reviewed."""


class Rated(Struct):
    label: str
    chance: float
    chosen: bool


class Judgment(Struct):
    round: int
    who: str
    chose: str
    grade: Grade
    text: str
    why: list[str]
    options: list[Rated]
    """Best first, each with its side's chance of winning."""

    def __str__(self) -> str:
        return " ".join([f"{self.who} chose {self.chose}.", self.text, *self.why])


def judged(choice: Choice) -> Steps[Judgment]:
    found = yield from weighed(choice.position)
    [chosen] = [each for each in found.options if each.id == choice.chosen.id]
    best = max(found.options, key=lambda each: (each.chance, each is chosen))
    ranked = sorted(found.options, key=lambda each: (-each.chance, each is not chosen))
    grade = _grade(chosen, best)
    compared = ranked[1] if chosen is best else best
    why = []
    for prospect in (chosen, compared):
        why.append((yield from _what_follows(choice, choice.prompt.option(prospect.id))))
    return Judgment(
        round=choice.spot.round,
        who=choice.prompt.actor,
        chose=chosen.label,
        grade=grade,
        text=_compared(grade, chosen, compared, found.exact),
        why=[line for line in why if line],
        options=[Rated(each.label, each.chance, each is chosen) for each in ranked],
    )


def weighed(position: Position) -> Steps[Advice]:
    """What each option of the pending choice is worth. It is nearly all of a judgment's work."""
    for earlier, known in list(_weighed):
        if earlier == position:
            return known
    found = []
    for estimate in advice(position, seed=SEED, mix=False):
        if estimate:
            found.append(estimate)
        if len(found) == ESTIMATES:
            break
        yield
    _weighed.append((position, found[-1]))
    return found[-1]


def _grade(chosen: Prospect, best: Prospect) -> Grade:
    """A gap that sampling cannot vouch for is no fault."""
    cost = best.chance - chosen.chance
    if chosen is best:
        return "best"
    if chosen.close or cost < SLIGHT:
        return "good"
    return "costly" if cost >= COSTLY else "weaker"


def _compared(grade: Grade, chosen: Prospect, other: Prospect, exact: bool) -> str:
    about = "" if exact else "about "
    wins, other_wins = round(100 * chosen.chance), round(100 * other.chance)
    figures = f"{chosen.label} wins {about}{wins}% of chases from here, and {other.label} wins {other_wins}%."
    if grade == "good" or (grade == "best" and (other.close or wins == other_wins)):
        return f"Too close to call. {figures}"
    if grade == "best":
        return f"Nothing was better. {figures}"
    return f"{other.label} was better, by {counted(other_wins - wins, 'point')}. {figures}"


def _what_follows(choice: Choice, option: Option) -> Steps[str]:
    """What an option does, and how the round tends to end after it."""
    ruleset = choice.position.ruleset
    start = Start(choice.position).after(choice.prompt, option.id)
    sampler = Sampler(ruleset, choice.position.tactics, SEED)
    ends: list[AnyState] = []
    for _ in range(ROUNDS_SAMPLED):
        ends.append(start.first(sampler))
        sampler.dice.next_chase()
        yield
    wins = fmean(won(state, choice.side) if state.outcome else 0 for state in ends)
    losses = fmean(bool(state.outcome) for state in ends) - wins
    facts = [] if option.chance is None else [f"works {option.chance:.0%} of the time"]
    if wins >= NOTABLE:
        facts.append(f"wins within the round {wins:.0%} of the time")
    if losses >= NOTABLE:
        facts.append(f"loses within the round {losses:.0%} of the time")
    if leads := [ruleset.lead(state) for state in ends if not state.outcome]:
        facts.append(f"leaves an average lead of {ruleset.describe_lead(start.state, round(fmean(leads)))}")
    does = f" ({option.hint.removesuffix('.')})" if option.hint else ""
    return f"{option.label}{does} {'; '.join(facts)}." if facts else ""
