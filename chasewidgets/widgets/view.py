"""The link to our front end: one hidden runtime for each kernel, and small views that borrow its code."""

import logging
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

import anywidget
import ipywidgets
import msgspec
import traitlets

from ..engine.errors import ChaseError

Message = dict[str, Any]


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
        if cls._shared is None or cls._shared.comm is None:
            assets = {"_esm": "runtime.js", "_css": "runtime.css", "vega": "vega.js", "charts": "charts.json"}
            cls._shared = cls(**{trait: _asset(name) for trait, name in assets.items()})
        return cls._shared


class View(anywidget.AnyWidget):
    """Something that the runtime draws. A message of type `x` from the browser calls `on_x_sent`."""

    _esm = traitlets.Unicode().tag(sync=True)
    runtime = anywidget.WidgetTrait().tag(sync=True)
    kind = traitlets.Unicode().tag(sync=True)

    def __init__(self, kind: str, **traits: Any) -> None:
        super().__init__(_esm=_asset("view.js"), runtime=Runtime.shared(), kind=kind, **traits)
        self.on_msg(self._receive)

    def post(self, kind: str, /, **content: Any) -> None:
        """Sends a message to every view of this widget, or with `to` to one."""
        if self.comm is not None:
            self.send(msgspec.to_builtins({"type": kind, **content}))

    def close(self) -> None:
        self.on_msg(self._receive, remove=True)
        if self.comm is not None:
            super().close()
            self.layout.close()

    def _receive(self, _: object, message: Message, buffers: list[memoryview]) -> None:
        if handler := getattr(self, f"on_{message.get('type')}_sent", None):
            guarded(
                lambda: handler({**message, "buffers": buffers}),
                lambda text: self.post("error", text=text, to=message.get("view")),
            )


def guarded(action: Callable[[], object], report: Callable[[str], object]) -> None:
    """Runs a callback. Its exception would appear in no cell, so it goes to `report`."""
    try:
        action()
    except ChaseError as error:
        report(str(error))
    except Exception as error:
        logging.getLogger("chasewidgets").exception("A widget's callback failed")
        report(f"Something went wrong: {type(error).__name__}: {error}")


def dispose(widget: ipywidgets.Widget) -> None:
    """Closes a widget with its children, layout and style, which ipywidgets would leave open."""
    if widget.comm is None:
        return
    parts = [*getattr(widget, "children", ()), getattr(widget, "layout", None), getattr(widget, "style", None)]
    widget.close()
    for part in parts:
        if isinstance(part, ipywidgets.Widget):
            dispose(part)


class Frame(ipywidgets.VBox):
    """The root of each of our widgets. Closing it closes all that it holds."""

    def __init__(self, *children: ipywidgets.Widget) -> None:
        super().__init__(children, _dom_classes=("chasewidgets",))

    def close(self) -> None:
        if self.comm is not None:
            super().close()
            for part in (*self.children, self.layout):
                dispose(part)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return super()._repr_mimebundle_(**options) if self.comm is not None else {"text/plain": repr(self)}
