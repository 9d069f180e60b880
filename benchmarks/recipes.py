"""What `clicks` and `paints` time. These run in the notebook's kernel."""

from itertools import count

import altair as alt
import ipywidgets as w
import vl_convert
from IPython.display import SVG, display
from msgspec.structs import replace

from benchmarks.sizes import go_on_from_the_start, long_game
from chasewidgets.controller.live_odds import LiveOdds
from chasewidgets.engine.viewer import GM_VIEW
from chasewidgets.reports.lines import FROM_ROWS, over_rounds
from chasewidgets.reports.plots import all_points
from chasewidgets.widgets.loading import chase_class

alt.JupyterChart.enable_offline()


def ours(name, rounds, odds):
    """A chase whose next click finishes round `rounds`. Recovery is on, as it is by default.

    Each undo brings new dice, so that the clicks play many different rounds, and the same ones at every size.
    """
    game, dice = long_game(name, rounds - 1), count(0, 1000)

    def new_dice(_):
        if game.state.round < rounds:
            game.rounds[-1] = replace(game.rounds[-1], dice=next(dice))

    go_on_from_the_start(game)
    game.on_change.append(new_dice)
    chase = chase_class(name).of(game)
    chase.controller.feature(LiveOdds).enabled = odds
    return chase


def _with_button(rounds, widget, update):
    """A button that gives `update` a track chase's rows, with and then without the last round."""
    points = all_points(long_game("track", rounds), GM_VIEW)
    button, clicks = w.Button(description="Go"), []

    def clicked(_):
        clicks.append(None)
        update([point for point in points if point["round"] <= rounds - len(clicks) % 2])

    button.on_click(clicked)
    update(points)
    return w.VBox([button, widget])


def _charts(data):
    charts = [
        over_rounds(data, field, field, FROM_ROWS).properties(width=300, height=70) for field in ("lead", "speed")
    ]
    return alt.vconcat(*charts)


def label(rounds):
    text = w.Label()
    return _with_button(rounds, text, lambda points: setattr(text, "value", str(len(points))))


def jupyter_chart(rounds):
    widget = alt.JupyterChart(_charts(alt.InlineData(values=[])), embed_options={"renderer": "svg"})
    return _with_button(rounds, widget, lambda points: setattr(widget, "chart", _charts(alt.InlineData(values=points))))


def param(rounds):
    rows = alt.param(name="rows", value=[])
    fields = {
        field: f"datum.row.{field}" for field in ("round", "name", "lead", "speed", "color", "shape", "dash", "nudge")
    }
    chart = _charts(alt.InlineData(values=[{}])).transform_calculate(row="rows").transform_flatten(["row"])
    widget = alt.JupyterChart(chart.transform_calculate(**fields).add_params(rows), embed_options={"renderer": "svg"})
    return _with_button(rounds, widget, lambda points: setattr(widget.params, "rows", points))


def output(rounds):
    area = w.Output()

    def redraw(points):
        picture = SVG(vl_convert.vegalite_to_svg(_charts(alt.InlineData(values=points)).to_dict()))
        with area:
            area.clear_output(wait=True)
            display({"text/html": picture.data}, raw=True)

    return _with_button(rounds, area, redraw)
