"""The story as one offline page: a board that replays the chase, and the words to read beneath it."""

from collections.abc import Iterator
from copy import copy
from html import escape
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from ..engine.game import Game
from ..engine.journal import Round
from ..engine.viewer import Viewer
from ..reports import recap
from ..reports.history import known_state
from . import frames
from .frames import Head, Intro, Page
from .messages import Message

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{styles}</style>
<main class="chasewidgets cw-story-page">
<h1>{title}</h1>
<p class="cw-opening">{opening}</p>
<div id="replay"></div>
<article>
{words}
</article>
</main>
<script type="application/json" id="story">{story}</script>
<script type="application/json" id="charts">{charts}</script>
<script type="text/plain" id="vega">{vega}</script>
<script type="module">{code}</script>
</html>
"""
TOLD = ("story", "end", "gm")
"""The kinds of event that are read beneath the board. The replay has the rolls and sums too."""


class Story(Message, frozen=True):
    """A head and a page for each round."""

    intro: Intro
    heads: list[Head]
    pages: list[Page]
    portraits: dict[str, str]
    """By name. They are too large to repeat in each head."""


def html(game: Game, viewer: Viewer) -> str:
    story, static = _story(game, viewer), files("chasewidgets") / "static"
    assets = {"styles": "story.css", "charts": "charts.json", "vega": "vega.js", "code": "story.js"}
    return PAGE.format(
        title=escape(story.heads[-1].title),
        opening=escape(game.state.setup.story),
        words="\n".join([*_chapters(story.pages), *_standings(game, viewer)]),
        story=script_json(story),
        **{part: (static / name).read_text(encoding="utf-8") for part, name in assets.items()},
    )


FORMATS = {"md": recap.markdown, "html": html}


def script_json(message: Message) -> str:
    """JSON in which nobody's text can end the script element that holds it."""
    return msgspec.json.encode(message).decode().replace("<", "\\u003c")


def _story(game: Game, viewer: Viewer) -> Story:
    pages = frames.pages(game, 0, viewer)
    heads = [frames.head(earlier, viewer) for earlier in _round_by_round(game, viewer)]
    for head in heads:  # Only the last round ends the story, whatever has been reopened or added since.
        head.ending = None
    # A note or an ending that comes between rounds belongs to the round before, and makes no round of its own.
    if heads and all(event.kind in ("end", "gm") for event in pages[-1].events):
        afterwards = pages.pop()
        pages[-1].events += afterwards.events
        heads.pop()
    heads.append(frames.head(game, viewer))
    portraits = {}
    for head in heads:
        head.prompt, head.step = None, ""
        for token in head.track.tokens:
            for each in (token, *(token.companions or ())):
                if each.portrait:
                    portraits[each.name], each.portrait = each.portrait, ""
    return Story(frames.intro(game.ruleset, "watch"), heads, pages, portraits)


def _round_by_round(game: Game, viewer: Viewer) -> Iterator[Game]:
    """The game as each finished round left it, with everyone under the name that the viewer has for them now."""
    earlier = copy(game)
    earlier.rounds = []
    for index, played in enumerate(game.rounds):
        state = known_state(game, index, viewer).copy()
        for who in state.people:
            if who.sheet.alias:  # An alias of that time would replace the name that the words use.
                who.sheet = who.sheet.model_copy(update={"alias": ""})
        earlier.rounds.append(replace(played, state=state))
        earlier.open = Round((), (), state, played.dice)
        yield earlier


def _chapters(pages: list[Page]) -> Iterator[str]:
    for page in pages:
        if told := [event for event in page.events if event.kind in TOLD]:
            sentences = "".join(f'<p data-kind="{event.kind}">{escape(event.text)}</p>' for event in told)
            yield f"<section><h2>{recap.round_heading(page.index)}</h2>{sentences}</section>"


def _standings(game: Game, viewer: Viewer) -> Iterator[str]:
    yield f"<section><h2>Where everyone stands</h2><p>{escape(recap.ending(game, viewer))}</p><ul>"
    for each in recap.standings(game, viewer):
        yield f'<li style="border-color:{escape(each.color)}"><b>{escape(each.name)}</b>: {escape(each.text)}</li>'
    yield "</ul></section>"
