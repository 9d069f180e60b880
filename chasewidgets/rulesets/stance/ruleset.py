"""What the engine asks of the stance chase."""

from ...engine import Ruleset, Scene, Table, running
from .lessons import DRILLS, LESSONS
from .rules import LOST, STANCE, play_round
from .scenarios import SCENARIOS
from .scene import scene
from .setup import MAX_FEET, MINIMUM_RUN, StanceSetup
from .state import Mover, StanceState
from .tactics import TACTICS
from .texts import RULES


class Stances(Ruleset[StanceState, Mover]):
    name = "stance"
    title = "Evasive stance"
    blurb = "A d100 of extra feet each round, until touch range or 200 ft. For breaking away from a fight."
    credit = '["Chase Rules"](http://eternus.co/rules/chase.html), Eternus'
    setup_type, state_type, participant_type = StanceSetup, StanceState, Mover
    rules, scenarios, lessons, drills = RULES, SCENARIOS, LESSONS, DRILLS
    decisions, tactics = (STANCE,), TACTICS
    own_bonuses = ("stance skill",)
    adjustable = ("speed", "skill", "spare_attacks", "room", "tracker", "escape_gap")
    fates = ("caught", "escaped", LOST, "gave up")
    pursuit_fates = (LOST,)
    lead_range = (0, MAX_FEET)

    def place(self, state: StanceState, who: Mover) -> None:
        who.position = state.setup.gap + who.sheet.offset if who.side == "quarry" else -who.sheet.offset

    def play_round(self, state: StanceState, table: Table) -> None:
        if rule := play_round(state, table):
            self.settle(state, table, rule)

    def reopen(self, state: StanceState) -> None:
        for who in running(state.fleeing):
            who.position = max(who.position, state.foremost)

    def enumerable(self, state: StanceState) -> bool:
        return len(running(state.everyone)) <= 2

    def gap(self, state: StanceState, runner: Mover, pursuer: Mover) -> int:
        if runner.fate == "caught":
            return max(0, state.foremost - pursuer.position)
        return runner.position - pursuer.position

    def speed(self, state: StanceState, who: Mover) -> int | None:
        return who.covered()

    def conditions(self, state: StanceState, who: Mover) -> list[str]:
        if who.fate is not None or state.outcome:
            return []
        if who.stance != "none":
            return [who.stance]
        return [who.sheet.other_stance] if who.sheet.other_stance else []

    def warnings(self, setup: StanceSetup) -> list[str]:
        found = []
        if setup.gap >= setup.escape_gap:
            found.append(f"The evaders start out of sight, and escape unless round 1 ends under {setup.escape_gap} ft.")
        slowest = min(sheet.speed + sheet.skill for sheet in setup.evaders + setup.pursuers)
        if setup.room is not None and (setup.room < MINIMUM_RUN or setup.room <= slowest + 1):
            found.append(
                f"With {setup.room} ft of room the d100 never counts, so equal speeds keep their gap for ever."
            )
        return found

    def scene(self, state: StanceState) -> Scene:
        return scene(state, self.scenery)


RULESET = Stances()
