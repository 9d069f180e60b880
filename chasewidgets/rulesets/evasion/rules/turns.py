"""Each runner's turn: which maneuvers are open to them, and taking one."""

from collections.abc import Iterator

from ....engine import Decision, Option, Table, chance_to_beat
from ..setup import MOUNTED
from ..state import RUN, EvasionState, Racer
from .attacks import floor_chance, hit_chance, take_aim
from .ground import aloft, apart, at_end_of_trail, in_range, stride
from .hiding import lie_hidden, slip_out_of_view
from .maneuvers import (
    BLOCK_RANGE,
    BRAKE_RANGE,
    CLOSE_RANGE,
    MANEUVERS,
    boxing_save,
    partner,
    swerving_save,
    will_or_reflex,
)
from .movement import ROUNDS_PER_HOUR
from .riding import ride_chance


def take_turn(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    if who.hidden:
        lie_hidden(chase, who, table)
        return
    if who.prone and who.halted:  # They were knocked down earlier in this round.
        return
    if who.prone:
        who.maneuver, who.prone = "stand", False
        table.tell(who, "evasion.fumble-stand", f"{who.name} gets up, which is their maneuver for the round.")
    elif who.maneuver == RUN and not who.halted and worth_asking(chase, who, rival):
        who.maneuver = table.choose(who, MANEUVER, rival)
        if who.maneuver == "hide":
            slip_out_of_view(who, table)
        elif who.maneuver in MANEUVERS:
            MANEUVERS[who.maneuver](chase, who, rival, table)
    if (who.maneuver in ("attack", "stop") or who.sheet.weapon.quick_attacks) and not who.fate:
        take_aim(chase, who, table)
        if who.maneuver == "attack" and not who.target:
            who.target = rival.name


def worth_asking(chase: EvasionState, who: Racer, rival: Racer) -> bool:
    """Whether there is more to do than run or stand still."""
    sheet, gap = who.sheet, abs(who.position - rival.position)
    if at_end_of_trail(chase, who):
        return False
    if who.exhausted or (chase.setup.always_ask and sheet.chooses == "person"):
        return True
    if rival.hidden:
        return False
    if gap <= sheet.weapon.range:
        return True
    if who.side == "pursuit":
        return gap <= CLOSE_RANGE and not cannot_box_in(chase, who, rival)
    return chase.setup.movable_scenery or who.out_of_sight or gap <= BRAKE_RANGE or gap <= stride(chase, who)


def cannot_hide(chase: EvasionState, who: Racer) -> str | None:
    if not who.out_of_sight:
        return "the pursuers are not outpaced."
    return None if chase.setup.hiding_places else "there is nowhere to hide."


def cannot_block(chase: EvasionState, who: Racer, rival: Racer) -> str | None:
    if not chase.setup.movable_scenery or aloft(chase, who):
        return "there is nothing to pull down."
    return "the nearest pursuer is ahead." if rival.position > who.position else None


def cannot_knock_down(chase: EvasionState, who: Racer, rival: Racer) -> str | None:
    near, far = sorted((who.position, rival.position))
    for hurdle in () if aloft(chase, who) else chase.hurdles:
        if near <= hurdle.at < far and not hurdle.moved and chase.obstacle(hurdle).barrier:
            return f"the {chase.obstacle(hurdle).name} is in the way."
    return _beyond(stride(chase, who), far - near)


def cannot_box_in(chase: EvasionState, who: Racer, rival: Racer) -> str | None:
    if apart(who, rival) > CLOSE_RANGE or rival.hidden or not partner(chase, who, rival):
        return f"it takes two free pursuers within {CLOSE_RANGE} ft."
    return None


def edge(one: dict[str, int], other: dict[str, int]) -> int:
    return sum(one.values()) - sum(other.values())


def _beyond(feet: int, gap: int) -> str | None:
    return f"no pursuer is within {feet} ft." if gap > feet else None


def _evader_options(chase: EvasionState, who: Racer, rival: Racer) -> Iterator[Option]:
    gap = apart(who, rival)
    yield Option("hide", "Hide", "Run on, then go to ground.", cannot_hide(chase, who), rule="evasion.hide")
    # Adding 1 to the edge gives the evader the tie.
    chance = chance_to_beat(edge(swerving_save(chase, who), swerving_save(chase, rival)) + 1)
    hint = "Will against Will, to give pursuers −10."
    yield Option("swerve", "Swerve", hint, _beyond(CLOSE_RANGE, gap), chance, "evasion.swerving")
    outwit = chance_to_beat(edge(will_or_reflex(chase, who), will_or_reflex(chase, rival)))
    if gap > BLOCK_RANGE:
        hint = "Take −2, to leave an obstacle behind you."
        yield Option("block", "Block", hint, cannot_block(chase, who, rival), rule="evasion.blocking-far")
    else:
        hint = "Take −2. Will against Reflex, to give pursuers −10."
        yield Option("block", "Block", hint, cannot_block(chase, who, rival), outwit, "evasion.blocking")
    hint = "Floor a pursuer for the round, or end up in their arms."
    chance = floor_chance(chase, who, rival, who.sheet.training.knockdown)
    yield Option("knockdown", "Knockdown", hint, cannot_knock_down(chase, who, rival), chance, "evasion.knockdown")
    if who.travel in MOUNTED:
        refusal = "the nearest pursuer is ahead." if rival.position > who.position else _beyond(BRAKE_RANGE, gap)
        chance = ride_chance(chase, who, chase.setup.ride_dc) * outwit
        yield Option("brake", "Brake", "Make a pursuer crash, or close the gap.", refusal, chance, "evasion.braking")


def _options(chase: EvasionState, who: Racer, rival: Racer) -> Iterator[Option]:
    outpacing = who.side == "quarry" and who.out_of_sight
    hint = "+10 for outpacing them." if outpacing else "Keep your maneuver for any obstacle."
    yield Option(RUN, "Run", hint, rule="evasion.outpace-sprint" if outpacing else "evasion.score")
    if who.side == "quarry":
        yield from _evader_options(chase, who, rival)
    else:
        chance = chance_to_beat(edge(boxing_save(chase, who), boxing_save(chase, rival)))
        hint = "Two of you, Reflex against Reflex. Losers take −10."
        yield Option("box in", "Box in", hint, cannot_box_in(chase, who, rival), chance, "evasion.boxing-in")
    refusal = None if in_range(chase, who) else "nobody is in range and in sight."
    hint = "One attack, and −10 on your movement score."
    yield Option("attack", "Attack", hint, refusal, hit_chance(chase, who, rival), "evasion.attack")
    yield Option("stop", "Stop", "Stand and act or attack. −5 to set off again.", rule="evasion.stop")
    tiring = who.exhausted or who.strain > max(1, who.sheet.running_bonus * ROUNDS_PER_HOUR)
    hint = f"Lose a round, to {'recover and ' if chase.setup.house_rules else ''}lower the exhaustion DC by 10."
    yield Option("rest", "Rest", hint, None if tiring else "they are not tired yet.", rule="evasion.rest")
    yield Option("give up", "Give up", "Leave the chase.", rule="evasion.end-give-up")


def _question(chase: EvasionState, who: Racer, rival: Racer) -> str:
    if rival.hidden:
        return "Nobody is in sight. Which maneuver?"
    gap = rival.position - who.position
    where = f"{abs(gap)} ft {'ahead' if gap > 0 else 'behind'}" if gap else "right beside you"
    return f"{rival.name} is {where}. Which maneuver?"


MANEUVER = Decision("maneuver", "evasion.one-maneuver", _question, _options)
