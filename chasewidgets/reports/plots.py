"""The rows that the lead and speed charts plot, and the colors and shapes that participants keep."""

from typing import Literal, NotRequired, TypedDict

from ..engine.game import Game
from ..engine.state import AnyParticipant
from ..engine.viewer import Viewer
from .history import rows, seen_state

# Okabe and Ito's color-blind-safe set first, then some of Paul Tol's.
COLORS = (
    "#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9",
    "#AA4499", "#999933", "#7766CC", "#CC6677", "#44AA99", "#888888",
)  # fmt: skip
# Eight shapes and three dashes, so that 24 lines differ without their colors.
SHAPES = ("circle", "square", "triangle-up", "diamond", "triangle-down", "cross", "triangle-left", "triangle-right")
DASHES = ((1, 0), (7, 3), (2, 3))
NUDGE = 4
WIDEST_BUNDLE = 14
"""Equal values are drawn `NUDGE` pixels apart, or closer if together they would be wider than this."""


class Point(TypedDict):
    """One participant at the end of one round, or the chance of escape then."""

    round: int
    name: NotRequired[str]
    color: NotRequired[str]
    shape: NotRequired[str]
    dash: NotRequired[list[int]]
    lead: NotRequired[int]
    speed: NotRequired[int]
    limit: NotRequired[int]
    escaped: NotRequired[float]
    nudge: NotRequired[dict[str, float]]
    """By field, the pixels that keep this point from hiding another of the same value."""


def color(who: AnyParticipant) -> str:
    return str(who.sheet.color or COLORS[who.seat % len(COLORS)])


def points(game: Game, index: int, viewer: Viewer) -> list[Point]:
    """One round's rows.

    Leads are plotted for the side that has several, so that no line is doubled. A line that has begun goes on.
    """
    ruleset, state = game.ruleset, seen_state(game, index, viewer)
    if state is None:
        return []
    everyone = {who.name: who for who in state.everyone}
    began_alone = len(game.origin.setup.sheets("quarry")) == 1
    plotted = {"pursuit": began_alone, "quarry": not began_alone or len(state.fleeing) > 1}
    found = []
    for row in rows(game, index, viewer):
        who = everyone[row["name"]]
        point = Point(round=row["round"], name=who.name, color=color(who))
        point["shape"], point["dash"] = SHAPES[who.seat % len(SHAPES)], list(DASHES[who.seat % len(DASHES)])
        if plotted[who.side]:
            point["lead"] = row["lead"]
        if row["speed"] is not None:
            point["speed"] = row["speed"]
        if viewer.knows(who) and (limit := ruleset.speed_limit(state, who)) is not None:
            point["limit"] = limit
        found.append(point)
    _spread(found, "lead")
    _spread(found, "speed")
    return found


def _spread(found: list[Point], field: Literal["lead", "speed"]) -> None:
    for value in {point[field] for point in found if field in point}:
        level = [point for point in found if point.get(field) == value]
        if gaps := len(level) - 1:
            step = min(NUDGE, WIDEST_BUNDLE / gaps)
            for place, point in enumerate(level):
                point.setdefault("nudge", {})[field] = round((place - gaps / 2) * step, 1)


def all_points(game: Game, viewer: Viewer) -> list[Point]:
    return [point for index in range(len(game.rounds) + 1) for point in points(game, index, viewer)]
