"""A stock Firefox, which Playwright cannot drive. Mozilla's own Marionette client does, and downloads nothing."""

import os
import shutil
import socket
from contextlib import closing

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

import chasewidgets as cw

FIREFOX = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = pytest.mark.skipif(not FIREFOX, reason="Firefox is not on the path, and FIREFOX does not name it.")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """Its proxy, for everything but loopback, is a port of ours that accepts no connection."""
    with socket.socket() as dead_end, socket.socket() as probe:
        for each in (dead_end, probe):
            each.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        for scheme in ("http", "ssl"):
            proxy |= {scheme: "127.0.0.1", f"{scheme}_port": dead_end.getsockname()[1]}
        prefs = {f"network.proxy.{name}": value for name, value in proxy.items()} | {"network.dns.disabled": True}
        folder = tmp_path_factory.mktemp("firefox")
        options = {"prefs": prefs, "workspace": str(folder), "gecko_log": str(folder / "firefox.log")}
        driver = Marionette(bin=FIREFOX, port=port, headless=True, **options)
        with closing(driver.instance):
            driver.start_session()
            driver.set_window_rect(width=1366, height=900)
            yield driver
            driver.quit()


def until(firefox, condition):
    wait = Wait(firefox, timeout=90, ignored_exceptions=(NoSuchElementException, StaleElementException))
    return wait.until(lambda _: condition())


def find(firefox, selector, text=""):
    """The first such element, once it shows this text."""

    def showing():
        element = firefox.find_element(By.CSS_SELECTOR, selector)
        return text in element.get_property("textContent") and element

    return until(firefox, showing)


def press(firefox, label):
    path = f"//*[contains(@class, 'chasewidgets')]//button[normalize-space() = '{label}']"
    until(firefox, lambda: firefox.find_element(By.XPATH, path)).click()


def test_a_chase_is_played_with_real_dice_undone_and_finished(firefox, lab):
    name = lab.write('import chasewidgets as cw\ncw.TrackChase.scenario("airship", seed=1)')
    firefox.navigate(f"{lab.url}/{lab.route.format(name=name, space=name[:8])}?token={lab.token}")
    status = "return window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus"
    until(firefox, lambda: firefox.execute_script(status, sandbox=None) == "idle")
    firefox.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')", sandbox=None)

    def roll(*faces):
        for face in faces:
            frame = find(firefox, ".cw-board[data-frame]").get_attribute("data-frame")
            find(firefox, "input[aria-label='Your dice']").send_keys(f"{face}{Keys.ENTER}")
            find(firefox, f".cw-board:not([data-frame='{frame}'])")

    roll(13, 3)
    find(firefox, ".cw-gap", "3 points")
    find(firefox, ".cw-odds", "43%")
    find(firefox, ".cw-chart-speed .mark-symbol path")
    press(firefox, "Setup")
    slider, room = (find(firefox, part).rect for part in (".cw-level-scale", ".cw-level"))
    assert slider["width"] <= room["width"]
    press(firefox, "Setup")
    press(firefox, "Undo")
    until(firefox, lambda: "3 points" not in find(firefox, ".cw-gap").text)
    roll(20)
    find(firefox, ".cw-banner", "caught")
    firefox.navigate("about:blank")


def test_the_story_replays(firefox, tmp_path):
    chase = cw.FootChase.scenario("last ferry", seed=3)
    chase.play()
    firefox.navigate(chase.export(tmp_path / "story.html").as_uri())
    press(firefox, "Next")
    find(firefox, "output", f"Round 1 of {chase.round}")
    find(firefox, ".cw-chart-lead .mark-symbol path")
    find(firefox, "input[type=range]").send_keys(Keys.END)
    find(firefox, ".cw-banner", chase.outcome)
