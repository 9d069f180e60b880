"""The track, as one viewer is shown it."""

from msgspec import Struct

from ..art import Pose
from ..engine.game import Game
from ..engine.scene import Mark, Meter, Scene, Token
from ..engine.setup import Side
from ..engine.state import AnyParticipant, AnyState
from ..engine.viewer import Viewer
from ..reports.moment import Moment, in_view, shape
from ..reports.plots import color
from . import acting, route_frames
from .route_frames import ShownEffect

SQUARE = 5
"""A lead in feet is dragged a battle map's square at a time."""


class ShownToken(Struct, omit_defaults=True):
    """A participant on the track."""

    name: str
    side: Side
    at: float
    caption: str
    color: str
    figure: str
    tags: list[str]
    fate: bool = False
    """Whether they are out of the chase."""
    hidden: bool = False
    rolls: bool = False
    """Whether a person rolls for them."""
    chooses: bool = False
    calls_totals: bool = False
    meter: Meter | None = None
    portrait: str = ""
    """A data: address."""
    effects: list[ShownEffect] | None = None
    companions: "list[ShownToken] | None" = None
    """Those who travel with them. Each has the color and the place of this token."""
    pose: Pose | None = None
    count: int | None = None
    """How many they are, if several move as one."""
    hit: str | None = None
    """Set if they were hurt in the latest round: the HP lost, or nothing for a viewer who may not know."""
    lead: int | None = None
    """For the game master to change, while they are in the chase."""


class Gap(Struct):
    """The nearest two of opposite sides."""

    runner: str
    pursuer: str
    label: str


class Leads(Struct):
    """The leads that a figure can be dragged to."""

    least: int
    most: int
    step: int


class ShownScene(Struct, omit_defaults=True):
    scenery: str
    low: float
    high: float
    tokens: list[ShownToken]
    marks: tuple[Mark, ...]
    facts: tuple[str, ...]
    coming: tuple[str, str] | None
    ruler: bool
    gap: Gap | None = None
    leads: Leads | None = None


def shown_scene(game: Game, viewer: Viewer) -> ShownScene:
    ruleset, moment = game.ruleset, Moment.now(game, viewer)
    known = viewer.as_known(game.state, game.state)
    everyone = {who.name: who for who in in_view(known, viewer)}
    if moment:
        scene = ruleset.full_scene(moment.state)
    else:
        lost = tuple(Token(name, 1) for name in everyone)
        scene = Scene(
            scenery=ruleset.full_scene(game.state).scenery, low=0, high=2, tokens=lost, facts=("Out of sight",)
        )
    seen = [each for each in scene.tokens if each.name in everyone]
    tokens = [_token(game, known, viewer, scene, each, everyone[each.name]) for each in seen]
    track = ShownScene(
        scene.scenery, scene.low, scene.high, tokens, scene.marks, scene.facts, scene.coming, scene.ruler
    )
    if viewer.gm and game.state.begun and not game.outcome:
        track.leads = Leads(*ruleset.lead_range, SQUARE if ruleset.unit == "ft" else 1)
        for token in tokens:
            token.lead = None if token.fate else ruleset.lead(game.state, everyone[token.name])
    if moment and moment.state.begun:
        runner, pursuer = moment.nearest()
        if not runner.fate and not pursuer.fate:
            track.gap = Gap(runner.name, pursuer.name, ruleset.describe_lead(moment.state, moment.lead()))
    return track


def _token(game: Game, known: AnyState, viewer: Viewer, scene: Scene, token: Token, who: AnyParticipant) -> ShownToken:
    aboard = {each.name: each for each in who.companions}
    tags = shape(game, known, who)
    return ShownToken(
        name=who.name,
        side=who.side,
        at=scene.high if who.fate == "escaped" and not scene.ruler else token.at,
        caption=token.caption,
        color=color(who),
        figure=who.sheet.figure,
        portrait=who.sheet.portrait,
        tags=tags,
        fate=bool(who.fate),
        hidden=who.hidden,
        rolls=viewer.gm and who.sheet.rolls == "person",
        chooses=viewer.gm and who.sheet.chooses == "person",
        calls_totals=viewer.gm and who.sheet.calls_totals,
        meter=token.meter if viewer.knows(who) else None,
        effects=None if game.outcome else route_frames.effects_on(who, viewer) or None,
        companions=[_token(game, known, viewer, scene, each, aboard[each.name]) for each in token.companions] or None,
        pose=acting.pose(who, tags, game.outcome),
        count=who.sheet.count if who.sheet.count > 1 else None,
        hit=acting.hit(game, who, viewer),
    )
