"""The vehicle chase as the engine sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, cast

from msgspec.structs import replace

from ...characters.harm import face_to_hit
from ...engine import D6, LEFT, ChaseError, Phrase, Scene, Setup, Table, counted, running
from ...engine.errors import MAX_DICE
from ...routes import Card, RouteRuleset
from ...routes.cards import unpacked
from .lessons.chase import LESSONS
from .lessons.drills import DRILLS
from .rules import cards, convoy
from .rules.action_dice import ACTION_DIE, CRASH_DIE, CRITICAL, FUMBLE
from .rules.actions import AIM, BYSTANDERS_TARGET
from .rules.attacks import ATTACK_RULES
from .rules.contest import CHECK, LURE, MANEUVER, SWAP
from .rules.options import ACTION
from .rules.people import crew
from .rules.repairs import REPAIR, repair, set_parts
from .rules.rounds import STEPS, begin, play_round, speed_by_terrain
from .scenarios import SCENARIOS
from .scene import conditions, scene
from .setup.chase import Pilot, VehicleSetup
from .setup.seating import seated
from .setup.tables import MAX_LEAD, TerrainName
from .state import CRASHED, DISABLED, SHAKEN_OFF, Passenger, Ride, Rider, VehicleState
from .tactics import TACTICS
from .texts.chase import RULES
from .texts.wording import maneuver_cards, pairings_table

UNROLLED_LEAD = 10
"""Where the track draws the predators until the first lead is rolled."""
USUAL_SPEED = 45
"""The MPH of a chase between characters, few of whom could hold a car at the terrain's own speed."""


class Vehicle(RouteRuleset[VehicleState, Ride]):
    name = "vehicle"
    title = "Vehicle chase"
    blurb = "Secret maneuvers, gunfire and crashes, for anything from a horse to a supercar."
    credit = '["D20 Chase Rules"](https://wiki.rpg.net/index.php/D20_Chase_Rules), RPGnet wiki, adapted from Spycraft'
    setup_type = VehicleSetup
    state_type = VehicleState
    participant_type = Ride
    rules = RULES
    scenarios = SCENARIOS
    usual_scene: ClassVar = {"terrain": "open", "lead": 14, "transport": "sedan", "crew_tactics": True}
    steps = STEPS
    tactics = TACTICS
    lessons = LESSONS
    drills = DRILLS
    decisions = (
        MANEUVER,
        ACTION_DIE,
        CRITICAL,
        FUMBLE,
        CRASH_DIE,
        LURE,
        SWAP,
        ACTION,
        AIM,
        BYSTANDERS_TARGET,
        cards.TAKER,
    )
    open_rules = (
        "vehicle.move-balance",
        "vehicle.move-jump",
        "vehicle.obstacle-check",
        "vehicle.crash-roll",
        "vehicle.action-die",
    )
    adjustable = (
        "speed", "terrain", "obstacles", "obstacle_shift", "onlookers", "crew_tactics",
        "balance_dc", "jump_dc",
        "hp", "pilot_hp", "skill", "dice_left", "cover", "wheels_lost", "steering_damage",
        "motivation_hits", "weapon_damage", "daredevil", "impossible", "wants_to_act",
    )  # fmt: skip
    fates = ("caught", "escaped", SHAKEN_OFF, CRASHED, DISABLED)
    pursuit_fates = (SHAKEN_OFF,)
    actions = MappingProxyType({REPAIR: repair})
    unit = "lengths"
    speed_title = "Speed (MPH)"
    lead_range = (0, MAX_LEAD)
    scenery = "city"
    feet_per_unit = 10
    vehicles = True
    stunt_cost = "a passenger's turn, or −4 on a pilot's next maneuver check"

    def between(self, fleeing: Sequence[Any], chasing: Sequence[Any], fields: Mapping[str, Any]) -> Setup:
        """`fields` may name the `transport` that each side shares."""
        scene = {**self.usual_scene, **fields}
        transport = Pilot(name="Driver", transport=scene.pop("transport")).transport
        sides = {"prey": seated(fleeing, transport), "predators": seated(chasing, transport)}
        setup = VehicleSetup(**sides | scene)
        slowest = min(top_speed for top_speed, _ in setup.slowest_rival.values())
        all_seated = all(isinstance(each, Pilot) for each in (*fleeing, *chasing))
        return setup if all_seated or "speed" in fields else setup.but(speed=min(USUAL_SPEED, slowest // 2))

    def prepare(self, state: VehicleState) -> None:
        state.terrain = state.setup.terrain

    def start(self, setup: Setup) -> VehicleState:
        state = super().start(setup)
        state.speed = speed_by_terrain(state) if state.setup.speed is None else state.setup.speed
        return state

    def set_terrain(self, state: VehicleState, terrain: str) -> None:
        state.terrain = cast(TerrainName, terrain)

    def place(self, state: VehicleState, who: Ride) -> None:
        sheet, lead = who.sheet, state.setup.lead
        transport, damage = sheet.transport, sheet.transport.damage
        who.hp = who.noted_hp = transport.hp - damage.hp_lost
        set_parts(who, damage)
        who.cover = transport.cover
        who.dice_left = sheet.action_dice if state.setup.use_action_dice else 0
        who.pilot_hp = sheet.full_hp
        who.companions = tuple(
            Passenger(sheet=each, name=each.name, side=who.side, seat=who.seat, hp=each.full_hp)
            for each in sheet.passengers
        )
        who.crew = (Rider(),) * len(sheet.people)
        who.ahead = who.side == "quarry" and len(state.fleeing) > 1
        if who.side == "pursuit" or who.ahead:
            who.gap = UNROLLED_LEAD if lead is None else lead

    def begin(self, state: VehicleState, table: Table) -> None:
        begin(state, table)

    def play_round(self, state: VehicleState, table: Table) -> None:
        play_round(self, state, table)

    def face_needed(self, state: VehicleState, rule: str, by_the_sum: int) -> int:
        return face_to_hit(by_the_sum) if rule in ATTACK_RULES else by_the_sum

    def reopen(self, state: VehicleState) -> None:
        state.finisher = ""
        for who in running(state.everyone):
            who.hp = who.noted_hp = max(1, who.hp)
            who.upright = True
            who.repairs = replace(who.repairs, ruined=False)
            if not (who.driver and crew(who)[who.driver].up):
                who.pilot_hp = max(1, who.pilot_hp)

    def gap(self, state: VehicleState, runner: Ride, pursuer: Ride) -> int:
        return state.distance(runner, pursuer)

    def shift(self, state: VehicleState, who: Ride, forward: int) -> None:
        if who.ahead:
            who.gap = convoy.within_bounds(who.gap + forward)
        elif who.side == "quarry":
            for predator in state.chasing:
                predator.gap = convoy.within_bounds(predator.gap + forward)
        else:
            nearest = state.nearest_gap
            who.gap = convoy.within_bounds(who.gap - forward)
            convoy.keep_their_places(state, nearest)

    def put_card(self, state: VehicleState, table: Table, card: Card, runners: Sequence[Ride]) -> None:
        cards.put_card(state, table, card, runners)

    def lose_action(self, state: VehicleState, table: Table, who: Ride | Passenger) -> Phrase:
        return cards.lose_action(state, who)

    def harm(self, state: VehicleState, table: Table, who: Ride | Passenger, damage: int) -> Phrase:
        return cards.harm(who, damage)

    def has_moved(self, state: VehicleState, table: Table, who: Ride | Passenger) -> bool:
        return table.has_rolled(state.host(who), CHECK)

    def pay_for_stunt(self, state: VehicleState, table: Table, who: Ride | Passenger) -> None:
        cards.pay_for_stunt(state, who)

    def describe_lead(self, state: VehicleState, lead: int) -> str:
        return f"{counted(lead, 'length')} ({lead * state.setup.length:,} ft)"

    def speed(self, state: VehicleState, who: Ride) -> int | None:
        if who.fate in (SHAKEN_OFF, LEFT):
            return None
        return state.mph if who.fate in (None, "escaped") else 0

    def speed_limit(self, state: VehicleState, who: Ride) -> int | None:
        return who.top_speed

    def check_saved(self, state: VehicleState) -> None:
        super().check_saved(state)
        if sum(not who.ahead for who in state.fleeing) != 1 or any(who.ahead for who in state.chasing):
            raise ChaseError("the predators must be after exactly one of the prey.")
        for card in state.cards:
            unpacked(card.packed)
        pilots = {None, *(who.seat for who in state.everyone)}
        for who in state.everyone:
            if len(who.crew) != 1 + len(who.sheet.passengers) or who.driver >= len(who.crew):
                raise ChaseError(f"{who.name}'s crew does not match the setup's.")
            if not {*(rider.boarded for rider in who.crew), *(each.into for each in who.triggers)} <= pilots:
                raise ChaseError(f"{who.name} has met a transport that is not there.")
            if (owed := who.repairs.owed) and not (owed.sides == D6.sides and 1 <= owed.count <= MAX_DICE):
                raise ChaseError(f"{who.name}'s repairs call for {owed}, which they never do.")

    def conditions(self, state: VehicleState, who: Ride | Passenger) -> list[str]:
        return conditions(state, who)

    def warnings(self, setup: VehicleSetup) -> list[str]:
        state = self.start(setup)
        return [
            f"The chase starts at {state.speed} MPH, above the {who.top_speed} MPH of {who.title}, "
            "which will take damage every round until it slows."
            for who in state.everyone
            if state.speed > who.top_speed
        ]

    def crib_tables(self) -> list[list[tuple[str, ...]]]:
        return [pairings_table()]

    def crib_cards(self) -> list[list[str]]:
        return maneuver_cards()

    def scene(self, state: VehicleState) -> Scene:
        return scene(state)


RULESET = Vehicle()
