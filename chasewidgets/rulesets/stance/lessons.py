"""The stance chase's lesson, which goes from the forest to the back streets and the heath, and its drills."""

from random import Random

from ...engine.lessons import ENDINGS, Lesson, Played, Step, ending, total
from .rules import MOVE, PARRY, RUN, STOP_SHORT
from .scenarios import SCENARIOS
from .setup import Runner, StanceSetup

FOREST, STREETS, HEATH = SCENARIOS["breakaway"], SCENARIOS["back streets"], SCENARIOS["hounds"]
FORGER, BRAMBLE = STREETS.evaders[0], HEATH.pursuers[0]


def feet(played: Played) -> int | None:
    speed: int | None = played.after.ruleset.speed(played.state, played.state.fleeing[0])
    return speed


def armor(played: Played) -> int | None:
    return [event.total for event in played.after.events if event.rule == "stance.armor"][-1]


def told(played: Played, rule: str) -> int:
    return sum(event.rule == rule and event.kind == "story" for event in played.events)


STEPS = (
    Step(
        setup=FOREST,
        lead_in=(RUN, RUN),
        rule="stance.distance",
        scene="The ambush has failed, and Wren bolts in the evasive stance. She has a speed of 30 ft and 10% skill. "
        "She rolls 45.",
        question="How many feet does she run?",
        play=(45,),
        answer=total("stance.distance"),
        traps={45: "The d100 adds to her speed.", 75: "Each 1% of skill is another foot."},
        why="Speed, skill and die all count in feet.",
    ),
    Step(
        rule="stance.gap",
        scene="She started 50 ft ahead, and ran 85. Reeve Aldous, with a speed of 30 ft and no skill, rolls 60.",
        question="What is the gap now?",
        play=(60,),
        answer=lambda played: played.lead,
        traps={75: "He adds his speed too.", 55: "He ran further than she did."},
        why="He runs 90 ft, and gains 5. Pursuers use the same stance.",
    ),
    Step(
        rule="stance.armor",
        scene="Round 2. Wren runs on in the stance. The reeve slows to a walk and looses an arrow.",
        question="What armor bonus does she have?",
        play=(RUN, MOVE, 20),
        answer=armor,
        traps={20: "That is the parrying stance."},
        why="She is hard to hit, and his shot has let her open the gap to 75 ft.",
    ),
    Step(
        rule="stance.cost",
        scene="Round 3. The reeve takes the stance again, and closes to 10 ft with his bow in his hand.",
        question="May he shoot this round?",
        play=(RUN, RUN, 5, 80),
        answer=lambda played: told(played, "stance.no-stance") > 0,
        traps={True: "He must choose between the d100 and the bow."},
        why="The stance has spent his attack.",
    ),
    Step(
        rule="stance.gap",
        scene="Round 4. From only 10 ft behind, the reeve runs 109 ft. Wren runs 110.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(RUN, RUN, 70, 79),
        answer=ending,
        traps={"Caught": "It does not matter who moves first."},
        why="Only the end of the round counts, and she is 11 ft ahead.",
    ),
    Step(
        rule="stance.catch",
        scene="Round 5. From 11 ft ahead, Wren runs 70 ft. The reeve runs 81.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(RUN, RUN, 30, 51),
        answer=ending,
        traps={"It goes on": "He need not pass her: level is enough."},
        why="A gap of 0 is touch range, and the fight begins.",
    ),
    Step(
        rule="stance.armor",
        scene="He swings at her from arm's length. She is still in the evasive stance.",
        question="What armor bonus does she have?",
        answer=armor,
        traps={30: "That was against the arrow.", 20: "She is not parrying."},
        why="The stance is no help at touch range.",
    ),
    Step(
        setup=FOREST.but(gap=150),
        rule="stance.escape",
        scene="Suppose that she had bolted sooner. From 150 ft ahead, she runs 110 ft, and he runs 60.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(RUN, RUN, 70, 30),
        answer=ending,
        traps={"It goes on": "Exactly 200 ft is enough."},
        why="At 200 ft he loses her among the trees, and he is no tracker.",
    ),
    Step(
        setup=STREETS,
        lead_in=(RUN, RUN),
        rule="stance.straight",
        scene="In town, a forger (speed 30 ft) flees a bailiff. No alley runs straight for over 100 ft. He rolls 90.",
        question="How many feet does he run?",
        play=(90, 50),
        answer=feet,
        traps={120: "He cannot take the corner."},
        why="The last 20 ft of his roll are lost.",
    ),
    Step(
        rule="stance.minimum",
        scene="Round 2. He takes the stance and rolls 60, then sees an open door 10 ft ahead.",
        question="What is the fewest feet that he can run?",
        play=(STOP_SHORT, RUN, 60),
        answer=lambda played: played.after.prompt.low if played.after.prompt else None,
        traps={10: "The stance carries him past the door.", 90: "He may stop short of his roll."},
        why="He may pull up anywhere from 20 to 90 ft.",
    ),
    Step(
        setup=STREETS.but(evaders=FORGER.but(other_stance="Stealthing")),
        rule="stance.exclusive",
        scene="Another night, he is creeping in the Stealthing stance. A dog barks, and he takes the evasive one.",
        question="Is he still stealthing?",
        play=(RUN, RUN, 40, 55),
        answer=lambda played: "Stealthing" in played.after.ruleset.conditions(played.state, played.state.fleeing[0]),
        traps={True: "Not even a knack for switching stances allows both."},
        why="It is one stance or the other.",
    ),
    Step(
        setup=STREETS.but(room=15, gap=30),
        rule="stance.room",
        scene="He turns into a yard with 15 ft of room, and the bailiff is 30 ft behind.",
        question="Which stance may he take?",
        options=("Evasive stance", "Parrying stance"),
        answer=lambda played: played.before.prompt.options[0].label if played.before.prompt else None,
        traps={"Evasive stance": "He is 5 ft short of the room for it."},
        why="Parrying is the stance for someone who cannot run.",
    ),
    Step(
        rule="stance.parry",
        scene="He stands and parries. The bailiff walks up to touch range, and swings.",
        question="What armor bonus does the forger have?",
        play=(PARRY, MOVE),
        answer=armor,
        traps={0: "Only the evasive stance fails at touch range.", 30: "That is the evasive stance."},
        why="He is caught, but he starts the fight well guarded.",
    ),
    Step(
        setup=HEATH.but(pursuers=BRAMBLE.but(spare_attacks=3), gap=10),
        rule="stance.pass-attack",
        scene="On the heath, a hound with 3 spare attacks overtakes two poachers. Both are in the evasive stance.",
        question="How many attacks does it make in passing?",
        play=(RUN, RUN, RUN, 10, 15, 90),
        answer=lambda played: told(played, "stance.pass-attack"),
        traps={3: "It is one for each enemy passed.", 0: "Spare attacks outlast the cost of the stance."},
        why="It snaps once at each.",
    ),
    Step(
        setup=HEATH.but(pursuers=BRAMBLE, gap=40),
        rule="stance.catch",
        scene="Try again, with Col 40 ft ahead and Marta 55. Col runs 65 ft, Marta 120, and the hound 115.",
        question="How many poachers are still running?",
        play=(RUN, RUN, RUN, 10, 70, 70),
        answer=lambda played: sum(who.fate is None for who in played.state.fleeing),
        traps={0: "Each has their own fate.", 2: "The hound gains 50 ft on Col."},
        why="Col is caught, and Marta is 60 ft clear.",
    ),
)

LESSONS = {"chase": Lesson("The evasive stance", STEPS, "That is the system. Take over from here, and run for Marta.")}


def _round(random: Random, gap: int, room: int | None = None) -> tuple[StanceSetup, str, tuple[object, ...]]:
    """A fresh round with both in the stance: its setup, its description and its script."""
    thief = Runner(
        name="Thief", figure="rogue", speed=random.choice((20, 30, 40)), stance_skill=random.randrange(0, 25, 5)
    )
    guard = Runner(name="Guard", figure="guard", speed=random.choice((20, 30, 40)))
    faces = random.randint(1, 100), random.randint(1, 100)
    scene = (
        f"Both take the evasive stance, {gap} ft apart. "
        f"The thief (speed {thief.speed} ft, skill {thief.stance_skill}%) "
        f"rolls {faces[0]}, and the guard (speed {guard.speed} ft) rolls {faces[1]}."
    )
    setup = StanceSetup(scenery="town", evaders=(thief,), pursuers=(guard,), gap=gap, room=room)
    return setup, scene, (RUN, RUN, *faces)


def drill_gap(random: Random) -> Step:
    setup, scene, play = _round(random, random.randrange(120, 160, 5))
    return Step(
        setup=setup,
        rule="stance.gap",
        scene=scene,
        question="What is the gap afterwards?",
        play=play,
        answer=lambda played: played.lead,
        why="Each runs speed + skill + d100. Add the thief's feet to the gap, and take off the guard's.",
    )


def drill_ending(random: Random) -> Step:
    setup, scene, play = _round(random, random.choice((10, 15, 20, 175, 180, 185)))
    return Step(
        setup=setup,
        rule="stance.catch" if setup.gap < setup.escape_gap / 2 else "stance.escape",
        scene=scene,
        question="What happens to the chase?",
        options=ENDINGS,
        play=play,
        answer=ending,
        why="Once both have moved, a gap of 0 or less is a catch, and 200 ft or more an escape.",
    )


def drill_straight(random: Random) -> Step:
    room = random.randrange(70, 120, 10)
    setup, scene, play = _round(random, 100, room)
    return Step(
        setup=setup,
        rule="stance.straight",
        scene=f"The lanes run straight for {room} ft. {scene}",
        question="How many feet does the thief run?",
        play=play,
        answer=feet,
        why="It is speed + skill + d100, but never more than the straight.",
    )


DRILLS = (drill_gap, drill_ending, drill_straight)
