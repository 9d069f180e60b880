"""What the player view and the players' story leave out of their data."""

import json
from random import Random

import pytest
from hypothesis import given

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.widgets.loading import chase_class
from tests.stories import Screen, duel
from tests.test_contract import new_game, seeds, wander

AWKWARD = '<b>Zoë</b> & "Co" 🐎'


def watch(chase, side="players"):
    return Screen(chase.player_view(side))


def test_notes_changes_seeds_and_the_other_sides_numbers_are_absent():
    chase = duel(seed=987654321)
    screen = watch(chase, "pursuers")
    chase.override("Adam", modifier="Cursed ring", amount=-1)
    chase.override(note="The airship is a trap")
    chase.answer(13)
    chase.answer(3)
    sent = json.dumps(screen.frames)
    assert [word for word in ("987654321", "Cursed", "trap", "escaped", "prompt") if word in sent] == []
    rolls = [event for event in screen.frames[-1]["pages"][-2]["events"] if event["kind"] == "roll"]
    assert [roll.get("parts") for roll in rolls] == [None, (("modifiers", 2),)]
    assert [(roll["actor"], roll.get("faces"), roll["total"]) for roll in rolls] == [
        ("Daggron", None, 16),
        ("Adam", (3,), 5),
    ]


def test_the_player_view_takes_no_orders():
    chase = duel()
    screen = watch(chase)
    for intent in ("round", "step", "answer", "reset", "advice"):
        assert [reply["type"] for reply in screen.send(intent, value=5, turn=0)] == ["error"]
    assert chase.events == []


def test_a_locked_in_maneuver_is_in_nobodys_data():
    def sent_after(pick):
        chase = cw.VehicleChase(seed=1)
        screens = [Screen(chase), watch(chase, "predators"), watch(chase, "prey")]
        while chase.prompt.kind != "choice":
            chase.step()
        chase.answer(chase.prompt.options[pick])
        return [screen.frames for screen in screens], chase.events, repr(chase.state), chase.odds(200, seed=1)

    assert sent_after(0) == sent_after(-1)


@pytest.mark.parametrize("name", rulesets.NAMES)
@given(seed=seeds)
def test_hidden_runners_and_the_other_sides_meters_are_absent(name, seed):
    chase = chase_class(name).of(new_game(name, seed))
    screens = {side: watch(chase, side) for side in ("quarry", "pursuit", "players")}
    for _ in wander(chase.game, Random(seed), 60):
        for side, screen in screens.items():
            others = [who for who in chase.state.everyone if who.side != side]
            tokens = {token["name"]: token for token in screen.head["track"]["tokens"]}
            assert not any(who.hidden and who.name in tokens for who in others)
            assert not any("meter" in tokens.get(who.name, ()) for who in others)
    chase.close()


def test_a_hidden_quarrys_distance_changes_nothing_that_the_pursuit_is_sent():
    def sent_at(lead):
        chase = cw.FootChase(seed=1)
        chase.override(chase.state.fleeing[0].name, hidden=True, lead=lead)
        return watch(chase, "pursuit").frames

    assert sent_at(30) == sent_at(90)


def test_the_story_is_for_players_unless_the_game_master_asks(tmp_path):
    chase = duel(3, 13)
    chase.override(note="Daggron lets himself be taken")
    for name in ("story.md", "story.html"):
        assert "be taken" not in chase.export(tmp_path / name).read_text(encoding="utf-8")
        assert "be taken" in chase.export(tmp_path / name, "gm").read_text(encoding="utf-8")


def test_names_stay_text_in_exports(tmp_path):
    chase = duel(13, 3, quarry={"name": AWKWARD}, pursuers=[{"name": "</script>*x*"}])
    page = chase.export(tmp_path / "story.html").read_text(encoding="utf-8")
    assert "<b>Zoë" not in page
    assert page.count("</script>") == page.count("<script type=") == 4
    story = chase.export(tmp_path / "story.md").read_text(encoding="utf-8")
    assert '&lt;b&gt;Zoë&lt;/b&gt; &amp; "Co" 🐎' in story
    assert r"\*x\*" in story


def test_the_recap_says_who_is_where():
    assert repr(duel(13, 3).recap()) == "[Daggron: 3 points ahead, Adam: 3 points behind]"


def test_a_hidden_name_does_not_hide_a_longer_one(tmp_path):
    chase = cw.FootChase(pursuers=[{"name": "Guard"}] * 2, lead=200, seed=1)
    chase.override("Guard", hidden=True)
    chase.play_round()
    story = chase.export(tmp_path / "story.md", "quarry").read_text(encoding="utf-8")
    assert "Guard 2" in story.split("## Round 1")[1]
