"""What a chase is set up from. Validation, the setup form and the saved file all derive from these models."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_origin

from pydantic import (
    Discriminator,
    Field,
    Tag,
    model_validator,
)

from ..art import DEFAULT_FIGURE, Figure, Scenery
from .annotations import holds_several, kinds
from .errors import MAX_NAME, MAX_PARTICIPANTS, MAX_TEXT, ChaseError
from .looks import Color, Portrait
from .model import ONE, SEVERAL, Model
from .words import match

T = TypeVar("T")

Side = Literal["quarry", "pursuit"]
SIDES: tuple[Side, Side] = ("quarry", "pursuit")
TEAMS: dict[Side, str] = {"quarry": "fleeing", "pursuit": "chasing"}
"""What a state calls each side."""
Control = Literal["computer", "person"]

Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
Bonus = Annotated[int, Field(ge=-100, le=100)]


def rule_table(default: T) -> T:
    """Marks a setup field as a table of numbers that Python can replace, and that forms leave alone."""
    return Field(default, repr=False)


class Sheet(Model):
    """One participant's character sheet."""

    pursuit_only: ClassVar[tuple[str, ...]] = ()
    """The fields that mean nothing for the fleeing side, whose form leaves them out."""
    companions_field: ClassVar[str] = ""
    """The field, if there is one, that holds the sheets of people who travel with this participant."""

    name: Name
    """What the track and the log call them."""
    figure: Figure = DEFAULT_FIGURE
    """How the track draws them."""
    color: Annotated[Color, Field(title="Color")] = ""
    """Their color on the track and the charts, such as #0072B2. With none, they get the next one."""
    portrait: Portrait = ""
    """A small picture to show beside their name."""
    alias: Annotated[str, Field(max_length=MAX_NAME, title="Players know them as")] = ""
    """What the players' screen and story call them, with no portrait, until you empty it."""
    rolls: Annotated[Control, Field(title="Dice rolled by")] = "computer"
    """Who rolls their dice."""
    chooses: Annotated[Control, Field(title="Choices made by")] = "computer"
    """Who makes their choices."""
    calls_totals: bool = False
    """The person who rolls for them gives each roll with their own bonus added."""
    count: Annotated[int, Field(ge=1, le=MAX_PARTICIPANTS, title="How many")] = 1
    """How many of them there are. Each becomes a participant, unless they roll as one."""
    as_one: Annotated[bool, Field(title="Roll as one")] = False
    """Several move, roll and fare as one participant. This is our house rule."""

    @property
    def companions(self) -> tuple[Any, ...]:
        return getattr(self, self.companions_field) if self.companions_field else ()

    def with_people(self, change: Callable[[Any], Any]) -> Any:
        """This sheet with `change` made to it, and to each of its companions."""
        companions = tuple([change(each) for each in self.companions])
        return change(self if companions == self.companions else self.but(**{self.companions_field: companions}))

    def members(self) -> list[Self]:
        """The participants that this sheet stands for."""
        return [self] if self.as_one or self.count == 1 else [self.but(count=1)] * self.count


SheetT = TypeVar("SheetT", bound=Sheet)
Team = Annotated[
    Annotated[SheetT, Tag(ONE)] | Annotated[tuple[SheetT, ...], Tag(SEVERAL)],
    Discriminator(lambda value: SEVERAL if isinstance(value, list | tuple) else ONE),
]
"""A side that is one sheet as a rule, and may be several. A list of one is kept as that one sheet."""


class Setup(Model):
    """Everything that a chase starts from."""

    sides: ClassVar[tuple[str, str]] = ("quarry", "pursuers")
    """The fields that hold the fleeing side and the chasing side: each a sheet, or a tuple of sheets."""
    scene_ranges: ClassVar[Mapping[str, Sequence[Any]]] = {}
    """What tuning changes unless told otherwise, and the values that it tries. These set the scene, and belong to
    nobody's sheet. A field that is unset is left so, unless `None` is among its values."""

    title: Annotated[str, Field(max_length=MAX_NAME)] = ""
    """The heading above the track."""
    story: Annotated[str, Field(max_length=MAX_TEXT)] = ""
    """A line or two that sets the scene."""
    scenery: Scenery | None = None
    """The backdrop. With none, the rules pick one."""
    gm_rolls: Annotated[Control, Field(title="Other dice rolled by")] = "computer"
    """Who rolls the dice that belong to no participant."""
    house_rules: bool = True
    """Without this, every house rule that the chase can be played without is off."""
    seed: Annotated[int, Field(ge=0, le=2**53 - 1)] | None = None
    """Fixes the automatic dice. With none, every start is different."""

    @classmethod
    def side_field(cls, side: Side) -> str:
        return cls.sides[SIDES.index(side)]

    @classmethod
    def side_named(cls, word: object) -> Side:
        """A side, from its general name or from this ruleset's word for it."""
        names: dict[str, Side] = dict(zip((*SIDES, *cls.sides), SIDES * 2, strict=True))
        return names[match("side", word, names)]

    def sheets(self, side: Side) -> tuple[Any, ...]:
        """The sheets of one side."""
        value = getattr(self, self.side_field(side))
        return value if isinstance(value, tuple) else (value,)

    def with_sheets(self, side: Side, sheets: tuple[Any, ...]) -> Self:
        """A validated copy with one side replaced."""
        field = self.side_field(side)
        if holds_several(type(self).model_fields[field].annotation):
            return self.but(**{field: sheets})
        if len(sheets) != 1:
            raise ChaseError(f"These rules have room for only one {field}.")
        return self.but(**{field: sheets[0]})

    @model_validator(mode="after")
    def _tell_participants_apart(self) -> Self:
        teams = {side: [each for sheet in self.sheets(side) for each in sheet.members()] for side in SIDES}
        everyone = [sheet for team in teams.values() for sheet in team]
        if len(everyone) > MAX_PARTICIPANTS:
            raise ChaseError(f"A chase may have {MAX_PARTICIPANTS} participants at most, not {len(everyone)}.")
        typed, taken = {sheet.name for sheet in everyone}, set[str]()
        for side in SIDES:
            field, sheets = self.side_field(side), []
            if not self.sheets(side):
                raise ChaseError(f"{field}: needs at least one participant.")
            for sheet in teams[side]:
                if sheet.name in taken:
                    sheet = sheet.but(name=unused_name(sheet.name, taken | typed))
                taken.add(sheet.name)
                if sheet.companions:
                    sheet = _companions_told_apart(sheet, taken, typed)
                sheets.append(sheet)
            always_several = get_origin(kinds(type(self).model_fields[field].annotation)[0]) is tuple
            self.__dict__[field] = tuple(sheets) if always_several or len(sheets) > 1 else sheets[0]
        return self


def _companions_told_apart(sheet: Sheet, taken: set[str], typed: set[str]) -> Sheet:
    """Adds their names to `taken`. A participant, whose name is in `typed`, has first claim to it."""
    companions = []
    for each in [member for companion in sheet.companions for member in companion.members()]:
        name = unused_name(each.name, taken | typed)
        companions.append(each if name == each.name else each.but(name=name))
        taken.add(name)
    return sheet if tuple(companions) == sheet.companions else sheet.but(**{sheet.companions_field: companions})


def unused_name(name: str, taken: Collection[str]) -> str:
    """`name`, or if that is taken, `name 2` or the next that is free."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name[: MAX_NAME - 4].strip()} {number}"
    return free
