"""Cards, the ways past them, and the effects that cards, stunts and crew actions share."""

from functools import cached_property, lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ..art import Prop
from ..characters.harm import Damage
from ..characters.skills import check_named, titled
from ..engine import FEET, ChaseError, Model, Name, Unit
from ..engine.errors import MAX_NAME, MAX_TEXT
from ..engine.words import mid_sentence

MAX_CARDS = 200
MAX_WAYS = 4
MAX_EFFECTS = 6
USUAL_SETBACK = 15
"""The feet lost by failing a card that says nothing else."""

Text = Annotated[str, Field(max_length=MAX_TEXT)]
Check = Annotated[Name, AfterValidator(check_named)]
DC = Annotated[int, Field(ge=0, le=100)]


class Effect(Model):
    """One thing that happens to someone. It is in feet and d20 points, which each ruleset reads its own way."""

    basic = ("kind", "amount", "rounds")

    kind: Literal["ground", "lose action", "modifier", "speed", "harm", "skip obstacles", "leave card", "away"]
    """What happens."""
    amount: Annotated[int, Field(ge=-1000, le=1000), FEET] = 0
    """Feet of ground or speed, or points of a modifier; less than 0 loses them. For away, the feet gained by it."""
    rounds: Annotated[int, Field(ge=1, le=100), Unit("round")] = 1
    """How long a modifier, a speed, skipping obstacles or being away lasts."""
    damage: Damage = "1d6"
    """For harm: dice such as 2d6."""
    # Pydantic 2.11 loses the docstring of a field whose type is defined later.
    card: "Card | None" = Field(default=None, description="For leave card: what their rivals must then get past.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.kind in ("ground", "modifier", "speed") and not self.amount:
            raise ChaseError(f"amount: is needed for {self.kind}, such as 15 or -2.")
        if self.kind == "leave card" and self.card is None:
            raise ChaseError("card: say which card is left behind.")
        return self


Effects = Annotated[tuple[Effect, ...], Field(max_length=MAX_EFFECTS)]


class Way(Model):
    """One way past a card."""

    basic = ("skill", "dc", "does")

    skill: Check
    """Any skill, save or ability, by any edition's name."""
    dc: DC = 12
    """What the check must meet."""
    does: Annotated[str, Field(max_length=MAX_NAME, title="What they do")] = ""
    """For the story, as it would follow a name: vaults the barrels."""
    success: Effects | None = None
    """What passing this way does, in place of what the card says."""
    failure: Effects | None = None
    """What failing this way does, in place of what the card says."""

    @cached_property
    def title(self) -> str:
        return titled(self.skill)


class Card(Model):
    """Something in the way, and how to get past it."""

    basic = ("name", "text", "ways")

    name: Name
    """What the track and the log call it."""
    text: Annotated[Text, Field(title="Read aloud")] = ""
    """Words to read to the players."""
    ways: Annotated[tuple[Way, ...], Field(min_length=1, max_length=MAX_WAYS, title="Ways past")]
    """Each runner picks one."""
    success: Effects = ()
    """What passing does."""
    failure: Effects | None = None
    """What failing does. With none, it costs what these rules' own obstacles do, or else 15 ft."""
    prop: Annotated[Prop, Field(title="Drawn as")] = "obstacle"
    """How the track draws it."""

    @cached_property
    def packed(self) -> str:
        """The card as text, which is how a state holds one: see `unpacked`."""
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def skills(self) -> tuple[str, ...]:
        return tuple([way.skill for way in self.ways])

    @cached_property
    def way_ids(self) -> tuple[str, ...]:
        """A way is answered by its skill, with a number after it if an earlier way has the same one."""
        skills = self.skills
        return tuple(f"{skill} {place + 1}" if skill in skills[:place] else skill for place, skill in enumerate(skills))

    @cached_property
    def in_a_sentence(self) -> str:
        return mid_sentence(self.name)

    def effects(self, way: Way, passed: bool) -> tuple[Effect, ...] | None:
        own, usual = (way.success, self.success) if passed else (way.failure, self.failure)
        return usual if own is None else own


@lru_cache(maxsize=1024)
def unpacked(packed: str) -> Card:
    return Card.model_validate_json(packed)


Cards = Annotated[tuple[Card, ...], Field(max_length=MAX_CARDS)]


class Deck(Model):
    """Cards to draw from."""

    name: Name
    """What the shelf calls it."""
    cards: Annotated[Cards, Field(min_length=1)]
    """Each is drawn once before any comes again."""


SETBACK = (Effect(kind="ground", amount=-USUAL_SETBACK),)
