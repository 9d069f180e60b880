"""Altair charts of a number over the rounds.

The build hook runs this file by itself and compiles `board_charts` to Vega, so that a board waits neither for Altair
nor for Vega-Lite. It therefore imports nothing of ours.
"""

from typing import Any

import altair as alt

Data = alt.NamedData | alt.InlineData


def over_rounds(data: Data, field: str, title: str, color: alt.Color, *, limits: bool = False) -> alt.LayerChart:
    """A line for each participant, with a point and a tooltip for each round."""
    base = alt.Chart(data).encode(x=_rounds(), color=color, detail="name:N")
    y = alt.Y(f"{field}:Q", title=title, axis=alt.Axis(tickCount=3, tickMinStep=1, format="~f"))
    shown = base.transform_filter(f"isValid(datum.{field})").encode(y=y)
    tooltip = [alt.Tooltip("name:N", title="Who"), alt.Tooltip("round:Q", title="Round")]
    layers = [
        shown.mark_line(strokeWidth=2, strokeJoin="round", aria=False),
        shown.mark_circle(size=42, opacity=1, aria=False).encode(
            tooltip=[*tooltip, alt.Tooltip(f"{field}:Q", title=title)]
        ),
    ]
    if limits:
        limit = base.transform_filter("isValid(datum.limit)").mark_line(strokeWidth=1, strokeDash=[4, 3], aria=False)
        layers.insert(0, limit.encode(y="limit:Q", tooltip=[tooltip[0], alt.Tooltip("limit:Q", title="Against")]))
    return alt.LayerChart(layer=layers)


def board_charts() -> dict[str, dict[str, Any]]:
    """Vega-Lite specs with a named dataset and no data. The board puts its ruleset's words in place of `$title`."""
    data, color = alt.NamedData("rows"), alt.Color("color:N", scale=None)
    odds = alt.Chart(data).encode(
        x=_rounds(),
        y=alt.Y("escaped:Q", title=None, scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", values=[0, 0.5, 1])),
    )
    tooltip = [alt.Tooltip("round:Q", title="After round"), alt.Tooltip("escaped:Q", title="Escape", format=".0%")]
    area = odds.mark_area(color="currentColor", opacity=0.2, line={"color": "currentColor"}, aria=False)
    dots = odds.mark_circle(color="currentColor", size=30, opacity=1, aria=False).encode(tooltip=tooltip)
    charts = {
        "lead": over_rounds(data, "lead", "$title", color),
        "speed": over_rounds(data, "speed", "$title", color),
        "speed and limit": over_rounds(data, "speed", "$title", color, limits=True),
        "odds": area + dots,
    }
    return {name: _framed(chart) for name, chart in charts.items()}


def _rounds() -> alt.X:
    axis = alt.Axis(tickMinStep=1, tickCount=5, format="d", grid=False)
    return alt.X("round:Q", title="Round", axis=axis, scale=alt.Scale(zero=False, nice=False))


def _framed(chart: Any) -> dict[str, Any]:
    """A fixed frame, and domains that the board sets. While they stay the same, Vega draws only the new points."""
    spec: dict[str, Any] = chart.to_dict()
    spec["params"] = [{"name": name, "value": n % 2} for n, name in enumerate(("first", "last", "low", "high"))]
    for layer in spec["layer"]:
        layer["encoding"]["x"]["scale"]["domain"] = {"expr": "[first, last]"}
        layer["encoding"]["y"].setdefault("scale", {"domain": {"expr": "[low, high]"}, "nice": True})
        layer["encoding"]["x"]["title"] = layer["encoding"]["y"]["title"] = None
    frame = {"width": 300, "height": 60, "padding": {"left": 36, "right": 10, "top": 6, "bottom": 17}}
    axes = {"axis": {"ticks": False, "labelPadding": 6}, "axisY": {"domain": False}}
    config = {"view": {"stroke": None}, "aria": False, **axes}
    return {**spec, **frame, "autosize": "none", "background": "transparent", "config": config}
