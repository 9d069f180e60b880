"""Click to painted track, log and charts, in real JupyterLab, beside other ways to update the same charts.

Run `python -m benchmarks.clicks`, or name rulesets, or the parts `clicks`, `recipes` and `paints`, to time only those.
"""

import sys
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import expect

from benchmarks.sizes import table
from chasewidgets import rulesets
from tests.browser.lab import chromium, serve

CLICKS, WARM_UP, PAINTS = 60, 5, 7
SIZES = (10, 500)
PATH = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[1])!r})\n"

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
TIMER = """async ([button, probe, undo]) => { TIMED
    const read = new Function(`return ${probe}`);
    const named = (name) => [...document.querySelectorAll("button")].find((each) => each.textContent === name);
    const [before, target] = [read(), named(button)];
    const watched = document.querySelector(".cw-chart-speed") ?? document.querySelector(".jp-OutputArea");
    const took = await timed(() => target.click(), watched, () => ![before, undefined].includes(read()));
    if (undo) {
        await new Promise((resolve) => setTimeout(resolve, 80));
        named("Undo").click();
    }
    return took;
}""".replace("TIMED", TIMED)
FIRST_PAINT = """(selector) => { TIMED
    jupyterapp.shell.currentWidget.content.activeCellIndex = 1;
    const run = () => jupyterapp.commands.execute("notebook:run-cell");
    return timed(run, document.body, () => document.querySelector(selector));
}""".replace("TIMED", TIMED)
LAST_LINE = "[...document.querySelectorAll('.jp-OutputArea .mark-line path')].at(-1)?.getAttribute('d')"
OUR_CHARTS = "[...document.querySelectorAll('.cw-chart-speed .mark-line path')].map((p) => p.getAttribute('d')).join()"
LABEL = "document.querySelector('.widget-label-basic, .jp-OutputArea div.widget-label').textContent"


class Subject:
    """A page with a button to time."""

    def __init__(self, lab, cell, button, probe, *, ours=False):
        self.page, self.arguments = lab.page(), [button, probe, ours]
        self.received, self.times, self.sizes = [], [], []
        self.page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: self.received.append(len(frame))))
        lab.open(f"{PATH}from benchmarks.recipes import *\n{cell}", page=self.page)
        expect(self.page.get_by_role("button", name=button, exact=True)).to_be_visible(timeout=60_000)

    def click(self, number):
        self.received.clear()
        self.times.append(self.page.evaluate(TIMER, self.arguments))
        self.sizes.append(sum(self.received))
        # Long enough for animations to end and live odds to come, and uneven so as not to lock on to the frame rate.
        self.page.wait_for_timeout(650 + number * 7 % 17)


def recipe(lab, name, rounds):
    return Subject(lab, f"{name}({rounds})", "Go", LABEL if name == "label" else LAST_LINE)


def ours(lab, name, rounds, odds=True):
    return Subject(lab, f"ours({name!r}, {rounds}, odds={odds})", "Next round", OUR_CHARTS, ours=True)


def time_clicks(lab, subjects, clicks):
    """Each one's median ms and kB a click. They take turns in shuffled order, to share any drift."""
    subjects[0].page.wait_for_timeout(6000)
    for number in range(WARM_UP + clicks):
        for subject in Random(number).sample(subjects, len(subjects)):
            subject.click(number)
    lab.close_pages()
    return [(median(each.times[WARM_UP:]), median(each.sizes[WARM_UP:]) / 1000) for each in subjects]


def first_paint(lab, cell, selector):
    """Milliseconds from running a cell to drawn charts, in a fresh kernel that has done its imports."""
    page = lab.open(f"{PATH}from benchmarks.recipes import *\nall(map(chase_class, cw.rulesets.NAMES))", cell)
    page.wait_for_timeout(1500)
    took = page.evaluate(FIRST_PAINT, selector)
    lab.close_pages()
    return took


def time_systems(lab, names):
    rows = []
    for name in names:
        subjects = [
            recipe(lab, "label", 10),
            *(ours(lab, name, rounds) for rounds in SIZES),
            ours(lab, name, 10, False),
        ]
        (label, _), (early, early_kb), (late, late_kb), (quiet, _) = time_clicks(lab, subjects, CLICKS)
        times = [f"{ms:.1f} ({ms / label:.2f}x)" for ms in (early, late)]
        rows.append([name, f"{label:.1f}", *times, f"{quiet:.1f}", f"{early_kb:.1f}, {late_kb:.1f}"])
    table(["System", "Label ms", "Round 10", "Round 500", "Round 10, odds off", "kB"], rows)


def time_recipes(lab):
    rows = []
    for name in ("jupyter_chart", "param", "output"):
        timed = time_clicks(lab, [recipe(lab, name, rounds) for rounds in SIZES], CLICKS // 3)
        rows.append([name, *(f"{ms:.0f}" for ms, _ in timed), ", ".join(f"{kb:.1f}" for _, kb in timed)])
    table(["Recipe", "Round 10", "Round 500", "kB"], rows)


def time_first_paints(lab, names):
    cells = {"JupyterChart": ("jupyter_chart(10)", ".jp-OutputArea .mark-line")}
    cells |= {name: (f"chase_class({name!r})()", ".cw-chart-speed svg") for name in names}
    turns = [[first_paint(lab, *cell) for cell in cells.values()] for _ in range(PAINTS)]
    table(["First paint", "ms"], [[name, f"{median(ms):.0f}"] for name, *ms in zip(cells, *turns, strict=True)])


def main(words):
    names = [name for name in rulesets.NAMES if name in words] or rulesets.NAMES
    parts = [part for part in ("clicks", "recipes", "paints") if part in words]
    with chromium() as browser, serve(browser) as lab:
        if "clicks" in parts or not parts:
            time_systems(lab, names)
        if "recipes" in parts or not parts:
            time_recipes(lab)
        if "paints" in parts or not parts:
            time_first_paints(lab, names)


if __name__ == "__main__":
    main(sys.argv[1:])
