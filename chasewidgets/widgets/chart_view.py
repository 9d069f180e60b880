"""Any Altair chart, drawn with our own copy of Vega, so that it needs no network."""

from typing import Any

import traitlets

from ..engine.errors import ChaseError, shown
from ..odds import Sweep
from .view import View


class Chart(View):
    """What `show` gives."""

    spec: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, chart: Any) -> None:
        super().__init__("chart", spec=chart.to_dict())


def show(chart: object) -> Chart:
    """A widget that draws an Altair chart, or a sweep, offline."""
    import altair as alt

    from ..reports.charts import sweep_chart

    if isinstance(chart, Sweep):
        chart = sweep_chart(chart.fields, list(chart.rows))
    if not isinstance(chart, alt.TopLevelMixin):
        raise ChaseError(f"show takes an Altair chart or a sweep, not {shown(chart)}.")
    return Chart(chart)
