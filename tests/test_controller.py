"""A chase in use: the lock, messages, companions, ticks and recovery."""

import asyncio
import threading

import pytest

import chasewidgets as cw
from chasewidgets.controller import board
from chasewidgets.controller.play import Round
from chasewidgets.storage import recovery
from tests.stories import Screen, duel


@pytest.mark.parametrize("from_a_cell", [True, False])
def test_a_click_waits_for_an_action_on_another_thread(from_a_cell):
    chase, order = duel(goal=100, head_start=50, seed=1), []
    screen = Screen(chase)
    click = threading.Thread(target=lambda: (screen.send("undo"), order.append("click")))

    def interrupt(_):
        chase.unobserve(interrupt, "round")
        click.start()
        click.join(0.3)  # With no lock, the click is done long before this, in the middle of the action.
        order.append("action")

    chase.observe(interrupt, "round")
    chase.play_round() if from_a_cell else chase.controller.handle(Round())
    click.join()
    assert (order, chase.round) == (["action", "click"], 0)


def test_the_meter_and_advice_arrive_between_clicks():
    screen = Screen(cw.StanceChase(evaders={"name": "Ash", "chooses": "person"}, pursuers={"name": "Bo"}))
    assert 0 < screen.wait_for(lambda message: message["type"] == "odds", "hello")["escaped"] < 1
    assert screen.wait_for(lambda message: message.get("done"), "advice")["options"]


def test_thousands_of_quick_actions_send_few_frames_and_the_last_is_current(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(board, "monotonic", lambda: now[0])
    monkeypatch.setattr(board, "_frames", board.Allowance(board.FRAMES_PER_SECOND))
    chase = duel(goal=100_000, head_start=50_000, seed=1, recovery=False)

    async def burst():
        screens = [Screen(chase), Screen(chase.player_view())]
        for _ in range(4000):  # A thousand a second.
            now[0] += 0.001
            chase.step()
        chase.rewind(1990)
        while any(screen.head["round"] != 1990 for screen in screens):
            await asyncio.sleep(0.01)
        now[0] += 0.1
        assert screens[0].send("round")[0]["head"]["round"] == 1991  # A click is not held back.
        return screens

    screens = asyncio.run(asyncio.wait_for(burst(), 120))
    assert sum(len(screen.frames) for screen in screens) < 1500
    for screen in screens:
        pages = {}
        for frame in screen.frames:
            pages = {index: page for index, page in pages.items() if index < frame["keep"]}
            pages |= {page["index"]: page for page in frame["pages"]}
        whole = screen.send("more", depth=2000)[0]["pages"]
        assert [whole[index] for index in pages] == list(pages.values())


def test_a_reply_goes_to_the_view_that_asked_and_counts_what_all_were_sent():
    screen = Screen(duel())
    assert [each.get("to") for each in screen.send("step", view="a")] == [None]
    assert screen.send("check", view="a", request=4) == [{"type": "done", "to": "a", "request": 4, "count": 1}]
    (refusal,) = screen.send("answer", value="21", turn=1, view="b", request=9)
    assert (refusal["type"], refusal["to"], refusal["request"]) == ("error", "b", 9)
    (frame,) = screen.send("catch_up", view="a")
    assert (frame["keep"], frame["head"]["turn"]) == (0, 1)


def test_a_player_view_takes_no_orders():
    chase = duel(13)
    (reply,) = Screen(chase.player_view()).send("undo")
    assert (reply["type"], len(chase.events)) == ("error", 1)


def test_a_companion_is_a_widget_until_its_close_button_is_pressed():
    chase = duel(13, 3)
    chase.controller.open_below(chase.controller.branch(0), "From the start")
    (shown,), (branch,) = chase.companions, chase.nested.values()
    assert (shown["title"], shown["widget"]) == ("From the start", f"anywidget:{branch.model_id}")
    assert (type(branch), branch.round) == (cw.TrackChase, 0)
    Screen(chase).send("close_companion", key=shown["key"])
    assert (chase.companions, branch.comm) == ([], None)


def test_the_launcher_opens_a_file_and_keeps_its_chase_when_one_is_refused(tmp_path):
    launcher = cw.Launcher()
    screen = Screen(launcher)
    screen.send("open_file", duel(13, 3).save(tmp_path / "duel.json").read_bytes(), name="duel.json")
    assert launcher.chase.lead == 3
    assert screen.send("open_file", b"Dear diary", name="diary.json")[0]["type"] == "error"
    assert launcher.chase.lead == 3


def test_a_chase_is_kept_before_its_first_roll():
    cw.Launcher().start("track", "wolves")
    duel(title="By hand").keep_for_recovery()
    duel(title="Only in code").play()
    titles = {cw.load(each.path).setup.title for each in recovery.recent()}
    assert titles == {cw.TrackChase.scenario("wolves").setup.title, "By hand"}


def test_free_play_in_a_lesson_is_not_listed_and_survives_a_visit_to_the_lesson():
    lesson = cw.TrackChase.lesson()
    screen = Screen(lesson)
    screen.send("free")
    (free,) = lesson.nested.values()
    Screen(free).send("step")
    screen.send("show_companion", key=lesson.companions[0]["key"], shown=False)
    screen.send("free")
    assert (list(lesson.nested.values()), lesson.companions[0]["shown"]) == ([free], True)
    assert recovery.recent() == []


def people(chase):
    return [who.name for who in chase.state.everyone if who.sheet.rolls == "person"]


@pytest.mark.parametrize("resumed", [False, True])
def test_reset_keeps_the_ticks_however_they_were_set(resumed):
    chase = cw.TrackChase(quarry={"name": "Q"}, pursuers=[{"name": "A"}, {"name": "B", "rolls": "person"}], goal=99)
    chase.keep_for_recovery()
    chase.answer(10)
    chase.hand_over("Q", "rolls", "yes")
    chase.override("A", rolls="person")
    chase.hand_over("B", "rolls", "False")
    if resumed:
        chase = cw.load(recovery.recent()[0].path)
    assert not any("waiting" in notice for notice in chase.notices)
    chase.reset()
    assert people(chase) == ["Q", "A"]


def test_a_newcomers_tick_is_kept_for_when_a_setup_has_them():
    chase = duel(20, 1, goal=99)
    chase.override(add={"name": "Dog"})
    chase.hand_over("Dog", "rolls", True)
    chase.setup = {"pursuers": [*chase.setup.pursuers, {"name": "Dog"}]}
    chase.reset()
    assert people(chase) == ["Dog"]


def test_undoing_a_tick_takes_it_out_of_the_next_reset_too():
    chase = duel(13)
    chase.hand_over("Adam", "rolls", True)
    chase.undo()
    chase.reset()
    assert people(chase) == []


@pytest.mark.parametrize(("field", "person"), [("rolls", "perhaps"), ("speed", True)])
def test_hand_over_refuses_what_it_cannot_read(field, person):
    with pytest.raises(cw.ChaseError, match=r"yes or no|rolls, chooses"):
        duel().hand_over("Adam", field, person)
