"""Click on Setup to painted form, in real JupyterLab, here and at an older checkout.

Run `python -m benchmarks.setup OLDER`, where OLDER is the checkout's folder, with its front end built.
"""

import argparse
from pathlib import Path
from statistics import median

from benchmarks.clicks import TIMED
from benchmarks.sizes import table
from chasewidgets import rulesets
from tests.browser.lab import board, chromium, run_cell, serve

HERE = Path(__file__).parents[1]
SETTLE_MS = 2500
"""For the board's first odds, which would otherwise share the kernel with the click."""

# The form is there once both sides' names are in boxes on the screen.
OPEN_SETUP = """(names) => { TIMED
    const tab = [...document.querySelectorAll("button")].find((each) => each.textContent === "Setup");
    const boxes = () => [...document.querySelectorAll("input")].filter((box) => box.offsetParent);
    const drawn = () => names.every((name) => boxes().some((box) => box.value === name));
    return timed(() => tab.click(), document.body, drawn);
}""".replace("TIMED", TIMED)


def open_each(lab, checkout):
    """The milliseconds for each ruleset's first Setup, in a fresh kernel and page."""
    load = f"""import sys
sys.path.insert(0, {str(checkout)!r})
import chasewidgets as cw
assert cw.__file__.startswith({str(checkout)!r})
names = iter({rulesets.NAMES!r})"""
    show = """chase = getattr(cw, next(names).title() + "Chase")()
print(*(chase.setup.sheets(side)[0].name for side in ("quarry", "pursuit")), sep="|")
chase"""
    page = lab.visit(lab.write(load, show))
    run_cell(page, 0)
    times = []
    for _ in rulesets.NAMES:
        names = run_cell(page, 1).locator("pre").first.text_content().strip().split("|")
        board(page)
        page.wait_for_timeout(SETTLE_MS)
        times.append(page.evaluate(OPEN_SETUP, names))
    lab.close_pages()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("older", type=Path)
    parser.add_argument("--turns", type=int, default=3)
    arguments = parser.parse_args()
    older = arguments.older.resolve()
    if not (older / "chasewidgets/static/vega.js").exists():
        parser.error(f"{older} is not a checkout with its front end built.")
    with chromium() as browser, serve(browser) as lab:
        # They take turns, to share any drift.
        turns = [(open_each(lab, older), open_each(lab, HERE)) for _ in range(arguments.turns)]
    rows = []
    for place, name in enumerate(rulesets.NAMES):
        before = median(old[place] for old, _ in turns)
        now = median(new[place] for _, new in turns)
        rows.append([name, f"{before:.0f}", f"{now:.0f}", f"{before / now:.1f}x"])
    table(["System", "Older ms", "Here ms", "Faster"], rows)


if __name__ == "__main__":
    main()
