"""Correcting a roll that was picked in the log."""

from ..engine.errors import ChaseError
from ..engine.game import Game
from ..engine.journal import Answer
from ..engine.words import counted
from .channel import handles
from .controller import Feature
from .messages import Command, Message


class CorrectRoll(Command, frozen=True):
    round: int
    roll: int
    """Which of that round's rolls it is, from 0."""
    dice: str
    turn: int | None
    anyway: bool = False
    """Whether to go ahead even if later play is lost."""


class WouldLose(Message, frozen=True):
    """Nothing was changed. Ask, and send again with `anyway`."""

    text: str


class Correcting(Feature):
    @handles
    def correct(self, command: CorrectRoll) -> WouldLose | None:
        if command.turn != self.controller.turn:
            raise ChaseError("The chase has moved on. Pick the roll again.")
        place = self._place(command.round, command.roll)
        if not command.anyway:
            trial = self.game.fork()
            trial.correct(command.round, place, command.dice)
            if lost := _lost(self.game, trial, command.round):
                return WouldLose(
                    f"The chase goes another way from there, so {lost} would be lost. Undo brings it all back."
                )
        self.controller.keep_for_recovery()
        self.game.correct(command.round, place, command.dice)
        return None

    def _place(self, round: int, roll: int) -> int:
        """Where a roll is in its round's journal. Each roll in the log has one entry there, in the same order."""
        played = [*self.game.rounds, self.game.open]
        entries = played[round].entries if 0 <= round < len(played) else ()
        places = [n for n, each in enumerate(entries) if isinstance(each, Answer) and isinstance(each.value, tuple)]
        if not 0 <= roll < len(places):
            raise ChaseError("There is no such roll in the log.")
        return places[roll]


def _answers(game: Game, since: int) -> list[int]:
    """How many answers each round has, leaving out a last one with none."""
    rounds = (*game.rounds, game.open)[since:]
    counts = [sum(isinstance(each, Answer) for each in played.entries) for played in rounds]
    return counts if counts[-1] else counts[:-1]


def _lost(before: Game, after: Game, since: int) -> str:
    """What a correction would drop, in words."""
    had, kept = _answers(before, since), _answers(after, since)
    first, last = since + len(kept), since + len(had) - 1
    if first <= last:
        return f"round {last}" if first == last else f"rounds {first} to {last}"
    dropped = sum(had) - sum(kept)
    return counted(dropped, "later answer") if dropped > 0 else ""
