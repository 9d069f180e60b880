"""The percentile chase's lesson, which follows a thief through one bad week, and its drills."""

from random import Random

from ...engine.lessons import ENDINGS, Lesson, Played, Step, ending
from .rules.targets import ATTEMPT, FULL_RUN, SWITCH, TURN
from .scenarios import SCENARIOS
from .setup import PercentileSetup, Runner

MARKET = SCENARIOS["night market"].but(escape_terrain=0, pursuit_terrain=0)
PIP, HALE = MARKET.evaders[0], MARKET.pursuers[0]
CAPTAIN = Runner(name="Captain Voss", figure="guard", level=5, skill_class=2)
WATCH = tuple(HALE.but(name=name) for name in ("Bram", "Odo", "Wick"))

EVADER_FIRST, PURSUER_FIRST = (15, 8), (8, 15)
PASS, FAIL = (ATTEMPT, 90), (ATTEMPT, 12)


def target(played: Played) -> int | None:
    return next(event.total for event in played.events if event.rule.endswith("-target"))


def may_turn(played: Played) -> bool:
    assert played.before.prompt
    return not played.before.prompt.option(TURN).refusal


def tally(played: Played) -> int:
    return int(played.state.chasing[0].successes)


STEPS = (
    Step(
        setup=MARKET,
        lead_in=EVADER_FIRST,
        rule="percentile.escape-target",
        scene="Pip has the tax collector's purse, and Sergeant Hale saw it go. Both are level 3. Pip goes first.",
        question="What is her target to pull away?",
        play=(ATTEMPT,),
        answer=target,
        traps={25: "That is for a weaker pursuer.", 75: "That is for a stronger pursuer."},
        why="Equal levels make it 50.",
    ),
    Step(
        rule="percentile.roll",
        scene="She ducks under a fish stall, and rolls exactly 50.",
        question="Does she succeed?",
        play=(50,),
        answer=lambda played: played.state.fleeing[0].successes > 0,
        traps={False: "Meeting the target is enough."},
        why="That is 1 of the 3 successes that she needs.",
    ),
    Step(
        rule="percentile.full-run",
        scene="Hale's target starts from 50 too. He puts his head down and makes a full run.",
        question="What is his target?",
        play=(FULL_RUN,),
        answer=target,
        traps={75: "Modifiers go on the target, so a help takes away.", 50: "The full run counts this same round."},
        why="A lower target is easier: he now has a 76% chance.",
    ),
    Step(
        rule="percentile.pursue-success",
        scene="Still at a full run, Hale rolls 60 and gains on her. He has a cudgel.",
        question="May he attack?",
        play=(60,),
        answer=lambda played: any(event.rule == "percentile.pursue-success" for event in played.events),
        traps={True: "He would have, after a plain attempt."},
        why="A full run takes the whole round. He gets the success, and no attack.",
    ),
    Step(
        rule="percentile.double-back",
        scene="Round 2. Pip swings round a tent pole to double back, at a full run (−25).",
        question="What is her target?",
        play=(TURN,),
        answer=target,
        traps={100: "Her modifiers count here too.", 25: "Doubling back starts from 100, whatever the levels."},
        why="It is a long shot, and adds nothing to her tally.",
    ),
    Step(
        lead_in=(80, *FAIL),
        rule="percentile.double-back",
        scene="She rolls 80, and Hale blunders past and fails. In round 3 she makes a plain attempt.",
        question="What is her target?",
        play=(ATTEMPT,),
        answer=target,
        traps={75: "That would follow a failed double back.", 0: "A successful double back adds nothing to a streak."},
        why="The trick is worth −25, once.",
    ),
    Step(
        lead_in=(41, *FAIL),
        rule="percentile.out-of-sight",
        scene="She rolls 41: her second success in a row. Hale fails again. In round 4 she makes a plain attempt.",
        question="What is her target?",
        play=(ATTEMPT,),
        answer=target,
        traps={-25: "The double back is spent.", 50: "Two in a row put her out of sight."},
        why="It cannot fail, so nobody rolls. That is 3, and she is gone.",
    ),
    Step(
        setup=MARKET.but(pursuers=(CAPTAIN,)),
        lead_in=EVADER_FIRST,
        rule="percentile.evader-outskilled",
        scene="Next night it is Captain Voss, of a higher level and a higher skill class. Pip makes a full run.",
        question="What is her target?",
        play=(FULL_RUN,),
        answer=target,
        traps={50: "Level and skill class count separately.", 100: "The full run takes off 25."},
        why="It is 75 for his level, +25 for his skill and −25 for the run.",
    ),
    Step(
        lead_in=(20, ATTEMPT, FULL_RUN, 31, ATTEMPT),
        rule="percentile.bearing-down-penalty",
        scene="She fails twice in a row, and can hear his boots. There is an alley just behind her.",
        question="May she double back?",
        answer=may_turn,
        traps={True: "She had that choice a round ago."},
        why="She is hard pressed: she must succeed now.",
    ),
    Step(
        rule="percentile.bearing-down-penalty",
        scene="Voss has 2 successes of 3. Pip makes another full run, which last time needed 75.",
        question="What happens on her turn?",
        options=ENDINGS,
        play=(FULL_RUN,),
        answer=ending,
        traps={"It goes on": "A third failure in a row ends it, whatever his tally."},
        why="Her target is 125, which no d100 can meet.",
    ),
    Step(
        setup=MARKET,
        lead_in=(*EVADER_FIRST, *(PASS * 2 + FAIL * 2) * 2),
        rule="percentile.escape",
        scene="On bail, Pip meets Hale again. She succeeds, fails, succeeds and fails. Now she rolls 70 against 50.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(ATTEMPT, 70),
        answer=ending,
        traps={"It goes on": "A failure ends a streak, but takes nothing off a tally."},
        why="Any three successes will do.",
    ),
    Step(
        setup=MARKET,
        lead_in=(*PURSUER_FIRST, *PASS * 4),
        rule="percentile.initiative",
        scene="This time, Hale wins initiative. Both succeed twice in a row, so both targets are 0. Round 3 begins.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(ATTEMPT,),
        answer=ending,
        traps={"Escaped": "She never gets her turn.", "It goes on": "Their two streaks do not cancel."},
        why="Hale reaches 3 first. In a close chase, initiative decides.",
    ),
    Step(
        setup=MARKET.but(pursuers=(HALE, *WATCH)),
        lead_in=(18, 14, 9, 6, 3),
        rule="percentile.evader-outnumbered",
        scene="Hale brings three friends. All five runners are level 3, and Pip makes a plain attempt.",
        question="What is her target?",
        play=(ATTEMPT,),
        answer=target,
        traps={90: "That is the pursuers' target.", 20: "All four count, Hale included."},
        why="They trip over each other: it is 10 for her, and 90 for each of them.",
    ),
    Step(
        setup=MARKET.but(evaders=(PIP, PIP.but(name="Moth", figure="runner"))),
        lead_in=(5, 3, 18, "Pip", *PASS * 6),
        rule="percentile.several",
        scene="Pip brings a friend instead. Hale has 2 successes against Pip when he sees that Moth has the purse.",
        question="If he switches to Moth, what is his tally?",
        play=(SWITCH,),
        answer=tally,
        traps={2: "Those were against Pip."},
        why="He starts again, and loses his streak too.",
    ),
    Step(
        setup=SCENARIOS["the wyvern"].but(headings=False, criticals=False),
        rule="percentile.one-side",
        scene="Far from town, a wyvern hunts Tamsin, and only she rolls. She needs 50, and rolls 35.",
        question="What is the wyvern's tally?",
        play=(ATTEMPT, 35),
        answer=tally,
        traps={0: "It needs no roll of its own."},
        why="Her failure is its success, and earns it an attack.",
    ),
)

LESSONS = {
    "chase": Lesson("The percentile chase", STEPS, "That is the system. Take over from here, and get Tamsin home.")
}


def _pair(random: Random) -> tuple[PercentileSetup, str]:
    """A fresh thief and guard, and their description."""
    thief, guard = (
        Runner(name=name, figure=figure, level=random.randint(2, 4), skill_class=random.randint(1, 3))
        for name, figure in (("Thief", "rogue"), ("Guard", "guard"))
    )
    scene = (
        f"A thief (level {thief.level}, skill class {thief.skill_class}) runs from a guard "
        f"(level {guard.level}, skill class {guard.skill_class})."
    )
    return PercentileSetup(evaders=(thief,), pursuers=(guard,)), scene


def _action(random: Random) -> tuple[str, str]:
    return random.choice(((ATTEMPT, "a plain attempt"), (FULL_RUN, "a full run")))


def drill_escape_target(random: Random) -> Step:
    (setup, scene), (action, words), stealthing = _pair(random), _action(random), random.random() < 0.3
    return Step(
        setup=setup.but(evaders=setup.evaders[0].but(stealthing=stealthing)),
        lead_in=EVADER_FIRST,
        rule="percentile.escape-target",
        scene=f"{scene} The thief makes {words}{', stealthing past other guards' if stealthing else ''}.",
        question="What is the thief's target?",
        play=(action,),
        answer=target,
        why="Start from the levels. Skill class is 25 either way, a full run −25, and stealthing +30.",
    )


def drill_capture_target(random: Random) -> Step:
    (setup, scene), (action, words), helpers = _pair(random), _action(random), random.randint(1, 3)
    guard = setup.pursuers[0]
    return Step(
        setup=setup.but(pursuers=(guard.but(leading=True), *[guard] * helpers)),
        lead_in=(1, 20, *[10] * helpers),
        rule="percentile.pursuer-outnumbered",
        scene=f"{scene} The guard leads {helpers} more, and makes {words}.",
        question="What is the leader's target?",
        play=(action,),
        answer=target,
        why="After levels and skill class, add 10 for leading and 10 for every pursuer. A full run is −25.",
    )


def drill_streak(random: Random) -> Step:
    results = random.choice(((True, True), (False, False), (True, False), (False, True)))
    (action, words), terrain = _action(random), random.randrange(-20, 25, 5)
    one, two = (PASS if passed else FAIL for passed in results)
    first, second = ("succeeds" if passed else "fails" for passed in results)
    plain = MARKET.targets.equal + terrain
    return Step(
        setup=MARKET.but(escape_terrain=terrain),
        lead_in=(*EVADER_FIRST, *one, *PASS, *two, *FAIL),
        rule="percentile.out-of-sight" if all(results) else "percentile.bearing-down-penalty",
        scene=f"Pip's plain target is {plain}. She {first}, then {second}, and now makes {words}.",
        question="What is her target?",
        play=(action,),
        answer=target,
        why="Two successes in a row are −50, two failures +50, and one of each nothing. A full run is −25.",
    )


DRILLS = (drill_escape_target, drill_streak, drill_capture_target)
