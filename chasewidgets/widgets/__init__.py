"""The ipywidgets. Each is thin: traits, and messages between a controller and the page."""

from typing import Any

from ..controller.board import Board
from ..controller.channel import Channel
from ..controller.classroom import Classroom
from ..controller.controller import Controller
from ..controller.reviewing import ReviewBoard
from .lesson import LessonWidget
from .loading import chase_class
from .review import ReviewWidget
from .view import ChannelView, PlayerView


def _widget_for(channel: Channel) -> ChannelView[Any]:
    if isinstance(channel, Controller):
        return chase_class(channel.game.ruleset.name).showing(channel)
    if isinstance(channel, Classroom):
        return LessonWidget(channel)
    if isinstance(channel, ReviewBoard):
        return ReviewWidget(channel)
    assert isinstance(channel, Board)
    return PlayerView(channel)


# A lesson can hold a chase and a chase makes lessons, so neither module can import the other for this.
ChannelView.widget_for = _widget_for
