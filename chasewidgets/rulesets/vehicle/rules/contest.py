"""Steps 1, 2 and 4: choosing maneuvers, rolling for them, and what the winner's does."""

from msgspec import Struct

from ....engine import Decision, Option, Table, phrase
from ..setup.playbook import Maneuver
from ..setup.tables import MAX_LEAD, MAX_SPEED, TerrainName, shifted
from ..state import Ride, Trigger, VehicleState, piloting
from ..texts.wording import hint
from .action_dice import Move, margin_of
from .damage import Harm, damage_body, damage_wheel

CHECK = "vehicle.step-check"
PAIRING = "vehicle.maneuver-pairing"
SUCCESS = "vehicle.maneuver-success"
EASED_DC = -5
MAX_MENUS = 200
PRESS, TIGHTER, MORE_OPEN, WAIVE = "press-on", "tighter", "more-open", "waive"


class Win(Struct, gc=False):
    """One maneuver's win over one rival's."""

    winner: Move
    loser: Move
    margin: int


def choose_maneuvers(chase: VehicleState, rides: list[Ride], table: Table) -> list[Move]:
    lists, rules = chase.setup.playbook.by_id, chase.setup.maneuver_rules
    moves = []
    for who in rides:
        choice = table.choose(who, MANEUVER)
        moves.append(Move(who, lists[who.side][choice], rules[who.side][choice], who.acting))
    table.reveal()
    for move in moves:
        who, maneuver = move.who, move.maneuver
        who.maneuver = maneuver.name
        if maneuver.once:
            who.used += (maneuver.id,)
        table.tell(who, move.rule, "{pilot} goes for {maneuver}", pilot=move.pilot, maneuver=maneuver.name_and_stop)
    return moves


def maneuver_checks(chase: VehicleState, moves: list[Move], table: Table) -> None:
    """The first move is that of the prey whom the predators are after."""
    playbook, flight = chase.setup.playbook, moves[0]
    for move in moves:
        who, maneuver = move.who, move.maneuver
        parts = piloting(chase, who)
        edge = 0 if who.side == "quarry" else playbook.edges[maneuver.id][flight.maneuver.id]
        if edge:
            parts["pairing"] = move.pairing = edge
        if maneuver.mark == "daredevil" and who.pilot.daredevil:
            parts["Daredevil"] = playbook.daredevil_bonus
        check = table.check(who, CHECK, "maneuver check", None, **parts)
        move.face, move.total = check.face, check.total
        if edge:
            text = "{who} makes {hunted}[ against {prey}'s {fled}, with {edge:+} for the pairing]."
            table.tell(who, PAIRING, text, hunted=move.total, prey=flight.who, fled=flight.total, edge=edge)
        elif who.ahead:
            table.tell(who, "vehicle.several-prey", "{who} makes {fled}, further ahead.", fled=move.total)
        elif move is not flight:
            text = "{who} makes {hunted}[ against {prey}'s {fled}]."
            table.tell(who, CHECK, text, hunted=move.total, prey=flight.who, fled=flight.total)


def sets_the_speed(maneuvers: list[Maneuver]) -> Maneuver | None:
    """Only the largest change counts, and equal and opposite ones cancel. Of two alike, a lasting one counts."""
    largest, cancelled = maneuvers[0], False
    for each in maneuvers[1:]:
        if each.speed == -largest.speed:
            cancelled = True
        elif each.speed == largest.speed:
            largest = each if each.lasting else largest
        elif abs(each.speed) > abs(largest.speed):
            largest, cancelled = each, False
    return largest if largest.speed and not cancelled else None


def change_speed(chase: VehicleState, moves: list[Move], table: Table) -> None:
    changes = [move.maneuver for move in moves if move.maneuver.speed]
    if not changes:
        return
    cause = sets_the_speed(changes)
    if cause is None:
        table.explain(None, "vehicle.maneuver-speed-highest", "The changes of speed cancel out.")
        return
    change = cause.speed
    for move in moves:
        if move.maneuver is cause:
            who = move.who
    if cause.lasting:
        chase.speed = max(0, min(MAX_SPEED, chase.speed + change))
        text = "{maneuver} takes the speed to {mph} MPH ({change:+}) from now on."
    else:
        chase.surge = change
        text = "{maneuver} takes the speed to {mph} MPH ({change:+}) for this round."
    table.tell(who, "vehicle.maneuver-speed", text, maneuver=cause.name, mph=chase.mph, change=change)


def resolve(chase: VehicleState, flight: Move, hunts: list[Move], table: Table) -> list[Win]:
    """Applies each winner's maneuver. Gives the wins of finishing maneuvers."""
    prey, terrain = flight.who, chase.terrain
    finished, preys_wins = [], []
    # The prey's maneuver always works on the nearest predator, since the game master may have allowed it.
    reach = max(flight.maneuver.max_lead, chase.lead_of(prey)) if len(hunts) > 1 else MAX_LEAD
    for hunt in hunts:
        predator, margin = hunt.who, margin_of(flight, hunt)
        if margin == 0:
            text = "{prey} and {predator} tie at {total}, so neither maneuver works."
            table.tell(None, SUCCESS, text, prey=prey, predator=predator, total=hunt.total)
            continue
        if margin > 0 and predator.gap > reach:
            text = "{who} beats {predator}, who is too far back for it to matter."
            table.tell(prey, "vehicle.several-predators", text, predator=predator)
            continue
        win = Win(flight, hunt, margin) if margin > 0 else Win(hunt, flight, -margin)
        if win.winner.maneuver.finishing:
            finish(win, table)
            finished.append(win)
        else:
            move_lead(chase, predator, win, table)
        if margin > 0:
            preys_wins.append(win)
        else:
            take_effect(chase, hunt, [win], terrain, table)
    if preys_wins:
        if flight.maneuver.finishing and len(preys_wins) == len(hunts):
            waive_earlier_checks(prey)
        take_effect(chase, flight, preys_wins, terrain, table)
    return finished


def finish(win: Win, table: Table) -> None:
    who, maneuver = win.winner.who, win.winner.maneuver
    text = "{pilot}'s {maneuver} [beats {loser} by {margin}|works]."
    table.tell(who, SUCCESS, text, pilot=who.acting, maneuver=maneuver.name, loser=win.loser.who, margin=win.margin)
    if who.side == "pursuit":
        waive_earlier_checks(who)


def waive_earlier_checks(winner: Ride) -> None:
    """Only a crash check that a winning finisher itself calls for can undo it."""
    winner.triggers = ()
    winner.noted_hp = winner.hp


def move_lead(chase: VehicleState, holder: Ride, win: Win, table: Table) -> None:
    """`holder` is whichever of the two has the `gap` between them."""
    who, maneuver = win.winner.who, win.winner.maneuver
    sign = -1 if who.side == "pursuit" else 1
    lead = table.total(
        None,
        "vehicle.step-resolve",
        "new lead",
        lead_before=holder.gap,
        winning_maneuver=sign * maneuver.gain,
        for_the_margin=sign * int(win.margin * maneuver.gain_per_margin),
        failed_maneuver=sign * win.loser.maneuver.forfeit,
    )
    if not 0 <= lead <= MAX_LEAD:
        table.explain(who, "vehicle.lead-clamp", "The lead stays within 0 to {limit}.", limit=MAX_LEAD)
        lead = max(0, min(MAX_LEAD, lead))
    moves = "stays at" if lead == holder.gap else "grows to" if sign > 0 else "shrinks to"
    holder.gap = lead
    table.tell(
        who,
        "vehicle.step-resolve",
        "{pilot}'s {maneuver} [beats {loser} by {margin}, and the lead {moves} {lead:length} ({feet} ft)|works].",
        pilot=win.winner.pilot,
        maneuver=maneuver.name,
        loser=win.loser.who,
        margin=win.margin,
        moves=moves,
        lead=lead,
        feet=lead * chase.setup.length,
    )


def take_effect(chase: VehicleState, move: Move, wins: list[Win], terrain: TerrainName, table: Table) -> None:
    """Everything that a winning maneuver does besides moving the lead. `terrain` is what the round began in."""
    who, maneuver = move.who, move.maneuver
    if maneuver.next_check:
        who.next_roll(f"set up by {maneuver.name}", maneuver.next_check, CHECK)
        text = "{pilot} has {bonus:+} on the next maneuver check."
        table.tell(who, move.rule, text, pilot=who.acting, bonus=maneuver.next_check)
    if maneuver.tighten:
        shift_terrain(chase, shifted(terrain, maneuver.tighten), table)
    if maneuver.swap_at and widest_margin(wins) >= maneuver.swap_at:
        swap_roles(chase, who, table)
    if maneuver.dangerous:
        deal_damage(chase, move, wins, table)
        call_for_checks(chase, move, wins, table)


def widest_margin(wins: list[Win]) -> int:
    return max([win.margin for win in wins])


def deal_damage(chase: VehicleState, move: Move, wins: list[Win], table: Table) -> None:
    who = move.who
    maneuver = move.maneuver
    name = move.maneuver.name
    if damage := maneuver.own_damage(who.pilot.daredevil, widest_margin(wins)):
        cause = phrase("{maneuver} strains {title}", maneuver=name, title=who.title)
        harm = Harm(cause, {name: damage}, soaked=maneuver.damage_to != "engine")
        if maneuver.damage_to == "tires":
            damage_wheel(chase, who, harm, table)
        else:
            damage_body(chase, who, move.rule, harm, table)
    for win in wins:
        rival = win.loser.who
        if maneuver.rival_damage:
            cause = phrase("{maneuver} batters {title}", maneuver=name, title=rival.title)
            damage_body(chase, rival, move.rule, Harm(cause, {name: maneuver.rival_damage}), table)
        if maneuver.crash_at and win.margin >= maneuver.crash_at:
            rival.triggers += (Trigger(name, certain=True),)
            table.tell(rival, move.rule, "{who} is forced off the road.")


def call_for_checks(chase: VehicleState, move: Move, wins: list[Win], table: Table) -> None:
    who = move.who
    maneuver = move.maneuver
    margin = widest_margin(wins)
    eased = 0
    if maneuver.ease_at and (margin >= maneuver.ease_at or move.critical):
        choice = table.choose(who, LURE, margin)
        if choice == WAIVE:
            table.tell(who, move.rule, "{pilot} pulls out of it, so it calls for no crash check.", pilot=who.acting)
            return
        if choice != PRESS:
            eased = EASED_DC
            shift_terrain(chase, shifted(chase.terrain, 1 if choice == TIGHTER else -1), table)
    owing = []
    if maneuver.own_check:
        nearest = min([win.loser.who for win in wins], key=lambda rival: rival.gap)
        who.triggers += (Trigger(maneuver.name, eased, into=nearest.seat if maneuver.collides else None),)
        owing.append(who)
    if maneuver.rival_check:
        for win in wins:
            raised = win.margin if maneuver.margin_raises_dc else 0
            win.loser.who.triggers += (Trigger(maneuver.name, eased + raised),)
            owing.append(win.loser.who)
    if owing:
        table.tell(None, move.rule, "{owing:owes/owe} a crash check for {it}", owing=owing, it=maneuver.name_and_stop)


def swap_roles(chase: VehicleState, who: Ride, table: Table) -> None:
    if any(each.weapon and each.weapon.forward for each in chase.everyone) and table.choose(who, SWAP) == "swap":
        chase.swapped = True
        table.tell(who, "vehicle.mounted-weapon", "The prey is behind the predator until the round ends.")


def shift_terrain(chase: VehicleState, terrain: TerrainName, table: Table) -> None:
    if terrain != chase.terrain and not chase.zones_entered:
        chase.terrain = terrain
        table.tell(None, "vehicle.terrain-change", "The chase moves into {terrain} terrain.", terrain=terrain)


def _maneuver_options(chase: VehicleState, who: Ride) -> list[Option]:
    playbook, pilot = chase.setup.playbook, who.pilot
    situation = chase.lead_of(who), chase.terrain, chase.speed, pilot.daredevil, pilot.impossible
    on_route = bool(chase.zones_entered)
    key = who.side, who.used, situation, on_route
    if key not in playbook.menus:  # A round is played again for each answer, and a pack asks for the same few menus.
        if len(playbook.menus) >= MAX_MENUS:
            playbook.menus.clear()
        playbook.menus[key] = [
            Option(
                each.id,
                each.name,
                hint(playbook, who.side, each.but(tighten=0) if on_route and each.tighten else each, pilot.daredevil),
                "Can be tried only once in a chase." if each.id in who.used else each.barred(*situation),
                rule=chase.setup.maneuver_rules[who.side][each.id],
            )
            for each in playbook.by_id[who.side].values()
        ]
    return playbook.menus[key]


def _lure_options(chase: VehicleState, who: Ride, margin: int) -> list[Option]:
    def shift(option: str, label: str, steps: int) -> Option:
        terrain = shifted(chase.terrain, steps)
        refusal = f"The terrain is already {terrain}." if terrain == chase.terrain else None
        if chase.zones_entered:
            refusal = "The route sets the terrain."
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
