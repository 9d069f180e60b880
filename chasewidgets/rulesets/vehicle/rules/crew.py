"""Crew actions: what a passenger can do for their transport besides fighting. They are all ours."""

from msgspec import Struct

from ....engine import D6, D20, Table, running
from ....routes import Effect
from ....routes.effects import apply_effects
from ....routes.system import AnySystem
from ..setup.chase import Person
from ..state import Passenger, Ride, VehicleState


class Job(Struct, frozen=True):
    """A full action, which each transport's crew may try once a round."""

    id: str
    label: str
    skills: tuple[str, ...]
    """The best of these is rolled."""
    dc: int
    hint: str
    deed: str
    """What success looks like, as it would follow a name."""
    effects: tuple[Effect, ...] = ()

    @property
    def rule(self) -> str:
        return f"vehicle.crew-{self.id}"


# fmt: off
NAVIGATE = Job("navigate", "Navigate", ("navigate", "knowledge (local)"), 15, "Gain 2 lengths.",
               "finds a better line", (Effect(kind="ground", amount=20),))
SPOT = Job("spot", "Spot", ("perception",), 18, "Clear the next round's obstacles and cards.",
           "calls out the road ahead", (Effect(kind="skip obstacles", rounds=1),))
ASSIST = Job("assist", "Assist", ("drive",), 10, "The pilot has +2 on checks until the next round ends.",
             "lends a hand", (Effect(kind="modifier", amount=2, rounds=1),))
PATCH_UP = Job("patch-up", "Patch up", ("repair",), 15, "The transport gets back 1d6 HP.", "patches up")
SABOTAGE = Job("sabotage", "Hack or sabotage", ("computer use", "disable device"), 16,
               "The nearest rival has −3 on checks until the next round ends.",
               "makes trouble", (Effect(kind="modifier", amount=-3, rounds=1),))
# fmt: on
JOBS = (NAVIGATE, SPOT, ASSIST, PATCH_UP, SABOTAGE)


def skill_for(job: Job, ride: Ride, person: Person) -> tuple[str, int]:
    """The skill that they would roll, and its bonus."""
    nursing = job is PATCH_UP and ride.sheet.transport.alive
    return person.best_of(("medicine",) if nursing else job.skills)


def succeeds(chase: VehicleState, ride: Ride, who: Ride | Passenger, job: Job, table: Table) -> bool:
    skill, bonus = skill_for(job, ride, who.sheet)
    return table.passes(who, job.rule, job.label, job.dc, D20, **{skill: bonus})


def do_job(system: AnySystem, chase: VehicleState, ride: Ride, who: Ride | Passenger, job: Job, table: Table) -> None:
    if not succeeds(chase, ride, who, job, table):
        table.tell(who, job.rule, "{who} tries to {job}, and fails.", job=job.label.lower())
    elif job is PATCH_UP:
        mended = table.roll(who, job.rule, "HP restored", D6)
        ride.hp = max(ride.hp, min(ride.sheet.transport.hp, ride.hp + mended))
        text = "{who} {deed} {title}[, to {hp} HP]."
        table.tell(who, job.rule, text, deed=job.deed, title=ride.title, hp=ride.private(ride.hp))
    else:
        target = ride
        if job is SABOTAGE:
            target = min(running(chase.rivals(ride)), key=lambda each: chase.distance(ride, each))
        result = apply_effects(system, table, target, job.label, job.effects, late=True)
        table.tell(who, job.rule, "{who} {deed}[, and {target} {result}].", deed=job.deed, target=target, result=result)
