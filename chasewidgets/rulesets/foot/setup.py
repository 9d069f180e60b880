"""Who runs a foot chase, and where."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ...characters import (
    SIZES,
    Assumed,
    Character,
    CharacterSheet,
    HitPoints,
    Score,
    Size,
    Taken,
    Weapon,
    modifier,
)
from ...engine import FEET, Bonus, ChaseError, Model, Scenery, Team, Unit, rule_table
from ...routes import RouteSetup

MAX_FEET = 100_000
BASE_DEFENSE = 10
TRIP_PER_SIZE = 4

Terrain = Literal["clear", "open", "close", "tight"]
TERRAINS: tuple[Terrain, ...] = ("clear", "open", "close", "tight")
Sides = Annotated[int, Field(ge=2, le=100)]
Hazard = Literal["balance", "climb", "jump"]
"""A skill that an obstacle can call for. Tumble only ever stands in for one."""
HAZARDS: tuple[Hazard, ...] = ("balance", "climb", "jump")
SKILLS = (*HAZARDS, "tumble")
Feet = Annotated[int, Field(ge=0, le=MAX_FEET), FEET]
Parts = dict[str, int]


def best(**bonuses: int | None) -> Parts:
    """The highest of some bonuses, under its name."""
    known = {name: bonus for name, bonus in bonuses.items() if bonus is not None}
    name = max(known, key=known.__getitem__)
    return {name: known[name]}


class Runner(CharacterSheet):
    """A quarry or a pursuer. Skills, saves and attacks are whole bonuses, with the ability counted in."""

    basic = ("speed", "strength", "dexterity", "constitution", "ac", "hp")
    pursuit_only = ("behind", "can_block", "patience")
    skill_fields: ClassVar = {
        **{skill: skill for skill in (*SKILLS, "bluff", "hide", "spot")},
        "sense_motive": "sense motive",
        "area_knowledge": "knowledge (local)",
    }
    renamed: ClassVar = {
        "armor": "ac, the whole armor class: 10 + the Dexterity modifier + armor",
        "melee": "weapons, such as [{'attack': 4, 'damage': '1d8+2'}]",
        "ranged": "weapons, such as [{'attack': 4, 'damage': '1d8', 'range': 400}]",
        "damage_die": "weapons, such as [{'damage': '1d8+2'}]",
        "damage_bonus": "weapons, such as [{'damage': '1d8+2'}]",
    }

    speed: Annotated[int, Field(ge=0, le=1000), FEET] = 30
    """Feet in one move."""
    strength: Annotated[Score, Field(title="Str")] = 10
    """The Strength score: for trips, and for creating obstacles."""
    dexterity: Annotated[Score, Field(title="Dex")] = 10
    """The Dexterity score: for dodging trips, creating obstacles and contesting terrain."""
    constitution: Annotated[Score, Field(title="Con")] = 10
    """The Constitution score: the rounds of running that need no check. Its modifier helps to push it."""
    balance: Bonus = 0
    """Balance bonus, for obstacles."""
    climb: Bonus = 0
    """Climb bonus, for obstacles."""
    jump: Bonus = 0
    """Jump bonus, for obstacles."""
    tumble: Bonus = 0
    """Tumble bonus, for improvising a way past an obstacle."""
    bluff: Bonus = 0
    """Bluff bonus, for the feint that comes before hiding."""
    hide: Bonus = 0
    """Hide bonus."""
    sense_motive: Annotated[Bonus, Field(title="Sense Motive")] = 0
    """Sense Motive bonus, for seeing through a feint."""
    spot: Bonus = 0
    """Spot bonus, for finding someone who hides."""
    area_knowledge: Annotated[Bonus, Field(title="Knowledge (local)")] = 0
    """Knowledge bonus for this area: for shortcuts, and for contesting terrain."""
    reflex: Annotated[Bonus, Field(title="Reflex save")] = 0
    """Reflex save, for staying up after a bad push."""
    hp: HitPoints = 10
    """Hit points. At 0 they are brought down."""
    ac: Annotated[Annotated[int, Field(ge=0, le=100)] | None, Field(title="AC")] = None
    """The whole armor class. With none, it is 10 + Dexterity, which is also all that counts against a trip."""
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=20)] = ()
    """They shoot with the first that has a range. They trip and strike with the first that has none, or else at +0
    for 1d6."""
    size: Size = "medium"
    """Each step is worth 4 in the struggle of a trip."""
    run_multiplier: Annotated[int, Field(ge=2, le=10)] = 4
    """Moves in a run: 3 in heavy armor, and 1 more with the Run feat."""
    obstacle_bonus: Bonus | None = None
    """Another apt bonus for creating obstacles, used if it beats Strength and Dexterity."""
    obstacle_skill: Hazard | None = None
    """The skill that their obstacles call for. With none, a d3 decides."""
    behind: Annotated[Feet, Field(title="Starts behind by")] = 0
    """Pursuers only: the feet that they start behind the front of the pursuit."""
    can_block: Annotated[bool, Field(title="Can block the way ahead")] = False
    """Pursuers only: whether they have a way to put obstacles ahead of the quarry, such as a shout to friends."""
    patience: Annotated[Annotated[int, Field(ge=1, le=5000), Unit("round")] | None, Field(title="Gives up after")] = 30
    """Pursuers only: the rounds after which the computer gives up for them. With none, it never does."""

    @classmethod
    def adapt(cls, character: Character) -> dict[str, Taken | Assumed]:
        found = {"speed": character.best_speed()}
        if all(weapon.range for weapon in character.weapons):
            strength = character.bonus("strength").value
            hands = Weapon(name="bare hands", attack=strength, damage=f"1d3{strength:+}")
            found["weapons"] = Assumed((*character.weapons[:1], hands), "no hand weapon is given")
        return found

    @cached_property
    def hand_weapon(self) -> Weapon:
        return next((weapon for weapon in self.weapons if not weapon.range), Weapon())

    @cached_property
    def ranged_weapon(self) -> Weapon | None:
        return next((weapon for weapon in self.weapons if weapon.range), None)

    @cached_property
    def full_hp(self) -> int:
        return self.hp_together(self.hp)

    @cached_property
    def armor_class(self) -> int:
        return BASE_DEFENSE + self.dex if self.ac is None else self.ac

    @cached_property
    def con(self) -> int:
        return modifier(self.constitution)

    @cached_property
    def dex(self) -> int:
        return modifier(self.dexterity)

    @cached_property
    def creating(self) -> Parts:
        return best(strength=modifier(self.strength), dexterity=modifier(self.dexterity), knack=self.obstacle_bonus)

    @cached_property
    def contesting(self) -> Parts:
        return best(area_knowledge=self.area_knowledge, dexterity=modifier(self.dexterity))

    @cached_property
    def tripping(self) -> Parts:
        steps = SIZES.index(self.size) - SIZES.index("medium")
        return {"strength": modifier(self.strength), "size": TRIP_PER_SIZE * steps}

    @cached_property
    def footing(self) -> Parts:
        steadiest = best(strength=modifier(self.strength), dexterity=modifier(self.dexterity))
        return {**steadiest, "size": self.tripping["size"]}

    @cached_property
    def skills(self) -> Parts:
        return {skill: getattr(self, skill) for skill in SKILLS}

    @cached_property
    def best_skill(self) -> str:
        return max(SKILLS, key=self.skills.__getitem__)


class Ground(Model):
    """The rules of one terrain."""

    running: bool
    """Whether there is room to run."""
    pushing: bool = True
    """Whether a runner may push it."""
    halved: bool = False
    """Whether movement is halved."""
    tricks: bool = True
    """Whether it allows Create Obstacle, Bluff and Hide, and Lay of the Land."""
    obstacle_die: Sides | None = None
    """The die on which a 1 brings an obstacle. With none, there is never one."""
    create_modifier: Bonus = 0
    """Added to a check to create an obstacle."""
    hide_modifier: Bonus = 0
    """Added to the hider's Bluff and Hide checks."""
    delay_die: Sides
    """The die for the rounds that it takes to leave."""
    shelter: Literal["concealment", "cover"] = "concealment"
    """What protects the target of a shot."""
    shelter_step: Annotated[int, Field(ge=1, le=10_000), FEET] | None = None
    """The feet of lead that give each 25% of it. With none, there is no protection."""


class Grounds(Model):
    """The terrain table."""

    clear: Ground = Ground(running=True, tricks=False, delay_die=6)
    """Flat, empty ground."""
    open: Ground = Ground(
        running=True, obstacle_die=6, create_modifier=-4, hide_modifier=-4, delay_die=4, shelter_step=50
    )
    """Room to run, and a little to duck behind."""
    close: Ground = Ground(running=False, obstacle_die=4, delay_die=3, shelter_step=20)
    """Too crowded for a run."""
    tight: Ground = Ground(
        running=False,
        pushing=False,
        halved=True,
        obstacle_die=2,
        hide_modifier=4,
        delay_die=2,
        shelter="cover",
        shelter_step=10,
    )
    """All squeezing and scrambling."""


class Backdrops(Model):
    """How the track draws each terrain."""

    clear: Scenery = "plains"
    """The backdrop for clear terrain."""
    open: Scenery = "town"
    """The backdrop for open terrain."""
    close: Scenery = "market"
    """The backdrop for close terrain."""
    tight: Scenery = "alley"
    """The backdrop for tight terrain."""


class FootSetup(RouteSetup):
    """A foot chase."""

    basic = ("lead", "escape_lead", "safe_after", "terrain")
    terrain_words: ClassVar = {terrain: terrain for terrain in TERRAINS}
    scene_ranges: ClassVar = {
        "lead": range(10, 151, 20),
        "safe_after": range(2, 15, 2),
        "escape_lead": range(60, 271, 30),
        "terrain": ("clear", "open", "close", "tight"),
    }

    quarry: Team[Runner]
    """Who flees: one runner as printed, or several as a house rule."""
    pursuers: tuple[Runner, ...]
    lead: Feet = 30
    """The quarry's lead at the start, in feet."""
    terrain: Terrain = "close"
    """Where the chase starts: clear, open, close or tight, from the emptiest to the most cramped."""
    escape_lead: Annotated[Annotated[int, Field(ge=1, le=MAX_FEET), FEET] | None, Field(title="Lead to escape")] = None
    """House rule: a pursuer who ends a round this many feet behind is shaken off."""
    safe_after: Annotated[Annotated[int, Field(ge=1, le=1000), Unit("round")] | None, Field(title="Safe after")] = None
    """House rule: whoever is still free after this many rounds reaches safety."""
    clear_nearby: Annotated[bool, Field(title="Clear terrain nearby")] = True
    """Whether the quarry can find clear terrain."""
    open_nearby: Annotated[bool, Field(title="Open terrain nearby")] = True
    """Whether the quarry can find open terrain."""
    close_nearby: Annotated[bool, Field(title="Close terrain nearby")] = True
    """Whether the quarry can find close terrain."""
    tight_nearby: Annotated[bool, Field(title="Tight terrain nearby")] = True
    """Whether the quarry can find tight terrain."""
    free_lay_of_the_land: Annotated[bool, Field(title="Lay of the Land is free")] = False
    """Lay of the Land is free once a turn, in place of a standard action."""
    literal_miss_chance: Annotated[bool, Field(title="Cover is a chance to miss")] = False
    """25% cover or concealment is a 25% miss chance, in place of the d20 table's one-quarter degree."""
    in_stride: Annotated[bool, Field(title="Obstacles are taken in stride")] = True
    """House rule, on by default: passing a created obstacle also covers a move. As printed it covers no ground,
    and endless obstacles nearly always escape."""
    backdrops: Backdrops = Backdrops()
    """How the track draws the terrains that the chase moves into."""
    grounds: Grounds = rule_table(Grounds())
    """The terrain table."""

    @cached_property
    def strides(self) -> bool:
        """Whether `in_stride` is in force."""
        return self.house_rules and self.in_stride

    @cached_property
    def shake_off_lead(self) -> int | None:
        """The `escape_lead`, if it is in force."""
        return self.escape_lead if self.house_rules else None

    @cached_property
    def last_round(self) -> int | None:
        """The `safe_after`, if it is in force."""
        return self.safe_after if self.house_rules else None

    @cached_property
    def ground_of(self) -> dict[Terrain, Ground]:
        return {terrain: getattr(self.grounds, terrain) for terrain in TERRAINS}

    @cached_property
    def nearby(self) -> dict[Terrain, bool]:
        return {
            "clear": self.clear_nearby,
            "open": self.open_nearby,
            "close": self.close_nearby,
            "tight": self.tight_nearby,
        }

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.shake_off_lead and self.lead >= self.shake_off_lead:
            raise ChaseError(f"lead: must be less than the escape_lead of {self.escape_lead}, not {self.lead}.")
        return self
