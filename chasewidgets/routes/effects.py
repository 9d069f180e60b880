"""Effects taking hold, running and wearing off."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..characters.harm import dice_and_bonus
from ..engine import AWAY, Phrase, Table, phrase, running
from .cards import Effect
from .state import AnyRouteState, AnyTraveler, Timed
from .system import AnySystem, start_effect

RULE = "route.effects"
PERSONAL = ("lose action", "harm", "modifier")
"""The effects that stay with a companion. The others go to whomever they travel with."""


def apply_effects(
    system: AnySystem, table: Table, who: AnyTraveler, name: str, effects: Sequence[Effect], late: bool = False
) -> Phrase | None:
    """Applies the effects of the card or stunt `name`, and words them to follow `who`'s name.

    With `late`, this round is over for them, and is not one of an effect's rounds. Call `leave_cards` after telling.
    """
    told, joined = None, "{first} and {second}"
    for effect in effects:
        if effect.kind != "leave card" and not who.fate:
            part = _apply_effect(system, table, who, name, effect, late)
            told = part if told is None else phrase(joined, first=told, second=part)
            if effect.kind == "harm":  # Its words end in an aside: the HP that are left.
                joined = "{first}, and {second}"
    return told


def _apply_effect(system: AnySystem, table: Table, who: AnyTraveler, name: str, effect: Effect, late: bool) -> Phrase:
    state, kind, amount = table.state, effect.kind, effect.amount
    if kind not in PERSONAL:
        who = state.host(who)
    if kind == "ground":  # By far the commonest.
        return system.gain_ground(state, table, who, amount)
    rounds = effect.rounds
    lasting = phrase("for {rounds:round} after this one" if late else "for {rounds:round}", rounds=rounds)
    match kind:
        case "lose action":
            return system.lose_action(state, table, who)
        case "harm":
            dice, bonus = dice_and_bonus(effect.damage)
            damage = table.roll(None, RULE, phrase("damage to {who}", who=who), dice, bonus=bonus)
            return system.harm(state, table, who, max(1, damage))
        case "modifier":
            system.give_modifier(who, name, amount, rounds + late)
            return phrase("has {amount:+} on checks {lasting}", amount=amount, lasting=lasting)
        case "speed":
            system.give_speed(who, name, amount, rounds + late)
            way = "faster" if amount > 0 else "slower"
            return phrase("is {feet} ft {way} {lasting}", feet=abs(amount), way=way, lasting=lasting)
        case "skip obstacles":
            start_effect(who, Timed(name, "skip obstacles", rounds + late))
            return phrase("clears every obstacle {lasting}", lasting=lasting)
    start_effect(who, Timed(name, "away", rounds, amount))
    return phrase("will be gone for {rounds:round}", rounds=rounds)


def leave_cards(system: AnySystem, table: Table, who: AnyTraveler, effects: Sequence[Effect]) -> None:
    for effect in effects:
        if effect.kind == "leave card" and effect.card:
            system.put_card(table.state, table, effect.card, running(table.state.rivals(who)))


def end_round(system: AnySystem, state: AnyRouteState, table: Table, who: AnyTraveler) -> None:
    """Counts down someone's effects. Going away and coming back happen here, between rounds."""
    left = []
    for effect in who.effects:
        if effect.kind == "away" and who.fate is None:
            left.append(replace(effect, lead=system.lead(state, who)))
            table.tell(who, "route.away", "{who} turns off, out of the chase for {rounds:round}.", rounds=effect.rounds)
            who.fate = AWAY
        elif effect.rounds > 1:
            left.append(replace(effect, rounds=effect.rounds - 1))
        elif effect.kind == "away" and who.fate == AWAY:
            _come_back(system, state, table, who, effect)
        else:
            table.explain(who, RULE, "{name} ends for {who}.", name=effect.name)
    who.effects = tuple(left)


def _come_back(system: AnySystem, state: AnyRouteState, table: Table, who: AnyTraveler, effect: Timed) -> None:
    """They come back at the lead that they left with, and then gain or lose what the detour was worth."""
    who.fate = None
    drift = system.lead(state, who) - effect.lead
    system.shift(state, who, drift if who.side == "pursuit" else -drift)
    if effect.amount:
        result = system.gain_ground(state, table, who, effect.amount)
        table.tell(who, "route.away", "{who} is back, and {result}.", result=result)
    else:
        table.tell(who, "route.away", "{who} is back.")
