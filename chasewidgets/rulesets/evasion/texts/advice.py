"""Advice that no code enforces."""

from ....engine import Rule

ADVICE = {
    "Advice for runners": [
        Rule(
            "evasion.code-word",
            "Agree on a code word",
            "A signal that only the party understands lets everyone leave together and keep the head start. It is one "
            "of the few edges that evaders have, so make the most of it.",
            advice=True,
        ),
        Rule(
            "evasion.terrain-advice",
            "The odds favor the hunter",
            "Catching is meant to be a little easier than escaping, and more so in clutter or a dead end. Open ground "
            "is kinder to your legs, but you can be seen for longer.",
            advice=True,
        ),
        Rule(
            "evasion.blocking-advice",
            "Block from the rear",
            "The best blocker is a fast runner at the back of the group, who can spare the −2 and buys time for "
            "everyone in front.",
            advice=True,
        ),
        Rule(
            "evasion.move-obstacle-advice",
            "Clear the way from the front",
            "A leading pursuer who shifts an obstacle helps every slower friend behind.",
            advice=True,
        ),
        Rule(
            "evasion.large-obstacle",
            "A leap that they cannot follow",
            "A gap between roofs or a high wall can win a long lead, or the whole chase, if only you can get over it. "
            "Set one up as a barrier that cannot be moved or broken.",
            advice=True,
        ),
        Rule(
            "evasion.flying-hide",
            "Land before you hide",
            "There is nothing to hide behind in midair. Come down first, and use the cover on the ground.",
            advice=True,
        ),
    ],
    "Advice for game masters": [
        Rule(
            "evasion.advice-scene",
            "Set the scene",
            "Decide how you will describe the place and the danger before anyone rolls.",
            advice=True,
        ),
        Rule(
            "evasion.advice-finale",
            "Plan the last stand",
            "If the running must end in a fight, let it earn something: better ground, fewer enemies, allies, or a "
            "useful find.",
            advice=True,
        ),
        Rule(
            "evasion.advice-terrain",
            "Pick memorable ground",
            "Give the route places that are worth describing, and let the terrain change along it.",
            advice=True,
        ),
        Rule(
            "evasion.advice-tracking",
            "Consider a long hunt",
            "An escape need not be the end. The pursuers can pick up the trail and follow it for days.",
            advice=True,
        ),
        Rule(
            "evasion.advice-roleplay",
            "Leave room for role-play",
            "Give the players chances to talk, bluff or beg for help along the way.",
            advice=True,
        ),
        Rule(
            "evasion.advice-routes",
            "Offer forks",
            "Build the chase with more than one way to run, so that the players have something to decide.",
            advice=True,
        ),
        Rule(
            "evasion.advice-pace",
            "Keep it frightening",
            "A chase should feel rushed. When the players dither, start counting off the rounds aloud.",
            advice=True,
        ),
        Rule(
            "evasion.advice-pursuers",
            "Plan for the pursuers",
            "Work out where they will split up and what they will try at each stage. Base it on their wits, how well "
            "they know the place, and how long they had to get ready.",
            advice=True,
        ),
        Rule(
            "evasion.advice-motive",
            "Give them a reason to run",
            "Players will stand and fight unless something matters more. Use a deadline, something or someone to "
            "deliver, or a foe who is plainly too much for them.",
            advice=True,
        ),
    ],
    "Tactics for the hunters": [
        Rule(
            "evasion.tactic-flank",
            "Flankers",
            "Send small groups along side routes to get ahead of the party.",
            advice=True,
        ),
        Rule(
            "evasion.tactic-ambush",
            "Ambushes",
            "Put a few small fights in the party's way, each one that they can win.",
            advice=True,
        ),
        Rule(
            "evasion.tactic-divert",
            "Forced detours",
            "Turn the party aside with a falling trap or a collapsing building.",
            advice=True,
        ),
        Rule(
            "evasion.tactic-skirmish",
            "Glory-seekers",
            "Let a rash or blood-mad band rush in ahead of the rest, to try to take the party alone.",
            advice=True,
        ),
        Rule(
            "evasion.tactic-sweepers",
            "Sweepers",
            "Send scouts to flush the party out. Even if they are killed, the hunters learn where it happened.",
            advice=True,
        ),
        Rule(
            "evasion.tactic-shortcut",
            "Shortcuts",
            "Put in a quicker way for whoever knows of it or dares to take it.",
            advice=True,
        ),
    ],
}
