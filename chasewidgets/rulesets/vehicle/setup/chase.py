"""Who takes part in a vehicle chase, and where."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ....art import DEFAULT_FIGURE
from ....characters import Assumed, Character, CharacterSheet, HitPoints, Score, Taken, modifier
from ....engine import FEET, Bonus, ChaseError, Figure, Model, Side, Unit, rule_table
from ....engine.errors import MAX_ROUNDS
from ....engine.setup import SIDES, Team
from ....engine.words import match
from ....routes import RouteSetup
from .maneuvers import STANDARD, rule_of
from .playbook import Playbook
from .tables import TERRAINS, Difficulty, Lead, Locations, Speed, Terrain, TerrainName, Terrains
from .transports import TRANSPORTS, Armor, Transport, Weapon

MAX_ACTION_DICE = 20
DRIVING = ("drive", "ride", "pilot", "land vehicles")
"""The skills that a sheet's one `skill` stands for."""
UNARMORED = 10


class Person(CharacterSheet):
    """A passenger, and what pilots and bystanders have in common with one."""

    basic: ClassVar[tuple[str, ...]] = ("name", "hp", "ac", "dexterity")
    skill_fields: ClassVar = {"skill": "drive", "balance": "balance", "jump": "jump", "tumble": "tumble"}
    renamed: ClassVar = {
        "health": "hp",
        "dex": "dexterity, which is the score and not its modifier",
        "defense": "ac, which is the whole of it, with Dex",
    }

    weapons: Annotated[tuple[Weapon, ...], Field(max_length=20)] = ()
    """What they attack with. They use the first that reaches."""
    hp: HitPoints = 20
    """Their own hit points."""
    dexterity: Annotated[Score, Field(title="Dex")] = 10
    """The Dexterity score. A pilot's modifier is added to the transport's Defense."""
    ac: Armor = UNARMORED
    """Their whole armor class."""
    reflex: Annotated[Bonus, Field(title="Reflex save")] = 0
    """Their Reflex save, which a pilot uses against obstacles if it is better than their skill."""
    initiative: Bonus = 0
    """Their whole initiative bonus."""
    balance: Bonus = 0
    """Their Balance bonus, for moving about."""
    jump: Bonus = 0
    """Their Jump bonus, for crossing to another transport or getting clear of a crash."""
    tumble: Bonus = 0
    """Their Tumble bonus, for getting clear of a crash."""
    skill: Annotated[Bonus, Field(title="Drive or Ride")] = 0
    """Their Drive or Ride bonus, in case they have to take the wheel."""

    @classmethod
    def adapt(cls, character: Character) -> dict[str, Taken | Assumed]:
        skills = [character.bonus("drive"), character.bonus("ride")]
        found = {"skill": max(skills, key=lambda each: (isinstance(each, Taken), each.value))}
        if character.ac is None and character.dexterity:
            found["ac"] = Assumed(UNARMORED + modifier(character.dexterity), "no armor")
        return found

    def bonus(self, check: str) -> int:
        return self.skill if check in DRIVING else super().bonus(check)

    def best_of(self, skills: tuple[str, ...]) -> tuple[str, int]:
        """The name of their best of these skills, and its bonus."""
        if skills not in self._best:
            best = max(skills, key=self.bonus)
            self._best[skills] = best.title(), self.bonus(best)
        return self._best[skills]

    @cached_property
    def _best(self) -> dict[tuple[str, ...], tuple[str, int]]:
        return {}

    @cached_property
    def dex_modifier(self) -> int:
        return modifier(self.dexterity)

    @cached_property
    def full_hp(self) -> int:
        """Several who go as one have their HP together."""
        return self.hp_together(self.hp)


class Bystander(Person):
    """Someone whom the chase passes."""

    basic = ("name", "attacks", "round")

    attacks: Literal["nobody", "prey", "predators", "anyone"] = "nobody"
    """The side that they attack, if they have a weapon. With several targets, they pick one."""
    round: Annotated[Annotated[int, Field(ge=1, le=MAX_ROUNDS), Unit("round")] | None, Field(title="In round")] = None
    """The round in which the chase passes them. With none, there is someone like them in every round."""

    @model_validator(mode="after")
    def _is_no_player(self) -> Self:
        if self.rolls == "person":
            raise ChaseError("rolls: a bystander's dice are the game master's. Set the chase's gm_rolls instead.")
        if self.alias:
            raise ChaseError("alias: a bystander has none. Give them the name that the players should see.")
        return self


class Pilot(Person):
    """A pilot, with their transport and everyone on it."""

    basic = ("transport", "skill", "action_dice", "hp")
    companions_field = "passengers"

    figure: Figure = Field("car", repr=False)
    """How the track draws them. It is always their transport's figure, which is where a form asks for it."""
    transport: Transport = TRANSPORTS["sedan"]
    """What they drive or ride. The name of a ready-made one will do."""
    action_dice: Annotated[int, Field(ge=0, le=MAX_ACTION_DICE)] = 3
    """How many action dice they start with. The source gives no number, so the default is ours."""
    action_die: Annotated[Literal[4, 6, 8, 10, 12], Field(title="Action die sides")] = 4
    """The sides of each action die. The default is ours."""
    daredevil: bool = False
    """Whether they have the Daredevil ability."""
    impossible: Annotated[bool, Field(title="That's Impossible!")] = False
    """Whether they have the That's Impossible! ability."""
    skill: Annotated[Bonus, Field(title="Drive or Ride")] = 6
    """Their Drive or Ride bonus."""
    passengers: Annotated[tuple[Person, ...], Field(max_length=20)] = ()
    """Who rides with them."""

    @classmethod
    def made_from(cls, other: Model) -> Self:
        return super().made_from(other.but(figure=TRANSPORTS["sedan"].figure))

    @classmethod
    def kind_with(cls, fields: Collection[str]) -> type[CharacterSheet]:
        """Someone with nothing that only a pilot has can share a transport."""
        return Person if Person.model_fields.keys() >= set(fields) else cls

    def characters(self) -> list[Character]:
        return [self.as_character.but(figure=DEFAULT_FIGURE), *[each.as_character for each in self.passengers]]

    @cached_property
    def people(self) -> tuple[Person, ...]:
        return (self, *self.passengers)

    @cached_property
    def stand_ins(self) -> tuple["Pilot", ...]:
        """This sheet as it would be with each passenger at the wheel."""
        return tuple(
            self.but(skill=each.skill, dexterity=each.dexterity, reflex=each.reflex, daredevil=False, impossible=False)
            for each in self.passengers
        )

    @cached_property
    def profile(self) -> str:
        """The fixed numbers that bear on a choice of maneuver, as text because that keeps its hash."""
        transport = self.transport
        own = self.skill, self.daredevil, self.impossible
        return str((*own, transport.handling, transport.top_speed, transport.hardness, transport.hp))

    @model_validator(mode="before")
    @classmethod
    def _ready_made(cls, fields: Any) -> Any:
        if not isinstance(fields, Mapping):
            return fields
        transport = fields.get("transport", TRANSPORTS["sedan"])
        if isinstance(transport, str):
            transport = TRANSPORTS[match("transport", transport, TRANSPORTS)]
        if isinstance(transport, Mapping):
            figure = transport.get("figure", fields.get("figure", "car"))
            return {**fields, "figure": figure, "transport": {**transport, "figure": figure}}
        if isinstance(transport, Transport):
            figure = fields.get("figure", transport.figure)
            transport = transport if figure == transport.figure else transport.but(figure=figure)
            return {**fields, "figure": figure, "transport": transport}
        return fields


class VehicleSetup(RouteSetup):
    """A vehicle chase."""

    basic = ("terrain", "starter", "lead")
    scene_ranges: ClassVar = {"lead": (None, *range(2, 29, 2)), "terrain": ("open", "close", "tight")}
    sides = ("prey", "predators")
    terrain_words: ClassVar = {name: name for name in TERRAINS}

    prey: Team[Pilot]
    """Who flees. More than one transport is our house rule."""
    predators: tuple[Pilot, ...]
    terrain: TerrainName = "close"
    """The ground on which the chase starts."""
    starter: Annotated[Literal["predator", "prey", "initiative"], Field(title="Started by")] = "predator"
    """Who started it, which sets the roll for the first lead."""
    lead: Annotated[Lead | None, Field(title="Starting lead")] = None
    """A first lead in lengths, in place of that roll."""
    speed: Annotated[Speed | None, Field(title="Starting speed")] = None
    """A starting speed in MPH, in place of the terrain's."""
    length: Annotated[int, Field(ge=1, le=10_000, title="Feet in a length"), FEET] = 10
    """The feet in one length of lead."""
    use_action_dice: bool = True
    """Without action dice, a natural 20 or 1 on a maneuver check takes effect by itself."""
    obstacles: bool = True
    """Whether the obstacle die is rolled."""
    obstacle_shift: Annotated[int, Field(ge=-2, le=2, title="Added to obstacle DCs")] = 0
    """What the game master adds to an obstacle's DC."""
    crew_tactics: Annotated[bool, Field(title="Computer's passengers take crew actions")] = False
    """Whether the computer has its passengers navigate, spot and so on: our house rule. A person always may."""
    onlookers: bool = False
    """Whether there is a harmless bystander in every round."""
    bystanders: Annotated[tuple[Bystander, ...], Field(max_length=20)] = ()
    """Particular people whom the chase passes."""
    balance_dc: Difficulty = 10
    """The DC to climb out on a moving transport. The source gives none, so the default is ours."""
    jump_dc: Difficulty = 15
    """The DC to jump across to another. The default is ours."""
    maneuvers: Playbook = rule_table(STANDARD)
    """Both sides' maneuvers and their pairings. The source lists none, so most are ours."""
    terrains: Terrains = rule_table(Terrains())
    """The numbers for each terrain."""
    locations: Locations = rule_table(Locations())
    """The two tables for critical hits."""

    @property
    def fleeing(self) -> tuple[Pilot, ...]:
        return self.sheets("quarry")

    @cached_property
    def grounds(self) -> dict[TerrainName, Terrain]:
        return {name: getattr(self.terrains, name) for name in TERRAINS}

    @cached_property
    def passers(self) -> list[Bystander]:
        return [member for each in self.bystanders for member in each.members()]

    @cached_property
    def playbook(self) -> Playbook:
        """The maneuvers as they are played."""
        return self.maneuvers if self.house_rules else self.maneuvers.without_pairings

    @cached_property
    def maneuver_rules(self) -> dict[Side, dict[str, str]]:
        """The id of the rule that describes each maneuver."""
        lists = self.maneuvers.by_id
        return {side: {name: rule_of(side, each) for name, each in lists[side].items()} for side in lists}

    @cached_property
    def slowest_rival(self) -> dict[Side, tuple[int, int]]:
        """For each side, the top speed and the maximum HP of the other side's slowest transport."""
        rivals = {"quarry": self.predators, "pursuit": self.fleeing}
        return {side: min((each.transport.top_speed, each.transport.hp) for each in rivals[side]) for side in SIDES}

    @cached_property
    def profile(self) -> str:
        """As `Pilot.profile`, for the rest of the chase."""
        return str((self.slowest_rival, [ground.crash_dc for ground in self.grounds.values()]))

    @cached_property
    def peaceful(self) -> bool:
        """Whether nobody has anything to do in step 6 until two transports touch."""
        pilots = (*self.fleeing, *self.predators)
        armed = any(each.transport.weapons or any(person.weapons for person in each.people) for each in pilots)
        played_by_a_person = any(person.chooses == "person" for each in pilots for person in each.people)
        busy_crews = self.crew_tactics and any(each.passengers for each in pilots)
        return not (armed or played_by_a_person or busy_crews or self.onlookers or self.bystanders)

    @model_validator(mode="after")
    def _everything_runs(self) -> Self:
        for pilot in (*self.fleeing, *self.predators):
            if pilot.transport.damage.hp_lost >= pilot.transport.hp:
                raise ChaseError(f"{pilot.name}'s {pilot.transport.name} has no HP left, so it cannot start a chase.")
        return self
