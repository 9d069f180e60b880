"""Stunts: whatever a player thinks of, as a check and some effects."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ..characters.skills import titled
from ..engine import D20, ChaseError, Model, Name, Table, phrase, running
from ..engine.words import mid_sentence
from . import effects
from .cards import DC, Check, Effect, Effects, Text
from .meeting import bonus
from .state import AnyTraveler
from .system import AnySystem

RULE = "route.stunt"


class Stunt(Model):
    """Something that the rules do not list."""

    basic = ("name", "target", "check", "save", "dc", "effects")

    name: Name
    """What the log calls it."""
    text: Annotated[Text, Field(title="About it")] = ""
    """A reminder of what it is."""
    target: Annotated[Literal["self", "own side", "nearest rival", "all rivals"], Field(title="Aimed at")] = "self"
    """Whom it affects, unless someone else is named."""
    check: Annotated[Check | None, Field(title="Their check")] = None
    """A skill or ability that whoever tries it must pass."""
    save: Annotated[Check | None, Field(title="Target's save")] = None
    """A save or skill with which each target may shrug it off."""
    dc: DC = 12
    """What the check, or the save, must meet."""
    effects: Effects = ()
    """What it does to each target. With none, it is only told."""
    failure: Effects = ()
    """What failing the check does to whoever tried it."""

    @model_validator(mode="after")
    def _has_one_roll(self) -> Self:
        if self.check and self.save:
            raise ChaseError("save: a stunt has a check or a save, not both.")
        return self


def usual_targets(system: AnySystem, table: Table, who: AnyTraveler, stunt: Stunt) -> list[AnyTraveler]:
    state = table.state
    who = state.host(who)
    rivals = running(state.rivals(who))
    match stunt.target:
        case "own side":
            return running(state.team(who.side))
        case "all rivals":
            return rivals
        case "nearest rival":
            fleeing = who.side == "quarry"
            return sorted(rivals, key=lambda each: system.gap(state, *((who, each) if fleeing else (each, who))))[:1]
    return [who]


def perform(system: AnySystem, table: Table, who: AnyTraveler, stunt: Stunt, targets: Sequence[AnyTraveler]) -> None:
    if stunt.check and not _passes(table, who, stunt, stunt.check):
        table.tell(who, RULE, "{who} tries {stunt}, and fails.", stunt=mid_sentence(stunt.name))
        _affect(system, table, who, stunt, stunt.failure)
        return
    on_others = list(targets) != [who] and any(effect.kind != "leave card" for effect in stunt.effects)
    text = "{who} uses {stunt}[ on {targets}]." if on_others else "{who} uses {stunt}."
    table.tell(who, RULE, text, stunt=mid_sentence(stunt.name), targets=targets)
    for target in targets:
        if stunt.save and _passes(table, target, stunt, stunt.save):
            table.tell(target, RULE, "{who} shrugs off {stunt}.", stunt=mid_sentence(stunt.name))
        else:
            _affect(system, table, target, stunt, stunt.effects)


def _passes(table: Table, who: AnyTraveler, stunt: Stunt, check: str) -> bool:
    label = phrase("{check} for {stunt}", check=titled(check), stunt=mid_sentence(stunt.name))
    return table.passes(who, RULE, label, stunt.dc, D20, **{titled(check): bonus(who, check)})


def _affect(system: AnySystem, table: Table, who: AnyTraveler, stunt: Stunt, found: Sequence[Effect]) -> None:
    late = system.has_moved(table.state, table, who)
    if result := effects.apply_effects(system, table, who, stunt.name, found, late):
        table.tell(who, RULE, "{who} {result}.", result=result)
    effects.leave_cards(system, table, who, found)
