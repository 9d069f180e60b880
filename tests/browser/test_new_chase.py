"""The launcher's New chase page and the roster, as a game master meets them."""

from playwright.sync_api import expect

from tests.browser.lab import board, click, type_dice

PARTY = """
players = {"rolls": "person", "chooses": "person"}
party = [cw.Character(name="Ivy", speed=30, **players), cw.Character(name="Bram", speed=20, **players)]
cw.shelf.keep(party, "The Lantern Company")
cw.Launcher()"""
BLOCK = """Marsh Courier
Medium humanoid, neutral
Armor Class 14 (leather)
Hit Points 19 (3d8 + 6)
Speed 35 ft., swim 20 ft.
STR DEX CON INT WIS CHA
11 (+0) 17 (+3) 14 (+2) 10 (+0) 13 (+1) 9 (-1)
Skills Acrobatics +5, Stealth +7"""


def side(page, name):
    return page.get_by_role("region", name=name)


def test_a_saved_party_reaches_its_first_roll_in_five_clicks(lab):
    page = lab.open(PARTY)
    click(side(page, "Who flees"), "The Lantern Company")
    side(page, "Who chases").locator(".cw-pick").nth(1).click()
    click(page, "Market")
    click(page, "Movement track")
    click(page, "Start the chase")
    found = board(page)
    expect(found).to_contain_text("The market")
    expect(found.locator(".cw-prompt")).to_contain_text("Ivy")


def test_from_a_pasted_stat_block_to_a_roll_and_back_to_the_roster(lab):
    page = lab.open("cw.Launcher()")
    fleeing, chasing = side(page, "Who flees"), side(page, "Who chases")
    click(fleeing, "Paste or import")
    fleeing.get_by_label("Stat blocks or spreadsheet rows").fill(BLOCK)
    expect(fleeing.get_by_role("list", name="What was read")).to_contain_text("Stealth +7")
    expect(fleeing.get_by_label("Name of Who flees row 1")).to_have_value("")
    click(fleeing, "Add Marsh Courier")
    expect(fleeing.get_by_label("Speed of Marsh Courier")).to_have_value("35")
    chasing.get_by_label("Name of").fill("Ivy")
    chasing.get_by_label("Player of Ivy").check()
    click(page, "Movement track")
    expect(page.locator(".cw-fair")).to_contain_text("Expect about")
    click(fleeing, "Keep on the roster")
    click(page, "Start the chase")
    found = board(page)
    type_dice(found, 17)
    expect(found.locator(".cw-log")).to_contain_text("Marsh Courier")

    click(page, "All chases")
    click(page, "Roster")
    courier = page.locator(".cw-shelf li", has_text="Marsh Courier")
    click(page, "Edit Marsh Courier")
    page.get_by_label("Speed of Marsh Courier", exact=True).first.fill("40")
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    click(page, "Done")
    expect(courier).to_contain_text("Speed 40")
    click(page, "Delete Marsh Courier")
    expect(courier).to_have_count(0)
    click(page.locator(".cw-shelf"), "Undo")
    expect(courier).to_contain_text("Speed 40")


def test_a_party_that_chases_on_foot_has_a_die_to_roll_in_five_clicks(lab):
    page = lab.open(PARTY, height=600)
    side(page, "Who flees").locator(".cw-pick").nth(1).click()
    click(side(page, "Who chases"), "The Lantern Company")
    click(page, "Market")
    click(page, "Start the chase")
    found = board(page)
    expect(found.locator(".cw-header")).to_be_in_viewport()
    expect(found.locator(".cw-question")).to_contain_text("Ivy")
    found.locator(".cw-option").first.click()
    expect(found.get_by_role("textbox", name="Ivy,").first).to_be_visible()


def test_what_the_route_editor_opens_comes_into_view(lab):
    page = lab.open(PARTY, height=600)
    click(page, "Market")
    click(page, "Edit the route")
    expect(page.get_by_role("group", name="Deal a route")).to_be_in_viewport()
    page.get_by_role("button", name="Add a card to").last.click()
    click(page, "Write your own")
    name = page.get_by_label("Card", exact=True)
    expect(name).to_be_focused()
    expect(page.get_by_role("group", name="This card")).to_be_in_viewport()
