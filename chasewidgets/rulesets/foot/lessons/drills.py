"""Fresh questions on the sums of a foot chase."""

from random import Random
from typing import Any

from ....engine.lessons import Step
from ..rules.obstacles import BASE_DC, IMPROVISING
from ..setup import FootSetup, Grounds, Runner, Terrain
from .chase import CALM, JUMP, lead, quarrys_feet, shelter_percent

SPEEDS = (20, 25, 30, 35, 40, 50)
SHELTERING: tuple[Terrain, ...] = ("open", "close", "tight")


def _chase(terrain: Terrain, gap: int, thief: dict[str, Any], guard: dict[str, Any]) -> FootSetup:
    return FootSetup(
        quarry=Runner(name="Thief", figure="rogue", **thief),
        pursuers=(Runner(name="Guard", figure="guard", **guard),),
        terrain=terrain,
        lead=gap,
    )


def drill_push(random: Random) -> Step:
    speed, con, face = random.choice(SPEEDS), random.randint(0, 5), random.randint(10, 20)
    pace, action, moves = random.choice((("a run", "run and push", 4), ("a double move", "push it", 2)))
    extra = 5 * ((face + con - 10) // 5)
    return Step(
        setup=_chase("clear", 30, {"speed": speed, "constitution": 10 + 2 * con}, {}),
        rule="foot.push-it",
        scene=f"The thief (speed {speed} ft) pushes {pace}, and rolls {face} with a Constitution modifier of +{con}.",
        question="How many feet does the thief cover?",
        play=(action, face),
        answer=quarrys_feet,
        hint="Work out the pace first. Then see whether the check meets DC 15, and by how many full fives.",
        why=f"{pace.capitalize()} is {moves} × {speed} ft, and a total of {face + con} against DC 15 adds {extra} ft: "
        f"{moves * speed + extra} ft in all.",
    )


def drill_obstacle(random: Random) -> Step:
    speed, gap, die = random.choice(SPEEDS), random.randrange(100, 160, 10), random.randint(1, 8)
    skill, total, created = random.choice(("jump", "tumble")), random.randint(11, 20), random.random() < 0.5
    dc = BASE_DC + die
    # A thief with no speed leaves the lead as the question states it.
    setup = _chase("close", gap, {"speed": 0}, {"speed": speed})
    before = (CALM, "create obstacle", dc, JUMP, "end turn") if created else (1, JUMP, die, "jump", 20, "end turn")
    passes = total >= dc + IMPROVISING * (skill != "jump")
    if not passes:
        moves, reason = 0, "Trying and failing take both actions, and cover no ground"
    elif created:
        moves, reason = 2, "A created obstacle is passed in stride, so both actions cover ground"
    else:
        moves, reason = 1, "Passing takes one action, and only the other covers ground"
    return Step(
        setup=setup,
        lead_in=before,
        rule="foot.in-stride" if created else "foot.obstacle-quarry",
        scene=f"The guard (speed {speed} ft) is {gap} ft behind, at {'a created' if created else 'a random'} obstacle: "
        f"Jump DC {dc}. The guard totals {total} with {skill.title()}, and moves with any action left.",
        question="What is the lead then, in feet?",
        play=(skill, total, *["move"] * passes),
        answer=lead,
        hint="Is this the skill that the obstacle names? Then count the actions that cover ground.",
        why=f"{reason}: {gap} − {moves * speed} = {gap - moves * speed} ft.",
        shows=("foot.improvise", "foot.obstacle-pursuit"),
    )


def drill_shelter(random: Random) -> Step:
    terrain = random.choice(SHELTERING)
    ground = getattr(Grounds(), terrain)
    gap = random.randrange(5, 4 * ground.shelter_step, 5)
    steps = gap // ground.shelter_step
    return Step(
        setup=_chase(terrain, gap, {"weapons": [{"name": "bow", "attack": 3, "range": 600}]}, {}),
        lead_in=(CALM,),
        rule="foot.ranged",
        scene=f"The round begins with a lead of {gap} ft in {terrain} terrain, and the thief shoots at the guard.",
        question=f"What percentage of {ground.shelter} has the guard?",
        play=("shoot", 2),
        answer=shelter_percent,
        hint="Each terrain has its own step of lead, and only full steps count.",
        why=f"In {terrain} terrain, each full {ground.shelter_step} ft gives 25%, and {gap} ft holds {steps} of "
        f"those: {25 * steps}%.",
        shows=(),
    )


def drill_shortcut(random: Random) -> Step:
    gap, thief, guard = random.randrange(30, 100, 10), random.randint(1, 20), random.randint(1, 20)
    feet = 5 + 5 * (abs(thief - guard) // 5)
    if thief > guard:
        result = f"The thief wins by {thief - guard}: {gap} + {feet} = {gap + feet} ft."
    elif guard > thief:
        result = f"The guard wins by {guard - thief}: {gap} − {feet} = {gap - feet} ft."
    else:
        result = f"This is a tie, so the lead stays at {gap} ft."
    return Step(
        setup=_chase("close", gap, {}, {}),
        lead_in=(CALM,),
        rule="foot.lay-of-the-land",
        scene=f"The thief leads by {gap} ft and tries a shortcut. Area knowledge: thief {thief}, guard {guard}.",
        question="What is the lead straight afterwards, in feet?",
        play=("lay of the land", thief, guard),
        answer=lead,
        hint="Either side can win this. Find the winner and the margin, and then move the lead their way.",
        why=f"The winner gains 5 ft, and 5 more for each full 5 of margin. {result}",
    )


DRILLS = (drill_push, drill_obstacle, drill_shelter, drill_shortcut)
