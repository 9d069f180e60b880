"""Forms made from the setup models. They hold what was typed; the models then validate it."""

from collections.abc import Mapping
from types import NoneType
from typing import Any, get_origin

import ipywidgets as w

from ..engine.annotations import choices, kinds
from ..engine.setup import Model, Setup, Sheet, model_in
from ..engine.words import as_typed
from .controls import dropdown, fill, heading, row, text_box


def label_of(name: str) -> str:
    words = [word.upper() if word in ("hp", "dc", "ac", "gm", "mph") else word for word in name.split("_")]
    return " ".join([words[0][0].upper() + words[0][1:], *words[1:]])


class Field:
    """An input for one plain value. Numbers are typed as text, so that a bad one is refused and not clamped."""

    def __init__(self, name: str, annotation: Any, value: Any, hint: str | None = None) -> None:
        self.optional = NoneType in kinds(annotation)
        label, options = label_of(name), choices(annotation) or ([True, False] if bool in kinds(annotation) else [])
        if options and not {int, str} & set(kinds(annotation)):
            values = [*([None] if self.optional else []), *options]
            self.widget = dropdown(label, [(_worded(each), each) for each in values], hint)
            self.widget.index = values.index(value) if value in values else 0
        else:
            text, wide = as_typed(value), name in ("title", "story")
            self.widget = text_box(label, text, "none" if self.optional else "", hint, wide)

    @property
    def value(self) -> Any:
        value = self.widget.value
        return None if self.optional and isinstance(value, str) and not value.strip() else value


class ModelForm:
    """Inputs for each field of a model. Rule tables and other lists of plain values pass through unchanged."""

    def __init__(
        self, model: type[Model], values: Mapping[str, Any] | Model, title: str = "", fleeing: bool = False
    ) -> None:
        self.model, self.left_out = model, model.pursuit_only if fleeing and issubclass(model, Sheet) else ()
        self.holder = w.VBox()
        top = [heading(title)] if title else []
        if model.presets:
            presets = dropdown("Fill in from a ready-made one", list(model.presets), value=None).add_class("cw-wide")
            presets.observe(lambda change: self._fill(model.presets[change["new"]]), "value")
            top.append(presets)
        self.widget: w.VBox = w.VBox([*top, self.holder], _dom_classes=("cw-group",) if title else ())
        self._fill(values)

    def _fill(self, values: Mapping[str, Any] | Model) -> None:
        model = self.model
        self.kept = dict(values.given() if isinstance(values, Model) else values)
        self.parts: dict[str, Field | ModelForm | ListForm] = {}
        general = Setup.model_fields if issubclass(model, Setup) else {}
        for name, field in sorted(model.model_fields.items(), key=lambda item: item[0] in general):
            value = self.kept.get(name, None if field.is_required() else field.get_default(call_default_factory=True))
            inner, several = model_in(field.annotation), get_origin(kinds(field.annotation)[0]) is tuple
            fleeing = issubclass(model, Setup) and name == model.side_field("quarry")
            if not field.repr or name in self.left_out:
                continue
            if inner and several:
                self.parts[name] = ListForm(inner, value or (), label_of(name), fleeing)
            elif inner and (value is not None or field.is_required()):
                self.parts[name] = ModelForm(inner, value or {}, label_of(name), fleeing)
            elif not inner and not several:
                self.parts[name] = Field(name, field.annotation, value, field.description)
        fields = [part.widget for part in self.parts.values() if isinstance(part, Field)]
        groups = {label_of(name): part.widget for name, part in self.parts.items() if not isinstance(part, Field)}
        # The two sides are always open. Transports, weapons, obstacles and the like are folded away.
        sides = [groups.pop(label_of(name)) for name in model.sides] if issubclass(model, Setup) else []
        folded = [w.Accordion(list(groups.values()), titles=tuple(groups))] if groups else []
        fill(self.holder, row(*fields), *sides, *folded)

    @property
    def value(self) -> dict[str, Any]:
        return {**self.kept, **{name: part.value for name, part in self.parts.items()}}


class ListForm:
    """Several of one model, shown one at a time, so that sixty participants cost no more widgets than one."""

    def __init__(self, model: type[Model], items: tuple[Any, ...], title: str, fleeing: bool) -> None:
        self.fleeing = fleeing
        self.model, self.items = model, [each.given() if isinstance(each, Model) else each for each in items]
        self.form: ModelForm | None = None
        self.index, self.turning = 0, False
        self.picker, self.holder = dropdown(title, []).add_class("cw-list"), w.VBox()
        self.picker.observe(lambda change: None if self.turning else self._turn_to(change["new"]), "index")
        add, self.remove = (w.Button(description=word, _dom_classes=("cw-button",)) for word in ("Add", "Remove"))
        add.on_click(self._add)
        self.remove.on_click(self._remove)
        self.widget = w.VBox([row(self.picker, add, self.remove), self.holder], _dom_classes=("cw-group",))
        self._turn_to(0)

    @property
    def value(self) -> list[dict[str, Any]]:
        if self.form:
            self.items[self.index] = self.form.value
        return list(self.items)

    def _add(self, _: object) -> None:
        self.items = [*self.value, self.items[self.index] if self.items else {}]
        self._turn_to(len(self.items) - 1)

    def _remove(self, _: object) -> None:
        if self.items:
            del self.items[self.index]
            self.form = None
            self._turn_to(max(self.index - 1, 0))

    def _turn_to(self, index: int) -> None:
        names = [f"{n}. {item.get('name') or 'new'}" for n, item in enumerate(self.value, 1)]
        self.index, self.turning = index, True
        self.picker.options = names
        self.picker.index = index if names else None
        self.turning, self.remove.disabled = False, not names
        self.form = ModelForm(self.model, self.items[index], fleeing=self.fleeing) if names else None
        fill(self.holder, *([self.form.widget] if self.form else []))


def _worded(value: object) -> str:
    return {"None": "none", "True": "yes", "False": "no"}.get(repr(value), str(value))
