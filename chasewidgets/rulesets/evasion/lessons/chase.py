"""The first lesson: moving, maneuvers and capture."""

from ....engine.lessons import ENDINGS, Lesson, Step, allowed, ending, total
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
        why="Her chase bonus is +7, so here she always adds 9.",
    ),
    Step(
        rule="evasion.shadowing",
        scene="Holt has initiative +1 and Pursuit +4. Congested terrain is movement +2 and shadowing +4. He rolls a 9.",
        question="What is his score?",
        play=(9,),
        answer=total("evasion.score", "Holt"),
        traps={16: "A pursuer adds shadowing too.", 18: "He has the terrain's +2 as well."},
        why="He adds 11 to her 9, though she is the better runner.",
    ),
    Step(
        rule="evasion.feet",
        scene="She leads by 45 ft. In round 2 she scores 15, and he scores 21.",
        question="How many feet does she lead by now?",
        play=("run", 6, 10),
        answer=lambda played: played.lead,
        traps={39: "Each point is 5 ft.", 30: "That is what he gains."},
        why="She covers 75 ft, and he covers 105.",
    ),
    Step(
        rule="evasion.one-maneuver",
        scene="Holt is 15 ft behind, among the stalls. Swerving needs a pursuer within 10 ft, blocking needs "
        "something to pull down, and hiding needs her out of sight.",
        question="Which may she try?",
        options=TRICKS,
        answer=allowed(TRICKS),
        traps={"Swerve": "He is 5 ft too far back.", "Hide": "He can see her."},
        why="She grabs the corner of a melon stall.",
    ),
    Step(
        rule="evasion.blocking",
        scene="Over it goes! Her Will is 16, and his Reflex 7. She then scores 15. He rolls a 13, with his usual +11.",
        question="What is his score?",
        play=("block", 14, 7, 8, 13),
        answer=total("evasion.score", "Holt"),
        traps={24: "He lost the contest, so he is wading through melons.", 22: "The −2 is the blocker's cost."},
        why="He takes −10. It cost her −2, as it would have if it had failed.",
    ),
    Step(
        lead_in=("run", 20, 15, "run"),
        rule="evasion.perfect",
        scene="In round 4 Wren rolls a natural 20. In round 5 she rolls only a 3, with her usual +9.",
        question="What is her score in round 5?",
        play=(3,),
        answer=total("evasion.score", "Wren"),
        traps={12: "The 20 pays off in the round after it."},
        why="The +20 is worth 100 ft.",
    ),
    Step(
        lead_in=(18, "run"),
        rule="evasion.fumble",
        scene="Round 6. She leads by 50 ft when she steps on a fish: a natural 1, for a total of 10.",
        question="How many feet does she cover?",
        play=(1, 2),
        answer=lambda played: played.state.fleeing[0].pace,
        traps={50: "On a natural 1 the total does not matter."},
        why="She falls flat, and Holt's score of 13 is more than he needs.",
    ),
    Step(
        rule="evasion.capture",
        scene="Holt could cover 65 ft, and she was only 50 ft ahead.",
        question="What happens?",
        options=("She is caught", "He gets a free try", "He runs past"),
        answer=lambda played: "He gets a free try" if asked(played) == "seize" else None,
        traps={"She is caught": "A gap of 0 only opens the scuffle.", "He runs past": "Only racers overtake."},
        why="He may attack her, or try to grab her.",
    ),
    Step(
        rule="evasion.rushing-grab",
        scene="He grabs, with 15 against her AC of 12. He has no training in it, and her Reflex is +2.",
        question="What is the lowest d20 that saves her?",
        play=("grab", 9),
        answer=face_needed,
        traps={13: "His attack roll is not the DC.", 10: "She adds her Reflex.", 9: "Meeting the DC is enough."},
        why="The DC is 10. A trained grabber makes it 15 or 20.",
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
        why="She is quicker. If he had been, she would be caught.",
    ),
    Step(
        rule="evasion.break-free",
        scene="She twists in his grip. Her combat roll is 16, and his is 13.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(16, 7),
        answer=ending,
        traps={"Caught": "She won both the initiative and the struggle.", "Escaped": "The gap is still 0."},
        why="He is left holding her scarf.",
    ),
    Step(
        lead_in=("run",),
        rule="evasion.exhaustion",
        scene="It is round 7, and her lungs burn. Until now her Fortitude of +4 could not fail.",
        question="What is the DC of her save?",
        play=(10,),
        answer=lambda played: played.number("evasion.exhaustion", "Wren").dc,
        traps={7: "There is no save in round 1, so DC 1 is round 2's."},
        why="She passes. Failing would halve her scores until she rested.",
    ),
    Step(
        rule="evasion.fumble-next",
        scene="She spends her maneuver getting up from the fish, and rolls a 14 with her usual +9.",
        question="What is her score?",
        play=(14,),
        answer=total("evasion.score", "Wren"),
        traps={-2: "The −20 stands in for the standing start.", 23: "Last round's fall still tells."},
        why="A natural 1 costs most of two rounds.",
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
        why="The ledger goes back to the tax collector.",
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
        traps={"It goes on": "She gains 25 ft, and needs 220 in all."},
        why="At 225 ft she turns a corner and is gone.",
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
        why="He has a standing start too, and no d10.",
    ),
)

CHASE = Lesson("Evasion: the chase", STEPS, "Take over from here to finish this chase. The next lesson is hiding.")
