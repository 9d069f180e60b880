"""Click to painted track, log and charts, in real JupyterLab, beside other ways to update the same charts.

Run `python -m benchmarks.clicks`, or name rulesets to time only those.
"""

import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import expect

from benchmarks.sizes import table
from chasewidgets import rulesets
from tests.browser.lab import board, chromium, run_cell, serve

CLICKS, WARM_UP = 25, 5
SIZES = (10, 500)
PATH = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[1])!r})\n"

# Resolves once the probe has changed and the frame that shows it has been painted.
TIMER = """async ([button, probe, undo]) => {
    const read = new Function(`return ${probe}`);
    const until = (done) => new Promise((resolve) => {
        const observer = new MutationObserver(() => done() && (observer.disconnect(), resolve()));
        observer.observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true});
    });
    const press = (name) => [...document.querySelectorAll("button")].find((each) => each.textContent === name).click();
    const before = read();
    const start = performance.now();
    const changed = until(() => ![before, undefined].includes(read()));
    press(button);
    await changed;
    await new Promise((resolve) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
    }));
    const took = performance.now() - start;
    if (undo) {
        await new Promise((resolve) => setTimeout(resolve, 80));
        press("Undo");
    }
    return took;
}"""
LAST_LINE = "[...document.querySelectorAll('.jp-OutputArea .mark-line path')].at(-1)?.getAttribute('d')"
OUR_CHARTS = "[...document.querySelectorAll('.cw-chart-speed .mark-line path')].map((p) => p.getAttribute('d')).join()"
LABEL = "document.querySelector('.widget-label-basic, .jp-OutputArea div.widget-label').textContent"


def time_clicks(lab, cell, button, probe, *, ours=False):
    """The median milliseconds a click, and the median kilobytes that the kernel sent for it."""
    page, received = lab.page(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(len(frame))))
    lab.open(PATH + cell, page=page)
    expect(page.get_by_role("button", name=button, exact=True)).to_be_visible(timeout=60_000)
    if ours:
        board(page)
    page.wait_for_timeout(2500)
    times, sizes = [], []
    for number in range(WARM_UP + CLICKS):
        received.clear()
        times.append(page.evaluate(TIMER, [button, probe, ours]))
        sizes.append(sum(received))
        # Long enough for animations to end and live odds to start, and uneven so as not to lock on to the frame rate.
        page.wait_for_timeout(500 + number * 7 % 17)
    lab.close_pages()
    return median(times[WARM_UP:]), median(sizes[WARM_UP:]) / 1000


def time_ours(lab, name, rounds, odds):
    cell = f"from benchmarks.recipes import ours\nours({name!r}, {rounds}, odds={odds})"
    return time_clicks(lab, cell, "Next round", OUR_CHARTS, ours=True)


def first_paint(lab, warm_up, cell, selector):
    """Milliseconds from running a cell to drawn charts, in a fresh kernel that has done its imports."""
    times = []
    for _ in range(3):
        page = lab.open(PATH + warm_up, cell)
        page.wait_for_timeout(1000)
        start = page.evaluate("performance.now()")
        run_cell(page, 1)
        page.wait_for_function(f"document.querySelector({selector!r})")
        times.append(page.evaluate("performance.now()") - start)
        lab.close_pages()
    return median(times)


def main(names):
    rows = {}
    with chromium() as browser, serve(browser) as lab:
        for recipe, probe in (
            ("label", LABEL),
            ("jupyter_chart", LAST_LINE),
            ("param", LAST_LINE),
            ("output", LAST_LINE),
        ):
            cells = [f"from benchmarks.recipes import {recipe}\n{recipe}({rounds})" for rounds in SIZES]
            rows[recipe] = [time_clicks(lab, cell, "Go", probe) for cell in cells]
        for name in names:
            rows[name] = [time_ours(lab, name, rounds, True) for rounds in SIZES]
            rows[f"{name}, odds off"] = [time_ours(lab, name, SIZES[0], False)]
        imports = "from benchmarks.recipes import *"
        paints = {"JupyterChart": first_paint(lab, imports, "jupyter_chart(10)", ".jp-OutputArea .mark-line")}
        for name in names:
            paints[name] = first_paint(lab, imports, f"chase_class({name!r})()", ".cw-chart-speed svg")

    def cells(name):
        label, chart = rows["label"], rows["jupyter_chart"]
        return [
            cell
            for n, (ms, kb) in enumerate(rows[name])
            for cell in (f"{ms:.0f}", f"{ms / label[n][0]:.2f}", f"{chart[n][0] / ms:.1f}", f"{kb:.1f}")
        ]

    heads = [head for size in SIZES for head in (f"ms at {size}", "× label", "× faster than `JupyterChart`", "kB")]
    table(["Click", *heads], [[name, *cells(name)] for name in rows])
    table(["First paint", "ms"], [[name, f"{ms:.0f}"] for name, ms in paints.items()])


if __name__ == "__main__":
    main(sys.argv[1:] or rulesets.NAMES)
