"""Ways to read a right answer off the engine."""

from ....engine.lessons import Played
from ..rules.ground import leads_by
from ..state import EvasionState


def outpacing(played: Played) -> bool:
    assert isinstance(played.state, EvasionState)
    return leads_by(played.state, played.state.fleeing[0], played.lead, "outpace")


def asked(played: Played) -> str:
    """The decision that comes next, if any."""
    return played.after.prompt.decision if played.after.prompt else ""


def face_needed(played: Played) -> int:
    prompt = played.after.prompt
    assert prompt
    return (prompt.dc or 0) - sum(amount for _, amount in prompt.parts)
