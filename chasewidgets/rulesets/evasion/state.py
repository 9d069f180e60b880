"""What changes as a movement-score chase is run."""

from typing import Annotated

from msgspec import Meta, Struct

from ...characters import MAX_HP
from ...engine import Unit
from ...routes import Effect, RouteState, Traveler
from .setup import FEET_PER_POINT, EvasionSetup, Obstacle, Runner, TerrainName, Travel

CAUGHT = "caught"
ESCAPED = "escaped"
DOWN = "down"
GAVE_UP = "gave up"
HALTED = "halted"

SCORE = "evasion.score"
"""The rule that every "next roll" modifier waits for."""
RUN = "run"
FAILED_TO_CLEAR = -5
"""What an obstacle that is not cleared does to the next movement score."""

DROPPED = Obstacle(name="toppled scenery", weight=40, hp=3)
"""What a blocker leaves behind."""

Health = Annotated[int, Meta(ge=-MAX_HP, le=MAX_HP), Unit("hp")]


class Racer(Traveler[Runner], kw_only=True):
    """A runner's `position` is in feet from the evaders' starting line."""

    turn: int = 0
    """Their place in the initiative order."""
    hp: Health = 0
    mount_hp: Health = 0
    travel: Annotated[Travel, Meta(title="Travels by")] = "foot"
    terrain: TerrainName = "cluttered"
    stopped: Annotated[bool, Meta(title="Standing start")] = False
    prone: bool = False
    cornered: bool = False
    exhausted: bool = False
    strain: Annotated[int, Meta(ge=0, le=100_000, title="Rounds without rest"), Unit("round")] = 0
    """Rounds run without rest, which is the DC of their next save against exhaustion."""
    hiding: bool = False
    """Whether they have gone to ground. Someone whom only the game master has `hidden` runs on as usual."""
    stealth: int = 0
    """Their stealth total, while they hide."""
    place: int | None = None
    """The index of their hiding place, once a search has made them name it."""
    passed_over: bool = False
    times_heard: int = 0
    escaped_by: int | None = None
    """How far off the nearest pursuer was when they got away."""
    cards: tuple[str, ...] = ()
    """The cards that they will meet as they next move, packed."""
    owed: Annotated[int, Meta(ge=0)] = 0
    """The maneuvers to come that stunts and cards have taken."""

    # The rest lasts for one round.
    out_of_sight: bool = False
    """Whether the nearest rival was too far off to see, or hidden, as the round began."""
    maneuver: str = RUN
    target: str = ""
    """The name of whoever they are attacking."""
    halted: bool = False
    perfect: bool = False
    score: int = 0
    detours: tuple[tuple[str, int], ...] = ()
    """What the ground adds to their score after it is rolled."""

    def pending_total(self, rule: str) -> int:
        """What their modifiers would add to a check under `rule`."""
        return sum([each.amount for each in self.pending(rule)]) if self.modifiers else 0

    def detour(self, name: str, points: int) -> None:
        self.detours += ((name, points),)


class Hurdle(Struct, frozen=True):
    """An obstacle as it now stands."""

    at: int
    index: int | None = None
    """Its place among the setup's obstacles, or `None` if a blocker left it."""
    damage: int = 0
    moved: bool = False
    saved_against_by: tuple[int, ...] = ()
    """The seats of pursuers who rolled against it as it fell, and so do not meet it again."""


class EvasionState(RouteState[EvasionSetup, Racer], kw_only=True):
    terrain: TerrainName = "cluttered"
    """The terrain at the head of the chase. If the game master changes it, everyone crosses into it."""
    last_terrain: TerrainName = "cluttered"
    finish: int | None = None
    hurdles: tuple[Hurdle, ...] = ()
    """In order along the route."""
    wreckage: int | None = None
    """Where an evader last smashed through something."""
    evaders_still: int = 0
    pursuers_still: int = 0
    """Rounds in a row for which the whole side has gained no ground."""

    usual_failure = (Effect(kind="ground", amount=FAILED_TO_CLEAR * FEET_PER_POINT),)

    def obstacle(self, hurdle: Hurdle) -> Obstacle:
        return DROPPED if hurdle.index is None else self.setup.obstacles[hurdle.index]
