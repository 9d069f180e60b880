"""Capture, maneuvers, obstacles and mounts."""

from ....engine.rules import Rule, house, ruling

ACTING = {
    "Capture": [
        ruling(
            "evasion.capture",
            "Contact",
            "When a round ends with a gap of 0, each pursuer there who is on their feet gets a free attack or "
            "maneuver. Starting level does not count until a round has been run.",
            core=True,
        ),
        ruling(
            "evasion.rushing-grab",
            "Rushing grab",
            "A pursuer at a gap of 0 rolls to hit, and the evader must then make a DC 10 Reflex save or be dragged "
            "down. Initiative follows either way. The source mislabels it as an evader's maneuver.",
            core=True,
        ),
        ruling(
            "evasion.capture-initiative",
            "Initiative at close quarters",
            "After the free attacks, everyone on the spot rolls initiative afresh, and each pursuer adds d10. Ties "
            "go to the higher modifier and then to another roll. It settles this scuffle only.",
            core=True,
        ),
        ruling(
            "evasion.capture-pursuer-wins",
            "The pursuer is quicker",
            "A pursuer who beats the evader's initiative grabs again, or makes all of their attacks. We count a grab "
            "that works now as a capture.",
            core=True,
        ),
        ruling(
            "evasion.capture-evader-wins",
            "The evader is quicker",
            "An evader who beats a pursuer's initiative may run before that pursuer acts again, with their one "
            "maneuver next round. Or they may stand and fight, and then the pursuer does act.",
        ),
        ruling(
            "evasion.break-free",
            "Held",
            "The source does not say when a hold becomes a capture. An evader dragged down by a free grab is "
            "captured if a holder wins the initiative. If not, any quicker pursuers act, and then the evader breaks "
            "free by beating every holder on an opposed combat roll, to set off from a standstill.",
            core=True,
        ),
        Rule(
            "evasion.no-second-head-start",
            "No second head start",
            "An evader who runs again after contact has no head start.",
        ),
    ],
    "Maneuvers": [
        Rule(
            "evasion.one-maneuver",
            "One maneuver a round",
            "Everyone may try one maneuver each round, as well as moving. The ordinary ones need no training.",
            core=True,
        ),
        ruling(
            "evasion.knockdown",
            "Evasive knockdown",
            "An evader charges a pursuer who is within an average move, with no barrier between. On a hit, the "
            "pursuer makes a DC 10 Reflex save or is knocked down, with −10 on their next roll. We read being down "
            "as no move, attack or grab in that round, and a maneuver spent getting up in the next, when the "
            "−10 takes the place of a standing start.",
            core=True,
        ),
        ruling(
            "evasion.knockdown-fail",
            "A failed knockdown",
            "After a miss or a passed save the gap is 0. Neither of the two moves that round, and it ends in contact. "
            "In a race, the pursuer runs on.",
        ),
        Rule(
            "evasion.training-dc",
            "Trained grabs and knockdowns",
            "Two proficiencies in either maneuver raise its save DC to 15, and four raise it to 20.",
        ),
        ruling(
            "evasion.boxing-in",
            "Boxing in",
            "Two pursuers within 10 ft of an evader both spend their maneuver, and roll Reflex against the evader's "
            "one Reflex roll. If either beats it, the evader takes −10 on their next roll. The source swaps the two "
            "sides' names midway.",
            core=True,
        ),
        ruling(
            "evasion.boxing-in-fail",
            "Out of position",
            "Each of the two who fails to beat the evader takes −10 on their own next roll.",
            core=True,
        ),
        Rule(
            "evasion.swerving",
            "Swerving",
            "An evader rolls Will against the Will of every pursuer within 10 ft. Each who fails to beat it takes −10 "
            "on their next roll.",
            core=True,
        ),
        Rule(
            "evasion.training-bonus",
            "Trained swerving and boxing in",
            "Two proficiencies in either maneuver give +5 on its roll, and four give +10.",
        ),
        ruling(
            "evasion.blocking",
            "Blocking",
            "An evader pulls something down, and rolls Will. Each pursuer within 20 ft whose Reflex save falls short "
            "of it takes −10 on one roll. We give a tie to the pursuer.",
            core=True,
        ),
        Rule(
            "evasion.blocking-cost",
            "The cost of blocking",
            "The blocker takes −2 on their next roll, whether it worked or not.",
            core=True,
        ),
        Rule(
            "evasion.blocking-group",
            "Blocking a pack",
            "Pursuers who are each within 5 ft of the next must all save against the one block.",
        ),
        ruling(
            "evasion.blocking-far",
            "Blocking from afar",
            "Pursuers beyond 20 ft have no save, and meet the block as an obstacle. Whoever does not deal with it "
            "has terrain worse by 1 for that round, which we read as one step down the terrain table.",
        ),
        ruling(
            "evasion.attack",
            "Attacking on the run",
            "In place of a maneuver you may make one attack, at a cost of −10 on this round's movement score. Range "
            "is measured before anyone moves. Any attack, grab or knockdown hits by meeting the target's AC: a "
            "natural 20 is no sure hit, and a natural 1 no sure miss.",
            core=True,
        ),
        Rule(
            "evasion.stop",
            "Stopping",
            "Stand still for a round to act as usual, with all your attacks on someone in range and in sight. "
            "Setting off again is −5.",
        ),
        ruling(
            "evasion.rest",
            "Resting",
            "Stand still for a round to gain 10 on your saves against exhaustion. We take it off the DC, to no less "
            "than 1. Setting off again is −5.",
            core=True,
        ),
        house(
            "evasion.second-wind",
            "Second wind",
            "A round of rest also ends exhaustion. With house rules off, it lasts for the whole chase.",
        ),
        Rule(
            "evasion.quickened",
            "Quickened attacks",
            "Fast actions cost neither your maneuver nor any ground. A running evader has to turn to make such an "
            "attack, and is at −5 to hit.",
        ),
    ],
    "Obstacles": [
        house(
            "evasion.obstacles",
            "Meeting an obstacle",
            "You meet an obstacle when your roll would carry you past it, and may then spend your maneuver on it if "
            "you still have it. Otherwise you go round, with terrain a step worse. A barrier has no way round, and "
            "stops you. Obstacles cannot be played without this, so it holds even with house rules off.",
        ),
        ruling(
            "evasion.move-obstacle",
            "Moving an obstacle",
            "Shift something out of the way, and the terrain is a step better for you and all who follow, in the "
            "round that each passes it.",
        ),
        Rule(
            "evasion.move-obstacle-strength",
            "Heavy obstacles",
            "It takes a Strength check if the thing weighs a quarter of your greatest lift, or more.",
        ),
        Rule(
            "evasion.move-obstacle-cost",
            "The cost of moving it",
            "You take −2 on your next roll, whether it moved or not.",
        ),
        ruling(
            "evasion.clear-obstacle",
            "Clearing an obstacle",
            "Jump, climb or tumble past with a skill check at −5. Success makes your terrain a step better this "
            "round, or more for some obstacles.",
        ),
        ruling(
            "evasion.clear-obstacle-fail",
            "Failing to clear it",
            "You take −5 on your next roll, and are still on the wrong side of it. Some obstacles also leave you "
            "fallen or cornered.",
        ),
        ruling(
            "evasion.destroy-obstacle",
            "Smashing an obstacle",
            "Roll to hit it with your shoulder, and break through once its damage is more than its HP. We deal it d6 "
            "plus Strength, and you d4.",
        ),
        Rule(
            "evasion.destroy-obstacle-fail",
            "Bouncing off",
            "If it holds, you come to a stop and gain no ground that round.",
        ),
        ruling(
            "evasion.destroy-telegraph",
            "A trail of wreckage",
            "An evader who smashes through shows which way they went. Pursuers take no penalty for multiple paths "
            "until they are past the wreckage.",
        ),
    ],
    "Horses and vehicles": [
        ruling(
            "evasion.mount-terrain",
            "Where mounts can go",
            "Horses and wheeled vehicles need open or uncluttered terrain. A rider who reaches anything tighter, or "
            "loses their mount, goes on foot from a standing start.",
        ),
        Rule("evasion.mount-hide", "Hard to hide", "A horse or a wheeled vehicle is −10 to hide."),
        ruling(
            "evasion.mount-distance",
            "Seen from afar",
            "A mounted evader needs 100 ft more to outpace or to outrun.",
        ),
        ruling(
            "evasion.mount-ride-dc",
            "Ride checks",
            "A chase raises every ride DC by 10 or more, for both sides. Braking and barrelling through start from DC "
            "5 unless you change it, and a jump from the obstacle's DC.",
        ),
        ruling(
            "evasion.braking",
            "Braking",
            "A mounted evader with a pursuer within 20 ft makes a ride check, then rolls Will against their Reflex. A "
            "pursuer who falls short crashes into them and stops for the round, and both take collision damage. The "
            "evader has a standing start.",
        ),
        Rule(
            "evasion.braking-fail",
            "Braking in vain",
            "A pursuer who saves is at a gap of 0, and may try to capture the evader or disable their mount.",
        ),
        ruling(
            "evasion.barrel-through",
            "Barrelling through",
            "Make a ride check to ram an obstacle: we deal it 4d6, and your mount 2d6. Unless its damage is more than "
            "its HP, you stop and gain no ground that round.",
        ),
        ruling(
            "evasion.ride-fail",
            "A failed ride check",
            "Take 1 off this round's movement score for each point that you missed by. Bad misses are collisions in "
            "uncluttered terrain, and wrong turns in the open.",
        ),
        Rule("evasion.ride-fail-slow", "Missed by 1 to 4", "You make a slow turn, and lose only those points."),
        ruling(
            "evasion.ride-fail-minor",
            "Missed by 5 to 9",
            "You have a minor collision, or take a wrong turn. Unless you change them, the first deals 2d6 to your "
            "mount and the second loses 5 more points.",
        ),
        ruling(
            "evasion.ride-fail-major",
            "Missed by 10 or more",
            "You come to a halt, with a major collision or two wrong turns. The first deals twice the damage, and the "
            "second takes two wrong turns' points off your next roll.",
        ),
    ],
}
