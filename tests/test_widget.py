"""The widget's Python side, with no browser: traits, messages and closing."""

import json
from contextvars import Context, ContextVar

import altair as alt
import ipywidgets as w
import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.widgets.loading import chase_class
from chasewidgets.widgets.view import Runtime
from tests.stories import Screen, duel

each_ruleset = pytest.mark.parametrize("name", rulesets.NAMES)


def test_traits_follow_play_and_are_read_only():
    chase, label, seen = duel(), w.Label(), []
    w.dlink((chase, "lead"), (label, "value"), str)
    chase.observe(lambda _: seen.append((chase.round, chase.lead, chase.speeds)), "round")
    assert (chase.prompt.kind, chase.prompt.actor, str(chase.prompt.dice)) == ("roll", "Daggron", "1d20")
    chase.answer(13)
    chase.answer(" 3 ")
    assert (label.value, seen) == ("3", [(1, 3, {"Daggron": 16, "Adam": 6})])
    with pytest.raises(Exception, match="read-only"):
        chase.lead = 9


def test_history_is_tidy_and_follows_undo():
    chase = duel(13, 3)
    assert chase.history[2:] == [
        {"round": 1, "name": "Daggron", "lead": 3, "speed": 16},
        {"round": 1, "name": "Adam", "lead": 3, "speed": 6},
    ]
    chase.undo()
    assert [row["round"] for row in chase.history] == [0, 0]


def test_no_participants_gives_the_first_scenario_and_participants_give_the_printed_rule():
    assert cw.TrackChase().setup == cw.TrackChase.scenario(cw.TrackChase.scenarios[0]).setup
    setup = cw.TrackChase(quarry={"name": "A"}, pursuers=[{"name": "B"}]).setup
    assert (setup.goal, setup.head_start, setup.title) == (None, 0, "")
    assert cw.TrackChase.scenario(" Harbor_Swim", goal=3).setup.goal == 3


def test_a_slider_drives_the_setup_until_play_begins():
    chase, slider = cw.TrackChase(), w.IntSlider(2)
    w.dlink((slider, "value"), (chase, "setup"), lambda points: {"head_start": points})
    slider.value = 5
    assert chase.lead == 5
    chase.answer(10)
    slider.value = 7
    assert (chase.lead, len(chase.events)) == (5, 1)
    assert "Reset" in chase.notices[0]
    chase.reset()
    assert (chase.lead, chase.events, chase.notices) == (7, [], [])


def test_a_refused_setup_changes_nothing():
    chase = cw.TrackChase()
    for bad in ({"goal": -1}, chase.setup.model_copy(update={"goal": "far"}), 7):
        with pytest.raises(cw.ChaseError):
            chase.setup = bad
    assert chase.setup.goal == 10


def test_reset_can_be_undone_and_only_a_seed_repeats_the_dice():
    seeded, free = cw.TrackChase(seed=1), cw.TrackChase(goal=1000, head_start=500)
    for chase in (seeded, free):
        chase.play(20)
        events = chase.events
        chase.reset()
        chase.play(20)
        assert (chase.events == events) == (chase is seeded)
        chase.undo()
        chase.undo()
        assert chase.events == events


def test_typed_and_automatic_dice_mix_and_undo_rerolls_nothing():
    chase = duel(20, seed=3)
    chase.step()
    rolled = chase.events
    chase.undo()
    chase.step()
    assert chase.events == rolled
    assert rolled[0].faces == (20,)


@each_ruleset
def test_charts_are_valid_altair(name):
    chase = chase_class(name)(seed=1)
    chase.play()
    assert isinstance(chase.chart(), alt.VConcatChart)
    assert max(row["round"] for rows in chase.chart().to_dict()["datasets"].values() for row in rows) == chase.round


def test_the_boards_charts_are_valid_altair():
    from chasewidgets.reports.lines import board_charts

    for spec in board_charts().values():
        alt.LayerChart.validate(spec)
    assert json.loads(cw.TrackChase().runtime.charts).keys() == board_charts().keys()


def test_a_click_is_one_message_that_does_not_grow():
    chase = duel(goal=100_000, head_start=50_000, seed=1)
    screen, sizes = Screen(chase), []
    for rounds in (9, 489):
        chase.play(rounds)
        (frame,) = screen.send("round")
        sizes.append(len(json.dumps(frame)))
    assert chase.round == 500
    assert sizes[1] < sizes[0] * 1.05


def test_each_frame_says_what_can_be_undone_and_redone():
    screen, offers = Screen(duel()), []
    for intent in ("step", "undo", "redo"):
        screen.send(intent)
        offers.append((screen.head["undo"], screen.head["redo"]))
    assert offers == [(True, False), (False, True), (True, False)]


def test_next_round_waits_for_a_person_and_their_answer_finishes_the_round():
    chase = cw.TrackChase.scenario("wolves", seed=1)
    screen = Screen(chase)
    screen.send("control", name="Fang", field="rolls", person=True)
    screen.send("round")
    screen.send("round")
    assert (chase.round, chase.prompt.actor) == (0, "Fang")
    screen.send("answer", value="4", turn=screen.head["turn"])
    assert chase.round == 1


def test_handing_over_mid_chase_lasts_through_a_reset_with_no_notice():
    chase = duel(13, 3)
    for name in ("Adam", "Daggron"):
        chase.hand_over(name, "rolls", True)
    assert chase.prompt.person
    assert chase.notices == []
    chase.reset()
    assert chase.prompt.person


def test_a_late_answer_never_lands_on_the_next_prompt():
    chase = duel()
    screen = Screen(chase)
    turn = screen.head["turn"]
    screen.send("answer", value="14", turn=turn)
    (reply,) = screen.send("answer", value="14", turn=turn)
    assert "already answered" in reply["text"]
    assert len(chase.events) == 1


def test_a_failing_tactic_shows_in_the_widget_and_changes_nothing():
    chase = cw.VehicleChase(seed=1, tactics=dict.fromkeys(cw.VehicleChase.ruleset.tactics, lambda *_: 1 / 0))
    (reply,) = Screen(chase).send("round")
    assert "ZeroDivisionError" in reply["text"]
    assert chase.events == []


@each_ruleset
def test_the_copied_python_gives_back_each_scenario(name):
    for scenario in chase_class(name).scenarios:
        chase = chase_class(name).scenario(scenario)
        names = {}
        exec(chase.as_python(), names)
        assert names["chase"].setup == chase.setup
        chase.close()


@each_ruleset
def test_close_frees_every_widget(name):
    Runtime.shared()
    before = set(w.widgets.widget._instances)
    chase = chase_class(name)(seed=1)
    chase.controller.open_below(chase.controller.branch(), "A branch")
    chase.player_view()
    chase.setup = {"title": "Changed"}
    chase.play()
    lesson, launcher = type(chase).lesson(), cw.Launcher()
    Screen(lesson).send("free")
    launcher.start(name, chase.scenarios[1])
    for widget in (chase, lesson, launcher):
        widget.close()
    assert [widget for key, widget in w.widgets.widget._instances.items() if key not in before] == []


def test_chases_nest_and_have_a_stable_repr():
    chase = duel(13, 3)
    assert w.Tab([w.HBox([chase])]).children[0].children == (chase,)
    assert chase._repr_mimebundle_()[0]["text/plain"] == "<TrackChase: round 1, lead 3, under way>"


def test_ticking_a_player_keeps_the_dice():
    chase = cw.TrackChase()
    seed = chase.game.origin.seed
    chase.hand_over("Vesper", "rolls", True)
    assert chase.setup.quarry.rolls == "person"
    assert chase.game.origin.seed == seed


def test_a_waiting_setup_is_still_announced_after_undoing_to_the_start():
    chase = duel(13)
    chase.setup = {"head_start": 1}
    chase.undo()
    assert "waiting" in chase.notices[0]


def test_an_observer_that_raises_leaves_no_view_stale():
    chase = duel(13)
    screen = Screen(chase.player_view())
    chase.observe(lambda _: 1 / 0, "round")
    with pytest.raises(ZeroDivisionError):
        chase.answer(3)
    assert screen.head["round"] == 1


def test_an_unknown_keyword_names_the_known_ones():
    with pytest.raises(cw.ChaseError, match="Did you mean 'samples'"):
        duel().odds(sample=3)


def test_a_kept_choice_is_made_without_asking_until_it_is_taken_back():
    chase = cw.StanceChase(
        evaders={"name": "Ash", "chooses": "person"}, pursuers={"name": "Bo"}, escape_gap=999, seed=1
    )
    screen = Screen(chase)
    assert screen.head["waiting"]
    screen.send("answer", value="Evasive stance", habit=True, turn=screen.head["turn"])
    screen.send("round")
    assert [str(each) for each in chase.events].count("Ash chooses: Evasive stance.") == chase.round == 2
    assert not screen.head["waiting"]
    ((name, decision, _),) = screen.head["habits"]
    screen.send("forget", name=name, decision=decision)
    screen.send("round")
    assert (chase.round, screen.head["waiting"], screen.head["habits"]) == (2, True, [])


def test_a_secret_choice_cannot_be_kept():
    screen = Screen(cw.VehicleChase(prey={"name": "A", "chooses": "person"}, lead=10))
    screen.send("answer", value=screen.head["prompt"]["options"][0]["id"], habit=True, turn=screen.head["turn"])
    assert screen.head["habits"] == []


def test_a_widget_that_a_click_makes_belongs_to_the_cell_of_the_one_that_was_clicked(monkeypatch):
    """marimo finds the cell in a context variable."""
    cell, owners = ContextVar("cell", default=None), []
    cell.set("the launcher's")
    launcher = cw.Launcher()
    monkeypatch.setattr(w.Widget, "_widget_construction_callback", lambda widget: owners.append(cell.get()))
    Context().run(launcher.start, "track", "airship")
    assert set(owners) == {"the launcher's"}


def test_a_runtime_whose_comm_was_closed_is_replaced():
    first = cw.TrackChase().runtime
    first.comm.close()
    assert cw.TrackChase().runtime is not first
