"""The percentile chase's lesson, which follows a thief through one bad week, and its drills."""

from random import Random

from ...engine.lessons import ENDINGS, Idea, Lesson, Played, Step, ending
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
        rule_gives_answer=True,
        scene="Pip has the tax collector's purse, and Sergeant Hale saw it go. Both are level 3. Pip goes first.",
        question="What is her target to pull away?",
        play=(ATTEMPT,),
        answer=target,
        traps={25: "That is for a weaker pursuer.", 75: "That is for a stronger pursuer."},
        hint="Compare their levels.",
        why="Equal levels make it 50.",
    ),
    Step(
        rule="percentile.roll",
        rule_gives_answer=True,
        scene="She ducks under a fish stall, and rolls exactly 50.",
        question="Does she succeed?",
        play=(50,),
        answer=lambda played: played.state.fleeing[0].successes > 0,
        traps={False: "Meeting the target is enough."},
        hint="Must a roll beat its target, or only reach it?",
        why="Meeting the target is enough. That is 1 of the 3 successes that she needs.",
        shows=("percentile.escape", "percentile.successes"),
    ),
    Step(
        rule="percentile.full-run",
        scene="Hale's target starts from 50 too. He puts his head down and makes a full run.",
        question="What is his target?",
        play=(FULL_RUN,),
        answer=target,
        traps={75: "Modifiers go on the target, so a help takes away.", 50: "The full run counts this same round."},
        hint="A full run helps him. Which way does a help move a target?",
        why="A full run takes 25 off the target. Lower is easier: he now has a 76% chance.",
        shows=("percentile.capture-target",),
    ),
    Step(
        rule="percentile.pursue-success",
        scene="Still at a full run, Hale rolls 60 and gains on her. He has a cudgel.",
        question="May he attack?",
        play=(60,),
        answer=lambda played: any(event.rule == "percentile.pursue-success" for event in played.events),
        traps={True: "He would have, after a plain attempt."},
        hint="Think about what he gave up for the easier target.",
        why="A full run takes the whole round. He gets the success, and no attack.",
        shows=("percentile.successes",),
    ),
    Step(
        rule="percentile.double-back",
        scene="Round 2. Pip swings round a tent pole to double back, at a full run (−25).",
        question="What is her target?",
        play=(TURN,),
        answer=target,
        traps={100: "Her modifiers count here too.", 25: "Doubling back starts from 100, whatever the levels."},
        hint="Doubling back has a starting target of its own. Apply her modifier to that.",
        why="Doubling back starts from 100, and the full run takes off 25. It is a long shot, and adds nothing to "
        "her tally.",
        shows=("percentile.escape-target",),
    ),
    Step(
        lead_in=(80, *FAIL),
        rule="percentile.double-back",
        scene="She rolls 80, and Hale blunders past and fails. In round 3 she makes a plain attempt.",
        question="What is her target?",
        play=(ATTEMPT,),
        answer=target,
        traps={75: "That would follow a failed double back.", 0: "A successful double back adds nothing to a streak."},
        hint="Start from her plain target, and apply what last round's trick earned.",
        why="The trick is worth −25, once.",
        shows=("percentile.escape-target",),
    ),
    Step(
        lead_in=(41, *FAIL),
        rule="percentile.out-of-sight",
        scene="She rolls 41: her second success in a row. Hale fails again. In round 4 she makes a plain attempt.",
        question="What is her target?",
        play=(ATTEMPT,),
        answer=target,
        traps={-25: "The double back is spent.", 50: "Two in a row put her out of sight."},
        hint="Start from her plain target. What does a streak do to it?",
        why="Out of sight is −50. A target of 0 cannot fail, so nobody rolls: that is her third success, and she is "
        "gone.",
        shows=("percentile.escape-target",),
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
        hint="Start from the levels. Then there are two modifiers.",
        why="It is 75 for his level, +25 for his skill and −25 for the run.",
        shows=("percentile.escape-target",),
    ),
    Step(
        lead_in=(20, ATTEMPT, FULL_RUN, 31, ATTEMPT),
        rule="percentile.bearing-down-penalty",
        rule_gives_answer=True,
        scene="She fails twice in a row, and can hear his boots. There is an alley just behind her.",
        question="May she double back?",
        answer=may_turn,
        traps={True: "She had that choice a round ago."},
        hint="What does a second failure in a row leave her free to do?",
        why="After two failures in a row she is hard pressed, and may only try to get away.",
    ),
    Step(
        rule="percentile.bearing-down-penalty",
        scene="Voss has 2 successes of 3. Pip makes another full run, which last time needed 75.",
        question="What happens on her turn?",
        options=ENDINGS,
        play=(FULL_RUN,),
        answer=ending,
        traps={"It goes on": "His tally is not the only way for it to end."},
        hint="Two failures have changed her target. Can a d100 meet it, and what if it cannot?",
        why="Hard pressed is +50. No d100 meets 125, and a third failure in a row is capture.",
        shows=("percentile.escape-target", "percentile.bearing-down-penalty"),
    ),
    Step(
        setup=MARKET,
        lead_in=(*EVADER_FIRST, *(PASS * 2 + FAIL * 2) * 2),
        rule="percentile.escape",
        rule_gives_answer=True,
        scene="On bail, Pip meets Hale again. She succeeds, fails, succeeds and fails. Now she rolls 70 against 50.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(ATTEMPT, 70),
        answer=ending,
        traps={"It goes on": "A failure ends a streak, but takes nothing off a tally."},
        hint="Count all of her successes, this one included.",
        why="This is her third success. Any three will do, in a row or not.",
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
        hint="Neither can fail. Who rolls first?",
        why="Hale goes first and cannot fail, so he reaches 3 before she rolls. In a close chase, initiative decides.",
        shows=("percentile.capture-target", "percentile.capture"),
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
        hint="Count the pursuers. As printed, does a crowd help her or hinder her?",
        why="As printed, they trip over each other. Each of the four takes 10 off her 50, and adds 10 to their own.",
        shows=("percentile.escape-target",),
    ),
    Step(
        setup=MARKET.but(evaders=(PIP, PIP.but(name="Moth", figure="runner"))),
        lead_in=(5, 3, 18, "Pip", *PASS * 6),
        rule="percentile.several",
        rule_gives_answer=True,
        scene="Pip brings a friend instead. Hale has 2 successes against Pip when he sees that Moth has the purse.",
        question="If he switches to Moth, what is his tally?",
        play=(SWITCH,),
        answer=tally,
        traps={2: "Those were against Pip."},
        hint="A tally is kept against one quarry.",
        why="He starts again from 0, and loses his streak too.",
        shows=("percentile.several",),
    ),
    Step(
        setup=SCENARIOS["the wyvern"].but(headings=False, criticals=False),
        rule="percentile.one-side",
        rule_gives_answer=True,
        scene="Far from town, a wyvern hunts Tamsin, and only she rolls. She needs 50, and rolls 35.",
        question="What is the wyvern's tally?",
        play=(ATTEMPT, 35),
        answer=tally,
        traps={0: "It needs no roll of its own."},
        hint="When only one side rolls, each roll speaks for both.",
        why="Her failure is its success, which puts it on 1 and earns it an attack.",
        shows=("percentile.escape", "percentile.one-side"),
    ),
)

IDEA = Idea(
    wants="The evaders want three successes to get away, and the pursuers want three to capture them. There is no map.",
    ends="The first to three successes wins. Three failures in a row lose.",
    round=(
        "Take turns, in order of initiative.",
        "Find your target: 25, 50 or 75 by level, and then modifiers. Lower is easier.",
        "Roll d100. Meeting the target is a success.",
    ),
)

LESSONS = {
    "chase": Lesson(
        "The percentile chase", STEPS, "That is the system. Take over from here, and get Tamsin home.", IDEA
    )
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


def _start(who: Runner, enemy: Runner) -> str:
    """What level and skill class do to a target."""
    if enemy.level == who.level:
        words = "Equal levels start from 50."
    elif enemy.level > who.level:
        words = "Against a higher level, start from 75."
    else:
        words = "Against a lower level, start from 25."
    if who.skill_class > enemy.skill_class:
        return f"{words} Having the higher skill class is −25."
    if who.skill_class < enemy.skill_class:
        return f"{words} Having the lower skill class is +25."
    return words


def _pace(action: str) -> str:
    return " A full run is −25." if action == FULL_RUN else ""


def drill_escape_target(random: Random) -> Step:
    (setup, scene), (action, words), stealthing = _pair(random), _action(random), random.random() < 0.3
    thief, guard = setup.evaders[0], setup.pursuers[0]
    return Step(
        setup=setup.but(evaders=thief.but(stealthing=stealthing)),
        lead_in=EVADER_FIRST,
        rule="percentile.escape-target",
        scene=f"{scene} The thief makes {words}{', stealthing past other guards' if stealthing else ''}.",
        question="What is the thief's target?",
        play=(action,),
        answer=target,
        hint="Start from the levels, and then take each modifier in turn. A help lowers the target.",
        why=f"{_start(thief, guard)}{' Stealthing is +30.' if stealthing else ''}{_pace(action)}",
    )


def drill_capture_target(random: Random) -> Step:
    (setup, scene), (action, words), helpers = _pair(random), _action(random), random.randint(1, 3)
    thief, guard = setup.evaders[0], setup.pursuers[0]
    return Step(
        setup=setup.but(pursuers=(guard.but(leading=True), *[guard] * helpers)),
        lead_in=(1, 20, *[10] * helpers),
        rule="percentile.pursuer-outnumbered",
        scene=f"{scene} The guard leads {helpers} more, and makes {words}.",
        question="What is the leader's target?",
        play=(action,),
        answer=target,
        hint="Start from the levels. Skill class, leading and the size of the group can all count.",
        why=f"{_start(guard, thief)} Leading adds 10, and so does each of the {helpers + 1} pursuers, the leader "
        f"included.{_pace(action)}",
        shows=("percentile.capture-target",),
    )


def drill_streak(random: Random) -> Step:
    results = random.choice(((True, True), (False, False), (True, False), (False, True)))
    (action, words), terrain = _action(random), random.randrange(-20, 25, 5)
    one, two = (PASS if passed else FAIL for passed in results)
    first, second = ("succeeds" if passed else "fails" for passed in results)
    if all(results):
        streak = "Two successes in a row are −50."
    elif any(results):
        streak = "One success and one failure make no streak."
    else:
        streak = "Two failures in a row are +50."
    plain = MARKET.targets.equal + terrain
    return Step(
        setup=MARKET.but(escape_terrain=terrain),
        lead_in=(*EVADER_FIRST, *one, *PASS, *two, *FAIL),
        rule="percentile.out-of-sight" if all(results) else "percentile.bearing-down-penalty",
        scene=f"Pip's plain target is {plain}. She {first}, then {second}, and now makes {words}.",
        question="What is her target?",
        play=(action,),
        answer=target,
        hint="Only two results in a row make a streak. Then think about how she runs.",
        why=f"{streak}{_pace(action)}",
        shows=("percentile.escape-target",),
    )


DRILLS = (drill_escape_target, drill_streak, drill_capture_target)
