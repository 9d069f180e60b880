"""A row: the rolls and choices that people are about to be asked for, so that they can be given together.

They are found by playing the rest of the round a few times on throwaway dice. So a row is only a forecast: an answer
is used if its prompt comes up, and a prompt that the row missed is asked in its turn.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import groupby, pairwise
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from .answers import habitual
from .errors import ChaseError, shown
from .game import Game
from .journal import Answer, Override
from .play import PlayTable, with_chances
from .prompts import Option, Prompt, weighted
from .words import match

TRIALS = 6
LIKELY = 4
"""The trials in which a prompt must come up to be offered for its own sake."""
LUCK = (0.9, 0.1)
"""How high people roll in the first two trials, which find what follows a hit and what follows a failure."""
MAX_GOES = 2
MAX_SLOTS = 48
QUESTION = re.compile(r"[^.?\s][^.?]*\?")


class Slot(Struct, frozen=True, omit_defaults=True):
    """A box or a pick in a row."""

    prompt: Prompt
    """What will be asked, without whatever depends on dice that are yet to be rolled."""
    maybe: bool = False
    """Whether it is needed only if the roll before it goes a certain way, as damage is."""
    held: str = ""
    """An answer that was given earlier, and is waiting for its prompt."""

    def __repr__(self) -> str:
        return f"{self.prompt!r}{' if needed' if self.maybe else ''}"


class Forecast:
    """The row for a game as it stands, if people were to make these `picks`, by their prompts' keys."""

    def __init__(self, game: Game, picks: Mapping[str, object]) -> None:
        self.ruleset = game.ruleset
        self.tactics = game.tactics
        self.prompt = game.prompt
        self.last = game.before(len(game.rounds))
        self.entries = game.open.entries
        self.said = game.held_with(picks)
        """The answers that are held or picked, by their prompts' keys."""
        self.held = dict(game.held)
        self.answered: set[str] = set()
        self.trials: list[list[Prompt]] = []

    def run(self) -> Iterator[None]:
        """Plays the trials, and pauses after each."""
        if self.prompt is None:
            return
        table = PlayTable(self.ruleset, self.tactics, self.last, self.entries)
        table.play()
        self.answered = set(table.answers)
        if table.secrets:  # The trials make these choices afresh, or the row could give one away.
            first = table.secrets[0]
            self.entries = (*self.entries[:first], *(e for e in self.entries[first:] if isinstance(e, Override)))
        for number in range(TRIALS):
            yield
            trial = _Trial(self, number)
            with suppress(ChaseError):  # Play will report it, if it really comes to that.
                trial.play()
            self.trials.append(trial.asked)

    def slots(self) -> list[Slot]:
        """In the order of play."""
        seen = defaultdict[str, list[Prompt]](list)
        order: list[str] = []
        for asked in self.trials:
            place = 0
            for prompt in asked:
                if prompt.key not in seen:
                    order.insert(place, prompt.key)
                seen[prompt.key].append(prompt)
                place = max(place, order.index(prompt.key) + 1)
        likely_ones = [seen[key][0] for key in order if len(seen[key]) >= LIKELY or key in self.said]
        unknown = {key for key, versions in seen.items() if _unknown(versions)} - {self.prompt and self.prompt.key}
        offered = [prompt.key for prompt in self._ready(likely_ones, unknown)]
        likely = set(offered)
        for asked in self.trials:
            for before, after in pairwise(asked):
                follows = before.key in likely and before.dice and after.dice and before.actor == after.actor
                if follows and after.key not in offered:
                    offered.insert(offered.index(before.key) + 1, after.key)
        return [
            Slot(self._common(seen[key]), len(seen[key]) < LIKELY, self.held.get(key, ""))
            for key in offered[:MAX_SLOTS]
        ]

    def _ready(self, prompts: list[Prompt], unknown: set[str]) -> Iterator[Prompt]:
        """Those that can be answered now. People pick before they roll, and a row goes round the table twice."""
        goes = Counter[str]()
        undecided = set[str]()
        for whose, theirs in groupby(prompts, key=lambda prompt: prompt.actor):
            goes[whose] += 1
            if goes[whose] > MAX_GOES:
                return
            for prompt in theirs:
                if prompt.key in unknown:
                    undecided.add(whose)
                elif whose not in undecided or prompt.key in self.said:
                    yield prompt
                if not prompt.dice and prompt.key not in self.said:
                    undecided.add(whose)

    def _common(self, prompts: list[Prompt]) -> Prompt:
        """One prompt for all of its trials, with only the words that they agree on."""
        first = prompts[0]
        if self.prompt and first.key == self.prompt.key:
            return self.prompt
        versions = defaultdict[str, list[Option]](list)
        for option in (option for prompt in prompts for option in prompt.options):
            versions[option.id].append(option)
        options = tuple(map(_common_option, versions.values()))
        refused = tuple(each for each in first.refused if each.id not in versions)
        return replace(
            first, text=_common_text(prompts), options=options, refused=refused, parts=(), dc=None, chance=None
        )


def _common_text(versions: list[Prompt]) -> str:
    """The words that every trial has, or else their question without the numbers that lead up to it."""
    texts = [each.text for each in versions]
    return _agreed(texts) or _agreed([" ".join(QUESTION.findall(text)) for text in texts])


def _unknown(versions: list[Prompt]) -> bool:
    """Whether the trials share no question or no option, as at a card that is yet to be drawn."""
    offers = [{option.id for option in each.options} for each in versions]
    return any(offers) and not (set.intersection(*offers) and _common_text(versions))


def _common_option(versions: list[Option]) -> Option:
    first = versions[0]
    chances = [each.chance for each in versions if each.chance is not None]
    holds = len(chances) == len(LUCK) and len(set(chances)) == 1
    label, hint = _agreed([each.label for each in versions]), _agreed([each.hint for each in versions])
    return Option(first.id, label or first.id, hint, chance=chances[0] if holds else None)


class _Trial(PlayTable):
    """Plays the round to its end, and notes what people are asked. It never sees the chase's seed."""

    def __init__(self, forecast: Forecast, number: int) -> None:
        super().__init__(forecast.ruleset, forecast.tactics, forecast.last, forecast.entries)
        self.forecast, self.random = forecast, Random(number)
        self.luck = LUCK[number] if number < len(LUCK) else None
        self.lucky: set[tuple[str, str]] = set()
        self.asked: list[Prompt] = []

    def fresh_answer(self, prompt: Prompt, scene: tuple[object, ...]) -> Answer:
        habit = habitual(self.state, prompt)
        if prompt.person and prompt.kind != "number" and not habit and prompt.key not in self.forecast.answered:
            self.asked.append(self._with_chances(prompt, scene))
        if prompt.dice:
            luck = self.random.random()
            # A rule may roll again for as long as the die is high, so luck is for a first roll only.
            if self.luck and prompt.person and (prompt.actor, prompt.rule) not in self.lucky:
                self.lucky.add((prompt.actor, prompt.rule))
                luck = self.luck
            return Answer(prompt.rule, prompt.actor, (prompt.dice.count * (1 + int(luck * prompt.dice.sides)),))
        if prompt.kind == "number":
            return Answer(prompt.rule, prompt.actor, prompt.default)
        return Answer(prompt.rule, prompt.actor, prompt.read(habit or self._pick(prompt, scene)))

    def _with_chances(self, prompt: Prompt, scene: tuple[object, ...]) -> Prompt:
        """Chances are dear, so only each person's first choice gets them, in the lucky trial and the unlucky one."""
        if not self.luck or prompt.dice or any(each.actor == prompt.actor for each in self.asked):
            return prompt
        decision = next(each for each in self.ruleset.decisions if each.name == prompt.decision)
        return with_chances(prompt, decision, scene)

    def _pick(self, prompt: Prompt, scene: tuple[object, ...]) -> str:
        if not prompt.person:
            pick = self.tactics[prompt.decision](*scene)
            return weighted(pick, self.random.random()) if isinstance(pick, Mapping) else pick
        if not prompt.secret and prompt.key in self.forecast.said:
            with suppress(ChaseError):
                return str(prompt.read(self.forecast.said[prompt.key]))
        return self.random.choice(prompt.options).id

    def record(self, *event: object, **details: object) -> None:
        """Nobody reads a trial's log."""


def row(game: Game, picks: Mapping[str, object] | None = None) -> list[Slot]:
    forecast = Forecast(game, picks or {})
    for _ in forecast.run():
        pass
    return forecast.slots()


def last_picks(game: Game) -> dict[str, str]:
    """The choices of the round before this one, by their prompts' keys."""
    if not game.rounds:
        return {}
    table = PlayTable(game.ruleset, game.tactics, game.before(len(game.rounds) - 1), game.rounds[-1].entries)
    with suppress(ChaseError):  # A round from an older file may not fit today's rules.
        table.play()
    return {key: answer.value for key, answer in table.answers.items() if isinstance(answer.value, str)}


def by_key(game: Game, answers: object) -> dict[str, object]:
    """A row's answers from a list in its order, or from each person's name to their answer or list of answers."""
    if isinstance(answers, str):
        answers = answers.replace(",", " ").split()
    if isinstance(answers, list | tuple):
        slots = [slot for slot in row(game) if not slot.maybe]
        if len(answers) > len(slots):
            raise ChaseError(f"The row has room for {len(slots)} answers, not {len(answers)}.")
        return {slot.prompt.key: said for slot, said in zip(slots, answers, strict=False) if said is not None}
    if not isinstance(answers, Mapping):
        raise ChaseError(f"Give a row's answers as a list, or as a dict by name, not {shown(answers)}.")
    keyed: dict[str, object] = {}
    for name, theirs in answers.items():
        for place, said in enumerate(theirs if isinstance(theirs, list | tuple) else [theirs]):
            # A pick can bring a roll into the row, so the row is found again for each answer.
            prompts = [slot.prompt for slot in row(game, keyed)]
            person = match("person in this row", name, dict.fromkeys(each.actor for each in prompts))
            own = [each for each in prompts if each.actor == person]
            if place >= len(own):
                raise ChaseError(f"The row has nothing for {person} that {shown(said)} could answer.")
            if said is not None:
                keyed[own[place].key] = said
    return keyed


def _agreed(texts: list[str]) -> str:
    return texts[0] if len(set(texts)) == 1 else ""
