"""What each kind of roll adds, by its parts. The rules roll with these, and the tactics judge by them."""

from ..setup import FEET_PER_POINT, MOUNTED, USUAL_SPEED, Weapon
from ..state import EvasionState, Racer

PER_TWO_PROFICIENCIES = 5
CLEARING = -5
MOUNT_HIDE = -10


def trained(proficiencies: int) -> int:
    return proficiencies // 2 * PER_TWO_PROFICIENCIES


def weather(chase: EvasionState, who: Racer) -> dict[str, int]:
    """What the weather takes off all of a flier's checks."""
    setup = chase.setup
    if who.travel != "flight" or setup.weather == "fair":
        return {}
    penalty = setup.poor_weather_penalty if setup.weather == "poor" else setup.very_poor_weather_penalty
    return {f"{setup.weather} weather": -penalty}


def hindrance(chase: EvasionState, who: Racer) -> dict[str, int]:
    """What weather and exhaustion take off a roll of strength or agility."""
    if who.exhausted:
        return {**weather(chase, who), "exhausted": -chase.setup.exhaustion_penalty}
    return weather(chase, who) if who.travel == "flight" else {}


def movement(chase: EvasionState, who: Racer) -> dict[str, int]:
    """The chase bonus and the speed bonus."""
    sheet = who.sheet
    parts = sheet.chase_bonus.copy()
    speed = sheet.mount_speed if who.travel in MOUNTED else sheet.speed
    if sheet.speed_bonus is not None and who.travel == sheet.travel:
        parts["speed"] = sheet.speed_bonus
    elif speed != USUAL_SPEED and chase.setup.house_rules:
        parts["speed, by house rule"] = int((speed - USUAL_SPEED) / FEET_PER_POINT)
    if who.effects:
        parts["changed speed"] = int(who.extra_speed / FEET_PER_POINT)
    return parts


def combat(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"attack": who.sheet.attack, **hindrance(chase, who)}


def wielding(chase: EvasionState, who: Racer, weapon: Weapon) -> dict[str, int]:
    return {"attack": weapon.attack, **hindrance(chase, who)}


def will(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"will": who.sheet.will, **weather(chase, who)}


def reflex(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"reflex": who.sheet.reflex, **hindrance(chase, who)}


def will_or_reflex(chase: EvasionState, who: Racer) -> dict[str, int]:
    return will(chase, who) if who.side == "quarry" else reflex(chase, who)


def swerving(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {**will(chase, who), "training": trained(who.sheet.training.swerving) if who.side == "quarry" else 0}


def boxing(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {**reflex(chase, who), "training": trained(who.sheet.training.boxing_in) if who.side == "pursuit" else 0}


def leaping(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"athletics": who.sheet.athletics, "at full tilt": CLEARING, **hindrance(chase, who)}


def strength(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"strength": who.sheet.strength_bonus, **hindrance(chase, who)}


def riding(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"ride": who.sheet.ride, **hindrance(chase, who)}


def perception(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"perception": who.sheet.perception, **weather(chase, who)}


def hiding(chase: EvasionState, who: Racer) -> dict[str, int]:
    # A flier lands to hide, so the ground counts for them too.
    return {
        "stealth": who.sheet.stealth,
        f"{who.terrain} terrain": chase.setup.rows[who.terrain].hide,
        "poor visibility": chase.setup.murk,
        who.travel: MOUNT_HIDE if who.travel in MOUNTED else 0,
        **hindrance(chase, who),
    }
