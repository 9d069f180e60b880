"""Fresh questions on scores, gaps, grabs and hiding."""

from random import Random

from ....engine.lessons import Step, total
from ..rules.ground import MOUNT_DISTANCE
from ..setup import RIDEABLE, TERRAINS, EvasionSetup, Runner, Training
from .answers import face_needed

THIEF, GUARD = Runner(name="Thief", figure="rogue"), Runner(name="Guard", figure="guard")
STREET = EvasionSetup(evaders=(THIEF,), pursuers=(GUARD,), gap=200, moving=True, head_start="announced")
INITIATIVE = (20, 1)


def _face(random: Random) -> int:
    """A d20 that neither falls nor earns a bonus."""
    return random.randint(2, 19)


def drill_score(random: Random) -> Step:
    guard = GUARD.but(skill=random.randint(1, 8), initiative=random.randint(0, 4), knows_area=random.random() < 0.4)
    setup = STREET.but(pursuers=(guard,), terrain=random.choice(TERRAINS), moving=random.random() < 0.6)
    row, face = setup.rows[setup.terrain], _face(random)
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
        why="Add them all. Shadowing doubles on a pursuer's home ground, and a standing start is −5.",
    )


def drill_gap(random: Random) -> Step:
    setup = STREET.but(gap=5 * random.randint(34, 60), terrain=random.choice(TERRAINS))
    row, faces = setup.rows[setup.terrain], (random.randint(1, 20), random.randint(1, 20))
    return Step(
        setup=setup,
        lead_in=INITIATIVE,
        rule="evasion.feet",
        scene=f"The thief leads by {setup.gap} ft. The thief rolls {faces[0]} at {row.movement:+}, "
        f"and the guard rolls {faces[1]} at {row.movement + row.shadowing:+}.",
        question="How many feet is the lead now?",
        play=faces,
        answer=lambda played: played.lead,
        why="Each point is 5 ft, but a natural 1 covers no ground.",
    )


def drill_grab(random: Random) -> Step:
    thief, proficiencies = THIEF.but(reflex=random.randint(1, 8)), random.choice((0, 2, 4))
    guard = GUARD.but(training=Training(rushing_grab=proficiencies))
    return Step(
        setup=STREET.but(evaders=(thief,), pursuers=(guard,), gap=80),
        lead_in=(*INITIATIVE, 2, 19, "grab"),
        rule="evasion.training-dc",
        scene=f"The guard's rushing grab hits, with {proficiencies or 'no'} proficiencies in it. "
        f"The thief has Reflex {thief.reflex:+}.",
        question="What is the lowest d20 that saves the thief?",
        play=(15,),
        answer=face_needed,
        why="The DC is 10, and 5 more for every two proficiencies. Meeting it is enough.",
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
        scene=f"The thief hides{' with a horse' if mounted else ''} in {terrain} terrain (hide {row.hide:+})"
        f"{f', in fog worth {setup.murk}' if setup.murk else ''}, and rolls {face} with Stealth {thief.stealth:+}.",
        question="What is the stealth total?",
        play=(face,),
        answer=total("evasion.hide", "Thief"),
        why="Add the terrain and any fog. A horse is −10.",
    )


DRILLS = (drill_score, drill_gap, drill_grab, drill_stealth)
