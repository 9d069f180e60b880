"""Whom each pursuer is after, when several flee. All of this is a house rule."""

from collections.abc import Iterator

from ....engine import Decision, Option, Table, running
from ..state import FootState, Racer, gap
from .actions import ONCE_A_TURN


def quarry_options(chase: FootState, pursuer: Racer) -> Iterator[Option]:
    for runner in running(chase.fleeing):
        if is_out_of_sight(chase, pursuer, runner):
            hint = "Out of sight: search for them."
        else:
            hint = f"{gap(pursuer, runner)} ft {'back' if runner.position < pursuer.position else 'ahead'}."
        yield Option(runner.name, runner.name, hint)


QUARRY = Decision("quarry", "foot.targets", "Go after whom?", quarry_options)


def is_out_of_sight(chase: FootState, pursuer: Racer, runner: Racer) -> bool:
    return runner.hidden or (pursuer.lost_sight and chase.quarry_of(pursuer) is runner)


def has_no_target(chase: FootState, pursuer: Racer) -> bool:
    return pursuer.target is None or chase.quarry_of(pursuer).fate is not None


def pick_target(chase: FootState, pursuer: Racer, table: Table) -> None:
    table.take_overrides()
    runners = running(chase.fleeing)
    if pursuer.fate or not runners:
        return
    name = table.choose(pursuer, QUARRY) if len(runners) > 1 else runners[0].name
    runner = next(each for each in runners if each.name == name)
    if runner is not chase.quarry_of(pursuer):
        pursuer.lost_sight = False
    if runner.seat != pursuer.target:
        pursuer.target = runner.seat
        table.tell(pursuer, "foot.targets", "{who} goes after [{runner}|someone out of sight].", runner=runner)


def why_no_new_target(chase: FootState, pursuer: Racer) -> str | None:
    if len(running(chase.fleeing)) == 1:
        return "Nobody else is left to chase."
    return ONCE_A_TURN if "target" in pursuer.tried else None
