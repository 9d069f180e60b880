"""The movement track's lesson, which follows the source's 13-round example, and its drills."""

from random import Random

from ...engine.lessons import ENDINGS, Idea, Lesson, Played, Step, ending, total
from .scenarios import SCENARIOS
from .setup import Runner, TrackSetup

AIRSHIP = SCENARIOS["airship"]


def points(played: Played) -> int:
    """What the round added to the two tallies."""
    before, after = played.before.state.fleeing[0].pairs[0], played.state.fleeing[0].pairs[0]
    return int(after.quarry - before.quarry + after.pursuer - before.pursuer)


STEPS = (
    Step(
        setup=AIRSHIP,
        rule="track.bonus",
        scene="Daggron runs for his airship, with Adam behind him. Both have a speed of 30 ft. Daggron rolls a 13.",
        question="What is his total?",
        play=(13,),
        answer=total("track.check"),
        traps={43: "Only a tenth of his speed counts.", 13: "That is the die alone."},
        hint="Turn his speed into a bonus, and add it to the die.",
        why="A speed of 30 ft is a bonus of +3.",
        shows=("track.check",),
    ),
    Step(
        rule="track.margin",
        rule_gives_answer=True,
        scene="Adam stumbles out of the gate: he rolls a 3, for a total of 6 against Daggron's 16.",
        question="How many points does Daggron score?",
        play=(3,),
        answer=points,
        traps={10: "That is the margin, not the score.", 2: "Winning is worth a point of its own."},
        hint="Find the margin. Count a point for winning, and then the full fives in it.",
        why="He gets 1 for winning, and a margin of 10 holds two full fives: 1 + 2 = 3.",
        shows=("track.margin",),
    ),
    Step(
        rule="track.win",
        rule_gives_answer=True,
        scene="Round 2. Daggron totals 18, and Adam 22.",
        question="How many points does Adam score?",
        play=(15, 19),
        answer=points,
        traps={0: "Any win scores, however narrow.", 2: "A margin of 4 is not a full 5."},
        hint="Who won, and does the margin hold a full 5?",
        why="A margin of 4 holds no full 5, so he scores only the 1 point for winning.",
        shows=("track.margin",),
    ),
    Step(
        rule="track.tracks",
        scene="Round 3. The tallies are 3 to 1. Daggron totals 15, and Adam 14.",
        question="What is Daggron's lead after this round?",
        play=(12, 11),
        answer=lambda played: played.lead,
        traps={4: "That is his tally. The lead is what is left after taking Adam's from it."},
        hint="Score the round first, and then compare the two tallies.",
        why="His tally goes to 4, and Adam's stays at 1: a lead of 3.",
        shows=("track.margin",),
    ),
    Step(
        rule="track.loser",
        scene="Round 4. Daggron, on 4 points, totals 12. Adam totals 17.",
        question="What is Daggron's tally afterwards?",
        play=(9, 14),
        answer=lambda played: played.state.fleeing[0].pairs[0].quarry,
        traps={2: "Adam's 2 points go on Adam's own tally."},
        hint="Points go to the winner of a round. Does the loser pay for them?",
        why="Tallies never go down, so he stays on 4. Adam's rises to 3, and the lead is down to 1.",
        shows=("track.margin",),
    ),
    Step(
        rule="track.tie",
        rule_gives_answer=True,
        lead_in=(17, 14, 7, 8),
        scene="They trade a point each in rounds 5 and 6, which makes it 5 to 4. In round 7, both total 10.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(7, 7),
        answer=ending,
        traps={"Caught": "Level tallies are a catch. Level rolls are not."},
        hint="It is the tallies that decide a chase. Does this round change them?",
        why="Nobody scores, so it is still 5 to 4.",
        shows=("track.tie",),
    ),
    Step(
        rule="track.natural-20",
        scene="Round 8. Daggron rolls a natural 20, for 23. Adam totals 14.",
        question="How many points does Daggron score?",
        play=(20, 11),
        answer=points,
        traps={3: "A margin of 9 holds only one full 5.", 4: "There is no doubling for a 20."},
        hint="Look only at the two totals.",
        why="It is a margin of 9 like any other: 1 for winning and 1 for a full 5 make 2.",
        shows=("track.margin",),
    ),
    Step(
        rule="track.catch",
        lead_in=(19, 16),
        scene="Daggron takes round 9, for 8 to 4. In round 10 he totals only 7, and Adam 21.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(4, 18),
        answer=ending,
        traps={"Caught": "Only full fives of the margin count."},
        hint="Score Adam's margin, add it to his 4, and compare the tallies.",
        why="A margin of 14 scores 3, so Adam is on 7: one short.",
        shows=("track.margin",),
    ),
    Step(
        rule="track.goal-reached",
        scene="Round 11. Daggron is on 8, and the goal is 10. He totals 9, and Adam 6.",
        question="Does he reach the airship?",
        play=(6, 3),
        answer=lambda played: played.after.outcome == "escaped",
        traps={True: "It is his tally that must reach the goal, and not his roll."},
        hint="Score his margin, and add it to his tally.",
        why="A margin of 3 scores 1, so he is on 9. One more point will do it.",
        shows=("track.margin",),
    ),
    Step(
        rule="track.race-catch",
        lead_in=(10, 10),
        scene="Round 12 is a tie, so it stays 9 to 7. In round 13, Daggron totals 9 and Adam 16.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(6, 13),
        answer=ending,
        traps={
            "It goes on": "A full 5 of margin is worth a point more.",
            "Escaped": "The loser of a round scores nothing.",
        },
        hint="Score Adam's margin, add it to his 7, and compare the tallies.",
        why="A margin of 7 scores 2. Adam draws level at 9, a step from the gangplank, and now it is an ordinary "
        "fight.",
        shows=("track.margin", "track.catch"),
    ),
    Step(
        setup=AIRSHIP,
        rule="track.catch",
        rule_gives_answer=True,
        scene="Run it again from 0 to 0. This time Adam wins round 1, by 14 to 13.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(10, 11),
        answer=ending,
        traps={"It goes on": "A pursuer cannot lead a chase."},
        hint="Write down the two tallies after this round. Is Daggron still ahead?",
        why="Adam is on 1 to Daggron's 0, and passing counts as a catch. Half of all even chases end at the first "
        "score.",
        shows=("track.margin", "track.catch"),
    ),
    Step(
        setup=AIRSHIP.but(head_start=3),
        rule="track.head-start",
        scene="So give Daggron a head start of 3. Again Adam wins round 1, by 14 to 13.",
        question="What is Daggron's lead now?",
        play=(10, 11),
        answer=lambda played: played.lead,
        hint="A head start is points already on his tally. Score the round, and compare.",
        why="It is 3 to 1, a lead of 2, and there is still a chase.",
        shows=("track.margin",),
    ),
    Step(
        setup=SCENARIOS["harbor swim"],
        rule="track.skill-bonus",
        scene="Nerys, with a speed of 30 ft and Swim +6, races Big Tam across the harbor. She rolls a 5.",
        question="What is her total?",
        play=(5,),
        answer=total("track.check"),
        traps={14: "The skill replaces the speed bonus: it does not add to it.", 8: "In water she uses Swim."},
        hint="She has two bonuses to choose from. Which one suits the water?",
        why="She adds her Swim bonus alone.",
        shows=("track.check",),
    ),
    Step(
        rule="track.race",
        rule_gives_answer=True,
        scene="This is a pure race, at 0 to 0. Big Tam totals 18 against her 11.",
        question="Is it over?",
        play=(12,),
        answer=lambda played: played.after.outcome is not None,
        traps={True: "In a chase it would be, but nobody is caught in a pure race."},
        hint="What does it take to win a race, when nobody is trying to catch anyone?",
        why="Nobody is caught in a pure race. Big Tam leads by 2, and the first to 8 wins.",
        shows=("track.margin",),
    ),
    Step(
        setup=SCENARIOS["wolves"].but(goal=7),
        rule="track.several-pursuers",
        scene="Three wolves chase a courier, who is on 5 with a goal of 7. She totals 18. They total 10, 16 and 20.",
        question="How many wolves are still after her?",
        play=(12, 5, 11, 15),
        answer=lambda played: sum(wolf.fate is None for wolf in played.state.chasing),
        traps={0: "She must reach the goal against each wolf.", 3: "Look again at her margin over the first wolf."},
        hint="Score her total against each wolf in turn. Each pair has its own tallies.",
        why="Her one roll is scored three times. She reaches 7 only against Ash, so 2 wolves are left.",
        shows=("track.margin", "track.goal-reached"),
    ),
    Step(
        setup=AIRSHIP.but(quarry=(Runner(name="Daggron", figure="mage"), Runner(name="Henchman")), head_start=2),
        rule="track.several-fleeing",
        scene="Daggron flees with a henchman, each 2 points ahead. Daggron totals 15, the henchman 7 and Adam 13.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(12, 4, 10),
        answer=ending,
        traps={"Caught": "Each runner has their own fate."},
        hint="Score Adam's total against each of them. Is anyone still running?",
        why="Adam's one roll is scored twice. He catches the henchman, but Daggron goes 3 ahead and runs on.",
        shows=("track.margin", "track.catch"),
    ),
)

IDEA = Idea(
    wants="The quarry wants to reach a goal, and the pursuer wants to draw level first. Each keeps a tally of points.",
    ends="It is a catch when the pursuer's tally reaches the quarry's, and an escape when the quarry's reaches the "
    "goal.",
    round=(
        "Each runner rolls d20, plus a tenth of their speed.",
        "The higher total scores 1 point, and 1 more for each full 5 of margin.",
        "Compare the tallies.",
    ),
)

LESSONS = {
    "chase": Lesson(
        "The movement track",
        STEPS,
        "That is the whole system. Take over from here to finish this chase, with your own dice if you like.",
        IDEA,
    )
}


def _pair(random: Random, head_start: int) -> tuple[TrackSetup, str, tuple[int, int]]:
    """A fresh round: its setup, its description and its dice."""
    speeds = [random.choice((20, 25, 30, 35, 40, 50, 60)) for _ in range(2)]
    faces = random.randint(1, 20), random.randint(1, 20)
    setup = TrackSetup(
        scenery="town",
        quarry=Runner(name="Thief", figure="rogue", speed=speeds[0]),
        pursuers=(Runner(name="Guard", figure="guard", speed=speeds[1]),),
        goal=head_start + random.randint(1, 4),
        head_start=head_start,
    )
    scene = (
        f"The thief leads {head_start} to 0, with a goal of {setup.goal}. "
        f"The thief (speed {speeds[0]} ft) rolls {faces[0]}, and the guard (speed {speeds[1]} ft) rolls {faces[1]}."
    )
    return setup, scene, faces


def drill_points(random: Random) -> Step:
    setup, scene, faces = _pair(random, 6)
    return Step(
        setup=setup,
        rule="track.margin",
        scene=scene,
        question="How many points are scored?",
        play=faces,
        answer=points,
        hint="Turn each speed into a bonus, and find the margin between the totals.",
        why="Add a tenth of each speed, rounded down. The winner scores 1, and 1 more for each full 5 of margin.",
        shows=("track.check", "track.margin", "track.tie"),
    )


def drill_ending(random: Random) -> Step:
    setup, scene, faces = _pair(random, random.randint(1, 3))
    return Step(
        setup=setup,
        rule="track.catch",
        scene=scene,
        question="What happens to the chase?",
        options=ENDINGS,
        play=faces,
        answer=ending,
        hint="Score the round. Then compare the thief's tally with the guard's, and with the goal.",
        why=f"The guard catches by drawing level or better, and the thief escapes by reaching {setup.goal}. Otherwise "
        "it goes on.",
        shows=("track.check", "track.margin", "track.tie", "track.catch", "track.goal-reached"),
    )


DRILLS = (drill_points, drill_ending)
