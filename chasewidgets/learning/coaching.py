"""What a learner is told as they play one side against the computer."""

from operator import methodcaller

from msgspec import Struct

from ..engine.game import Game
from ..engine.lessons import Idea
from ..engine.ruleset import AnyRuleset
from ..engine.setup import SIDES, Setup, Side
from ..engine.viewer import Viewer
from ..engine.words import listed
from ..odds import Position
from . import ideas
from .replay import Choice, NewRule, Spot, choice_at, choice_spots, journal, new_rules, position_at


class Notes(Struct):
    playing: str
    """Whom the learner plays."""
    idea: Idea
    rules: list[NewRule]
    blind: bool
    """Whether a rival is hidden, so that the odds could give them away."""


def for_learner(setup: Setup, side: Side) -> Setup:
    """The learner makes one side's choices, and the computer does the rest."""
    for each in SIDES:
        sheets = setup.sheets(each)
        handed = methodcaller("but", chooses="person" if each == side else "computer", rolls="computer")
        setup = setup.with_sheets(each, tuple(sheet.with_people(handed) for sheet in sheets))
    return setup


def _idea(ruleset: AnyRuleset, setup: Setup) -> Idea:
    written = next((lesson.idea for lesson in ruleset.lessons.values()), Idea())
    return ideas.completed(written, ruleset, setup)


class Coach:
    def __init__(self, game: Game, side: Side) -> None:
        self.game = game
        self.viewer = Viewer(side=side)
        self.side = side
        self.idea = _idea(game.ruleset, game.origin.setup)
        self.rules: list[NewRule] = []
        """Those that came up with the latest action."""
        self._explained: set[str] = set()
        self._reached = Spot(0)

    @property
    def blind(self) -> bool:
        return not self.game.outcome and not all(self.viewer.sees(who) for who in self.game.state.everyone)

    def follow(self, since: int) -> list[Choice] | None:
        """Takes in a change to the rounds from `since` on. Gives the learner's new choices, or `None` after Undo."""
        game = self.game
        events = [
            event
            for played in (*game.rounds[since:], game.open)
            for event in self.viewer.events(played.events, game.state)
        ]
        self.rules = new_rules(events, game.prompt if game.waits_at(game.prompt) else None, self._explained)
        self._explained |= {each.rule for each in self.rules}

        last = len(game.rounds)
        before, self._reached = self._reached, Spot(last, len(journal(game, last)))
        if self._reached < before:
            return None
        spots = [spot for index in range(before.round, last + 1) for spot in choice_spots(game, index)]
        choices = [choice_at(game, spot) for spot in spots if spot >= before]
        return [choice for choice in choices if choice and choice.side == self.side]

    def pending(self) -> Position | None:
        """The chase as it stands, if it waits for the learner to pick one of several options."""
        prompt = self.game.prompt
        asked = prompt and self.game.waits_at(prompt) and len(prompt.options) > 1
        return position_at(self.game, self._reached) if asked else None

    def notes(self) -> Notes:
        playing = listed([who.name for who in self.game.state.team(self.side)])
        return Notes(playing, self.idea, self.rules, self.blind)
