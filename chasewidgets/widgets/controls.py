"""Stock ipywidgets, dressed the same way everywhere."""

from collections.abc import Callable
from html import escape

import ipywidgets as w

from .view import dispose, guarded


def row(*children: w.Widget) -> w.HBox:
    return w.HBox(children, _dom_classes=("cw-row",))


def heading(text: str) -> w.HTML:
    return w.HTML(f'<p class="cw-heading">{escape(text)}</p>')


def text_box(label: str, value: str = "", placeholder: str = "", hint: str | None = None, wide: bool = False) -> w.Text:
    classes = ("cw-field", "cw-wide") if wide else ("cw-field",)
    return w.Text(value, description=label, placeholder=placeholder or "\u200b", tooltip=hint, _dom_classes=classes)


def dropdown(label: str, options: object, hint: str | None = None, **traits: object) -> w.Dropdown:
    return w.Dropdown(options=options, description=label, tooltip=hint, _dom_classes=("cw-field",), **traits)


def fill(box: w.Box, *children: w.Widget) -> None:
    """Replaces what a box holds, and closes what it held."""
    old, box.children = box.children, children
    for child in old:
        if child not in children:
            dispose(child)


class Status(w.HTML):
    """A line that says what a button did, or why it did not."""

    def say(self, text: str, *, error: bool = False) -> None:
        look = 'class="cw-error" role="alert"' if error else 'class="cw-said" role="status"'
        self.value = f"<p {look}>{escape(text)}</p>" if text else ""

    def complain(self, text: str) -> None:
        self.say(text, error=True)

    def attempt(self, action: Callable[[], str | None]) -> None:
        """Runs an action, and shows the text that it returns or the error that it raises."""
        guarded(lambda: self.say(action() or ""), self.complain)

    def button(self, label: str, action: Callable[[], str | None], *, primary: bool = False) -> w.Button:
        button = w.Button(description=label, _dom_classes=("cw-button", "cw-primary") if primary else ("cw-button",))
        button.on_click(lambda _: self.attempt(action))
        return button

    def watch(self, widget: w.Widget, action: Callable[[], str | None]) -> None:
        widget.observe(lambda _: self.attempt(action), "value")
