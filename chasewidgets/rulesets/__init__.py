"""The rulesets. Each is a folder whose `RULESET` is all that the rest of the package knows of it."""

from importlib import import_module

from ..engine.ruleset import AnyRuleset
from ..engine.words import match

NAMES = ("track", "foot", "vehicle", "evasion", "percentile", "stance")


def named(name: object) -> AnyRuleset:
    ruleset: AnyRuleset = import_module(f"{__name__}.{match('ruleset', name, NAMES)}").RULESET
    return ruleset
