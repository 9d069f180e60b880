"""The foot chase, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from ...engine import Phrase, Scene, Setup, Table, phrase
from ...routes import Card, RouteRuleset
from .lessons.chase import LESSONS
from .lessons.drills import DRILLS
from .rules import cards
from .rules.attacks import TARGET
from .rules.endings import DOWN, GAVE_UP, SHAKEN_OFF, goes_on
from .rules.options import FLEE, PURSUE
from .rules.round import STEPS, play_round
from .rules.targets import QUARRY
from .rules.terrain import DESTINATION, call_off
from .scenarios import SCENARIOS
from .scene import conditions, scene
from .setup import MAX_FEET, FootSetup, Terrain
from .state import FootState, Racer, gap
from .tactics import TACTICS
from .texts import RULES
from .usual import USUAL_SCENE, fitted


class Foot(RouteRuleset[FootState, Racer]):
    name = "foot"
    title = "Foot chase"
    blurb = "Streets, rooftops and fields, with obstacles, hiding and tackles. It uses the skills on a d20 sheet."
    credit = '["Chases in d20"](https://www.enworld.org/threads/house-rules-for-chases.55378), EN World forums'
    setup_type = FootSetup
    state_type = FootState
    participant_type = Racer
    rules = RULES
    scenarios = SCENARIOS
    usual_scene = USUAL_SCENE
    steps = STEPS
    decisions = (FLEE, PURSUE, DESTINATION, TARGET, QUARRY)
    tactics = TACTICS
    lessons = LESSONS
    drills = DRILLS
    own_bonuses = ("size",)
    open_rules = (
        "foot.push-it",
        "foot.push-it-fall",
        "foot.endurance",
        "foot.obstacle-quarry",
        "foot.obstacle-pursuit",
        "foot.improvise",
    )
    adjustable = (
        "speed", "hp", "prone", "winded", "rounds_run", "hidden", "lost_sight", "scrambling",
        "ranged", "can_block", "obstacle_skill", "obstacle_bonus", "patience",
        "terrain", "next_terrain", "countdown", "escape_lead", "safe_after",
        "clear_nearby", "open_nearby", "close_nearby", "tight_nearby",
    )  # fmt: skip
    fates = ("caught", "escaped", GAVE_UP, SHAKEN_OFF, DOWN)
    pursuit_fates = (GAVE_UP, SHAKEN_OFF, DOWN)
    lead_range = (0, MAX_FEET)
    scenery = "market"
    has_speed = True
    stunt_cost = "a standard action"

    def play_round(self, state: FootState, table: Table) -> None:
        play_round(self, state, table)
        if state.outcome is None and not goes_on(state):
            self.settle(state, table, "foot.party" if state.is_party else "foot.damage")
        if state.outcome:
            for who in state.everyone:
                who.hidden = False

    def prepare(self, state: FootState) -> None:
        state.terrain = state.setup.terrain

    def place(self, state: FootState, who: Racer) -> None:
        state.is_party = len(state.fleeing) > 1
        who.hp = who.sheet.full_hp
        who.ranged = who.sheet.ranged_weapon.attack if who.sheet.ranged_weapon else None
        who.position = who.start = state.setup.lead if who.side == "quarry" else -who.sheet.behind

    def reopen(self, state: FootState) -> None:
        for who in state.everyone:
            if who.fate is None:
                who.hp = max(who.hp, 1)

    def gap(self, state: FootState, runner: Racer, pursuer: Racer) -> int:
        if runner.fate:  # The rest of the chase may have gone on past them.
            return max(0, runner.position - pursuer.position)
        return gap(runner, pursuer)

    def shift(self, state: FootState, who: Racer, forward: int) -> None:
        who.position += forward
        who.start += forward

    def set_terrain(self, state: FootState, terrain: str) -> None:
        state.terrain = cast(Terrain, terrain)
        call_off(state)

    def put_card(self, state: FootState, table: Table, card: Card, runners: Sequence[Racer]) -> None:
        cards.put_card(table, card, runners)

    def gain_ground(self, state: FootState, table: Table, who: Racer, feet: int) -> Phrase:
        return cards.gain_ground(state, who, feet)

    def lose_action(self, state: FootState, table: Table, who: Racer) -> Phrase:
        cards.lose_action(who)
        return phrase("loses an action")

    def harm(self, state: FootState, table: Table, who: Racer, damage: int) -> Phrase:
        return cards.harm(who, damage)

    def has_moved(self, state: FootState, table: Table, who: Racer) -> bool:
        return who.has_gone

    def pay_for_stunt(self, state: FootState, table: Table, who: Racer) -> None:
        cards.pay_for_stunt(who)

    def conditions(self, state: FootState, who: Racer) -> list[str]:
        return conditions(state, who)

    def between(self, fleeing: Sequence[Any], chasing: Sequence[Any], fields: Mapping[str, Any]) -> Setup:
        setup = super().between(fleeing, chasing, {"lead": 0, "escape_lead": None, **fields})
        return fitted(cast(FootSetup, setup), fields.keys())

    def warnings(self, setup: FootSetup) -> list[str]:
        terrains = {setup.terrain} | {terrain for terrain, near in setup.nearby.items() if near}
        if terrains == {"clear"} and not (setup.shake_off_lead or setup.last_round or setup.zones):
            return ["With nowhere to hide and no escape lead, the quarry gets away only if the pursuit gives up."]
        return []

    def scene(self, state: FootState) -> Scene:
        return scene(state)


RULESET = Foot()
