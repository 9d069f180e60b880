"""The forms under the board: nothing typed is lost, and a slow link does no harm."""

import re

from playwright.sync_api import expect

from tests.browser.lab import act, board, click, run_cell

RACE = 'chase = cw.TrackChase(quarry={"name": "Ann"}, pursuers={"name": "Bo"}, head_start=8, goal=30, seed=1); chase'
SLOW_LINK = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 200); };"""


def over_a_slow_link(lab, *cells):
    page = lab.page()
    page.add_init_script(SLOW_LINK)
    return lab.open(*cells, page=page)


def box(page, label):
    return page.get_by_label(label, exact=True)


def pursuers(page):
    return page.get_by_role("table", name="Pursuers").get_by_label("Name of")


def expect_names(boxes, names):
    expect(boxes).to_have_count(len(names))
    for each, name in zip(boxes.all(), names, strict=True):
        expect(each).to_have_value(name)


def test_typing_outlasts_other_tabs_a_tick_a_reload_and_a_new_kernel(lab):
    page = lab.open(RACE)
    found = board(page)
    click(found, "Setup")
    for name in ("Cy", "Di"):
        click(page, "Add to Pursuers")
        expect(page.get_by_label("Name of Pursuers row")).to_be_focused()
        page.keyboard.type(name)
    box(page, "Speed of Di").fill("fast")
    click(found, "Game master")
    box(page, "Note").fill("The seal is")
    click(found, "Players")
    act(found, box(found, "Bo rolls real dice").click)
    click(found, "Setup")
    click(page, "Details of Bo")
    expect(box(page, "Dice rolled by")).to_have_value("person")
    expect_names(pursuers(page), ["Bo", "Cy", "Di"])

    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.reload()
    run_cell(page, 0)
    found = board(page)
    click(found, "Game master")
    expect(box(page, "Note")).to_have_value("The seal is")
    click(found, "Setup")
    expect_names(pursuers(page), ["Bo", "Cy", "Di"])

    click(page, "Start this chase")
    expect(page.locator(".cw-fault")).to_contain_text("Di: Speed should be a whole number")
    expect(page.locator("[aria-invalid]")).to_be_focused()
    box(page, "Speed of Di").fill("40")
    click(page, "Start this chase")
    expect(found.locator(".cw-who b")).to_have_text(["Ann", "Bo", "Cy", "Di"])
    click(found, "Setup")
    expect(page.get_by_text("Not started yet")).to_be_hidden()
    expect_names(pursuers(page), ["Bo", "Cy", "Di"])


def test_a_ready_made_transport_keeps_the_weapon_just_added(lab):
    report = "[ride] = chase.setup.sheets('quarry'); print(ride.transport.top_speed, ride.transport.weapons[0].name)"
    page = lab.open('chase = cw.VehicleChase(prey={"name": "Ann"}); chase', report)
    found = board(page)
    for name in ("Setup", "Details of Ann", "Transport", "Mounted weapon", "Add to Mounted weapon"):
        click(found, name)
    page.get_by_label("Name of Mounted weapon row").fill("harpoon")
    box(page, "Transport of Ann").select_option("stagecoach")
    act(found, "Start this chase")
    expect(run_cell(page, 1)).to_have_text("30 harpoon")


def test_double_clicks_and_quick_typing_are_safe_over_a_slow_link(lab):
    page = over_a_slow_link(lab, RACE)
    found = board(page)
    click(found, "Game master")
    click(found, "Bo")
    click(found, "More")
    box(page, "Newcomer like them").press_sequentially("Dog")
    page.get_by_role("button", name="Bring in").dblclick(delay=30)
    expect(page.locator(".cw-panel .cw-said:visible")).to_contain_text("Dog joins")
    box(page, "Speed").select_text()
    page.keyboard.type("45\n\n")
    expect(page.locator(".cw-panel .cw-said:visible")).to_contain_text("30 is changed to 45")
    click(found, "Game master")
    box(page, "Note").press_sequentially("One\n")
    box(page, "Note").fill("Two")
    expect(page.locator(".cw-panel .cw-said")).to_contain_text("One")
    expect(box(page, "Note")).to_have_value("Two")
    expect(found.locator(".cw-who b")).to_have_text(["Ann", "Bo", "Dog"])

    click(found, "Setup")
    box(page, "Goal").fill("17")
    page.get_by_role("button", name="Start this chase").dblclick(delay=30)
    expect(page.get_by_text("A chase is under way")).to_be_visible()
    page.get_by_role("button", name="Put it aside and start").dblclick(delay=30)
    expect(found.locator(".cw-who b")).to_have_text(["Ann", "Bo"])
    act(found, "Undo")
    expect(found.locator(".cw-who b")).to_have_text(["Ann", "Bo", "Dog"])


def test_tuning_from_a_typed_range_to_a_started_chase(lab):
    page = lab.open(RACE, "chase.setup.goal, chase.round")
    found = board(page)
    act(found, "Next round")
    click(found, "Tune")
    box(page, "Vary").select_option("Goal")
    box(page, "Values to try").fill("10, twelve")
    click(page, "Chart the odds")
    expect(page.locator(".cw-panel .cw-error")).to_contain_text("'twelve'")
    expect(box(page, "Values to try")).to_have_attribute("aria-invalid", "true")
    box(page, "Values to try").fill("18-20")
    click(page, "Chart the odds")
    expect(page.locator(".cw-still svg")).to_contain_text(re.compile("18.*19.*20.*Goal"))

    box(page, "Chance to escape").fill("100")
    box(page, "Length").fill("")
    click(page, "Find the nearest")
    start = page.get_by_role("button", name="Start that chase")
    expect(start).to_be_visible()
    box(page, "Chance to escape").fill("10")
    expect(start).to_be_hidden()
    box(page, "Chance to escape").fill("100")
    start.click()
    act(found, "Put it aside and start")
    expect(run_cell(page, 1)).to_contain_text("(18, 0)")


def test_repair_dice_arrive_whole_and_in_order_over_a_slow_link(lab):
    wreck = """chase = cw.VehicleChase(prey={"name": "Ann"}, predators={"name": "Bo"}, lead=10)
chase.override("Bo", hp=10)
chase.override(end="stopped")
chase"""
    page = over_a_slow_link(lab, wreck, "chase.outcome, chase.state.named('Bo').hp")
    found = board(page)
    click(found, "Repairs")
    box(page, "Skill").fill("-2")
    dice = box(page, "Your repair dice")
    dice.press_sequentially("17\n2 3 4\n")  # A check of 15 restores 3d6.
    expect(page.locator(".cw-repair-summary")).to_contain_text("19 of 34 HP")
    dice.press_sequentially("21\n5\n")
    expect(page.locator(".cw-panel .cw-error")).to_be_visible()
    expect(dice).to_have_value("21")
    act(found, "Start a new chase")
    expect(run_cell(page, 1)).to_contain_text("(None, 19)")
