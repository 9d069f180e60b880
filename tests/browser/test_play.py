"""Playing in real JupyterLab, offline."""

import re

import pytest
from playwright.sync_api import expect

from chasewidgets import rulesets
from tests.browser.lab import act, board, click, logged_dice, run_cell, type_dice
from tests.rulesets.test_track import ADAM, DAGGRON

AIRSHIP = 'chase = cw.TrackChase.scenario("airship", seed=1)\nchase'


def points(found, chart):
    return found.locator(f".cw-chart-{chart} .mark-symbol path")


def test_the_thirteen_round_example_with_physical_dice(lab):
    page = lab.open(AIRSHIP, "chase.outcome, chase.round")
    found = board(page)
    expect(found.locator(".cw-odds")).to_contain_text("16%exact")

    found.get_by_label("Your dice").fill("21")
    click(found, "Enter")
    expect(found.get_by_role("alert")).to_contain_text("from 1 to 20")
    for faces in zip(DAGGRON, ADAM, strict=True):
        for face in faces:
            type_dice(found, f" {face} ")
    expect(found.locator(".cw-banner")).to_contain_text("Adam catches Daggron")
    expect(points(found, "lead")).to_have_count(14)
    expect(points(found, "speed")).to_have_count(26)
    expect(points(found, "odds")).to_have_count(14)
    points(found, "lead").nth(1).hover(force=True)
    expect(page.locator("#vg-tooltip-element")).to_contain_text(re.compile(r"Round\s*1\s*Lead \(points\)\s*3"))

    last_round = found.locator(".cw-line", has=page.locator(".cw-opposed")).last
    expect(last_round.locator(".cw-opposed b")).to_have_text(["9", "16"])
    last_round.locator(".cw-summary").click()
    last_round.locator(".cw-roll .cw-summary").last.click()
    expect(last_round.locator(".cw-term")).to_have_text(["13on d20", "+3speed", "= 16movement check"])
    click(last_round, "Find in the rules")
    expect(found.locator(".cw-found")).to_contain_text("track.check")
    found.get_by_label("Search the rules").fill("house track.race")
    expect(found.locator(".cw-rule-list .cw-rule")).to_have_count(1)
    expect(run_cell(page, 1)).to_have_text("[2]:('caught', 13)")

    act(found, "Undo")
    expect(points(found, "lead")).to_have_count(13)
    act(found, "Redo")
    expect(points(found, "lead")).to_have_count(14)
    act(found, "Reset")
    expect(points(found, "speed")).to_have_count(0)


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_each_system_plays_to_its_end_on_one_screen(lab, name):
    page = lab.open(f"cw.{name.title()}Chase(seed=2)")
    found = board(page)
    expect(found.locator(".cw-odds")).to_contain_text("%")
    found.evaluate("board => board.scrollIntoView({block: 'center'})")  # It leaves no room for its cell.
    act(found, "Step")
    for _ in range(100):
        expect(found).to_be_in_viewport(ratio=1)
        if found.locator(".cw-banner").text_content():
            break
        act(found, "Next round")
    expect(found.locator(".cw-recap")).to_be_visible()
    expect(points(found, "lead").first).to_be_attached()


def test_a_reload_and_a_second_view_show_the_same_chase(lab):
    page = lab.open("chase = cw.TrackChase(goal=999, head_start=200, seed=1)\nchase.play(45)\nchase", "chase")
    act(board(page), "Next round")
    run_cell(page, 1)
    act(board(page, 1), "Next round")
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.reload()
    for index in (0, 1):
        expect(board(page, index).locator(".cw-now")).to_have_text("Round 48")
        expect(points(board(page, index), "lead")).to_have_count(18)
    log = board(page).get_by_role("log")
    expect(log).not_to_contain_text("Round 30")
    log.hover()
    page.mouse.wheel(0, -100)
    expect(log).to_contain_text("Round 30")
    click(board(page), "Show earlier rounds")
    expect(log).to_contain_text("Round 1Vesper")
    expect(points(board(page), "lead")).to_have_count(48)
    act(board(page), "Undo")
    expect(board(page, 1).locator(".cw-now")).to_have_text("Round 47")


def test_auto_play_pauses_and_close_removes_the_widget(lab):
    page = lab.open("chase = cw.TrackChase(goal=999, head_start=200)\nchase", "chase.close()")
    found = board(page)
    click(found, "Auto-play")
    expect(found.locator(".cw-now")).to_have_text("Round 3")
    click(found, "Pause")
    page.wait_for_timeout(500)
    paused = found.locator(".cw-now").text_content()
    page.wait_for_timeout(1500)
    expect(found.locator(".cw-now")).to_have_text(paused)
    run_cell(page, 1)
    expect(page.locator(".chasewidgets")).to_have_count(0)


def test_a_double_click_picks_one_maneuver_and_advice_shows_the_mix(lab):
    prey, predator = ({"name": name, "chooses": "person"} for name in "AB")
    page = lab.open(f"cw.VehicleChase(prey={prey}, predators={predator}, lead=10)")
    found = board(page)
    click(found, "Advice")
    expect(found.locator(".cw-options")).to_contain_text(re.compile(r"wins \d+%, play"), timeout=60_000)
    box = found.locator(".cw-option").first.bounding_box()
    page.mouse.move(box["x"] + 9, box["y"] + 9)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(400)
    expect(found.locator(".cw-line", has_text="locks in")).to_have_count(1)
    expect(found.locator(".cw-question")).to_contain_text("B")


def test_ten_widgets_send_vega_once(lab):
    page, received = lab.page(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(len(frame))))
    lab.open("for _ in range(9):\n    display(cw.TrackChase())\ncw.TrackChase().chart()", page=page)
    board(page, 8)
    expect(page.locator(".cw-still svg")).to_be_attached()
    assert sum(size > 100_000 for size in received) == 1


def test_dice_typed_fast_or_after_undo_reach_the_right_people(lab):
    wolves = [{"name": name, "rolls": "person"} for name in "ABC"]
    page = lab.open(f"cw.TrackChase(pursuers={wolves}, head_start=50, seed=1)")
    found = board(page)
    act(found, "Next round")
    page.keyboard.type("23\n")
    expect(found.get_by_role("alert")).to_contain_text("from 1 to 20")
    page.keyboard.type("5\n6\n7\n")
    expect(found.locator(".cw-now")).to_have_text("Round 2")
    expect(found.get_by_role("textbox", name="A, movement check")).to_be_focused()
    page.keyboard.type("8")
    expect(found.get_by_label("Your dice")).to_have_value("")
    assert logged_dice(found)[1:] == ["5", "6", "7"]
    act(found, "Undo")
    act(found, lambda: page.keyboard.type("13\n"))
    assert logged_dice(found)[1:] == ["5", "6", "13"]


def test_a_screen_reader_hears_lines_that_are_not_drawn(lab):
    page = lab.open("chase = cw.TrackChase(goal=999, head_start=200, seed=1)\nchase", "chase.play(18)")
    found = board(page)
    run_cell(page, 1)
    expect(found.locator(".cw-now")).to_have_text("Round 19")
    expect(found.locator(".cw-voice")).to_contain_text("Vesper, movement check")
    assert len(found.locator(".cw-voice").text_content().splitlines()) >= 18 > found.locator(".cw-line").count()


def test_a_choice_can_be_kept(lab):
    crowd = [{"name": f"Guard {letter}"} for letter in "ABCDEFGH"]
    ash = {"name": "Ash", "chooses": "person"}
    page = lab.open(f"cw.StanceChase(evaders={ash}, pursuers={crowd}, gap=500, escape_gap=999)")
    found = board(page)
    found.get_by_label("Every time").check()
    act(found, "Evasive stance")
    expect(found.locator(".cw-now")).to_have_text("Round 2")
    act(found, "Next round")
    expect(found.locator(".cw-now")).to_have_text("Round 3")
    act(found, "Stop choosing Evasive stance for Ash")
    expect(found.get_by_role("button", name="Next round")).to_be_disabled()


# What Safari does: pressing a button focuses the nearest thing around it that takes the focus.
SAFARI = """document.addEventListener("mousedown", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    button.parentElement.closest("[tabindex]").focus({preventScroll: true});
})"""


def test_no_key_typed_after_a_click_reaches_jupyter(lab):
    page = lab.open(AIRSHIP, "1")
    found = board(page)
    page.evaluate(SAFARI)
    page.locator(".jp-CodeCell .cm-content").last.click()
    box = found.get_by_label("Your dice")
    places = [".cw-title", ".cw-sky", ".cw-plate", ".cw-chart-lead", ".cw-question", ".cw-log", ".cw-filter", ".cw-tab"]
    for place in places:
        found.locator(place).first.click(force=True)
        # Jupyter's keys for a new cell, for Markdown and for cutting the cell, and then for a heading.
        page.keyboard.type("bmx14")
        expect(box, place).to_have_value("14")
        box.fill("")
    act(found, "Next round")
    page.keyboard.type("14")
    expect(box).to_have_value("14")
    expect(page.locator(".jp-Cell")).to_have_class([re.compile("jp-CodeCell")] * 2)


def test_keys_stay_in_the_launcher_when_the_button_that_was_clicked_is_gone(lab):
    page = lab.open("cw.Launcher()")
    click(page, "Scenes")
    page.get_by_role("button", name="Movement track").first.click()
    page.get_by_role("button", name="Over the rooftops").first.click()
    found = board(page)
    page.keyboard.type("14")
    expect(found.get_by_label("Your dice")).to_have_value("14")
    expect(page.locator(".jp-CodeCell")).to_have_count(1)
