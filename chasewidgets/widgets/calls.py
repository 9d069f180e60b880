"""What every public method of a chase does first."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Any, ParamSpec, TypeVar

from ..engine.errors import unknown

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def strict(method: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Refuses an unknown keyword with a `ChaseError` that lists the known ones."""
    parameters = list(signature(method).parameters.values())[1:]
    if any(each.kind is Parameter.VAR_KEYWORD for each in parameters):
        return method
    names = [each.name for each in parameters]

    @wraps(method)
    def checked(*values: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        for name in keywords:
            if name not in names:
                raise unknown("keyword", name, names)
        return method(*values, **keywords)

    return checked


def action(method: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """As `strict`, and holds the chase's lock, since widget callbacks may run on another thread than cells."""

    @wraps(method)
    def locked(*values: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        chase: Any = values[0]
        with chase.lock:
            return method(*values, **keywords)

    return strict(locked)
