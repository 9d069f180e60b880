"""Cards as obstacles, and what the effects of cards and stunts mean on foot. All of this is a house rule."""

from collections.abc import Sequence

from ....characters.harm import brought_down, damage_taken
from ....engine import AWAY, Phrase, Table, phrase, running
from ....routes import Card, attempt, resolve, tell_card, way_chosen
from ....routes.cards import unpacked
from ....routes.system import System
from ..state import ACTIONS_A_TURN, REACH, FootState, Obstacle, Racer, nearest
from .endings import DOWN, leave
from .movement import close_in, drop_back, go

GET_PAST = "get-past"


def put_card(table: Table, card: Card, runners: Sequence[Racer]) -> None:
    """A card in front of one side alone is like an obstacle that the other has created."""
    obstacle = Obstacle(created=len({who.side for who in runners}) == 1, card=card.packed)
    for who in runners:
        who.obstacles += (obstacle,)
    tell_card(table, card, runners)


def card_comes_first(chase: FootState, who: Racer) -> bool:
    """Only a pursuer who is within reach may do something else before the card ahead."""
    if not who.obstacles[0].card:
        return False
    return who.side == "quarry" or who.acted or chase.lead_over(who) > REACH


def get_past(system: System[FootState, Racer], chase: FootState, who: Racer, table: Table) -> None:
    obstacle = who.obstacles[0]
    card = unpacked(obstacle.card)
    way = way_chosen(table, who, card)
    who.actions -= 1
    passed = attempt(chase, who, way, table)
    who.obstacles = who.obstacles[1:]
    resolve(system, table, who, card, way, passed)
    if passed and obstacle.created and chase.setup.strides and not who.fate:
        go(chase, who, table, "foot.in-stride", "takes it in stride, covering", moves=1)


def lose_action(who: Racer) -> None:
    if who.actions > 0:
        who.actions -= 1
        who.acted = True
    else:
        who.owed += 1


def pay_for_stunt(who: Racer) -> None:
    if who.acted:
        who.owed += 1
    else:
        lose_action(who)


def pay_what_is_owed(who: Racer, table: Table) -> None:
    lost = min(who.owed, ACTIONS_A_TURN)
    who.owed -= lost
    who.actions -= lost
    who.acted = True
    if who.actions:
        table.explain(who, "foot.stunts", "{who} has only a move action this turn.")
    else:
        table.tell(who, "foot.stunts", "{who} loses the whole turn.")


def gain_ground(chase: FootState, who: Racer, feet: int) -> Phrase:
    if who.side == "pursuit":
        quarry = chase.quarry_of(who)
        quarry = (quarry.fate and nearest(who, chase.fleeing)) or quarry
        if feet < 0:
            drop_back(who, quarry, -feet)
        elif not (feet := close_in(who, quarry, feet)):
            return phrase("keeps level")
    elif feet < 0:
        return fall_back(chase, who, -feet)
    else:
        who.position += feet
    return phrase("gains {feet} ft" if feet > 0 else "loses {feet} ft", feet=abs(feet))


def fall_back(chase: FootState, runner: Racer, feet: int) -> Phrase:
    """A runner with less lead than the ground that they lose pays for the rest with an action."""
    behind = nearest(runner, [pursuer for pursuer in chase.chasing if pursuer.position <= runner.position])
    if behind is None or runner.position - feet >= behind.position:
        runner.position -= feet
        return phrase("loses {feet} ft", feet=feet)
    runner.position = behind.position
    behind.hidden = False
    lose_action(runner)
    return phrase("loses an action, with {pursuer} in reach", pursuer=behind)


def harm(who: Racer, damage: int) -> Phrase:
    who.hp = max(0, who.hp - damage)
    if who.hp:
        return damage_taken(who, damage, who.hp)
    if who.side == "quarry":
        who.hidden = False
    leave(who, "caught" if who.side == "quarry" else DOWN)
    return brought_down(damage)


def keep_ahead(chase: FootState) -> None:
    """The pursuit does not pass a runner who is away, since a lead here has no sign."""
    for runner in chase.fleeing:
        if runner.fate == AWAY:
            runner.position = max([who.position for who in (runner, *running(chase.chasing))])
