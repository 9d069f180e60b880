"""Steps 1, 2 and 4: choosing maneuvers, rolling for them, and what the winner's does."""

from ....engine import Decision, Option, Table
from ....engine.words import signed
from ..setup.tables import MAX_LEAD, MAX_SPEED, TerrainName, shifted
from ..state import Ride, Trigger, VehicleState, piloting
from ..texts.wording import hint, lengths, rule_of
from .action_dice import Move, margin_of
from .damage import damage_body, damage_wheel

CHECK = "vehicle.step-check"
EASED_DC = -5
MAX_MENUS = 200
PRESS, TIGHTER, MORE_OPEN, WAIVE = "press-on", "tighter", "more-open", "waive"


def choose_maneuvers(chase: VehicleState, rides: list[Ride], table: Table) -> list[Move]:
    lists = chase.setup.maneuvers.by_id
    moves = [Move(who, lists[who.side][table.choose(who, MANEUVER)]) for who in rides]
    table.reveal()
    for move in moves:
        who, maneuver = move.who, move.maneuver
        who.maneuver = maneuver.name
        if maneuver.once:
            who.used += (maneuver.id,)
        if table.narrating:
            table.tell(who, rule_of(who.side, maneuver), f"{who.name} goes for {_stop(maneuver.name)}")
    return moves


def maneuver_checks(chase: VehicleState, moves: list[Move], table: Table) -> None:
    playbook, flight = chase.setup.maneuvers, moves[0]
    for move in moves:
        who, maneuver = move.who, move.maneuver
        parts = piloting(chase, who)
        if move is not flight:
            name = f"{maneuver.name} against {flight.maneuver.name}" if table.narrating else "pairing"
            parts[name] = playbook.edges[maneuver.id][flight.maneuver.id]
        if maneuver.mark == "daredevil" and who.sheet.daredevil:
            parts["Daredevil"] = playbook.daredevil_bonus
        check = table.check(who, CHECK, "maneuver check", None, **parts)
        move.face, move.total = check.face, check.total


def change_speed(chase: VehicleState, moves: list[Move], table: Table) -> None:
    """Only the largest change counts, and equal and opposite ones cancel."""
    up = down = 0
    for move in moves:
        change = move.maneuver.speed
        if change > up:
            up = change
        elif change < down:
            down = change
    if up == -down:
        if up:
            table.tell(None, "vehicle.maneuver-speed-highest", "The changes of speed cancel out.")
        return
    change, lasting = up if up > -down else down, False
    for move in moves:
        if move.maneuver.speed == change and not lasting:
            cause, lasting = move.maneuver, move.maneuver.lasting
    if lasting:
        chase.speed = max(0, min(MAX_SPEED, chase.speed + change))
    else:
        chase.surge = change
    if table.narrating:
        span = "from now on" if lasting else "for this round"
        text = f"{cause.name} takes the speed to {chase.mph} MPH ({signed(change)}) {span}."
        table.tell(None, "vehicle.maneuver-speed", text)


def resolve(chase: VehicleState, flight: Move, hunts: list[Move], table: Table) -> list[tuple[Move, Move]]:
    """Applies each winner's maneuver. Gives the winner and the loser wherever a finishing maneuver won."""
    finished, beaten, terrain = [], [], chase.terrain
    # The prey's maneuver always works on the nearest predator, since the game master may have allowed it.
    reach = max(flight.maneuver.max_lead, chase.lead_of(flight.who)) if len(hunts) > 1 else MAX_LEAD
    for hunt in hunts:
        margin = margin_of(flight, hunt)
        if margin == 0:
            if table.narrating:
                text = f"{flight.who.name} and {hunt.who.name} tie at {hunt.total}, so neither maneuver works."
                table.tell(None, "vehicle.maneuver-success", text)
            continue
        winner, loser = (flight, hunt) if margin > 0 else (hunt, flight)
        if table.narrating:
            text = f"{winner.who.name}'s {winner.maneuver.name} beats {loser.who.name} by {abs(margin)}."
            table.tell(winner.who, "vehicle.maneuver-success", text)
        if margin > 0 and hunt.who.gap > reach:
            table.tell(None, "vehicle.several-predators", f"{hunt.who.name} is too far back for it to matter.")
            continue
        if winner.maneuver.finishing:
            finished.append((winner, loser))
        else:
            move_lead(chase, hunt.who, winner, loser, abs(margin), table)
        if margin > 0:
            beaten.append((hunt.who, margin))
        else:
            take_effect(chase, hunt, [(flight.who, -margin)], terrain, table)
    if beaten:
        take_effect(chase, flight, beaten, terrain, table)
    return finished


def move_lead(chase: VehicleState, predator: Ride, winner: Move, loser: Move, margin: int, table: Table) -> None:
    maneuver, sign = winner.maneuver, -1 if winner.who is predator else 1
    gain, earned, forfeit = maneuver.gain, int(margin * maneuver.gain_per_margin), loser.maneuver.forfeit
    before = predator.gap
    lead = before + sign * (gain + earned + forfeit)
    predator.gap = 0 if lead < 0 else MAX_LEAD if lead > MAX_LEAD else lead
    if table.narrating:
        parts = {
            "lead before": before,
            f"winning with {maneuver.name}": sign * gain,
            f"{maneuver.gain_per_margin:g} × margin of {margin}": sign * earned,
            f"failed {loser.maneuver.name}": sign * forfeit,
            f"held within 0 to {MAX_LEAD}": predator.gap - lead,
        }
        table.total(None, "vehicle.step-resolve", "new lead", **parts)
        verb = "stays at" if predator.gap == before else "grows to" if sign > 0 else "shrinks to"
        over = f" over {predator.name}" if len(chase.chasing) > 1 else ""
        rule = "vehicle.step-resolve" if lead == predator.gap else "vehicle.lead-clamp"
        table.tell(None, rule, f"The lead{over} {verb} {lengths(chase, predator.gap)}.")


def take_effect(
    chase: VehicleState, move: Move, beaten: list[tuple[Ride, int]], terrain: TerrainName, table: Table
) -> None:
    """Everything that a winning maneuver does besides moving the lead. `terrain` is what the round began in."""
    who, maneuver = move.who, move.maneuver
    if maneuver.next_check:
        who.next_roll(f"set up by {maneuver.name}", maneuver.next_check, CHECK)
        if table.narrating:
            text = f"{who.name} has {signed(maneuver.next_check)} on the next maneuver check."
            table.tell(who, rule_of(who.side, maneuver), text)
    if maneuver.tighten:
        shift_terrain(chase, shifted(terrain, maneuver.tighten), table)
    if maneuver.swap_at and max(margin for _, margin in beaten) >= maneuver.swap_at:
        swap_roles(chase, who, table)
    if maneuver.rough:
        rough_stuff(chase, move, beaten, table)


def rough_stuff(chase: VehicleState, move: Move, beaten: list[tuple[Ride, int]], table: Table) -> None:
    who, maneuver = move.who, move.maneuver
    rule, name = rule_of(who.side, maneuver), maneuver.name
    widest = max([margin for _, margin in beaten])
    if damage := maneuver.own_damage(who.sheet.daredevil, widest):
        if maneuver.damage_to == "tires":
            damage_wheel(chase, who, {name: damage}, table)
        else:
            damage_body(chase, who, rule, {name: damage}, table, soaked=maneuver.damage_to == "body")
    for rival, margin in beaten:
        if maneuver.rival_damage:
            damage_body(chase, rival, rule, {name: maneuver.rival_damage}, table)
        if maneuver.crash_at and margin >= maneuver.crash_at:
            rival.triggers += (Trigger(name, certain=True),)
            table.tell(rival, rule, f"{rival.name} is forced off the road.")

    eased = 0
    if maneuver.ease_at and (widest >= maneuver.ease_at or move.critical):
        choice = table.choose(who, LURE, widest)
        if choice == WAIVE:
            table.tell(who, rule, f"{who.name} pulls out of it, and nobody makes a crash check for it.")
            return
        if choice != PRESS:
            eased = EASED_DC
            shift_terrain(chase, shifted(chase.terrain, 1 if choice == TIGHTER else -1), table)
    if maneuver.own_check:
        into = min(beaten, key=lambda each: each[0].gap)[0].name if maneuver.collides else None
        owe_check(who, Trigger(name, eased, into), rule, table)
    if maneuver.rival_check:
        for rival, margin in beaten:
            owe_check(rival, Trigger(name, eased + margin * maneuver.margin_raises_dc), rule, table)


def owe_check(who: Ride, trigger: Trigger, rule: str, table: Table) -> None:
    who.triggers += (trigger,)
    if table.narrating:
        table.tell(who, rule, f"{trigger.name} calls for a crash check from {who.name}.")


def swap_roles(chase: VehicleState, who: Ride, table: Table) -> None:
    if any(each.weapon and each.weapon.forward for each in chase.everyone) and table.choose(who, SWAP) == "swap":
        chase.swapped = True
        table.tell(who, "vehicle.mounted-weapon", "The prey is behind the predator until the round ends.")


def shift_terrain(chase: VehicleState, terrain: TerrainName, table: Table) -> None:
    if terrain != chase.terrain:
        chase.terrain = terrain
        table.tell(None, "vehicle.terrain-change", f"The chase moves into {terrain} terrain.")


def _stop(name: str) -> str:
    return name if name.endswith(("!", "?", ".")) else f"{name}."


def _maneuver_options(chase: VehicleState, who: Ride) -> list[Option]:
    playbook, sheet = chase.setup.maneuvers, who.sheet
    where = chase.lead_of(who), chase.terrain, chase.speed, sheet.daredevil, sheet.impossible
    key = who.side, who.used, where
    if key not in playbook.menus:  # A round is played again for each answer, and a pack asks for the same few menus.
        if len(playbook.menus) >= MAX_MENUS:
            playbook.menus.clear()
        playbook.menus[key] = [
            Option(
                each.id,
                each.name,
                hint(playbook, who.side, each, sheet.daredevil),
                "Can be tried only once in a chase." if each.id in who.used else each.barred(*where),
                rule=rule_of(who.side, each),
            )
            for each in playbook.by_id[who.side].values()
        ]
    return playbook.menus[key]


def _lure_options(chase: VehicleState, who: Ride, margin: int) -> list[Option]:
    def shift(option: str, label: str, steps: int) -> Option:
        terrain = shifted(chase.terrain, steps)
        refusal = f"The terrain is already {terrain}." if terrain == chase.terrain else None
        return Option(option, label, f"Into {terrain} terrain, with {-EASED_DC} off both DCs.", refusal)

    return [
        Option(PRESS, "Press on", "The crash checks stand."),
        shift(TIGHTER, "Tighter ground", 1),
        shift(MORE_OPEN, "More open ground", -1),
        Option(WAIVE, "Waive checks", "Nobody makes a crash check for it."),
    ]


MANEUVER = Decision("maneuver", "vehicle.step-choose", "Choose a maneuver in secret.", _maneuver_options, secret=True)
LURE = Decision("lure", "vehicle.prey-lure", "The rival has taken the bait. What now?", _lure_options)
SWAP = Decision(
    "swap",
    "vehicle.prey-lure",
    "Swap roles until the round ends?",
    lambda chase, who: [
        Option("swap", "Swap roles", "The prey's forward weapon can fire, and a predator's cannot."),
        Option("stay", "Keep roles", "Nothing changes."),
    ],
)
