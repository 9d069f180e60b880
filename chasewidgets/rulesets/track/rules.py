"""A round of the movement track."""

from collections.abc import Callable, Sequence

from ...engine import AWAY, Outcome, Table, anyone_left, running
from ...engine.table import bare_margin
from .state import Contestant, Pair, TrackState

FEET_PER_BONUS = 10
MARGIN_PER_POINT = 5
FEET_PER_POINT = 15
"""The ground, won or lost by a card or stunt, that is worth a point."""
SHAKEN_OFF = "shaken off"
OUTRACED = "outraced"

# The rules that decide a pair of tallies: two for the pursuer, and two for the quarry.
CATCH, RACE = "track.catch", "track.race"
GOAL, ESCAPE_GAP = "track.goal-reached", "track.escape-gap"
SHAKING_OFF = {GOAL: "{who} reaches the goal ahead of {pursuer}.", ESCAPE_GAP: "{who} leaves {pursuer} too far behind."}


def movement_bonus(runner: Contestant) -> dict[str, int]:
    sheet = runner.sheet
    if sheet.skill is not None:
        return {"skill": sheet.skill}
    return {"speed": max(0, sheet.speed + runner.extra_speed) // FEET_PER_BONUS}


def points_for(margin: int) -> int:
    """The points that a margin scores: positive for the quarry, negative for the pursuer."""
    if margin == 0:
        return 0
    points = 1 + abs(margin) // MARGIN_PER_POINT
    return points if margin > 0 else -points


def score(chase: TrackState, pair: Pair, points: int) -> tuple[Pair, str | None]:
    """The tallies after a round, and the rule that decides between the two runners, if one now does."""
    pair = Pair(pair.quarry + points, pair.pursuer) if points > 0 else Pair(pair.quarry, pair.pursuer - points)
    goal, lead = chase.goal, pair.quarry - pair.pursuer
    # Only a pursuer's own score catches, so the level tallies of the start do not.
    if points < 0 and lead <= 0 and not chase.setup.is_race:
        return pair, CATCH
    # A lowered goal can leave both tallies past it, and then the higher one counts.
    if goal and pair.quarry >= goal and lead > 0:
        return pair, GOAL
    if goal and pair.pursuer >= goal and lead < 0:
        return pair, RACE
    if chase.escape_gap and lead >= chase.escape_gap:
        return pair, ESCAPE_GAP
    return pair, None


def move_tallies(chase: TrackState, who: Contestant, points: int) -> int:
    """Adds points to someone's tally with each rival, or lost ones to the rival's. Gives the most that a gap moved."""
    fleeing, moved = who.side == "quarry", 0
    for rival in chase.pursuers_of(who) if fleeing else chase.quarries_of(who):
        quarry, pursuer = (who, rival) if fleeing else (rival, who)
        pair = quarry.pair_with(pursuer)
        change = chase.bounded(pair.lead + (points if fleeing else -points)) - pair.lead
        quarry.keep(pursuer, Pair(pair.quarry + max(change, 0), pair.pursuer + max(-change, 0)))
        moved = max(moved, abs(change))
    return moved


def tell_score(tell: Callable[..., None], quarry: Contestant, pursuer: Contestant, pair: Pair, points: int) -> None:
    by = (quarry.rolled or 0) - (pursuer.rolled or 0)
    if points > 0:
        text = "{who} wins by {by} and pulls away {points:point}: {who} {own}, {rival} {other}."
        tell(quarry, "track.margin", text, rival=pursuer, by=by, points=points, own=pair.quarry, other=pair.pursuer)
    elif points < 0:
        text = "{who} wins by {by} and gains {points:point}: {rival} {other}, {who} {own}."
        tell(pursuer, "track.margin", text, rival=quarry, by=-by, points=-points, own=pair.pursuer, other=pair.quarry)
    else:
        text = "A tie scores nothing: {who} {own}, {rival} {other}."
        tell(quarry, "track.tie", text, rival=pursuer, own=pair.quarry, other=pair.pursuer)


def one_against_one(chase: TrackState, table: Table) -> None:
    """A round as the source prints it."""
    [quarry], [pursuer] = chase.fleeing, chase.chasing
    [points] = table.opposed(quarry, chase.chasing, "track.check", "movement check", movement_bonus, points_for)
    pair, rule = score(chase, quarry.pairs[0], points)
    quarry.pairs = (pair,)
    tell_score(table.tell, quarry, pursuer, pair, points)
    if rule in SHAKING_OFF:
        table.tell(quarry, rule, SHAKING_OFF[rule], pursuer=pursuer)
        pursuer.fate = SHAKEN_OFF
        get_away(chase, quarry, rule, table)
    elif rule:
        lose_to(chase, quarry, [pursuer], table)


def several_pursuers(chase: TrackState, table: Table) -> None:
    quarry, pursuers = chase.fleeing[0], running(chase.chasing)
    forget_old_rolls(chase.chasing)
    scores = table.opposed(quarry, pursuers, "track.check", "movement check", movement_bonus, points_for)
    score_quarry(chase, quarry, pursuers, scores, table.tell, table)


def several_fleeing(chase: TrackState, table: Table) -> None:
    """Everyone rolls once, and each quarry is scored against each pursuer as if the two were alone."""
    quarries, pursuers = running(chase.fleeing), running(chase.chasing)
    forget_old_rolls(chase.everyone)
    first, *rest = quarries + pursuers
    margins = table.opposed(first, rest, "track.check", "movement check", movement_bonus, bare_margin)
    behind = dict(zip([who.seat for who in rest], margins, strict=True)) | {first.seat: 0}
    if len(quarries) > 1:  # Everyone's rolls fold beneath this line, and not beneath the first quarry's.
        least = min(behind.values())
        best = [who for who in quarries + pursuers if behind[who.seat] == least]
        table.tell(None, "track.several-fleeing", "[{best:makes/make}|Someone makes] the best pace.", best=best)
    for quarry in quarries:
        rivals = chase.pursuers_of(quarry)
        scores = [points_for(behind[who.seat] - behind[quarry.seat]) for who in rivals]
        score_quarry(chase, quarry, rivals, scores, table.explain, table)
        if quarry.fate is None and chase.pursuers_of(quarry):
            tell_standing(chase, quarry, table)
    drop_idle_pursuers(chase, table)


def forget_old_rolls(runners: list[Contestant]) -> None:
    """Someone who is out of the chase has no speed to show."""
    for who in runners:
        if who.fate:
            who.rolled = None


def score_quarry(
    chase: TrackState,
    quarry: Contestant,
    pursuers: list[Contestant],
    scores: Sequence[int],
    tell: Callable[..., None],
    table: Table,
) -> None:
    """Scores a round against each pursuer, and plays out what that decides. `tell` logs each pair's news."""
    pairs = list(quarry.pairs)
    decided = []
    for place, pursuer in enumerate(pursuers):
        pair, rule = score(chase, pairs[pursuer.number], scores[place])
        pairs[pursuer.number] = pair
        tell_score(tell, quarry, pursuer, pair, scores[place])
        if rule:
            decided.append((pursuer, rule))
    quarry.pairs = tuple(pairs)
    if not decided:
        return

    if winners := [pursuer for pursuer, rule in decided if rule not in SHAKING_OFF]:
        lose_to(chase, quarry, winners, table)
        return
    for pursuer, rule in decided:
        tell(quarry, rule, SHAKING_OFF[rule], pursuer=pursuer)
        if len(chase.fleeing) > 1:
            quarry.shaken_off += (pursuer.number,)
        else:
            pursuer.fate = SHAKEN_OFF
    if len(decided) == len(pursuers) and not chase.still_after(quarry):
        get_away(chase, quarry, decided[-1][1], table)


def tell_standing(chase: TrackState, quarry: Contestant, table: Table) -> None:
    # To name nobody in place of a hidden pursuer would give away that there is one.
    nearest = min(chase.pursuers_of(quarry), key=lambda who: (who.hidden, quarry.pairs[who.number].lead))
    lead = quarry.pair_with(nearest).lead
    if lead == 0:
        text = "{who} is level with {nearest}."
    else:
        text = "{who} leads {nearest} by {gap:point}." if lead > 0 else "{who} trails {nearest} by {gap:point}."
    table.tell(quarry, "track.several-fleeing", text, nearest=nearest, gap=abs(lead))


def get_away(chase: TrackState, quarry: Contestant, rule: str, table: Table) -> None:
    quarry.fate = "escaped"
    quarry.shaken_off = ()  # If the game master brings them back, every pursuer is after them again.
    if len(chase.fleeing) > 1:
        table.tell(quarry, rule, "{who} is clear of every pursuer.")
    else:
        text = "{quarry} wins the race." if chase.setup.is_race else "{quarry} gets away."
        table.end(Outcome.ESCAPED, rule, text, quarry=quarry)


def lose_to(chase: TrackState, quarry: Contestant, winners: list[Contestant], table: Table) -> None:
    alone = len(chase.fleeing) == 1
    if chase.setup.is_race:
        best = max(quarry.pair_with(who).pursuer for who in winners)
        winners = [who for who in winners if quarry.pair_with(who).pursuer == best]
        quarry.fate = OUTRACED
        if alone:
            text = "{winners} wins the race." if len(winners) == 1 else "{winners} win the race in a dead heat."
            table.end(Outcome.OUTRACED, RACE, text, winners=winners)
        else:
            table.tell(quarry, RACE, "[{winners:beats/beat}|Someone beats] {who} to the goal.", winners=winners)
    else:
        quarry.fate = "caught"
        if alone:
            table.end(Outcome.CAUGHT, CATCH, "{winners:catches/catch} {quarry}.", winners=winners, quarry=quarry)
        else:
            table.tell(quarry, CATCH, "[{winners:catches/catch}|Someone catches] {who}.", winners=winners)


def drop_idle_pursuers(chase: TrackState, table: Table) -> None:
    """With several fleeing, a pursuer is shaken off once every quarry who is left is rid of them."""
    if not anyone_left(chase.fleeing):
        return
    for pursuer in running(chase.chasing):
        if all(pursuer.number in who.shaken_off for who in chase.fleeing if who.fate in (None, AWAY)):
            pursuer.fate = SHAKEN_OFF
            table.tell(pursuer, "track.several-fleeing", "{who} has nobody left to chase.")
            for quarry in chase.fleeing:  # If the game master brings them back, they are after everyone again.
                quarry.shaken_off = tuple(number for number in quarry.shaken_off if number != pursuer.number)
