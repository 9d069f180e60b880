"""The JupyterLite site, from `scripts/site` to a second visit, with every other host blocked."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

import chasewidgets as cw
from tests.browser.lab import act, board, click
from tests.browser.site import build, hosted, launcher, play_first_round

SLOW = 60_000


def keep_a_character(frame):
    click(frame, "New chase")
    fleeing = frame.get_by_role("region", name="Who flees")
    fleeing.get_by_label("Name of").fill("Zoë")
    fleeing.get_by_label("Player of Zoë").check()
    click(fleeing, "Keep on the roster")
    expect(frame.get_by_role("region", name="Who chases").locator(".cw-pick", has_text="Zoë")).to_be_visible()


def see_odds_tune_and_download(page, found):
    expect(found.locator(".cw-odds b")).to_contain_text("%", timeout=SLOW)
    click(found, "Tune")
    click(found, "Find the nearest")
    expect(found.get_by_role("button", name="Start that chase")).to_be_visible(timeout=SLOW)
    click(found, "Save")
    with page.expect_download() as download:
        click(found, "Download")
    assert cw.load(download.value.path()).round == 1


def answer_a_lesson(frame):
    click(frame, "Learn")
    click(frame, "Start the lesson")
    found = frame.locator(".cw-board.cw-lesson")
    click(found, "Begin")
    found.get_by_label("Your answer").fill("16")
    act(found, "Enter")
    expect(found.locator(".cw-verdict")).to_contain_text("Right")


def take_advice(frame):
    click(frame, "New chase")
    click(frame, "Vehicle chase")
    frame.get_by_role("region", name="Who chases").get_by_label("Name of").fill("Bram")
    click(frame, "Start the chase")
    click(frame, "Advice")
    expect(frame.locator(".cw-options")).to_contain_text(re.compile(r"wins \d+%"), timeout=SLOW)


def run_the_first_notebook(page):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="The course").click()
    course = opened.value
    expect(course.get_by_text("Python (Pyodide) | Idle")).to_be_visible(timeout=90_000)
    course.locator(".jp-CodeCell .cm-content").first.press("Shift+Enter")
    click(course, "Roster")
    expect(course.locator(".cw-shelf")).to_contain_text("Zoë")


def test_the_site_plays_teaches_and_remembers_with_no_other_host(browser, tmp_path):
    build(tmp_path)
    with ZipFile(next(tmp_path.rglob("bytecode-*.zip"))) as bytecode:
        assert {"chasewidgets", "IPython", "pydantic"} <= {name.split("/")[0] for name in bytecode.namelist()}
    with hosted(browser, tmp_path) as site:
        page = site.page()
        frame = launcher(site, page)
        found = play_first_round(frame)
        log = board(frame).locator(".cw-log").inner_text()
        see_odds_tune_and_download(page, found)
        click(frame, "All chases")
        keep_a_character(frame)
        answer_a_lesson(frame)
        click(frame, "All chases")
        take_advice(frame)
        page.close()

        page = page.context.new_page()
        frame = launcher(site, page)
        click(frame, "Resume")
        frame.get_by_role("button", name="movement track,").click()
        expect(frame.locator(".cw-log")).to_have_text(log, use_inner_text=True)
        run_the_first_notebook(page)
        assert site.blocked == []
        assert [error for error in site.errors if "blob:" in error] == []
