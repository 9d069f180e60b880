"""From running a cell to painted charts, in a fresh page and kernel, beside an offline `JupyterChart`.

Run `python -m benchmarks.paints`, or name rulesets to time only those.
"""

import sys
from statistics import median

from benchmarks.clicks import IMPORTS, TIMED
from benchmarks.sizes import table
from chasewidgets import rulesets
from tests.browser.lab import chromium, serve

PAINTS = 7
FIRST_PAINT = """(selector) => { TIMED
    jupyterapp.shell.currentWidget.content.activeCellIndex = 1;
    const run = () => jupyterapp.commands.execute("notebook:run-cell");
    return timed(run, document.body, () => document.querySelector(selector));
}""".replace("TIMED", TIMED)


def first_paint(lab, cell, selector):
    """Milliseconds from running a cell to drawn charts, in a fresh kernel that has done its imports."""
    page = lab.open(f"{IMPORTS}\nall(map(chase_class, cw.rulesets.NAMES))", cell)
    page.wait_for_timeout(1500)
    took = page.evaluate(FIRST_PAINT, selector)
    lab.close_pages()
    return took


def main(names):
    cells = {"JupyterChart": ("jupyter_chart(10)", ".jp-OutputArea .mark-line")}
    cells |= {name: (f"chase_class({name!r})()", ".cw-chart-speed svg") for name in names}
    with chromium() as browser, serve(browser) as lab:
        turns = [[first_paint(lab, *cell) for cell in cells.values()] for _ in range(PAINTS)]
    table(["First paint", "ms"], [[name, f"{median(ms):.0f}"] for name, *ms in zip(cells, *turns, strict=True)])


if __name__ == "__main__":
    main(sys.argv[1:] or rulesets.NAMES)
