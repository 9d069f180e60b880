"""A chase as tidy rows: each participant's lead and speed at the end of each round."""

from typing import TypedDict

from ..engine.game import Game
from ..engine.ruleset import AnyRuleset
from ..engine.state import LEFT, AnyState


class Row(TypedDict):
    round: int
    name: str
    lead: int
    speed: int | None


def rows(ruleset: AnyRuleset, state: AnyState, before: AnyState) -> list[Row]:
    """A row for everyone who took part in the round that led from `before` to `state`."""
    out = {who.name for who in before.everyone if who.fate} | {who.name for who in state.everyone if who.fate == LEFT}
    during = state.copy()
    for who in during.everyone:  # Someone who dropped out in this very round still counts for its leads.
        who.fate = who.fate if who.name in out else None
    return [
        Row(round=state.round, name=who.name, lead=ruleset.lead(during, twin), speed=ruleset.speed(state, who))
        for who, twin in zip(state.everyone, during.everyone, strict=True)
        if twin.fate is None
    ]


def history(game: Game) -> list[Row]:
    return [
        row
        for index, played in enumerate(game.rounds)
        for row in rows(game.ruleset, played.state, game.before(index).state)
    ]
