"""The base of all that users describe: frozen, validated, and refused in plain words."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self, get_args, get_origin

from pydantic import (
    BaseModel,
    ConfigDict,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from .allowed import in_words
from .annotations import kinds, tidied
from .errors import MAX_NAME, ChaseError, field_error, shown, unknown

ONE, SEVERAL = "one sheet", "several sheets"
"""The tags that pydantic puts in an error's path for a side, which may be either."""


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

    def idle_fields(self) -> tuple[str, ...]:
        """Those that, with the others as they are, change nothing."""
        return ()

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


def as_values(model: Model) -> dict[str, Any]:
    """The fields that differ from their defaults, as plain data."""
    return model.model_dump(mode="json", exclude_defaults=True)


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
