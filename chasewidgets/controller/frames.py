"""What a board is sent: an intro once, then a head, which is the present moment, and a page for each round."""

from typing import Literal

from msgspec import Struct

from ..engine.events import Event
from ..engine.game import Game
from ..engine.prompts import Prompt
from ..engine.rules import Rule
from ..engine.ruleset import AnyRuleset
from ..engine.state import Outcome
from ..engine.viewer import Viewer
from ..learning.cards import LessonCard
from ..learning.coaching import Notes
from ..learning.judging import Judgment
from ..learning.reviews import Stop
from ..reports import recap
from ..reports.plots import Point, points
from . import route_frames
from .messages import Message
from .route_frames import CardInPlay, Leg
from .track_frames import ShownScene, shown_scene

Mode = Literal["play", "watch", "lesson", "coach", "review"]


class ChartTitles(Struct):
    lead: str
    speed: str
    limited: bool
    """Whether speed is drawn against a limit."""


class Intro(Message, frozen=True):
    """What stays the same for the whole chase."""

    mode: Mode
    rules: list[Rule]
    steps: tuple[str, ...]
    charts: ChartTitles


class Page(Struct):
    """One round's log and chart rows."""

    index: int
    events: list[Event]
    rows: list[Point]


class Ending(Struct):
    outcome: Outcome
    text: str
    cast: list[recap.Standing]


class Head(Struct, omit_defaults=True):
    """The present moment. Only the game master's board has the fields from `prompt` to `panels`."""

    title: str
    story: str
    round: int
    begun: bool
    track: ShownScene
    step: str
    ending: Ending | None = None
    route: list[Leg] | None = None
    card: CardInPlay | None = None
    chooses: bool = False
    """Whether this chase has choices for a person to make."""
    asked: Prompt | None = None
    """What the players' screen may show of the prompt."""
    prompt: Prompt | None = None
    undo: bool | None = None
    redo: bool | None = None
    turn: int | None = None
    waiting: bool | None = None
    """Whether only a person can say what happens next."""
    habits: list[tuple[str, str, str]] | None = None
    """What people have asked to keep choosing: their name, the decision and the option's label."""
    notices: list[str] | None = None
    panels: list[str] | None = None
    lesson: LessonCard | None = None
    coach: Notes | None = None
    stop: Stop | None = None
    judgments: list[Judgment] | None = None
    judging: bool = False
    """Whether the coach is still weighing a choice."""


class Frame(Message, frozen=True):
    keep: int
    """The view keeps the pages that it has before this round, and drops the rest."""
    pages: list[Page]
    head: Head


class Snapshot(Message, frozen=True):
    """What a board shows while it has no kernel."""

    intro: Intro
    frame: Frame


def intro(ruleset: AnyRuleset, mode: Mode) -> Intro:
    charts = ChartTitles(*ruleset.chart_titles(), ruleset.has_speed_limit)
    return Intro(mode, list(ruleset.all_rules().values()), ruleset.steps, charts)


def pages(game: Game, since: int, viewer: Viewer) -> list[Page]:
    found = []
    for index in range(max(since, 0), len(game.rounds) + 1):
        played = game.rounds[index] if index < len(game.rounds) else game.open
        found.append(Page(index, viewer.events(played.events, game.state), points(game, index, viewer)))
    return found


def head(game: Game, viewer: Viewer) -> Head:
    state = game.state
    prompt = game.prompt if viewer.gm else None
    return Head(
        title=state.setup.title or game.ruleset.title,
        story="" if game.started else state.setup.story,
        round=state.round,
        begun=state.begun,
        track=shown_scene(game, viewer),
        step=prompt.step if prompt else "",
        ending=Ending(game.outcome, recap.ending(game, viewer), recap.standings(game, viewer))
        if game.outcome
        else None,
        route=route_frames.route(state, viewer),
        card=route_frames.card_in_play(state, viewer),
        chooses=viewer.gm and game.ruleset.choices_follow(state),
        prompt=prompt,
    )
