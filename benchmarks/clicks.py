"""Click to painted track, log and charts, in real JupyterLab, beside other ways to update the same charts.

Run `python -m benchmarks.clicks`, or name rulesets to time only those. `--clicks 60` gives steadier medians.
"""

from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic

from playwright.sync_api import expect

from benchmarks.sizes import table
from chasewidgets import rulesets
from tests.browser.lab import chromium, run_cell, serve

CLICKS, WARM_UP = 20, 3
SIZES = (10, 500)
IMPORTS = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[1])!r})\nfrom benchmarks.recipes import *"
QUIET_MS = 600
"""Longer than the pauses between the messages that fill the odds chart."""

# `timed` does something, and resolves once the page has changed as wanted and the frame that shows it is painted.
TIMED = """const timed = async (action, watched, done) => {
    const start = performance.now();
    await new Promise((resolve) => {
        const observer = new MutationObserver(() => done() && (observer.disconnect(), resolve()));
        observer.observe(watched, {subtree: true, childList: true, attributes: true, characterData: true});
        action();
    });
    await new Promise((resolve) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
    }));
    return performance.now() - start;
};"""
TIMER = """([button, probe]) => { TIMED
    const read = new Function(`return ${probe}`);
    const before = read();
    const target = [...document.querySelectorAll("button")].find((each) => each.textContent === button);
    const watched = document.querySelector(".cw-chart-speed") ?? document.querySelectorAll(".jp-OutputArea")[1];
    return timed(() => target.click(), watched, () => ![before, undefined].includes(read()));
}""".replace("TIMED", TIMED)
# Undoes a click, lets the odds come, and ends the animations, which would take time from the next page's click.
UNDO = """async (odds) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const board = document.querySelector(".cw-board");
    const frame = board.dataset.frame;
    [...board.querySelectorAll("button")].find((each) => each.textContent === "Undo").click();
    while (board.dataset.frame === frame) await pause(10);
    await pause(50);
    while (odds && board.querySelector(".cw-stale")) await pause(10);
    for (const animation of document.getAnimations()) animation.cancel();
}"""
SET_CELL = "(code) => jupyterapp.shell.currentWidget.content.widgets[1].model.sharedModel.setSource(code)"
LAST_LINE = "[...document.querySelectorAll('.jp-OutputArea .mark-line path')].at(-1)?.getAttribute('d')"
OUR_CHARTS = "[...document.querySelectorAll('.cw-chart-speed .mark-line path')].map((p) => p.getAttribute('d')).join()"
LABEL = "document.querySelector('.widget-label-basic, .jp-OutputArea div.widget-label').textContent"


class Subject:
    """A page with a button to time. Opening a page takes seconds, so each shows one widget after another."""

    def __init__(self, lab):
        self.page, self.received = lab.page(), []
        self.page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: self.received.append(len(frame))))
        lab.open(f"{IMPORTS}\nshown = w.Label()", "", page=self.page)

    def show_recipe(self, name, rounds):
        self.ours = False
        return self._show(f"{name}({rounds})", "Go", LABEL if name == "label" else LAST_LINE)

    def show_chase(self, name, rounds, odds=True):
        self.ours, self.odds = True, odds
        return self._show(f"ours({name!r}, {rounds}, odds={odds})", "Next round", OUR_CHARTS)

    def _show(self, widget, button, probe):
        self.arguments, self.times, self.sizes = [button, probe], [], []
        self.page.evaluate(SET_CELL, f"shown.close()\nshown = {widget}\nshown")
        run_cell(self.page, 1)
        expect(self.page.get_by_role("button", name=button, exact=True)).to_be_visible(timeout=60_000)
        return self

    def click(self, number):
        self.received.clear()
        self.times.append(self.page.evaluate(TIMER, self.arguments))
        self.page.wait_for_timeout(20)
        self.sizes.append(sum(self.received))
        if self.ours:
            self.page.evaluate(UNDO, self.odds)
        # Uneven, so as not to lock on to the frame rate.
        self.page.wait_for_timeout(20 + number * 7 % 17)


def wait_for_quiet(subjects):
    while any(each.received for each in subjects):
        for each in subjects:
            each.received.clear()
        subjects[0].page.wait_for_timeout(QUIET_MS)


def time_clicks(subjects, clicks):
    """Each one's median ms and kB a click. They take turns in shuffled order, to share any drift."""
    wait_for_quiet(subjects)
    for number in range(WARM_UP + clicks):
        for subject in Random(number).sample(subjects, len(subjects)):
            subject.click(number)
    return [(median(each.times[WARM_UP:]), median(each.sizes[WARM_UP:]) / 1000) for each in subjects]


def time_systems(pages, names, clicks):
    rows = []
    for name in names:
        subjects = [
            pages[0].show_recipe("label", SIZES[0]),
            pages[1].show_chase(name, SIZES[0]),
            pages[2].show_chase(name, SIZES[1]),
            pages[3].show_chase(name, SIZES[0], odds=False),
        ]
        (label, _), (early, early_kb), (late, late_kb), (quiet, _) = time_clicks(subjects, clicks)
        times = [f"{ms:.1f} ({ms / label:.2f}x)" for ms in (early, late)]
        rows.append([name, f"{label:.1f}", *times, f"{quiet:.1f}", f"{early_kb:.1f}, {late_kb:.1f}"])
    table(["System", "Label ms", "Round 10", "Round 500", "Round 10, odds off", "kB"], rows)


def time_recipes(pages, clicks):
    rows = []
    for name in ("jupyter_chart", "param", "output"):
        subjects = [page.show_recipe(name, rounds) for page, rounds in zip(pages, SIZES, strict=False)]
        timed = time_clicks(subjects, clicks)
        rows.append([name, *(f"{ms:.0f}" for ms, _ in timed), ", ".join(f"{kb:.1f}" for _, kb in timed)])
    table(["Recipe", "Round 10", "Round 500", "kB"], rows)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=rulesets.NAMES)
    parser.add_argument("--clicks", type=int, default=CLICKS, help="how many to time on each page")
    options = parser.parse_args()
    start = monotonic()
    with chromium() as browser, serve(browser) as lab:
        pages = [Subject(lab) for _ in range(4)]
        time_systems(pages, options.rulesets, options.clicks)
        time_recipes(pages, max(options.clicks // 2, 1))
    print(f"The run took {monotonic() - start:.0f} s.")


if __name__ == "__main__":
    main()
