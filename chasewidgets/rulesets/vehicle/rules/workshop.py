"""One repair job, played a day at a time or to its end."""

from typing import Any

from ....engine import ChaseError, Event, Game, Outcome, Prompt
from ....engine.errors import MAX_ROUNDS
from ....engine.words import whole
from ..setup.chase import Pilot
from ..setup.transports import Damage
from .repairs import REPAIRS, Job, RepairSetup, money


class Workshop:
    """`Workshop(as_left(state, "Mara"), mechanic={"skill": 8}, seed=1)`. Keywords are `RepairSetup`'s fields."""

    def __init__(self, owner: Pilot | dict[str, Any], **fields: Any) -> None:
        self.setup = RepairSetup(**{"owner": owner, **fields})
        self._game = Game(REPAIRS, self.setup)

    @property
    def _job(self) -> Job:
        job = self._game.state
        assert isinstance(job, Job)
        return job

    @property
    def prompt(self) -> Prompt | None:
        """The roll that is wanted next, or `None` when the job is over."""
        return self._game.prompt

    @property
    def events(self) -> list[Event]:
        """What has happened. An event's `round` is its day."""
        return self._game.events

    @property
    def days(self) -> int:
        return self._job.days

    @property
    def cost(self) -> float:
        return self._job.cost

    @property
    def hp(self) -> int:
        return self._job.hp

    @property
    def max_hp(self) -> int:
        return self._job.max_hp

    @property
    def done(self) -> bool:
        """Whether the job is over, for better or worse."""
        return self.prompt is None

    @property
    def ruined(self) -> bool:
        return self._game.outcome == Outcome.WRECKED

    @property
    def sheet(self) -> Pilot:
        """The owner's sheet with the transport as it is now. Broken parts stay broken until the job is done."""
        owner, job = self.setup.owner, self._job
        if self.ruined:
            raise ChaseError(f"{owner.name}'s {owner.transport.name} is beyond repair.")
        whole_again = self.done and job.hp == job.max_hp
        damage = Damage() if whole_again else owner.transport.damage.but(hp_lost=job.max_hp - job.hp)
        return owner.but(transport=owner.transport.but(hp=job.max_hp, damage=damage))

    def answer(self, faces: object) -> None:
        """Gives the dice for the prompt."""
        if self.done:
            raise ChaseError("The job is over, so there is nothing to roll.")
        self._game.answer(faces)

    def work_day(self) -> None:
        """Rolls whatever is left of the day."""
        self._game.play_round()

    def finish(self, max_days: int = 365) -> None:
        """Works until the job is over, or for that many more days."""
        self._game.play(whole("max_days", max_days, 0, MAX_ROUNDS))

    def undo(self) -> None:
        self._game.undo()

    def __repr__(self) -> str:
        name = self.setup.owner.transport.name
        return f"<Workshop: {name}, {self.hp} of {self.max_hp} HP after day {self.days}, cost {money(self.cost)}>"
