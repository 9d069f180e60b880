"""A user's own tactics, made fit for exact odds."""

from collections.abc import Mapping
from typing import NoReturn

from ..engine.enumerator import OutOfReach
from ..engine.prompts import Tactic
from ..engine.ruleset import AnyRuleset
from ..engine.state import AnyState
from ..engine.tactics import checked, own


def steady_tactics(ruleset: AnyRuleset, tactics: Mapping[str, Tactic]) -> dict[str, Tactic]:
    guarded = checked(ruleset, tactics)
    return guarded | {name: _steady(guarded[name]) for name in own(ruleset, tactics)}


class _Unknown:
    """Stands for a number that merged states do not share. Any use of it raises."""

    def _refuse(self, *_: object) -> NoReturn:
        raise OutOfReach

    __eq__ = __ne__ = __bool__ = __hash__ = __repr__ = _refuse


def _steady(tactic: Tactic) -> Tactic:
    """A user's tactic may roll its own dice or read the round, and then equal states do not have equal futures."""

    def steady(state: AnyState, *scene: object) -> str | Mapping[str, float]:
        pick = tactic(state, *scene)
        merged = [(state, "round"), *[(who, name) for who in state.everyone for name in ("pace", "rolled")]]
        values = [getattr(holder, name) for holder, name in merged]
        for holder, name in merged:
            setattr(holder, name, _Unknown())
        try:
            if tactic(state, *scene) != pick:
                raise OutOfReach
        except Exception:
            raise OutOfReach from None
        for (holder, name), value in zip(merged, values, strict=True):
            setattr(holder, name, value)
        return pick

    return steady
