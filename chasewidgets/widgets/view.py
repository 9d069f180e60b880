"""The link to our front end: one hidden runtime for each kernel, and small views that borrow its code."""

from collections.abc import Callable
from contextvars import copy_context
from functools import cache, partial
from importlib.resources import files
from typing import Any, ClassVar, Generic, TypeVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from ipywidgets import Box, Widget

from ..controller import copies
from ..controller.board import Board
from ..controller.channel import Channel
from ..engine.errors import MAX_FILE_BYTES
from .snapshot import Snapshots

ChannelT = TypeVar("ChannelT", bound=Channel)


@cache
def _asset(name: str) -> str:
    return files("chasewidgets").joinpath("static", name).read_text(encoding="utf-8")


class Runtime(anywidget.AnyWidget):
    """Carries Vega, the charts' specs, our code and our styles, so that they cross to the browser once."""

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    vega = traitlets.Unicode().tag(sync=True)
    charts = traitlets.Unicode().tag(sync=True)

    _shared: "Runtime | None" = None

    @classmethod
    def shared(cls) -> "Runtime":
        # marimo closes a widget's comm when the cell that made it runs again, and does not tell the widget.
        if cls._shared is None or cls._shared.comm is None or getattr(cls._shared.comm, "_closed", False):
            assets = {"_esm": "runtime.js", "_css": "runtime.css", "vega": "vega.js", "charts": "charts.json"}
            watch_boxes()
            cls._shared = cls(**{trait: _asset(name) for trait, name in assets.items()})
        return cls._shared


class View(anywidget.AnyWidget):
    """Something that the runtime draws. `kind` names the component."""

    _anywidget_id = traitlets.Unicode("chasewidgets.View").tag(sync=True)
    _esm = traitlets.Unicode().tag(sync=True)
    runtime = anywidget.WidgetTrait().tag(sync=True)
    kind = traitlets.Unicode().tag(sync=True)

    def __init__(self, kind: str, **traits: Any) -> None:
        super().__init__(_esm=_asset("view.js"), runtime=Runtime.shared(), kind=kind, **traits)

    def add_traits(self, **traits: Any) -> None:
        """Skips those that we declare, since adding any gives each widget a class of its own."""
        if new := {name: trait for name, trait in traits.items() if not self.has_trait(name)}:
            super().add_traits(**new)

    def close(self) -> None:
        if self.comm is not None:
            super().close()
            self.layout.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return super()._repr_mimebundle_(**options) if self.comm is not None else {"text/plain": repr(self)}


class ChannelView(View, Generic[ChannelT]):
    """Carries messages between a channel and the page, and shows the channel's companions."""

    widget_for: ClassVar[Callable[[Channel], "ChannelView[Any]"]]
    """Makes a companion's widget. The package sets it, once every kind of widget is defined."""

    companions: "traitlets.List[dict[str, Any]]" = traitlets.List(read_only=True).tag(sync=True)
    _snapshot = traitlets.Unicode().tag(sync=True)
    _keeps_copy = traitlets.Bool().tag(sync=True)

    def __init__(self, channel: ChannelT, kind: str = "board") -> None:
        self.channel = channel
        self.nested: dict[int, ChannelView[Any]] = {}
        """Each companion's widget, by its key."""
        self._uploads: dict[object, bytearray] = {}
        self._on_show = False
        self._cell = copy_context()
        """marimo refuses a widget that belongs to no cell, so those that a click makes are made in this one's."""
        super().__init__(kind, _keeps_copy=copies.WANTED and channel.takes(copies.GetCopy))
        self.on_msg(self._receive)
        channel.on_message.append(self._send_message)
        channel.on_companions.append(self._show_companions)
        channel.on_close.append(self._close_widget)

    def close(self) -> None:
        if self.comm is not None:
            self.channel.close()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        self._put_on_show()
        return super()._repr_mimebundle_(**options)

    def _put_on_show(self) -> None:
        """Only now are snapshots taken: an export holds even unseen widgets, such as the chase behind a player view."""
        if self.comm is not None and not self._on_show:
            self._on_show = True
            if isinstance(self.channel, Board):
                Snapshots(self.channel, partial(self.set_trait, "_snapshot"))
        for widget in self.nested.values():
            widget._put_on_show()

    def _close_widget(self) -> None:
        self.on_msg(self._receive, remove=True)
        super().close()

    def _send_message(self, message: dict[str, Any]) -> None:
        fields = {name: value for name, value in message.items() if not isinstance(value, bytes)}
        if len(fields) < len(message) and message["content"]:
            self.send(fields, [message["content"]])
        else:
            self.send(fields)

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        """A command's file comes ahead of it in pieces, and is handed on as its `content`."""
        view = message.get("view")
        if message.get("type") == "piece":
            file = self._uploads.setdefault(view, bytearray())
            if message["start"] <= MAX_FILE_BYTES:  # A larger file is about to be refused.
                file[message["start"] :] = buffers[0]
        elif "fileBytes" in message:
            self.channel.receive({**message, "content": bytes(self._uploads.pop(view, b""))})
        else:
            self.channel.receive(message)
        self._put_on_show()

    def _show_companions(self) -> None:
        companions = self.channel.companions
        self.nested = {
            each.key: self.nested.get(each.key) or self._cell.copy().run(ChannelView.widget_for, each.channel)
            for each in companions
        }
        described = [
            {
                "key": each.key,
                "widget": f"anywidget:{self.nested[each.key].model_id}",
                "title": each.title,
                "wayBack": each.way_back,
                "shown": each.shown,
            }
            for each in companions
        ]
        self.set_trait("companions", described)
        if self._on_show:
            self._put_on_show()


def _show_within(widget: Widget) -> None:
    if isinstance(widget, ChannelView):
        widget._put_on_show()
    elif isinstance(widget, Box):
        widget.observe(_children_changed, "children")
        for child in widget.children:
            _show_within(child)


def _children_changed(change: traitlets.Bunch) -> None:
    _show_within(change.owner)


def _display_box(box: Box) -> Any:
    _show_within(box)
    return box._repr_mimebundle_()


def watch_boxes() -> None:
    """A `VBox` or the like does not tell its children when it is displayed, so the shell has to."""
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.mimebundle_formatter.for_type(Box, _display_box)


class PlayerView(ChannelView[Board]):
    """What `player_view` gives."""
