"""A chase as tidy rows: each participant's lead and speed at the end of each round."""

from itertools import takewhile
from typing import TypedDict

from ..engine.game import Game
from ..engine.journal import Override
from ..engine.state import LEFT, AnyState
from ..engine.viewer import GM_VIEW, Viewer
from .moment import Moment


class HistoryRow(TypedDict):
    round: int
    name: str
    lead: int
    speed: int | None


def history(game: Game) -> list[HistoryRow]:
    return [row for index in range(len(game.rounds) + 1) for row in rows(game, index, GM_VIEW)]


def rows(game: Game, index: int, viewer: Viewer) -> list[HistoryRow]:
    """A row for everyone who took part in a round.

    The open round has rows only if the chase has ended in it with other leads than the round before left.
    """
    if index < len(game.rounds):
        return _rows(game, index, viewer)
    if not game.outcome or not game.open.entries:
        return []
    last = _rows(game, index, viewer)
    known = {(row["name"], row["lead"]) for row in _rows(game, index - 1, viewer)} if index else set()
    return [] if all((row["name"], row["lead"]) in known for row in last) else last


def seen_state(game: Game, index: int, viewer: Viewer) -> AnyState | None:
    """The state that a round left, without those whom the viewer could not see."""
    return viewer.state(known_state(game, index, viewer))


def known_state(game: Game, index: int, viewer: Viewer) -> AnyState:
    """The state that a round left, with everyone named as the viewer knows them now."""
    state = _state(game, index)
    if index == 0 and game.rounds and not viewer.gm:
        # With no opening rolls, round 0 is over before the game master can hide anyone.
        first = game.rounds[1] if len(game.rounds) > 1 else game.open
        changes = takewhile(lambda entry: isinstance(entry, Override), first.entries)
        changed = {each.who for each in changes if isinstance(each, Override) and each.action == "hidden"}
        state = state.copy()
        for who in state.everyone:
            who.hidden = who.hidden or who.name in changed
    return viewer.as_known(state, game.state)


def _state(game: Game, index: int) -> AnyState:
    return game.rounds[index].state if index < len(game.rounds) else game.state


def _rows(game: Game, index: int, viewer: Viewer) -> list[HistoryRow]:
    state = seen_state(game, index, viewer)
    if state is None:
        return []
    moment = Moment(game, state, index)
    out_before = {who.seat for who in game.before(index).state.everyone if who.fate}
    out_before -= {who.seat for who in moment.runners + moment.pursuers}
    return [
        HistoryRow(round=index, name=who.name, lead=moment.lead(who), speed=game.ruleset.speed(state, who))
        for who in state.everyone
        if who.fate is None or (who.fate != LEFT and who.seat not in out_before)
    ]
