"""Importing, the shelf, the route editor, the coach and the story, at a usual size and at ten times it.

Run `python -m benchmarks.features`, or name features to time only those. `--seed` makes up other inputs.
A size counts characters, the shelf's entries, zones, pursuers, or for the story its people and rounds.
Python's figure is processor time. The page's runs from the action to the painted result, in real JupyterLab.
"""

import os
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, process_time

import chasewidgets as cw
from benchmarks import features_inputs as inputs
from benchmarks.clicks import SET_CELL, TIMED
from benchmarks.sizes import kept_going, table
from chasewidgets import rulesets
from chasewidgets.characters.readers import to_csv
from chasewidgets.controller.coaching import CoachedChase
from chasewidgets.controller.panels.route import GetRoute, RoutePanel, StartOnRoute
from chasewidgets.controller.preparing.roster import GetRoster, RosterCommands
from chasewidgets.controller.route_kit import GetRouteKit, RouteKitCommands
from chasewidgets.engine import Game
from chasewidgets.odds.jobs import result_of
from chasewidgets.widgets.loading import chase_class
from tests.browser.lab import act, board, chromium, click, run_cell, serve

SCALES = (1, 10)
REPEATS = 3
THINKING_MS = 4000
SETTLE_MS = 700
"""For what follows a paint, such as the browser's copy of the shelf, which would share the kernel with the next."""
IMPORTS = f"""import json, os, pathlib, sys
sys.path.insert(0, {str(Path(__file__).parents[1])!r})
from benchmarks.features import CoachedChase, Game, chase_class, kept_going, rulesets
shown = cw.Launcher()"""

# Clicks an element or types in it, and waits until something that matches the selector has the text.
PAINTED = """(target, [selector, text, typed]) => { TIMED
    const done = () => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text));
    if (done()) throw new Error(`${selector} was there before the action`);
    const type = () => {
        target.value = typed;
        target.dispatchEvent(new Event("input", {bubbles: true}));
    };
    const late = new Promise((_, reject) => setTimeout(reject, 120_000, new Error(`${selector} never came`)));
    late.catch(() => {});
    return Promise.race([timed(typed === null ? () => target.click() : type, document.body, done), late]);
}""".replace("TIMED", TIMED)
STORY_DRAWN = """() => document.querySelector(".cw-chart-lead svg") && performance.now()"""


def processor_ms(action, repeats=REPEATS):
    times = []
    for _ in range(repeats):
        start = process_time()
        action()
        times.append(1000 * (process_time() - start))
    return median(times)


def painted_ms(target, selector, text="", typed=None):
    """`target` is clicked, or else `typed` is put in it."""
    return target.first.evaluate(PAINTED, [selector, text, typed])


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


class Bench:
    """A notebook whose kernel shares its data folder with this process."""

    def __init__(self, lab, ruleset):
        self.lab, self.ruleset = lab, ruleset
        self.page = lab.open(IMPORTS, "")

    def use_new_data_folder(self):
        os.environ["CHASEWIDGETS_DATA"] = str(self.lab.folder / f"data-{monotonic()}")

    def show(self, widget, setup=None):
        """`widget` is code, which may use `ruleset`, `Chase` and `setup`."""
        (self.lab.folder / "setup.json").write_text(setup.model_dump_json() if setup else "null", encoding="utf-8")
        code = f"""shown.close()
os.environ["CHASEWIDGETS_DATA"] = {os.environ["CHASEWIDGETS_DATA"]!r}
ruleset, Chase = rulesets.named({self.ruleset.name!r}), chase_class({self.ruleset.name!r})
fields = json.loads(pathlib.Path("setup.json").read_bytes())
setup = fields and ruleset.setup_type(**fields)
shown = {widget}
shown"""
        self.page.evaluate(SET_CELL, code)
        run_cell(self.page, 1).locator(".cw-board").first.wait_for()
        self.settle()
        return self.page

    def settle(self):
        self.page.wait_for_timeout(SETTLE_MS)


def importing(bench, random, scale):
    page = bench.show("cw.Launcher()")
    side = page.get_by_role("region", name="Who chases")
    blocks = "\n\n".join(inputs.stat_block(random) for _ in range(8 * scale))
    rows = to_csv(inputs.characters(random, 40 * scale))
    for what, text in (("stat blocks", blocks), ("spreadsheet rows", rows)):
        python = processor_ms(lambda text=text: cw.parse_characters(text))
        count = len(cw.parse_characters(text))
        click(side, "Paste or import")
        shown = painted_ms(side.locator("textarea"), ".cw-importer button", f"Add these {count}", typed=text)
        click(side, "Cancel")
        yield f"Import {what}", count, python, shown


def shelf(bench, random, scale):
    size = 100 * scale
    inputs.fill_shelf(random, size)
    wanted = cw.shelf.entries("character")[-1].name
    page = bench.show("cw.Launcher()")
    python = processor_ms(cw.shelf.entries)
    yield "Shelf: open the roster", size, python, painted_ms(button(page, "Roster"), ".cw-shelf li")
    python = processor_ms(lambda: cw.shelf.get(wanted))
    yield "Shelf: find by name", size, python, painted_ms(page.get_by_label("Find"), ".cw-shelf li", wanted, wanted)

    python = processor_ms(lambda: RosterCommands().roster(GetRoster()))
    yield "Shelf: open the picker", size, python, painted_ms(button(page, "New chase"), ".cw-picker .cw-pick")
    side = page.get_by_role("region", name="Who flees")
    searched = painted_ms(side.get_by_label("Find by name"), ".cw-pick", wanted, typed=wanted)
    yield "Shelf: search the picker", size, None, searched
    yield "Shelf: pick", size, None, painted_ms(button(side, wanted), ".cw-fleeing button", "Keep on the roster")
    bench.settle()
    python = processor_ms(lambda: cw.shelf.keep(inputs.character(random)))
    yield "Shelf: save one more", size, python, painted_ms(button(side, "Keep on the roster"), ".cw-said", "Kept on")
    click(page, "Start afresh")


def route(bench, random, scale):
    zones = inputs.route(random, 5 * scale)
    setup, size = inputs.setup(random, bench.ruleset, 4, zones=zones), len(zones)
    panel = RoutePanel(chase_class(bench.ruleset.name).of(Game(bench.ruleset, setup)).controller)
    found = board(bench.show("Chase.of(Game(ruleset, setup))", setup))
    found.locator(".cw-odds:not(.cw-stale)").first.wait_for()
    python = processor_ms(lambda: (panel.route(GetRoute()), RouteKitCommands().kit(GetRouteKit())))
    yield "Route: open", size, python, painted_ms(button(found, "Route"), ".cw-zone-row", zones[-1].name)
    click(found, f"Zone: {zones[0].name}")
    bench.settle()
    box = found.get_by_label("Zone", exact=True)
    edits = [painted_ms(box, ".cw-zone-tile", f"Quay {number}", f"Quay {number}") for number in range(REPEATS)]
    yield "Route: an edit", size, None, median(edits)
    values = panel.route(GetRoute()).values
    python = processor_ms(lambda: panel.start_on_route(StartOnRoute(values)))
    yield "Route: apply", size, python, painted_ms(button(found, "Start on this route"), ".cw-legs", "Quay")


def coach(bench, random, scale):
    """The learner flees, and takes the first option each time. The debrief is of the chase's first three rounds."""
    setup = inputs.setup(random, bench.ruleset, 3 * scale)
    size = len(setup.sheets("pursuit"))
    chase = chase_class(bench.ruleset.name).showing(CoachedChase(bench.ruleset, setup, "quarry"))
    while not chase.game.waits_at(chase.prompt):
        chase.step()
    chase.answer(chase.prompt.options[0].id)
    python = processor_ms(lambda: result_of(chase.controller.judge()), repeats=1)
    for when, thinking_ms in (("chosen at once", 0), (f"after {THINKING_MS // 1000} s of thought", THINKING_MS)):
        page = bench.show('Chase.showing(CoachedChase(ruleset, setup, "quarry"))', setup)
        found, options = page.locator(".cw-coach"), page.locator(".cw-option:visible")
        while not options.count():
            act(found, "Play on")
        page.wait_for_timeout(thinking_ms)
        yield (
            f"Coach: a note {when}",
            size,
            None if thinking_ms else python,
            painted_ms(options, ".cw-judgment"),
        )

    chase = chase_class(bench.ruleset.name).of(Game(bench.ruleset, setup))
    chase.play(3)
    python = processor_ms(lambda: chase.review().debrief(), repeats=1)
    page = bench.show("Chase.of(Game(ruleset, setup)); shown.play(3)", setup)
    charted = painted_ms(button(page, "Review"), ".cw-debrief svg")
    start = monotonic()
    page.wait_for_function("!document.querySelector('.cw-debrief').textContent.includes('Finding')", timeout=120_000)
    yield "Coach: the debrief's chart", size, None, charted
    yield "Coach: the whole debrief", size, python, charted + 1000 * (monotonic() - start)


def story(bench, random, scale):
    setup, rounds = inputs.setup(random, bench.ruleset, 5 * scale - 1), 10 * scale
    size = f"{5 * scale} × {rounds}"
    chase = chase_class(bench.ruleset.name).of(kept_going(Game(bench.ruleset, setup), rounds))
    path = bench.lab.folder / "story.html"
    python = processor_ms(lambda: chase.export(path))
    found = board(bench.show(f"Chase.of(kept_going(Game(ruleset, setup), {rounds}))", setup))
    click(found, "Save")
    with bench.page.expect_download(timeout=120_000):
        button(found, "Download web page").wait_for()
        start = monotonic()
        button(found, "Download web page").dispatch_event("click")
    yield "Story: export", size, python, 1000 * (monotonic() - start)

    page = bench.lab.page()
    page.goto(path.as_uri(), wait_until="commit")
    yield "Story: open the page", size, None, page.wait_for_function(STORY_DRAWN).json_value()
    steps = [painted_ms(button(page, "Next"), "output", f"Round {number} of") for number in range(1, 10)]
    yield "Story: step", size, None, median(steps)
    page.context.close()


FEATURES = {each.__name__: each for each in (importing, shelf, route, coach, story)}


def measured(bench, feature, seed):
    """A row for each action, with its figures at both sizes."""
    runs = []
    for scale in SCALES:
        bench.use_new_data_folder()
        runs.append(list(feature(bench, Random(seed), scale)))
    for (action, size, *usual), (_, larger_size, *larger) in zip(*runs, strict=True):
        times = (ms for pair in zip(usual, larger, strict=True) for ms in pair)
        yield [action, f"{size}, {larger_size}", *("" if ms is None else f"{ms:,.0f}" for ms in times)]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("features", nargs="*", default=list(FEATURES), help=", ".join(FEATURES))
    parser.add_argument("--rules", default="foot", choices=[name for name in rulesets.NAMES if name != "track"])
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    features, start = [FEATURES[name] for name in options.features], monotonic()
    with chromium() as browser, serve(browser) as lab:
        bench = Bench(lab, rulesets.named(options.rules))
        rows = (row for feature in features for row in measured(bench, feature, options.seed))
        table(["Action", "Sizes", "Python ms", "Python ms, 10x", "Page ms", "Page ms, 10x"], rows)
    print(f"The run took {monotonic() - start:.0f} s.")


if __name__ == "__main__":
    main()
