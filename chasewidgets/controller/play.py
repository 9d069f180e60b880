"""The buttons and the dice box of the game master's board."""

from typing import Any, Literal

from msgspec import field

from .channel import handles
from .controller import Feature
from .messages import Command


class Answer(Command, frozen=True):
    value: Any
    turn: int | None = None
    allowed: bool = False
    """The game master waives the rule that forbids this option."""
    habit: bool = False
    """Keep making this choice without asking."""
    row: dict[str, str] = field(default_factory=dict)
    """Answers to later prompts, by their keys."""


class AnswerRow(Command, frozen=True):
    """Answers by their prompts' keys. A blank takes back one that was being held."""

    row: dict[str, str]
    turn: int | None = None


class Forget(Command, frozen=True):
    """Stops making a kept choice."""

    name: str
    decision: str


class Step(Command, frozen=True):
    turn: int | None = None


class Round(Command, frozen=True):
    """Plays the rest of the round, up to a prompt that belongs to a person."""


class Undo(Command, frozen=True):
    pass


class Redo(Command, frozen=True):
    pass


class Reset(Command, frozen=True):
    pass


class Control(Command, frozen=True):
    """A tick under Players."""

    name: str
    field: Literal["rolls", "chooses", "calls_totals"]
    person: bool


class Play(Feature):
    """Any of these starts the recovery file: a chase that is only played from code does not need one."""

    @handles
    def answer(self, command: Answer) -> None:
        self.controller.check_turn(command.turn)
        self.controller.keep_for_recovery()
        game, prompt = self.game, self.game.prompt
        carry_on = bool(command.row or (prompt and prompt.person))
        game.answer(
            command.value, allowed=command.allowed, every_time=command.habit, carry_on=carry_on, row=command.row
        )

    @handles
    def answer_row(self, command: AnswerRow) -> None:
        self.controller.check_turn(command.turn)
        self.controller.keep_for_recovery()
        self.game.answer_row(command.row)

    @handles
    def forget(self, command: Forget) -> None:
        self.game.forget(command.name, command.decision)

    @handles
    def step(self, command: Step) -> None:
        if self.game.prompt and self.game.prompt.person:
            self.controller.check_turn(command.turn)
        self.controller.keep_for_recovery()
        self.game.step()

    @handles
    def round(self, _: Round) -> None:
        self.controller.keep_for_recovery()
        self.game.play_round(for_people=False)

    @handles
    def undo(self, _: Undo) -> None:
        self.controller.keep_for_recovery()
        self.game.undo()

    @handles
    def redo(self, _: Redo) -> None:
        self.controller.keep_for_recovery()
        self.game.redo()

    @handles
    def reset(self, _: Reset) -> None:
        self.controller.keep_for_recovery()
        self.controller.reset()

    @handles
    def control(self, command: Control) -> None:
        self.controller.keep_for_recovery()
        self.controller.hand_over(command.name, command.field, command.person)
