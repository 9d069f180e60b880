"""Fresh questions on scores, gaps, grabs and hiding."""

from random import Random

from ....engine.lessons import Step, total
from ....engine.words import signed
from ..rules.ground import MOUNT_DISTANCE
from ..setup import RIDEABLE, TERRAINS, EvasionSetup, Runner, Training
from .answers import face_needed

THIEF, GUARD = Runner(name="Thief", figure="rogue"), Runner(name="Guard", figure="guard")
STREET = EvasionSetup(evaders=(THIEF,), pursuers=(GUARD,), gap=200, moving=True, head_start="announced")
INITIATIVE = (20, 1)


def _face(random: Random) -> int:
    """A d20 that neither falls nor earns a bonus."""
    return random.randint(2, 19)


def _feet(face: int, bonus: int) -> int:
    return 0 if face == 1 else 5 * (face + bonus)


def drill_score(random: Random) -> Step:
    guard = GUARD.but(skill=random.randint(1, 8), initiative=random.randint(0, 4), knows_area=random.random() < 0.4)
    setup = STREET.but(pursuers=(guard,), terrain=random.choice(TERRAINS), moving=random.random() < 0.6)
    row, face = setup.rows[setup.terrain], _face(random)
    home_ground = " Shadowing doubles on a pursuer's home ground." if guard.knows_area else ""
    standing_start = "" if setup.moving else " A standing start is −5."
    return Step(
        setup=setup,
        lead_in=(*INITIATIVE, 10),
        rule="evasion.score",
        scene=f"The guard has initiative {guard.initiative:+} and Pursuit {guard.skill:+}. "
        f"The terrain is {setup.terrain}: movement {row.movement:+}, shadowing {row.shadowing:+}. "
        f"{'Only the guard knows' if guard.knows_area else 'Neither knows'} the area. "
        f"The guard {'is already running' if setup.moving else 'sets off from a standstill'}, and rolls {face}.",
        question="What is the guard's movement score?",
        play=(face,),
        answer=total("evasion.score", "Guard"),
        hint="Add the die and every bonus. Does knowing the area, or the way the guard sets off, change anything?",
        why=f"Add the die, initiative, skill, movement and shadowing.{home_ground}{standing_start}",
    )


def drill_gap(random: Random) -> Step:
    setup = STREET.but(gap=5 * random.randint(34, 60), terrain=random.choice(TERRAINS))
    row, faces = setup.rows[setup.terrain], (random.randint(1, 20), random.randint(1, 20))
    fled, gained = _feet(faces[0], row.movement), _feet(faces[1], row.movement + row.shadowing)
    return Step(
        setup=setup,
        lead_in=INITIATIVE,
        rule="evasion.feet",
        scene=f"The thief leads by {setup.gap} ft. The thief rolls {faces[0]} at {row.movement:+}, "
        f"and the guard rolls {faces[1]} at {row.movement + row.shadowing:+}.",
        question="How many feet is the lead now?",
        play=faces,
        answer=lambda played: played.lead,
        hint="Turn each score into feet, and watch for a natural 1.",
        why=f"Each point is 5 ft{', but a natural 1 covers no ground' if 1 in faces else ''}: {setup.gap} + {fled} − "
        f"{gained} = {setup.gap + fled - gained}.",
        shows=("evasion.score",),
    )


def drill_grab(random: Random) -> Step:
    thief, proficiencies = THIEF.but(reflex=random.randint(1, 8)), random.choice((0, 2, 4))
    guard = GUARD.but(training=Training(rushing_grab=proficiencies))
    dc = 10 + 5 * (proficiencies // 2)
    return Step(
        setup=STREET.but(evaders=(thief,), pursuers=(guard,), gap=80),
        lead_in=(*INITIATIVE, 2, 19, "grab"),
        rule="evasion.training-dc",
        scene=f"The guard's rushing grab hits, with {proficiencies or 'no'} proficiencies in it. "
        f"The thief has Reflex {thief.reflex:+}.",
        question="What is the lowest d20 that saves the thief?",
        play=(15,),
        answer=face_needed,
        hint="Training sets the DC. The die and the thief's Reflex together must meet it.",
        why=f"The DC is 10, and 5 more for every two proficiencies. Meeting it is enough: {dc} − {thief.reflex} = "
        f"{dc - thief.reflex}.",
    )


def drill_stealth(random: Random) -> Step:
    terrain, face = random.choice(TERRAINS), _face(random)
    mounted = terrain in RIDEABLE and random.random() < 0.5
    thief = THIEF.but(stealth=random.randint(0, 9), travel="horse" if mounted else "foot")
    setup = STREET.but(evaders=(thief,), terrain=terrain, murk=random.choice((0, 2, 4)))
    row = setup.rows[terrain]
    return Step(
        setup=setup.but(gap=setup.escape_distance + row.outpace + (MOUNT_DISTANCE if mounted else 0)),
        lead_in=(*INITIATIVE, "hide", 10, 10),
        rule="evasion.hide",
        scene=f"The thief hides{' with a horse' if mounted else ''} in {terrain} terrain (hide {signed(row.hide)})"
        f"{f', in fog worth {setup.murk}' if setup.murk else ''}, and rolls {face} with Stealth {thief.stealth:+}.",
        question="What is the stealth total?",
        play=(face,),
        answer=total("evasion.hide", "Thief"),
        hint="Add up all that helps or hinders the hiding. The total may be below zero.",
        why=f"Add the terrain{' and the fog' if setup.murk else ''} to the "
        f"check.{' A horse is −10.' if mounted else ''}",
    )


DRILLS = (drill_score, drill_gap, drill_grab, drill_stealth)
