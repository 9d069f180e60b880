"""The foot chase's lesson: a thief's run through a market, and a poacher's across a field."""

from ....engine.lessons import ENDINGS, Idea, Lesson, Played, Step, ending, total
from ..rules.attacks import PERCENT_A_DEGREE, shelter
from ..scenarios import SCENARIOS

CALM = 2
"""A face of the obstacle die that brings no obstacle."""
CLIMB, JUMP = 2, 3
PACES = ("Run", "Double move", "Move")
FIELD = SCENARIOS["open field"]


def lead(played: Played) -> int:
    return played.lead


def allowed(played: Played) -> list[str]:
    assert played.before.prompt
    return [option.label for option in played.before.prompt.options]


def quarrys_feet(played: Played) -> int:
    return played.state.fleeing[0].pace or 0


def shelter_percent(played: Played) -> int:
    chase = played.before.state
    return PERCENT_A_DEGREE * shelter(chase, chase.fleeing[0], chase.chasing[0]).degree  # type: ignore[arg-type]


MARKET_STEPS = (
    Step(
        setup=SCENARIOS["market"],
        lead_in=(CALM,),
        rule="foot.terrain-close",
        rule_gives_answer=True,
        scene="Pip has lifted a purse, and Sergeant Brann saw her do it. The crowded market is close terrain.",
        question="Which is the fastest pace allowed here?",
        options=PACES,
        play=("double move",),
        answer=lambda played: next(pace for pace in PACES if pace in allowed(played)),
        traps={"Run": "A run needs clear or open terrain.", "Move": "She can spend both of her actions moving."},
        hint="Ask what the crowd rules out, and take the fastest pace that is left.",
        why="A crowd leaves no room to run. Her speed is 30 ft, so two moves take her lead from 50 ft to 110.",
        shows=("foot.double-move",),
    ),
    Step(
        rule="foot.lead",
        scene="Pip leads by 110 ft. Brann, whose speed is 40 ft, shoves after her with a double move.",
        question="What is her lead now, in feet?",
        play=("double move",),
        answer=lead,
        traps={70: "A double move is twice his speed.", 80: "That is how far he goes."},
        hint="Work out how far he goes, and take that off her lead.",
        why="110 − 2 × 40 = 30. He gains 20 ft a round, so legs alone will not save her.",
        shows=("foot.double-move",),
    ),
    Step(
        lead_in=(1, JUMP, 4),
        rule="foot.improvise",
        scene="Round 2. The obstacle die shows 1: a row of barrels, Jump DC 14. Pip would rather use Tumble.",
        question="What DC must she meet?",
        play=("tumble", 12),
        answer=lambda played: played.number("foot.obstacle-quarry").dc,
        traps={14: "That is the DC for Jump.", 12: "The wrong skill makes it harder."},
        hint="She is not using the skill that the obstacle names.",
        why="Improvising adds 2. She totals 17, and rolls over the top.",
    ),
    Step(
        rule="foot.obstacle-quarry",
        scene="Pip (speed 30 ft) is over the barrels, and spends the rest of her turn moving.",
        question="How many feet does she cover this round?",
        play=("move",),
        answer=quarrys_feet,
        traps={60: "The barrels took one of her two actions, and covered no ground."},
        hint="A turn is two actions. Count how many are left for moving.",
        why="The barrels take one action, which leaves one move of 30 ft. Even an obstacle that she passes costs her "
        "ground.",
        shows=("foot.move",),
    ),
    Step(
        rule="foot.obstacle-failure",
        scene="Brann (speed 40 ft) is 60 ft behind when he meets the same barrels. He jumps, and totals 12 against 14.",
        question="What is Pip's lead when his turn ends?",
        play=("jump", 7),
        answer=lead,
        traps={20: "The attempt takes one action, and failing takes the other."},
        hint="Count the actions that the barrels cost him, and see whether any is left for moving.",
        why="Trying takes one action and failing takes the other, so the lead stays at 60 ft. But now he is past them.",
        shows=("foot.obstacle-pursuit", "foot.obstacle-failure"),
    ),
    Step(
        lead_in=(CALM,),
        rule="foot.create-obstacle",
        scene="Round 3. Pip hauls a stall over behind her. She rolls 11, and her Dexterity gives +2.",
        question="What is the DC of her obstacle?",
        play=("create obstacle", 11, CLIMB, "move"),
        answer=total("foot.create-obstacle"),
        traps={21: "Only a random obstacle is 10 + a die.", 23: "Nothing is added to her total.", 11: "Add her +2."},
        hint="An obstacle that someone makes is only as good as the check that made it.",
        why="Her total is the DC. It took her standard action, so she moves only 30 ft.",
    ),
    Step(
        rule="foot.in-stride",
        scene="Brann (speed 40 ft) is 90 ft behind. He climbs the stall with 15 against 13, and then moves.",
        question="What is Pip's lead now?",
        play=("climb", 11, "move"),
        answer=lead,
        traps={50: "That would be so for the barrels. A created obstacle, once passed, covers a move as well."},
        hint="He passed. Ask whether that action covered any ground, and then count his move.",
        why="By our house rule the climb covers a move too: 90 − 40 − 40 = 10. She gave up a move, and he lost "
        "nothing.",
        shows=("foot.in-stride", "foot.move"),
    ),
    Step(
        lead_in=(CALM,),
        rule="foot.change-terrain",
        scene="Round 4. Pip makes for the alleys, which are tight terrain. Her d3 for the wait shows 2.",
        question="In which round does the terrain change?",
        play=("change terrain", "tight", 2),
        answer=lambda played: played.state.round + 1 + played.state.countdown,  # type: ignore[attr-defined]
        traps={5: "A roll of 1 would bring it next round.", 2: "That is the wait. Count on from round 4."},
        hint="The die says how many rounds from now.",
        why="4 + 2 = 6, and it arrives as that round starts. Naming it was free, so she still has both actions.",
    ),
    Step(
        rule="foot.push-it",
        scene="With only 10 ft in hand, Pip pushes her 60 ft double move. Her Constitution check totals 20.",
        question="How many feet does she cover?",
        play=("push it", 20),
        answer=quarrys_feet,
        traps={65: "A full 5 over the DC earns another 5 ft.", 10: "That is the extra. Add her double move."},
        hint="Compare her total with DC 15, and add what that earns to her double move.",
        why="She gets 5 ft for meeting DC 15, and 5 more for beating it by 5: 60 + 10 = 70.",
    ),
    Step(
        lead_in=("charge", 10),
        rule="foot.trip",
        scene="Brann charges 80 ft, draws level and gets a hand on her. His trip totals 12, and so does her check.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(10, 10),
        answer=ending,
        traps={"Caught": "Drawing level is no catch, and his total must beat hers."},
        hint="A trip is an opposed check. Who wins a tie?",
        why="His 12 does not beat her 12, so she twists free.",
        shows=("foot.trip",),
    ),
    Step(
        lead_in=(CALM, "double move"),
        rule="foot.contest-terrain",
        scene="Round 5 began with the two level, and Pip is now 60 ft ahead. Brann wants to keep her from the alleys.",
        question="Is he near enough to contest the terrain?",
        play=("contest terrain", 5, 10, "move"),
        answer=lambda played: "Contest terrain" in allowed(played),
        traps={False: "It is the lead as the round began that counts."},
        hint="There are two leads here. Which one does a contest use?",
        why="The round began with a lead of 0, which is under 10 ft, so he may. He loses by 8 to 15, and it has cost "
        "him a move.",
    ),
    Step(
        lead_in=(CALM,),
        rule="foot.bluff",
        scene='Round 6, in tight terrain at last. "Stop, thief!" cries Pip, pointing. She rolls 8, with Bluff +3.',
        question="What is her total?",
        play=("bluff and hide", 8),
        answer=total("foot.bluff"),
        traps={11: "Tight terrain adds 4.", 7: "The −4 is for open terrain."},
        hint="Add her die and her skill, and then think about where she is.",
        why="Tight terrain adds 4. It will go on her Hide check too, if Brann falls for it.",
    ),
    Step(
        lead_in=(5, 7, 6),
        rule="foot.terrain-tight",
        scene="He looks the wrong way, and her Hide of 17 beats his Spot. Pip (speed 30 ft) has one move left.",
        question="How many feet does she cover?",
        play=("move",),
        answer=quarrys_feet,
        traps={30: "Tight terrain halves all movement."},
        hint="Start from one move, and remember what the alleys do to it.",
        why="Half of 30 ft is 15. She squeezes along behind a rain barrel.",
        shows=("foot.move",),
    ),
    Step(
        rule="foot.search",
        scene="Brann searches for her. His Spot totals 16, against her Hide of 17.",
        question="What happens to the chase?",
        options=ENDINGS,
        play=(10,),
        answer=ending,
        traps={"It goes on": "He gets one search, and nobody else can see her."},
        hint="Compare the two totals. If he misses her, who else is looking?",
        why="His one search falls short, and nobody can see her as the round ends. Pip keeps the purse.",
        shows=("foot.search",),
    ),
)

FIELD_STEPS = (
    Step(
        setup=FIELD.but(pursuers=FIELD.pursuers[:1], lead=240, escape_lead=None),
        lead_in=(CALM,),
        rule="foot.lay-of-the-land",
        scene="Outside town, Wren the poacher tries a shortcut. Her area knowledge totals 18, and the hound's 6.",
        question="How many feet does the shortcut gain her?",
        play=("lay of the land", 12, 6),
        answer=total("foot.lay-of-the-land"),
        traps={12: "Only full fives of the margin count.", 10: "Winning is worth 5 ft of its own."},
        hint="Find the margin. There is something for winning, and something for each full 5 of it.",
        why="She gets 5 for winning and 10 for the margin, but it cost an action that could have covered 30.",
    ),
    Step(
        lead_in=("move",),
        rule="foot.run",
        scene="Wren moves on, to lead by 285 ft. This is open terrain, so Bramble the hound (speed 40 ft) runs.",
        question="What is her lead now?",
        play=("run",),
        answer=lead,
        traps={205: "That is a double move. A run is 4 × speed.", 160: "That is how far he goes."},
        hint="Work out how far a run takes him, and take that off her lead.",
        why="285 − 4 × 40 = 125. With Constitution 15, he can keep this up for 15 rounds before he needs a check.",
        shows=("foot.run",),
    ),
    Step(
        lead_in=(CALM, "move"),
        rule="foot.ranged",
        scene="Round 2 began with a lead of 125 ft, in open terrain. Wren moves on to 155 ft, turns and shoots.",
        question="What percentage of concealment has the hound?",
        play=("shoot", 4),
        answer=shelter_percent,
        traps={75: "Use the lead as the round began.", 20: "That is the miss chance that it gives."},
        hint="Pick the lead that counts for a shot, and see how many full steps of open terrain fit in it.",
        why="The round began at 125 ft, which holds two full fifties: 2 × 25% = 50%. We read that as a 20% miss "
        "chance.",
        shows=("foot.cover-open",),
    ),
)

IDEA = Idea(
    wants="The quarry wants to get away, and the pursuers want to lay hands on them. The lead between them is "
    "counted in feet.",
    ends="The quarry is caught when tripped, felled or turned to fight, and escapes by hiding, reaching safety or "
    "getting far enough ahead.",
    round=(
        "The game master rolls for an obstacle.",
        "The quarry has two actions, to move or to try a trick.",
        "Each pursuer has two actions, to close the gap or to attack.",
    ),
)

LESSONS = {
    "chase": Lesson(
        "Foot chases",
        MARKET_STEPS + FIELD_STEPS,
        "Those are the rules that decide a chase. Take over from here to see if Wren reaches the woods.",
        IDEA,
    )
}
