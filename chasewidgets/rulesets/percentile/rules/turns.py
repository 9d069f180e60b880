"""A round of the percentile chase. A function that can put someone out gives the rule that did, or `None`."""

from operator import attrgetter

from ....engine import D100, Table, running
from ..state import STREAK, Contender, PercentileState
from .decisions import ACTION, COMPASS, HEADING, QUARRY
from .targets import ATTEMPT, FULL_RUN, SWITCH, TURN, Pack, can_run, face_needed, rules_for, survey, target_terms

LOST = "lost the trail"
FUMBLE, PERFECT = 1, 100
CRITICAL_SWING = 20

by_turn = attrgetter("turn")


def initiative_bonus(who: Contender) -> dict[str, int]:
    return {"initiative": who.sheet.initiative}


def behind_by(margin: int) -> int:
    return margin


def roll_initiative(chase: PercentileState, table: Table) -> None:
    if chase.setup.rolling != "both":
        return
    everyone = running(chase.everyone)
    first, *rest = everyone
    margins = [0, *table.opposed(first, rest, "percentile.initiative", "initiative", initiative_bonus, behind_by)]
    # Evaders are listed first, so a full tie goes to them.
    order = sorted([(margins[n], -who.sheet.initiative, n) for n, who in enumerate(everyone)])
    for turn, (_, _, n) in enumerate(order):
        everyone[n].turn, everyone[n].rolled = turn, None
    if table.narrating:
        names = ", ".join(everyone[n].name for _, _, n in order)
        table.tell(None, "percentile.initiative", f"The order of turns is {names}.")


def play_round(chase: PercentileState, table: Table) -> str | None:
    """Gives the rule that put the last evader out, if one did."""
    rolling, pack = chase.setup.rolling, survey(chase)
    if rolling == "evaders":
        for pursuer in running(chase.chasing):
            keep_a_quarry(chase, pursuer, table)
    rollers = (
        chase.fleeing + chase.chasing if rolling == "both" else chase.fleeing if rolling == "evaders" else chase.chasing
    )

    held: set[int | None] = set()
    last, over = None, False
    for who in sorted(rollers, key=by_turn):
        if over or who.fate is not None:
            who.rolled = who.pace = None
            continue
        action = choose_action(chase, who, pack, table)
        if table.narrating:  # The game master may have changed a sheet while the question was open.
            pack = survey(chase)
        passed, attacks = roll_attempt(chase, who, action, pack, table)
        if passed:
            held.add(who.quarry)
        if action == TURN:
            swing_next_attempt(chase, who, passed, table)
            out = None if passed else score_for_pursuers(chase, who, table)
        elif who.side == "pursuit":
            out = pursuit_success(chase, who, attacks, table) if passed else pursuit_failure(chase, who, table)
        else:
            out = escape_success(chase, who, table) if passed else escape_failure(chase, who, table)
        if out:
            last, pack = out, survey(chase)
            over = not pack.evaders

    if rolling == "pursuers":
        for place, evader in enumerate(chase.fleeing):
            if evader.fate is None and place not in held:
                last = escape_success(chase, evader, table, rolled=False) or last
    return last if last and not running(chase.fleeing) else None


def keep_a_quarry(chase: PercentileState, pursuer: Contender, table: Table) -> None:
    if pursuer.quarry is None or chase.fleeing[pursuer.quarry].fate is not None:
        pick_quarry(chase, pursuer, table)


def pick_quarry(chase: PercentileState, pursuer: Contender, table: Table) -> None:
    places = {who.name: n for n, who in enumerate(chase.fleeing) if who.fate is None and n != pursuer.quarry}
    name = table.choose(pursuer, QUARRY) if len(places) > 1 else next(iter(places))
    if pursuer.quarry is not None:
        pursuer.successes, pursuer.streak = 0, min(pursuer.streak, 0)
    pursuer.quarry = places[name]
    table.tell(pursuer, "percentile.pursuit-move", f"{pursuer.name} goes after {name}.")


def choose_action(chase: PercentileState, who: Contender, pack: Pack, table: Table) -> str:
    may_switch = False
    if who.side == "pursuit":
        before = who.quarry
        keep_a_quarry(chase, who, table)
        may_switch = pack.evaders > 1 and who.quarry == before
    # With one legal action the roll is question enough, unless it is a foregone one that will not be asked for.
    if who.streak == -STREAK and not can_run(chase, who) and 1 < face_needed(chase, who, ATTEMPT) <= D100.sides:
        action = ATTEMPT
    else:
        action = table.choose(who, ACTION, may_switch)
    if action == SWITCH:
        pick_quarry(chase, who, table)
        action = table.choose(who, ACTION, False)
    if who.side == "quarry" and chase.setup.headings:
        set_heading(who, action, table)
    return action


def set_heading(evader: Contender, action: str, table: Table) -> None:
    chosen = table.choose(evader, HEADING, action == TURN)
    if chosen != evader.heading:
        evader.heading = next(heading for heading in COMPASS if heading == chosen)
        table.tell(evader, "percentile.direction", f"{evader.name} heads {chosen}.")


def roll_attempt(chase: PercentileState, who: Contender, action: str, pack: Pack, table: Table) -> tuple[bool, int]:
    """Whether the d100 met the target, and the attacks that a pursuer's success would earn."""
    target_rule, rule, label = rules_for(who, action)
    target = who.pace = table.total(who, target_rule, "target", **target_terms(chase, who, action, pack))
    attacks = 0 if action == FULL_RUN or who.fallen else 1
    who.swing, who.fallen = 0, False
    if not chase.setup.criticals:
        return table.passes(who, rule, label, target, D100), attacks

    bonus = sum([each.amount for each in who.pending(rule)])
    total = who.rolled = table.contest(who, rule, label, D100, target)
    if total - bonus == FUMBLE:
        who.fallen = True
        who.next_roll("fall", -CRITICAL_SWING, "")
        text = f"{who.name} falls, which fails any target, and will roll at −{CRITICAL_SWING} next."
        table.tell(who, "percentile.fumble", text)
        return False, 0
    if total - bonus == PERFECT:
        who.next_roll("perfect roll", CRITICAL_SWING, "")
        table.tell(who, "percentile.perfect", f"A perfect roll: {who.name} will roll at +{CRITICAL_SWING} next.")
        attacks *= 2
    return total >= target, attacks


def swing_next_attempt(chase: PercentileState, who: Contender, passed: bool, table: Table) -> None:
    swing, quarry = chase.setup.targets.swing, chase.quarry_of(who)
    who.swing = -swing if passed else swing
    does, do = ("backtracks", "backtrack") if quarry else ("doubles back", "double back")
    result = f"{does}: −{swing}" if passed else f"tries to {do} and loses ground: +{swing}"
    table.tell(who, rules_for(who, TURN)[1], f"{who.name} {result} on the next target.")
    # If a failed turn spared the streak, each side would stall for ever and let the other risk the next failure.
    if not passed and extend_streak(who, -1):
        rule = "percentile.out-of-sight-penalty" if quarry else "percentile.bearing-down-penalty"
        table.tell(who, rule, f"Two failures in a row: {who.name} has one try left.")
    if passed and quarry and quarry.swing < 0:
        quarry.swing = 0
        table.tell(who, "percentile.backtrack", f"That cancels what {quarry.name} gained by doubling back.")


def escape_success(chase: PercentileState, evader: Contender, table: Table, *, rolled: bool = True) -> str | None:
    evader.successes += 1
    if table.narrating:
        rule, how = ("percentile.successes", "pulls away") if rolled else ("percentile.one-side", "slips ahead")
        table.tell(evader, rule, f"{evader.name} {how}: {evader.successes} of {chase.setup.to_escape} to escape.")
    if evader.successes >= chase.setup.to_escape:
        evader.fate = "escaped"
        if table.narrating:
            table.tell(evader, "percentile.escape", f"{evader.name} shakes off the pursuit.")
            leave_a_trail(chase, evader, table)
        return "percentile.escape"
    if rolled and extend_streak(evader, 1):
        table.tell(evader, "percentile.lose-sight", f"Two in a row: {evader.name} is out of sight.")
    return None


def escape_failure(chase: PercentileState, evader: Contender, table: Table) -> str | None:
    if table.narrating:
        table.tell(evader, "percentile.evade-fail", f"{evader.name} fails to pull away.")
    if out := score_for_pursuers(chase, evader, table):
        return out
    if evader.streak == -STREAK:
        evader.fate = "caught"
        table.tell(evader, "percentile.bearing-down-penalty", f"A third failure in a row: {evader.name} is run down.")
        return "percentile.bearing-down-penalty"
    if extend_streak(evader, -1):
        text = f"Two failures in a row: {evader.name} is hard pressed, and must succeed next time or be taken."
        table.tell(evader, "percentile.bearing-down-penalty", text)
    return None


def score_for_pursuers(chase: PercentileState, evader: Contender, table: Table) -> str | None:
    """Pursuers who have no dice of their own gain on every roll that their quarry fails."""
    if chase.setup.rolling == "evaders":
        for pursuer in chase.pursuers_of(evader):
            if out := pursuit_success(chase, pursuer, 1, table, rolled=False):
                return out
    return None


def pursuit_success(
    chase: PercentileState, pursuer: Contender, attacks: int, table: Table, *, rolled: bool = True
) -> str | None:
    quarry, needed = chase.fleeing[pursuer.quarry or 0], chase.setup.to_capture
    pursuer.successes += 1
    if table.narrating:
        text = f"{pursuer.name} gains on {quarry.name}: {pursuer.successes} of {needed} to capture."
        table.tell(pursuer, "percentile.successes" if rolled else "percentile.one-side", text)
        if attacks:
            text = f"{pursuer.name} may attack {quarry.name} {'once' if attacks == 1 else 'twice'}."
            table.tell(pursuer, "percentile.pursue-success" if rolled else "percentile.evade-fail", text)
    if pursuer.successes >= needed:
        quarry.fate = "caught"
        table.tell(pursuer, "percentile.capture", f"{pursuer.name} captures {quarry.name}.")
        return "percentile.capture"
    if rolled and extend_streak(pursuer, 1):
        table.tell(pursuer, "percentile.bearing-down", f"Two in a row: {pursuer.name} is bearing down.")
    return None


def pursuit_failure(chase: PercentileState, pursuer: Contender, table: Table) -> str | None:
    quarry, rule = chase.fleeing[pursuer.quarry or 0], "percentile.out-of-sight-penalty"
    if table.narrating:
        table.tell(pursuer, "percentile.pursuit-move", f"{pursuer.name} fails to gain on {quarry.name}.")
    if pursuer.streak == -STREAK:
        pursuer.fate = LOST
        table.tell(pursuer, rule, f"A third failure in a row: {pursuer.name} loses {quarry.name} and drops out.")
        if not running(chase.chasing):
            for evader in running(chase.fleeing):
                evader.fate = "escaped"
                leave_a_trail(chase, evader, table)
        return rule
    if extend_streak(pursuer, -1):
        text = f"Two failures in a row: {pursuer.name} has lost sight of {quarry.name}, and has one try left."
        table.tell(pursuer, rule, text)
    return None


def extend_streak(who: Contender, result: int) -> bool:
    """Adds a success (1) or a failure (−1) to a streak, and says whether that has just made two in a row."""
    if who.streak == STREAK * result:
        return False
    who.streak = who.streak + result if who.streak * result > 0 else result
    return who.streak == STREAK * result


def leave_a_trail(chase: PercentileState, evader: Contender, table: Table) -> None:
    table.tell(
        evader, "percentile.trackable", f"{evader.name} can still be tracked, at {chase.setup.tracking_bonus:+}."
    )
