"""Each runner's turn: which maneuvers are open to them, and taking one."""

from collections.abc import Iterator

from ....engine import Decision, Option, Table, chance_that
from ..setup import MOUNTED
from ..state import RUN, EvasionState, Racer
from .attacks import floors, hits, take_aim
from .ground import aloft, apart, in_range, stride
from .hiding import lie_hidden, slip_out_of_view
from .maneuvers import (
    BLOCK_RANGE,
    BRAKE_RANGE,
    CLOSE_RANGE,
    MANEUVERS,
    boxing_pair,
    caught_out,
    in_position,
    wrong_footed,
)
from .movement import ROUNDS_PER_HOUR
from .riding import ride_check


def take_turn(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    if who.owed and (who.hiding or who.maneuver == RUN):
        who.owed -= 1
        who.maneuver = "stunt"
        who.halted |= who.hiding
        table.explain(who, "evasion.stunts", "{who} has no maneuver this round.")
        if who.hiding:
            return
    if who.hiding:
        lie_hidden(chase, who, table)
        return
    if who.prone and who.halted:  # They were knocked down earlier in this round.
        return
    if who.prone:
        who.maneuver = "stand"
        who.prone = False
        table.tell(who, "evasion.fumble-stand", "{who} gets up, which is their maneuver for the round.")
    elif who.maneuver == RUN and not who.halted and worth_asking(chase, who, rival):
        who.maneuver = table.choose(who, MANEUVER, rival)
        if who.maneuver == RUN:
            table.explain(who, "evasion.one-maneuver", "{who} just runs.")
        elif who.maneuver == "hide":
            slip_out_of_view(who, table)
        elif who.maneuver in MANEUVERS:
            MANEUVERS[who.maneuver](chase, who, rival, table)
    if (who.maneuver in ("attack", "stop") or who.sheet.weapon.quick_attacks) and not who.fate:
        take_aim(chase, who, rival, table)


def worth_asking(chase: EvasionState, who: Racer, rival: Racer) -> bool:
    """Whether there is more to do than run or stand still."""
    sheet = who.sheet
    gap = abs(who.position - rival.position)
    if who.exhausted or (sheet.chooses == "person" and chase.setup.always_ask):
        return True
    if rival.hiding:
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
    if apart(who, rival) > CLOSE_RANGE or rival.hidden or len(boxing_pair(chase, who, rival)) < 2:
        return f"it takes two free pursuers within {CLOSE_RANGE} ft."
    return None


def _beyond(feet: int, gap: int) -> str | None:
    return f"no pursuer is within {feet} ft." if gap > feet else None


def _evader_options(chase: EvasionState, who: Racer, rival: Racer) -> Iterator[Option]:
    gap = apart(who, rival)
    yield Option("hide", "Hide", "Run on, then go to ground.", cannot_hide(chase, who), rule="evasion.hide")
    hint = "Will against Will, to give pursuers −10."
    yield Option("swerve", "Swerve", hint, _beyond(CLOSE_RANGE, gap), rule="evasion.swerving")
    if gap > BLOCK_RANGE:
        hint = "Take −2, to leave an obstacle behind you."
        yield Option("block", "Block", hint, cannot_block(chase, who, rival), rule="evasion.blocking-far")
    else:
        hint = "Take −2. Will against Reflex, to give pursuers −10."
        yield Option("block", "Block", hint, cannot_block(chase, who, rival), rule="evasion.blocking")
    hint = "Floor a pursuer for the round, or end up in their arms."
    yield Option("knockdown", "Knockdown", hint, cannot_knock_down(chase, who, rival), rule="evasion.knockdown")
    if who.travel in MOUNTED:
        refusal = "the nearest pursuer is ahead." if rival.position > who.position else _beyond(BRAKE_RANGE, gap)
        yield Option("brake", "Brake", "Make a pursuer crash, or close the gap.", refusal, rule="evasion.braking")


def _options(chase: EvasionState, who: Racer, rival: Racer) -> Iterator[Option]:
    outpacing = who.side == "quarry" and who.out_of_sight
    hint = "+10 for outpacing them." if outpacing else "Keep your maneuver for any obstacle."
    yield Option(RUN, "Run", hint, rule="evasion.outpace-sprint" if outpacing else "evasion.score")
    if who.side == "quarry":
        yield from _evader_options(chase, who, rival)
    else:
        hint = "Two of you, Reflex against Reflex. Losers take −10."
        yield Option("box in", "Box in", hint, cannot_box_in(chase, who, rival), rule="evasion.boxing-in")
    refusal = None if in_range(chase, who) else "nobody is in range and in sight."
    hint = "One attack, and −10 on your movement score."
    yield Option("attack", "Attack", hint, refusal, rule="evasion.attack")
    yield Option("stop", "Stop", "Stand and act or attack. −5 to set off again.", rule="evasion.stop")
    tiring = who.exhausted or who.strain > max(1, who.sheet.running_bonus * ROUNDS_PER_HOUR)
    hint = f"Lose a round, to {'recover and ' if chase.setup.house_rules else ''}lower the exhaustion DC by 10."
    yield Option("rest", "Rest", hint, None if tiring else "they are not tired yet.", rule="evasion.rest")
    yield Option("give up", "Give up", "Leave the chase.", rule="evasion.end-give-up")


def _chance(option: str, chase: EvasionState, who: Racer, rival: Racer) -> float | None:
    """The chance that a maneuver works on the nearest rival."""
    match option:
        case "swerve":
            return chance_that(wrong_footed, chase, who, [rival])
        case "block" if apart(who, rival) <= BLOCK_RANGE:
            return chance_that(caught_out, chase, who, [rival], "evasion.blocking")
        case "knockdown":
            return chance_that(floors, chase, who, rival)
        case "brake":
            keeps_control = 1 - chance_that(ride_check, chase, who, chase.setup.ride_dc)
            return keeps_control * chance_that(caught_out, chase, who, [rival], "evasion.braking")
        case "box in":
            return chance_that(in_position, chase, boxing_pair(chase, who, rival), rival)
        case "attack":
            return chance_that(hits, chase, who, rival, "evasion.attack")
    return None


def _question(chase: EvasionState, who: Racer, rival: Racer) -> str:
    if rival.hidden:
        return "Nobody is in sight. Which maneuver?"
    gap = rival.position - who.position
    where = f"{abs(gap)} ft {'ahead' if gap > 0 else 'behind'}" if gap else "right beside you"
    return f"{rival.name} is {where}. Which maneuver?"


MANEUVER = Decision("maneuver", "evasion.one-maneuver", _question, _options, chance=_chance)
