"""The table that a game plays on: where the journal ends, the computer may answer."""

from collections.abc import Mapping
from functools import partial

from msgspec import Struct

from . import answers
from .answers import habitual
from .dice import uniform
from .errors import MAX_ROUNDS, ChaseError
from .journal import Answer, Entries, Round
from .play import PlayTable
from .prompts import Prompt, Tactic, weighted
from .ruleset import AnyRuleset
from .tactics import checked


class Autoplay(Struct):
    """How much the computer may answer in one action."""

    answers: float = float("inf")
    until: int = MAX_ROUNDS
    """The number of completed rounds at which it stops."""
    for_people: bool = True
    held: Mapping[str, str] = {}
    """What people have already answered, by their prompts' keys."""
    new: tuple[str, ...] = ()
    """The keys of those that came with this action. If such a roll cannot be read, the action is refused."""


class AutoplayTable(PlayTable):
    """Past the journal's end, answers with the chase's own dice and tactics for as long as `autoplay` lets it."""

    def __init__(
        self,
        ruleset: AnyRuleset,
        tactics: Mapping[str, Tactic],
        last: Round,
        entries: Entries,
        seed: int,
        autoplay: Autoplay,
    ) -> None:
        super().__init__(ruleset, checked(ruleset, tactics), last, entries)
        self.seed, self.autoplay = seed, autoplay

    def fresh_answer(self, prompt: Prompt, scene: tuple[object, ...]) -> Answer:
        auto = self.autoplay
        if auto.answers < 1 or self.state.round >= auto.until:
            return super().fresh_answer(prompt, scene)
        from_row = self._from_row(prompt)
        habit = habitual(self.state, prompt)
        if prompt.person and not (from_row or habit or auto.for_people):
            return super().fresh_answer(prompt, scene)
        auto.answers -= 1
        return from_row or self._automatic(prompt, scene, habit)

    def _from_row(self, prompt: Prompt) -> Answer | None:
        """What a row says here. An option that has become illegal is no answer, so the person is asked."""
        said = self.autoplay.held.get(prompt.key)
        if said is None or not prompt.person:
            return None
        try:
            return answers.read(prompt, said)
        except ChaseError as error:
            if not prompt.dice or prompt.key not in self.autoplay.new:
                return None
            raise ChaseError(f"{prompt.actor}, {prompt.text}: {error}", (prompt.key,), str(error)) from None

    def _automatic(self, prompt: Prompt, scene: tuple[object, ...], habit: str | None) -> Answer:
        answer = partial(Answer, prompt.rule, prompt.actor)
        if dice := prompt.dice:
            first = answer(prompt.read(dice.seeded(self.seed, self.dice)))
            if not prompt.edge:
                return first
            return answers.kept_of(first, answer(dice.seeded(self.seed, self.dice + 1)), prompt.edge)
        if prompt.kind == "number":
            return answer(prompt.default)
        pick = habit or self.tactics[prompt.decision](*scene)
        if isinstance(pick, Mapping):
            place = sum(isinstance(entry, Answer) for entry in self.entries)
            pick = weighted(pick, uniform(self.seed, f"choice {self.number_of_round} {place}"))
        return answer(prompt.read(pick))
