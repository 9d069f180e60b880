"""How the movement-score chase plugs into the engine."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, cast

from ...engine import AWAY, ChaseError, Outcome, Phrase, Scene, Setup, Table, anyone_left, running
from ...engine.words import signed
from ...routes import Card, RouteRuleset, tell_card
from .lessons import DRILLS, LESSONS
from .rules import cards
from .rules.attacks import TARGET
from .rules.capture import BREAK_AWAY, SEIZE
from .rules.endings import ending
from .rules.ground import foremost, hindmost, leads_by, stride
from .rules.hiding import HIDDEN, HIDING_PLACE, SEARCH, emerge
from .rules.obstacles import OBSTACLE
from .rules.opening import begin
from .rules.round import STEPS, play_round
from .rules.turns import MANEUVER
from .scenarios import SCENARIOS
from .scene import conditions, scene
from .setup import FEET_PER_POINT, EvasionSetup, TerrainName, TerrainTable
from .state import CAUGHT, DOWN, ESCAPED, GAVE_UP, HALTED, SCORE, EvasionState, Hurdle, Racer
from .tactics import OUTCLASSED_BY, TACTICS
from .texts import RULES

FAR_OFF = 300
"""Feet still to gain, past which even runners seldom escape."""
GAPS = (50, 70, 85, 95)
"""The usual starting gap, by the number of pursuers. The evaders must outrun whichever of them rolls best."""
PARTY_GAP = 95
"""The same for a party, since it gets clean away only if its unluckiest runner does."""


class Evasion(RouteRuleset[EvasionState, Racer]):
    name = "evasion"
    title = "Evasion and pursuit"
    blurb = "Every roll is ground covered. For a whole party on the run, with grabs, obstacles, hiding and mounts."
    credit = '["Chase Rules"](http://eternus.co/rules/chase.html), Eternus'
    setup_type = EvasionSetup
    state_type = EvasionState
    participant_type = Racer
    rules = RULES
    scenarios = SCENARIOS
    steps = STEPS
    tactics = TACTICS
    lessons = LESSONS
    drills = DRILLS
    decisions = (MANEUVER, TARGET, OBSTACLE, SEIZE, BREAK_AWAY, HIDDEN, HIDING_PLACE, SEARCH)
    own_bonuses = ("skill", "Running", "training")
    open_rules = (
        "evasion.clear-obstacle",
        "evasion.move-obstacle",
        "evasion.destroy-obstacle",
        "evasion.barrel-through",
        "evasion.exhaustion",
    )
    adjustable = (
        "terrain", "hp", "speed", "speed_bonus", "skill", "knows_area", "cornered", "exhausted", "prone", "stopped",
        "strain", "travel", "mount_speed", "mount_hp",
        "escape_distance", "movable_scenery", "paths", "murk", "weather", "roofed", "always_ask",
    )  # fmt: skip
    fates = (CAUGHT, ESCAPED, DOWN, HALTED, GAVE_UP)
    scenery = "town"
    usual_scene: ClassVar = {"gap": GAPS[0], "escape_distance": 70, "terrain": "congested", "movable_scenery": True}
    has_speed = True
    stunt_cost = "the round's maneuver"

    def begin(self, state: EvasionState, table: Table) -> None:
        begin(state, table)

    def play_round(self, state: EvasionState, table: Table) -> None:
        play_round(self, state, table)
        for who in state.fleeing + state.chasing:
            if who.fate and state.outcome is None:
                self.settle(state, table)
                break

    def settle(self, state: EvasionState, table: Table, rule: str = "") -> None:
        over = not (anyone_left(state.fleeing) and anyone_left(state.chasing))
        for who in state.fleeing:
            if who.hiding and (over or who.fate):
                emerge(who)
        if not over:
            return
        if state.finish is not None and not any(who.fate in (None, AWAY, ESCAPED) for who in state.fleeing):
            table.end(Outcome.OUTRACED, rule or ending(state), "The pursuers have the race to themselves.")
        else:
            super().settle(state, table, rule or ending(state))

    def prepare(self, state: EvasionState) -> None:
        setup = state.setup
        state.terrain = state.last_terrain = setup.terrain
        state.finish = setup.finish
        hurdles = [Hurdle(obstacle.at, index) for index, obstacle in enumerate(setup.obstacles)]
        state.hurdles = tuple(sorted(hurdles, key=lambda each: each.at))

    def place(self, state: EvasionState, who: Racer) -> None:
        sheet, evading = who.sheet, who.side == "quarry"
        who.position = sheet.further if evading else -state.setup.gap - sheet.further
        who.hp = sheet.full_hp
        who.mount_hp = sheet.mount_hp
        who.travel = sheet.travel
        who.turn = who.seat
        who.cornered = sheet.cornered and evading
        who.stopped = not state.setup.moving
        who.terrain = state.last_terrain
        if state.begun:
            allies = state.team(who.side)[:-1]
            who.terrain = (hindmost(allies) if evading else foremost(allies)).terrain
        else:
            reached = [each for each in state.setup.stretches if each.at <= who.position]
            who.terrain = max(reached, key=lambda each: each.at).terrain if reached else who.terrain

    def reopen(self, state: EvasionState) -> None:
        state.evaders_still = state.pursuers_still = 0
        for who in running(state.everyone):
            who.hp = max(who.hp, 0)
            who.escaped_by = None
            who.hiding &= who.hidden
            # A race that has been won goes on as a chase for the prize.
            if state.finish is not None and who.position >= state.finish:
                state.finish = None

    def check_change(self, state: EvasionState, table: Table, who: Racer | None, field: str) -> None:
        if who and field == "hidden" and not who.hidden:
            emerge(who)

    def gap(self, state: EvasionState, runner: Racer, pursuer: Racer) -> int:
        """Pursuers run on past an evader who is out of the chase, which changes nothing between them."""
        feet = runner.position - pursuer.position
        if runner.fate is None or state.finish is not None:
            return feet
        if runner.fate == ESCAPED and runner.escaped_by is not None:
            foremost = max(who.position for who in running(state.chasing) or state.chasing)
            return runner.escaped_by + max(foremost - pursuer.position, 0)
        return max(feet, 0)

    def check_saved(self, state: EvasionState) -> None:
        super().check_saved(state)
        if any(hurdle.index not in (None, *range(len(state.setup.obstacles))) for hurdle in state.hurdles):
            raise ChaseError("it has an obstacle that the setup lacks.")
        if any(who.place not in (None, *range(len(state.setup.hiding_places))) for who in state.everyone):
            raise ChaseError("someone is in a hiding place that the setup lacks.")

    def set_terrain(self, state: EvasionState, terrain: str) -> None:
        """Once the chase has begun, everyone crosses into it with their next move."""
        state.terrain = cast(TerrainName, terrain)
        if not state.begun:
            state.last_terrain = state.terrain
            for who in state.everyone:
                who.terrain = state.terrain

    def put_card(self, state: EvasionState, table: Table, card: Card, runners: Sequence[Racer]) -> None:
        for who in runners:
            who.cards += (card.packed,)
        tell_card(table, card, runners)

    def move_ground(self, state: EvasionState, who: Racer, units: int) -> int:
        return cards.move_ground(state, who, units)

    def lose_action(self, state: EvasionState, table: Table, who: Racer) -> Phrase:
        return cards.lose_action(who)

    def harm(self, state: EvasionState, table: Table, who: Racer, damage: int) -> Phrase:
        return cards.harm(who, damage)

    def has_moved(self, state: EvasionState, table: Table, who: Racer) -> bool:
        return table.has_rolled(who, SCORE)

    def pay_for_stunt(self, state: EvasionState, table: Table, who: Racer) -> None:
        who.owed += 1

    def conditions(self, state: EvasionState, who: Racer) -> list[str]:
        return conditions(state, who)

    def crib_tables(self) -> list[list[tuple[str, ...]]]:
        rows = [(name.title(), *[signed(figure) for _, figure in terrain]) for name, terrain in TerrainTable()]
        return [[("Terrain", "Movement", "Hide", "Feet to outpace", "Feet to outrun", "Shadowing"), *rows]]

    def scene(self, state: EvasionState) -> Scene:
        return scene(state)

    def between(self, fleeing: Sequence[Any], chasing: Sequence[Any], fields: Mapping[str, Any]) -> Setup:
        setup = cast(EvasionSetup, super().between(fleeing, chasing, fields))
        if "gap" in fields:
            return setup
        evaders, pursuers = len(setup.evaders), len(setup.pursuers)
        return setup.but(gap=PARTY_GAP if evaders > 1 else GAPS[min(pursuers, len(GAPS)) - 1])

    def warnings(self, setup: EvasionSetup) -> list[str]:
        state = self.start(setup)
        fastest_evader = max(stride(state, who) for who in state.fleeing)
        fastest_pursuer = max(stride(state, who) for who in state.chasing)
        out_of_sight = all(leads_by(state, who, self.lead(state, who), "outpace") for who in state.fleeing)
        if out_of_sight and fastest_pursuer - fastest_evader < OUTCLASSED_BY:  # The outclassed need it, to hide.
            return ["The evaders start out of sight, so they may be gone in a round or two."]
        shadowing = FEET_PER_POINT * setup.rows[setup.terrain].shadowing
        if (
            setup.finish is None
            and setup.escape_distance - setup.gap > FAR_OFF
            and fastest_evader <= fastest_pursuer + shadowing
        ):
            return [
                f"Evaders who are no faster than their pursuers seldom open a lead of {setup.escape_distance} ft. "
                "An escape distance near 100 makes more of a contest."
            ]
        return []


RULESET = Evasion()
