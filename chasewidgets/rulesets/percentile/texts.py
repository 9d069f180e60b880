"""The percentile chase's rules, in our own words."""

from ...engine import Rule, rulebook
from ...engine.rules import advice, house, ruling

# fmt: off
RULES = rulebook({
    "The contest": [
        ruling("system", "A system of its own",
               "The source prints three chase systems with no headings between them. We play them as three games, "
               "and this is the one with targets and successes. No distances or d20 chase bonuses come into it."),
        ruling("roll", "Roll d100, high",
               "An attempt succeeds when a d100 meets or beats its target, so a target of 50 is a 51% chance. "
               "Modifiers go on the target, where less is better. At 1 or less it cannot fail, and past 100 it cannot "
               "succeed. The source names no die, and only this reading makes stronger enemies harder.", core=True),
        Rule("successes", "Successes",
             "Every attempt that you win adds 1 to your tally. Three is the usual number to reach, and the game master "
             "may ask for as few as one, or for many more.", core=True),
        ruling("initiative", "Turns",
               "Everyone rolls d20 + initiative once, and both sides make their attempts in that order. The first to "
               "finish wins at once. A tie goes to the higher modifier and then to the evader; a latecomer goes last.",
               core=True),
        house("one-side", "Only the players roll",
              "If only the evaders roll, any roll that one fails is a success for every pursuer who is after them. If "
              "only the pursuers roll, an evader scores in each round that no pursuer passes a roll against them. "
              "Nobody rolls initiative, and the side without dice has no streaks. With house rules off, both "
              "sides roll.", core=True),
        house("several", "Several a side",
              "Each pursuer goes after one evader and keeps a tally against that one. Changing quarry, by choice or "
              "because the first is out, loses the tally and any winning streak. Each evader has their own fate.",
              core=True),
    ],
    "Escaping": [
        ruling("escape-target", "The target to escape",
               "Start from 25 if the enemy is of a lower level than you, 50 if of the same, and 75 if of a higher. "
               "With several pursuers, we measure you against the best.", core=True),
        ruling("escape", "Escape",
               "Three successes get you away. We count any three, in a row or not.", core=True),
        ruling("evade-fail", "A failed escape",
               "When you fail, each pursuer who succeeded against you that round has one attack and one success. "
               "We take these for the attack and success that their own roll earned, so neither counts twice."),
        Rule("lose-sight", "Breaking sight", "Two successes in a row take you out of your pursuers' sight."),
        ruling("out-of-sight", "Out of sight",
               "After two successes in a row your target is −50, until you fail. A streak comes from your own rolls "
               "alone, so you can be out of sight while a pursuer is bearing down.", core=True),
        ruling("bearing-down-penalty", "Hard pressed",
               "After two failures in a row your target is +50, and a third means capture. It is now or never, so you "
               "may not double back instead.", core=True),
        Rule("direction", "Heading",
             "You choose a heading as you set off, and each attempt is a whole round of movement along it. It changes "
             "no number, so it is asked for only if the setup turns headings on."),
        Rule("turn", "Turning", "You may turn up to 45 degrees with each roll. Anything sharper is doubling back."),
        ruling("double-back", "Double back",
               "In place of an attempt, take any heading and roll against 100 with your modifiers, a full run included "
               "where one is allowed. Your next target is −25 if you succeed and +25 if you fail. It scores "
               "nothing.", core=True),
        ruling("trackable", "The trail remains",
               "Someone who got away can still be tracked, and with a bonus. The source gives no number: ours is +10 "
               "unless you change it."),
    ],
    "Pursuing": [
        Rule("capture-target", "The target to capture",
             "Start from 25 if your quarry is of a lower level than you, 50 if of the same, and 75 if of a higher.",
             core=True),
        ruling("capture", "Capture", "Any three successes against one evader capture them.", core=True),
        Rule("pursuit-move", "Giving chase", "Each attempt is a whole round of movement toward your quarry."),
        Rule("pursue-success", "A successful pursuit",
             "A success goes on your tally and earns one attack on your quarry that round. It is rolled if you "
             "have a weapon and they have an AC. Otherwise, resolve it by your own combat rules.", core=True),
        ruling("bearing-down", "Bearing down",
               "After two successes in a row your target is −50. We keep it until you fail.", core=True),
        ruling("out-of-sight-penalty", "Lost sight",
               "After two failures in a row your target is +50, and a third puts you out of the chase. It is now or "
               "never, so you may not backtrack or change quarry instead.", core=True),
        ruling("backtrack", "Backtrack",
               "In place of an attempt, roll against 100 with your modifiers: your next target is −25 if you succeed "
               "and +25 if you fail.", core=True),
        house("turns-count", "Doubling back, backtracking and streaks",
              "Failing either roll counts toward a losing streak, so that nobody can stall with it, and passing it "
              "ends one. A successful backtrack also cancels the −25 that your quarry won by doubling back. With "
              "house rules off, none of this applies.", core=True),
    ],
    "Modifiers": [
        ruling("full-run", "Full run",
               "Either side may spend the round flat out for −25, unless the ground forbids it. We apply it to that "
               "same round's roll, at the cost of any attack.", core=True),
        Rule("evader-outskills", "A more skilled evader",
             "An evader of a higher skill class than every pursuer, their leader included, has −25.", core=True),
        ruling("evader-outskilled", "A less skilled evader",
               "An evader of a lower skill class than the best pursuer has +25. Skill class and level both count.",
               core=True),
        Rule("pursuer-outskills", "A more skilled pursuer",
             "A pursuer of a higher skill class than their quarry has −25.", core=True),
        Rule("pursuer-outskilled", "A less skilled pursuer",
             "A pursuer of a lower skill class than their quarry has +25.", core=True),
        ruling("evader-outnumbered", "An outnumbered evader",
               "While the pursuers outnumber the evaders, an evader has −10 for every pursuer still running. A crowd "
               "helps the evader: we keep that as printed, since each pursuer also gets a roll.", core=True),
        ruling("pursuer-outnumbered", "A crowd of pursuers",
               "While the pursuers outnumber the evaders, each has +10 for every pursuer still running. Four against "
               "one turn two targets of 50 into 10 for the evader and 90 for the pursuers.", core=True),
        Rule("leadership", "Leadership", "Whoever leads a group, on either side, has +10.", core=True),
        Rule("stealthing", "Stealthing",
             "Sneaking past other enemies who have not noticed you is +30, on either side.", core=True),
        Rule("negating-terrain", "Terrain",
             "The game master may have the terrain add to either side's targets, take from them, or cancel a modifier "
             "for both sides.", core=True),
        ruling("concealment-note", "A stray note on concealment",
               "Beside the outnumbered modifier, the source notes a whole round of no movement and total concealment. "
               "It looks like the remains of a rule for hiding, and we give it no effect."),
    ],
    "Criticals, if you turn them on": [
        ruling("fumble", "A roll of 01",
               "You fall, and fail whatever the target. Your next roll is at −20, and getting up rules out a full run "
               "or an attack with it."),
        ruling("perfect", "A roll of 100",
               "Your next roll is at +20, and a pursuer's attack this round becomes two. The 20 goes on the roll, not "
               "on the target, where it would be a punishment."),
    ],
    "Characters, cards and stunts": [
        house("attack", "Rolling an attack",
              "Roll d20 + your first weapon's bonus against the quarry's AC. A 20 always hits, and a 1 always misses. "
              "At 0 HP they are down and out of the chase, and an evader who is down counts as caught."),
        house("characters", "Characters",
              "A character's level is their power level. Their skill class is 1, or 2 with a speed of 40 ft or more, "
              "or 0 with 20 ft or less. A chase between characters has terrain that cancels the outnumbered "
              "modifier, and as much of either side's advantage as makes it a contest."),
        house("ground", "Ground won and lost",
              "Each full 30 ft that a card or stunt gives or takes is a success, but never the one that wins. Each "
              "foot left over is 1 on your next attempt. Each 10 ft of speed is 5 on every attempt, and no help with "
              "a card. For a side without dice, these go on the enemy's target instead."),
        house("effects", "Other effects",
              "Cards, stunts and attacks are rolled on a d20, where 1 point is worth 5 on the d100. A stunt or a lost "
              "action rules out a full run and an attack for one turn. With no room for a full run, a lost action "
              "costs 15 ft. A route's close terrain is +10 on every target, and its tight terrain forbids a full run."),
    ],
    "Advice": [
        advice("advice-scene", "Set the scene",
               "There is no map here, so your words are all the ground there is. Say where they are before the first "
               "roll, and what each success looks like."),
        advice("advice-motive", "Give them a reason to run",
               "Players would rather fight. Give them a deadline, something to deliver, or a foe who is plainly too "
               "much for them."),
        advice("advice-terrain", "Use memorable ground",
               "Pick places with character, and let them show in the numbers: a bog forbids a full run, and a bare "
               "hillside negates being out of sight."),
        advice("advice-routes", "Offer forks", "Let them choose between routes, each with its own terrain modifier."),
        advice("advice-pace", "Keep it frightening", "When the players stop to debate, count the rounds out loud."),
        advice("advice-roleplay", "Leave room for role-play",
               "Think ahead about whom they might bluff, bribe or beg for help along the way."),
        advice("advice-pursuers", "Plan the pursuit",
               "Decide where the hunters will split up, from how clever they are, how well they know the place, and "
               "how long they had to prepare."),
        advice("advice-finale", "Plan a last stand",
               "If the chase is to end in a fight, let running have bought something: better ground, fewer enemies, "
               "an ally or a find."),
        advice("advice-tracking", "Consider a long hunt", "Escape need not be the end. Trackers can follow for days."),
        advice("tactic-flank", "Flankers", "Send small parties round the side to cut off a route."),
        advice("tactic-ambush", "Ambushes", "Lay ambushes that are small enough to beat."),
        advice("tactic-divert", "Detours", "A deadfall or a collapsing building can force the evaders to double back."),
        advice("tactic-skirmish", "Glory-seekers",
               "Let a reckless few outrun the main body and try to take the party by themselves."),
        advice("tactic-sweepers", "Sweepers", "Send scouts to flush them out. Even a dead one shows where they were."),
        advice("tactic-shortcut", "Shortcuts", "Leave a shortcut to be found, and reward it with an easier target."),
        house("advice-double-back", "When doubling back pays",
              "It works 26% of the time at a full run, and costs a whole attempt, so it seldom does. It is for "
              "when the story needs a new heading.",
              advice=True),
    ],
}, "percentile")
# fmt: on
