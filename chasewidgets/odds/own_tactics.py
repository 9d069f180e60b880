"""A user's own tactics, made fit for exact odds."""

from collections.abc import Mapping

from ..engine.enumerator import OutOfReach
from ..engine.prompts import Tactic
from ..engine.ruleset import AnyRuleset
from ..engine.state import AnyState, Participant
from ..engine.tactics import checked, own


def steady_tactics(ruleset: AnyRuleset, tactics: Mapping[str, Tactic]) -> dict[str, Tactic]:
    guarded = checked(ruleset, tactics)
    return guarded | {name: _steady(guarded[name]) for name in own(ruleset, tactics)}


def _steady(tactic: Tactic) -> Tactic:
    """Exact odds merge states that differ only in the round, paces and latest rolls, and ask a tactic once for all.

    So the tactic is asked again without those fields. If it reads one, or rolls dice of its own, odds are sampled.
    """

    def steady(state: AnyState, *scene: object) -> str | Mapping[str, float]:
        pick = tactic(state, *scene)
        bare = state.copy()
        del bare.round
        for who in bare.everyone:
            del who.pace, who.rolled
        try:
            again = tactic(bare, *[_counterpart(each, bare) for each in scene])
        except Exception:  # The user's code may report a missing field in any way.
            raise OutOfReach from None
        if again != pick:
            raise OutOfReach
        return pick

    return steady


def _counterpart(thing: object, copy: AnyState) -> object:
    """The same participant, or list of them, in a copy of the state. Anything else stays as it is."""
    if isinstance(thing, list):
        return [_counterpart(each, copy) for each in thing]
    return copy.named(thing.name) if isinstance(thing, Participant) else thing
