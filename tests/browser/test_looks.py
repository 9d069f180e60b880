"""Accessibility, themes, crowds, narrow panels and print."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chasewidgets import rulesets
from chasewidgets.reports.pages import crib_sheet
from tests.browser.lab import act, board, click, run_cell

AXE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"

TEXT_FAULTS = (Path(__file__).parent / "text_faults.js").read_text(encoding="utf-8")
WHOLE_LINES = """(log) => [...log.querySelectorAll(":scope > div > .cw-line")]
    .filter((line) => line.getBoundingClientRect().top >= log.getBoundingClientRect().top).length"""
PARTY = """from chasewidgets.widgets.loading import chase_class
party = [cw.Character(name=name, hp=20, ac=14) for name in ("Annika", "Brother Bo", "Cyrus", "Dita")]
market = {"name": "Fish market", "scenery": "market", "rounds": 9, "deck": "sewers"}
for name in cw.rulesets.NAMES:
    far = {"track": {"head_start": 9, "goal": 40}, "stance": {"gap": 400, "escape_gap": 900}}.get(name, {})
    setup = cw.rulesets.named(name).between([cw.Character(name="Pip")], party, {"zones": [market], "seed": 3, **far})
    chase = chase_class(name)(**setup.field_values())
    for who in party:
        chase.override(who.name, rolls="person", chooses="person")
    chase.play(3)
    if chase.outcome:
        chase.rewind(chase.round - 1)
    chase.game.play_round(for_people=False)
    display(chase)"""


def serious_faults(page):
    page.wait_for_timeout(600)
    found = page.evaluate("axe.run('.chasewidgets')")["violations"]
    return [
        (each["id"], [node["html"][:150] for node in each["nodes"][:3]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_axe_finds_nothing_serious(lab, dark):
    others = "display(cw.Launcher(), cw.TrackChase.lesson(), chase.player_view('quarry'), chase.chart())"
    page = lab.open("chase = cw.VehicleChase(seed=3)\nchase.play_round()\nchase", others, dark=dark, height=3000)
    found = board(page)
    expect(found).to_have_css("background-color", "rgb(33, 33, 33)" if dark else "rgb(255, 255, 255)")
    page.add_script_tag(path=AXE)
    found.locator(".cw-summary").last.click()
    for tab in found.locator(".cw-tab-list .cw-tab").all_text_contents():
        click(found, tab)
        expect(page.locator(".cw-panel:visible")).to_have_count(1)
        assert serious_faults(page) == [], tab
    found.locator(".cw-figure").first.click()
    click(found, "More")
    assert serious_faults(page) == [], "a figure's card"
    click(found, "Close the panel")
    found.get_by_role("button", name="Correct it").last.click()
    run_cell(page, 1)
    board(page, 2)
    assert serious_faults(page) == []


def test_a_whole_chase_by_keyboard_alone(lab):
    page = lab.open(
        'cw.FootChase(quarry={"name": "Me", "rolls": "person", "chooses": "person"}, escape_lead=120, seed=1)'
    )
    found = board(page)
    found.get_by_role("button", name="Next round").focus()

    def tab_to(selector, key="Tab"):
        for _ in range(40):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press(key)
        pytest.fail(f"The keyboard cannot reach {selector}")

    for _ in range(400):
        if found.locator(".cw-banner").text_content():
            break
        if found.get_by_role("button", name="Next round").is_enabled():
            tab_to(".cw-primary", "Shift+Tab")
        elif found.locator(".cw-option").count():
            tab_to(".cw-option")
        else:
            tab_to(".cw-answer input")
            page.keyboard.type("1")
        act(found, lambda: page.keyboard.press("Enter"))
    expect(found.locator(".cw-recap")).to_be_visible()
    expect(page.locator(".jp-CodeCell")).to_have_count(1)


def test_cut_and_overlapping_text_is_found(browser):
    page = browser.new_page()
    page.set_content("""<main><p style="width: 30px; overflow: hidden">crippled</p>
        <p style="height: 9px; overflow: auto">scrolls</p><p style="height: 0; margin: 0">Ann</p>Bo</main>""")
    assert page.locator("main").evaluate(TEXT_FAULTS) == ["cut off: crippled", "overlap: Ann / Bo"]
    page.close()


def test_a_party_fits_a_small_laptop_and_no_text_is_cut_at_any_width(lab):
    page = lab.open(PARTY, reduced_motion="reduce")
    room = page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    boards = {name: board(page, index) for index, name in enumerate(rulesets.NAMES)}
    for name, found in boards.items():
        expect(found.locator(".cw-in-play")).to_be_visible()
        assert found.bounding_box()["height"] <= room, name
        assert found.locator(".cw-chart-lead").evaluate("chart => chart.checkVisibility({opacityProperty: true})")
        assert found.get_by_role("log").evaluate(WHOLE_LINES) >= 8, name
        assert found.locator(".cw-prompt").evaluate("box => box.scrollHeight <= box.clientHeight + 1"), name
    for width in (1366, 1920, 1040, 770):
        page.set_viewport_size({"width": width, "height": 768})
        page.wait_for_timeout(600)
        for name, found in boards.items():
            assert found.evaluate(TEXT_FAULTS) == [], (name, width)


def test_a_crews_maneuvers_fit_under_a_card_without_scrolling(lab):
    cell = """crew = [cw.Character(name=name, chooses="person") for name in ("Annika", "Brother Bo", "Cyrus", "Dita")]
chase = cw.VehicleChase.between(["Pip"], crew, zones=[{"name": "Ring road", "deck": "highway"}], lead=2, seed=3)
while not chase.prompt.person:
    chase.step()
chase"""
    page = lab.open(cell)
    found = board(page)
    expect(found.locator(".cw-option")).to_have_count(8)
    expect(found.locator(".cw-slot-pick")).to_have_count(4)
    for width in (900, 940, 1260):
        found.evaluate("(board, width) => { board.style.width = `${width}px` }", width)
        assert found.locator(".cw-prompt").evaluate("box => box.scrollHeight <= box.clientHeight + 1"), width


@pytest.mark.parametrize("width", [1366, 1040], ids=["wide", "600px"])
def test_twelve_participants_never_overlap(lab, width):
    cell = """from chasewidgets.widgets.loading import chase_class
for name in cw.rulesets.NAMES:
    chase = chase_class(name)(seed=5)
    chase.setup = chase.setup.with_sheets("pursuit", chase.setup.sheets("pursuit")[:1] * 11)
    display(chase)"""
    page = lab.open(cell, width=width, reduced_motion="reduce")
    for index, name in enumerate(rulesets.NAMES):
        found = board(page, index)
        for _ in range(4):
            assert found.evaluate(TEXT_FAULTS) == [], name
            assert found.locator(".cw-ground").evaluate("el => el.offsetHeight") >= 12 * 16, "a lane is cut off"
            if width == 1366:
                assert (
                    found.bounding_box()["height"] <= page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
                )
            if not found.locator(".cw-banner").text_content():
                act(found, "Next round")


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_the_crib_sheet_prints_at_9_pt_on_two_sides_at_most(browser, name):
    # The width between the margins of A4. Anything wider would make the browser shrink the type.
    page = browser.new_page(viewport={"width": 718, "height": 1000})
    page.set_content(crib_sheet(rulesets.named(name)))
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth") == 718
    pixels = page.locator("body *").evaluate_all("all => all.map((el) => parseFloat(getComputedStyle(el).fontSize))")
    assert min(pixels) * 72 / 96 >= 9
    sides = 2 if name in ("vehicle", "evasion") else 1
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == sides
    page.close()
