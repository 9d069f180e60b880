"""What the percentile and stance chases share: a d100 beside a character's d20 numbers, and attacks.

Their source only says when someone may attack. Rolling the attack is our house rule.
"""

from typing import Annotated, Any, ClassVar, Generic, TypeVar

from msgspec import Meta
from msgspec.structs import replace
from pydantic import Field

from ..characters import MAX_HP, CharacterSheet, HitPoints, Weapon, roll_damage
from ..characters.harm import damage_taken, face_to_hit
from ..engine import Meter, Modifier, Phrase, Table, Unit, phrase
from ..routes import RouteRuleset, Traveler
from ..routes.system import RouteStateT

D100_PER_D20 = 5
DOWN = "down"
D20_RULES = frozenset({"route.card", "route.stunt", "percentile.attack", "stance.attack"})


class FighterSheet(CharacterSheet):
    """Someone whose attacks can be rolled."""

    ac: Annotated[int, Field(ge=0, le=100)] | None = None
    """Their whole armor class. With none, attacks on them are only announced."""
    hp: HitPoints | None = None
    """Their hit points. With none, damage never brings them down."""
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=20)] = ()
    """What they attack with, best first. With none, their attacks are only announced."""

    @property
    def full_hp(self) -> int | None:
        return self.hp and self.hp_together(self.hp)


FighterSheetT = TypeVar("FighterSheetT", bound=FighterSheet)


class Fighter(Traveler[FighterSheetT], kw_only=True):
    """A participant whose modifiers are in points on a d100."""

    hp: Annotated[Annotated[int, Meta(ge=0, le=MAX_HP), Unit("hp")] | None, Meta(title="HP")] = None
    actions_owed: Annotated[int, Meta(ge=0, le=100_000)] = 0
    """The turns to come whose action a stunt has spent, or an effect has taken."""

    def pending(self, rule: str, *, check: bool = True) -> list[Modifier]:
        """A modifier to all checks counts a fifth on a d20. One for the next roll only is kept for the d100."""
        joining = super().pending(rule, check=check)
        if rule not in D20_RULES:
            return joining
        return [
            each if each.on else replace(each, amount=round(each.amount / D100_PER_D20))
            for each in joining
            if each.on or not (each.once and each.amount)
        ]

    @property
    def meter(self) -> Meter | None:
        return None if self.hp is None else Meter("HP", self.hp, max(self.hp, self.sheet.full_hp or 1))


AnyFighter = Fighter[Any]
FighterT = TypeVar("FighterT", bound=AnyFighter)


def wound(who: AnyFighter, damage: int) -> Phrase:
    """Takes damage off someone's hit points, if they have any, and words it to follow their name."""
    if who.hp is None:
        return phrase("takes {damage} damage", damage=damage)
    who.hp = max(0, who.hp - damage)
    if who.hp:
        return damage_taken(who, damage, who.hp)
    who.fate = who.fate or DOWN
    return phrase("takes {damage} damage and goes down", damage=damage)


def can_be_rolled(who: AnyFighter, target: AnyFighter) -> bool:
    return bool(who.sheet.weapons) and target.sheet.ac is not None


def attack(who: AnyFighter, target: AnyFighter, weapon: Weapon, rule: str, table: Table, armor: int = 0) -> None:
    """A d20 attack. `armor` is added to the target's AC."""
    label = phrase("attack on [{target}|someone]", target=target)
    ac = target.sheet.ac + armor
    roll = table.check(who, rule, label, ac, attack=weapon.attack)
    if roll.face == 20 or (roll.passed and roll.face != 1):
        result = wound(target, roll_damage(table, who, rule, weapon))
        table.tell(
            who,
            rule,
            "{who}'s {weapon} hits[, and {target} {result}].",
            weapon=weapon.name,
            target=target,
            result=result,
        )
    else:
        table.tell(who, rule, "{who}'s {weapon} misses[ {target}].", weapon=weapon.name, target=target)


class D100Ruleset(RouteRuleset[RouteStateT, FighterT], Generic[RouteStateT, FighterT]):
    """What effects mean where the die is a d100."""

    attack_rule: ClassVar[str]

    def face_needed(self, state: RouteStateT, rule: str, by_the_sum: int) -> int:
        return face_to_hit(by_the_sum) if rule == self.attack_rule else by_the_sum

    def give_modifier(self, who: FighterT, name: str, amount: int, rounds: int) -> None:
        super().give_modifier(who, name, amount * D100_PER_D20, rounds)

    def harm(self, state: RouteStateT, table: Table, who: FighterT, damage: int) -> Phrase:
        return wound(who, damage)

    def pay_for_stunt(self, state: RouteStateT, table: Table, who: FighterT) -> None:
        who.actions_owed += 1

    def check_change(self, state: RouteStateT, table: Table, who: FighterT | None, field: str) -> None:
        if who and field == "hp" and who.hp == 0 and not who.fate and not state.outcome:
            who.fate = DOWN
            table.tell(who, self.attack_rule, "{who} goes down.")
            self.settle(state, table, self.attack_rule)
