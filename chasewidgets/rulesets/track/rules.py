"""A round of the movement track."""

from ...engine import Outcome, Table, counted, running
from .state import Tally, TrackState

FEET_PER_BONUS = 10
MARGIN_PER_POINT = 5
SHAKEN_OFF = "shaken off"


def movement_bonus(runner: Tally) -> dict[str, int]:
    sheet = runner.sheet
    if sheet.skill is not None:
        return {"skill": sheet.skill}
    return {"speed": sheet.speed // FEET_PER_BONUS}


def points_for(margin: int) -> int:
    """The points that a margin scores: positive for the quarry, negative for the pursuer."""
    if margin == 0:
        return 0
    points = 1 + abs(margin) // MARGIN_PER_POINT
    return points if margin > 0 else -points


def play_round(chase: TrackState, table: Table) -> None:
    quarry, pursuers = chase.fleeing[0], running(chase.chasing)
    scores = table.opposed(quarry, pursuers, "track.check", "movement check", movement_bonus, points_for)
    race, goal, winner, shaken_off_by = chase.setup.race, chase.goal, None, None
    for n, pursuer in enumerate(pursuers):
        points = scores[n]
        if points > 0:
            pursuer.quarry_points += points
        else:
            pursuer.position -= points
        if table.narrating:
            tell_score(quarry, pursuer, points, table)

        lead = pursuer.quarry_points - pursuer.position
        # Only a pursuer's own score catches, so the level tallies of the start do not.
        if points < 0 and lead <= 0 and not race:
            winner = winner or pursuer
        # A lowered goal can leave both tallies past it, and then the higher one counts.
        elif goal and pursuer.quarry_points >= goal and lead > 0:
            pursuer.fate, shaken_off_by = SHAKEN_OFF, "track.goal-reached"
            table.tell(quarry, shaken_off_by, f"{quarry.name} reaches the goal ahead of {pursuer.name}.")
        elif goal and pursuer.position >= goal and lead < 0:
            winner = winner if winner and winner.position >= pursuer.position else pursuer
        elif chase.escape_gap and lead >= chase.escape_gap:
            pursuer.fate, shaken_off_by = SHAKEN_OFF, "track.escape-gap"
            table.tell(quarry, shaken_off_by, f"{pursuer.name} falls too far behind {quarry.name}.")

    if winner and race:
        quarry.fate = "outraced"
        table.end(Outcome.OUTRACED, "track.race", race_result(winner, pursuers))
    elif winner:
        quarry.fate = "caught"
        table.end(Outcome.CAUGHT, "track.catch", f"{winner.name} catches {quarry.name}.")
    elif shaken_off_by and not running(pursuers):
        quarry.fate = "escaped"
        table.end(Outcome.ESCAPED, shaken_off_by, f"{quarry.name} {'wins the race' if race else 'gets away'}.")


def race_result(winner: Tally, pursuers: list[Tally]) -> str:
    *others, last = [each.name for each in running(pursuers) if each.position == winner.position]
    return f"{', '.join(others)} and {last} win the race in a dead heat." if others else f"{last} wins the race."


def tell_score(quarry: Tally, pursuer: Tally, points: int, table: Table) -> None:
    tallies = f"{quarry.name} {pursuer.quarry_points}, {pursuer.name} {pursuer.position}"
    if points == 0:
        table.tell(None, "track.tie", f"A tie scores nothing: {tallies}.")
        return
    winner, loser = (quarry, pursuer) if points > 0 else (pursuer, quarry)
    margin = (winner.rolled or 0) - (loser.rolled or 0)
    extra = f"margin of {winner.rolled} − {loser.rolled} = {margin}, 1 for each full {MARGIN_PER_POINT}"
    table.total(None, "track.margin", f"Points for {winner.name}", winning=1, **{extra: abs(points) - 1})
    scored = counted(abs(points), "point")
    table.tell(winner, "track.win", f"{winner.name} wins by {margin} and scores {scored}: {tallies}.")
