"""From opening the JupyterLite site, in a browser that has never seen it, to a played round.

Run `python -m benchmarks.site`. The site is served on loopback, so the time to download it is left out.
"""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.sizes import seconds, table
from tests.browser.lab import chromium
from tests.browser.site import build, hosted, launcher, play_first_round

VISITS = 5


def first_visit(site):
    page = site.page()
    start = perf_counter()
    frame = launcher(site, page)
    shown = perf_counter()
    play_first_round(frame)
    played = perf_counter()
    page.context.close()
    return shown - start, played - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        building = seconds(lambda: build(root))
        size = sum(path.stat().st_size for path in root.rglob("*") if path.is_file())
        with chromium() as browser, hosted(browser, root) as site:
            visits = [first_visit(site) for _ in range(VISITS)]
    figures = [building, size / 1e6, *map(median, zip(*visits, strict=True))]
    table(["Build s", "Site MB", "Launcher s", "First round s"], [[f"{each:.1f}" for each in figures]])


if __name__ == "__main__":
    main()
