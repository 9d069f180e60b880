"""The Altair charts. Altair is slow to import, so this module is imported only when a chart is needed."""

from typing import Any, Literal

import altair as alt

from ..engine.game import Game
from ..engine.viewer import Viewer
from .lines import Looks, over_rounds
from .plots import COLORS, all_points

MOST_LABELLED_CELLS = 130
LEGEND_COLUMNS = 4


def lead_and_speed(game: Game, viewer: Viewer) -> alt.VConcatChart:
    """Both charts for the whole chase, with their data."""
    points = all_points(game, viewer)
    latest = {point["name"]: point for point in points}

    def by_name(look: Literal["color", "shape", "dash"]) -> alt.Scale:
        return alt.Scale(domain=list(latest), range=[point[look] for point in latest.values()])

    legend = alt.Legend(title=None, orient="top", columns=LEGEND_COLUMNS, symbolStrokeWidth=0)
    looks = Looks(
        alt.Color("name:N", scale=by_name("color"), legend=legend),
        alt.Shape("name:N", scale=by_name("shape"), legend=legend),
        alt.StrokeDash("name:N", scale=by_name("dash"), legend=None),
    )
    data = alt.InlineData(values=points)
    lead, speed = game.ruleset.chart_titles()
    pair = (
        over_rounds(data, "lead", lead, looks),
        over_rounds(data, "speed", speed, looks, limits=game.ruleset.has_speed_limit),
    )
    charts = [chart.properties(width=480, height=150, view={"stroke": None}) for chart in pair]
    return alt.VConcatChart(vconcat=charts, resolve=alt.Resolve(scale={"x": "shared"}))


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
