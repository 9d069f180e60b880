"""The debrief's escape chart. Altair is slow to import, so this module is imported only when it is needed."""

from itertools import groupby
from typing import Any

import altair as alt

from .debriefing import Debrief

COLORS = {
    "Luck": "#8a93a6",
    "Fleeing side's choices": "#D55E00",
    "Chasing side's choices": "#0072B2",
    "Game master": "#009E73",
    "Luck and choices": "#CC79A7",
}
GOLD, INK = "#f2c14e", "#2a2005"


def swing_chart(debrief: Debrief) -> Any:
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
    across = alt.Scale(domain=[min(rounds, default=1) - 0.5, max(rounds, default=1) + 0.5], nice=False, zero=False)
    ticks = alt.Axis(values=rounds, format="d", grid=False, labelOverlap=True)
    up = alt.Y("after:Q", title=None, scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", values=[0, 0.5, 1]))
    causes = alt.Scale(domain=list(debrief.totals), range=[COLORS[cause] for cause in debrief.totals])
    legend = alt.Legend(orient="top", title=None, columns=2)

    base = alt.Chart(alt.InlineData(values=rows)).encode(y=up)
    spans = base.encode(x=alt.X("left:Q", title="Round", scale=across, axis=ticks), x2="right:Q")
    bars = spans.mark_rect(opacity=0.8).encode(y2="before:Q", color=alt.Color("cause:N", scale=causes, legend=legend))
    levels = spans.mark_rule(strokeWidth=2, color=COLORS["Luck"])
    turns = base.transform_filter("datum.turn > 0").encode(x="middle:Q")
    discs = turns.mark_circle(size=260, opacity=1, color=GOLD, stroke=INK, strokeWidth=1)
    numbers = turns.mark_text(color=INK, fontWeight="bold").encode(text="turn:Q")
    return alt.layer(bars, levels, discs, numbers, view=alt.ViewBackground(stroke=None)).properties(
        width=420, height=180
    )
