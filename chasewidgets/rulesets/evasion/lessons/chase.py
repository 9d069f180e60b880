"""The first lesson: moving, maneuvers and capture."""

from ....engine.lessons import ENDINGS, Idea, Lesson, Step, allowed, ending, total
from ..setup import EvasionSetup, Runner
from .answers import asked, face_needed

MARKET = EvasionSetup(
    title="Through the night market",
    scenery="night market",
    evaders=(Runner(name="Wren", figure="rogue", skill=5, initiative=2, reflex=2, will=2, fortitude=4),),
    pursuers=(Runner(name="Holt", figure="guard", skill=4, initiative=1, attack=6, fortitude=6, alertness=7),),
    terrain="congested",
    gap=40,
    escape_distance=140,
    moving=True,
    head_start="announced",
    movable_scenery=True,
)
INITIATIVE = (15, 8)
TRICKS = ("Swerve", "Block", "Hide")

STEPS = (
    Step(
        setup=MARKET,
        lead_in=(*INITIATIVE, "run"),
        rule="evasion.score",
        scene="Wren flees Sergeant Holt with a stolen ledger. She has initiative +2 and Evasion +5, "
        "and the congested market gives +2. She rolls a 12.",
        question="What is her movement score?",
        play=(12,),
        answer=total("evasion.score", "Wren"),
        traps={19: "Initiative, skill and terrain all count.", 23: "Initiative counts only once."},
        hint="A score is the die plus everything that helps her run.",
        why="Initiative, skill and terrain all go on the die, so here she always adds 9.",
    ),
    Step(
        rule="evasion.shadowing",
        scene="Holt has initiative +1 and Pursuit +4. Congested terrain is movement +2 and shadowing +4. He rolls a 9.",
        question="What is his score?",
        play=(9,),
        answer=total("evasion.score", "Holt"),
        traps={16: "A pursuer adds shadowing too.", 18: "He has the terrain's +2 as well."},
        hint="He adds all that she does, and one thing more.",
        why="A pursuer adds shadowing as well. So he adds 11 to her 9, though she is the better runner.",
        shows=("evasion.score",),
    ),
    Step(
        rule="evasion.feet",
        scene="She leads by 45 ft. In round 2 she scores 15, and he scores 21.",
        question="How many feet does she lead by now?",
        play=("run", 6, 10),
        answer=lambda played: played.lead,
        traps={39: "Each point is 5 ft.", 30: "That is what he gains."},
        hint="Find the difference between the scores, and turn it into feet.",
        why="She covers 75 ft, and he covers 105: 45 + 75 − 105 = 15.",
        shows=("evasion.compare",),
    ),
    Step(
        rule="evasion.one-maneuver",
        scene="Holt is 15 ft behind, among the stalls. Swerving needs a pursuer within 10 ft, blocking needs "
        "something to pull down, and hiding needs her out of sight.",
        question="Which may she try?",
        options=TRICKS,
        answer=allowed(TRICKS),
        traps={"Swerve": "He is 5 ft too far back.", "Hide": "He can see her."},
        hint="Check what each one needs against where he is.",
        why="Only blocking fits: he is too far back for a swerve, and can see her. She grabs the corner of a melon "
        "stall.",
    ),
    Step(
        rule="evasion.blocking",
        scene="Over it goes! Her Will is 16, and his Reflex 7. She then scores 15. He rolls a 13, with his usual +11.",
        question="What is his score?",
        play=("block", 14, 7, 8, 13),
        answer=total("evasion.score", "Holt"),
        traps={24: "He lost the contest, so he is wading through melons.", 22: "The −2 is the blocker's cost."},
        hint="Who won the contest, and what does losing it cost?",
        why="Her 16 beats his 7, so he takes −10. It cost her −2, as it would have if it had failed.",
        shows=("evasion.score",),
    ),
    Step(
        lead_in=("run", 20, 15, "run"),
        rule="evasion.perfect",
        scene="In round 4 Wren rolls a natural 20. In round 5 she rolls only a 3, with her usual +9.",
        question="What is her score in round 5?",
        play=(3,),
        answer=total("evasion.score", "Wren"),
        traps={12: "The 20 pays off in the round after it."},
        hint="Add her usual bonus, and then think back a round.",
        why="A natural 20 adds 20 to her next score, which is worth 100 ft.",
        shows=("evasion.score",),
    ),
    Step(
        lead_in=(18, "run"),
        rule="evasion.fumble",
        scene="Round 6. She leads by 50 ft when she steps on a fish: a natural 1, for a total of 10.",
        question="How many feet does she cover?",
        play=(1, 2),
        answer=lambda played: played.state.fleeing[0].pace,
        traps={50: "On a natural 1 the total does not matter."},
        hint="Look at the die, and not at the total.",
        why="A natural 1 is a fall, so she covers 0 ft.",
        shows=("evasion.fumble",),
    ),
    Step(
        rule="evasion.capture",
        scene="Holt could cover 65 ft, and she was only 50 ft ahead.",
        question="What happens?",
        options=("She is caught", "He gets a free try", "He runs past"),
        answer=lambda played: "He gets a free try" if asked(played) == "seize" else None,
        traps={"She is caught": "A gap of 0 only opens the scuffle.", "He runs past": "Only racers overtake."},
        hint="He stops level with her. Is being level the same as holding her?",
        why="He stops level, which earns him one free attack or grab. It takes a grab that holds to catch her.",
        shows=(),
    ),
    Step(
        rule="evasion.rushing-grab",
        scene="He grabs, with 15 against her AC of 12. He has no training in it, and her Reflex is +2.",
        question="What is the lowest d20 that saves her?",
        play=("grab", 9),
        answer=face_needed,
        traps={13: "His attack roll is not the DC.", 10: "She adds her Reflex.", 9: "Meeting the DC is enough."},
        hint="Find the DC of an untrained grab. Her die and her Reflex together must meet it.",
        why="The DC is 10, and 10 − 2 = 8. A trained grabber makes it 15 or 20.",
        shows=("evasion.training-dc",),
    ),
    Step(
        lead_in=(5,),
        rule="evasion.capture-initiative",
        scene="She rolls a 5, and he has her by the collar. Her new initiative is 19. "
        "He has initiative +1, and rolls 10 on the d20 and 6 on the d10.",
        question="What is his initiative?",
        play=(17, 6, 10),
        answer=total("evasion.capture-initiative", "Holt"),
        traps={11: "A pursuer adds the d10.", 16: "He adds his modifier too."},
        hint="A pursuer has three things to add up here.",
        why="A pursuer adds the d10: 10 + 1 + 6 = 17. Her 19 beats it. If he had been quicker, she would be caught.",
    ),
    Step(
        rule="evasion.break-free",
        scene="She twists in his grip. Her combat roll is 16, and his is 13.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(16, 7),
        answer=ending,
        traps={"Caught": "She won both the initiative and the struggle.", "Escaped": "The gap is still 0."},
        hint="Compare the rolls, and then ask how far apart the two are.",
        why="Her 16 beats his 13, so she is free, but with no lead at all. He is left holding her scarf.",
        shows=("evasion.break-free",),
    ),
    Step(
        lead_in=("run",),
        rule="evasion.exhaustion",
        scene="It is round 7, and her lungs burn. Until now her Fortitude of +4 could not fail.",
        question="What is the DC of her save?",
        play=(10,),
        answer=lambda played: played.number("evasion.exhaustion", "Wren").dc,
        traps={7: "There is no save in round 1, so DC 1 is round 2's."},
        hint="Find the round of the first save, and count up from there.",
        why="Round 2 was DC 1, so round 7 is DC 6. She passes. Failing would halve her scores until she rested.",
    ),
    Step(
        rule="evasion.fumble-next",
        scene="She spends her maneuver getting up from the fish, and rolls a 14 with her usual +9.",
        question="What is her score?",
        play=(14,),
        answer=total("evasion.score", "Wren"),
        traps={-2: "The −20 stands in for the standing start.", 23: "Last round's fall still tells."},
        hint="Add her usual bonus, and then what a fall costs in the round after it.",
        why="The round after a fall is at −20, so a natural 1 costs most of two rounds.",
        shows=("evasion.score",),
    ),
    Step(
        lead_in=(8, "grab", 2, 4, 5, 12),
        rule="evasion.capture-pursuer-wins",
        scene="Holt is on her again. His free grab misses, but he wins the initiative. "
        "His second grab hits, and she fails her save.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=("grab", 11, 3),
        answer=ending,
        traps={"It goes on": "She may struggle only against the free grab."},
        hint="This grab comes after he has won the initiative. How does that differ from the free one?",
        why="A grab that works after winning the initiative is a capture. The ledger goes back to the tax collector.",
        shows=("evasion.rushing-grab", "evasion.end-captured"),
    ),
    Step(
        setup=MARKET.but(gap=200),
        lead_in=INITIATIVE,
        rule="evasion.outrun",
        scene="Another night, she leads by 200 ft. This chase uses 140 ft in place of the printed 500, "
        "and congested terrain adds 80 to outrun. She scores 27, and he scores 22.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=("run", 8, 15),
        answer=ending,
        traps={"It goes on": "Each point between the scores is 5 ft."},
        hint="Work out her new lead in feet, and the lead that she needs here.",
        why="She gains 5 × 5 ft, and 225 is past the 220 that she needs. She turns a corner and is gone.",
        shows=("evasion.outrun",),
    ),
    Step(
        setup=MARKET.but(gap=60, moving=False, head_start="together"),
        lead_in=(*INITIATIVE, 12, 6, "run"),
        rule="evasion.head-start",
        scene="Last, the start. She bolts from a standstill, which is −5. Holt's alertness of 19 misses DC 27, "
        "so she rolls a d10: 6. Her d20 is 10, with her usual +9.",
        question="What is her score?",
        play=(10,),
        answer=total("evasion.score", "Wren"),
        traps={25: "Take off 5 for the standing start.", 14: "Add the d10 for surprising him."},
        hint="Start from her die and her usual bonus. Two more things count in round 1.",
        why="The standing start and the head start both count. He has a standing start too, and no d10.",
        shows=("evasion.score",),
    ),
)

IDEA = Idea(
    wants="The evaders want a lead long enough to hide or be gone. The pursuers want to close the gap to 0, and grab "
    "them.",
    ends="An evader is caught by a grab that holds, and escapes by outrunning the pursuit or sneaking away from a "
    "hiding place.",
    round=(
        "Everyone may pick one maneuver.",
        "Everyone rolls a movement score, and covers 5 ft a point.",
        "Measure the gaps. At 0, the pursuer has a free attack or grab.",
    ),
)

CHASE = Lesson(
    "Evasion: the chase", STEPS, "Take over from here to finish this chase. The next lesson is hiding.", IDEA
)
