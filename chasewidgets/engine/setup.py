"""What a chase is set up from. Validation, the setup form and the saved file all derive from these models."""

from collections.abc import Mapping
from types import UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, Union, get_args, get_origin

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from .allowed import in_words
from .errors import MAX_NAME, MAX_PARTICIPANTS, MAX_TEXT, ChaseError, shown, unknown
from .words import match

T = TypeVar("T")

Side = Literal["quarry", "pursuit"]
SIDES: tuple[Side, Side] = ("quarry", "pursuit")
Control = Literal["computer", "person"]
Figure = Literal[
    "runner", "rogue", "guard", "mage", "beast", "swimmer", "flier", "rider", "camel",
    "wagon", "coach", "car", "police", "sportscar", "bike", "truck", "bus",
]  # fmt: skip
Scenery = Literal[
    "plains", "desert", "forest", "mountain", "highway", "city", "town",
    "market", "alley", "rooftops", "dungeon", "harbor", "sky",
]  # fmt: skip

Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
Bonus = Annotated[int, Field(ge=-100, le=100)]


def rule_table(default: T) -> T:
    """Marks a setup field as a table of numbers that Python can replace, and that forms leave alone."""
    return Field(default, repr=False)


def kinds(annotation: Any) -> tuple[Any, ...]:
    """The plain types that an annotation allows: `Annotated[int, ...] | None` gives `int` and `NoneType`."""
    if get_origin(annotation) is Annotated:
        return kinds(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return tuple(kind for option in get_args(annotation) for kind in kinds(option))
    return (annotation,)


def choices(annotation: Any) -> list[Any]:
    """The values that a `Literal` annotation allows."""
    return [value for kind in kinds(annotation) if get_origin(kind) is Literal for value in get_args(kind)]


def tidied(name: str, value: object, annotation: Any) -> object:
    """A value as its field spells it: `Closed` is `close`. Refuses `True` for a number."""
    words = [word for word in choices(annotation) if isinstance(word, str)]
    if words and isinstance(value, str) and str not in kinds(annotation):
        return match(name, value, words)
    if isinstance(value, bool) and {int, float} & set(kinds(annotation)):
        raise ChaseError(f"should be a number, not {value}.")
    return value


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

    def __init__(self, /, **fields: Any) -> None:
        for name in fields:
            if name not in type(self).model_fields:
                raise unknown("field", name, type(self).model_fields)
        try:
            super().__init__(**fields)
        except ValidationError as error:
            raise ChaseError(_problem(type(self), error)) from None

    def __eq__(self, other: object) -> bool:
        # pydantic would compare cached properties too, and one that refers to its own model never ends.
        return self is other or (type(other) is type(self) and self.given() == other.given())

    def but(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        return type(self)(**{**self.given(), **changes})

    def given(self) -> dict[str, Any]:
        """The fields, by name."""
        return {name: getattr(self, name) for name in type(self).model_fields}

    @field_validator("*", mode="before")
    @classmethod
    def _tidy(cls, value: object, info: ValidationInfo) -> object:
        name = str(info.field_name)
        annotation = cls.model_fields[name].annotation
        for each in value if isinstance(value, list | tuple) else (value,):
            if isinstance(each, Mapping) and not all(isinstance(key, str) for key in each):
                raise ChaseError(f"field names must be text, in {shown(each)}.")
        if get_origin(annotation) is tuple and isinstance(value, Mapping | Model):
            return (value,)
        return tidied(name, value, annotation)


def model_in(annotation: Any) -> type[Model] | None:
    """The model that a field holds, alone or as a tuple."""
    kind = kinds(annotation)[0]
    kind = get_args(kind)[0] if get_origin(kind) is tuple else kind
    return kind if isinstance(kind, type) and issubclass(kind, Model) else None


def _problem(model: type[Model], error: ValidationError) -> str:
    first = error.errors()[0]
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"]).lstrip(".")
    if first["type"] == "value_error":
        cause = str(first["ctx"]["error"])
    elif first["type"] == "missing":
        cause = "is required."
    elif first["type"] in ("enum", "less_than", "multiple_of", "string_pattern_mismatch"):  # Beyond `in_words`.
        cause = f"{first['msg'].removeprefix('Input ')}; got {shown(first['input'])}."
    else:
        path = str(first["loc"][0])
        schema = TypeAdapter(model.model_fields[path].rebuild_annotation()).json_schema()
        cause = f"should be {in_words(schema)}; got {shown(first['input'])}."
    return f"{path}: {cause}" if path else cause


class Sheet(Model):
    """One participant's character sheet."""

    pursuit_only: ClassVar[tuple[str, ...]] = ()
    """The fields that mean nothing for the fleeing side, whose form leaves them out."""

    name: Name
    """What the track and the log call them."""
    figure: Figure = "runner"
    """How the track draws them."""
    rolls: Control = "computer"
    """Who rolls their dice."""
    chooses: Control = "computer"
    """Who makes their choices."""


class Setup(Model):
    """Everything that a chase starts from."""

    sides: ClassVar[tuple[str, str]] = ("quarry", "pursuers")
    """The fields that hold the fleeing side and the chasing side: each a sheet, or a tuple of sheets."""

    title: Annotated[str, Field(max_length=MAX_NAME)] = ""
    """The heading above the track."""
    story: Annotated[str, Field(max_length=MAX_TEXT)] = ""
    """A line or two that sets the scene."""
    scenery: Scenery | None = None
    """The backdrop. With none, the rules pick one."""
    gm_rolls: Control = "computer"
    """Who rolls the dice that belong to no participant."""
    seed: Annotated[int, Field(ge=0, le=2**53 - 1)] | None = None
    """Fixes the automatic dice. With none, every start is different."""

    @classmethod
    def side_field(cls, side: Side) -> str:
        return cls.sides[SIDES.index(side)]

    def sheets(self, side: Side) -> tuple[Any, ...]:
        """The sheets of one side."""
        value = getattr(self, self.side_field(side))
        return value if isinstance(value, tuple) else (value,)

    def with_sheets(self, side: Side, sheets: tuple[Any, ...]) -> Self:
        """A validated copy with one side replaced."""
        field = self.side_field(side)
        if isinstance(getattr(self, field), tuple):
            return self.but(**{field: sheets})
        if len(sheets) != 1:
            raise ChaseError(f"These rules have room for only one {field}.")
        return self.but(**{field: sheets[0]})

    @model_validator(mode="after")
    def _tell_participants_apart(self) -> Self:
        everyone = [sheet for side in SIDES for sheet in self.sheets(side)]
        if len(everyone) > MAX_PARTICIPANTS:
            raise ChaseError(f"A chase may have {MAX_PARTICIPANTS} participants at most, not {len(everyone)}.")
        typed, taken = {sheet.name for sheet in everyone}, set[str]()
        for side in SIDES:
            field, sheets = self.side_field(side), []
            if not self.sheets(side):
                raise ChaseError(f"{field}: needs at least one participant.")
            for sheet in self.sheets(side):
                name, number = sheet.name, 1
                while name in taken or (number > 1 and name in typed):
                    number += 1
                    name = f"{sheet.name[: MAX_NAME - 4]} {number}"
                taken.add(name)
                sheets.append(sheet if number == 1 else sheet.but(name=name))
            self.__dict__[field] = tuple(sheets) if isinstance(getattr(self, field), tuple) else sheets[0]
        return self
