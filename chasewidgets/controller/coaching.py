"""A coached chase: the learner plays one side, and sees only what that side would."""

import secrets

from ..engine.errors import ChaseError
from ..engine.game import Game
from ..engine.journal import Change
from ..engine.ruleset import AnyRuleset
from ..engine.setup import Setup
from ..learning.coaching import Coach, for_learner
from ..learning.judging import Judgment, judged, weighed
from ..learning.replay import Choice
from ..odds.jobs import Steps
from ..odds.trials import won
from ..storage.progress import Record
from .channel import handles
from .classroom import keep_progress
from .controller import Controller
from .features import controller_for
from .frames import Head
from .live_odds import AskAdvice, LiveOdds
from .messages import Hello
from .play import Play
from .reviewing import JUDGING_DELAY, Reviewing, in_slices
from .rows import Rows

JUDGMENTS_SHOWN = 4


class FairOdds(LiveOdds):
    """The odds know where a hidden rival is, so they are kept back for as long as there is one."""

    controller: "CoachedChase"

    def _start_meter(self) -> None:
        if self.controller.coach.blind:
            self.controller.jobs.stop("meter")
        else:
            super()._start_meter()

    @handles
    def advise(self, command: AskAdvice) -> None:
        if self.controller.coach.blind:
            raise ChaseError("Advice would give away where they are hiding.")
        super().advise(command)


class CoachedChase(Controller):
    """It is practice, so it is not listed among the chases to resume."""

    mode = "coach"

    def __init__(self, ruleset: AnyRuleset, setup: Setup, side: object) -> None:
        game = Game(ruleset, for_learner(setup, setup.side_named(side)))
        self.coach = Coach(game, setup.side_named(side))
        self.coach.follow(0)
        self.judgments: list[Judgment] = []
        """Of the learner's latest choices, newest first."""
        self._unjudged: list[Choice] = []
        self._working = False
        self._sitting = secrets.token_hex(8)
        super().__init__(game, (Play, Rows, FairOdds, Reviewing), recovery=False)
        self.viewer = self.coach.viewer

    def another(self, game: Game) -> Controller:
        return controller_for(game, recovery=False)

    def head(self) -> Head:
        head = super().head()
        if head.waiting and self.game.prompt:
            head.prompt = self.game.prompt
            head.step = head.prompt.step
        head.chooses = self.game.ruleset.choices_follow(self.game.state)
        head.coach = self.coach.notes()
        head.judgments = [] if self.coach.blind else self.judgments
        head.judging = bool(self._unjudged)
        return head

    def judge(self) -> Steps[None]:
        """Weighs the learner's choices that have no judgment yet."""
        while self._unjudged:
            choice = self._unjudged[0]
            judgment = yield from judged(choice)
            with self.lock:
                if self._unjudged and self._unjudged[0] is choice:
                    del self._unjudged[0]
                    self.judgments = [judgment, *self.judgments][:JUDGMENTS_SHOWN]
                    self.refresh()

    def _work(self) -> Steps[None]:
        """Judges the choices that were made, and weighs the next while the learner is thinking about it."""
        turn = None
        while True:
            yield from self.judge()
            with self.lock:
                if turn == self.turn and not self._unjudged:
                    self._working = False
                    return
                turn, pending = self.turn, self.coach.pending()
            if pending:
                yield from weighed(pending)

    @handles
    def _start_work(self, _: Hello) -> None:
        self._working = True
        self.jobs.start("judge", in_slices(self._work()), JUDGING_DELAY)

    def _changed(self, change: Change) -> None:
        choices = self.coach.follow(change.keep)
        if choices is None:
            self.judgments, self._unjudged = [], []
        else:
            self._unjudged = [*self._unjudged, *choices][-JUDGMENTS_SHOWN:]
        # Work that is under way is for the choice that has just been made, unless that was undone.
        if choices is None or not self._working:
            self._start_work(Hello())
        super()._changed(change)
        if not self.game.started:
            self._sitting = secrets.token_hex(8)
        if self.game.outcome:
            self._keep_result()

    def _keep_result(self) -> None:
        side = self.coach.side
        record = Record(
            ruleset=self.game.ruleset.name,
            activity="coached chase",
            name=side,
            sitting=self._sitting,
            passed=won(self.game.state, side) > 0.5,
        )
        if problems := keep_progress(record):
            [self.notice] = problems
            self.refresh()
