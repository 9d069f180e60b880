"""An ordinary Altair chart that displays through our chart view, since Altair's own renderer needs a CDN."""

from typing import Any

import altair as alt

from .chart_view import show


class OfflineChart(alt.VConcatChart):
    def _repr_mimebundle_(self, *args: Any, **options: Any) -> Any:
        return show(self)._repr_mimebundle_()

    def __repr__(self) -> str:
        return "<Chart>"


def offline(chart: alt.VConcatChart) -> OfflineChart:
    return OfflineChart(vconcat=chart.vconcat, data=chart.data, resolve=chart.resolve)
