"""What the engine asks of the movement track."""

from typing import ClassVar

from ...engine import LEFT, ChaseError, Outcome, Scene, Table, anyone_left, contenders, counted, running
from ...engine.errors import field_error
from ...engine.rules import GM_RULE
from ...routes import RouteRuleset
from .lessons import DRILLS, LESSONS
from .rules import (
    FEET_PER_POINT,
    OUTRACED,
    RACE,
    SHAKEN_OFF,
    drop_idle_pursuers,
    get_away,
    move_tallies,
    one_against_one,
    several_fleeing,
    several_pursuers,
)
from .scenarios import SCENARIOS
from .scene import scene
from .setup import TrackSetup
from .state import Contestant, Pair, TrackState
from .texts import RULES

MAX_EXACT_PURSUERS = 3
"""With more, listing one round's results takes longer than sampling the whole chase."""


class Track(RouteRuleset[TrackState, Contestant]):
    name = "track"
    title = "Movement track"
    blurb = "One opposed roll a round. The quickest to learn, for a chase that nobody planned."
    credit = '["Design Day: Chase Scenes!"](https://loot-the-body.blogspot.com/2011/11), by Chris'
    setup_type = TrackSetup
    state_type = TrackState
    participant_type = Contestant
    rules = RULES
    scenarios = SCENARIOS
    lessons = LESSONS
    drills = DRILLS
    adjustable = ("speed", "skill", "goal", "escape_gap")
    fates = ("caught", "escaped", SHAKEN_OFF)
    pursuit_fates = (SHAKEN_OFF,)
    unit = "points"
    speed_title = "Check total"
    lead_range = (-100_000, 100_000)
    usual_scene: ClassVar = {"goal": 10, "head_start": 4}
    feet_per_unit = FEET_PER_POINT
    has_speed = True

    def play_round(self, state: TrackState, table: Table) -> None:
        if len(state.fleeing) > 1:
            several_fleeing(state, table)
            if not anyone_left(state.fleeing):
                self.settle(state, table, "track.several-fleeing")
        elif len(state.chasing) > 1:
            several_pursuers(state, table)
        else:
            one_against_one(state, table)

    def settle(self, state: TrackState, table: Table, rule: str = GM_RULE) -> None:
        if len(state.fleeing) > 1:  # The game master may have taken out the only rival that someone had left.
            for quarry in running(state.fleeing):
                if not state.still_after(quarry):
                    get_away(state, quarry, rule, table)
            drop_idle_pursuers(state, table)
            self._undo_overshoots(state)
        if anyone_left(state.fleeing) or not any(who.fate == OUTRACED for who in state.fleeing):
            super().settle(state, table, rule)
            return
        winners = [who for who in state.fleeing if who.fate == "escaped"]
        losers = [who for who in state.fleeing if who.fate not in ("escaped", LEFT)]
        if winners:
            text = "{winners:wins/win} the race, but {losers:is/are} beaten."
            table.end(Outcome.SPLIT, RACE, text, winners=winners, losers=losers)
        else:
            table.end(Outcome.OUTRACED, RACE, "{losers:loses/lose} the race.", losers=losers)

    def move_ground(self, state: TrackState, who: Contestant, units: int) -> int:
        return move_tallies(state, who, units)

    def has_moved(self, state: TrackState, table: Table, who: Contestant) -> bool:
        return table.has_rolled(who, "track.check")

    def place(self, state: TrackState, who: Contestant) -> None:
        """A latecomer starts with the tallies of whoever on their side is nearest to the other side."""
        others = [each for each in state.team(who.side) if each is not who]
        if who.side == "quarry":
            if state.chasing:
                who.pairs = min(contenders(others), key=lambda each: self.lead(state, each)).pairs
            return
        who.number = len(others)
        start = Pair(state.setup.head_start if state.setup.house_rules else 0, 0)
        for quarry in state.fleeing:
            rivals = [each for each in contenders(others) if each.number not in quarry.shaken_off]
            pairs = [quarry.pair_with(each) for each in rivals or others]
            quarry.pairs += (min(pairs, key=lambda pair: pair.lead, default=start),)

    def reopen(self, state: TrackState) -> None:
        for quarry in running(state.fleeing):
            quarry.shaken_off = ()
        self._undo_overshoots(state)

    def _undo_overshoots(self, state: TrackState) -> None:
        """A catch that the game master takes back leaves its pursuer level, however far past it their score went."""
        for pursuer in running(state.chasing):
            self.shift(state, pursuer, 0)

    def check_change(self, state: TrackState, table: Table, who: Contestant | None, field: str) -> None:
        if field == "goal" and state.goal is None and state.setup.is_race:
            raise field_error("goal", "a race needs one.")
        if field == "escape_gap" and state.escape_gap and not state.setup.house_rules:
            raise field_error("escape_gap", "is a house rule, and this chase has house rules off.")

    def check_saved(self, state: TrackState) -> None:
        super().check_saved(state)
        numbers = list(range(len(state.chasing)))
        in_order = [who.number for who in state.chasing] == numbers
        if not in_order or any(len(who.pairs) != len(numbers) for who in state.fleeing):
            raise ChaseError("its tallies do not match its pursuers.")
        if not state.outcome and not all(state.still_after(who) for who in running(state.fleeing)):
            raise ChaseError("someone is fleeing from nobody.")

    def enumerable(self, state: TrackState) -> bool:
        if not state.goal and not state.escape_gap:
            return False
        if len(state.fleeing) > 1:
            return len(running(state.everyone)) <= 2
        return len(running(state.chasing)) <= MAX_EXACT_PURSUERS

    def gap(self, state: TrackState, runner: Contestant, pursuer: Contestant) -> int:
        return state.gap(runner, pursuer)

    def follows(self, state: TrackState, runner: Contestant, pursuer: Contestant) -> bool:
        return pursuer.number not in runner.shaken_off

    def shift(self, state: TrackState, who: Contestant, forward: int) -> None:
        if who.side == "quarry":
            for pursuer in state.pursuers_of(who):
                pair = who.pair_with(pursuer)
                who.keep(pursuer, Pair(pair.pursuer + state.bounded(state.gap(who, pursuer) + forward), pair.pursuer))
        else:
            for quarry in state.quarries_of(who):
                pair = quarry.pair_with(who)
                quarry.keep(who, Pair(pair.quarry, pair.quarry - state.bounded(state.gap(quarry, who) - forward)))

    def describe_lead(self, state: TrackState, lead: int) -> str:
        return counted(lead, "point")

    def speed(self, state: TrackState, who: Contestant) -> int | None:
        return who.rolled

    def warnings(self, setup: TrackSetup) -> list[str]:
        found = []
        if not setup.house_rules and (setup.head_start or setup.escape_gap or setup.race):
            found.append("With house rules off, there is no head start, no escape gap and no pure race.")
        if not setup.goal and not (setup.escape_gap and setup.house_rules):
            found.append("With no goal and no escape gap, the quarry cannot get away.")
        return found

    def scene(self, state: TrackState) -> Scene:
        return scene(state, self.scenery)


RULESET = Track()
