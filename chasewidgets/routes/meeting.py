"""Meeting a card: each runner picks a way past it, and rolls."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..characters import Character, CharacterSheet
from ..engine import D20, Decision, Option, Table, chance_of, chance_that, phrase
from . import effects
from .cards import SETBACK, Card, Way, unpacked
from .state import AnyRouteState, AnyTraveler, route_state
from .system import AnySystem
from .worth import in_words, worth

RULE = "route.card"


def bonus(who: AnyTraveler, check: str) -> int:
    """Someone's bonus in any skill, save or ability."""
    return _bonuses(who, (check,))[0]


def _bonuses(who: AnyTraveler, checks: tuple[str, ...]) -> tuple[int, ...]:
    sheet = who.sheet
    if isinstance(sheet, CharacterSheet):
        return sheet.bonuses(checks)
    character = Character.made_from(sheet)
    return tuple([int(character.bonus(check).value) for check in checks])


def attempt(state: AnyRouteState, who: AnyTraveler, way: Way, table: Table) -> bool:
    """The check to get past a card one way."""
    label, parts = f"{way.title} check", {way.title: bonus(who, way.skill)}
    return table.passes(who, RULE, label, way.dc + state.setup.difficulty, D20, **parts)


def _ways(state: AnyRouteState, who: AnyTraveler, card: Card) -> Iterator[Option]:
    for place, way in enumerate(card.ways):
        success, failure = card.effects(way, True) or (), card.effects(way, False)
        stakes = {
            "Pass": in_words(success),
            "Fail": state.usual_failure_in_words if failure is None else in_words(failure),
        }
        hint = [f"{who.name} {way.does}."] if way.does else []
        hint += [f"{result}: {words}." for result, words in stakes.items() if words]
        yield Option(card.way_ids[place], f"{way.title} DC {way.dc + state.setup.difficulty}", " ".join(hint))


def _way(card: Card, option: str) -> Way:
    return card.ways[card.way_ids.index(option)]


def _chance(option: str, state: AnyRouteState, who: AnyTraveler, card: Card) -> float:
    return chance_that(attempt, state, who, _way(card, option))


def _question(state: AnyRouteState, who: AnyTraveler, card: Card) -> str:
    return f"{card.name}: which way past?"


WAY = Decision("way", RULE, _question, _ways, chance=_chance)


def prospects(state: AnyRouteState, who: AnyTraveler, card: Card) -> tuple[float, ...]:
    """What each way is worth to someone on average, roughly, in feet."""
    return _prospects(card.packed, state.setup.difficulty, _bonuses(who, card.skills))


@lru_cache(maxsize=4096)
def _prospects(packed: str, difficulty: int, bonuses: tuple[int, ...]) -> tuple[float, ...]:
    card, found = unpacked(packed), []
    for way, their_bonus in zip(card.ways, bonuses, strict=True):
        chance = chance_of(way.dc + difficulty - their_bonus)
        failure = card.effects(way, False)
        gain, loss = worth(card.effects(way, True) or ()), worth(SETBACK if failure is None else failure)
        found.append(chance * gain + (1 - chance) * loss + chance / 100)  # The last term breaks ties.
    return tuple(found)


def best_way(state: AnyRouteState, who: AnyTraveler, card: Card) -> str:
    values = prospects(state, who, card)
    return card.way_ids[values.index(max(values))]


def way_chosen(table: Table, who: AnyTraveler, card: Card) -> Way:
    return card.ways[0] if len(card.ways) == 1 else _way(card, table.choose(who, WAY, card))


def tell_card(table: Table, card: Card, runners: Sequence[AnyTraveler]) -> None:
    """Announces a card, and has the board show it."""
    state = route_state(table)
    state.card, state.card_faces = card.packed, tuple([who.seat for who in runners])
    table.tell(
        None,
        RULE,
        "{name}, in the way of {runners}.{aloud}",
        name=card.name,
        runners=runners,
        aloud=card.text and f" {card.text}",
    )


def resolve(
    system: AnySystem,
    table: Table,
    who: AnyTraveler,
    card: Card,
    way: Way,
    passed: bool,
    by: AnyTraveler | None = None,
) -> None:
    """Applies and tells what passing or failing does.

    `by` is the companion, if any, who took the way for them.
    """
    its_own = card.effects(way, passed)
    found = route_state(table).usual_failure if its_own is None else its_own
    if passed:
        deed = phrase(way.does) if way.does else phrase("gets past {card}", card=card.in_a_sentence)
    else:
        deed = phrase("is caught out by {card}", card=card.in_a_sentence)
    if result := effects.apply_effects(system, table, who, card.name, found):
        result = phrase("{host} {result}", host=who, result=result) if by else result
        table.tell(by or who, RULE, "{who} {deed}, and {result}.", deed=deed, result=result)
    else:
        table.tell(by or who, RULE, "{who} {deed}.", deed=deed)
    effects.leave_cards(system, table, who, found)


def meet(system: AnySystem, table: Table, card: Card, runners: Sequence[AnyTraveler]) -> None:
    """Everyone picks their way, and then everyone rolls. This is how rules with no obstacles meet a card."""
    tell_card(table, card, runners)
    for who in runners:
        if who.skips_obstacles:
            table.tell(who, RULE, "{who} passes clear over {card}.", card=card.in_a_sentence)
    tries = [(who, way_chosen(table, who, card)) for who in runners if not who.skips_obstacles]
    for who, way in tries:
        if not who.fate:
            resolve(system, table, who, card, way, attempt(route_state(table), who, way, table))
