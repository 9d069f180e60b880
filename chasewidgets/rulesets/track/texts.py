"""The movement track's rules, in our own words."""

from ...engine import Rule, rulebook

RULES = rulebook(
    {
        "Setting up": [
            Rule("track.equipment", "What you need", "Two runners, one d20, and somewhere to keep score."),
            Rule(
                "track.bonus",
                "Movement bonus",
                "A runner's bonus is a tenth of their speed in feet, so 30 ft gives +3.",
                core=True,
            ),
            Rule("track.rounding", "Odd speeds", "We round down, so 35 ft gives +3 too.", "ruling", core=True),
            Rule(
                "track.skill-bonus",
                "Climbing and swimming",
                "Up a wall or through water, a runner may use their Climb or Swim bonus in place of speed.",
                core=True,
            ),
            Rule(
                "track.tracks",
                "Tallies",
                "Each runner keeps a tally of points, which starts at 0.",
                core=True,
            ),
            Rule(
                "track.goal",
                "The goal",
                "If the quarry is running for somewhere, the game master sets the points that it takes to get there.",
                core=True,
            ),
            Rule(
                "track.head-start",
                "Head start",
                "The quarry may start with points. With none, half of all even chases end at the first score. "
                "With a goal of 10, a head start of 3 lifts the chance of escape from 16% to 43%. "
                "With house rules off, there is none.",
                "house",
                core=True,
            ),
        ],
        "Each round": [
            Rule(
                "track.check",
                "Movement check",
                "Each runner rolls d20 and adds their bonus. The game master rolls for anyone who has no player.",
                core=True,
            ),
            Rule(
                "track.win",
                "Winning the round",
                "The higher total adds 1 point to its runner's tally.",
                core=True,
            ),
            Rule(
                "track.margin",
                "Winning well",
                "Each full 5 between the two totals is worth 1 more point: a margin of 4 scores 1, 5 scores 2, "
                "and 10 scores 3.",
                core=True,
            ),
            Rule("track.loser", "Losing the round", "The loser keeps every point that they had."),
            Rule("track.tie", "Ties", "When the totals are equal, nobody scores.", core=True),
            Rule(
                "track.natural-20",
                "Natural 20",
                "A 20 on the die is only a high number, and earns nothing more.",
            ),
        ],
        "Endings": [
            Rule(
                "track.catch",
                "The catch",
                "A pursuer catches the quarry by scoring enough to draw level. We count jumping past as a catch too, "
                "even with the first score from 0-0, and call that lead level. The source asks only for equal "
                "tallies, but after a tie at 0-0 we let the chase go on.",
                "ruling",
                core=True,
            ),
            Rule("track.encounter", "After a catch", "The chase is over, and an ordinary encounter begins."),
            Rule(
                "track.goal-reached",
                "Reaching the goal",
                "A quarry whose tally meets or passes the goal gets away. A pursuer would have to draw level first, "
                "so in a chase only the quarry can reach it.",
                "ruling",
                core=True,
            ),
            Rule(
                "track.moved-goal",
                "Moving the goal",
                "The game master may move or remove the goal or the escape gap during the chase. The new number "
                "counts when a round is next scored, and a catch in that round comes first. If both tallies are past "
                "the goal, the higher one has reached it.",
                "house",
            ),
            Rule("track.race-catch", "Caught at the gate", "A catch ends the chase, however near the goal is."),
            Rule(
                "track.no-goal",
                "No goal",
                "Without a goal or an escape gap the quarry cannot get away. The chase runs until a catch, "
                "or until the game master stops it.",
                "ruling",
            ),
            Rule(
                "track.escape-gap",
                "Escape gap",
                "The game master may set a lead at which a pursuer is shaken off. With house rules off, there is none.",
                "house",
                core=True,
            ),
            Rule(
                "track.race",
                "Pure race",
                "In a pure race nobody is caught and runners may overtake. The first to the goal wins. Of "
                "pursuers who get there in the same round, the highest tally wins, and equal tallies share the win. "
                "An escape gap, if there is one, still shakes a pursuer off. With house rules off, it is a chase.",
                "house",
                core=True,
            ),
            Rule(
                "track.several-pursuers",
                "Several pursuers",
                "The quarry rolls once a round, and keeps a separate pair of tallies with each pursuer. Reaching the "
                "goal against one shakes that one off. Escape means shaking off them all: a catch by any of "
                "them ends the chase, as does any of them winning a pure race.",
                "house",
                core=True,
            ),
            Rule(
                "track.several-fleeing",
                "Several fleeing",
                "Everyone rolls once a round. Each quarry keeps a pair of tallies with each pursuer, and is caught, "
                "outraced or gets away just as if they had fled alone. A pursuer who catches one runs on after the "
                "others. The chase ends when every quarry has a fate, and is split if only some got away.",
                "house",
                core=True,
            ),
        ],
        "Cards and stunts on the track": [
            Rule(
                "track.ground",
                "Ground won and lost",
                "Each 15 ft that a card or stunt gives or takes is a point against every rival: on your tally if "
                "you win it, and on theirs if you lose it. Ground can bring a pursuer level, but only a movement "
                "check catches anyone, and the goal counts when that check is scored.",
                "house",
            ),
            Rule(
                "track.effects",
                "Other effects",
                "A change of speed changes the movement bonus, but not a Climb or Swim bonus. The track has no "
                "actions, so a stunt is free and a lost action costs a point. Harm is announced. Nobody gets away "
                "from a pursuer who is on a shortcut.",
                "house",
            ),
        ],
        "Advice": [
            Rule(
                "track.advice-race",
                "Give them somewhere to go",
                "Most quarries are running to something: a ship, a portal, a gate. Make that the goal.",
                advice=True,
            ),
            Rule(
                "track.advice-goal",
                "Keep the goal low",
                "The author's own example ran 13 rounds to a goal of 10, and felt long. Try less.",
                advice=True,
            ),
        ],
    }
)
