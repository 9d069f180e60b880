"""Zones, cards and stunts as forms. A card can leave a card behind, so these nest without end, as others do not."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct
from pydantic_core import to_jsonable_python

from ..characters.skills import ABILITIES, BROADER, SAVES, SKILLS
from ..engine.errors import ChaseError
from ..engine.model import Model
from ..routes import Card, Effect, Stunt, Way, Zone
from .form_reading import ModelT, box_error
from .forms import FormField, Values, box, max_length

CHECKS = [*SAVES, *ABILITIES, *sorted([*SKILLS, *BROADER])]
ITEMS = {"zones": "Zone", "cards": "Card", "ways": "Way"}
"""What a row of each list is called until it has a name. Any other list holds effects."""


class EffectKind(Struct):
    label: str
    uses: dict[str, str]
    """The fields that this kind reads, each with the word that follows its box."""
    usual: int = 0
    """The amount that a new one starts with."""


KINDS = {
    "ground": EffectKind("Gain or lose ground", {"amount": "ft"}, 15),
    "lose action": EffectKind("Lose an action", {}),
    "modifier": EffectKind("Bonus or penalty", {"amount": "on checks", "rounds": "rounds"}, 2),
    "speed": EffectKind("Faster or slower", {"amount": "ft", "rounds": "rounds"}, 10),
    "harm": EffectKind("Take damage", {"damage": ""}),
    "skip obstacles": EffectKind("Clear every obstacle", {"rounds": "rounds"}),
    "leave card": EffectKind("Leave a card behind", {"card": ""}),
    "away": EffectKind("Go away, and come back", {"rounds": "rounds, then", "amount": "ft"}, 30),
}


@cache
def boxes() -> dict[str, FormField]:
    """Every field, under a key such as `way.dc`."""
    found = {}
    for model in (Zone, Card, Way, Effect, Stunt):
        for name, field in model.model_fields.items():
            found[f"{model.__name__.lower()}.{name}"] = each = box(name, field.rebuild_annotation(), field)
            each.default = None if field.is_required() else to_jsonable_python(field.default)
            each.most = max_length(field)
    return found


def read_typed(model: type[ModelT], typed: Values, base: Model | None = None) -> ModelT:
    """What was typed, over the fields of `base`. A refusal names the zone and the card, and has the box's path."""
    try:
        return model(**{**(base.field_values() if base else {}), **_in_use(typed)})
    except ChaseError as error:
        raise _in_form_words(error, typed) from None


def _in_use(typed: Any) -> Any:
    """Without empty boxes, or those that an effect's kind has hidden."""
    if isinstance(typed, list):
        return [_in_use(each) for each in typed if not _is_blank(each)]
    if not isinstance(typed, Mapping):
        return typed
    kind = KINDS.get(str(typed.get("kind")))
    shown = ("kind", *kind.uses) if kind else typed
    return {name: _in_use(value) for name, value in typed.items() if name in shown and not _is_blank(value)}


def _is_blank(value: object) -> bool:
    return isinstance(value, str) and not value.strip()


def _in_form_words(error: ChaseError, typed: Values) -> ChaseError:
    """`zones[0].cards[1].ways[0].dc: should be…` as `Market, Eel barrels, Way 1: DC should be…`."""
    labels = {field.name: field.label for field in boxes().values()}
    owners, field = list[str](), ""
    inside: Any = typed
    for step in error.path:
        if isinstance(step, str):
            field, inside = step, inside.get(step) if isinstance(inside, Mapping) else None
        elif isinstance(inside, list) and isinstance(inside := inside[step], Mapping):
            owners.append(str(inside.get("name") or "").strip() or f"{ITEMS.get(field, 'Effect')} {step + 1}")
    if field not in labels:
        return error
    return box_error(owners, labels[field], error.cause, error.path)
