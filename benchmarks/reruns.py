"""What is left after a cell is run 200 times in JupyterLab, closing each chase. Run `python -m benchmarks.reruns`."""

import json

from benchmarks.sizes import table
from tests.browser.lab import act, board, chromium, click, run_cell, serve

RUNS = 200
SET_UP = """import asyncio, gc, json, ipywidgets, psutil
from chasewidgets.widgets.loading import chase_class
chase, runs = cw.TrackChase(), 0"""
RERUN = """chase.close()
runs += 1
chase = chase_class(cw.rulesets.NAMES[runs % 6])()
chase"""
# IPython's `Out` keeps whatever a cell shows, so it is emptied before chases are counted.
COUNT = """chase.close()
await asyncio.sleep(1)
megabytes = round(psutil.Process().memory_info().rss / 1e6)
%reset -f out
gc.collect()
everything = gc.get_objects()
print(json.dumps([
    len(ipywidgets.widgets.widget._instances),
    sum(isinstance(each, cw.Chase) for each in everything),
    sum(isinstance(each, asyncio.TimerHandle) and "_slice" in repr(each) for each in everything),
    megabytes,
]))
del everything"""


def main():
    rows = []
    with chromium() as browser, serve(browser) as lab:
        page = lab.open(SET_UP, RERUN, COUNT)
        for run in range(1, RUNS + 1):
            run_cell(page, 1)
            act(board(page), "Next round")
            if run % 10 == 0:
                click(board(page), "Setup")
            if run in (20, RUNS):
                counts = json.loads(run_cell(page, 2).locator(".jp-OutputArea-output").inner_text().splitlines()[-1])
                session = page.context.new_cdp_session(page)
                session.send("HeapProfiler.collectGarbage")
                rows.append(
                    [*map(str, [run, *counts]), f"{session.send('Runtime.getHeapUsage')['usedSize'] / 1e6:.0f}"]
                )
    table(["Runs", "Open widgets", "Chases in memory", "Timers", "Kernel MB", "Page MB"], rows)


if __name__ == "__main__":
    main()
