"""The number that an attempt must meet, term by term, and the roll against it."""

from msgspec import Struct

from ....engine import D100, Table
from ..state import STREAK, Contender, PercentileState

ATTEMPT, FULL_RUN, TURN, SWITCH = "attempt", "full-run", "turn", "switch"
FUMBLE, PERFECT = 1, 100
CRITICAL_SWING = 20
FAILURE, SUCCESS, PERFECT_SUCCESS = 0, 1, 2

NEGATED = {
    "out of sight": ("out of sight", "lost sight"),
    "bearing down": ("bearing down", "hard pressed"),
    "skill class": ("higher skill class", "lower skill class"),
}
"""The terms that terrain cancels, where one modifier goes by two names."""


class Pack(Struct, gc=False):
    """The pursuers who are still running, taken together."""

    level: int
    skill_class: int
    outnumbering: int
    """How many they are if they outnumber the evaders, or else 0."""


def survey(chase: PercentileState) -> Pack:
    level = skill_class = 0
    pursuers = evaders = 0
    for who in chase.chasing:
        if who.fate is None:
            sheet = who.sheet
            pursuers += sheet.count
            if sheet.level > level:
                level = sheet.level
            if sheet.skill_class > skill_class:
                skill_class = sheet.skill_class
    for who in chase.fleeing:
        if who.fate is None:
            evaders += who.sheet.count
    return Pack(level, skill_class, pursuers if pursuers > evaders else 0)


def can_run(chase: PercentileState, who: Contender) -> bool:
    return chase.room_to_run and not who.fallen and not who.actions_owed


def target_terms(chase: PercentileState, who: Contender, action: str, pack: Pack) -> dict[str, int]:
    """An evader is measured against the best of the pack, and a pursuer against their own quarry."""
    setup = chase.setup
    sheet = who.sheet
    evading = who.side == "quarry"
    targets = setup.targets
    enemy = pack if evading else chase.fleeing[who.quarry or 0].sheet

    if action == TURN:
        terms = {"doubling back" if evading else "backtracking": targets.turn}
    elif enemy.level == sheet.level:
        terms = {"equal enemy": targets.equal}
    elif enemy.level < sheet.level:
        terms = {"weaker enemy": targets.weaker}
    else:
        terms = {"stronger enemy": targets.stronger}

    if who.streak == STREAK:
        terms["out of sight" if evading else "bearing down"] = targets.winning_streak
    elif who.streak == -STREAK:
        terms["hard pressed" if evading else "lost sight"] = targets.losing_streak
    if sheet.skill_class > enemy.skill_class:
        terms["higher skill class"] = targets.outskills
    elif sheet.skill_class < enemy.skill_class:
        terms["lower skill class"] = targets.outskilled
    # A turn earns no attack, so there is nothing to lose by taking it flat out.
    if action == FULL_RUN or (action == TURN and can_run(chase, who)):
        terms["full run"] = targets.full_run
    if pack.outnumbering:
        terms["outnumbered"] = targets.outnumbered * (-pack.outnumbering if evading else pack.outnumbering)
    if sheet.leading:
        terms["leadership"] = targets.leadership
    if sheet.stealthing:
        terms["stealthing"] = targets.stealthing
    if who.swing:
        terms[f"{'failed' if who.swing > 0 else 'successful'} {'double back' if evading else 'backtrack'}"] = who.swing

    if terrain := setup.escape_terrain if evading else setup.pursuit_terrain:
        terms["terrain"] = terrain
    if chase.terrain == "close":
        terms["close terrain"] = targets.close_terrain
    if setup.rolling != "both" and (edge := enemy_edge(chase, who)):
        terms["the enemy's cards and stunts"] = edge
    if setup.terrain_negates != "nothing":
        for name in NEGATED.get(setup.terrain_negates, (setup.terrain_negates,)):
            if name in terms:
                terms[f"terrain negates {name}"] = -terms[name]
    return terms


def enemy_edge(chase: PercentileState, who: Contender) -> int:
    """What effects would add to the roll of an enemy who has no dice. With several, it is the best of them."""
    enemies = chase.pursuers_of(who) if who.side == "quarry" else [chase.fleeing[who.quarry or 0]]
    edges = [
        sum([each.amount for each in enemy.modifiers if each.told]) for enemy in enemies if not chase.has_dice(enemy)
    ]
    return max(edges, default=0)


def rules_for(who: Contender, action: str) -> tuple[str, str, str]:
    """The rule of the target, the rule of the roll, and what the roll is called."""
    if who.side == "quarry":
        if action == TURN:
            return "percentile.escape-target", "percentile.double-back", "double back"
        return "percentile.escape-target", "percentile.escape", "escape attempt"
    if action == TURN:
        return "percentile.capture-target", "percentile.backtrack", "backtrack"
    return "percentile.capture-target", "percentile.capture", "pursuit attempt"


def roll_attempt(chase: PercentileState, who: Contender, action: str, pack: Pack, table: Table) -> int:
    """Gives `FAILURE`, `SUCCESS` or `PERFECT_SUCCESS`. Only a failure is false."""
    target_rule, rule, label = rules_for(who, action)
    target = who.pace = table.total(who, target_rule, "target", **target_terms(chase, who, action, pack))
    who.swing = 0
    who.fallen = False
    if who.actions_owed:
        who.actions_owed -= 1
    if not chase.setup.criticals:
        return SUCCESS if table.passes(who, rule, label, target, D100) else FAILURE

    table.take_overrides()
    bonus = sum([each.amount for each in who.pending(rule)])
    total = who.rolled = table.contest(who, rule, label, D100, target)
    face = total - bonus
    if face == FUMBLE:
        who.fallen = True
        who.next_roll("fall", -CRITICAL_SWING, "")
        text = "A fall fails any target, and {who} will roll at {swing:+} next."
        table.explain(who, "percentile.fumble", text, swing=-CRITICAL_SWING)
        return FAILURE
    if face == PERFECT:
        who.next_roll("perfect roll", CRITICAL_SWING, "")
        text = "A perfect roll: {who} will roll at {swing:+} next."
        table.explain(who, "percentile.perfect", text, swing=CRITICAL_SWING)
    if total < target:
        return FAILURE
    return PERFECT_SUCCESS if face == PERFECT else SUCCESS


def face_needed(chase: PercentileState, who: Contender, action: str) -> int:
    """The lowest d100 that would succeed, with the game master's modifiers counted."""
    target_rule, roll_rule, _ = rules_for(who, action)
    needed = sum(target_terms(chase, who, action, survey(chase)).values())
    if who.modifiers:
        needed += sum([each.amount for each in who.pending(target_rule, check=False)])
        needed -= sum([each.amount for each in who.pending(roll_rule)])
    return above_a_fall(chase, needed)


def above_a_fall(chase: PercentileState, needed: int) -> int:
    """With criticals, a 01 is a fall whatever the target."""
    return max(needed, FUMBLE + 1) if chase.setup.criticals else needed
