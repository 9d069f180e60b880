"""A chase for someone who has no kernel: the exported story, and a notebook's saved widgets."""

import shutil
import sys
import tarfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import nbformat
import pytest
from playwright.sync_api import expect

import chasewidgets as cw
from tests.browser.lab import act, board, click
from tests.browser.test_hosts import run
from tests.browser.test_looks import AXE

SHARED = Path(sys.prefix, "share/jupyter")
MARKUP = "<img src=x onerror=alert(1)></script><!--"


@contextmanager
def opened(browser, url, **options):
    """A page that may throw nothing, and ask for nothing from outside its own folder."""
    faults, folder = [], url.rpartition("/")[0]
    with browser.new_context(**options) as context:
        context.route(
            lambda asked: not asked.startswith((folder, "blob:")),
            lambda route: (faults.append(route.request.url), route.abort()),
        )
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(url)
        yield page
    assert faults == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_story_replays_on_a_phone(browser, tmp_path, scheme):
    chase = cw.TrackChase.scenario("airship", title=MARKUP, story="W" * 90, quarry={"name": MARKUP[:34]})
    for face in (13, 3, 10, 10, 10, 10):
        chase.answer(face)
    chase.override(end="escaped")
    url = chase.export(tmp_path / "story.html").as_uri()
    with opened(browser, url, viewport={"width": 375, "height": 667}, color_scheme=scheme) as page:
        when = page.locator("output")
        expect(page.locator("h1")).to_have_text(MARKUP)
        expect(when).to_have_text("The start")
        click(page, "Next")
        expect(page.locator(".cw-gap")).to_have_text("3 points")
        expect(page.locator(".cw-chart-speed .mark-symbol path")).to_have_count(2)
        labels = page.locator(".cw-chart-lead .role-axis-label").first.locator("text").all_text_contents()
        assert [label for label in labels if label] == ["0", "1", "2"]
        click(page, "Play")
        expect(when).to_have_text("Round 3 of 3")
        expect(page.locator(".cw-banner")).to_contain_text("escaped")
        page.get_by_role("slider").fill("0")
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        click(page, "Play")
        click(page, "Pause")
        page.clock.run_for(10_000)
        expect(when).to_have_text("Round 1 of 3")
        page.clock.resume()
        click(page, "Back")
        expect(when).to_have_text("The start")
        expect(page.locator("article h2").last).to_have_text("Where everyone stands")
        assert page.evaluate("[document.documentElement.scrollWidth, document.images.length]") == [375, 0]
        page.add_script_tag(content=AXE.read_text())
        assert [fault["id"] for fault in page.evaluate("axe.run()")["violations"]] == []


def test_the_longest_chase_replays_to_its_end(browser, tmp_path):
    chase = cw.TrackChase(goal=None, head_start=400, seed=1)
    chase.play(5000)
    with opened(browser, chase.export(tmp_path / "story.html").as_uri()) as page:
        page.get_by_role("slider").press("End")
        expect(page.locator("output")).to_have_text("Round 5000 of 5000")
        labels = page.locator(".cw-chart-lead .role-axis-label").first.locator("text")
        expect(labels).to_have_text(["4980", "4985", "4990", "4995", "5000"])


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_nbconvert_shows_a_boards_last_moment(browser, tmp_path):
    cells = [
        'import chasewidgets as cw\nchase = cw.TrackChase.scenario("airship")\nchase',
        'import ipywidgets\nipywidgets.VBox([chase.player_view("pursuit")])',
        'chase.override(note="It is a trap")\nchase.answer(13)\nchase.answer(3)',
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)]), tmp_path / "night.ipynb")
    # The page that nbconvert writes would fetch these three from other hosts.
    run("npm", "pack", "@jupyter-widgets/html-manager@1.0.15", cwd=tmp_path)
    with tarfile.open(next(tmp_path.glob("*.tgz"))) as archive:
        archive.extractall(tmp_path, filter="data")
    shutil.copy(SHARED / "voila/templates/base/static/require.min.js", tmp_path)
    shutil.copy(SHARED / "nbextensions/anywidget/index.js", tmp_path / "anywidget.js")
    urls = {"require_js": "require.min.js", "widget_renderer": "package/dist/embed-amd.js", "mathjax": ""}
    options = [f"--HTMLExporter.{name}_url={url}" for name, url in urls.items()]
    run(sys.executable, "-m", "nbconvert", "--execute", "--to", "html", *options, tmp_path / "night.ipynb")

    with served(tmp_path) as url, opened(browser, f"{url}/night.html") as page:
        boards = page.locator(".cw-moment")
        expect(boards.locator(".cw-gap")).to_have_text(["3 points"] * 2)
        expect(boards.locator(".cw-chart-speed .mark-symbol path")).to_have_count(4)
        expect(boards.first).to_contain_text("It is a trap")
        expect(boards.last).not_to_contain_text("It is a trap")
        expect(page.get_by_role("button", name="Next round")).to_have_count(0)


def test_saved_widget_state_shows_the_last_click_after_the_kernel_is_gone(lab):
    page = lab.open("cw.TrackChase(goal=100, head_start=50, seed=1)")
    page.evaluate("jupyterapp.commands.execute('@jupyter-widgets/jupyterlab-manager:saveWidgetState')")
    found, name = board(page), page.evaluate("jupyterapp.shell.currentWidget.context.path")
    for _ in range(2):
        act(found, "Next round")
    gap = found.locator(".cw-gap").text_content()
    for _ in range(40):
        page.wait_for_timeout(500)
        page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        if r"\"round\":2,\"begun" in (lab.folder / name).read_text():
            break
    else:
        pytest.fail("The saved notebook never got the second round.")
    lab.close_pages()

    page = lab.visit(name)
    expect(page.locator(".cw-moment output")).to_have_text("Round 2", timeout=60_000)
    expect(page.locator(".cw-moment .cw-gap")).to_have_text(gap)
