"""Getting away, and the endings."""

from ....engine.rules import Rule, house, ruling

ESCAPING = {
    "Getting away": [
        ruling(
            "evasion.pursuit-sight",
            "Sight and range",
            "A pursuer needs to see an evader to shadow, attack or box them in. One who is outpaced, or whose quarry "
            "is hiding, can only keep running.",
        ),
        ruling(
            "evasion.outpace",
            "Outpacing",
            "A lead of 500 ft over the nearest pursuer puts you out of sight. Terrain adds to it: 600 ft open, 575 "
            "uncluttered, 550 cluttered, 540 congested, 530 obstructed. The scenarios shorten the 500.",
            core=True,
        ),
        Rule(
            "evasion.outpace-hide",
            "Going to ground",
            "While you are outpacing you may hide as your maneuver, and the chase becomes a search.",
        ),
        ruling(
            "evasion.outpace-sprint",
            "Pressing on",
            "In each round that you begin outpacing and do not hide, add 10 to your movement score.",
            core=True,
        ),
        ruling(
            "evasion.outrun",
            "Outrunning",
            "With a longer lead you turn off unseen and are gone for good: 700 ft open, 650 uncluttered, 600 "
            "cluttered, 580 congested, 560 obstructed.",
            core=True,
        ),
        ruling(
            "evasion.hide",
            "Hiding",
            "Make your move for the round, and hide at the end of it. Roll stealth, with the terrain's hide figure "
            "and any concealment.",
            core=True,
        ),
        ruling(
            "evasion.search",
            "Searching",
            "When a pursuer reaches the end of the trail, everyone in earshot stops to search one place each, or "
            "runs on. A searcher in the right place finds you if their perception meets your stealth. Hiders name "
            "their places in secret at the first search, and stay there until they have to hide again. Every "
            "searcher rolls, though the source asks it only in the right place, so that a roll gives nothing away.",
            core=True,
        ),
        ruling(
            "evasion.hide-group",
            "Hiding together",
            "A place must have room for all who hide in it, and we count anyone left without one as found. Only the "
            "worst stealth in a place counts, and finding one finds them all.",
            core=True,
        ),
        ruling(
            "evasion.hide-reroll",
            "Hiding better",
            "A hider may spend their maneuver on a new stealth check, and must keep it. Each pursuer in earshot gets "
            "a free perception check, and one who meets it has spotted them.",
        ),
        ruling(
            "evasion.passed-over",
            "Passed over",
            "If every searcher misses you or runs on, you may try to sneak away. If you stay, pursuers with nobody "
            "else to chase search again.",
            core=True,
        ),
        ruling(
            "evasion.sneak-away",
            "Sneaking away",
            "Roll stealth at +10 against every pursuer's perception, and escape if none meets it. The source has you "
            "wait until they leave. We let you try as soon as you are passed over, since pursuers with nobody else "
            "to chase would never go.",
            core=True,
        ),
        Rule(
            "evasion.sneak-fail",
            "Heard",
            "If someone hears you, you must hide again. The pursuers come back and search at +5, and at 5 more for "
            "each further time that you are heard.",
            core=True,
        ),
    ],
    "Endings": [
        ruling(
            "evasion.own-fate",
            "Each to their own fate",
            "Evaders are caught or get away one at a time, and the rest run on. A pursuer who makes a catch rejoins "
            "from a standing start. If some are caught and some get away, the result is a split.",
        ),
        Rule("evasion.end-disabled", "Down", "The chase ends when everyone on one side is dead or below 0 HP."),
        ruling(
            "evasion.end-unable",
            "Unable to go on",
            "The chase ends when a whole side cannot or will not move. We call it after 5 rounds in which none of "
            "them gains ground, hides or is in reach of their quarry.",
        ),
        ruling(
            "evasion.end-captured",
            "Captured",
            "The chase ends when every evader is taken. A gap of 0 is not enough: it takes a grab that holds.",
            core=True,
        ),
        Rule("evasion.end-outrun", "Clean away", "The chase ends when every evader has outrun the nearest pursuer."),
        ruling(
            "evasion.end-give-up",
            "Giving up",
            "Anyone may give up, and the chase ends when a whole side has. Pursuers whom the computer plays give up "
            "after 5 rounds if none of them can hit any evader, and after 80 rounds in any case.",
        ),
        ruling(
            "evasion.race",
            "Races",
            "In a race runners overtake, and nobody hides or is captured. Whoever is furthest past the line has a "
            "free try at the prize. Rivals who are level make opposed combat rolls to act first.",
        ),
    ],
    "Routes in these rules": [
        house(
            "evasion.cards",
            "Cards are obstacles",
            "A runner meets a card just before their movement roll. Whoever has kept their maneuver picks a way "
            "past. Unless the card says otherwise, passing makes the terrain a step better for the round, and "
            "failing loses 25 ft. Anyone else goes round it, in terrain a step worse. Fliers pass over, and those "
            "who are still or hiding never meet it. A zone's close terrain is cluttered, and its tight is congested.",
        ),
        house(
            "evasion.stunts",
            "Stunts and effects",
            "A stunt takes the round's maneuver, or the next round's once this one is chosen. A lost action is a "
            "lost maneuver and −5 on the next movement score. Each 5 ft of speed is 1 on that score, and on no other "
            "check. Ground is won or lost at once, but never through a barrier, and a capture still needs a gap of 0 "
            "after the move. Harm comes off the runner's own HP.",
        ),
    ],
}
