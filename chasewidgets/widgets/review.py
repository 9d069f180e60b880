"""The widget for stepping through a played chase."""

from typing import TYPE_CHECKING

from ..controller.reviewing import ReviewBoard
from ..learning.debriefing import Debrief
from ..learning.swing_chart import swing_chart
from ..odds.jobs import result_of
from .view import ChannelView

if TYPE_CHECKING:
    import altair as alt


class ReviewWidget(ChannelView[ReviewBoard]):
    """A chase as it was when the review began. Later play leaves it alone."""

    def next(self) -> None:
        self.channel.go(self.channel.review.index + 1)

    def back(self) -> None:
        self.channel.go(self.channel.review.index - 1)

    def explanation(self) -> str:
        """How the latest choice compared with the best, what came of it, and the rules that are new here."""
        review = self.channel.review
        stop, rules = review.stop(), review.game.ruleset.all_rules()
        judgment = [str(result_of(self.channel.judgment(review.choice)))] if review.choice else []
        new = [rules[each.rule] for each in stop.rules if each.rule in rules]
        return "\n".join([*judgment, *stop.story, *(f"{rule.title}: {rule.text}" for rule in new)])

    def debrief(self) -> Debrief:
        """The turning points, and how much was luck and how much was choices."""
        return result_of(self.channel.debrief())

    def chart(self) -> "alt.VConcatChart":
        """The debrief's escape chart, as an Altair chart that shows offline."""
        import altair as alt

        from .offline_chart import offline

        chart = alt.LayerChart.from_dict({**swing_chart(self.debrief()), "title": "Chance of escape"})
        return offline(alt.VConcatChart(vconcat=[chart]))

    def __repr__(self) -> str:
        review = self.channel.review
        return f"<Review: step {review.index + 1} of {len(review.spots)}>"
