"""What the engine asks of the track chase."""

from ...engine import Mark, Ruleset, Scene, Table, Token, counted, running
from .lessons import DRILLS, LESSONS
from .rules import SHAKEN_OFF, play_round
from .scenarios import SCENARIOS
from .setup import TrackSetup
from .state import Tally, TrackState
from .texts import RULES


class Track(Ruleset[TrackState, Tally]):
    name = "track"
    title = "Movement track"
    blurb = "One opposed roll a round. The quickest to learn, for a chase that nobody planned."
    credit = '["Design Day: Chase Scenes!"](https://loot-the-body.blogspot.com/2011/11), by Chris'
    setup_type, state_type, participant_type = TrackSetup, TrackState, Tally
    rules, scenarios, lessons, drills = RULES, SCENARIOS, LESSONS, DRILLS
    adjustable = ("speed", "skill", "goal", "escape_gap")
    fates = ("caught", "escaped", SHAKEN_OFF)
    lead_title, speed_title = "Lead (points)", "Check total"
    lead_range = (-100_000, 100_000)

    def play_round(self, state: TrackState, table: Table) -> None:
        play_round(state, table)

    def place(self, state: TrackState, who: Tally) -> None:
        if who.side == "pursuit":
            others = [each for each in state.chasing if each is not who]
            nearest = self._nearest(others) if others else None
            who.quarry_points = nearest.quarry_points if nearest else state.setup.head_start

    def enumerable(self, state: TrackState) -> bool:
        # With more pursuers, listing one round's results takes longer than sampling the whole chase.
        return bool(state.goal or state.escape_gap) and len(running(state.chasing)) <= 3

    def gap(self, state: TrackState, runner: Tally, pursuer: Tally) -> int:
        return pursuer.quarry_points - pursuer.position

    def shift(self, state: TrackState, who: Tally, forward: int) -> None:
        if who.side == "pursuit":
            who.position += forward
        else:
            for pursuer in state.chasing:
                pursuer.quarry_points += forward

    def describe_lead(self, state: TrackState, lead: int) -> str:
        return counted(lead, "point")

    def speed(self, state: TrackState, who: Tally) -> int | None:
        return who.rolled

    def warnings(self, setup: TrackSetup) -> list[str]:
        if setup.goal or setup.escape_gap:
            return []
        return ["With no goal and no escape gap, the quarry cannot get away."]

    def scene(self, state: TrackState) -> Scene:
        setup, quarry, nearest = state.setup, state.fleeing[0], self._nearest(state.chasing)
        # The quarry has a tally against each pursuer. It stands at the one that decides its escape, and each
        # pursuer stands their own gap behind it.
        contest = running(state.chasing) or state.chasing
        front = min(each.quarry_points for each in contest)
        tokens = [Token(quarry.name, front, counted(front, "point"))]
        for pursuer in state.chasing:
            gap = self.gap(state, quarry, pursuer)
            at = pursuer.position if setup.race or pursuer.fate else front - gap
            score = counted(pursuer.position, "point")
            if len(state.chasing) > 1 and not setup.race:
                score = "" if pursuer.fate else f"{abs(gap)} {'ahead' if gap < 0 else 'behind'}" if gap else "level"
            tokens.append(Token(pursuer.name, at, score))
        marks = [Mark("goal", state.goal, f"Goal {state.goal}")] if state.goal else []
        if state.escape_gap:
            marks.append(Mark("line", front - self.gap(state, quarry, nearest) + state.escape_gap, "Out of reach"))
        places = [token.at for token in tokens] + [mark.at for mark in marks]
        high = max(places) if state.goal or state.escape_gap else max(places) + 5
        # A long track is shown from just behind the last runner, so that the gap stays readable.
        low = min(0, *places) if high <= 30 else min(places) - 2
        return Scene(
            scenery=setup.scenery or self.scenery,
            low=low,
            high=high,
            tokens=tuple(tokens),
            marks=tuple(marks),
            facts=("Race",) if setup.race else (),
            ruler=True,
        )

    def _nearest(self, pursuers: list[Tally]) -> Tally:
        return min(running(pursuers) or pursuers, key=lambda each: each.quarry_points - each.position)


RULESET = Track()
