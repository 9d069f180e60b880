"""A quick, seeded tuning of the scene, so that a chase between any two sides can end either way."""

from collections.abc import Collection
from typing import Any

from ..engine.ruleset import AnyRuleset
from ..engine.setup import SIDES, Setup
from .fields import is_number, scene_of
from .jobs import Job, Steps, T
from .results import Odds
from .sweeping import odds_of_each, read_survey
from .tuning import Effort, Search, Tuning, Wish

QUICK = Effort(first_look=800, fewest=3, most=40, heats=((9, 40), (4, 80)), error=0.08, exact=False)
QUICKEST = Effort(first_look=300, fewest=1, most=20, heats=((8, 20), (3, 60)), error=0.1, exact=False)
FEW = 4
"""With more participants than this, each sampled chase costs more, so fewer are played."""
SCALES = (0.5, 0.8, 1.25, 1.5, 2)
WORTH_WIDENING = 0.08
"""The gain in the chance of escape for which unusual distances are accepted."""
GLANCE = 100
"""The chases that say whether a scene will do as it is."""
NEAR = 0.12
"""A chance of escape within this of the wish will do."""
ROUNDS, LONGEST = 6, 30
"""The length that is hoped for, and the one past which a chase counts as never ending."""
LENGTH_MISS = 0.6
"""Length matters less here than in a tuning that names one."""
WARNING_COST = 4
"""A scene that the rules warn of must be about 10 points nearer the wish than any other."""
SEED = 0


def movable(setup: Setup, held: Collection[str] = ()) -> dict[str, list[Any]]:
    """The fields of the scene that may change, with their values. On a route, the zones say what the terrain is."""
    on_route = any(zone.terrain for zone in getattr(setup, "zones", ()))
    fixed = {*held, "terrain"} if on_route else held
    return {name: values for name, values in scene_of(setup).items() if name not in fixed}


def balanced(ruleset: AnyRuleset, setup: Setup, escape: float = 0.5, held: Collection[str] = ()) -> Steps[Setup]:
    """The setup with a scene that gives about that chance of escape. The `held` fields stay as they are."""
    survey = read_survey(ruleset, None, GLANCE, SEED, LONGEST, None)
    odds = yield from _last(odds_of_each([(survey, setup)], None))
    ranges = movable(setup, held)
    if not ranges or (_near(odds, escape) and ROUNDS / 2 <= odds.mean_rounds <= ROUNDS * 2):
        return setup
    tuning = yield from _search(ruleset, setup, ranges, escape)
    if not _near(tuning.odds, escape):
        further = yield from _search(ruleset, tuning.setup, _widened(tuning.setup, ranges), escape)
        gain = _miss(tuning.odds, escape) - _miss(further.odds, escape)
        lopsided = len(ruleset.warnings(further.setup)) > len(ruleset.warnings(tuning.setup))
        if (
            gain > WORTH_WIDENING
            and not lopsided
            and further.odds.mean_rounds >= min(tuning.odds.mean_rounds, ROUNDS / 2)
        ):
            tuning = further
    return tuning.setup


def _search(ruleset: AnyRuleset, setup: Setup, ranges: dict[str, list[Any]], escape: float) -> Steps[Tuning]:
    survey = read_survey(ruleset, None, None, SEED, LONGEST, None)
    effort = QUICK if sum(len(setup.sheets(side)) for side in SIDES) <= FEW else QUICKEST
    wish = Wish(escape, ROUNDS, LENGTH_MISS, WARNING_COST)
    return (yield from _last(Search(survey, setup, ranges, wish, None, effort).run()))


def _widened(setup: Setup, ranges: dict[str, list[Any]]) -> dict[str, list[Any]]:
    """Distances well beyond the usual ones, and some between them, for sides that are badly matched."""
    numbers = {name: getattr(setup, name) for name in ranges if is_number(getattr(setup, name))}
    wider = {}
    for name, value in list(numbers.items())[:2]:
        step = 5 if all(each % 5 == 0 for each in ranges[name] if is_number(each)) else 1
        wider[name] = sorted({value, *[step * round((value or step) * scale / step) for scale in SCALES]})
    return wider or ranges


def _last(job: Job[T]) -> Steps[T]:
    result = None
    for found in job:
        result = found or result
        yield None
    assert result
    return result


def _miss(odds: Odds, escape: float) -> float:
    return max(abs(odds.escaped - escape), odds.unfinished)


def _near(odds: Odds, escape: float) -> bool:
    return _miss(odds, escape) <= NEAR
