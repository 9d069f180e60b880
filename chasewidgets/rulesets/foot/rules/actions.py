"""What a turn has to spend.

Here and in the other rule files, a `why_no_...` function gives the reason that an action is refused, or `None`.
"""

from ..state import FootState, Racer

OBSTACLE_FIRST = "The obstacle comes first."
ONCE_A_TURN = "Only once a turn."
SPENT = "This turn's standard action is spent."


def why_no_move(who: Racer, actions: int = 1) -> str | None:
    if who.obstacles:
        return OBSTACLE_FIRST
    return "It takes a whole turn." if who.actions < actions else None


def why_no_standard_action(who: Racer) -> str | None:
    if who.acted:
        return SPENT
    return OBSTACLE_FIRST if len(who.obstacles) >= who.actions else None


def why_no_trick(chase: FootState, who: Racer, *, free: bool = False) -> str | None:
    if not chase.ground.tricks:
        return f"Nothing to work with in {chase.terrain} terrain."
    return None if free else why_no_standard_action(who)


def why_no_opponent(chase: FootState, who: Racer) -> str | None:
    return "Nobody is after them." if chase.is_party and not chase.opponents(who) else None


def is_a_win(margin: int) -> bool:
    """In an opposed check, a tie leaves things as they are."""
    return margin > 0


def take_standard_action(who: Racer) -> None:
    who.actions -= 1
    who.acted = True


def take_free_action(who: Racer, name: str) -> None:
    """A repeat, which only the game master can allow, costs a move action, so that every turn ends."""
    if name in who.tried:
        who.actions -= 1
    who.tried += (name,)
