"""The first lesson, on the round and the maneuvers."""

from ....engine.journal import Override
from ....engine.lessons import ENDINGS, Idea, Lesson, Played, Step, allowed, ending, total
from ..setup.chase import Pilot, VehicleSetup
from ..setup.transports import TRANSPORTS
from ..state import VehicleState
from .damage import DAMAGE
from .readings import hp_lost

GETAWAY = VehicleSetup(
    title="The getaway",
    scenery="city",
    prey=Pilot(name="Mara", transport=TRANSPORTS["economy coupe"].but(top_speed=90), skill=9, action_dice=0),
    predators=(Pilot(name="Dunn", transport=TRANSPORTS["police sedan"].but(top_speed=120), skill=8, action_dice=0),),
)
CLEAR_ROAD = 4
"""A face of the obstacle die that brings nothing."""
ESCAPES = ("Vanish", "Brake Check", "Bootleg Reverse")
CATCHES = ("Crowd", "Box In", "Cut Off")
MISHAPS = ("She crashes", "She owes a crash check", "Nothing")


def speed(played: Played) -> int:
    assert isinstance(played.state, VehicleState)
    return played.state.mph


def mishap(played: Played) -> str:
    mara = played.state.fleeing[0]
    return MISHAPS[0 if mara.fate else 1 if mara.triggers else 2]


def with_action_dice(played: Played) -> int:
    dice = [event.total or 0 for event in played.events if event.rule == "vehicle.action-die"]
    return sum(dice, played.number("vehicle.crash-roll").total or 0)


STEPS = (
    Step(
        setup=GETAWAY,
        rule="vehicle.lead-predator-start",
        scene="Mara is easing away from the bank when Officer Dunn hits the siren. The dice show 3 and 4.",
        question="What is her lead, in lengths?",
        play=((3, 4),),
        answer=lambda played: played.lead,
        traps={7: "That is the dice alone.", 15: "That would be so if she had bolted first.", 100: "That is in feet."},
        hint="Who started the chase? That sets what is added to the dice.",
        why="The predator started it, so the lead is the dice + 3. Her 10 lengths are 100 ft, and in city streets "
        "the chase starts at half of his top speed of 120 MPH.",
    ),
    Step(
        rule="vehicle.maneuver-lead",
        scene="Each picks a maneuver in secret. Vanish needs a lead of 25 or more, Brake Check 5 or less, and "
        "Bootleg Reverse 10 or less.",
        question="Which of them may Mara pick?",
        options=ESCAPES,
        answer=allowed(ESCAPES),
        traps={"Vanish": "She is 100 ft ahead, which is only 10 lengths.", "Brake Check": "He is too far back."},
        hint="Check her lead, in lengths, against what each one needs.",
        why="Her lead is 10, and Bootleg Reverse allows exactly that. It is too short for Vanish, and too long for "
        "Brake Check.",
    ),
    Step(
        rule="vehicle.step-check",
        scene="She picks Pull Ahead instead. Her Drive is +9, her coupe's handling is −1, and she rolls a 12.",
        question="What is her total?",
        play=("pull-ahead", "shortcut", 12),
        answer=total("vehicle.step-check"),
        traps={21: "Handling counts even when it is bad."},
        hint="A maneuver check has the die, the pilot and the car in it.",
        why="Her skill and the coupe's handling both count. Now Dunn must beat it.",
    ),
    Step(
        rule="vehicle.maneuver-pairing",
        scene="Dunn picked Shortcut, which has −4 against Pull Ahead. His skill and handling make +7. He rolls a 13.",
        question="What is his total?",
        play=(13,),
        answer=total("vehicle.step-check"),
        traps={20: "The pairing goes on the predator's check."},
        hint="Add his die and his usual bonus, and then what his guess is worth.",
        why="The pairing costs him 4, and he loses by 4. Mara gains 4 lengths, and his failed Shortcut gives her 2 "
        "more.",
        shows=("vehicle.step-check",),
    ),
    Step(
        rule="vehicle.step-resolve",
        lead_in=(CLEAR_ROAD,),
        scene="The lead is 16. Dunn's Gun It beats Mara by 21 to 14. It gains 2 lengths plus half the margin, "
        "rounded down.",
        question="What is the lead now?",
        play=("pull-ahead", "gun-it", 6, 12),
        answer=lambda played: played.lead,
        traps={9: "Only half of the margin counts.", 10: "Half of 7 rounds down.", 21: "His gain closes the gap."},
        hint="Find the margin, work out his gain, and move the lead his way.",
        why="He wins by 7, so he gains 2 + 3. Her Pull Ahead costs her nothing more: only risky maneuvers, like his "
        "Shortcut last round, give ground away when they lose.",
    ),
    Step(
        rule="vehicle.maneuver-speed-highest",
        lead_in=(CLEAR_ROAD,),
        scene="At 60 MPH, Mara tries a Feint (−10 MPH) and Dunn tries Redline (+20 MPH). Mara wins the check.",
        question="What is the speed now?",
        play=("feint", "redline", 10, 11),
        answer=speed,
        traps={70: "The changes are not added up.", 50: "A maneuver changes the speed even when it loses."},
        hint="Both maneuvers count, win or lose, but only one change is used.",
        why="Both cars share one speed, and only the larger change applies: 60 + 20 = 80.",
        shows=("vehicle.maneuver-speed",),
    ),
    Step(
        rule="vehicle.obstacle-check",
        scene="The obstacle die shows a 1: a dustcart backs out, at DC 18. Mara rolls an 8, with Drive +9.",
        question="What happens to her?",
        options=MISHAPS,
        play=(1, 8),
        answer=mishap,
        traps={"She crashes": "One missed roll is not a wreck.", "Nothing": "Her 17 is one short."},
        hint="Compare her total with the DC. Does a miss wreck a car at once?",
        why="Her 17 misses DC 18, so she clips it and owes a crash check. That waits for the end of the round.",
    ),
    Step(
        rule="vehicle.crash-dc",
        scene="Dunn swerves round it. Mara is skidding through close terrain at 80 MPH.",
        question="What is her crash DC?",
        play=(15,),
        answer=total("vehicle.crash-dc"),
        traps={15: "Speed raises it.", 18: "Each full 25 MPH adds 2.", 23: "Only a full 25 MPH counts."},
        hint="Start from the base DC, and then look at the terrain and the speed.",
        why="Close terrain adds nothing, and 80 MPH holds three full 25s, at +2 each.",
    ),
    Step(
        rule="vehicle.action-die",
        lead_in=(Override("dice_left", "Mara", 1),),
        scene="She totals only 16, and spends her last action die, a d4. It shows a 4. Rolled again, it shows a 2.",
        question="What is her total now?",
        play=(8, "spend", 4, 2),
        answer=with_action_dice,
        traps={20: "On its top face the die is added again.", 18: "Both faces count."},
        hint="Why was the die rolled again?",
        why="The top face is rolled again and added: 16 + 4 + 2 = 22. That beats DC 21, and the coupe straightens out.",
    ),
    Step(
        rule="vehicle.overspeed",
        scene="Mara breaks out onto the highway, and Dunn forces the pace to 100 MPH. Her coupe has a top speed of "
        "90 and hardness 5.",
        question="How many HP does it lose this round?",
        play=("break-out", "redline", 9, 10, CLEAR_ROAD),
        answer=hp_lost("Mara"),
        traps={0: "Hardness does not stop this damage.", 10: "It is the same however far over she is."},
        hint="The chase is faster than her coupe can go. That has a flat cost.",
        why="Going over top speed costs 4 HP, whatever the hardness. It will lose as much every round until the "
        "chase slows.",
    ),
    Step(
        rule="vehicle.open-bonus",
        scene="This is open terrain, and Dunn has the faster car. He rolls a 9, with his usual +7 and a pairing of +2.",
        question="What is his total?",
        play=("feint", "shadow", 15, 9),
        answer=total("vehicle.step-check"),
        traps={18: "The higher top speed earns a bonus here."},
        hint="Add up what you are given, and then think about what the terrain rewards.",
        why="In open terrain the higher top speed has +2. Mara's 23 still wins, and at a lead of 21 she can try to "
        "end it.",
        shows=lambda played: [played.number("vehicle.step-check")],
    ),
    Step(
        rule="vehicle.maneuver-success",
        rule_gives_answer=True,
        lead_in=(CLEAR_ROAD,),
        scene="She throws the coupe into a Hairpin Turn, which is a finishing maneuver. Both total 20.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=("hairpin-turn", "shadow", 8, 5, CLEAR_ROAD),
        answer=ending,
        traps={"Escaped": "A tie is not a win."},
        hint="What must a maneuver do for its effect to apply?",
        why="A tie is no win. Neither maneuver works, so the lead stays at 21.",
        shows=("vehicle.maneuver-success",),
    ),
    Step(
        rule="vehicle.lead-clamp",
        scene="From a lead of 21, her Pull Ahead wins by 16. It gains 2 lengths plus half the margin.",
        question="What is the lead now?",
        play=("pull-ahead", "shadow", 19, 6, CLEAR_ROAD),
        answer=lambda played: played.lead,
        traps={31: "The lead has a ceiling."},
        hint="Work out her gain. Can a lead be as long as that?",
        why="21 + 2 + 8 is 31, but the lead stops at 30. He is a speck in her mirror, yet distance alone never ends "
        "a chase.",
        shows=(),
    ),
    Step(
        rule="vehicle.maneuver-finishing",
        rule_gives_answer=True,
        scene="Mara kills her lights and tries Vanish, another finishing maneuver. She wins by 24 to 19.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=("vanish", "shadow", 16, 8),
        answer=ending,
        traps={"It goes on": "Any margin will do."},
        hint="What sets a finishing maneuver apart from the others?",
        why="A finishing maneuver that wins ends the chase, by any margin. Dunn roars past the dark farm track.",
        shows=("vehicle.maneuver-success", "vehicle.maneuver-finishing"),
    ),
    Step(
        setup=GETAWAY.but(lead=25),
        rule="vehicle.end",
        scene="Another night, she wins with Barnstorm, a finishing maneuver that calls for crash checks. She fails "
        "hers, and Dunn passes his.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=("barnstorm", "gun-it", 12, 10, 9, 14, 10, 80, 15),
        answer=ending,
        traps={"Escaped": "The winner must get through the round.", "It goes on": "A crash always ends it."},
        hint="She won the maneuver. What does a failed crash check do to her car?",
        why="Her failed crash check decides it: a winner who crashes has not won after all. She goes in at one side "
        "of the barn, and not out at the other.",
        shows=("vehicle.crash-roll", "vehicle.crash-target", "vehicle.end"),
    ),
    Step(
        setup=GETAWAY.but(lead=4),
        rule="vehicle.maneuver-daredevil-only",
        lead_in=("pull-ahead",),
        scene="A third night, the lead is 4. Dunn, no Daredevil, knows Crowd (lead 2 or less), Box In (5 or less, "
        "Daredevil Only) and Cut Off (6 or less).",
        question="Which can he try?",
        options=CATCHES,
        answer=allowed(CATCHES),
        traps={"Box In": "He is near enough, but lacks the ability.", "Crowd": "He is 2 lengths too far back."},
        hint="Each has a lead that it needs, and one asks for something more.",
        why="Crowd needs him nearer, and Box In needs a Daredevil. That leaves Cut Off, and if it wins, she is caught.",
    ),
)

IDEA = Idea(
    wants="The prey wants to shake off the predator, who wants to stop them. The lead runs from 0 to 30 lengths.",
    ends="It ends when a finishing maneuver wins, or when a transport crashes or is disabled.",
    round=(
        "Each pilot picks a maneuver in secret.",
        "Both roll a maneuver check.",
        "Either may spend action dice.",
        "The winner's maneuver takes effect.",
        "The game master rolls for an obstacle.",
        "Everyone aboard may act.",
        "Pilots make any crash checks that they owe.",
    ),
)

LESSONS = {
    "chase": Lesson(
        "Vehicle chases", STEPS, "Take over from here to see if he does. The next lesson is on damage.", IDEA
    ),
    "damage": DAMAGE,
}
