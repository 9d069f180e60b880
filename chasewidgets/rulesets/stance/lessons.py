"""The stance chase's lesson, which goes from the forest to the back streets and the heath, and its drills."""

from random import Random

from ...engine.lessons import ENDINGS, Idea, Lesson, Played, Step, ending, total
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
        hint="Three things add up to her distance.",
        why="Speed, skill and die all count in feet: 30 + 10 + 45 = 85.",
    ),
    Step(
        rule="stance.gap",
        scene="She started 50 ft ahead, and ran 85. Reeve Aldous, with a speed of 30 ft and no skill, rolls 60.",
        question="What is the gap now?",
        play=(60,),
        answer=lambda played: played.lead,
        traps={75: "He adds his speed too.", 55: "He ran further than she did."},
        hint="Work out his distance. Add hers to the gap, and take off his.",
        why="Pursuers use the same stance. He runs 90 ft: 50 + 85 − 90 = 45.",
        shows=("stance.distance",),
    ),
    Step(
        rule="stance.armor",
        scene="Round 2. Wren runs on in the stance. The reeve slows to a walk and looses an arrow.",
        question="What armor bonus does she have?",
        play=(RUN, MOVE, 20),
        answer=armor,
        traps={20: "That is the parrying stance."},
        hint="Which stance is she in, and is he near enough to touch her?",
        why="The evasive stance gives +30 against anyone beyond touch range. His shot has let her open the gap to 75 "
        "ft.",
    ),
    Step(
        rule="stance.cost",
        rule_gives_answer=True,
        scene="Round 3. The reeve takes the stance again, and closes to 10 ft with his bow in his hand.",
        question="May he shoot this round?",
        play=(RUN, RUN, 5, 80),
        answer=lambda played: told(played, "stance.no-stance") > 0,
        traps={True: "He must choose between the d100 and the bow."},
        hint="What does taking the stance use up?",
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
        hint="Move them both before you compare.",
        why="Only the end of the round counts: 10 + 110 − 109 leaves her 11 ft ahead.",
        shows=(),
    ),
    Step(
        rule="stance.catch",
        scene="Round 5. From 11 ft ahead, Wren runs 70 ft. The reeve runs 81.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(RUN, RUN, 30, 51),
        answer=ending,
        traps={"It goes on": "He need not pass her."},
        hint="Work out the gap once both have moved.",
        why="11 + 70 − 81 = 0. That is touch range, so she is caught and the fight begins.",
        shows=("stance.catch",),
    ),
    Step(
        rule="stance.armor",
        rule_gives_answer=True,
        scene="He swings at her from arm's length. She is still in the evasive stance.",
        question="What armor bonus does she have?",
        answer=armor,
        traps={30: "That was against the arrow.", 20: "She is not parrying."},
        hint="The stance's armor has one exception.",
        why="The stance is no help at touch range, so her bonus is 0.",
        shows=lambda played: [event for event in played.before.events if event.rule == "stance.armor"][-1:],
    ),
    Step(
        setup=FOREST.but(gap=150),
        rule="stance.escape",
        scene="Suppose that she had bolted sooner. From 150 ft ahead, she runs 110 ft, and he runs 60.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(RUN, RUN, 70, 30),
        answer=ending,
        traps={"It goes on": "Reaching the distance is enough."},
        hint="Work out the gap. How far off does he lose sight of her?",
        why="150 + 110 − 60 = 200. At 200 ft he loses her among the trees, and he is no tracker.",
        shows=(),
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
        hint="Work out his roll in feet, and then look at the alley.",
        why="His roll is worth 120 ft, but he cannot turn, so he stops at 100.",
        shows=("stance.straight",),
    ),
    Step(
        rule="stance.minimum",
        scene="Round 2. He takes the stance and rolls 60, then sees an open door 10 ft ahead.",
        question="What is the fewest feet that he can run?",
        play=(STOP_SHORT, RUN, 60),
        answer=lambda played: played.after.prompt.low if played.after.prompt else None,
        traps={10: "The stance carries him past the door.", 90: "He may stop short of his roll."},
        hint="The stance has a shortest run, whatever the die shows.",
        why="The stance carries him at least 20 ft. He may pull up anywhere from there to 90.",
    ),
    Step(
        setup=STREETS.but(evaders=FORGER.but(other_stance="Stealthing")),
        rule="stance.exclusive",
        rule_gives_answer=True,
        scene="Another night, he is creeping in the Stealthing stance. A dog barks, and he takes the evasive one.",
        question="Is he still stealthing?",
        play=(RUN, RUN, 40, 55),
        answer=lambda played: "Stealthing" in played.after.ruleset.conditions(played.state, played.state.fleeing[0]),
        traps={True: "Not even a knack for switching stances allows both."},
        hint="How many stances can he hold in one round?",
        why="It is one stance or the other, so taking the evasive one ends his stealthing.",
    ),
    Step(
        setup=STREETS.but(room=15, gap=30),
        rule="stance.room",
        scene="He turns into a yard with 15 ft of room, and the bailiff is 30 ft behind.",
        question="Which stance may he take?",
        options=("Evasive stance", "Parrying stance"),
        answer=lambda played: played.before.prompt.options[0].label if played.before.prompt else None,
        traps={"Evasive stance": "He is 5 ft short of the room for it."},
        hint="One of the two needs room to run. How much?",
        why="The evasive stance needs 20 ft of room. Parrying is for someone who cannot run.",
    ),
    Step(
        rule="stance.parry",
        scene="He stands and parries. The bailiff walks up to touch range, and swings.",
        question="What armor bonus does the forger have?",
        play=(PARRY, MOVE),
        answer=armor,
        traps={0: "Only the evasive stance fails at touch range.", 30: "That is the evasive stance."},
        hint="This stance has its own bonus. Does touch range matter to it?",
        why="Parrying gives +20, at touch range too. He is caught, but he starts the fight well guarded.",
        shows=lambda played: [played.number("stance.armor")],
    ),
    Step(
        setup=HEATH.but(pursuers=BRAMBLE.but(spare_attacks=3), gap=10),
        rule="stance.pass-attack",
        scene="On the heath, a hound with 3 spare attacks overtakes two poachers. Both are in the evasive stance.",
        question="How many attacks does it make in passing?",
        play=(RUN, RUN, RUN, 10, 15, 90),
        answer=lambda played: told(played, "stance.pass-attack"),
        traps={3: "It is one for each enemy passed.", 0: "Spare attacks outlast the cost of the stance."},
        hint="There are two limits: its spare attacks, and whom it passes.",
        why="It snaps once at each of the 2, and its third attack goes unused.",
        shows=("stance.pass-attack",),
    ),
    Step(
        setup=HEATH.but(pursuers=BRAMBLE, gap=40),
        rule="stance.catch",
        scene="Try again, with Col 40 ft ahead and Marta 55. Col runs 65 ft, Marta 120, and the hound 115.",
        question="How many poachers are still running?",
        play=(RUN, RUN, RUN, 10, 70, 70),
        answer=lambda played: sum(who.fate is None for who in played.state.fleeing),
        traps={0: "Each has their own fate.", 2: "The hound gains 50 ft on Col."},
        hint="Work out each poacher's gap by itself.",
        why="Col's gap closes, since 40 + 65 is less than 115. Marta's is 55 + 120 − 115 = 60 ft, so 1 runs on.",
        shows=("stance.catch",),
    ),
)

IDEA = Idea(
    wants="The evaders want to get out of sight, and the pursuers want to get within touch. Both can sprint in the "
    "evasive stance.",
    ends="A gap of 0 at the end of a round is a catch, and 200 ft is an escape.",
    round=(
        "Everyone picks a stance, evaders first.",
        "In the evasive stance, you run your speed + d100 feet.",
        "When all have moved, measure the gaps.",
    ),
)

LESSONS = {
    "chase": Lesson("The evasive stance", STEPS, "That is the system. Take over from here, and run for Marta.", IDEA)
}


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
        hint="Work out how far each one runs. Whose feet widen the gap, and whose narrow it?",
        why=f"Each runs speed + skill + d100. Add the thief's feet to the {setup.gap} ft, and take off the guard's.",
        shows=("stance.distance",),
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
        hint="Work out the gap once both have moved, and see whether it has reached either end.",
        why="Once both have moved, a gap of 0 or less is a catch, and 200 ft or more an escape. In between, it goes "
        "on.",
        shows=("stance.distance",),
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
        hint="Work out the thief's roll in feet, and compare it with the lane.",
        why=f"It is speed + skill + d100, but never more than the straight of {room} ft.",
        shows=lambda played: [played.number("stance.distance", "Thief")],
    )


DRILLS = (drill_gap, drill_ending, drill_straight)
