"""Writing a route, and playing stunts and cards, with no code."""

from playwright.sync_api import expect

from tests.browser.lab import act, board, click, run_cell

RACE = """chase = cw.TrackChase(
    quarry={"name": "Ann", "rolls": "person", "chooses": "person"}, pursuers={"name": "Bo"}, head_start=8, goal=30
)
chase"""
MARKUP = "<img src=x onerror=alert(1)> {who}"


def box(scope, label):
    return scope.get_by_label(label, exact=True)


def test_a_bad_route_is_refused_at_its_box_and_outlasts_a_reload(lab):
    page = lab.open(RACE)
    found = board(page)
    click(found, "Route")
    click(found, "+ zone")
    box(found, "Zone").fill("Quay")
    click(found, "Add a card to Quay")
    click(found, "Write your own")
    box(found, "Card").fill("Gate")
    box(found, "Read aloud").fill(MARKUP)
    box(found, "Check of way 1").fill("Climb")
    box(found, "DC of way 1").fill("hard")
    click(found, "Done")
    click(found, "Start on this route")
    expect(found.locator(".cw-fault")).to_contain_text("Quay, Gate, Way 1: DC should be")
    expect(box(found, "DC of way 1")).to_be_focused()

    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.reload()
    run_cell(page, 0)
    found = board(page)
    click(found, "Route")
    click(found, "Gate")
    box(found, "DC of way 1").fill("14")
    expect(found.locator(".cw-route-note")).to_contain_text("From the start")
    act(found, "Start on this route")
    expect(found.get_by_role("region", name="Read aloud")).to_contain_text(f"Gate {MARKUP}")
    expect(found.locator("img")).to_have_count(0)


def test_new_chase_starts_on_a_route_that_was_edited_and_downloaded(lab):
    page = lab.open("cw.Launcher()")
    for side, name in (("Who flees", "Ann"), ("Who chases", "Bo")):
        page.get_by_role("region", name=side).get_by_label("Name of").fill(name)
    click(page, "Market")
    click(page, "Edit the route")
    click(page, "Zone: The sewers")
    box(page, "Zone").fill("The drains")
    expect(page.get_by_text("Fork: The rooftops or The drains")).to_be_visible()
    with page.expect_download() as download:
        click(page, "Download")
    click(page, "Clear the route")
    page.locator(".cw-route-editor input[type=file]").set_input_files(download.value.path())
    expect(page.get_by_text("Fork: The rooftops or The drains")).to_be_visible()
    click(page, "Start the chase")
    found = board(page)
    click(found, "Route")
    expect(found.get_by_role("button", name="Zone: The drains")).to_be_visible()


def test_a_dealt_route_comes_down_from_the_rooftops_for_vehicles(lab):
    page = lab.open("cw.Launcher()")
    where = page.get_by_role("region", name="Where")
    click(page, "Market")
    expect(where).to_contain_text("The market → The rooftops or The sewers")
    click(page, "Vehicle chase")
    expect(where).to_contain_text("The market → The streets or The harbor → The market")
    expect(where.locator(".cw-tile")).to_have_text(["Streets", "Market", "Harbor", "Highway"])


def test_a_stunt_and_a_card_are_played_in_a_persons_turn(lab):
    found = board(lab.open(RACE))
    click(found, "Stunt")
    stunt = found.get_by_role("dialog", name="Stunt")
    click(stunt, "Haste")
    act(found, "Try it")
    expect(stunt).to_be_hidden()
    expect(found.locator(".cw-lane").first).to_contain_text("Haste")
    expect(found.get_by_label("Your dice")).to_be_focused()

    click(found, "Play a card")
    card = found.get_by_role("dialog", name="Play a card")
    box(card, "Card").fill("Loose goat")
    box(card, "Check of way 1").fill("jump")
    click(card, "Ann")
    act(found, "Play it")
    expect(found.get_by_role("region", name="Read aloud")).to_contain_text("In the way of Ann")
    expect(found.locator(".cw-question")).to_contain_text("Jump check")
