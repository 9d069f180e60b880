"""What a chase is set up from. Validation, the setup form and the saved file all derive from these models."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_args, get_origin

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from ..art import DEFAULT_FIGURE, Figure, Scenery
from .allowed import in_words
from .annotations import holds_several, kinds, tidied
from .errors import MAX_NAME, MAX_PARTICIPANTS, MAX_TEXT, ChaseError, field_error, shown, unknown
from .looks import Color, Portrait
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


class Model(BaseModel):
    """Frozen, typed data. A field's docstring is its help text."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        str_strip_whitespace=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    presets: ClassVar[Mapping[str, "Model"]] = {}
    """Ready-made values, which the form offers by name."""
    basic: ClassVar[tuple[str, ...]] = ()
    """The fields that a form shows first. The rest are under Advanced."""
    renamed: ClassVar[Mapping[str, str]] = {}
    """For a field that is gone: what to write in its place."""

    def __init__(self, /, **fields: Any) -> None:
        for name in fields:
            if name in self.renamed:
                raise field_error(name, f"is no longer a field. Use {self.renamed[name]}.")
            if name not in type(self).model_fields:
                raise unknown("field", name, type(self).model_fields)
        try:
            super().__init__(**fields)
        except ValidationError as error:
            raise _problem(type(self), error) from None

    def __eq__(self, other: object) -> bool:
        # pydantic would compare cached properties too, and one that refers to its own model never ends.
        return self is other or (type(other) is type(self) and self.field_values() == other.field_values())

    def but(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        return type(self)(**{**self.field_values(), **changes})

    def field_values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in type(self).model_fields}

    @classmethod
    def made_from(cls, other: "Model") -> Self:
        """One of these, with the fields of the same names that another model has set."""
        shared = {name: value for name, value in other.field_values().items() if name in cls.model_fields}
        return cls(**{name: value for name, value in shared.items() if value is not None})

    def converted_to(self, kind: "type[Model]") -> "Model":
        """What stands for this in a field that wants another kind of model. A character, say, becomes a sheet."""
        return self

    @field_validator("*", mode="before")
    @classmethod
    def _tidy(cls, value: object, info: ValidationInfo) -> object:
        if value is None or type(value) is int:  # Most fields, and there is nothing in them to tidy.
            return value
        name = str(info.field_name)
        field = cls.model_fields[name]
        annotation = field.rebuild_annotation() if isinstance(value, str) else field.annotation
        for each in value if isinstance(value, list | tuple) else (value,):
            if isinstance(each, Mapping) and not all(isinstance(key, str) for key in each):
                raise ChaseError(f"field names must be text, in {shown(each)}.")
        if isinstance(value, Model | list | tuple) and (kind := model_in(annotation)):
            value = _as_kind(value, kind)
        if get_origin(annotation) is tuple and isinstance(value, Mapping | Model):
            return (value,)
        return tidied(name, value, annotation)


def model_in(annotation: Any) -> type[Model] | None:
    """The model that a field holds, alone or as a tuple."""
    kind = kinds(annotation)[0]
    kind = get_args(kind)[0] if get_origin(kind) is tuple else kind
    return kind if isinstance(kind, type) and issubclass(kind, Model) else None


def _as_kind(value: object, kind: type[Model]) -> object:
    if isinstance(value, list | tuple):
        return [each.converted_to(kind) if isinstance(each, Model) else each for each in value]
    return value.converted_to(kind) if isinstance(value, Model) else value


def _problem(model: type[Model], error: ValidationError) -> ChaseError:
    """The first thing that pydantic found wrong, in our words."""
    first = error.errors()[0]
    path = tuple(part for part in first["loc"] if part not in (ONE, SEVERAL))
    if first["type"] == "value_error":
        inner = first["ctx"]["error"]
        inner = inner if isinstance(inner, ChaseError) else ChaseError(str(inner))
    elif first["type"] == "missing":
        inner = ChaseError("is required.")
    elif first["type"] in ("enum", "less_than", "multiple_of", "string_pattern_mismatch"):  # Beyond `in_words`.
        inner = ChaseError(f"{first['msg'].removeprefix('Input ')}; got {shown(first['input'])}.")
    else:
        path = path[:1]
        schema = TypeAdapter(model.model_fields[str(path[0])].rebuild_annotation()).json_schema()
        inner = ChaseError(f"should be {in_words(schema)}; got {shown(first['input'])}.")
    if not path:  # A check across fields begins its message with the field at fault.
        name, _, cause = str(inner).partition(": ")
        return ChaseError(str(inner), (name,), cause) if name in model.model_fields else inner
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")
    called = first["input"].get("name") if isinstance(first["input"], Mapping) and isinstance(path[-1], int) else None
    place += f" ({called[:MAX_NAME]})" if called and isinstance(called, str) else ""
    return ChaseError(f"{place}: {inner}", path + inner.path, inner.cause)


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
    color: Annotated[Color, Field(title="Colour")] = ""
    """Their colour on the track and the charts, such as #0072B2. With none, they get the next one."""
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
ONE, SEVERAL = "one sheet", "several sheets"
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
