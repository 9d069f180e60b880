"""What the players' screen may show of the pending prompt.

A prompt is written for the game master, so the players get a new one, made only of the parts that they may know.
"""

import re

from msgspec.structs import replace

from ..engine.game import Game
from ..engine.prompts import Option, Prompt
from ..engine.state import AnyState
from ..engine.viewer import Viewer
from ..routes import meeting


class _Wording:
    """Puts aliases for true names in plain text."""

    def __init__(self, state: AnyState, viewer: Viewer) -> None:
        self._known_as = viewer.names(state)
        unseen = [who for who in state.people if not viewer.sees(state.host(who))]
        self._unseen = {name for who in unseen for name in (who.name, *who.former_names)}
        # Longest first, so that "Guard 2" is not taken for "Guard".
        names = sorted({*self._known_as, *[who.name for who in state.people]}, key=len, reverse=True)
        self._any_name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def __call__(self, text: str) -> str:
        """Nothing, if the text names someone whom the players cannot see."""
        if self._unseen.intersection(self._any_name.findall(text)):
            return ""
        return self._any_name.sub(lambda name: self._known_as.get(name[0], name[0]), text)


def asked(game: Game, viewer: Viewer) -> Prompt | None:
    """Nothing for the computer's turns on the other side, so that a hidden runner's turn looks like any of those."""
    prompt, state = game.prompt, game.state
    who = next((each for each in state.people if prompt and each.name == prompt.actor), None)
    if not prompt or not who or not viewer.sees(state.host(who)) or not (prompt.person or viewer.knows(who)):
        return None
    worded = _Wording(state, viewer)
    told = Prompt(prompt.kind, worded(who.name), "", "", prompt.person, dice=prompt.dice, secret=prompt.secret)
    if viewer.knows(who):
        return _for_their_own_side(told, prompt, game, viewer, worded)
    if viewer.side:
        return told
    # Both sides may be watching, so they get the words and none of the numbers.
    options = tuple([Option(each.id, each.label) for each in _menu(prompt.options, worded)])
    return replace(told, text=worded(prompt.text) if prompt.dice else "", options=options, totals=prompt.totals)


def _for_their_own_side(told: Prompt, prompt: Prompt, game: Game, viewer: Viewer, worded: _Wording) -> Prompt:
    open_rules = (*game.ruleset.open_rules, meeting.RULE)
    # A hint may say how near the other side is.
    in_sight = viewer.state(game.state) is not None
    options = [
        Option(
            each.id,
            each.label,
            worded(each.hint) if in_sight else "",
            chance=each.chance if (each.rule or prompt.rule) in open_rules else None,
        )
        for each in _menu(prompt.options, worded)
    ]
    # A modifier's name may be the game master's secret, so they are summed, as in the players' log.
    bonus = 0 if prompt.totals else sum([amount for _, amount in prompt.parts])
    told = replace(told, text=worded(prompt.text), options=tuple(options), low=prompt.low, high=prompt.high)
    told = replace(told, parts=(("modifiers", bonus),) if bonus else (), totals=prompt.totals, edge=prompt.edge)
    if prompt.secret:  # The keys for a blind pick depend on the whole menu.
        told = replace(told, refused=tuple([Option(each.id, each.label) for each in _menu(prompt.refused, worded)]))
    return replace(told, dc=prompt.dc, chance=prompt.chance) if prompt.rule in open_rules else told


def _menu(options: tuple[Option, ...], worded: _Wording) -> list[Option]:
    """An option's id may have a name in it too."""
    return [replace(each, id=worded(each.id), label=label) for each in options if (label := worded(each.label))]
