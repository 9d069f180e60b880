"""The board, the recap, the chart and the traits say the same, however a chase ends."""

import json
from contextlib import suppress
from random import Random

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.engine import at_random
from chasewidgets.widgets.loading import chase_class
from tests.stories import Screen, duel

SCENES = [(name, scenario) for name in rulesets.NAMES for scenario in rulesets.named(name).scenarios]
each_ruleset = pytest.mark.parametrize("name", rulesets.NAMES)


def meddle(chase, random):
    who = random.choice(chase.state.everyone)
    changes = [
        (None, {"lead": random.randint(0, 30)}),
        (who.name, {"lead": random.randint(0, 30)}),
        (who.name, {"status": random.choice(chase.ruleset.statuses(who))}),
        (None, {"add": {"name": "Newcomer"}, "side": who.side}),
        (None, {"end": random.choice(list(cw.Outcome))}),
        (None, {"reopen": True}),
    ]
    name, change = random.choice(changes)
    with suppress(cw.ChaseError):
        chase.override(name, **change)


def check_ending(chase, screen):
    ruleset, state, head = chase.ruleset, chase.state, screen.head
    tokens = {token["name"]: token for token in head["track"]["tokens"]}
    recap = {each["name"]: each["text"] for each in head["ending"]["cast"]}
    charted = {row["name"]: row["lead"] for row in chase.history}
    assert head["ending"]["outcome"] == chase.outcome
    assert recap == {each.name: each.text for each in chase.recap()}
    assert list(recap) == [who.name for who in chase.state.people if chase.state.host(who).name in tokens]

    drawn = [row for page in screen.send("more", depth=999)[0]["pages"] for row in page["rows"] if "lead" in row]
    assert {row["name"]: row["lead"] for row in drawn}.items() <= charted.items()
    assert chase.lead in charted.values()
    if gap := head["track"].get("gap"):
        assert gap["label"] == ruleset.describe_lead(state, chase.lead)
        assert charted[gap["runner"]] == charted[gap["pursuer"]] == chase.lead

    for name, token in tokens.items():
        who = state.named(name)
        if who.fate:
            assert token["tags"][0] == recap[name].split(",")[0] == who.fate
        elif lead := charted[name]:
            way = "ahead" if (lead > 0) == (who.side == "quarry") else "behind"
            assert recap[name].startswith(f"{ruleset.describe_lead(state, abs(lead))} {way}")
        else:
            assert recap[name].startswith("level")

    fates = {who.fate for who in state.fleeing} - {"left"}
    if chase.outcome == "caught":
        assert not fates & {None, "escaped", "shaken off"}
    if chase.outcome == "escaped":
        assert "caught" not in fates


@pytest.mark.parametrize(("name", "scenario"), SCENES)
@pytest.mark.parametrize("meddling", [0, 0.15])
def test_every_ending_reads_the_same_everywhere(name, scenario, meddling):
    tactics = {decision.name: at_random(decision) for decision in rulesets.named(name).decisions}
    for seed in range(4):
        chase = chase_class(name).scenario(scenario, seed=seed, tactics=tactics if seed % 2 else None)
        random = Random(seed)
        for _ in range(60):
            if not chase.outcome:
                random.choice([chase.step, chase.play_round])()
            if random.random() < meddling * (4 if chase.outcome else 1):
                meddle(chase, random)
            elif chase.outcome:
                break
        if not chase.outcome:
            chase.override(end="stopped")
        check_ending(chase, Screen(chase))
        chase.close()


def test_a_pursuer_whose_score_overshoots_is_level_everywhere():
    # Daggron has 1 + 3 = 4 and Adam 20 + 3 = 23, so Adam's tally passes his.
    chase = duel(1, 20)
    assert chase.outcome == "caught"
    daggron, adam = Screen(chase).head["track"]["tokens"]
    assert chase.lead == daggron["at"] - adam["at"] == 0
    assert chase.recap()[1].text == "level"


def test_the_lead_at_the_end_is_over_those_who_were_last_in_the_chase():
    chase = cw.StanceChase(evaders={"name": "Ash"}, pursuers=[{"name": "Bo"}, {"name": "Cy"}], escape_gap=999, seed=1)
    chase.override("Bo", lead=200)
    chase.override("Cy", lead=400)
    chase.override("Bo", status="gave up")
    chase.play_round()
    chase.override("Cy", lead=900)
    chase.override("Cy", status="gave up")
    assert (chase.outcome, chase.lead, chase.history[-1]["lead"]) == ("escaped", 900, 900)


def test_someone_hidden_from_the_start_is_not_in_the_players_charts(tmp_path):
    chase = cw.FootChase(quarry={"name": "Q"}, pursuers=[{"name": "Seen"}, {"name": "Lurker"}], seed=1)
    live = Screen(chase.player_view())
    chase.override("Lurker", hidden=True)
    assert live.frames[-1]["keep"] == 0
    assert "Lurker" not in json.dumps(live.frames[-1])
    chase.play_round()
    assert "Lurker" not in json.dumps(Screen(chase.player_view()).frames)
    assert "Lurker" not in chase.export(tmp_path / "story.html").read_text(encoding="utf-8")


@each_ruleset
def test_the_players_story_introduces_a_newcomer_unless_they_are_hidden(name, tmp_path):
    chase = chase_class(name)(seed=1)
    chase.override(add={"name": "Latecomer"})
    chase.override(add={"name": "Lurker"}, hidden="yes")
    story = chase.export(tmp_path / "story.md").read_text(encoding="utf-8")
    assert "Latecomer joins the pursuit" in story
    assert "Lurker" not in story + json.dumps(Screen(chase.player_view()).frames)


@each_ruleset
def test_a_quarry_cannot_be_shaken_off(name):
    chase = chase_class(name)()
    with pytest.raises(cw.ChaseError, match="shaken off"):
        chase.override(chase.state.fleeing[0].name, status="shaken off")
