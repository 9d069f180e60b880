"""The vehicle chase's rules, in our own words: setting up, the round and the maneuvers."""

from ....engine import Rule, Side, rulebook
from ....engine.words import signed
from ..setup.maneuvers import STANDARD, rule_of
from .harm import SECTIONS
from .wording import description


def _maneuvers(side: Side) -> list[Rule]:
    return [
        Rule(rule_of(side, each), each.name, description(side, each), "house" if each.house else "source")
        for each in STANDARD.by_id[side].values()
    ]


def _pairings() -> list[Rule]:
    def row(edges: dict[str, int]) -> str:
        return ", ".join(f"{signed(edge)} against {name}" for name, edge in edges.items() if edge)

    return [
        Rule(
            f"pairing-{each.id}",
            f"Pairings for {each.name}",
            f"The predator has {row(STANDARD.pairings[each.name])}.",
            "house",
        )
        for each in STANDARD.predator
    ]


# fmt: off
SETTING_UP = [
    Rule("scope", "What these rules cover", "Any chase over land between transports: cars, bikes, coaches and mounts."),
    Rule("freeform", "Tell the story", "Start a chase wherever the story wants one, and let everyone describe what "
         "their dice have just done.", advice=True),
    Rule("roles", "Predator and prey", "One transport, the predator, is trying to catch another, the prey."),
    Rule("several-predators", "Several predators", "Each predator keeps its own lead, and picks and rolls against the "
         "prey's one maneuver and one roll. The prey's choices go by the nearest; its win works on each predator that "
         "it beats within the maneuver's reach, and its own costs are paid once, by its widest margin. Any predator "
         "can make the catch, and the prey is free when none is left.", "house"),
    Rule("several-prey", "Several flee", "The predators are after whichever transport is nearest as the round begins, "
         "by the usual rules. Each of the others keeps its own lead, and rolls against the nearest predator's total "
         "with no pairing; if it loses, only the lead changes. A finishing maneuver catches or frees just that one "
         "transport, and the nearest must beat every predator with theirs. The chase goes on while both sides have "
         "anyone left.", "house"),
    Rule("stat-defense", "Base Defense", "A transport's listed Defense is its own, before the pilot's Dex."),
    Rule("stat-handling", "Handling", "Handling, good or bad, is added to the pilot's maneuver and crash checks."),
    Rule("stat-hardness", "Hardness", "Hardness comes off each hit, crash or scrape. It does not stop overspeed, "
         "critical hits on the motivation or a wheel, or an attack marked as ignoring it.", "ruling"),
    Rule("stat-size", "Size", "Size is there to help you picture the transport. No chase rule uses it."),
    Rule("stat-hp", "Hit points", "A transport works until its HP reach 0."),
    Rule("lead-unit", "Lead", "The gap between the two sides is the lead, counted in lengths of 10 ft. The game master "
         "may make a length longer or shorter.", core=True),
    Rule("lead-clamp", "From 0 to 30", "The lead never goes below 0 or above 30. Reaching either does not end the "
         "chase, and nobody overtakes.", "ruling", core=True),
    Rule("lead-predator-start", "The predator starts it", "The first lead is 2d6 + 3 lengths.", core=True),
    Rule("lead-prey-start", "The prey bolts", "The first lead is 2d6 + 8 lengths.", core=True),
    Rule("lead-initiative", "Nobody clearly starts it", "The pilots roll initiative, again if they tie, and the winner "
         "counts as the starter. The quickest predator rolls for that side.", "ruling"),
    Rule("speed", "One speed for all", "The whole chase moves at one speed in MPH. The terrain sets it at the start, "
         "rounded down, and maneuvers change it.", "ruling"),
]

TERRAIN = [
    Rule("open-speed", "Open terrain", "On empty roads and flat country, the chase starts at 75% of the highest top "
         "speed in it, even if that is too fast for someone.", core=True),
    Rule("open-bonus", "Speed tells in the open", "In open terrain, the side with the higher top speed, as it now "
         "stands, has +2 on maneuver and crash checks. If they are equal, neither has.", "ruling"),
    Rule("open-obstacle", "Obstacles in the open", "A 1 on a d10 brings an obstacle of DC 12."),
    Rule("close-speed", "Close terrain", "In streets and on winding tracks, the chase starts at 50% of the highest top "
         "speed. Neither side has a bonus.", core=True),
    Rule("close-obstacle", "Obstacles in close terrain", "A 1 on a d6 brings an obstacle of DC 18."),
    Rule("tight-speed", "Tight terrain", "In a market, on a steep hill or across a battlefield, the chase starts at "
         "25% of the highest top speed.", core=True),
    Rule("tight-bonus", "Handling tells in tight terrain", "In tight terrain, the side with the better handling, as it "
         "now stands, has +1 on maneuver and crash checks. If they are equal, neither has.", "ruling"),
    Rule("tight-obstacle", "Obstacles in tight terrain", "A 1 on a d4 brings an obstacle of DC 24."),
    Rule("terrain-change", "Changing terrain", "Some maneuvers, and the game master, can move the chase into other "
         "terrain. Its bonus, obstacles and crash DC apply at once, and the speed stays as it was.", "house"),
]

ROUND = [
    Rule("step-choose", "Step 1: choose maneuvers", "Each pilot picks a maneuver in secret. All are shown together.",
         core=True),
    Rule("step-check", "Step 2: maneuver checks", "Each pilot rolls d20 + skill + handling, against the other. The "
         "higher top speed has +2 in open terrain, and the better handling +1 in tight.", core=True),
    Rule("step-action-dice", "Step 3: action dice", "Having seen the rolls, pilots may spend action dice to raise a "
         "total or to switch on a critical. The side that is behind goes first, and each may answer the other.",
         "ruling", core=True),
    Rule("action-die", "What an action die is", "A pilot has 3d4 for the chase unless their sheet says otherwise. A "
         "die adds to a maneuver check or a failing crash check, and on its top face it is rolled and added again. "
         "It is offered wherever it could change the result. With house rules off, it does not explode, and cannot "
         "go on a crash check.", "house"),
    Rule("critical", "Criticals and fumbles", "One action die turns your natural 20 on a maneuver check into a win by "
         "at least 1, or a rival's natural 1 into a crash check. Two criticals cancel. In a game without action dice, "
         "both happen by themselves.", "house"),
    Rule("step-resolve", "Step 4: resolve", "The winner's maneuver takes effect and moves the lead. The margin is the "
         "winner's total less the loser's.", core=True),
    Rule("step-obstacle", "Step 5: obstacles", "Each round the game master rolls one die, and a 1 brings an obstacle: "
         "d10 and DC 12 in open terrain, d6 and DC 18 in close, d4 and DC 24 in tight. They may move the DC by up to "
         "2, or do without obstacles.", core=True),
    Rule("obstacle-check", "Avoiding an obstacle", "The prey and then each predator rolls skill or Reflex, whichever "
         "is better, against the obstacle's DC. Whoever fails owes a crash check.", "ruling", core=True),
    Rule("step-actions", "Step 6: other actions", "Each passenger has one full action or two half actions. An attack, "
         "climbing out and jumping across are a half action each.", "ruling", core=True),
    Rule("nothing-in-reach", "Acting with nothing in reach", "Anyone whom a person plays may act even with nothing to "
         "attack or jump to, after those who have. A crew that lets this go by is not asked again until something "
         "is in reach, or the game master sets its Wants to act. A passenger with crew actions is always asked.",
         "ruling"),
    Rule("pilot-action", "A pilot's action", "A pilot may take one half action, and then has −4 on the next maneuver "
         "check. Crash checks do not suffer.", "ruling", core=True),
    Rule("step-crash", "Step 7: crash checks", "A fumble, a lost wheel, an obstacle, a maneuver or heavy damage can "
         "call for a crash check. Each pilot who owes one rolls it now: d20 + skill + handling. The source does "
         "not list obstacles here.", "ruling", core=True),
    Rule("overspeed", "Overspeed", "As the round ends, each transport whose top speed is below the chase's speed loses "
         "4 HP. If that cripples it, the crash check waits for the next round; if it disables it, the check is made "
         "at once, unless the pilot has already made one. It never changes a result that the round has already given.",
         "ruling", core=True),
    Rule("overspeed-daredevil", "A Daredevil's overspeed", "A Daredevil's transport loses 2 HP, not 4."),
    Rule("overspeed-unsoaked", "Nothing stops overspeed", "Hardness does not reduce overspeed damage, which comes on "
         "top of all the round's other damage."),
    Rule("end", "How it ends", "Rounds go on until a finishing maneuver wins, or a transport crashes or is disabled, "
         "even if the wreck still runs. Then only crash checks that are already owed are made. "
         "A side that is wrecked alone loses. If both are wrecked in one round, neither "
         "wins.", "ruling", core=True),
]

MANEUVERS = [
    Rule("maneuver-list", "The list of maneuvers", "The source lists no maneuvers. Box In, Crowd, Barnstorm, Bootleg "
         "Reverse and Lure come from its companion pages, and the rest are ours. A chase cannot be played without "
         "them, so they stay with house rules off. A group can replace the whole list.", "ruling"),
    Rule("maneuver-pairing", "Pairings", "Each pair of maneuvers gives a modifier, from −10 to +10, to the predator's "
         "check. It pays to guess what the rival will pick. With house rules off there are no pairings.", "house",
         core=True),
    Rule("maneuver-adapt", "Fit it to the scene", "A maneuver is an idea, not a script. On horseback, a Bootleg "
         "Reverse is a rearing turn.", advice=True),
    Rule("maneuver-lead", "Lead needed", "Some maneuvers can be picked only at or above a certain lead, or at or below "
         "one."),
    Rule("maneuver-speed", "Changes of speed", "A maneuver changes the speed whether it wins or loses. The change ends "
         "with the round, after crash checks and overspeed, unless the maneuver says that it lasts. Speed never drops "
         "below 0.", "ruling", core=True),
    Rule("maneuver-speed-highest", "Only the larger change", "Of several changes of speed, only the largest counts: "
         "+10 and −15 give −15. Equal and opposite changes cancel.", "ruling"),
    Rule("maneuver-success", "Winning the check", "Only the maneuver with the higher total takes effect. On a tie "
         "neither does, though the speed still changes.", "ruling"),
    Rule("maneuver-daredevil", "Daredevil maneuvers", "Anyone may try one. A pilot with the Daredevil ability takes "
         "less damage from it and, by our own figure, has +2 on the check.", "ruling"),
    Rule("maneuver-daredevil-only", "Daredevil Only", "These cannot be picked without the Daredevil ability."),
    Rule("maneuver-impossible", "That's Impossible!", "Each side has a maneuver of this name, for pilots who have the "
         "ability of the same name."),
    Rule("maneuver-finishing", "Finishing maneuvers", "A finishing maneuver needs the right lead, and ends the chase "
         "if it wins. Steps 5 and 6 are skipped, and the winner makes only the crash checks that the maneuver itself "
         "brings on. A winner who crashes then has not won after all.", "ruling", core=True),
]
# fmt: on

RULES = rulebook(
    {
        "Setting up": SETTING_UP,
        "Terrain": TERRAIN,
        "Each round": ROUND,
        "Maneuvers": MANEUVERS,
        "The predator's maneuvers": _maneuvers("pursuit"),
        "The prey's maneuvers": _maneuvers("quarry"),
        "Pairings": _pairings(),
        **SECTIONS,
    },
    "vehicle",
)
