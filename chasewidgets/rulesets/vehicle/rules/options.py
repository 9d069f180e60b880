"""The choice that a pilot or a passenger is given in step 6."""

from ....engine import Decision, Named, Option, chance_that, phrase
from ....engine.words import signed
from ..state import FULL_ACTION, Passenger, Ride, VehicleState
from .actions import FALLING_MISS, Action, Turn, keeps_balance, makes_the_jump
from .attacks import called, with_transport, with_weapon
from .cards import PILOT_ACTION_PENALTY
from .crew import skill_for, succeeds
from .people import Occupant

WAIT, DELAY, READY, HALF, FULL = "wait", "delay", "ready", "half-action", "full-action"
VERBS = {
    "attack": "Attack",
    "fire": "Fire at",
    "ram": "Ram",
    "run down": "Run down",
    "jump to": "Jump to",
    "called shot": "Called shot at",
}


def _hint_and_rule(chase: VehicleState, turn: Turn, action: Action) -> tuple[str, str]:
    if job := action.job:
        return f"{skill_for(job, turn.ride, turn.actor.person)[0]} DC {job.dc}. {job.hint}", job.rule
    if action.target is None:
        return f"Balance DC {chase.setup.balance_dc}. Failing by {FALLING_MISS} is a fall.", "vehicle.move-balance"
    if action.kind == "jump to":
        return f"Jump DC {chase.setup.jump_dc}. Failing is a fall.", "vehicle.move-jump"
    if action.kind in ("ram", "run down"):
        rule = "vehicle.ram" if action.kind == "ram" else "vehicle.bystander-hit"
        blow = with_transport(chase, turn.actor, turn.ride, rule)
    else:
        blow = with_weapon(chase, turn.actor, action.weapon)
        rule = "vehicle.melee" if not action.weapon.range else blow.rule
    if action.kind == "called shot":
        blow = called(blow)
        rule = blow.rule
    means = blow.means[0].upper() + blow.means[1:]
    damage = f"{blow.dice}{signed(blow.bonus)}" if blow.bonus else str(blow.dice)
    to_both = " to both" if action.kind == "ram" else ""
    return f"{means}: {signed(sum(blow.parts.values()))} to hit, for {damage}{to_both}.", rule


def _option(chase: VehicleState, turn: Turn, name: str, action: Action) -> Option:
    hint, rule = _hint_and_rule(chase, turn, action)
    if action.target is None:
        moving = "Climb back in" if action.kind == "move about" and turn.actor.rider.outside else name.capitalize()
        return Option(name, action.job.label if action.job else moving, hint, action.refusal, rule=rule)
    verb = VERBS[action.kind]
    target = action.target.named if isinstance(action.target, Occupant) else Named(action.target.name)
    told = phrase("{verb} [{target}|someone]", verb=verb, target=target)
    return Option(name, verb + name.removeprefix(action.kind), hint, action.refusal, rule=rule, told=told)


def _options(chase: VehicleState, who: Ride | Passenger, turn: Turn) -> list[Option]:
    is_pilot = turn.actor.is_pilot
    waiting = "Do nothing more this round."
    if turn.readied:
        waiting = "Stay ready."
    elif all(action.refusal or action.kind == "move about" for action in turn.actions.values()):
        waiting = "Do nothing until something is in reach, or the game master ticks Wants to act."
    no_full = None
    if turn.halves < FULL_ACTION:
        no_full = "A pilot has only a half action." if is_pilot else "Half of it is spent."
    no_delay = None if turn.may_delay else "It is too late to delay."
    no_ready = "They are ready already." if turn.readied else None
    readying = "End the turn, and take a half action just before a rival attacks or boards."
    anything, rule = "Anything else: the game master rules on it.", "vehicle.other-actions"
    return [
        Option(WAIT, "Just drive" if is_pilot else "Hold on", waiting),
        *(_option(chase, turn, name, action) for name, action in turn.actions.items()),
        Option(HALF, "Other half action", anything, rule=rule),
        Option(FULL, "Other full action", anything, no_full, rule=rule),
        Option(READY, "Ready an action", readying, no_ready, rule="vehicle.ready"),
        Option(DELAY, "Delay", "Act after everyone else from now on.", no_delay, rule="vehicle.initiative"),
    ]


def _question(chase: VehicleState, who: Ride | Passenger, turn: Turn) -> str:
    if turn.readied:
        return "A rival is about to act. Take the readied half action first?"
    if turn.actor.is_pilot:
        return f"Take a half action, for {signed(PILOT_ACTION_PENALTY)} on the next maneuver check?"
    return f"{turn.actor.name} has {'two half actions' if turn.halves > 1 else 'a half action left'}."


def _chance(option: str, chase: VehicleState, who: Ride | Passenger, turn: Turn) -> float | None:
    action = turn.actions.get(option)
    if action and action.job:
        return chance_that(succeeds, chase, turn.ride, who, action.job)
    if action is None or action.kind not in ("climb out", "move about", "jump to"):
        return None
    return chance_that(makes_the_jump if action.kind == "jump to" else keeps_balance, chase, who)


ACTION = Decision("action", "vehicle.step-actions", _question, _options, chance=_chance)
