"""The maneuvers that we ship. Five are published. The rest, and all the pairings, are house rules."""

from ....engine import Side
from .playbook import Maneuver, Playbook

ROLES: dict[Side, str] = {"quarry": "prey", "pursuit": "predator"}

# fmt: off
PREDATOR = (
    Maneuver(name="Gun It", intent="Close the gap on raw speed.",
             speed=10, gain=2, gain_per_margin=0.5),
    Maneuver(name="Redline", intent="Ask more of the transport than it was built to give.", mark="daredevil",
             speed=20, lasting=True, gain=2, gain_per_margin=1, damage=4, daredevil_damage=2, damage_to="engine"),
    Maneuver(name="Shortcut", intent="Leave the prey's trail and bet on meeting it again.",
             min_lead=10, terrains=("close", "tight"), gain=8, forfeit=2),
    Maneuver(name="Herd", intent="Steer the prey into worse ground.",
             max_lead=15, gain=4, tighten=1),
    Maneuver(name="Zig-Zag", intent="Swing from side to side until the prey covers the wrong one.",
             gain=3, next_check=4),
    Maneuver(name="Shadow", intent="Ease off, and let the prey make the mistakes.",
             min_speed=20, speed=-10, lasting=True, gain=3),
    Maneuver(name="Ram", intent="Slam into the prey's tail.",
             max_lead=5, gain=5, rival_damage=12, rival_check=True, damage=6),
    Maneuver(name="Cut Off", intent="Dive past and block the road.",
             max_lead=6, speed=-10, finishing=True, forfeit=2),
    Maneuver(name="Crowd", intent="Run the prey out of road.", house=False,
             max_lead=2, finishing=True, crash_at=5),
    Maneuver(name="Box In", intent="Trap the prey with nowhere to turn and not a scratch on it.", house=False,
             mark="daredevil only", max_lead=5, finishing=True),
    Maneuver(name="That's Impossible!", intent="Arrive by a way that nobody thought was a road.",
             mark="impossible", once=True, gain=10, gain_per_margin=0.5),
)

PREY = (
    Maneuver(name="Pull Ahead", intent="Open the gap on raw speed.",
             speed=10, gain=2, gain_per_margin=0.5),
    Maneuver(name="Detour", intent="Take a side way and hope that it goes through.",
             terrains=("close", "tight"), gain=7, forfeit=2),
    Maneuver(name="Break Out", intent="Make a dash for clearer ground.",
             speed=10, gain=4, tighten=-1),
    Maneuver(name="Feint", intent="Slow for a turn that you do not mean to take.",
             min_speed=20, speed=-10, lasting=True, gain=3, next_check=4),
    Maneuver(name="Brake Check", intent="Stop short in the predator's face, then go.",
             max_lead=5, speed=-20, gain=3, rival_damage=10, own_check=True, rival_check=True, collides=True),
    Maneuver(name="Bootleg Reverse", intent="Spin round and head back the way you came.", house=False,
             mark="daredevil", max_lead=10, speed=-15, gain_per_margin=2,
             damage=4, daredevil_damage=2, damage_to="tires"),
    Maneuver(name="Lure", intent="Lead the predator somewhere dangerous.", house=False,
             gain=1, own_check=True, rival_check=True, margin_raises_dc=True, swap_at=4, ease_at=5),
    Maneuver(name="Hairpin Turn", intent="Take a corner so late that the predator sails past it.",
             min_lead=20, speed=-20, finishing=True, forfeit=2),
    Maneuver(name="Vanish", intent="Slip out of sight and stay there.",
             min_lead=25, finishing=True),
    Maneuver(name="Barnstorm", intent="Go through something that was never meant to be driven through.", house=False,
             mark="daredevil", min_lead=25, finishing=True, damage=10, daredevil_less_margin=True,
             own_check=True, rival_check=True),
    Maneuver(name="Leap", intent="Jump a gap that nobody sane would follow you over.",
             mark="daredevil only", min_lead=18, finishing=True, damage=8),
    Maneuver(name="That's Impossible!", intent="Leave by a way that nobody thought was a road.",
             mark="impossible", once=True, gain=10, gain_per_margin=0.5),
)

# The modifier to the predator's check. The columns are the prey's maneuvers, in the order above.
PAIRINGS = {
    #                     Pull Det Break Feint Brake Boot Lure Hair Van Barn Leap Imp
    "Gun It":             (+2,  -2,  +6,  -2,   -4,  +4,  +2,   0,  +2,  -6,  +2, -10),
    "Redline":            (+4,  -6,   0,  -4,   -6,   0,   0,  -2,  +4,  -6,  +4, -10),
    "Shortcut":           (-4,  +4,  -4,   0,    0,  +6,  +6,  +6,  -4,  -6,  -2, -10),
    "Herd":               (-2,  +8,  +2,  -2,   -2,  +8,  +4,  +2,   0,  -4,   0, -10),
    "Zig-Zag":            (-2,  -2,  -2,  +6,   +2,  +4,  +4,  +2,   0,  -4,  +2, -10),
    "Shadow":             (-4,  +2,  -4,  +2,   +6,  +8,  +8,  +6,  +2,  -2,   0, -10),
    "Ram":                (-2,  -2,  -2,  +4,   -4,  +8,  +4,   0,   0,  -4,   0, -10),
    "Cut Off":            (-6,  +2,  -2,  -4,   -6,  +4,  +2,   0,   0,  -4,   0, -10),
    "Crowd":              (+2,  -4,  -2,  +2,   -6,  +4,  +4,   0,   0,  -4,   0, -10),
    "Box In":             (-2,  +2,   0,  +2,   -4,  +6,  +4,   0,   0,  -4,   0, -10),
    "That's Impossible!": (+10, +10, +10, +10,  +10, +10, +10, +10, +10,  +6, +10,  0),
}
# fmt: on

STANDARD = Playbook(
    predator=PREDATOR,
    prey=PREY,
    pairings={name: dict(zip([each.name for each in PREY], row, strict=True)) for name, row in PAIRINGS.items()},
)


def rule_of(side: Side, maneuver: Maneuver) -> str:
    """A maneuver's own rule if it is one of ours, unchanged."""
    if maneuver == STANDARD.by_id[side].get(maneuver.id):
        return f"vehicle.{ROLES[side]}-{maneuver.id}"
    return "vehicle.maneuver-list"
