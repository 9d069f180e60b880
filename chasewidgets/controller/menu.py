"""The launcher's menu: a new chase, a scenario or a lesson, the shelf, or a chase to resume."""

from msgspec import Struct

from .. import rulesets
from ..engine.game import Game
from ..engine.ruleset import AnyRuleset
from ..engine.words import match
from ..storage import files, recovery
from . import loading
from .channel import Channel, ShowCompanion, handles
from .controller import Controller
from .copies import CopyCommands
from .features import controller_for
from .loading import OpenFile
from .messages import CatchUp, Command, Hello, Message
from .preparing.new_chase import NewChase
from .preparing.roster import RosterCommands
from .route_kit import RouteKitCommands
from .school import School
from .shelf import ShelfCommands

WAY_BACK = "All chases"


class Start(Command, frozen=True):
    ruleset: str
    scenario: str


class Resume(Command, frozen=True):
    file: str


class ClearFinished(Command, frozen=True):
    """Deletes the recovery files of chases that ended over a day ago."""


class Cleared(Message, frozen=True):
    chases: int


class MenuScenario(Struct):
    name: str
    title: str
    story: str
    scenery: str
    figures: list[str]


class MenuRuleset(Struct):
    name: str
    title: str
    blurb: str
    scenarios: list[MenuScenario]


class RecentChase(Struct):
    file: str
    when: str
    status: str
    over: bool


class MenuItems(Message, frozen=True, tag="menu"):
    rulesets: list[MenuRuleset]
    recent: list[RecentChase]


class Menu(Channel):
    """What is picked takes the menu's place. A chase that it replaces can be resumed from the menu."""

    def __init__(self) -> None:
        super().__init__()
        self.add_handlers(ShelfCommands())
        self.add_handlers(CopyCommands())
        self.add_handlers(RosterCommands())
        self.add_handlers(School(lambda channel: self.open_instead(channel, WAY_BACK)))
        self.add_handlers(RouteKitCommands())
        self.add_handlers(NewChase(self, lambda game: self._play(controller_for(game))))

    def start(self, ruleset: str, scenario: str) -> None:
        rules = loading.ruleset_named(ruleset)
        self._play(controller_for(Game(rules, rules.setup(scenario))))

    def _play(self, controller: Controller) -> None:
        controller.keep_for_recovery()
        self.open_instead(controller, WAY_BACK)

    @handles
    def _hello(self, _: Hello) -> MenuItems:
        return _items()

    @handles
    def _catch_up(self, _: CatchUp) -> MenuItems:
        return _items()

    @handles
    def show_companion(self, command: ShowCompanion) -> None:
        if not command.shown:  # The chase that was just left is now among those to resume.
            self.emit(_items())
        super().show_companion(command)

    @handles
    def _start(self, command: Start) -> None:
        self.start(command.ruleset, command.scenario)

    @handles
    def _resume(self, command: Resume) -> None:
        known = {each.path.name: each.path for each in recovery.recent(100)}
        name = match("chase", command.file, known)
        self._open_file(OpenFile(name, files.read(known[name])))

    @handles
    def _clear_finished(self, _: ClearFinished) -> tuple[MenuItems, Cleared]:
        cleared = recovery.clear_finished()
        return _items(), Cleared(cleared)

    @handles
    def _open_file(self, command: OpenFile) -> None:
        self._play(loading.opened(command.content, command.name, controller_for))


def _items() -> MenuItems:
    recent = [
        RecentChase(each.path.name, f"{each.played:%d %b %H:%M}", each.status, recovery.is_over(each.status))
        for each in recovery.recent()
    ]
    return MenuItems([_entry(rulesets.named(name)) for name in rulesets.NAMES], recent)


def _entry(ruleset: AnyRuleset) -> MenuRuleset:
    scenarios = [
        MenuScenario(
            name=name,
            title=setup.title or name,
            story=setup.story,
            scenery=ruleset.full_scene(ruleset.start(setup)).scenery,
            figures=[setup.sheets("pursuit")[0].figure, setup.sheets("quarry")[0].figure],
        )
        for name, setup in ruleset.scenarios.items()
    ]
    return MenuRuleset(ruleset.name, ruleset.title, ruleset.blurb, scenarios)
