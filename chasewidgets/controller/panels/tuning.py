"""Charting the odds over setup fields, and finding the setup nearest a wish."""

from collections.abc import Callable, Iterable
from itertools import product
from math import prod
from time import monotonic
from typing import Any, TypeVar

from msgspec import Struct
from pydantic.fields import FieldInfo

from ... import odds
from ...engine.errors import ChaseError
from ...engine.model import Model, model_in
from ...engine.setup import Setup
from ...engine.words import Unit, counted, match, whole
from ...odds.fields import changed, scene_of
from ...odds.sweeping import MAX_CELLS
from .. import ticks
from ..background import Work
from ..channel import handles
from ..controller import Controller
from ..form_reading import in_form_words
from ..forms import describe, label_of, values_of, worded
from ..messages import CatchUp, Command, Message
from .panel import Panel, Said, UnderWay, reading
from .ranges import read_values, write_values

Found = TypeVar("Found", odds.Sweep, odds.Tuning)
JOB = "tune"
PROGRESS_INTERVAL = 0.3


class Tunable(Struct):
    path: str
    label: str
    group: str
    """The side or list that it belongs to, if any."""
    help: str
    values: str
    """A range round its present value."""


class GetTunables(Command, frozen=True):
    pass


class Tunables(Message, frozen=True):
    fields: list[Tunable]
    scene: list[str]
    """The labels of those that are varied if none is picked."""
    keys: list[str]


class Axis(Struct, frozen=True):
    """A field to vary, or with an empty `path` none, and the values as they were typed."""

    path: str
    values: str


class Wish(Struct, frozen=True):
    """The whole form, as it was typed."""

    axes: list[Axis]
    escape: str
    rounds: str


class ChartOdds(Command, frozen=True):
    wish: Wish


class FindNearest(Command, frozen=True):
    wish: Wish


class GetTuneResult(Command, frozen=True):
    """For a tab that is opened after the search, as in a reloaded page."""


class StopTuning(Command, frozen=True):
    pass


class StartTuned(Command, frozen=True):
    wish: Wish
    """What the form says now. A result for any other wish is not started."""
    replace: bool = False


class TuneResult(Message, frozen=True):
    """The latest search or chart, finished or not."""

    text: str = ""
    progress: float | None = None
    chart: dict[str, Any] | None = None
    found_for: Wish | None = None
    """The wish for which a chase is ready to start."""


class TuningPanel(Panel):
    title = "Tune"

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._setup = controller.setup
        """What the result and the tunable fields are about."""
        self._tunables: list[Tunable] | None = None
        self._result = TuneResult()
        self._changes: dict[str, Any] = {}
        controller.on_update.append(self._follow_setup)

    @handles
    def tunables(self, _: GetTunables) -> Tunables:
        if self._tunables is None:
            self._tunables = [self._tunable(path, values) for path, values in odds.tunable(self._setup).items()]
        scene = [self._label(path) for path in scene_of(self._setup)]
        return Tunables(self._tunables, scene, self.draft_keys())

    @handles
    def result(self, _: GetTuneResult) -> TuneResult:
        return self._result

    @handles
    def catch_up(self, _: CatchUp) -> TuneResult | None:
        return self._result if self._result.text else None

    @handles
    def chart(self, command: ChartOdds) -> None:
        ranges = self._ranges(command.wish) or dict(list(scene_of(self._setup).items())[:2])
        if not ranges:
            raise ChaseError("Under Vary, pick something to chart the odds over.", ("path0",))
        self._run(lambda: odds.sweep(self.game.ruleset, self._setup, ranges, tactics=self.game.tactics), self._charted)

    @handles
    def find(self, command: FindNearest) -> None:
        wish = command.wish
        ranges = self._ranges(wish) or None
        with reading("escape"):
            escape = whole("Chance to escape", wish.escape, 0, 100, Unit("%")) / 100
        with reading("rounds"):
            rounds = whole("Length", wish.rounds, 1, 100, Unit("rounds")) if wish.rounds.strip() else None
        options: dict[str, Any] = {"escape": escape, "rounds": rounds, "tactics": self.game.tactics}
        self._run(
            lambda: odds.tune(self.game.ruleset, self._setup, ranges, **options),
            lambda tuning: self._found(tuning, wish),
        )

    @handles
    def stop(self, _: StopTuning) -> None:
        if self._result.progress is not None:
            self.controller.jobs.stop(JOB)
            self._show(TuneResult("Stopped."))

    @handles
    def start_found(self, command: StartTuned) -> Said | UnderWay:
        if command.wish != self._result.found_for:
            raise ChaseError("That result is out of date. Find the nearest again.")
        reply = self.start(changed(self.controller.setup, self._changes), replace=command.replace)
        if isinstance(reply, Said):
            self._show(TuneResult())
        return reply

    def _follow_setup(self) -> None:
        """A result is for one setup. Who rolls and who chooses makes no difference to it."""
        now = self.controller.setup
        if now is not self._setup and now != ticks.applied(self._setup, ticks.in_setup(now)):
            self._tunables = None
            self.controller.jobs.stop(JOB)
            if self._result.text:
                self._show(TuneResult("The setup has changed, so the last result no longer holds."))
        self._setup = now

    def _ranges(self, wish: Wish) -> dict[str, list[Any]]:
        known = [each.path for each in self.tunables(GetTunables()).fields]
        ranges: dict[str, list[Any]] = {}
        for number, axis in enumerate(wish.axes):
            if not axis.path:
                continue
            path = match("field", axis.path, known)
            if path in ranges:
                raise ChaseError("Pick two different things to vary, or nothing for the second.", (f"path{number}",))
            with reading(f"values{number}"):
                ranges[path] = read_values(axis.values, self._label(path), self._field(path))
                if prod(map(len, ranges.values())) > MAX_CELLS:
                    raise ChaseError(f"That makes over {MAX_CELLS:,} setups. Take longer steps, as in 10-500 by 10.")
        if ranges:
            self._check_playable(ranges)
        return ranges

    def _check_playable(self, ranges: dict[str, list[Any]]) -> None:
        """Some values may clash with the rest of the setup, as a goal within the head start does. Not all may."""
        for values in product(*ranges.values()):
            try:
                changed(self._setup, dict(zip(ranges, values, strict=True)))
            except ChaseError as error:
                refusal = in_form_words(error, describe(type(self._setup)), values_of(self._setup))
            else:
                return
        raise ChaseError(f"None of those values can be played. {refusal}", ("values0",))

    def _run(self, begin: Callable[[], Iterable[Found | None]], finish: Callable[[Found], TuneResult]) -> None:
        self.controller.jobs.stop(JOB)
        self._show(TuneResult())
        job = begin()

        def work() -> Work:
            latest, shown_at = None, monotonic()
            for found in job:
                latest = found or latest
                if latest and monotonic() - shown_at > PROGRESS_INTERVAL:
                    self._show_progress(latest.done / latest.total)
                    shown_at = monotonic()
                yield None
            assert latest
            self._show(finish(latest))

        self._show_progress(0)
        self.controller.jobs.start(JOB, work())

    def _show_progress(self, share: float) -> None:
        self._show(TuneResult("Working. You can play on meanwhile.", progress=share))

    def _show(self, result: TuneResult) -> None:
        self._result = result
        self.controller.emit(result)

    def _charted(self, sweep: odds.Sweep) -> TuneResult:
        from ...reports.charts import sweep_chart  # Altair is slow to import.

        labels = {path: self._label(path) for path in sweep.fields}
        rows = [{labels.get(name, name): value for name, value in row.items()} for row in sweep.rows]
        error = max(row["error"] for row in sweep.rows)
        text = f"From the start, with automatic tactics: {f'sampled, within {error:.0%}' if error else 'exact'}."
        if sweep.skipped:
            text += f" Left out: {counted(sweep.skipped, 'setup')} that the rules do not allow."
        return TuneResult(text, chart=sweep_chart(tuple(labels.values()), rows).to_dict())

    def _found(self, tuning: odds.Tuning, wish: Wish) -> TuneResult:
        self._changes = dict(tuning.changes)
        changes = " and ".join(f"{self._label(path)} {worded(value)}" for path, value in tuning.changes.items())
        gives = f"{tuning.odds.escaped:.0%} to escape, in {tuning.odds.mean_rounds:.1f} rounds"
        text = f"Nearest: {changes or 'the setup as it is'}. That gives {gives}."
        if not tuning.met:
            text += f" Your wish is out of reach by changing only {' and '.join(map(self._label, tuning.fields))}."
        return TuneResult(text, found_for=wish)

    def _tunable(self, path: str, values: list[Any]) -> Tunable:
        *owners, (_, field) = _fields_along(self._setup, path)
        group = label_of(*owners[0]) if owners else ""
        return Tunable(path, self._label(path), group, field.description or "", write_values(values))

    def _field(self, path: str) -> FieldInfo:
        return _fields_along(self._setup, path)[-1][1]

    def _label(self, path: str) -> str:
        """`pursuers.speed` is `Speed (pursuers)`."""
        *owners, label = [label_of(name, field) for name, field in _fields_along(self._setup, path)]
        return f"{label} ({', '.join(owners).lower()})" if owners else label


def _fields_along(setup: Setup, path: str) -> list[tuple[str, FieldInfo]]:
    model: type[Model] = type(setup)
    found = []
    for name in path.split("."):
        field = model.model_fields[name]
        found.append((name, field))
        model = model_in(field.annotation) or model
    return found
