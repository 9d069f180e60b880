"""Who runs a movement-score chase, and over what ground."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ... import characters
from ...characters import MAX_HP, Assumed, Character, CharacterSheet, HitPoints, Taken
from ...engine import FEET, Bonus, ChaseError, Model, Name, Unit, rule_table
from ...routes import RouteSetup

FEET_PER_POINT = 5
USUAL_SPEED = 30
RUNNING_BONUS, RUNNING_SKILL_PER_BONUS = 2, 5
MAX_FEET = 1_000_000
USUAL_LIFT, MAX_LIFT = 200, 100_000

TerrainName = Literal["open", "uncluttered", "cluttered", "congested", "obstructed"]
TERRAINS: tuple[TerrainName, ...] = ("open", "uncluttered", "cluttered", "congested", "obstructed")
RIDEABLE = ("open", "uncluttered")
Travel = Literal["foot", "horse", "vehicle", "flight"]
MOUNTED = ("horse", "vehicle")

Feet = Annotated[int, Field(ge=0, le=MAX_FEET), FEET]
Distance = Annotated[int, Field(ge=5, le=MAX_FEET), FEET]
Speed = Annotated[int, Field(ge=0, le=1000), FEET]
Toughness = Annotated[int, Field(ge=0, le=MAX_HP), Unit("hp")]
Rating = Annotated[int, Field(ge=0, le=100)]
Proficiencies = Annotated[int, Field(ge=0, le=4)]


class Training(Model):
    """Proficiencies and class skills. Every two proficiencies in a maneuver are worth 5."""

    sprinting: bool = False
    """One proficiency: +5 to the movement score."""
    running: Rating | None = None
    """The bonus in the Running class skill, for those who have it."""
    knockdown: Proficiencies = 0
    """Proficiencies in the knockdown: 2 make its DC 15, and 4 make it 20."""
    rushing_grab: Proficiencies = 0
    """Proficiencies in the rushing grab: 2 make its DC 15, and 4 make it 20."""
    boxing_in: Proficiencies = 0
    """Proficiencies in boxing in: 2 give +5, and 4 give +10."""
    swerving: Proficiencies = 0
    """Proficiencies in swerving: 2 give +5, and 4 give +10."""
    dc_bonus: Bonus = 0
    """Anything else that adds to the DC of their knockdown or grab."""


class Weapon(characters.Weapon):
    """What someone attacks with."""

    renamed: ClassVar = dict.fromkeys(("dice", "sides", "bonus"), "damage, such as '1d8+2'")

    attacks: Annotated[int, Field(ge=1, le=10)] = 1
    """Attacks in a round spent standing still."""
    quick_attacks: Annotated[int, Field(ge=0, le=10)] = 0
    """Attacks made as fast actions each round, besides the maneuver."""


class Runner(CharacterSheet):
    """An evader or a pursuer."""

    basic = ("speed", "skill", "initiative", "hp", "ac")
    skill_fields: ClassVar = {
        **{skill: skill for skill in ("stealth", "perception", "athletics", "ride")},
        "strength_bonus": "strength",
    }
    renamed: ClassVar = {
        "strength": "strength_bonus, the modifier: 3 for a score of 16",
        "weapon": "weapons, such as [{'attack': 4, 'damage': '1d8+2', 'range': 60}]",
    }

    skill: Annotated[Bonus, Field(title="Chase skill")] = 0
    """Their Evasion or Pursuit skill bonus."""
    initiative: Bonus = 0
    """Their initiative modifier, which also adds to every movement score."""
    speed: Speed = USUAL_SPEED
    """Their own speed in feet. The source has no figures: by our house rule, each 5 ft above or below 30 is 1."""
    knows_area: Annotated[bool, Field(title="Knows the area")] = False
    """Whether they know this ground well, which decides who shadows whom."""
    travel: Annotated[Travel, Field(title="Travels by")] = "foot"
    """How they get about. Horses and vehicles need open or uncluttered terrain."""
    further: Annotated[Feet, Field(title="Starts further off by")] = 0
    """Extra feet between them and the other side at the start."""
    hp: HitPoints = 10
    """Hit points. They are down below 0."""
    ac: Rating = 12
    """Armor class, which attacks, grabs and knockdowns must meet."""
    attack: Bonus = 0
    """Their bonus to grab and to knock down, and on opposed combat rolls."""
    fortitude: Bonus = 0
    """Their save against exhaustion."""
    reflex: Bonus = 0
    """Their save against grabs, knockdowns, blocks, braking and being boxed in."""
    will: Bonus = 0
    """Their save for swerving, blocking and braking."""
    stealth: Bonus = 0
    """Their bonus to hide and to sneak away."""
    perception: Bonus = 0
    """Their bonus to search and to listen."""
    alertness: Bonus = 0
    """Their bonus to notice that someone is about to run."""
    athletics: Bonus = 0
    """Their bonus to jump, climb or tumble past an obstacle."""
    strength_bonus: Annotated[Bonus, Field(title="Str modifier")] = 0
    """Their Strength modifier, for moving and smashing obstacles."""
    max_lift: Annotated[int, Field(ge=1, le=MAX_LIFT, title="Can lift"), Unit("lb")] = USUAL_LIFT
    """The most pounds that they can lift."""
    ride: Bonus = 0
    """Their bonus to ride or drive."""
    mount_speed: Speed = 50
    """The speed in feet of their horse or vehicle."""
    mount_hp: Toughness = 19
    """The hit points of their horse or vehicle."""
    speed_bonus: Bonus | None = None
    """A speed bonus of your own, in place of our house rule. With house rules off, a blank is 0."""
    pre_move: Annotated[int, Field(ge=0, le=500, multiple_of=FEET_PER_POINT, title="Already moved"), FEET] = 0
    """Feet moved before the chase, in fives. Each 5 ft comes off the first score."""
    cornered: bool = False
    """Whether an evader starts in a dead end."""
    training: Training = Training()
    """Their proficiencies and class skills."""
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=20)] = ()
    """What they attack with, best first. With none, it is their attack bonus and 1d6, hand to hand."""

    @classmethod
    def adapt(cls, character: Character) -> dict[str, Taken | Assumed]:
        athletics, strength = character.bonus("athletics"), character.bonus("strength")
        found: dict[str, Taken | Assumed] = {"alertness": character.bonus("perception")}
        found["skill"] = Assumed(athletics.value, "Athletics stands in for it")
        if named := [skill for skill in ("evasion", "pursuit") if skill in character.skills]:
            found["skill"] = character.bonus(named[0])
        if in_hand := [weapon for weapon in character.weapons if not weapon.range]:
            found["attack"] = Taken(in_hand[0].attack, in_hand[0].name)
        else:
            found["attack"] = Assumed(strength.value, "no hand weapon is given")
        if character.strength:
            pounds = round(USUAL_LIFT * 2 ** ((character.strength - 10) / 5))  # In d20, 5 points double it.
            found["max_lift"] = Assumed(min(pounds, MAX_LIFT), f"Strength {character.strength}")
        found["speed"] = character.best_speed()
        if character.fly_speed and character.fly_speed > (character.speed or 0):
            found["travel"] = Assumed("flight", "they fly")
        return found

    @cached_property
    def full_hp(self) -> int:
        return self.hp_together(self.hp)

    @cached_property
    def weapon(self) -> Weapon:
        """What they use on the run: whichever reaches farthest."""
        return max(self.weapons, key=lambda each: each.range, default=None) or Weapon(attack=self.attack)

    @cached_property
    def hand_weapon(self) -> Weapon:
        """What they use face to face."""
        return next((each for each in self.weapons if not each.range), self.weapon)

    @cached_property
    def running_bonus(self) -> int:
        skill = self.training.running
        return 0 if skill is None else RUNNING_BONUS + skill // RUNNING_SKILL_PER_BONUS

    @cached_property
    def chase_bonus(self) -> dict[str, int]:
        """The evasion or pursuit bonus, by its parts."""
        parts = {"initiative": self.initiative, "skill": self.skill, "Running": self.running_bonus}
        return {name: amount for name, amount in parts.items() if amount or name == "initiative"}


class Terrain(Model):
    """One row of the terrain table."""

    movement: Bonus
    """Added to everyone's movement score."""
    hide: Bonus
    """Added to an evader's stealth."""
    outpace: Feet
    """Feet added to the lead that outpaces."""
    outrun: Feet
    """Feet added to the lead that outruns."""
    shadowing: Bonus
    """Added to a pursuer's movement score."""


class TerrainTable(Model):
    """The five terrains, from the most open."""

    open: Terrain = Terrain(movement=8, hide=-10, outpace=100, outrun=200, shadowing=1)
    """Nothing in the way."""
    uncluttered: Terrain = Terrain(movement=6, hide=-5, outpace=75, outrun=150, shadowing=2)
    """Thin woods, a stony hill, a bare room."""
    cluttered: Terrain = Terrain(movement=4, hide=0, outpace=50, outrun=100, shadowing=3)
    """A furnished hall or a broad corridor."""
    congested: Terrain = Terrain(movement=2, hide=5, outpace=40, outrun=80, shadowing=4)
    """A crowded room, a winding passage, stairs."""
    obstructed: Terrain = Terrain(movement=0, hide=10, outpace=30, outrun=60, shadowing=5)
    """Rubble, or a choked passage."""


class Stretch(Model):
    """A change of terrain along the route."""

    at: Annotated[int, Field(ge=1, le=MAX_FEET, title="Starts at"), FEET] = 300
    """Where it starts, in feet from the evaders' starting line."""
    terrain: TerrainName = "congested"
    """The terrain from there on."""


class Obstacle(Model):
    """Something in the way."""

    basic = ("name", "at", "dc", "barrier")

    name: Name = "cart"
    """What the track and the log call it."""
    at: Annotated[Feet, Field(title="Stands at")] = 200
    """Where it stands, in feet from the evaders' starting line."""
    barrier: Annotated[bool, Field(title="No way round")] = False
    """Whether it shuts the way, so that nobody can go round."""
    dc: Rating = 10
    """The DC to jump, climb or tumble past it."""
    steps: Annotated[int, Field(ge=1, le=4, title="Terrain steps gained")] = 1
    """The steps of terrain that clearing it gains."""
    mishap: Literal["none", "fall", "cornered"] = "none"
    """What else befalls someone who fails to clear it."""
    weight: Annotated[int, Field(ge=0, le=1_000_000), Unit("lb")] | None = 100
    """Its weight in pounds. With none, it cannot be moved."""
    strength_dc: Annotated[Rating, Field(title="DC to move it")] = 10
    """The DC to move it, for someone who finds it heavy."""
    hp: Toughness | None = 5
    """Its hit points. With none, it cannot be broken."""
    ac: Rating = 5
    """What a shoulder charge must meet."""


class HidingPlace(Model):
    """Somewhere that a searcher might look."""

    name: Name = "Cover"
    """What the choice calls it."""
    room: Annotated[int, Field(ge=1, le=100, title="Room for")] = 2
    """How many can hide in it."""
    concealment: Bonus = 0
    """Added to the stealth of those in it."""


class EvasionSetup(RouteSetup):
    """A movement-score chase."""

    basic = ("gap", "escape_distance", "terrain")
    terrain_words: ClassVar = {**{name: name for name in TERRAINS}, "close": "cluttered", "tight": "congested"}
    scene_ranges: ClassVar = {
        "gap": range(20, 161, 20),
        "escape_distance": range(40, 251, 30),
        "terrain": ("open", "uncluttered", "cluttered", "congested"),
    }
    sides: ClassVar[tuple[str, str]] = ("evaders", "pursuers")

    evaders: tuple[Runner, ...]
    pursuers: tuple[Runner, ...]
    gap: Annotated[Feet, Field(title="Starting gap")] = 30
    """Feet between the two sides at the start."""
    terrain: TerrainName = "cluttered"
    """The terrain at the start."""
    escape_distance: Annotated[Distance, Field(title="Lead to escape, before terrain")] = 500
    """The lead in feet that outpaces or outruns, before terrain adds to it. Try 100 for even runners."""
    head_start: Literal["together", "first runner", "announced"] = "together"
    """Who gets a head start: all who leave together, only the first to run, or nobody if the plan is known."""
    moving: Annotated[bool, Field(title="Already running")] = False
    """Whether everyone is already running, and so has no standing start."""
    movable_scenery: Annotated[bool, Field(title="Things to pull down")] = False
    """Whether there are things that an evader can pull down to block the way."""
    always_ask: Annotated[bool, Field(title="Always ask for a maneuver")] = True
    """Whether players are asked for a maneuver even when they could only run, stop, rest or give up."""
    paths: Annotated[int, Field(ge=1, le=20, title="Possible routes")] = 1
    """The routes that an evader who is out of sight could have taken."""
    murk: Annotated[Rating, Field(title="Poor visibility")] = 0
    """What darkness or fog is worth: added to hiding, and to a pursuer's shadowing."""
    finish: Annotated[Distance | None, Field(title="Finish line")] = None
    """Makes it a race, to a prize this many feet from the evaders' starting line."""
    route: Annotated[tuple[Stretch, ...], Field(max_length=100, title="Changes of terrain")] = ()
    """Where the terrain changes. Zones that set a terrain take the place of these."""
    obstacles: Annotated[tuple[Obstacle, ...], Field(max_length=100)] = ()
    """What stands in the way."""
    hiding_places: Annotated[tuple[HidingPlace, ...], Field(max_length=12)] = (
        HidingPlace(name="Left side"),
        HidingPlace(name="Right side"),
    )
    """The places that a hider picks from, and a searcher guesses at."""
    earshot: Feet = 100
    """How near in feet a pursuer must be to hear a hider shift, or to join a search. The default is ours."""
    weather: Literal["fair", "poor", "very poor"] = "fair"
    """Wind and rain are poor for fliers; ice and snow are very poor."""
    roofed: Annotated[bool, Field(title="Low ceiling")] = False
    """Whether fliers are kept low, so that terrain and obstacles count for them."""
    sprinting: Annotated[Literal["every round", "starts only"], Field(title="Sprinting counts")] = "every round"
    """When the Sprinting proficiency gives its +5."""
    patience: Annotated[int, Field(ge=2, le=1000, title="Give up after"), Unit("round")] = 5
    """Rounds that a whole side may gain no ground before it counts as unable to go on. The default is ours."""
    exhaustion_penalty: Rating = 3
    """Taken off an exhausted runner's rolls of strength and agility. The default is ours."""
    poor_weather_penalty: Rating = 2
    """Taken off a flier's checks in poor weather. The default is ours."""
    very_poor_weather_penalty: Rating = 5
    """Taken off a flier's checks in very poor weather. The default is ours."""
    ride_dc: Rating = 5
    """The DC of a ride check, before the chase raises it. The default is ours."""
    ride_dc_rise: Annotated[int, Field(ge=10, le=100, title="Added to ride DCs")] = 10
    """What the chase adds to ride DCs."""
    collision_dice: Annotated[int, Field(ge=1, le=50)] = 2
    """The d6s of damage in a minor collision. A major one has twice as many. The default is ours."""
    wrong_turn: Annotated[Rating, Field(title="Cost of a wrong turn"), Unit("point")] = 5
    """The points of movement that a wrong turn loses. The default is ours."""
    terrains: TerrainTable = rule_table(TerrainTable())
    """The terrain table."""

    @cached_property
    def rows(self) -> dict[TerrainName, Terrain]:
        return {name: getattr(self.terrains, name) for name in TERRAINS}

    @cached_property
    def stretches(self) -> tuple[Stretch, ...]:
        """The `route`, if it is in force."""
        return () if any(self.terrains_on_route) else self.route

    @cached_property
    def least_lead(self) -> int:
        """No shorter lead outpaces anywhere, which spares most rounds the full sum."""
        return self.escape_distance + min(row.outpace for row in self.rows.values())

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for sheet in (*self.evaders, *self.pursuers):
            if sheet.travel in MOUNTED and self.terrain not in RIDEABLE:
                raise ChaseError(
                    f"terrain: {sheet.name}'s {sheet.travel} needs open or uncluttered terrain, not {self.terrain}."
                )
        for name, row in self.rows.items():
            if row.outrun < row.outpace:
                raise ChaseError(f"terrains.{name}: outrun must be at least the outpace of {row.outpace}.")
        return self
