"""Working on one transport of a finished chase, a roll at a time or to the end."""

from collections.abc import Collection
from contextlib import AbstractContextManager, nullcontext
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ....engine import LEFT, ChaseError, Event, Game, Prompt, Table
from ....engine.dice import Faces, uniform
from ....engine.errors import MAX_ROUNDS, shown
from ....engine.journal import Entry, Override
from ....engine.state import RUNNING
from ....engine.words import whole
from ..setup.chase import Pilot
from ..setup.repairs import Mechanic, RepairSetup
from ..state import Ride, VehicleState
from .rematch import SEEDS, as_left
from .repairs import REPAIR, broken_parts, dice_wanted, money, repair, why_no_repairs


class Workshop:
    """A handle on one transport's repairs, which the chase itself keeps. Keywords are `RepairSetup`'s fields."""

    def __init__(
        self, game: Game, name: str, lock: AbstractContextManager[Any] | None = None, /, **fields: Any
    ) -> None:
        self.game = game
        self.name: str = game.state.host(game.state.named(name)).name
        self.setup = RepairSetup(**fields)
        self._lock = lock or nullcontext()

    @property
    def _ride(self) -> Ride:
        return _state(self.game).named(self.name)

    @property
    def prompt(self) -> Prompt | None:
        """The roll that is wanted next, or `None` if no work can be done."""
        if self.done:
            return None
        mechanic, work = self.setup.mechanic, self._ride.repairs
        if work.fumbled:
            return Prompt("roll", mechanic.name, "maximum HP lost", "vehicle.repair-fumble", dice=work.owed)
        if work.owed:
            return Prompt("roll", mechanic.name, "HP restored", "vehicle.repair", dice=work.owed)
        dice, parts = dice_wanted(self._ride), (("skill", mechanic.skill),)
        return Prompt("roll", mechanic.name, "repair check", "vehicle.repair", dice=dice, parts=parts)

    @property
    def events(self) -> list[Event]:
        """What has happened. An event's `round` is its day."""
        if not self._ride.repairs.dice_rolled:
            return []
        events, day = [], 1
        for event in self.game.events:
            if event.actor == self.name and event.rule.startswith("vehicle.repair"):
                events.append(replace(event, round=day))
                if event.kind == "story":
                    day += 1
        return events

    @property
    def days(self) -> int:
        return self._ride.repairs.days

    @property
    def cost(self) -> float:
        return self._ride.repairs.cost

    @property
    def hp(self) -> int:
        return self._ride.hp

    @property
    def max_hp(self) -> int:
        return 0 if self.ruined else self._ride.sheet.transport.hp

    @property
    def done(self) -> bool:
        """Whether no more work can be done, for better or worse."""
        return why_no_repairs(_state(self.game), self._ride) is not None

    @property
    def ruined(self) -> bool:
        return self._ride.repairs.ruined

    @property
    def sheet(self) -> Pilot:
        """The owner's sheet with the transport as it is now. Broken parts stay broken until the job is done."""
        if self.ruined:
            raise ChaseError(f"{self._ride.title} is beyond repair.")
        return as_left(_state(self.game), self.name)

    @property
    def can_undo(self) -> bool:
        """Whether this job's work is the last thing that happened in the chase."""
        entries = self.game.open.entries
        return bool(entries) and _repaired(entries[-1]) == self.name

    def answer(self, faces: object) -> None:
        """Gives the dice for the prompt."""
        with self._lock:
            self.game.override(self._entry(dice_wanted(self._ride).read(faces)))

    def work_day(self) -> None:
        """Rolls whatever is left of the day."""
        self.finish(1)

    def finish(self, max_days: int = 365) -> None:
        """Works until the job is over, or for that many more days."""
        with self._lock:
            last_day = self.days + whole("max_days", max_days, 0, MAX_ROUNDS)
            if not self.days and (refusal := why_no_repairs(_state(self.game), self._ride)):
                raise ChaseError(refusal)
            # Each roll depends on the last, so they are worked out on a copy and then made as one action.
            rehearsal, entries = Table(), []
            rehearsal.state = chase = _state(self.game).copy()
            who = chase.named(self.name)
            while who.repairs.days < last_day and not why_no_repairs(chase, who):
                entries.append(self._entry(dice_wanted(who).seeded(self._seed, who.repairs.dice_rolled)))
                repair(rehearsal, who, entries[-1].value)
            if entries:
                self.game.override(*entries)

    def undo(self) -> None:
        """Takes back this job's latest work."""
        with self._lock:
            if not self.can_undo:
                raise ChaseError(
                    f"Work on {self._ride.title} is not the last thing that happened. Use the chase's Undo."
                )
            self.game.undo()

    @property
    def _seed(self) -> int:
        if self.setup.seed is not None:
            return self.setup.seed
        return int(uniform(self.game.origin.seed, f"repairs {self._ride.seat}") * SEEDS)

    def _entry(self, faces: Faces) -> Override:
        job = self.setup.model_dump(mode="json", exclude_defaults=True, exclude={"seed"})
        return Override(REPAIR, self.name, {**job, "faces": list(faces)})

    def __repr__(self) -> str:
        name = self._ride.sheet.transport.name
        return f"<Workshop: {name}, {self.hp} of {self.max_hp} HP after day {self.days}, cost {money(self.cost)}>"


class RepairJob(Struct, frozen=True):
    """One transport's repairs, as a panel shows them."""

    name: str
    title: str
    hp: int
    max_hp: int
    broken: tuple[str, ...]
    days: int
    cost: str
    mechanic: dict[str, Any]
    """`Mechanic`'s fields, as last used."""
    wanted: str
    """The next roll, such as `1d20: repair check`."""
    refusal: str | None
    """Why no work can be done."""
    can_undo: bool
    log: tuple[tuple[str, ...], ...]
    """The lines of each day."""


def repair_jobs(game: Game) -> list[RepairJob]:
    return [_job(game, who) for who in _state(game).everyone if who.fate != LEFT]


def _job(game: Game, who: Ride) -> RepairJob:
    shop = Workshop(game, who.name)
    work = [each.value for each in game.open.entries if isinstance(each, Override) and _repaired(each) == who.name]
    mechanic = Mechanic(**work[-1].get("mechanic", {})) if work else Mechanic()
    prompt = shop.prompt
    return RepairJob(
        name=who.name,
        title=str(who.title),
        hp=shop.hp,
        max_hp=shop.max_hp,
        broken=tuple(broken_parts(who)),
        days=shop.days,
        cost=money(shop.cost),
        mechanic=mechanic.model_dump(),
        wanted=f"{prompt.dice}: {prompt.text}" if prompt else "1d20: repair check",
        refusal=why_no_repairs(_state(game), who),
        can_undo=shop.can_undo,
        log=tuple(tuple(map(str, lines)) for _, lines in groupby(shop.events, key=lambda event: event.round)),
    )


def with_only(game: Game, workshops: Collection[Workshop]) -> VehicleState:
    """The chase as it ended, with only these workshops' repairs since."""
    for each in workshops:
        if not isinstance(each, Workshop) or each.game is not game:
            raise ChaseError(f"A rematch takes what this chase's workshop(name) gives, not {shown(each)}.")
    wanted = [None, *(each.name for each in workshops)]
    entries = game.open.entries
    # Repairs from before a reopening are part of the chase.
    reopened = max((place for place, each in enumerate(entries) if _reopens(each)), default=0)
    kept = (*entries[:reopened], *(each for each in entries[reopened:] if _repaired(each) in wanted))
    state = game.try_out(kept).state
    assert isinstance(state, VehicleState)
    return state


def _reopens(entry: Entry) -> bool:
    return isinstance(entry, Override) and (
        entry.action == "reopen" or (entry.action, entry.value) == ("status", RUNNING)
    )


def _repaired(entry: Entry) -> str | None:
    """The pilot whose transport an entry works on, if it is a repair."""
    return entry.who if isinstance(entry, Override) and entry.action == REPAIR else None


def _state(game: Game) -> VehicleState:
    assert isinstance(game.state, VehicleState)
    return game.state
