"""Who is where and in what shape, and the whole story as Markdown."""

import re
from html import escape

from msgspec import Struct

from ..engine.events import Event
from ..engine.game import Game
from ..engine.state import AnyParticipant
from ..engine.viewer import Viewer
from .moment import Moment, in_view, shape
from .plots import color


class Standing(Struct, frozen=True):
    """One participant, as the next scene finds them."""

    name: str
    color: str
    text: str

    def __repr__(self) -> str:
        return f"{self.name}: {self.text}"


def standings(game: Game, viewer: Viewer) -> list[Standing]:
    moment = Moment.now(game, viewer)
    tokens = game.ruleset.full_scene(moment.state).tokens if moment else ()
    meters = {each.name: each.meter for token in tokens for each in (token, *token.companions)}
    found = []
    known = viewer.as_known(game.state, game.state)
    for host in in_view(known, viewer):
        for who in (host, *host.companions):
            words = [_place(moment, who)] if moment and who is host and not who.fate else []
            words += shape(game, known, who) or ([] if who is host else [f"with {host.name}"])
            if viewer.knows(who) and (meter := meters.get(who.name)):
                words.append(f"{meter.label} {meter.value} of {meter.full}")
            found.append(Standing(who.name, color(who), ", ".join(words) or "on their feet"))
    return found


def _place(moment: Moment, who: AnyParticipant) -> str:
    """How far they are from the nearest of the other side, who is named if there are several."""
    lead = moment.lead(who)
    runner, pursuer = moment.nearest(who)
    rival = pursuer if who is runner else runner
    named = len(moment.state.rivals(who)) > 1
    if lead == 0:
        return f"level with {rival.name}" if named else "level"
    distance = moment.ruleset.describe_lead(moment.state, abs(lead))
    if (lead > 0) == (who is runner):
        return f"{distance} ahead of {rival.name}" if named else f"{distance} ahead"
    return f"{distance} behind {rival.name}" if named else f"{distance} behind"


def ending(game: Game, viewer: Viewer) -> str:
    """The sentence that ended the chase."""
    events = viewer.events(tuple(event for event in game.latest_events if event.kind == "end"), game.state)
    if not game.outcome:
        return "The chase is under way."
    return events[-1].text if events else "The chase is over."


def markdown(game: Game, viewer: Viewer) -> str:
    setup = game.state.setup
    lines = [
        f"# {_literal(setup.title or game.ruleset.title)}",
        _literal(setup.story),
        f"**{_literal(ending(game, viewer))}**",
    ]
    lines.append("\n".join(f"- {_literal(repr(each))}" for each in standings(game, viewer)))
    for heading, events in _chapters(game, viewer):
        lines += [f"## {heading}", "\n".join(f"- {_literal(str(event))}" for event in events)]
    return "\n\n".join(line for line in lines if line) + "\n"


def round_heading(index: int) -> str:
    return f"Round {index}" if index else "The start"


def _chapters(game: Game, viewer: Viewer) -> list[tuple[str, list[Event]]]:
    told = [viewer.events(played.events, game.state) for played in (*game.rounds, game.open)]
    return [(round_heading(index), events) for index, events in enumerate(told) if events]


def _literal(text: str) -> str:
    """Text that Markdown shows as typed."""
    text = re.sub(r"([\\`*_\[\]#|~$])", r"\\\1", escape(" ".join(text.split()), quote=False))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", text)
