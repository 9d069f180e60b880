"""What a maneuver is made of, and the list that holds both sides' maneuvers."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ....engine import Bonus, ChaseError, Model, Name, Option, Side
from ....engine.errors import unknown
from ....engine.words import plain
from .tables import MAX_LEAD, MPH, TERRAINS, Lead, Speed, TerrainName

Points = Annotated[int, Field(ge=0, le=1000)]
Margin = Annotated[int, Field(ge=1, le=100)]
ANY_MARGIN = 10**6


class Maneuver(Model):
    """One thing that a pilot can try. Everything from `finishing` on needs a win, except `forfeit`."""

    name: Name
    """What it is called."""
    intent: Annotated[str, Field(max_length=200)] = ""
    """What it looks like, in a sentence."""
    house: bool = True
    """Whether its numbers are a house rule."""
    min_lead: Lead = 0
    """The least lead at which it can be tried."""
    max_lead: Lead = MAX_LEAD
    """The greatest lead at which it can be tried."""
    min_speed: Speed = 0
    """The least speed at which it can be tried."""
    terrains: Annotated[tuple[TerrainName, ...], Field(min_length=1, max_length=3)] = TERRAINS
    """Where it can be tried."""
    mark: Literal["daredevil", "daredevil only", "impossible"] | None = None
    """The ability that it favours or needs."""
    once: bool = False
    """Whether a pilot may try it only once in a chase."""
    speed: Annotated[int, Field(ge=-200, le=200), MPH] = 0
    """The change in MPH, win or lose."""
    lasting: bool = False
    """Whether that change outlasts the round."""
    finishing: bool = False
    """Whether it ends the chase."""
    gain: Lead = 0
    """The lengths by which the lead moves the winner's way."""
    gain_per_margin: Annotated[float, Field(ge=0, le=MAX_LEAD)] = 0
    """More lengths for each point of margin, rounded down."""
    forfeit: Lead = 0
    """The extra lengths that it gives away if it loses."""
    next_check: Bonus = 0
    """A bonus on the winner's next maneuver check."""
    tighten: Annotated[int, Field(ge=-2, le=2)] = 0
    """The steps by which the terrain gets tighter, or if negative more open."""
    damage: Points = 0
    """The damage to the winner's own transport."""
    daredevil_damage: Points | None = None
    """That damage for a Daredevil, if it differs."""
    daredevil_less_margin: bool = False
    """Whether a Daredevil takes the margin off that damage."""
    damage_to: Literal["body", "engine", "tires"] = "body"
    """Where that damage goes. Hardness protects only the body."""
    rival_damage: Points = 0
    """The damage to the loser's transport."""
    own_check: bool = False
    """Whether the winner owes a crash check."""
    rival_check: bool = False
    """Whether the loser owes a crash check."""
    margin_raises_dc: bool = False
    """Whether the margin is added to the DC of the loser's crash check."""
    collides: bool = False
    """Whether a winner who fails their crash check hits the loser, and not the scenery."""
    crash_at: Margin | None = None
    """The margin at which the loser crashes with no check."""
    swap_at: Margin | None = None
    """The margin at which the winner may swap roles for the round."""
    ease_at: Margin | None = None
    """The margin at which the winner may ease or waive the crash checks. A critical also allows it."""

    @cached_property
    def id(self) -> str:
        return plain(self.name).replace(" ", "-")

    @cached_property
    def name_and_stop(self) -> str:
        """Its name, as the end of a sentence."""
        return self.name if self.name.endswith(("!", "?", ".")) else f"{self.name}."

    @cached_property
    def margin_matters(self) -> bool:
        """Whether a wider win can do more than a narrow one."""
        return self.margin_wanted(daredevil=True) > 0

    @cached_property
    def dangerous(self) -> bool:
        """Whether a win can bring damage or a crash to anyone."""
        damage = self.damage or self.daredevil_damage or self.rival_damage
        return bool(damage or self.own_check or self.rival_check or self.crash_at)

    def margin_wanted(self, daredevil: bool) -> int:
        """The margin past which a wider win does nothing more for such a pilot."""
        if self.gain_per_margin or self.margin_raises_dc:
            return ANY_MARGIN
        spared = self.own_damage(True, 0) if daredevil and self.daredevil_less_margin else 0
        return max(spared, self.crash_at or 0, self.swap_at or 0, self.ease_at or 0)

    def barred(self, lead: int, terrain: TerrainName, speed: int, daredevil: bool, impossible: bool) -> str | None:
        """Why it cannot be tried here by such a pilot, or `None` if it can."""
        if self.mark == "daredevil only" and not daredevil:
            return "Needs the Daredevil ability."
        if self.mark == "impossible" and not impossible:
            return "Needs the That's Impossible! ability."
        if lead < self.min_lead:
            return f"Needs a lead of {self.min_lead} or more."
        if lead > self.max_lead:
            return f"Needs a lead of {self.max_lead} or less."
        if terrain not in self.terrains:
            return f"Needs {' or '.join(self.terrains)} terrain."
        if speed < self.min_speed:
            return f"Needs {self.min_speed} MPH or more."
        return None

    def own_damage(self, daredevil: bool, margin: int) -> int:
        """What a win costs the winner's transport."""
        if not daredevil:
            return self.damage
        damage = self.damage if self.daredevil_damage is None else self.daredevil_damage
        return max(0, damage - margin) if self.daredevil_less_margin else damage

    @model_validator(mode="after")
    def _can_be_tried(self) -> Self:
        if not self.id:
            raise ChaseError("name: needs a letter or a digit.")
        if self.min_lead > self.max_lead:
            raise ChaseError(f"min_lead: must not be above the max_lead of {self.max_lead}.")
        return self


Maneuvers = Annotated[tuple[Maneuver, ...], Field(min_length=1, max_length=40)]


class Playbook(Model):
    """Both sides' maneuvers, and how each fares against each."""

    predator: Maneuvers
    """What a predator can try."""
    prey: Maneuvers
    """What the prey can try."""
    pairings: dict[str, dict[str, Bonus]] = Field(default_factory=dict)
    """The modifier to the predator's check, by the names of their maneuver and then the prey's. A house rule."""
    daredevil_bonus: Bonus = 2
    """What a Daredevil adds to the check for a maneuver marked Daredevil. The figure is ours."""

    def __hash__(self) -> int:
        return hash((self.predator, self.prey))

    @cached_property
    def by_id(self) -> dict[Side, dict[str, Maneuver]]:
        return {"quarry": {each.id: each for each in self.prey}, "pursuit": {each.id: each for each in self.predator}}

    @cached_property
    def edges(self) -> dict[str, dict[str, int]]:
        """Every pairing, by the maneuvers' ids."""
        return {
            hunt.id: {flight.id: self.pairings.get(hunt.name, {}).get(flight.name, 0) for flight in self.prey}
            for hunt in self.predator
        }

    @cached_property
    def without_pairings(self) -> Self:
        return self.but(pairings={})

    @cached_property
    def plans(self) -> dict[Any, Any]:
        """Where the default tactics keep what they have worked out about this list."""
        return {}

    @cached_property
    def menus(self) -> dict[Any, list[Option]]:
        """Where the rules keep the options that they have lately worded."""
        return {}

    @cached_property
    def speed_changes(self) -> tuple[tuple[int, bool], ...]:
        """Each change of speed that a maneuver makes, with whether it lasts."""
        return tuple({(each.speed, each.lasting) for each in (*self.predator, *self.prey)})

    @cached_property
    def ample_speed(self) -> int:
        """The speed from which nothing is barred for being too slow."""
        return max(each.min_speed for each in (*self.predator, *self.prey))

    def edge(self, side: Side, own: Maneuver, rival: Maneuver) -> int:
        """How far a pairing favours `side`."""
        return self.edges[own.id][rival.id] if side == "pursuit" else -self.edges[rival.id][own.id]

    def rivals(self, side: Side) -> tuple[Maneuver, ...]:
        return self.prey if side == "pursuit" else self.predator

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for side, maneuvers in (("predator", self.predator), ("prey", self.prey)):
            if len({each.id for each in maneuvers}) < len(maneuvers):
                raise ChaseError(f"{side}: two maneuvers have the same name.")
            if not any(_always_legal(each) for each in maneuvers):
                raise ChaseError(f"{side}: needs a maneuver that any pilot can always try.")
        for hunt, row in self.pairings.items():
            for names, maneuvers in (([hunt], self.predator), (list(row), self.prey)):
                known = [each.name for each in maneuvers]
                if strangers := [name for name in names if name not in known]:
                    raise unknown("maneuver in pairings", strangers[0], known)
        return self


def _always_legal(maneuver: Maneuver) -> bool:
    extremes = [(lead, terrain) for lead in (0, MAX_LEAD) for terrain in TERRAINS]
    return not maneuver.once and not any(maneuver.barred(*each, 0, False, False) for each in extremes)
