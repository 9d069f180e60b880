"""The second lesson: losing sight, hiding, searching and sneaking away."""

from ....engine.journal import Override
from ....engine.lessons import ENDINGS, Idea, Lesson, Step, allowed, ending, total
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
        hint="The terrain changes the lead that he needs.",
        why="Cluttered terrain adds 50 ft to the 250. He needs 300 ft, and is 10 short.",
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
        hint="Add her die and her bonus. Then ask whom shadowing and fog help while she can see him.",
        why="While she can see him, the fog is on her side.",
        shows=("evasion.score",),
    ),
    Step(
        lead_in=(3, "run"),
        rule="evasion.outpace-sprint",
        scene="Now he leads by 305 ft, and is out of sight. He runs on, and rolls a 4 with his usual +6.",
        question="What is his score?",
        play=(4,),
        answer=total("evasion.score", "Poacher"),
        traps={10: "He began the round outpacing them."},
        hint="Add his usual bonus, and then what being out of sight is worth.",
        why="Out of sight, he has +10 for as long as he keeps running.",
        shows=("evasion.score",),
    ),
    Step(
        rule="evasion.multiple-paths",
        scene="The trail forks into two paths. Bell rolls a 15, with her +14. Outpaced, she has nobody to shadow.",
        question="What is her score?",
        play=(15,),
        answer=total("evasion.score", "Bell"),
        traps={24: "Both paths count, and neither shadowing nor fog does.", 29: "She must guess at the fork."},
        hint="Start from her die and her +14. Each way that he might have gone costs her something.",
        why="Two paths are −10, and she has no shadowing.",
        shows=("evasion.score",),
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
        hint="Add up everything that makes him hard to see.",
        why="Now the fog helps him, but hounds with Perception +8 will hardly miss a 10.",
    ),
    Step(
        rule="evasion.passed-over",
        scene="His boots are sticking out. The hounds are 225 ft off, and have not searched yet.",
        question="Which may he do?",
        options=WAYS_OUT,
        answer=allowed(WAYS_OUT),
        traps={"Sneak away": "That comes only after they have missed him."},
        hint="One of these has to wait until a search has failed.",
        why="Until they have searched and missed, he can only hide better, keep still or break cover.",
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
        hint="Compare their distance with earshot.",
        why="225 ft is beyond earshot, so 0 of them roll. Mend a poor roll early, while it is free.",
        shows=("evasion.hide-reroll",),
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
        hint="The number to meet is his, and the place counts toward it.",
        why="The oak makes his 17 a 19, and her 18 is one short.",
    ),
    Step(
        rule="evasion.search",
        scene="Grip, who has Perception +8, is nosing through the bracken. He rolls a natural 20.",
        question="Does he find the poacher?",
        play=(20,),
        answer=lambda played: not played.state.fleeing[0].hidden,
        traps={True: "No roll finds someone who is not there."},
        hint="Where is Grip looking, and where is the poacher?",
        why="The poacher is in the oak, so no roll in the bracken finds him. Both have missed, and he is passed over.",
        shows=("evasion.search", "evasion.passed-over"),
    ),
    Step(
        rule="evasion.sneak-away",
        scene="He creeps out through the fog, with Stealth +3, and rolls a 2.",
        question="What is his total?",
        play=("sneak", 2),
        answer=total("evasion.sneak-away", "Poacher"),
        traps={5: "Sneaking away is at +10.", 17: "Fog and terrain help only with hiding."},
        hint="Sneaking away has a bonus of its own, and no other.",
        why="Sneaking away is at +10, with nothing for fog. Both hounds get to listen.",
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
        hint="Add her die and her skill, and then what the noise has told her.",
        why="Having heard him is worth +5, and she is one short! If they hear him again, it will be +10.",
        shows=lambda played: [played.number("evasion.search", "Bell")],
    ),
    Step(
        rule="evasion.sneak-away",
        scene="He tries again, wading, and totals 27. Bell totals 26, and Grip 19.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=("sneak", 14, 18, 11),
        answer=ending,
        traps={"It goes on": "Sneaking away needs no lead."},
        hint="Does either hound meet his total?",
        why="Neither meets his 27, and going unheard is an escape. It is pheasant for supper.",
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
        hint="Add his die, his skill and the woods. Is he all that there is to hide?",
        why="A horse is −10 to hide. Riders do better to keep riding.",
        shows=("evasion.hide",),
    ),
    Step(
        setup=FOG.but(evaders=(POACHER, Runner(name="Nephew")), gap=300),
        lead_in=(20, *INITIATIVE, "hide", "hide", 2, 2, 19, 19, 13, 10, "still", "still", 19, 19),
        rule="evasion.hide-group",
        rule_gives_answer=True,
        scene="The week after, he brings his nephew. Both lie in the bracken, with stealth totals of 18 and 12. "
        "Bell looks there, and totals 14.",
        question="How many does she find?",
        play=("Bracken", "Bracken", "Bracken", "Hollow oak", 6),
        answer=lambda played: sum(not who.hidden for who in played.state.fleeing),
        traps={1: "Finding one finds everyone there.", 0: "Only the worst total counts."},
        hint="Which total must she meet when two share a place?",
        why="Her 14 meets the nephew's 12, and that gives away the 2 of them. He should have kept the oak for himself.",
        shows=("evasion.search",),
    ),
)

IDEA = Idea(
    wants="An evader who cannot outrun the pursuit wants to get out of sight and hide. The pursuers want to find the "
    "place.",
    ends="The evader escapes by sneaking away unheard. One who is found must run again.",
    round=(
        "Get far enough ahead to be out of sight.",
        "Hide, and roll stealth.",
        "Each pursuer who arrives searches one place.",
        "If they all miss, try to sneak away.",
    ),
)

HIDING = Lesson("Evasion: hiding", STEPS, "Take over from here to see whether they can still get away.", IDEA)
