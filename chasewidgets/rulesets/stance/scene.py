"""How the track shows a stance chase."""

from ...engine import Mark, Scene, Scenery, Token, contenders
from .state import Mover, StanceState


def scene(state: StanceState, scenery: Scenery) -> Scene:
    setup = state.setup
    foremost = state.foremost
    hindmost = min(who.position for who in contenders(state.fleeing))
    tokens = []
    for who in state.everyone:
        # The game master can call a catch at any distance.
        at = min(who.position, foremost) if who.fate == "caught" else who.position
        tokens.append(Token(who.name, at, _caption(state, who, hindmost, foremost), who.meter))
    line = Mark("line", foremost + setup.escape_gap, f"Out of sight at {setup.escape_gap} ft", means="escape")
    places = [line.at, *(token.at for token in tokens)]
    return Scene(
        scenery=setup.scenery or scenery,
        low=min(places),
        high=max(places),
        tokens=tuple(tokens),
        marks=(line,) if state.outcome else (line, Mark("line", hindmost, "Touch range", means="catch")),
        facts=() if state.straight is None else (f"{state.straight} ft of straight room",),
    )


def _caption(state: StanceState, who: Mover, hindmost: int, foremost: int) -> str:
    """The track labels the smallest gap by itself, so only those further off need words."""
    lead = who.position - foremost if who.side == "quarry" else hindmost - who.position
    if who.fate or state.outcome or lead <= max(0, hindmost - foremost):
        return ""
    return f"{lead} ft {'ahead' if who.side == 'quarry' else 'behind'}"
