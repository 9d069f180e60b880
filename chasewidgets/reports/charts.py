"""The Altair charts. Altair is slow to import, so this module is imported only when a chart is needed."""

from functools import cache
from typing import Any

import altair as alt

from ..engine.game import Game
from ..engine.ruleset import AnyRuleset, Ruleset
from ..engine.viewer import Viewer
from .plots import COLORS, all_points

MOST_LABELLED_CELLS = 130
Data = alt.NamedData | alt.InlineData


def over_rounds(data: Data, field: str, title: str, color: alt.Color, *, limits: bool = False) -> alt.LayerChart:
    """A line for each participant, with a point and a tooltip for each round."""
    base = alt.Chart(data).encode(x=_rounds(), color=color, detail="name:N")
    y = alt.Y(f"{field}:Q", title=title, axis=alt.Axis(tickCount=3, tickMinStep=1, format="d"))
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


def lead_and_speed(game: Game, viewer: Viewer) -> alt.VConcatChart:
    """Both charts for the whole chase, with their data."""
    points = all_points(game, viewer)
    colors = {point["name"]: point["color"] for point in points}
    scale = alt.Scale(domain=list(colors), range=list(colors.values()))
    color, data = alt.Color("name:N", title=None, scale=scale), alt.InlineData(values=points)
    charts = [chart.properties(width=520, height=150) for chart in _pair(game.ruleset, data, color)]
    return alt.VConcatChart(vconcat=charts, resolve=alt.Resolve(scale={"x": "shared"}))


@cache
def live_specs(ruleset: AnyRuleset) -> dict[str, Any]:
    """Specs with a named dataset and no data. They are sent once, and rows follow as changesets."""
    data, color = alt.NamedData("rows"), alt.Color("color:N", scale=None)
    odds = alt.Chart(data).encode(
        x=_rounds(),
        y=alt.Y("escaped:Q", title=None, scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", values=[0, 0.5, 1])),
    )
    tooltip = [alt.Tooltip("round:Q", title="After round"), alt.Tooltip("escaped:Q", title="Escape", format=".0%")]
    area = odds.mark_area(color=COLORS[0], opacity=0.2, line={"color": COLORS[0]}, aria=False)
    dots = odds.mark_circle(color=COLORS[0], size=30, opacity=1, aria=False).encode(tooltip=tooltip)
    charts, titles = (*_pair(ruleset, data, color), area + dots), (*ruleset.chart_titles(), "Chance of escape")
    named = zip(("lead", "speed", "odds"), titles, charts, strict=True)
    return {name: {"title": title, "spec": _live(chart)} for name, title, chart in named}


def sweep_chart(fields: tuple[str, ...], rows: list[dict[str, Any]]) -> alt.VConcatChart:
    """Escape chance and length over one field as lines, or over two as heat maps."""
    # Vega-Lite reads a dot in a field's name as nesting, so the swept fields get plain names.
    axes = dict(zip("xy", fields, strict=False))
    values = [{**{axis: row[path] for axis, path in axes.items()}, **row} for row in rows]
    measures = {"escaped": ("Chance of escape", ".0%", "oranges"), "mean_rounds": ("Mean rounds", ".1f", "blues")}
    tooltip = [alt.Tooltip(f"{axis}:N", title=path) for axis, path in axes.items()]
    tooltip += [alt.Tooltip(f"{name}:Q", title=title, format=form) for name, (title, form, _) in measures.items()]
    x = alt.X("x:O", title=fields[0], sort=None, axis=alt.Axis(labelAngle=0, labelOverlap=True))
    base = alt.Chart(alt.InlineData(values=values)).encode(x=x, tooltip=tooltip)
    charts: list[Any] = []
    for name, (title, form, scheme) in measures.items():
        chart: Any
        if len(fields) == 1:
            line = base.mark_line(point={"color": COLORS[len(charts)]}, color=COLORS[len(charts)])
            chart = line.encode(y=alt.Y(f"{name}:Q", title=title, axis=alt.Axis(format=form)))
        else:
            cells = base.encode(y=alt.Y("y:O", title=fields[1], sort="descending"))
            # The palest part of the scheme, so that each cell's own figure can be read and no legend is needed.
            scale = alt.Scale(scheme={"name": scheme, "extent": [0, 0.6]})
            chart = cells.mark_rect().encode(color=alt.Color(f"{name}:Q", scale=scale, legend=None))
            if len(rows) <= MOST_LABELLED_CELLS:
                chart += cells.mark_text(fontSize=9, color="#1b1e24").encode(text=alt.Text(f"{name}:Q", format=form))
        charts.append(chart.properties(width=330, height=190, title=title))
    return alt.VConcatChart(vconcat=[alt.hconcat(*charts).resolve_scale(color="independent")])


def _rounds() -> alt.X:
    axis = alt.Axis(tickMinStep=1, tickCount=5, format="d", grid=False)
    return alt.X("round:Q", title="Round", axis=axis, scale=alt.Scale(zero=False, nice=False))


def _pair(ruleset: AnyRuleset, data: Data, color: alt.Color) -> tuple[alt.LayerChart, alt.LayerChart]:
    lead, speed = ruleset.chart_titles()
    limits = type(ruleset).speed_limit is not Ruleset.speed_limit
    return over_rounds(data, "lead", lead, color), over_rounds(data, "speed", speed, color, limits=limits)


def _live(chart: Any) -> dict[str, Any]:
    """A chart for the board: a fixed frame, so that no click lays it out again, and one x domain for all."""
    spec: dict[str, Any] = chart.to_dict(validate=False)
    spec["params"] = [{"name": "first", "value": 0}, {"name": "last", "value": 10}]
    for layer in spec["layer"]:
        layer["encoding"]["x"]["scale"]["domain"] = {"expr": "[first, last]"}
        layer["encoding"]["x"]["title"] = layer["encoding"]["y"]["title"] = None
    frame = {"width": 300, "height": 60, "padding": {"left": 36, "right": 10, "top": 6, "bottom": 17}}
    return {**spec, **frame, "autosize": "none", "config": {"view": {"stroke": None}, "aria": False}}
