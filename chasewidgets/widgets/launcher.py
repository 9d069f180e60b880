"""The launcher's widget."""

import traitlets

from ..controller.menu import Menu
from .chase import Chase
from .view import ChannelView


class Launcher(ChannelView[Menu]):
    """The way in to every ruleset. `chase` is the one being played."""

    chase = traitlets.Instance(Chase, allow_none=True, read_only=True)

    def __init__(self) -> None:
        super().__init__(Menu(), "menu")

    def start(self, ruleset: str, scenario: str) -> Chase:
        with self.channel.lock:
            self.channel.start(ruleset, scenario)
            assert self.chase
            return self.chase

    def _show_companions(self) -> None:
        super()._show_companions()
        latest = next(reversed(self.nested.values()), None)
        self.set_trait("chase", latest if isinstance(latest, Chase) else None)
