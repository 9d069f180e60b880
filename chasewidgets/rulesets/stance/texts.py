"""The stance chase's rules, in our own words."""

from ...engine import Rule, rulebook
from ...engine.rules import advice, house

# fmt: off
RULES = rulebook({
    "The evasive stance": [
        Rule("stance.system", "A system of its own",
             "The source prints three chase systems with no headings between them. We play them as three games, and "
             "this is the one with stances and a d100 of feet.", "ruling"),
        Rule("stance.uses", "What it is for",
             "The same stance serves for running away, for running someone down, and for being hard to hit.",
             core=True),
        Rule("stance.cost", "What it costs", "It uses up your move and your full attack for the round.", core=True),
        Rule("stance.room", "Room to run", "It needs 20 ft of straight, clear ground ahead of you.", core=True),
        Rule("stance.distance", "How far you go",
             "Each round you cover your speed + a new d100, in feet. The source adds 1 ft for each 1% without saying "
             "of what: we read that as your skill in the stance, which is 0 unless you set it.", "ruling", core=True),
        Rule("stance.minimum", "At least 20 ft",
             "You go at least 20 ft, and then stop. You may pull up anywhere between that and what you rolled.",
             "ruling", core=True),
        Rule("stance.straight", "No turning",
             "You cannot change direction in the stance. Where the straight is shorter than your roll, we stop you at "
             "its end, and you set off on a new one next round.", "ruling", core=True),
        Rule("stance.armor", "Hard to hit",
             "The stance gives +30 armor, but none against an attacker at touch range.", core=True),
        Rule("stance.exclusive", "One stance only",
             "You hold no other stance in that round, even if you have an ability that lets you switch.", core=True),
        Rule("stance.pass-attack", "Attacks in passing",
             "Coming up behind enemies who are in the evasive stance, you may attack each of them once, for as long as "
             "you have attacks left. Your own stance spent your full attack, so only spare attacks count.", "ruling",
             core=True),
    ],
    "Other choices": [
        Rule("stance.parry", "The parrying stance",
             "For the same move and full attack, stand still and take +20 armor, at touch range too. It is meant for "
             "when you cannot run, so we drop the source's line that it needs 20 ft of room.", "ruling", core=True),
        Rule("stance.no-stance", "No stance",
             "Without a stance you move your speed, corners and all, and may attack the nearest enemy once. You have "
             "no armor bonus. With house rules off, it is only for "
             "someone with no room to run.", "house", core=True),
    ],
    "Endings": [
        Rule("stance.gap", "The gap",
             "Everyone picks a stance, evaders first, and then everyone moves. We compare positions only when all have "
             "moved. The game master sets the starting gap.", "ruling", core=True),
        Rule("stance.catch", "Touch range",
             "An evader who ends a round level with a pursuer, or behind one, is caught, and ordinary combat takes "
             "over. Any other evaders run on, and the pursuers after them.", "ruling", core=True),
        Rule("stance.escape", "Out of sight",
             "An evader who ends a round 200 ft from every pursuer has got away, and only a tracker can follow. "
             "A pursuer who is 200 ft behind every evader is out of the chase.", "ruling", core=True),
    ],
    "Characters, cards and stunts": [
        house("attack", "Rolling an attack",
              "With a weapon that reaches, against someone with an AC, roll d20 + its bonus. A 20 always hits, and a 1 "
              "always misses. Each 5 of a stance's armor is +1 AC. At 0 HP they are down, and an evader who is down "
              "counts as caught. With no weapon or no AC, resolve the attack by your own combat rules."),
        house("characters", "Characters",
              "A character has 1% of skill in the stance for each point of Athletics or Acrobatics, and one spare "
              "attack if they are armed. With Survival, they can track."),
        house("effects", "Effects",
              "Cards, stunts and attacks are rolled on a d20, where 1 point is worth 5 ft on the d100. A stunt or a "
              "lost action leaves only a move at your speed for one turn, with no stance. Ground can bring a pursuer "
              "level, but touch range is judged after everyone has moved. Nobody is lost from sight while anyone is "
              "on a shortcut. A route's close terrain has 110 ft of straight room, and its tight terrain has 80 ft."),
    ],
    "Advice": [
        advice("advice-scene", "Set the scene",
               "Before anyone rolls, say what lies ahead, and how far it runs straight."),
        advice("advice-motive", "Give them a reason to run",
               "A party flees when something matters more than the fight: an hour to keep, a charge to deliver, or an "
               "enemy whom they clearly cannot beat."),
        advice("advice-terrain", "Use memorable ground",
               "Let the place change the chase. Crooked lanes shorten the straight, and fog shortens the gap at which "
               "sight is lost."),
        advice("advice-routes", "Offer forks", "Give them a choice of ways: the long open road, or the winding one."),
        advice("advice-pace", "Keep it frightening", "If the players dither, start counting rounds aloud."),
        advice("advice-roleplay", "Leave room for role-play",
               "Put people along the route who can be talked round, and let the pursuers shout terms."),
        advice("advice-pursuers", "Plan the pursuit",
               "Work out beforehand where the hunters divide. Go by their wits, their knowledge of the ground, and "
               "the time that they had to get ready."),
        advice("advice-finale", "Plan a last stand",
               "Touch range means a fight, so have one ready. Let the run have won them better ground, a thinner "
               "pursuit, help or loot."),
        advice("advice-tracking", "Consider a long hunt",
               "Give the pursuers a tracker, and 200 ft is only the end of the first day."),
        advice("tactic-flank", "Flankers", "Have a few pursuers take a side route, and join the chase close behind."),
        advice("tactic-ambush", "Ambushes", "Put a small fight in their way, one that they can win."),
        advice("tactic-divert", "Detours", "Bring down a tree or a wall, so that the straight ends too soon."),
        advice("tactic-skirmish", "Glory-seekers",
               "Start a few hotheads well ahead of the rest, keen to make the capture alone."),
        advice("tactic-sweepers", "Sweepers", "Send out beaters. Killing them still tells the hunt where to look."),
        advice("tactic-shortcut", "Shortcuts", "Offer a shortcut, and add its feet to the move of whoever takes it."),
    ],
}, "stance")
# fmt: on
