"""The vehicle chase's rules, in our own words: attacks, damage, crashes and repairs."""

from ....engine import Rule

# fmt: off
ACTIONS = [
    Rule("initiative", "Initiative", "People act in ordinary initiative order, rolled the first time that it matters. "
         "Anyone may delay, and then acts last.", "ruling"),
    Rule("ready", "Readied actions", "Anyone may end their turn by readying a half action. They may take it just "
         "before a rival attacks, rams or jumps across, or a bystander attacks their side, at any time until their "
         "next turn. If that stops the rival, the rival's action is lost.", "ruling"),
    Rule("attack-passenger", "A passenger's attack", "A passenger attacks at −2.", core=True),
    Rule("attack-driver", "A pilot's attack", "A pilot attacks at −6, in place of the −2.", core=True),
    Rule("attack-speed", "Attacking at speed", "Everyone aboard has a further −2 for each full 50 MPH.", core=True),
    Rule("attack-roll", "Hits and criticals", "As in any d20 game, a natural 20 hits, a natural 1 misses, and a threat "
         "is a critical hit if a second roll also hits. A critical multiplies the damage to a person; on a transport "
         "it picks a location instead.", "ruling"),
    Rule("melee", "Melee", "A melee attack needs a lead of 0, or a target on the same transport. People who share a "
         "transport attack each other directly, with fists for 1d3 if they have nothing better.", "ruling"),
    Rule("mounted-weapon", "Mounted weapons", "Anyone of its crew may fire a mounted weapon, once a round. One that "
         "faces forward is no use to the prey, unless Lure has swapped the roles.", "house"),
    Rule("move-balance", "Moving about", "Moving about aboard, climbing out ready to jump, and climbing back in each "
         "take a half action and a Balance check, at DC 10 unless the game master sets another. "
         "Failing by 5 or more is a fall.", "ruling"),
    Rule("move-jump", "Jumping across", "At a lead of 0, a passenger who has climbed out can cross to the other "
         "transport with a Jump check, at DC 15 unless the game master sets another. Failure is a fall.", "ruling"),
    Rule("fall", "Falling off", "Falling off is like a drop of one foot for each MPH: 1d6 for each full 10, and 20d6 "
         "at most. Whoever falls is left behind.", "ruling"),
    Rule("pilot-down", "A pilot goes down", "A person with no HP left takes no more actions. A transport with nobody "
         "at the wheel makes no maneuver, and crashes with no check.", "house"),
    Rule("take-the-wheel", "Taking the wheel", "When the pilot is down, the passenger with the best Drive or Ride "
         "takes over and owes a crash check. They use their own skill and Dex, and the pilot's action dice but not "
         "the pilot's abilities. With house rules off, nobody takes over.", "house"),
    Rule("other-actions", "Anything else", "The game master decides what else can be done aboard. A skill or feat "
         "that needs no movement usually works as it always does.", advice=True),
    Rule("bystanders", "Bystanders", "Put people along the route when it suits the scene, most often in close or "
         "tight terrain.", advice=True),
    Rule("bystander-hit", "Running someone down", "The pilot attacks with their skill, at the usual chase penalties. A "
         "hit does 1d6 for each full 10 MPH, and a critical hit doubles it.", "ruling"),
    Rule("bystander-attack", "Bystanders who fight", "A bystander attacks a passing transport as anyone else does, "
         "with no chase penalties. A critical hit can reach those aboard. With several targets they pick one, and "
         "the computer picks the first to pass.", "ruling"),
]

CREW = [
    Rule("crew", "Crew actions", "A passenger on their own transport may spend a full action on one of the crew "
         "actions. Each crew may try each of them once a round. The computer takes them only if the setup says so, "
         "and with house rules off there are none.", "house"),
    Rule("crew-navigate", "Navigate", "Navigate, Survival or Knowledge (local) at DC 15 gains 2 lengths.", "house"),
    Rule("crew-spot", "Spot", "Perception at DC 18 keeps the transport clear of the next round's obstacles and "
         "cards.", "house"),
    Rule("crew-assist", "Assist", "Drive or Ride at DC 10 gives the pilot +2 on checks until the next round ends.",
         "house"),
    Rule("crew-patch-up", "Patch up", "Repair at DC 15, or Medicine for an animal, gives the transport back 1d6 HP.",
         "house"),
    Rule("crew-sabotage", "Hack or sabotage", "Computer Use or Disable Device at DC 16 gives the nearest rival −3 on "
         "checks until the next round ends.", "house"),
    Rule("called-shot", "A called shot", "One attack on a transport at a further −8. A hit counts as a critical hit "
         "on the part that the attacker named.", "house"),
    Rule("cards", "Cards at the wheel", "A card is the obstacle of the next step 5, in place of the obstacle die. The "
         "driver says who aboard deals with it: anyone may take a way that is not Drive, Ride, Reflex or Dexterity. "
         "What follows happens to the transport, and unless the card says otherwise, failing calls for a crash check. "
         "On a route, maneuvers do not change the terrain.", "house"),
    Rule("stunts", "Stunts and effects at the wheel", "A stunt takes a passenger's turn, or gives a pilot −4 on the "
         "next maneuver check, and so does losing an action. Each 10 ft of ground is a length, and each 10 ft of speed "
         "is 1 on the pilot's checks. An effect on a pilot is on their transport, whose hardness comes off any harm. "
         "Harm, modifiers and lost actions can also be aimed at a passenger.", "house"),
]

DAMAGE = [
    Rule("attack-transport", "Attacking a transport", "An attack is rolled against the transport's Defense, and an "
         "ordinary hit damages its body. Only a critical hit reaches a part or a rider. The source says that base "
         "attacks \"always hit\"; we read that as where they land, since it also gives a Defense.",
         "ruling", core=True),
    Rule("defense", "A transport's Defense", "Its Defense is its base Defense plus the pilot's Dex modifier."),
    Rule("ram", "Ramming", "At a lead of 0, a pilot may use their half action to ram: skill, at a pilot's attack "
         "penalties, against the target's Defense. By our own figure, a hit does 1d6 for each full 10 MPH to both.",
         "ruling"),
    Rule("damage", "Damage", "A transport loses the damage rolled, less its cover and its hardness, and never less "
         "than 0.", core=True),
    Rule("crit-location", "Where a critical lands", "Roll d10: 1 is the motivation, 2 to 3 the steering, 4 to 7 the "
         "wheels, and 10 a window. An 8 or 9 is the weapon on an enclosed transport, and a window on an open one. On "
         "a mount, wheels are legs and the window is the rider.", "ruling"),
    Rule("crit-motivation", "Motivation", "The hit lands on whatever drives the transport, and hardness does not "
         "reduce it."),
    Rule("crit-motivation-speed", "Losing top speed", "Each motivation critical after the first takes off 10% of the "
         "original top speed, so four of them take off 30%.", "ruling"),
    Rule("crit-steering", "Steering", "The hit does its usual damage. Handling drops by 1 for each full tenth of the "
         "maximum HP lost to steering hits in all.", "ruling"),
    Rule("crit-wheel", "Wheels", "The hit goes to one wheel and not the body. A wheel has no hardness and breaks at 5 "
         "damage, with none spilling over. Damage goes to an already weakened wheel first.", "ruling"),
    Rule("wheel-crash", "A wheel breaks", "The pilot owes a crash check. The source says at once; here it waits for "
         "step 7, to be merged with any others.", "ruling"),
    Rule("wheel-penalty", "Driving on lost wheels", "Each lost wheel gives −2 to piloting rolls, down to −10."),
    Rule("wheel-overflow", "No more wheels to lose", "Once five wheels are gone, or all that there were, a wheel hit "
         "goes to the steering.", "ruling"),
    Rule("crit-weapon", "Weapon", "The hit damages the mounted weapon, which has its own hardness and HP. With no "
         "working weapon, it goes to the wheels."),
    Rule("crit-window", "Window", "Pick someone aboard at random, the pilot included, and roll the attack again "
         "against their Defense without any Dex bonus. A hit does the whole damage to them, and a miss does nothing.",
         "ruling"),
    Rule("okay", "Okay", "A transport with at least half its HP, exactly half included, suffers nothing.", "ruling"),
    Rule("crippled", "Crippled", "Below half its HP, a transport has −5 handling. The pilot owes one crash check, at "
         "+5 DC, when it first happens.", "ruling", core=True),
    Rule("disabled", "Disabled", "At 0 HP a transport is out of the chase, and the pilot owes one crash check at +10 "
         "DC. A blow that takes it there from okay does not also count as crippling.", "ruling", core=True),
    Rule("destroyed", "Destroyed", "Once its damage in all is more than twice its maximum HP, a transport comes apart "
         "or dies. Those aboard take crash damage, 1d6 for each full 10 MPH.", "ruling"),
    Rule("destroyed-bail", "Getting clear of the pieces", "Each of them halves it with a Jump or Tumble check at DC "
         "20, +2 for each full 25 MPH. The source's \"Roll\" check is read as Tumble.", "ruling"),
]

CRASHES = [
    Rule("crash-triggers", "What calls for a crash check", "A broken wheel, a fumbled maneuver check, a maneuver that "
         "says so, or being crippled or disabled. To the source's four we add failing to avoid an obstacle.", "ruling"),
    Rule("crash-roll", "The crash check", "Roll d20 + skill + handling, with any terrain bonus and wheel penalty, and "
         "meet the DC. A pilot makes only one in a round.", "ruling"),
    Rule("crash-dc", "The crash DC", "It is 15, with −5 in open terrain or +5 in tight, and +2 for each full 25 MPH. "
         "Add 5 for each reason after the first, and 5 if just crippled or 10 if just disabled (10 if both).",
         "ruling", core=True),
    Rule("crash-multiple", "Several reasons at once", "Each reason after the first adds 5 to the DC of the one check."),
    Rule("crash-terrain", "Terrain and the crash DC", "Open terrain gives −5, close 0 and tight +5."),
    Rule("crash-speed", "Speed and the crash DC", "Each full 25 MPH adds 2."),
    Rule("crash-target", "What it hits", "A pilot who fails hits the scenery, or the rival if the maneuver says so. "
         "Then both have crashed.", "ruling"),
    Rule("crash-damage", "Crash damage", "Roll 1d6 for each full 10 MPH, and add the amount by which the check failed. "
         "The transport takes that less its hardness, and everyone aboard takes all of it.", "ruling", core=True),
    Rule("crash-bail", "Jumping clear", "A Jump or Tumble check against the crash DC halves a rider's damage, rounded "
         "down."),
    Rule("crash-upright", "Which way up", "The wreck is upright if d% comes up higher than the speed in MPH."),
    Rule("crash-runs", "Does it still run?", "A wreck with 1 HP or more still runs."),
]

AFTERWARDS = [
    Rule("repair", "Repairs", "Someone with the skill, parts and tools makes one check a day, once the chase is over. "
         "The source's table is "
         "lost, so ours restores 1d6 HP for each full 5 of the total.", "ruling"),
    Rule("repair-cost", "What repairs cost", "Each day costs 2% of the transport's price when new, or 4% if you hire "
         "a professional."),
    Rule("repair-critical", "A critical repair", "On a natural 20 the dice give their most: a total of 27 restores 30 "
         "HP in place of 5d6."),
    Rule("repair-fumble", "A fumbled repair", "A natural 1 mends nothing, and takes 1d6 off the maximum HP for good."),
    Rule("repair-ruined", "Beyond repair", "A transport whose maximum HP fall below 1 can never be mended."),
    Rule("repair-parts", "Broken parts", "Wheels, steering, motivation and weapon are all put right on the day that a "
         "successful check leaves the transport at full HP.", "house"),
    Rule("rematch", "The next chase", "A new chase can start with any transport that has 1 HP or more, keeping its "
         "damage. People start rested, with their action dice back.", "house"),
]
# fmt: on

SECTIONS = {
    "Other actions": ACTIONS,
    "Crew actions, cards and stunts": CREW,
    "Damage": DAMAGE,
    "Crashes": CRASHES,
    "Afterwards": AFTERWARDS,
}
