"""The debrief's escape chart, as Vega-Lite. Importing Altair would hold up the kernel for longer than a debrief."""

from itertools import groupby
from typing import Any

from .debriefing import Debrief

COLORS = {
    "Luck": "#8a93a6",
    "Fleeing side's choices": "#D55E00",
    "Chasing side's choices": "#0072B2",
    "Game master": "#009E73",
    "Luck and choices": "#CC79A7",
}
GOLD, INK = "#f2c14e", "#2a2005"


def swing_chart(debrief: Debrief) -> dict[str, Any]:
    """A bar for each swing, from the chance before it to the chance after. The turning points are numbered."""
    rows = []
    for index, members in groupby(debrief.swings, key=lambda swing: swing.round):
        swings = list(members)
        for place, swing in enumerate(swings):
            left, width = index - 0.5 + place / len(swings), 1 / len(swings)
            turn = debrief.turning_points.index(swing) + 1 if swing in debrief.turning_points else 0
            edges = {"left": left, "middle": left + width / 2, "right": left + width}
            rows.append({**edges, "before": swing.before, "after": swing.after, "cause": swing.cause, "turn": turn})
    rounds = sorted({swing.round for swing in debrief.swings})
    across = {"domain": [min(rounds, default=1) - 0.5, max(rounds, default=1) + 0.5], "nice": False, "zero": False}
    ticks = {"values": rounds, "format": "d", "grid": False, "labelOverlap": True}
    up = _number("after", title=None, scale={"domain": [0, 1]}, axis={"format": "%", "values": [0, 0.5, 1]})
    causes = {"domain": list(debrief.totals), "range": [COLORS[cause] for cause in debrief.totals]}
    legend = {"orient": "top", "title": None, "columns": 2}
    color = {"field": "cause", "type": "nominal", "scale": causes, "legend": legend}
    span = {"x": _number("left", title="Round", scale=across, axis=ticks), "x2": {"field": "right"}, "y": up}
    middle = {"x": _number("middle"), "y": up}

    bars = {"mark": {"type": "rect", "opacity": 0.8}, "encoding": {**span, "y2": {"field": "before"}, "color": color}}
    levels = {"mark": {"type": "rule", "strokeWidth": 2, "color": COLORS["Luck"]}, "encoding": span}
    disc = {"type": "circle", "size": 260, "opacity": 1, "color": GOLD, "stroke": INK, "strokeWidth": 1}
    number = {"type": "text", "color": INK, "fontWeight": "bold"}
    turns = [{"filter": "datum.turn > 0"}]
    discs = {"mark": disc, "encoding": middle, "transform": turns}
    numbers = {"mark": number, "encoding": {**middle, "text": _number("turn")}, "transform": turns}
    layers = [bars, levels, discs, numbers]
    return {"data": {"values": rows}, "layer": layers, "view": {"stroke": None}, "width": 420, "height": 180}


def _number(field: str, **options: Any) -> dict[str, Any]:
    return {"field": field, "type": "quantitative", **options}
