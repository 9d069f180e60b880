"""What the engine asks of the stance chase."""

from typing import ClassVar

from ...engine import Phrase, Scene, Table, phrase, running
from ..d100 import DOWN, D100Ruleset
from .attacks import ATTACK
from .lessons import DRILLS, LESSONS
from .rules import LOST, STANCE, play_round
from .scenarios import SCENARIOS
from .scene import scene
from .setup import MAX_FEET, MINIMUM_RUN, StanceSetup
from .state import Mover, StanceState
from .tactics import TACTICS
from .texts import RULES


class Stances(D100Ruleset[StanceState, Mover]):
    name = "stance"
    title = "Evasive stance"
    blurb = "A d100 of extra feet each round, until touch range or 200 ft. For breaking away from a fight."
    credit = '["Chase Rules"](http://eternus.co/rules/chase.html), Eternus'
    setup_type = StanceSetup
    state_type = StanceState
    participant_type = Mover
    rules = RULES
    scenarios = SCENARIOS
    lessons = LESSONS
    drills = DRILLS
    decisions = (STANCE,)
    tactics = TACTICS
    own_bonuses = ("stance skill",)
    adjustable = ("speed", "stance_skill", "spare_attacks", "room", "tracker", "escape_gap", "hp", "ac")
    fates = ("caught", "escaped", LOST, "gave up", DOWN)
    pursuit_fates = (LOST,)
    lead_range = (0, MAX_FEET)
    usual_scene: ClassVar = {"gap": 80, "escape_gap": 150}
    has_speed = True
    attack_rule = ATTACK
    stunt_cost = "the round's action: a move at their speed, with no stance"

    def place(self, state: StanceState, who: Mover) -> None:
        who.position = state.setup.gap + who.sheet.offset if who.side == "quarry" else -who.sheet.offset
        who.hp = who.sheet.full_hp

    def play_round(self, state: StanceState, table: Table) -> None:
        if rule := play_round(state, table):
            self.settle(state, table, rule)

    def reopen(self, state: StanceState) -> None:
        for who in running(state.fleeing):
            who.position = max(who.position, state.foremost)

    def set_terrain(self, state: StanceState, terrain: str) -> None:
        state.terrain = terrain

    def lose_action(self, state: StanceState, table: Table, who: Mover) -> Phrase:
        who.actions_owed += 1
        return phrase("can take no stance on their next turn")

    def has_moved(self, state: StanceState, table: Table, who: Mover) -> bool:
        return table.has_rolled(who, "stance.distance")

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
        slowest = min(sheet.speed + sheet.stance_skill for sheet in setup.evaders + setup.pursuers)
        if setup.room is not None and (setup.room < MINIMUM_RUN or setup.room <= slowest + 1):
            found.append(
                f"With {setup.room} ft of room the d100 never counts, so equal speeds keep their gap for ever."
            )
        return found

    def scene(self, state: StanceState) -> Scene:
        return scene(state, self.scenery)


RULESET = Stances()
