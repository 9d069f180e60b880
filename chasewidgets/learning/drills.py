"""Streams of fresh questions."""

import secrets
from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from ..engine.errors import ChaseError
from ..engine.ruleset import AnyRuleset
from ..engine.words import whole
from .staging import Staged, stage, stage_all

QUESTIONS_A_RULE = 2
DRAWS = 12
"""A drill may ask about one of several rules, so it is drawn this often in search of a particular one."""


def chosen_seed(seed: object) -> int:
    return secrets.randbelow(1_000_000) if seed is None else whole("seed", seed, 0, 2**53)


def endless(ruleset: AnyRuleset, seed: int) -> Iterator[Staged]:
    """Each drill in turn."""
    if not ruleset.drills:
        raise ChaseError(f"{ruleset.title} has no drills.")
    random = Random(seed)
    return (stage(ruleset, drill(random), None) for drill in cycle(ruleset.drills))


def on_rules(ruleset: AnyRuleset, rules: Sequence[str], seed: int) -> list[Staged]:
    """Questions on just these rules. A rule that has no drill gets the lessons' questions on it again."""
    random = Random(seed)
    drawn = [drill(random) for _ in range(DRAWS) for drill in ruleset.drills]
    taught = [staged for lesson in ruleset.lessons.values() for staged in stage_all(ruleset, lesson)]
    found = []
    for rule in rules:
        fresh = list({step.scene: step for step in drawn if step.rule == rule}.values())[:QUESTIONS_A_RULE]
        found += [stage(ruleset, step, None) for step in fresh] or [each for each in taught if each.step.rule == rule]
    if not found:
        raise ChaseError("Nothing has been missed, so there is nothing to practice.")
    return found
