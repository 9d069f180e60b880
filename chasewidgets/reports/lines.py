"""Altair charts of a number over the rounds.

The build hook runs this file by itself and compiles `board_charts` to Vega, so that a board waits neither for Altair
nor for Vega-Lite. It therefore imports nothing of ours.
"""

from typing import Any, NamedTuple

import altair as alt

Data = alt.NamedData | alt.InlineData
WHOLE = "datum.value % 1 ? '' : datum.label"
"""Labels only whole numbers: over a short span, Vega puts ticks between them."""


class Looks(NamedTuple):
    """What tells one participant's line from another's."""

    color: alt.Color
    shape: alt.Shape
    dash: alt.StrokeDash


FROM_ROWS = Looks(
    alt.Color("color:N", scale=None), alt.Shape("shape:N", scale=None), alt.StrokeDash("dash:N", scale=None)
)
"""The looks that the rows carry themselves, which need no scale and so have no legend."""


def over_rounds(data: Data, field: str, title: str, looks: Looks, *, limits: bool = False) -> alt.LayerChart:
    """A line for each participant, with a point and a tooltip for each round. A limit is a pale band."""
    base = alt.Chart(data).encode(x=_rounds(), color=looks.color, detail="name:N")
    axis = alt.Axis(tickCount={"expr": "max(height / 30, 2)"}, tickMinStep=1, format=",d", labelExpr=WHOLE)
    y = alt.Y(f"{field}:Q", title=title, axis=axis, scale=alt.Scale(zero=False))
    shown = base.transform_filter(f"isValid(datum.{field})").encode(y=y)
    tooltip = [alt.Tooltip("name:N", title="Who"), alt.Tooltip("round:Q", title="Round")]
    layers = [
        shown.mark_line(strokeWidth=2, strokeJoin="round", yOffset=_nudge(field), aria=False).encode(
            strokeDash=looks.dash
        ),
        shown.mark_point(filled=True, size=48, opacity=1, yOffset=_nudge(field), aria=False).encode(
            shape=looks.shape, tooltip=[*tooltip, alt.Tooltip(f"{field}:Q", title=title)]
        ),
    ]
    if limits:
        limit = base.transform_filter("isValid(datum.limit)").mark_line(strokeWidth=4, opacity=0.3, aria=False)
        layers.insert(0, limit.encode(y="limit:Q", tooltip=[tooltip[0], alt.Tooltip("limit:Q", title="Against")]))
    return alt.LayerChart(layer=layers)


def _nudge(field: str) -> Any:
    """It is smaller on a low chart, where a pixel stands for more."""
    return alt.ExprRef(f"(datum.nudge && datum.nudge.{field} || 0) * clamp(height / 120, 0.6, 1)")


def board_charts() -> dict[str, dict[str, Any]]:
    """Vega-Lite specs with a named dataset and no data. The board puts its ruleset's words in place of `$title`."""
    data = alt.NamedData("rows")
    odds = alt.Chart(data).encode(
        x=_rounds(),
        y=alt.Y("escaped:Q", title=None, scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", values=[0, 0.5, 1])),
    )
    tooltip = [alt.Tooltip("round:Q", title="After round"), alt.Tooltip("escaped:Q", title="Escape", format=".0%")]
    area = odds.mark_area(color="currentColor", opacity=0.2, line={"color": "currentColor"}, aria=False)
    dots = odds.mark_circle(color="currentColor", size=30, opacity=1, aria=False).encode(tooltip=tooltip)
    charts = {
        "lead": over_rounds(data, "lead", "$title", FROM_ROWS),
        "speed": over_rounds(data, "speed", "$title", FROM_ROWS),
        "speed and limit": over_rounds(data, "speed", "$title", FROM_ROWS, limits=True),
        "odds": area + dots,
    }
    return {name: _framed(chart) for name, chart in charts.items()}


def _rounds() -> alt.X:
    axis = alt.Axis(tickMinStep=1, tickCount=5, format="d", labelExpr=WHOLE, grid=False)
    return alt.X("round:Q", title="Round", axis=axis, scale=alt.Scale(zero=False, nice=False))


def _framed(chart: Any) -> dict[str, Any]:
    """A fixed frame, and domains that the board sets. While they stay the same, Vega draws only the new points."""
    spec: dict[str, Any] = chart.to_dict()
    spec["params"] = [{"name": name, "value": n % 2} for n, name in enumerate(("first", "last", "low", "high"))]
    for layer in spec["layer"]:
        layer["encoding"]["x"]["scale"]["domain"] = {"expr": "[first, last]"}
        layer["encoding"]["y"].setdefault("scale", {}).setdefault("domain", {"expr": "[low, high]"})
        layer["encoding"]["x"]["title"] = layer["encoding"]["y"]["title"] = None
    frame = {"width": 300, "height": 60, "padding": {"left": 38, "right": 10, "top": 9, "bottom": 20}}
    axes = {"axis": {"ticks": False, "labelPadding": 8}, "axisY": {"domain": False}}
    config = {"view": {"stroke": None}, "aria": False, **axes}
    return {**spec, **frame, "autosize": "none", "background": "transparent", "config": config}
