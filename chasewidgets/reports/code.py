"""A setup as the Python that would start it."""

from typing import Any

from ..engine.model import Model
from ..engine.setup import Setup


def as_python(class_name: str, setup: Setup) -> str:
    lines = [f"chase = cw.{class_name}("]
    for name, value in _changed(setup).items():
        if isinstance(value, list) and len(value) > 1:
            lines += [f"    {name}=[", *(f"        {each!r}," for each in value), "    ],"]
        else:
            lines.append(f"    {name}={value!r},")
    return "\n".join(["import chasewidgets as cw", "", *lines, ")", "chase"])


def _changed(value: Any) -> Any:
    """Plain data, without the fields that are at their defaults."""
    if isinstance(value, Model):
        fields = type(value).model_fields
        return {name: _changed(each) for name, each in value.field_values().items() if each != fields[name].default}
    if isinstance(value, tuple):
        return [_changed(each) for each in value]
    if isinstance(value, dict):
        return {key: _changed(each) for key, each in value.items()}
    return value
