"""What the engine asks of the percentile chase."""

from typing import ClassVar

from ...engine import ChaseError, Phrase, Scene, Table, contenders, counted, phrase, running
from ...engine.errors import field_error
from ...routes.cards import USUAL_SETBACK
from ..d100 import DOWN, D100Ruleset
from . import scene
from .lessons import DRILLS, LESSONS
from .rules import effects
from .rules.decisions import ACTION, HEADING, QUARRY
from .rules.results import ATTACK, LOST
from .rules.targets import above_a_fall
from .rules.turns import play_round, roll_initiative
from .scenarios import SCENARIOS
from .setup import MAX_SUCCESSES, PercentileSetup
from .state import Contender, PercentileState
from .tactics import TACTICS
from .texts import RULES

ATTEMPT_RULES = ("percentile.escape", "percentile.capture", "percentile.double-back", "percentile.backtrack")


class Percentile(D100Ruleset[PercentileState, Contender]):
    name = "percentile"
    title = "Percentile chase"
    blurb = "A d100 against a target, and three successes to win. Over in a few rounds, with no map."
    credit = '["Chase Rules"](http://eternus.co/rules/chase.html), Eternus'
    setup_type = PercentileSetup
    state_type = PercentileState
    participant_type = Contender
    rules = RULES
    scenarios = SCENARIOS
    lessons = LESSONS
    drills = DRILLS
    decisions = (ACTION, QUARRY, HEADING)
    tactics = TACTICS
    open_rules = (*ATTEMPT_RULES, "percentile.full-run")
    adjustable = (
        "successes", "streak", "swing", "fallen", "level", "skill_class", "leading", "stealthing",
        "full_run", "escape_terrain", "pursuit_terrain", "terrain_negates", "to_escape", "to_capture",
        "rolling", "criticals", "headings", "hp", "ac",
    )  # fmt: skip
    fates = ("caught", "escaped", LOST, "gave up", DOWN)
    pursuit_fates = (LOST,)
    unit = "successes"
    speed_title = "Roll against target"
    lead_range = (-MAX_SUCCESSES, MAX_SUCCESSES)
    scenery = "town"
    usual_scene: ClassVar = {"to_escape": 4, "to_capture": 4, "terrain_negates": "outnumbered"}
    attack_rule = ATTACK
    stunt_cost = "the round's action: no full run, and no attack"

    def place(self, state: PercentileState, who: Contender) -> None:
        who.turn, who.hp = who.seat, who.sheet.full_hp
        if who.side == "pursuit" and len(state.fleeing) == 1:
            who.quarry = 0

    def begin(self, state: PercentileState, table: Table) -> None:
        roll_initiative(state, table)

    def play_round(self, state: PercentileState, table: Table) -> None:
        if rule := play_round(state, table):
            self.settle(state, table, rule)

    def face_needed(self, state: PercentileState, rule: str, by_the_sum: int) -> int:
        if rule in ATTEMPT_RULES:
            return above_a_fall(state, by_the_sum)
        return super().face_needed(state, rule, by_the_sum)

    def reopen(self, state: PercentileState) -> None:
        for who in running(state.everyone):
            who.successes = min(who.successes, state.needed(who) - 1)

    def check_change(self, state: PercentileState, table: Table, who: Contender | None, field: str) -> None:
        super().check_change(state, table, who, field)
        if field == "rolling" and state.setup.rolling != state.setup.rollers:
            raise field_error("rolling", "one side rolling is a house rule, and this chase has house rules off.")

    def set_terrain(self, state: PercentileState, terrain: str) -> None:
        state.terrain = terrain

    def gain_ground(self, state: PercentileState, table: Table, who: Contender, feet: int) -> Phrase:
        return effects.gain_ground(state, who, feet)

    def give_speed(self, who: Contender, name: str, feet: int, rounds: int) -> None:
        effects.give_speed(who, name, feet, rounds)

    def lose_action(self, state: PercentileState, table: Table, who: Contender) -> Phrase:
        if not state.room_to_run or not state.has_dice(who):
            return effects.gain_ground(state, who, -USUAL_SETBACK)
        who.actions_owed += 1
        return phrase("can neither run flat out nor attack on their next turn")

    def has_moved(self, state: PercentileState, table: Table, who: Contender) -> bool:
        return table.has_rolled(who, who.attempt_rule)

    def enumerable(self, state: PercentileState) -> bool:
        return len(running(state.everyone)) <= 2

    def gap(self, state: PercentileState, runner: Contender, pursuer: Contender) -> int:
        if runner.fate == "caught":  # They have no lead, even once their captor has gone after someone else.
            foremost = max(state.progress(who) for who in contenders(state.chasing))
            return max(0, foremost - state.progress(pursuer))
        return state.progress(runner) - (state.progress(pursuer) if self.follows(state, runner, pursuer) else 0)

    def follows(self, state: PercentileState, runner: Contender, pursuer: Contender) -> bool:
        return pursuer.quarry is None or state.quarry_of(pursuer) is runner or runner.fate == "caught"

    def shift(self, state: PercentileState, who: Contender, forward: int) -> None:
        """A tally stays between 0 and one short of winning. What it cannot take comes off the other side's."""

        def add(each: Contender, amount: int) -> int:
            wanted = each.successes + amount
            each.successes = max(0, min(wanted, state.needed(each) - 1))
            return wanted - each.successes

        if left_over := add(who, forward):
            quarry = state.quarry_of(who)
            for rival in [quarry] if quarry else state.pursuers_of(who):
                add(rival, -left_over)

    def describe_lead(self, state: PercentileState, lead: int) -> str:
        return counted(lead, "success", "successes")

    def speed(self, state: PercentileState, who: Contender) -> int | None:
        return who.rolled

    def speed_limit(self, state: PercentileState, who: Contender) -> int | None:
        return who.pace

    def check_saved(self, state: PercentileState) -> None:
        super().check_saved(state)
        if any(who.quarry not in (None, *range(len(state.fleeing))) for who in state.everyone):
            raise ChaseError("someone is chasing an evader who is not there.")

    def conditions(self, state: PercentileState, who: Contender) -> list[str]:
        return [] if state.outcome else scene.conditions(who)

    def warnings(self, setup: PercentileSetup) -> list[str]:
        evaders, pursuers = (sum(sheet.count for sheet in team) for team in (setup.evaders, setup.pursuers))
        amount = pursuers * setup.targets.outnumbered
        if pursuers <= evaders or setup.terrain_negates == "outnumbered" or amount <= 0:
            return []
        return [
            f"As printed, numbers help the evaders: {pursuers} pursuers take {amount} off each evader's target and "
            f"add {amount} to their own. To play without that, have the terrain negate 'outnumbered'."
        ]

    def scene(self, state: PercentileState) -> Scene:
        return scene.scene(state, self.scenery)


RULESET = Percentile()
