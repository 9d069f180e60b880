"""The second lesson, on attacks, damage and crashes."""

from ....engine.lessons import ENDINGS, Idea, Lesson, Played, Step, ending, total
from ..setup.chase import Person, Pilot, VehicleSetup
from ..setup.transports import Transport, Weapon
from .readings import hp_lost

VAN = Transport(name="van", figure="truck", top_speed=120, handling=0, hp=40)
RUST = Pilot(name="Rust", transport=VAN.but(name="car", figure="car", hp=36), skill=10, action_dice=0)
RIFLE = Weapon(name="rifle", attack=8, damage="2d10")
PAYROLL = VehicleSetup(
    title="The payroll run",
    scenery="town",
    prey=Pilot(name="Okafor", transport=VAN, skill=10, dexterity=14, ac=12, tumble=10, action_dice=0),
    predators=(RUST.but(weapons=Weapon(attack=4), passengers=Person(name="Wren", weapons=(RIFLE,))),),
    lead=8,
    obstacles=False,
)
ALONGSIDE = PAYROLL.but(predators=RUST.but(passengers=Person(name="Magpie", balance=6, jump=5)), lead=0)
A_TIE = ("pull-ahead", "shadow", 8, 12)
"""Steps 1 to 4, leaving the lead and the speed as they were."""
SHOOT = "attack Okafor"


def dice_wanted(played: Played) -> int | None:
    prompt = played.after.prompt
    return prompt.dice.count if prompt and prompt.dice else None


STEPS = (
    Step(
        setup=PAYROLL,
        rule="vehicle.defense",
        lead_in=(*A_TIE, 5, 15),
        scene="Rust's car is after the payroll van, and his passenger Wren takes aim. The van has a base Defense of "
        "8. Okafor, at its wheel, has Dex +2.",
        question="What must Wren's attack reach?",
        play=(SHOOT,),
        answer=total("vehicle.defense"),
        traps={8: "A nimble pilot is harder to hit."},
        hint="Defense has a part from the van and a part from its pilot.",
        why="The pilot's Dex is added to the van's base Defense. Attacks come in step 6, after the maneuvers.",
    ),
    Step(
        rule="vehicle.attack-passenger",
        scene="Wren has +8 with her rifle, and rolls a 9. At 60 MPH, everyone aboard has a further −2.",
        question="What is her total?",
        play=(9,),
        answer=total("vehicle.attack-passenger"),
        traps={15: "The penalties for her seat and for the speed both apply.", 17: "She is in a moving car."},
        hint="She has one penalty for the speed, and one for where she sits.",
        why="A passenger has −2, and the speed costs 2 for each full 50 MPH. It still hits.",
    ),
    Step(
        rule="vehicle.damage",
        scene="She rolls 13 damage. The van has 40 HP, hardness 5 and no cover.",
        question="How many HP does it lose?",
        play=(13,),
        answer=hp_lost("Okafor"),
        traps={13: "Hardness comes off first.", 32: "That is what it has left."},
        hint="Some of the damage never gets through.",
        why="13 − 5 for hardness = 8. The van is down to 32, and Wren has a half action left.",
        shows=("vehicle.attack-transport",),
    ),
    Step(
        rule="vehicle.crit-motivation",
        scene="Her second shot is a critical hit, for 9 damage. The location die shows a 1: the engine.",
        question="How many HP does the van lose?",
        play=(SHOOT, 20, 12, 9, 1),
        answer=hp_lost("Okafor"),
        traps={4: "That would be so for a hit on the body.", 18: "On a transport a critical is not doubled."},
        hint="What protects the body of the van? Does it protect this part?",
        why="Hardness does not protect the engine, so all 9 get through. Each further engine hit would also cut its "
        "top speed.",
    ),
    Step(
        rule="vehicle.attack-driver",
        scene="Rust steers with one hand and fires a pistol, at +4. He rolls an 11. It is still 60 MPH.",
        question="What is his total?",
        play=(SHOOT, 11),
        answer=total("vehicle.attack-driver"),
        traps={9: "The speed costs him 2 as well.", 5: "The −6 replaces the −2.", 11: "A pilot has it worse."},
        hint="He has one penalty for the speed, and one for driving.",
        why="A pilot has −6 in place of a passenger's −2. He misses, and he has taken his eyes off the road.",
    ),
    Step(
        rule="vehicle.pilot-action",
        scene="Next round, Rust rolls a 16 for his maneuver. His skill is +10, and the pairing is −4.",
        question="What is his total?",
        play=("pull-ahead", "shadow", 8, 16),
        answer=total("vehicle.step-check"),
        traps={22: "He is still paying for that shot."},
        hint="Add up what you are given, and then remember what he did last round.",
        why="Acting while driving is −4 on the next maneuver check, so a roll that should have won only ties.",
        shows=lambda played: [played.number("vehicle.step-check")],
    ),
    Step(
        rule="vehicle.okay",
        rule_gives_answer=True,
        scene="Wren hits again, and takes the van down to 20 of its 40 HP.",
        question="What is its condition?",
        options=("Okay", "Crippled", "Disabled"),
        play=(SHOOT, 14, 8),
        answer=lambda played: played.state.fleeing[0].condition,
        traps={"Crippled": "That takes less than half.", "Disabled": "That is at 0 HP."},
        hint="Is it at half of its HP, or below half?",
        why="With exactly half of its HP it is still okay. One more scratch will cripple it.",
    ),
    Step(
        rule="vehicle.crit-wheel",
        rule_gives_answer=True,
        scene="Another critical hit! It does 6 damage, and lands on a wheel.",
        question="How many of its 20 HP does the van lose?",
        play=(SHOOT, 20, 15, 6, 5),
        answer=hp_lost("Okafor"),
        traps={1: "Nothing spills over from a wheel.", 6: "The wheel takes it in place of the body."},
        hint="A wheel has HP of its own.",
        why="The wheel takes the hit, so the van loses 0. But a wheel has only 5 HP, and this one bursts.",
        shows=("vehicle.wheel-crash",),
    ),
    Step(
        rule="vehicle.crash-dc",
        scene="Rust's next shot cripples the van, which calls for a crash check at +5. With the tire, that is two "
        "reasons. It is close terrain, at 60 MPH.",
        question="What is the DC of Okafor's one check?",
        play=(SHOOT, 18, 9),
        answer=total("vehicle.crash-dc"),
        traps={24: "Being crippled adds 5, and so does the second reason.", 25: "The speed adds 4."},
        hint="Start from the base DC and the speed. Then count the crippling, and the extra reason.",
        why="It is 15, with 4 for the speed, 5 for being crippled and 5 for the second reason. A pilot makes only "
        "one crash check in a round, but it can be a terrible one.",
    ),
    Step(
        rule="vehicle.crippled",
        scene="Okafor has skill +10, and the van had handling 0. The lost wheel is −2. She rolls a 19.",
        question="What is her total?",
        play=(19,),
        answer=total("vehicle.crash-roll"),
        traps={27: "A crippled transport handles worse.", 24: "The lost wheel counts too."},
        hint="Add her die, her skill and the wheel. Is the van's handling still what it was?",
        why="Being crippled is −5 handling. She fails by 7, and the van goes into a wall.",
        shows=("vehicle.crash-roll",),
    ),
    Step(
        rule="vehicle.crash-damage",
        scene="At 60 MPH the damage is 6d6, which comes to 12. She failed by 7, and the van has hardness 5.",
        question="How many HP does the van lose?",
        play=(12,),
        answer=hp_lost("Okafor"),
        traps={7: "Add the amount by which she failed.", 19: "Hardness helps the van."},
        hint="A worse failure is a worse crash, and the van has some protection.",
        why="12 + 7 − 5 = 14, which leaves it 2 HP. Hardness does nothing for Okafor, who faces the whole 19.",
    ),
    Step(
        rule="vehicle.crash-bail",
        scene="She throws herself out of the door. Her Tumble check totals 29, against the crash DC of 29.",
        question="How much of the 19 damage does she take?",
        play=(19,),
        answer=hp_lost("Okafor", "pilot_hp"),
        traps={0: "Getting clear only halves it.", 10: "Round down.", 19: "Meeting the DC is a pass."},
        hint="Did she pass? If so, how much does jumping clear save her?",
        why="Meeting the DC is a pass, which halves the 19 and rounds it down to 9. She rolls to a stop in the dust.",
    ),
    Step(
        rule="vehicle.end",
        rule_gives_answer=True,
        scene="The d% shows 72, which is over 60 MPH, so the van lands upright. With 2 HP, it still runs.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(72,),
        answer=ending,
        traps={"It goes on": "What is left of the van does not decide it."},
        hint="The van still runs, but what has just happened to it?",
        why="A crash ends the chase even if the wreck still runs. The Repairs tab can mend the van, or start a new "
        "chase with it as it is.",
        shows=("vehicle.end",),
    ),
    Step(
        setup=ALONGSIDE,
        rule="vehicle.ram",
        lead_in=(*A_TIE, 4, 15, 10),
        scene="Next payday, Rust gets the lead down to 0 and rams the van for 18 damage. Both have hardness 5.",
        question="How many HP does his own car lose?",
        play=("ram Okafor", 14, 18),
        answer=hp_lost("Rust"),
        traps={0: "A ram hurts both.", 18: "His hardness counts too."},
        hint="Treat his car as if it had been hit by the same blow.",
        why="A ram deals its damage to both, less each one's hardness. His car is down to 23 of 36.",
        shows=lambda played: [played.number("vehicle.ram")],
    ),
    Step(
        rule="vehicle.fall",
        scene="His passenger Magpie climbs out and leaps for the van, at 60 MPH. She fails her Jump check.",
        question="How many d6 of damage does she take?",
        play=("climb out", 12, "jump to Okafor", 6),
        answer=dice_wanted,
        traps={1: "It is the speed that hurts, not the height."},
        hint="Read the speed as a height in feet. A fall is a d6 for each 10 ft.",
        why="It is like a drop of 60 ft, at a d6 for each 10 ft: 6 dice.",
        shows=("vehicle.fall",),
    ),
    Step(
        rule="vehicle.disabled",
        lead_in=(15,),
        scene="Okafor rams back, and takes Rust's car from okay to below 0 HP in one blow. A plain crash check here "
        "is DC 19.",
        question="What is Rust's crash DC?",
        play=("ram Rust", 15, 30, 19),
        answer=total("vehicle.crash-dc", "Rust"),
        traps={39: "One blow is one reason: it does not cripple him as well.", 24: "Disabled is worse than crippled."},
        hint="Start from the plain DC. Which one condition has this blow left him in?",
        why="Disabled adds 10, and one blow is one reason: 19 + 10 = 29. Pass or fail, his chase is over.",
        shows=lambda played: [played.number("vehicle.crash-dc", "Rust")],
    ),
)

IDEA = Idea(
    wants="Each side wants to wreck the other's transport, and keep its own on the road.",
    ends="A transport that crashes, or falls to 0 HP, is out of the chase.",
    round=(
        "After the maneuvers, everyone aboard may attack.",
        "A hit costs the transport its damage, less hardness. A critical hit strikes a part.",
        "Heavy damage or a lost wheel calls for a crash check.",
        "A pilot who fails it crashes.",
    ),
)

DAMAGE = Lesson("Gunfire and crashes", STEPS, "Take over from here to roll it for him.", IDEA)
