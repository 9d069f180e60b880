"""A table of four players, at the keyboard."""

from playwright.sync_api import expect

from tests.browser.lab import act, board

PARTY = [{"name": name, "rolls": "person", "chooses": "person"} for name in ("Ann", "Bo", "Cy", "Di")]


def test_a_round_is_four_numbers_and_one_enter(lab):
    page = lab.open(f"cw.TrackChase(quarry={{'name': 'Q', 'skill': 30}}, pursuers={PARTY}, goal=99, seed=1)")
    found = board(page)
    first = found.get_by_role("textbox", name="Ann, movement check")
    first.click()
    for dice in ("14 7 18 3", "5 6 adv 2 9 11"):
        expect(first).to_be_focused()
        page.keyboard.type(dice)
        act(found, lambda: page.keyboard.press("Enter"))
    expect(found.locator(".cw-now")).to_have_text("Round 3")

    expect(first).to_be_focused()
    page.keyboard.type("1")
    found.get_by_role("textbox", name="Di, movement check").fill("4")
    act(found, lambda: page.keyboard.press("Enter"))
    expect(found.get_by_role("textbox", name="Di, movement check")).to_have_value("4")
    expect(found.get_by_label("Your dice")).to_be_focused()
    page.keyboard.type("2 3")
    act(found, lambda: page.keyboard.press("Enter"))
    expect(found.locator(".cw-now")).to_have_text("Round 4")


def test_picks_by_key_and_then_the_same_again(lab):
    page = lab.open(f"cw.StanceChase(evaders={PARTY}, pursuers=[{{'name': 'P'}}], gap=500, escape_gap=2000, seed=1)")
    found = board(page)
    found.locator(".cw-slot-pick").first.click()
    for keys in ("eepe", "."):
        expect(found.locator(".cw-slot-pick").first).to_be_visible()
        page.keyboard.type(keys)
        expect(found.get_by_role("textbox", name="Di, feet of movement")).to_be_visible()
        expect(found.get_by_role("textbox", name="Cy, feet of movement")).to_have_count(0)
        page.keyboard.type("40 50 60")
        act(found, lambda: page.keyboard.press("Enter"))
    expect(found.locator(".cw-now")).to_have_text("Round 3")


def test_the_focus_goes_to_next_round_when_a_card_must_be_drawn_first(lab):
    zones = [{"name": "Road", "rounds": 1}, {"name": "Market", "deck": "market"}]
    quarry = {"name": "Q", "skill": 30}
    page = lab.open(f"cw.TrackChase(quarry={quarry}, pursuers={PARTY}, zones={zones}, goal=99, seed=1)")
    found = board(page)
    found.get_by_role("textbox", name="Ann, movement check").click()
    page.keyboard.type("14 7 18 3\n")
    expect(found.get_by_role("button", name="Next round")).to_be_focused()
    page.keyboard.press("Enter")
    expect(found.locator(".cw-question")).to_contain_text("which way past?")
