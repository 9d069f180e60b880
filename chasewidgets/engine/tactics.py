"""A user's own tactics, checked at every use: a table that builds no prompts would take any word from them."""

from collections.abc import Mapping
from math import isfinite
from numbers import Real

from .errors import ChaseError, shown
from .prompts import Decision, Prompt, Tactic
from .ruleset import AnyRuleset
from .state import AnyParticipant, AnyState
from .words import match


def with_defaults(ruleset: AnyRuleset, tactics: object) -> dict[str, Tactic]:
    """The user's tactics, and the ruleset's for every other decision."""
    if tactics is None:
        return dict(ruleset.tactics)
    if not isinstance(tactics, Mapping) or not all(map(callable, tactics.values())):
        raise ChaseError(f"tactics must map a decision's name to a function, not {shown(tactics)}.")
    return {
        **ruleset.tactics,
        **{match("decision", name, ruleset.tactics): each for name, each in tactics.items()},
    }


def own(ruleset: AnyRuleset, tactics: Mapping[str, Tactic]) -> dict[str, Tactic]:
    """The tactics that are not the ruleset's."""
    return {name: tactic for name, tactic in tactics.items() if tactic is not ruleset.tactics.get(name)}


def assumed(ruleset: AnyRuleset, tactics: Mapping[str, Tactic], state: AnyState) -> str:
    """In words, how the choices to come are made."""
    if not ruleset.choices_follow(state):
        return "no tactics: these rules have no choices"
    names = own(ruleset, tactics)
    if not names:
        return "default tactics for everyone"
    rest = ", and default tactics for the rest" if len(names) < len(ruleset.decisions) else ""
    return f"your own tactics for {', '.join(names)}{rest}"


def checked(ruleset: AnyRuleset, tactics: Mapping[str, Tactic]) -> dict[str, Tactic]:
    """A tactic for every decision, which raises `ChaseError` sooner than give an illegal option."""
    mine = own(ruleset, tactics)
    guarded = {each.name: _guarded(each, mine[each.name]) for each in ruleset.decisions if each.name in mine}
    return {**ruleset.tactics, **guarded}


def _guarded(decision: Decision, tactic: Tactic) -> Tactic:
    def guarded(state: AnyState, who: AnyParticipant, *about: object) -> str | Mapping[str, float]:
        pick = tactic(state, who, *about)
        options = tuple(decision.options(state, who, *about))
        legal = tuple([each for each in options if not each.refusal])
        ids = [each.id for each in legal]

        def read(answer: object) -> str:
            if answer not in ids:
                refused = tuple([each for each in options if each.refusal])
                answer = Prompt("choice", who.name, "", decision.rule, options=legal, refused=refused).read(answer)
            return str(answer)

        try:
            if not isinstance(pick, Mapping):
                return read(pick)
            if not all(map(_is_weight, pick.values())) or not any(pick.values()):
                raise ChaseError(f"Weights must be numbers of 0 or more, and not all 0; got {shown(pick)}.")
            weights: dict[str, float] = {}
            for answer, weight in pick.items():
                if weight:
                    weights[read(answer)] = weights.get(read(answer), 0) + weight
            return weights
        except ChaseError as error:
            raise ChaseError(f"tactics[{decision.name!r}]: {error}") from None

    return guarded


def _is_weight(weight: object) -> bool:
    return isinstance(weight, Real) and isfinite(weight) and float(weight) >= 0
