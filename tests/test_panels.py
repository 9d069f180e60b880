"""The panels' commands, as the page sends them."""

import json

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from tests.stories import Screen

each_ruleset = pytest.mark.parametrize("name", rulesets.NAMES)


def chase_of(name, **options):
    return getattr(cw, f"{name.title()}Chase")(seed=1, **options)


def race(*faces, **fields):
    """Ann leads Bo by 8 points."""
    fields = {"head_start": 8, "goal": 30, **fields}
    chase = cw.TrackChase(quarry={"name": "Ann"}, pursuers=[{"name": "Bo"}], seed=1, **fields)
    for face in faces:
        chase.answer(face)
    return chase, Screen(chase)


def ask(screen, command, /, *buffers, **content):
    """The reply to a request."""
    return screen.send(command, *buffers, request=1, **content)[-1]


def refused(screen, command, /, **content):
    reply = ask(screen, command, **content)
    assert reply["type"] == "error"
    return reply["text"], list(reply.get("path", ()))


# Setup


@each_ruleset
def test_the_form_starts_and_copies_each_scenario(name):
    chase = chase_of(name)
    screen = Screen(chase)
    for scenario in ask(screen, "get_setup_form")["scenarios"]:
        key = scenario["value"]
        typed = {"values": json.loads(json.dumps(ask(screen, "get_setup", scenario=key)["values"])), "scenario": key}
        ask(screen, "start_setup", **typed)
        names = {}
        exec(ask(screen, "get_python", **typed)["text"], names)
        assert chase.setup == names["chase"].setup == chase.ruleset.scenarios[key]


def test_setup_asks_before_replacing_a_chase_under_way_and_undo_brings_it_back():
    chase, screen = race(10, 10)
    typed = {"values": ask(screen, "get_setup")["values"] | {"goal": "40"}, "scenario": None}
    assert (ask(screen, "start_setup", **typed)["round"], chase.setup.goal) == (2, 30)
    ask(screen, "start_setup", **typed, replace=True)
    assert (chase.round, chase.setup.goal) == (0, 40)
    chase.undo()
    assert (chase.round, chase.setup.goal) == (1, 30)


def test_a_draft_is_known_to_a_rerun_cell_and_to_a_resumed_chase(tmp_path):
    chase, screen = race()
    chase.hand_over("Ann", "rolls", True)
    chase.setup = {"pursuers": [{"name": "Cy"}]}
    present, first = ask(screen, "get_setup")["keys"]
    assert present != first
    assert ask(race()[1], "get_setup")["keys"][0] == first
    assert ask(Screen(cw.load(chase.save(tmp_path / "chase.json"))), "get_setup")["keys"][0] == present


# Game master


@each_ruleset
def test_every_setting_on_offer_takes_back_the_value_that_it_shows(name):
    chase = chase_of(name)
    chase.play_round()
    screen = Screen(chase)
    for who in (None, chase.state.fleeing[0].name, chase.state.chasing[0].name):
        for setting in ask(screen, "get_settings", who=who)["settings"]:
            value = setting["value"]
            if not isinstance(value, bool):
                value = (
                    ", ".join(map(str, value))
                    if isinstance(value, list | tuple)
                    else ""
                    if value is None
                    else str(value)
                )
            reply = ask(screen, "change_setting", who=who, name=setting["field"]["name"], value=value)
            assert reply["type"] == "said", reply
            chase.undo()


def test_each_change_is_confirmed_with_its_own_sentence():
    _, screen = race(4, 4)
    assert "The seal is a fake" in ask(screen, "add_note", note="The seal is a fake")["text"]
    assert "30 is changed to 40" in ask(screen, "change_setting", who="Bo", name="speed", value="40")["text"]
    assert "+2 from Haste" in ask(screen, "add_modifier", who="Bo", modifier="Haste", amount="+2", lasts=3)["text"]
    assert "Dog joins" in ask(screen, "bring_in", who="Bo", newcomer="Dog")["text"]
    assert "Dog leaves" in ask(screen, "take_out", who="Dog")["text"]
    assert "escaped" in ask(screen, "end_chase", ending="escaped")["text"]
    assert "Reopened" in ask(screen, "reopen")["text"]


@pytest.mark.parametrize(
    ("command", "typed", "text", "box"),
    [
        ("change_setting", {"who": "Bo", "name": "speed", "value": "fast"}, "Bo: Speed should be a whole", "speed"),
        ("change_setting", {"who": None, "name": "lead", "value": "far"}, "Lead must be a whole", "lead"),
        ("change_setting", {"who": None, "name": "escape_gap", "value": "0"}, "Lead to escape should be", "escape_gap"),
        ("add_modifier", {"who": "Bo", "modifier": "", "amount": "2", "lasts": 1}, "Modifier needs a name", "modifier"),
        ("add_modifier", {"who": "Bo", "modifier": "Haste", "amount": "", "lasts": 1}, "Amount must be", "amount"),
        ("add_note", {"note": " "}, "Note ", "note"),
        ("go_back", {"round": "5"}, "End of round must be a whole number from 0 to 1", "round"),
    ],
)
def test_a_refused_change_marks_its_box_and_changes_nothing(command, typed, text, box):
    chase, screen = race(4, 4)
    before = chase.events
    said, path = refused(screen, command, **typed)
    assert (said[: len(text)], path, chase.events) == (text, [box], before)


def test_a_newcomer_like_someone_hidden_is_hidden_too():
    chase = cw.FootChase(quarry={"name": "Ann"}, pursuers=[{"name": "Bo"}, {"name": "Spy"}], seed=1)
    chase.override("Spy", hidden=True)
    screen, players = Screen(chase), Screen(chase.player_view("quarry"))
    ask(screen, "bring_in", who="Spy", newcomer="Shade")
    ask(screen, "bring_in", who="Bo", newcomer="Dog")
    assert [who.hidden for who in chase.state.chasing] == [False, True, True, False]
    assert "Dog" in str(players.received)
    assert "Shade" not in str(players.received)


def test_a_branch_leaves_the_chase_and_going_back_does_not():
    chase, screen = race(10, 10, 10, 10)
    ask(screen, "go_back", round="1", branch=True)
    [branch] = chase.channel.companions
    assert (chase.round, branch.channel.game.state.round) == (2, 1)
    ask(screen, "go_back", round="1")
    assert chase.round == 1


# Tune

WISH = {"axes": [{"path": "goal", "values": "10-14"}, {"path": "", "values": ""}], "escape": "100%", "rounds": ""}


def finished(screen, command, wish=WISH):
    def is_done(message):
        return message["type"] == "error" or message.get("found_for") or message.get("chart")

    return screen.wait_for(is_done, command, wish=wish)


def test_the_nearest_is_started_only_after_asking_and_keeps_later_ticks():
    chase, screen = race(10, 10, head_start=2)
    assert finished(screen, "find_nearest")["text"].startswith("Nearest: Goal 10.")  # The shortest way to go.
    chase.hand_over("Ann", "rolls", True)
    assert (ask(screen, "start_tuned", wish=WISH)["type"], chase.round) == ("under_way", 1)
    ask(screen, "start_tuned", wish=WISH, replace=True)
    assert (chase.round, chase.setup.goal, chase.setup.sheets("quarry")[0].rolls) == (0, 10, "person")


@pytest.mark.parametrize("since", ["the wish", "the setup", "a chart"])
def test_a_stale_result_is_never_started(since):
    chase, screen = race(head_start=2)
    finished(screen, "find_nearest")
    if since == "the setup":
        chase.setup = {"pursuers": [{"name": "Cy"}]}
    if since == "a chart":
        finished(screen, "chart_odds")
    wish = WISH | {"escape": "10"} if since == "the wish" else WISH
    assert "out of date" in refused(screen, "start_tuned", wish=wish)[0]
    assert chase.setup.goal == 30


def test_tune_says_when_the_wish_is_out_of_reach():
    result = finished(race(head_start=2)[1], "find_nearest", WISH | {"rounds": "90"})
    assert result["text"].endswith("Your wish is out of reach by changing only Goal.")


def test_the_chart_has_each_value_and_counts_those_left_out():
    result = finished(race(head_start=11)[1], "chart_odds")
    assert "Left out: 2 setups" in result["text"]  # A goal of 10 or 11 is within the head start.
    assert [f'"x": {goal}' in json.dumps(result["chart"]) for goal in range(11, 15)] == [False, True, True, True]


@pytest.mark.parametrize(
    ("axes", "text", "box"),
    [
        ([("goal", "10, twelve")], "got 'twelve'", "values0"),
        ([("goal", "10"), ("goal", "12")], "two different", "path1"),
        ([("goal", "10-200"), ("pursuers.speed", "1-200")], "over 2,500 setups", "values1"),
        ([("goal", "2-4")], "Head start must be less than", "values0"),
    ],
)
def test_tune_marks_the_box_that_it_cannot_use(axes, text, box):
    wish = WISH | {"axes": [{"path": path, "values": values} for path, values in axes]}
    said, path = refused(race()[1], "chart_odds", wish=wish)
    assert text in said
    assert path == [box]


@each_ruleset
def test_tune_reads_the_values_that_it_suggests(name):
    screen = Screen(chase_of(name))
    for field in ask(screen, "get_tunables")["fields"]:
        wish = WISH | {"axes": [{"path": field["path"], "values": field["values"]}]}
        assert ask(screen, "chart_odds", wish=wish)["type"] == "done", field


# Save


def test_a_download_opens_below_and_a_bad_file_opens_nothing():
    chase, screen = race(10, 10, title="Over the <roofs>")
    saved = ask(screen, "download_chase")
    assert saved["name"] == "over-the-roofs-round-1.json"
    assert ask(screen, "open_file", saved["content"][:99], name="cut.json")["type"] == "error"
    ask(screen, "open_file", saved["content"], name=saved["name"])
    [opened] = chase.channel.companions
    assert opened.channel.game.events == chase.events


@pytest.mark.parametrize("format", ["md", "html"])
def test_only_the_game_masters_story_has_their_notes(format):
    chase, screen = race(10, 10)
    chase.override(note="The seal is a fake")
    for audience in [choice["value"] for choice in ask(screen, "get_audiences")["choices"]]:
        story = ask(screen, "download_story", audience=audience, format=format)
        assert ("a fake" in story["text"]) == (audience == "gm")


# Repairs

SAL = {"name": "Sal", "skill": "+9", "hired": False, "equipped": True}


def wrecked(**hp):
    """A vehicle chase that is over, in which each sedan has 34 HP unless it is named here."""
    chase = cw.VehicleChase(prey={"name": "Ann"}, predators=[{"name": "Bo"}, {"name": "Cy"}], lead=10, seed=1)
    for name, left in hp.items():
        chase.override(name, hp=left)
    if not chase.outcome:
        chase.override(end="stopped")
    return chase, Screen(chase)


def job(screen, name):
    return next(each for each in ask(screen, "get_repairs")["jobs"] if each["name"] == name)


def test_only_a_vehicle_chase_has_repairs():
    assert [name for name in rulesets.NAMES if "Repairs" in Screen(chase_of(name)).head["panels"]] == ["vehicle"]


def test_a_day_of_typed_dice_is_taken_into_the_next_chase():
    chase, screen = wrecked(Bo=10)
    ask(screen, "repair", who="Bo", mechanic=SAL, work="dice", dice="6")
    assert job(screen, "Bo")["wanted"] == "3d6: HP restored"
    ask(screen, "repair", who="Bo", mechanic=SAL, work="dice", dice="2 3 4")
    assert (job(screen, "Bo")["hp"], job(screen, "Bo")["mechanic"]["name"]) == (19, "Sal")
    ask(screen, "rematch", leave_behind=[])
    assert (chase.outcome, chase.state.named("Bo").hp) == (None, 19)


def test_the_computer_works_a_day_or_to_the_end_and_it_can_be_taken_back():
    _, screen = wrecked(Bo=5)
    ask(screen, "repair", who="Bo", mechanic=SAL, work="day")
    assert job(screen, "Bo")["days"] == 1
    ask(screen, "repair", who="Bo", mechanic=SAL | {"skill": "half typed"}, work="undo")
    assert job(screen, "Bo")["hp"] == 5
    ask(screen, "repair", who="Bo", mechanic=SAL | {"skill": "20"}, work="all")
    assert job(screen, "Bo")["hp"] == 34


def test_repairs_mark_the_box_at_fault():
    _, screen = wrecked(Bo=10)
    text, path = refused(screen, "repair", who="Bo", mechanic=SAL | {"skill": "lots"}, work="day")
    assert (text.partition(" a whole")[0], path) == ("Skill should be", ["skill"])
    assert refused(screen, "repair", who="Bo", mechanic=SAL, work="dice", dice="21")[1] == ["dice"]


def test_a_new_chase_leaves_behind_only_those_whom_the_button_named():
    chase, screen = wrecked(Cy=0)
    assert list(ask(screen, "get_repairs")["stranded"]) == ["Cy"]
    assert "Cy" in refused(screen, "rematch", leave_behind=[])[0]
    ask(screen, "rematch", leave_behind=["Cy"])
    assert [who.name for who in chase.state.everyone] == ["Ann", "Bo"]


def test_a_new_chase_does_not_replace_one_under_way():
    chase = chase_of("vehicle")
    chase.play_round()
    assert "under way" in refused(Screen(chase), "rematch", leave_behind=[])[0]
    assert chase.round == 1
