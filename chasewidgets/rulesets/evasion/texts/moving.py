"""Setting off, moving and terrain."""

from ....engine.rules import Rule, house, ruling

MOVING = {
    "Setting off": [
        ruling(
            "evasion.initiative",
            "Initiative",
            "Everyone rolls d20 plus their initiative modifier once, and takes turns in that order, always at full "
            "tilt. Ties go to the higher modifier and then to another roll. A latecomer goes last.",
        ),
        ruling(
            "evasion.bonus",
            "Chase bonus",
            "Your evasion or pursuit bonus is your initiative modifier plus your skill. We count the modifier once, "
            "and not the initiative roll.",
            core=True,
        ),
        house(
            "evasion.speed-bonus",
            "Speed bonus",
            "Speed gives a bonus or a penalty, but the source has no figures. Ours is 1 for each full 5 ft above or "
            "below 30, and you may give your own. With house rules off, only your own counts.",
        ),
        Rule(
            "evasion.assess",
            "Looking around",
            "It costs nothing to ask what ground you can see. The track shows the terrain, the obstacles and any "
            "change ahead.",
        ),
        Rule(
            "evasion.signal",
            "Warning your friends",
            "It costs nothing to let your allies know that you are about to run.",
        ),
        ruling(
            "evasion.pre-move",
            "Moving first",
            "You may take a move before the chase is on. Each 5 ft of it comes off your first score as 1 point, but "
            "you keep the ground and avoid a standing start.",
        ),
        Rule(
            "evasion.head-start",
            "Head start",
            "Each evader who surprises the pursuers rolls their own d10, and adds it to their score in round 1 alone.",
            core=True,
        ),
        Rule(
            "evasion.head-start-who",
            "Who has a head start",
            "Only the first to run has one, unless the whole group times it and goes together.",
        ),
        ruling(
            "evasion.head-start-alertness",
            "Alertness",
            "Each pursuer makes one alertness check. An evader loses the head start if any of them meets a DC of 20 "
            "plus that evader's evasion bonus.",
        ),
        Rule(
            "evasion.head-start-obvious",
            "Giving the game away",
            "There is no head start against pursuers who know that you will run, or who heard you say so.",
        ),
    ],
    "Movement": [
        ruling(
            "evasion.score",
            "Movement score",
            "Each round everyone rolls d20 and adds their chase bonus, speed bonus, terrain and any head start. Every "
            '"next roll" bonus or penalty lands on this roll, and they stack.',
            core=True,
        ),
        ruling(
            "evasion.feet",
            "Ground covered",
            "Each point of the score is 5 ft, so 21 is 105 ft. A score of 0 or less is a full stop.",
            core=True,
        ),
        ruling(
            "evasion.compare",
            "Move, then compare",
            "The source moves runners one at a time. We take maneuvers in initiative order, then move everyone, and "
            "only then measure the gaps, or initiative alone would decide. A pursuer who would overtake draws level "
            "with the hindmost evader instead, unless it is a race. One who is already past them turns back.",
            core=True,
        ),
        ruling(
            "evasion.momentum",
            "Standing start",
            "Setting off from a full stop is −5, whatever stopped you. This goes for both sides, and for round 1 "
            "unless you were already moving.",
            core=True,
        ),
        ruling(
            "evasion.fumble",
            "Natural 1",
            "On a natural 1 you fall and cover no ground. Next round you spend your maneuver getting up, and roll at "
            "−20.",
            core=True,
        ),
        ruling(
            "evasion.fumble-stand",
            "Getting up",
            "Standing takes your maneuver in the round after a fall. You still roll to move in that round.",
        ),
        ruling(
            "evasion.fumble-next",
            "After a fall",
            "Your next movement score is at −20. That is the lost momentum, so there is no −5 for a standing start as "
            "well.",
        ),
        ruling("evasion.perfect", "Natural 20", "A natural 20 gives +20 on your next movement score.", core=True),
        ruling(
            "evasion.perfect-attacks",
            "Double attacks",
            "A natural 20 also doubles the attacks and grabs that you make in that same round.",
        ),
        ruling(
            "evasion.exhaustion",
            "Exhaustion",
            "From your second round of running, make a Fortitude save before you move. The DC starts at 1 and rises "
            "by 1 for each round that you run. A natural 1 is not an automatic failure.",
            core=True,
        ),
        ruling(
            "evasion.exhausted",
            "Being exhausted",
            "Failing the save halves your score, rounded down. Rolls of strength and agility take a "
            "penalty too, which is −3 unless you change it.",
            core=True,
        ),
        ruling(
            "evasion.sprinting",
            "Sprinting",
            "This proficiency adds 5 to every movement score, and so cancels a standing start. You may limit it to "
            "standing starts.",
        ),
        ruling(
            "evasion.running",
            "Running",
            "This class skill adds 2 to your chase bonus, and 1 more for each full 5 of skill.",
        ),
        Rule(
            "evasion.running-endurance",
            "Running for hours",
            "Each point that Running adds is also an hour, or 600 rounds, before saves against exhaustion begin.",
        ),
        Rule(
            "evasion.special-skills",
            "Special skills",
            "Sprinting takes one proficiency, and Running takes the right class. Everything else is open to anyone.",
        ),
    ],
    "Terrain": [
        Rule(
            "evasion.terrain-move",
            "Terrain and movement",
            "Both sides add the terrain's movement bonus: +8 open, +6 uncluttered, +4 cluttered, +2 congested, 0 "
            "obstructed.",
            core=True,
        ),
        ruling(
            "evasion.terrain-runner",
            "Terrain and escape",
            "The hide, outpace and outrun figures are for evaders alone. We read the last two as feet added to the "
            "500 ft lead.",
        ),
        ruling(
            "evasion.terrain-average",
            "Crossing terrains",
            "A move that crosses from one terrain to another uses the average of their movement bonuses: open to "
            "congested is +5. It always carries you at least to the boundary.",
        ),
        Rule(
            "evasion.terrain-open",
            "Open terrain",
            "Nothing is in the way. Movement +8, hide −10, outpace +100, outrun +200, shadowing +1.",
        ),
        Rule(
            "evasion.terrain-uncluttered",
            "Uncluttered terrain",
            "Thin woods, a stony hill or a bare room. Movement +6, hide −5, outpace +75, outrun +150, shadowing +2.",
        ),
        Rule(
            "evasion.terrain-cluttered",
            "Cluttered terrain",
            "A furnished hall or a broad corridor. Movement +4, hide +0, outpace +50, outrun +100, shadowing +3.",
        ),
        Rule(
            "evasion.terrain-congested",
            "Congested terrain",
            "A crowded room, a winding passage or stairs. Movement +2, hide +5, outpace +40, outrun +80, shadowing +4.",
        ),
        Rule(
            "evasion.terrain-obstructed",
            "Obstructed terrain",
            "Rubble or a choked passage. Movement +0, hide +10, outpace +30, outrun +60, shadowing +5.",
        ),
        ruling(
            "evasion.shadowing",
            "Shadowing",
            "Pursuers cut the corners that an evader has to find, so they add from +1 in the open to +5 in obstructed "
            "terrain. In a race it helps only a pursuer who is behind.",
            core=True,
        ),
        ruling(
            "evasion.shadowing-evader",
            "An evader's home ground",
            "If the evader knows the area and the pursuer does not, the evader has the shadowing bonus instead. Each "
            "runner is compared with their nearest rival.",
        ),
        Rule(
            "evasion.shadowing-double",
            "A pursuer's home ground",
            "If the pursuer knows the area and the evader does not, the pursuer's shadowing bonus is doubled.",
        ),
        ruling(
            "evasion.shadowing-outpaced",
            "Nobody to shadow",
            "Shadowing stops for as long as the pursuer is outpaced, or the evader is hiding.",
        ),
        ruling(
            "evasion.cornered",
            "Cornered",
            "An evader in a dead end rolls at −20. We let it end when they gain any ground, or floor a pursuer with a "
            "knockdown.",
        ),
        ruling(
            "evasion.multiple-paths",
            "Multiple paths",
            "A pursuer who has lost sight of the evader takes −5 on every movement score for each route that they "
            "might have taken. It needs two routes or more, so two are −10.",
        ),
        ruling(
            "evasion.visibility",
            "Poor visibility",
            "Darkness or fog adds a number of your choosing to stealth checks for hiding. It adds the same to a "
            "pursuer's shadowing, unless the evader knows the area.",
        ),
        ruling(
            "evasion.flying",
            "Flying",
            "Fliers ignore the terrain and obstacles that they can rise above, and we count the sky as open terrain. "
            "Under a roof they are treated like anyone else.",
        ),
        ruling(
            "evasion.weather",
            "Weather",
            "Bad weather is a penalty on all of a flier's checks. The source gives no figures: ours are −2 for wind "
            "or rain, and −5 for ice or snow.",
        ),
    ],
}
