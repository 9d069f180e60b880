"""Who leads whom, and in what shape. The board, the recap, the charts and the traits all read it from here."""

from ..engine.game import Game
from ..engine.state import LEFT, AnyParticipant, AnyState, running
from ..engine.viewer import GM_VIEW, Viewer


class Moment:
    """A state of the game, and the round that it belongs to."""

    def __init__(self, game: Game, state: AnyState, index: int) -> None:
        self.ruleset = game.ruleset
        self.state = state
        self.runners = _contenders(state.fleeing, game, index)
        self.pursuers = _contenders(state.chasing, game, index)

    @classmethod
    def now(cls, game: Game, viewer: Viewer = GM_VIEW) -> "Moment | None":
        """The present, without those whom the viewer cannot see. `None` if that is a whole side."""
        state = viewer.state(viewer.as_known(game.state, game.state))
        return cls(game, state, len(game.rounds)) if state else None

    def nearest(self, who: AnyParticipant | None = None) -> tuple[AnyParticipant, AnyParticipant]:
        """The runner and the pursuer with the smallest gap; one of them is `who`, if given."""
        runners = [who] if who and who.side == "quarry" else self.runners
        pursuers = [who] if who and who.side == "pursuit" else self.pursuers
        return self.ruleset.nearest(self.state, runners, pursuers)

    def lead(self, who: AnyParticipant | None = None) -> int:
        return self.ruleset.gap(self.state, *self.nearest(who))


def present_lead(game: Game) -> int:
    return Moment(game, game.state, len(game.rounds)).lead()


def in_view(known: AnyState, viewer: Viewer) -> list[AnyParticipant]:
    """Those whom the viewer can see."""
    return [who for who in known.everyone if viewer.sees(who) and who.fate != LEFT]


def shape(game: Game, known: AnyState, who: AnyParticipant) -> list[str]:
    """What has become of someone, and then their conditions. `known` is the present, under the viewer's names."""
    fate = [who.fate] if who.fate else []
    return list(dict.fromkeys(fate + game.ruleset.conditions(known, who)))


def _contenders(team: list[AnyParticipant], game: Game, index: int) -> list[AnyParticipant]:
    """Those of a side who are still in the chase, or else those who were the last to be."""
    if still_in := running(team):
        return still_in
    stayed = [who for who in team if who.fate != LEFT] or team
    for earlier in range(index - 1, -1, -1):
        seats = {who.seat for who in running(game.rounds[earlier].state.everyone)}
        if last_in := [who for who in stayed if who.seat in seats]:
            return last_in
    return stayed
