"""What a ruleset gives the engine. A subclass with a setup and `play_round` gets everything else."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any, ClassVar, Generic, TypeVar

from ..art import DEFAULT_SCENERY, Scenery
from .annotations import holds_several
from .lessons import Drill, Lesson
from .prompts import Decision, Tactic
from .rules import GM_RULE, TABLE_RULES, Rule
from .scene import Mark, Scene, Token
from .setup import SIDES, Setup, Sheet, Side
from .state import (
    AWAY,
    LEFT,
    RUNNING,
    AnyState,
    Outcome,
    Participant,
    ParticipantT,
    State,
    anyone_left,
    contenders,
)
from .table import Table, Who
from .words import match

StateT = TypeVar("StateT", bound=AnyState)

FREE = (None, AWAY, "escaped")
ENDINGS = {
    Outcome.ESCAPED: "{free:gets/get} away.",
    Outcome.SPLIT: "{free:gets/get} away, but {caught:is/are} caught.",
    Outcome.CAUGHT: "{caught:is/are} caught.",
}


class Ruleset(Generic[StateT, ParticipantT]):
    """One system of chase rules. It holds no state of its own."""

    name: ClassVar[str]
    """The first part of its rule ids, and its name in saved files."""
    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    """What it is good for, in a line."""
    credit: ClassVar[str] = ""
    """Where the rules come from, in Markdown."""
    setup_type: ClassVar[type[Setup]]
    state_type: ClassVar[type[AnyState]] = State
    participant_type: ClassVar[type[Participant[Any]]] = Participant
    rules: ClassVar[Mapping[str, Rule]]
    scenarios: ClassVar[Mapping[str, Setup]]
    """Ready-made chases. The first is what no arguments give."""
    usual_scene: ClassVar[Mapping[str, Any]] = {}
    """The lead and the way to escape that `between` starts from."""
    steps: ClassVar[tuple[str, ...]] = ()
    decisions: ClassVar[tuple[Decision, ...]] = ()
    tactics: ClassVar[Mapping[str, Tactic]] = {}
    """The default tactic for each decision, by its name."""
    own_bonuses: ClassVar[tuple[str, ...]] = ()
    """The first part of a participant's roll is their own bonus, which a called total includes. So are these parts."""
    open_rules: ClassVar[tuple[str, ...]] = ()
    """The rules whose DCs and chances tell nothing of the other side's secrets, so the players' screen shows them."""
    lessons: ClassVar[Mapping[str, Lesson]] = {}
    drills: ClassVar[tuple[Drill, ...]] = ()
    adjustable: ClassVar[tuple[str, ...]] = ()
    """What the game master may change: fields of the participant, their sheet, the state or the setup."""
    fates: ClassVar[tuple[str, ...]] = ("caught", "escaped", "gave up")
    """The ways to be out of the chase that the game master may choose from."""
    pursuit_fates: ClassVar[tuple[str, ...]] = ()
    """Those of the `fates` that mean nothing for someone who flees."""
    actions: ClassVar[Mapping[str, Callable[[Table, Who, Any], None]]] = {}
    """Overrides of its own, by verb: `action(table, who, value)` changes `table.state`, or raises `ChaseError`."""
    unit: ClassVar[str] = "ft"
    """The unit of lead."""
    lead_title: ClassVar[str] = ""
    speed_title: ClassVar[str] = ""
    """The charts' titles, if the unit does not make good ones."""
    lead_range: ClassVar[tuple[int, int]] = (0, 100_000)
    scenery: ClassVar[Scenery] = DEFAULT_SCENERY

    def play_round(self, state: StateT, table: Table) -> None:
        """One round of the rules."""
        raise NotImplementedError

    def prepare(self, state: StateT) -> None:
        """Sets the state's own fields from its setup."""

    def place(self, state: StateT, who: ParticipantT) -> None:
        """Sets a participant's own fields from their sheet, at the start or when they join."""

    def begin(self, state: StateT, table: Table) -> None:
        """Any rolls that come before round 1."""

    def face_needed(self, state: StateT, rule: str, by_the_sum: int) -> int:
        """The lowest face that passes a roll, for the prompt and the log. Say here if some face decides by itself."""
        return by_the_sum

    def reopen(self, state: StateT) -> None:
        """Clears whatever, besides the outcome and fates, would keep a reopened chase from going on."""

    def check_change(self, state: StateT, table: Table, who: ParticipantT | None, field: str) -> None:
        """Refuses a field that the game master has just set, with a `ChaseError`, or plays out what follows from it."""

    def check_saved(self, state: StateT) -> None:
        """Refuses a state from a file, with a `ChaseError`, if its fields have the right types but do not agree."""

    def enumerable(self, state: StateT) -> bool:
        """Whether few enough states follow this one for exact odds. If so, no rule may read `state.round`."""
        return False

    def gap(self, state: StateT, runner: ParticipantT, pursuer: ParticipantT) -> int:
        """One runner's lead over one pursuer."""
        return runner.position - pursuer.position

    def follows(self, state: StateT, runner: ParticipantT, pursuer: ParticipantT) -> bool:
        """Whether this pursuer is after this runner. Leads are measured between those who are."""
        return True

    def shift(self, state: StateT, who: ParticipantT, forward: int) -> None:
        """Moves someone along the track at the game master's word."""
        who.position += forward

    def describe_lead(self, state: StateT, lead: int) -> str:
        return f"{lead} {self.unit}"

    def speed(self, state: StateT, who: ParticipantT) -> int | None:
        """What the speed chart plots."""
        return who.pace

    def speed_limit(self, state: StateT, who: ParticipantT) -> int | None:
        """What the speed chart plots it against, as a dashed line."""
        return None

    def hit_points(self, who: ParticipantT) -> int:
        """The track shows a hit on whoever has fewer than when the round began."""
        return getattr(who, "hp", None) or 0

    def conditions(self, state: StateT, who: ParticipantT) -> list[str]:
        """Public words for the shape that someone is in, such as `prone`, for the track and the recap."""
        return []

    def between(self, fleeing: Sequence[Any], chasing: Sequence[Any], fields: Mapping[str, Any]) -> Setup:
        """A setup for these two sides, whose members are characters or sheets, with the `usual_scene`."""
        sides = zip(self.setup_type.sides, (fleeing, chasing), strict=True)
        several = {side: holds_several(self.setup_type.model_fields[side].annotation) for side in self.setup_type.sides}
        teams = {side: team[0] if len(team) == 1 and not several[side] else team for side, team in sides}
        return self.setup_type(**{**self.usual_scene, **teams, **fields})

    def warnings(self, setup: Any) -> list[str]:
        """What a game master should know about a setup that is legal but lopsided."""
        return []

    def crib_tables(self) -> Sequence[Sequence[Sequence[str]]]:
        """Tables for the crib sheet: rows of plain text, headings first. Each row opens with its name."""
        return []

    def crib_cards(self) -> Sequence[Sequence[str]]:
        """Cards to cut out, for the crib sheet's last page: each is a title, a subtitle and lines of plain text."""
        return []

    def scene(self, state: StateT) -> Scene:
        """What the track draws."""
        return self.picture(state, [Token(who.name, who.position) for who in state.everyone])

    def picture(self, state: StateT, tokens: list[Token], *marks: Mark, span: int = 10) -> Scene:
        """A scene at least `span` wide that holds these tokens and marks."""
        places = [token.at for token in tokens] + [mark.at for mark in marks]
        high = max(places)
        scenery = state.setup.scenery or self.scenery
        return Scene(scenery=scenery, low=min(*places, high - span), high=high, tokens=tuple(tokens), marks=marks)

    def settle(self, state: StateT, table: Table, rule: str = GM_RULE) -> None:
        """Ends the chase if one side has nobody left in it."""
        if state.outcome == self.verdict(state) or (anyone_left(state.fleeing) and anyone_left(state.chasing)):
            return
        runners = [who for who in state.fleeing if who.fate != LEFT]
        free = [who for who in runners if who.fate in FREE]
        for who in free:
            who.fate = "escaped"
        caught = [who for who in runners if who not in free]
        outcome = self.verdict(state)
        table.end(outcome, rule, ENDINGS[outcome], free=free, caught=caught)

    # What follows is the engine's own use of the above.

    def verdict(self, state: StateT) -> Outcome:
        """How the chase would end if it ended now."""
        free = [who.fate in FREE for who in state.fleeing if who.fate != LEFT]
        return Outcome.ESCAPED if all(free) else Outcome.SPLIT if any(free) else Outcome.CAUGHT

    def statuses(self, who: ParticipantT) -> tuple[str, ...]:
        """What the game master may say has become of someone."""
        fates = [fate for fate in self.fates if who.side == "pursuit" or fate not in self.pursuit_fates]
        return (RUNNING, *fates, LEFT)

    def act(self, table: Table, who: Who, action: str, value: Any) -> bool:
        """Makes an override if it is one of these rules' own, and says whether it was."""
        if action in self.actions:
            self.actions[action](table, who, value)
        return action in self.actions

    def full_scene(self, state: StateT) -> Scene:
        """The `scene`, with whatever a base class adds for all of its rulesets."""
        return self.scene(state)

    def has_choices(self, setup: Any) -> bool:
        return bool(self.decisions)

    def choices_follow(self, state: StateT) -> bool:
        return self.has_choices(state.setup)

    def few_states_follow(self, state: StateT) -> bool:
        return self.enumerable(state)

    def chart_titles(self) -> tuple[str, str]:
        return self.lead_title or f"Lead ({self.unit})", self.speed_title or f"Speed ({self.unit} a round)"

    @property
    def has_speed_limit(self) -> bool:
        return type(self).speed_limit is not Ruleset.speed_limit

    def all_rules(self) -> Mapping[str, Rule]:
        return {**self.rules, **TABLE_RULES}

    def setup(self, scenario: str | None = None, /, **fields: Any) -> Setup:
        """A scenario with changes. Naming participants and no scenario starts from the printed rule instead."""
        if scenario is not None:
            return self.scenarios[match("scenario", scenario, self.scenarios)].but(**fields)
        first, sides = next(iter(self.scenarios.values())), self.setup_type.sides
        if fields.keys().isdisjoint(sides):
            return first.but(**fields)
        return self.setup_type(**{**{side: getattr(first, side) for side in sides}, **fields})

    def start(self, setup: Setup) -> StateT:
        state: StateT = self.state_type(setup=setup)  # type: ignore[assignment]
        self.prepare(state)
        for side in SIDES:
            for sheet in setup.sheets(side):
                self.seat(state, sheet, side)
        return state

    def seat(self, state: StateT, sheet: Sheet, side: Side) -> ParticipantT:
        seat = len(state.fleeing) + len(state.chasing)
        who: ParticipantT = self.participant_type(sheet=sheet, name=sheet.name, side=side, seat=seat)  # type: ignore[assignment]
        state.team(side).append(who)
        self.place(state, who)
        return who

    def advance(self, state: StateT, table: Table) -> None:
        """Plays the opening rolls, or else the next round."""
        if not state.begun:
            self.begin(state, table)
            state.begun = True
            return
        self.play_round(state, table)
        self.end_round(state)

    def end_round(self, state: StateT) -> None:
        state.round += 1
        for who in state.fleeing + state.chasing:
            if who.modifiers:
                who.age_modifiers()
            for companion in who.companions:
                if companion.modifiers:
                    companion.age_modifiers()

    def lead(self, state: StateT, who: ParticipantT | None = None) -> int:
        """The smallest gap between the two sides, or between `who` and the other side."""
        runners = [who] if who and who.side == "quarry" else contenders(state.fleeing)
        pursuers = [who] if who and who.side == "pursuit" else contenders(state.chasing)
        return self.gap(state, *self.nearest(state, runners, pursuers))

    def nearest(
        self, state: StateT, runners: list[ParticipantT], pursuers: list[ParticipantT]
    ) -> tuple[ParticipantT, ParticipantT]:
        """The runner and the pursuer with the smallest gap."""
        pairs = list(product(runners, pursuers))
        if len(pairs) == 1:
            return pairs[0]
        followed = [pair for pair in pairs if self.follows(state, *pair)]
        return min(followed or pairs, key=lambda pair: self.gap(state, *pair))


AnyRuleset = Ruleset[Any, Any]
