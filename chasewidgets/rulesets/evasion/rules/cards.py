"""Cards as obstacles, and what the effects of cards and stunts mean in these rules. All of this is a house rule."""

from ....characters import MAX_HP
from ....characters.harm import brought_down, damage_taken
from ....engine import Phrase, Table, phrase
from ....routes import Card, attempt, resolve, way_chosen
from ....routes.cards import unpacked
from ....routes.system import System
from ..setup import FEET_PER_POINT
from ..state import RUN, SCORE, EvasionState, Racer
from .ground import aloft, foremost, hindmost, stretch_entered, terrain_shift
from .harm import go_down

RULE = "evasion.cards"
LOST_ACTION = -5


def meet_cards(system: System[EvasionState, Racer], chase: EvasionState, who: Racer, table: Table) -> None:
    table.take_overrides()
    while who.cards:
        card, who.cards = unpacked(who.cards[0]), who.cards[1:]
        if not (who.fate or who.halted or who.hiding):
            meet_card(system, chase, who, card, table)


def meet_card(system: System[EvasionState, Racer], chase: EvasionState, who: Racer, card: Card, table: Table) -> None:
    if who.skips_obstacles or aloft(chase, who):
        table.tell(who, RULE, "{who} passes clear over {card}.", card=card.in_a_sentence)
    elif who.maneuver != RUN:
        who.detour(f"going round {card.name}", terrain_shift(chase, who, -1))
        table.tell(who, RULE, "{who} has no maneuver to spare, and goes round {card}.", card=card.in_a_sentence)
    else:
        way = way_chosen(table, who, card)
        passed = attempt(chase, who, way, table)
        if passed and not card.effects(way, passed):
            who.detour(f"clearing {card.name}", terrain_shift(chase, who, 1))
        resolve(system, table, who, card, way, passed)


def move_ground(chase: EvasionState, who: Racer, feet: int) -> int:
    """Moves someone on or back, but not past a rival or through a barrier. Gives how far they went."""
    start = who.position
    low, high = (start, start + feet) if feet > 0 else (start + feet, start)
    if chase.finish is None and who.side == "pursuit":
        high = max(start, min(high, hindmost(chase.fleeing).position))
    elif chase.finish is None:
        low = min(start, max(low, foremost(chase.chasing).position))
    for hurdle in () if who.skips_obstacles or aloft(chase, who) else chase.hurdles:
        if chase.obstacle(hurdle).barrier and not hurdle.moved:
            if hurdle.at >= start:
                high = min(high, hurdle.at)
            else:
                low = min(start, max(low, hurdle.at + FEET_PER_POINT))
    who.position = high if feet > 0 else low
    who.terrain = stretch_entered(chase, start, who.position)[0] or who.terrain
    return abs(who.position - start)


def lose_action(who: Racer) -> Phrase:
    who.owed += 1
    who.next_roll("a lost action", LOST_ACTION, SCORE)
    return phrase("loses a maneuver ({penalty} to move)", penalty=LOST_ACTION)


def harm(who: Racer, damage: int) -> Phrase:
    who.hp = max(who.hp - damage, -MAX_HP)
    if who.hp < 0:
        go_down(who)
        return brought_down(damage)
    return damage_taken(who, damage, who.hp)
