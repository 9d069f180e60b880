"""Remakes the manual's pictures by playing real chases in JupyterLab. Run `python -m scripts.make_pictures`."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, expect

from tests.browser.lab import Lab, act, board, chromium, serve

FOLDER = Path(__file__).parents[1] / "docs/pictures"
MOVE_MS = 450
STEPS = 6
HOLD_MS = 1300

# Holds every running animation at one moment, so that a frame does not depend on how long a screenshot takes.
FREEZE = "ms => document.getAnimations().forEach((each) => { each.pause(); each.currentTime = ms; })"


def shot(found: Locator) -> Image.Image:
    return Image.open(BytesIO(found.screenshot())).convert("RGB")


def settled(found: Locator) -> Image.Image:
    expect(found.locator(".cw-stale")).to_have_count(0)
    found.page.mouse.move(0, 0)
    found.page.wait_for_timeout(1200)
    return shot(found)


def moving_picture(lab: Lab) -> None:
    found = board(lab.open("cw.FootChase.scenario('last ferry', seed=4)"))
    frames = [(settled(found), HOLD_MS)]
    while not found.locator(".cw-banner").text_content():
        act(found, "Next round")
        for step in range(1, STEPS):
            found.page.evaluate(FREEZE, MOVE_MS * step / STEPS)
            frames.append((shot(found), MOVE_MS // STEPS))
        found.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        frames.append((settled(found), HOLD_MS))
    width, height = frames[0][0].size
    both = Image.new("RGB", (width, 2 * height))  # One palette for all frames keeps the file small.
    both.paste(frames[0][0])
    both.paste(frames[-1][0], (0, height))
    palette = both.quantize(255, method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image, _ in frames)
    durations = [ms for _, ms in frames[:-1]] + [3 * HOLD_MS]
    first.save(FOLDER / "chase.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def stills(lab: Lab) -> None:
    found = board(lab.open('cw.VehicleChase.scenario("museum job", seed=3)', dark=True))
    for _ in range(2):
        act(found, "Next round")
    settled(found).save(FOLDER / "vehicle.png", optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with chromium() as browser, serve(browser) as server:
        moving_picture(server)
        stills(server)
