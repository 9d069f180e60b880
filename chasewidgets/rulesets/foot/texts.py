"""The foot chase's rules, in our own words."""

from ...engine import Rule, rulebook
from ...engine.rules import advice

RULES = rulebook({
    "The round": [
        Rule("lead", "Lead",
              "The lead is the gap in feet: the quarry's movement widens it and a pursuer's narrows it. The game "
              "master sets it at the start. A pursuer stops level with the quarry, and 5 ft or less is within reach.",
              "ruling", core=True),
        Rule("round-order", "Order of a round",
              "First the game master rolls for an obstacle. Then the quarry takes a turn, and then each pursuer.",
              core=True),
        Rule("initiative", "The quarry goes first",
              "Whoever bolted has the initiative, so we never roll for it. For a pursuer who is quick off the mark, "
              "shorten the starting lead.", "ruling"),
        Rule("turn", "A turn",
              "A turn has a move action and a standard action, in either order. The standard action can be traded "
              "for a second move action. A run, a double move or a charge takes both.", core=True),
        Rule("reaction", "No lag",
              "However long the lead, pursuers deal with what the quarry did on their very next turn."),
        Rule("round-lead", "The lead for the round",
              "The gap swings widely between the two sides' turns. Cover, concealment and terrain contests use the "
              "lead as the round began, while reach uses the gap at that moment.", "ruling"),
        Rule("several-pursuers", "Several pursuers",
              "Each pursuer has their own lead, obstacles, endurance and view of the quarry, who rolls once against "
              "them all. One who can see the quarry calls the others back on to the trail as the round ends.",
              "house"),
    ],
    "When several flee": [
        Rule("party", "A fleeing party",
              "The source has one quarry. When several flee, each takes a turn before the pursuit, and is caught or "
              "escapes on their own. They share the terrain, and one of them a round may name a new one. A pursuer is "
              "shaken off only by the whole party.", "house"),
        Rule("targets", "Who is after whom",
              "Each pursuer picks one runner to go after, and may change once a turn as a free action. Their moves, "
              "attacks, obstacles and searches are aimed at that runner. A runner's obstacles and shortcuts work on "
              "those who are after them, but hiding must fool every pursuer. A catch ends the catcher's turn.",
              "house"),
        Rule("slipping-away", "Slipping away",
              "One of a party escapes if, as a round ends, no pursuer has found them in hiding, or every pursuer has "
              "gone past them, or every pursuer is the escape lead away.", "house"),
    ],
    "Terrain": [
        Rule("terrain-clear", "Clear terrain",
              "Bare ground, with no obstacles, hiding places or shortcuts. The faster runner wins.", core=True),
        Rule("terrain-open", "Open terrain",
              "There is room to run, and a little to duck behind or knock over.", core=True),
        Rule("terrain-close", "Close terrain",
              "Crowds and corners rule out running, so a double move is the best pace.", core=True),
        Rule("terrain-tight", "Tight terrain",
              "Nobody can run or push, and movement is halved. We halve the turn's total, and round down to 5 ft.",
              "ruling", core=True),
        Rule("change-terrain", "Change terrain",
              "As a free action, the quarry names a terrain to make for. It arrives in d6 rounds from clear, d4 from "
              "open, d3 from close or d2 from tight.", core=True),
        Rule("change-terrain-delay", "How far it is",
              "The terrain being left sets the wait in rounds: d6 for clear, d4 for open, d3 for close, d2 for tight."),
        Rule("change-terrain-timing", "Arriving",
              "The new terrain arrives as a round starts, before the obstacle roll: on a 1, that is the next round. "
              "Until then, the pursuit may contest it.", "ruling"),
        Rule("change-terrain-dm", "What lies nearby",
              "The game master decides which terrains the setting has, and may call off a change that is under way."),
        Rule("change-terrain-switch", "A change of mind",
              "Once a round the quarry may name a different terrain, which rerolls the wait, or choose to stay.",
              "ruling"),
        Rule("contest-terrain", "Contest terrain",
              "As a move action, a pursuer who began the round under 10 ft behind tries to head the quarry off. Each "
              "rolls the better of area knowledge and Dexterity. A higher total for the pursuer cancels the change. "
              "The source bars that terrain without saying for how long; we let the quarry name it again.",
              "ruling", core=True),
        Rule("contest-range", "Near enough to contest",
              "A contest needs a lead under 10, which we read as feet at the start of the round.", "ruling"),
    ],
    "Moving": [
        Rule("move", "Move", "A move action covers the runner's speed."),
        Rule("double-move", "Double move",
              "In any terrain, a whole turn covers twice the runner's speed, before tight terrain halves it."),
        Rule("run", "Run",
              "In clear or open terrain, with no obstacle ahead, a whole turn covers 4 × speed.", core=True),
        Rule("endurance", "Endurance",
              "A runner has as many free rounds of running as their Constitution score. Each round past that needs a "
              "Constitution check, at DC 10 and 1 harder each time. Failing it leaves them winded.", core=True),
        Rule("winded", "Winded",
              "A runner who fails an endurance check drops to ordinary moves, and cannot run or push. Ten rounds of "
              "one move at most restore all their endurance.", "ruling", core=True),
        Rule("push-it", "Push it",
              "Outside tight terrain, a runner may push a run, double move or move with a DC 15 Constitution check. "
              "Success adds 5 ft, and 5 more for each full 5 over. A total of 9 or less needs a DC 20 Reflex save, "
              "or they fall. We allow one push a turn, with its first move; pushing a single move leaves the "
              "standard action.", "ruling", core=True),
        Rule("push-it-margin", "A strong push", "A total of 15 adds 5 ft, 20 adds 10 ft, 25 adds 15 ft, and so on."),
        Rule("push-it-fall", "Falling",
              "Missing the push by 6 or more calls for a DC 20 Reflex save. We rule that a runner who fails it "
              "covers no ground, loses the rest of the turn, and is prone.", "ruling"),
        Rule("push-it-cost", "The cost of pushing",
              "Pass or fail, a pushed run uses 2 rounds of endurance, and any other push uses 1."),
        Rule("stand-up", "Getting up", "A prone runner spends their next move action getting up.", "ruling"),
    ],
    "Obstacles": [
        Rule("obstacle-clear", "Obstacles in clear terrain", "There are none, so nothing is rolled."),
        Rule("obstacle-open", "Obstacles in open terrain", "Each round, a 1 on a d6 puts one in everyone's way."),
        Rule("obstacle-close", "Obstacles in close terrain", "Each round, a 1 on a d4 puts one in everyone's way."),
        Rule("obstacle-tight", "Obstacles in tight terrain",
              "Each round, a 1 on a d2 puts one in everyone's way. The source also says that "
              "they come almost every round; we follow its table.", "ruling"),
        Rule("obstacle-skill", "The obstacle's skill",
              "A d3 picks Balance, Climb or Jump. The source lists Tumble in brackets, so we keep it for improvising.",
              "ruling"),
        Rule("obstacle-dc", "Random obstacles",
              "A round brings an obstacle 1 time in 6 in open terrain, 1 in 4 in close and 1 in 2 in tight. Its DC "
              "is d10 + 10 for everyone, in Balance, Climb or Jump.", core=True),
        Rule("improvise", "Improvising",
              "Any other of Balance, Climb, Jump and Tumble will do, against a DC that is 2 higher.", core=True),
        Rule("obstacle-no-run", "No running past",
              "Nobody can run in a turn when they face an obstacle, and we rule out a charge too.", "ruling"),
        Rule("obstacle-quarry", "Getting past",
              "An obstacle takes a move action and a skill check, and we rule that this covers no ground. The "
              "standard action may come before or after.", "ruling", core=True),
        Rule("obstacle-pursuit", "The pursuit's obstacles",
              "A pursuer spends a move action on each obstacle, whether the terrain or the quarry put it there. Any "
              "that they have no action for are still there next turn, and none stops an attack on a quarry who is "
              "already within reach.", "ruling"),
        Rule("obstacle-failure", "Failing an obstacle",
              "A failed check costs one more move action, from the next turn if need be. Then the runner is past, "
              "with no second roll.", "ruling", core=True),
        Rule("create-obstacle", "Create obstacle",
              "Outside clear terrain, a standard action puts an obstacle in the other side's way. Its DC is the "
              "total of a Strength, Dexterity or other apt check, at −4 in open terrain. We let the maker name its "
              "skill, or leave that to a d3.", "ruling", core=True),
        Rule("create-obstacle-open", "Little to knock over", "Creating an obstacle is at −4 in open terrain."),
        Rule("create-obstacle-pursuit", "Blocking the way ahead",
              "A pursuer can create an obstacle only with a believable way to put it in front of the quarry, who "
              "meets it next turn. We allow one such obstacle at a time.", "ruling"),
        Rule("in-stride", "In stride",
              "Created obstacles are makeshift: the move action that passes one also covers its ground. So making one "
              "is a bet of one move against two, and not a sure way to escape. It is off when house rules are "
              "off.", "house", core=True),
    ],
    "Hiding and shortcuts": [
        Rule("bluff", "Bluff and hide",
              "Outside clear terrain and out of reach, a standard action pits Bluff against Sense Motive, and then "
              "Hide against Spot. Both of the hider's rolls are at −4 in open terrain and +4 in tight.",
              "ruling", core=True),
        Rule("hide", "Hide",
              "Only those who fell for the bluff roll Spot. Any whose total is below the Hide total lose sight of "
              "the hider; a tie, in either test, goes to the watcher.", "ruling"),
        Rule("bluff-hide-terrain", "Places to hide",
              "Hiding is at −4 in open terrain and +4 in tight. We apply that to both of the hider's checks.",
              "ruling"),
        Rule("search", "The search",
              "A pursuer who has lost sight gets one Spot check against the Hide total on their next turn. Success "
              "costs a move action, and failure the whole turn. If nobody can see the quarry as the round ends, it "
              "escapes.", "ruling", core=True),
        Rule("pursuit-hide", "Following unseen",
              "A pursuer who wins both tests is hidden: the quarry does not know how near they are, or whether they "
              "still follow. It lasts until they are spotted, attack or come within reach.", "ruling"),
        Rule("spot", "Spot",
              "As a move action, the quarry rolls Spot, and sees each hidden pursuer whose Hide total it meets.",
              "ruling"),
        Rule("lay-of-the-land", "Lay of the land",
              "Outside clear terrain, both sides roll area knowledge. The winner, whoever began it, gains 5 ft and 5 "
              "more for each full 5 of margin. We make it a standard action, which it seldom repays, so a setting "
              "makes it free once a turn.", "ruling", core=True),
    ],
    "Attacks": [
        Rule("ranged", "Shooting",
              "A shot takes the standard action that could have been a move. The target has 25% concealment for each "
              "full 50 ft of lead in open terrain or 20 ft in close, and 25% cover for each 10 ft in tight. Use the "
              "lead as the round began; at 100% there is no shot.", "ruling", core=True),
        Rule("cover-clear", "Shots in clear terrain", "Nothing protects the target, at any lead."),
        Rule("cover-open", "Shots in open terrain",
              "Each full 50 ft of lead is 25% concealment. We read 25%, 50% and 75% as d20's degrees, which miss 10%, "
              "20% and 30% of the time; a setting makes them plain miss chances.", "ruling"),
        Rule("cover-close", "Shots in close terrain",
              "Each full 20 ft of lead is 25% concealment, and each 25% is a 10% miss chance.", "ruling"),
        Rule("cover-tight", "Shots in tight terrain",
              "Each full 10 ft of lead is 25% cover. We read 25%, 50% and 75% as d20's degrees, which add 2, 4 and 7 "
              "to Defense.", "ruling"),
        Rule("trip", "Trip",
              "A pursuer within 5 ft makes a touch attack. Then their Strength check must beat the quarry's Strength "
              "or Dexterity check, at 4 for each step of size, to end the chase. It is a standard action, or "
              "ends a run or a charge; after a run it is the only attack allowed.",
              "ruling", core=True),
        Rule("charge", "Charge",
              "With no obstacle that turn, a pursuer whom a double move brings within reach can make that move and "
              "then trip or strike at +2. It works in close and tight terrain too.", "ruling", core=True),
        Rule("strike", "Strike",
              "A pursuer within reach who has not run may attack for damage as a standard action.", "ruling"),
        Rule("defense", "Defense",
              "An attack must meet the target's AC, and a touch attack only 10 + Dexterity. A prone target is 4 "
              "easier to hit in melee, and 4 harder to shoot.", "ruling"),
        Rule("damage", "Damage",
              "A hit deals at least 1 damage. At 0 HP the quarry is caught, and a pursuer is out of the chase.",
              "ruling"),
    ],
    "Endings": [
        Rule("caught", "Caught",
              "The source gives no ending. We rule that drawing level is not enough: the quarry is caught when it is "
              "tripped, drops to 0 HP or turns to fight. The game master may also settle an attack by other means, "
              "and end the chase.", "ruling", core=True),
        Rule("turn-and-fight", "Turn and fight",
              "The quarry may stop on its turn, to fight or to yield. The chase ends as a catch, and an ordinary "
              "encounter begins.", "ruling"),
        Rule("give-up", "Giving up",
              "A pursuer may quit on their turn, and the quarry escapes once none is left. The computer quits when "
              "its patience runs out, or when it is 300 ft behind a quarry who is no slower.", "ruling"),
        Rule("escape-lead", "Escape lead",
              "The game master may set a lead that shakes off any pursuer who ends a round that far behind. It is "
              "off when house rules are off.", "house", core=True),
        Rule("safety", "Reaching safety",
              "The game master may set a number of rounds, after which whoever is still free has reached a boat, a "
              "gate or a friend's door, and escapes. It is off when house rules are off.", "house"),
    ],
    "Routes on foot": [
        Rule("cards", "Cards are obstacles",
              "A zone's terrain holds, and its card takes the place of the round's obstacle roll. Getting past is "
              "each runner's first move action, though a pursuer within reach may attack first. Failing costs what "
              "the card says, or else one more action. A card in front of one side alone counts as a created "
              "obstacle.", "house"),
        Rule("stunts", "What a stunt costs",
              "A stunt takes a standard action, from the next turn if this turn's is spent. A lost action comes from "
              "what is left of the runner's turn, or else is their next standard action.", "house"),
        Rule("effects", "Effects on foot",
              "A change of speed counts in every move, and in no check. Whoever skips obstacles spends no action on "
              "them. Ground never makes a catch: a pursuer stops level, and a runner with less lead than they lose "
              "falls level and loses an action. Harm comes off HP.", "house"),
    ],
    "Advice": [
        advice("scope", "What these rules are for",
                "They give a chase the feel of a film with no map, and with only the skills already on the sheet. "
                "They were written for runners, but need little change for riders or swimmers."),
        advice("melee-advice", "Blows are rare",
                "Two people at full tilt can hardly trade blows. Expect an attack only once an obstacle or a fall "
                "has slowed someone."),
        advice("fight-or-flee", "With a pursuer at your heels",
                "A quarry who is being charged every round has three ways out: turn and fight, make for ground with "
                "room to run, or drop obstacles, which stop a charge."),
    ],
}, "foot")  # fmt: skip
