"""How the track shows the tallies.

One pair of tallies is drawn as it stands. Several pairs have no common scale, so they are drawn as leads, and the
line at 0 says whom the leads are measured from.
"""

from ...engine import Mark, Scene, Scenery, Token, counted, running
from .state import Contestant, TrackState

OPEN_ROAD = 5
"""The points of track shown beyond the leader when there is nothing to run for."""
SHORT_TRACK = 30
"""A longer track is shown from just behind the last runner, so that the gap stays readable."""

Drawing = tuple[list[Token], list[Mark]]


def scene(chase: TrackState, scenery: Scenery) -> Scene:
    if len(chase.fleeing) > 1:
        tokens, marks = ahead_of_the_pursuit(chase)
    elif len(chase.chasing) > 1:
        tokens, marks = behind_the_quarry(chase, chase.fleeing[0])
    else:
        tokens, marks = at_their_tallies(chase, chase.fleeing[0], chase.chasing[0])
    places = [token.at for token in tokens] + [mark.at for mark in marks]
    high = max(places) if chase.goal or chase.escape_gap else max(places) + OPEN_ROAD
    if len(chase.fleeing) > 1:
        high = max(high, chase.goal or 0)  # So that the scale holds still as leads come and go.
    elif len(chase.chasing) > 1:
        high += 1  # Room for the label of the furthest flag.
    low = min(0, *places) if high <= SHORT_TRACK else min(places) - 2
    return Scene(
        scenery=chase.setup.scenery or scenery,
        low=low,
        high=high,
        tokens=tuple(tokens),
        marks=tuple(marks),
        facts=("Race",) if chase.setup.is_race else (),
        ruler=True,
    )


def at_their_tallies(chase: TrackState, quarry: Contestant, pursuer: Contestant) -> Drawing:
    pair = quarry.pair_with(pursuer)
    behind = pair.quarry - chase.gap(quarry, pursuer)
    tokens = [
        Token(quarry.name, pair.quarry, counted(pair.quarry, "point")),
        Token(pursuer.name, behind, counted(pair.pursuer, "point")),
    ]
    marks = [Mark("goal", chase.goal, f"Goal {chase.goal}")] if chase.goal else []
    if not chase.setup.is_race and not chase.outcome:
        marks.append(Mark("line", pair.quarry, "Catch", means="catch"))
    if chase.escape_gap:
        marks.append(Mark("line", behind + chase.escape_gap, "Out of reach", means="escape"))
    return tokens, marks


def behind_the_quarry(chase: TrackState, quarry: Contestant) -> Drawing:
    """Each pursuer's lane is their own track with the quarry, slid along until the quarry stands at 0."""
    tokens = [Token(quarry.name, 0)]
    marks = [zero_line(chase, f"Points from {quarry.name}")]
    for pursuer in chase.chasing:
        pair, gap = quarry.pair_with(pursuer), chase.gap(quarry, pursuer)
        tokens.append(Token(pursuer.name, -gap, f"{pair.pursuer} against {pair.quarry}"))
        if chase.goal and not pursuer.fate:
            to_go = max(0, chase.goal - pair.quarry)
            marks.append(Mark("goal", to_go, f"{to_go} to go", lane=pursuer.name))
    if chase.escape_gap:
        marks.append(Mark("line", -chase.escape_gap, "Out of reach", means="escape"))
    return tokens, marks


def ahead_of_the_pursuit(chase: TrackState) -> Drawing:
    """The pursuit stands at 0, and each quarry at their lead over the pursuer who is nearest to them."""
    tokens, marks = [], [zero_line(chase, "Points ahead of the nearest pursuer")]
    for quarry in chase.fleeing:
        nearest = chase.nearest_pursuer(quarry)
        lead = chase.gap(quarry, nearest)
        caption = standing(lead, nearest) + points_to_go(chase, quarry)
        tokens.append(Token(quarry.name, lead, "" if quarry.fate else caption))
    for pursuer in chase.chasing:
        nearest = chase.nearest_quarry(pursuer)
        still_chasing = not pursuer.fate and running(chase.fleeing)
        tokens.append(Token(pursuer.name, 0, standing(-chase.gap(nearest, pursuer), nearest) if still_chasing else ""))
    if chase.escape_gap:
        marks.append(Mark("line", chase.escape_gap, "Out of reach", means="escape"))
    far_end = max([chase.goal or OPEN_ROAD] + [token.at for token in tokens] + [mark.at for mark in marks])
    escaped = {who.name for who in chase.fleeing if who.fate == "escaped"}
    return [Token(token.name, far_end) if token.name in escaped else token for token in tokens], marks


def zero_line(chase: TrackState, label: str) -> Mark:
    return Mark("line", 0, label, means=None if chase.setup.is_race else "catch")


def points_to_go(chase: TrackState, quarry: Contestant) -> str:
    """What is left to the goal, against the pursuer with whom most is left."""
    tallies = [quarry.pair_with(who).quarry for who in chase.pursuers_of(quarry)]
    return f", {max(0, chase.goal - min(tallies))} to go" if chase.goal and tallies else ""


def standing(lead: int, rival: Contestant) -> str:
    if lead == 0:
        return f"level with {rival.name}"
    return f"{lead} ahead of {rival.name}" if lead > 0 else f"{-lead} behind {rival.name}"
