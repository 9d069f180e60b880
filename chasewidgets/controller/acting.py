"""What the figures on the track act out."""

from ..art import POSES, Pose
from ..engine.game import Game
from ..engine.journal import Override
from ..engine.state import AnyParticipant, Outcome
from ..engine.viewer import Viewer
from ..engine.words import signed


def pose(who: AnyParticipant, tags: list[str], outcome: Outcome | None) -> Pose | None:
    """`tags` are their fate and conditions."""
    if acted := [POSES[tag] for tag in tags if tag in POSES]:
        return acted[0]
    if who.fate:
        return "stopped"
    return "cheering" if who.side == "pursuit" and outcome in (Outcome.CAUGHT, Outcome.OUTRACED) else None


def hit(game: Game, who: AnyParticipant, viewer: Viewer) -> str | None:
    """The HP that someone has lost in the latest round, if any. Those who may not know the number get no words."""
    index = len(game.rounds) if game.open.entries or not game.rounds else len(game.rounds) - 1
    # A name may be new, or an alias. It is needed only to tell apart companions, who share a seat.
    alike = [each for each in game.before(index).state.people if each.seat == who.seat and type(each) is type(who)]
    before = next((each for each in alike if len(alike) == 1 or each.name == who.name), who)
    change = game.ruleset.hit_points(who) - game.ruleset.hit_points(before)
    if change >= 0:
        return None
    if viewer.knows(who):
        return signed(change)
    # The game master's own changes are secret, and any of them may be the cause.
    played = game.rounds[index] if index < len(game.rounds) else game.open
    return None if any(isinstance(entry, Override) for entry in played.entries) else ""
