"""The JupyterLite site, built and then served from a sub-path on loopback, for its test and its benchmark."""

import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect

from tests.browser.lab import Lab, act, click

SUB_PATH = "games/chases"
BUILD = Path(__file__).parents[2] / "lite/build.py"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def build(root):
    subprocess.run([sys.executable, BUILD, root / SUB_PATH], check=True)


@contextmanager
def hosted(browser, root):
    """A plain static host. Its pages note and block every request to another one."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Lab(browser, root, server.server_port, token="", route=SUB_PATH)
        finally:
            server.shutdown()


def launcher(site, page):
    """Opens the front page, and waits for the launcher in it."""
    page.goto(f"{site.url}/{SUB_PATH}/")
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("button", name="Start the chase")).to_be_visible(timeout=90_000)
    return frame


def play_first_round(frame):
    click(frame, "Scenes")
    frame.get_by_role("button", name="Movement track").click()
    frame.locator(".cw-scenarios button").first.click()
    found = frame.locator(".cw-board.cw-play[data-frame]")
    act(found, "Next round")
    return found
