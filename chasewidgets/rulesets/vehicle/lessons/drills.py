"""Fresh questions on the sums that a game master does most often."""

from random import Random

from ....engine.journal import Override
from ....engine.lessons import Step, total
from ....engine.words import signed
from ..setup.chase import Person, Pilot, VehicleSetup
from ..setup.maneuvers import STANDARD
from ..setup.tables import TERRAINS
from ..setup.transports import Transport, Weapon
from ..texts.wording import gains
from .readings import hp_lost

CAR = Transport(name="car", top_speed=200, handling=0, hp=40)
THIEF = Pilot(name="Thief", transport=CAR, skill=5)
POLICE = THIEF.but(name="Police", figure="police")
STREET = VehicleSetup(prey=THIEF, predators=(POLICE,), lead=15, speed=60, obstacles=False, use_action_dice=False)
STEADY = ("pull-ahead", "shadow")
"""Two maneuvers that leave the speed alone and hurt nobody. Their pairing is −4."""
A_TIE = (*STEADY, 8, 12)
FUMBLES, CLIPS, CRIPPLED = REASONS = ("has fumbled a maneuver", "has clipped an obstacle", "has just been crippled")


def drill_crash_dc(random: Random) -> Step:
    terrain, speed = random.choice(TERRAINS), random.randrange(20, 150, 5)
    reasons = random.sample(REASONS, random.choice((1, 2, 2, 3)))
    listed = " and ".join(filter(None, (", ".join(reasons[:-1]), reasons[-1])))
    more_reasons = " Each reason after the first adds 5." if len(reasons) > 1 else ""
    crippled = " Being crippled adds 5 of its own." if CRIPPLED in reasons else ""
    return Step(
        setup=STREET.but(terrain=terrain, speed=speed, obstacles=CLIPS in reasons),
        rule="vehicle.crash-dc",
        lead_in=(Override("hp", "Thief", 15),) if CRIPPLED in reasons else (),
        scene=f"In {terrain} terrain at {speed} MPH, the thief {listed}.",
        question="What is the crash DC?",
        play=(*STEADY, 1 if FUMBLES in reasons else 10, 10, *((1, 2, 20) if CLIPS in reasons else ())),
        answer=total("vehicle.crash-dc"),
        hint="Start from the base DC. Then take the terrain, the speed and the reasons in turn.",
        why="The base is 15, with −5 in open terrain or +5 in tight, and +2 for each full 25 "
        f"MPH.{more_reasons}{crippled}",
    )


def drill_lead(random: Random) -> Step:
    lead, faces = random.randint(4, 26), (random.randint(2, 19), random.randint(2, 19))
    flight = STANDARD.by_id["quarry"][random.choice(("pull-ahead", "break-out"))]
    hunt = STANDARD.by_id["pursuit"][random.choice(("gun-it", "redline", "shadow"))]
    pairing = STANDARD.edge("pursuit", hunt, flight)
    if faces[0] == faces[1] + pairing:
        reason = f"With the pairing it is a tie, so neither maneuver works and the lead stays at {lead}."
    else:
        reason = "Only the winner gains here. Halves round down, and the lead stays within 0 to 30."
    return Step(
        setup=STREET.but(lead=lead),
        rule="vehicle.step-resolve",
        scene=f"The lead is {lead}, and the pilots are equals. The thief rolls {faces[0]} for {flight.name} "
        f"({gains('quarry', flight)[0]}). The police roll {faces[1]} for {hunt.name} ({gains('pursuit', hunt)[0]}), "
        f"with a pairing of {signed(pairing)}.",
        question="What is the lead afterwards?",
        play=(flight.id, hunt.id, *faces),
        answer=lambda played: played.lead,
        hint="Put the pairing on the police's roll, and find the winner and the margin.",
        why=reason,
        shows=("vehicle.step-check", "vehicle.step-resolve"),
    )


def drill_attack(random: Random) -> Step:
    gun, speed, face = Weapon(attack=random.randint(2, 10)), random.randrange(20, 180, 10), random.randint(2, 19)
    seat = random.choice(("driver", "passenger"))
    armed = {"weapons": gun} if seat == "driver" else {"passengers": Person(name="Partner", weapons=(gun,))}
    return Step(
        setup=STREET.but(predators=POLICE.but(**armed), speed=speed),
        rule=f"vehicle.attack-{seat}",
        lead_in=A_TIE,
        scene=f"At {speed} MPH, the police {seat} fires at {signed(gun.attack)} and rolls {face}.",
        question="What is the total?",
        play=("attack Thief", face),
        answer=total(f"vehicle.attack-{seat}"),
        hint="There is a penalty for the seat, and there may be one for the speed.",
        why=f"A {seat} has {'−6' if seat == 'driver' else '−2'}, and each full 50 MPH costs a further 2.",
    )


def _less(damage: int, **protections: int) -> str:
    """The subtraction, written out."""
    terms = "".join(f" − {amount} for {name}" for name, amount in protections.items() if amount)
    left = damage - sum(protections.values())
    return f"{damage}{terms} leaves {max(left, 0)}" if terms else f"with nothing to take off, all {damage} get through"


def drill_damage(random: Random) -> Step:
    hardness, cover, damage = random.choice((0, 3, 5, 10)), random.choice((0, 0, 2, 4)), random.randint(4, 20)
    hits = {"an ordinary hit": (15, damage), "a critical hit on the engine": (20, 15, damage, 1)}
    hits |= {"a critical hit on the steering": (20, 15, damage, 2), "a critical hit on a wheel": (20, 15, damage, 4)}
    hit, partner = random.choice(list(hits)), Person(name="Partner", weapons=(Weapon(attack=4, damage="2d10"),))
    thief = THIEF.but(transport=CAR.but(hardness=hardness, cover=cover))
    if "wheel" in hit:
        reason = "The wheel takes the hit in place of the body, so the car loses 0."
    elif "engine" in hit:
        reason = f"Cover protects the engine, but hardness does not: {_less(damage, cover=cover)}."
    else:
        reason = f"Cover and hardness both come off: {_less(damage, cover=cover, hardness=hardness)}."
    return Step(
        setup=STREET.but(prey=thief, predators=POLICE.but(passengers=partner)),
        rule="vehicle.damage",
        lead_in=A_TIE,
        scene=f"The thief's car has hardness {hardness} and cover {cover}. It takes {hit}, for {damage} damage.",
        question="How many HP does the car lose?",
        play=("attack Thief", *hits[hit]),
        answer=hp_lost("Thief"),
        hint="Where does the hit land, and what protects that part?",
        why=reason,
        shows=(),
    )


DRILLS = (drill_crash_dc, drill_lead, drill_attack, drill_damage)
