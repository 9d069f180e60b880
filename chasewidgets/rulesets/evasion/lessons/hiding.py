"""The second lesson: losing sight, hiding, searching and sneaking away."""

from ....engine.journal import Override
from ....engine.lessons import ENDINGS, Lesson, Step, allowed, ending, total
from ..setup import EvasionSetup, HidingPlace, Runner
from .answers import outpacing

POACHER = Runner(name="Poacher", figure="rogue", skill=2, stealth=3, fortitude=4)
FOG = EvasionSetup(
    title="Hounds in the fog",
    scenery="forest",
    evaders=(POACHER,),
    pursuers=tuple(
        Runner(name=name, figure="beast", speed=50, skill=6, attack=4, perception=8, fortitude=4)
        for name in ("Bell", "Grip")
    ),
    gap=290,
    escape_distance=250,
    moving=True,
    head_start="announced",
    murk=2,
    hiding_places=(
        HidingPlace(name="Hollow oak", room=1, concealment=2),
        HidingPlace(name="Bracken", room=4),
        HidingPlace(name="Stream bank"),
    ),
)
INITIATIVE = (18, 12, 6)
WAYS_OUT = ("Sneak away", "Hide better")

STEPS = (
    Step(
        setup=FOG.but(paths=2),
        lead_in=INITIATIVE,
        rule="evasion.outpace",
        scene="A poacher is 290 ft ahead of the baron's hounds, in cluttered woods. "
        "This chase uses 250 ft in place of the printed 500.",
        question="Is he far enough ahead to hide?",
        answer=outpacing,
        traps={True: "Cluttered terrain adds 50 ft."},
        why="He needs 300 ft.",
    ),
    Step(
        lead_in=(19,),
        rule="evasion.visibility",
        scene="He sprints. The hound Bell has +14 for skill, speed and terrain. Shadowing here is +3, "
        "and the fog is worth 2. She rolls a 2.",
        question="What is her score?",
        play=(2,),
        answer=total("evasion.score", "Bell"),
        traps={17: "Fog slows the one who must find the way, so it helps her.", 19: "The fog adds to shadowing."},
        why="While she can see him, the fog is on her side.",
    ),
    Step(
        lead_in=(3, "run"),
        rule="evasion.outpace-sprint",
        scene="Now he leads by 305 ft, and is out of sight. He runs on, and rolls a 4 with his usual +6.",
        question="What is his score?",
        play=(4,),
        answer=total("evasion.score", "Poacher"),
        traps={10: "He began the round outpacing them."},
        why="Out of sight, he has +10 for as long as he keeps running.",
    ),
    Step(
        rule="evasion.multiple-paths",
        scene="The trail forks into two paths. Bell rolls a 15, with her +14. Outpaced, she has nobody to shadow.",
        question="What is her score?",
        play=(15,),
        answer=total("evasion.score", "Bell"),
        traps={24: "Both paths count, and neither shadowing nor fog does.", 29: "She must guess at the fork."},
        why="Two paths are −10.",
    ),
    Step(
        lead_in=(14, Override("paths", None, 1), "hide", 6, 16, 16),
        rule="evasion.hide",
        scene="The paths join, and hounds are faster than poachers. He makes one last move and hides. "
        "He has Stealth +3, the woods give +0 and the fog is worth 2. He rolls a 5.",
        question="What is his stealth total?",
        play=(5,),
        answer=total("evasion.hide", "Poacher"),
        traps={8: "Now the fog is on his side."},
        why="Hounds with Perception +8 will hardly miss that.",
    ),
    Step(
        rule="evasion.passed-over",
        scene="His boots are sticking out. The hounds are 225 ft off, and have not searched yet.",
        question="Which may he do?",
        options=WAYS_OUT,
        answer=allowed(WAYS_OUT),
        traps={"Sneak away": "That comes only after they have missed him."},
        why="He could also keep still, or break cover.",
    ),
    Step(
        rule="evasion.hide-reroll",
        scene="He pulls his feet in, for a new total of 17. Earshot is 100 ft, and the hounds are 225 ft off.",
        question="How many of them get a check to notice?",
        play=("reroll", 12),
        answer=lambda played: sum(
            event.rule == "evasion.hide-reroll" and event.actor != "Poacher" for event in played.events
        ),
        traps={2: "Only those in earshot do."},
        why="So mend a poor roll early, while it is free.",
    ),
    Step(
        lead_in=(12, 12, "still", 15, 15),
        rule="evasion.search",
        scene="The hounds arrive. He is in the hollow oak, which adds 2 to his 17. "
        "Bell picks the oak, and Grip the bracken. Bell totals 18.",
        question="What did her perception have to meet?",
        play=("Hollow oak", "Hollow oak", "Bracken", 10),
        answer=total("evasion.search", "Poacher"),
        traps={17: "The oak conceals him.", 20: "Meeting it is enough."},
        why="She is one short.",
    ),
    Step(
        rule="evasion.search",
        scene="Grip, who has Perception +8, is nosing through the bracken. He rolls a natural 20.",
        question="Does he find the poacher?",
        play=(20,),
        answer=lambda played: not played.state.fleeing[0].hidden,
        traps={True: "No roll finds someone who is not there."},
        why="He rolls only so that the hounds' players learn nothing. Both have missed, so the poacher is passed over.",
    ),
    Step(
        rule="evasion.sneak-away",
        scene="He creeps out through the fog, with Stealth +3, and rolls a 2.",
        question="What is his total?",
        play=("sneak", 2),
        answer=total("evasion.sneak-away", "Poacher"),
        traps={5: "Sneaking away is at +10.", 17: "Fog and terrain help only with hiding."},
        why="A twig snaps. Both hounds get to listen.",
    ),
    Step(
        lead_in=(9, 13, "Stream bank", "Stream bank", "Bracken"),
        rule="evasion.sneak-fail",
        scene="Bell hears it. He dives under the stream bank with a new stealth of 18, and she looks just there. "
        "She has Perception +8, and rolls a 4.",
        question="What is her total?",
        play=(4, 7),
        answer=total("evasion.search", "Bell"),
        traps={12: "She has heard him once."},
        why="One short! If they hear him again, it will be +10.",
    ),
    Step(
        rule="evasion.sneak-away",
        scene="He tries again, wading, and totals 27. Bell totals 26, and Grip 19.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=("sneak", 14, 18, 11),
        answer=ending,
        traps={"It goes on": "He needs no lead: going unheard is an escape."},
        why="It is pheasant for supper.",
    ),
    Step(
        setup=FOG.but(evaders=(POACHER.but(travel="horse"),), terrain="uncluttered", gap=440, murk=0),
        lead_in=(*INITIATIVE, "hide", 10, 10, 10),
        rule="evasion.mount-hide",
        scene="Next week he brings a horse, and hides with it in thin woods, which are −5. "
        "There is no fog. He has Stealth +3, and rolls a 15.",
        question="What is his stealth total?",
        play=(15,),
        answer=total("evasion.hide", "Poacher"),
        traps={13: "The horse has to hide too."},
        why="Riders do better to keep riding.",
    ),
    Step(
        setup=FOG.but(evaders=(POACHER, Runner(name="Nephew")), gap=300),
        lead_in=(20, *INITIATIVE, "hide", "hide", 2, 2, 19, 19, 13, 10, "still", "still", 19, 19),
        rule="evasion.hide-group",
        scene="The week after, he brings his nephew. Both lie in the bracken, with stealth totals of 18 and 12. "
        "Bell looks there, and totals 14.",
        question="How many does she find?",
        play=("Bracken", "Bracken", "Bracken", "Hollow oak", 6),
        answer=lambda played: sum(not who.hidden for who in played.state.fleeing),
        traps={1: "Finding one finds everyone there.", 0: "Only the worst total counts."},
        why="He should have kept the oak for himself.",
    ),
)

HIDING = Lesson("Evasion: hiding", STEPS, "Take over from here to see whether they can still get away.")
