"""A real Jupyter server on loopback, and Chromium with every outside request blocked.

The browser tests, the benchmarks and the script that makes the pictures all drive it.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from playwright.sync_api import expect, sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/apputils-extension/themes": {"adaptive-theme": True},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
}
expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    """The browser that `CHROMIUM` names, or the one on the path, or else Playwright's own."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


class Lab:
    def __init__(self, browser, folder, port, token, route):
        self.browser, self.folder, self.token, self.route = browser, folder, token, route
        self.url = f"http://127.0.0.1:{port}"
        self.blocked, self.errors = [], []

    def api(self, path, method="GET"):
        request = Request(f"{self.url}/{path}", method=method, headers={"Authorization": f"token {self.token}"})
        with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
            return json.loads(response.read() or "null")

    def page(self, *, dark=False, width=1366, height=768, **options):
        scheme = "dark" if dark else "light"
        context = self.browser.new_context(viewport={"width": width, "height": height}, color_scheme=scheme, **options)
        context.route(lambda url: url.startswith("http") and not url.startswith(self.url), self._block)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        return page

    def write(self, *cells):
        """A new notebook of these code cells."""
        name = f"{secrets.token_hex(4)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
        notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
        nbformat.write(notebook, self.folder / name)
        return name

    def visit(self, name, page=None, **options):
        page = page or self.page(**options)
        page.goto(f"{self.url}/{self.route.format(name=name, space=name[:8])}?token={self.token}")
        return page

    def open(self, *cells, page=None, **options):
        """A page on a new notebook whose first cell has been run, with `cw` imported."""
        page = self.visit(self.write(f"import chasewidgets as cw\n{cells[0]}", *cells[1:]), page, **options)
        if "voila" not in self.route:
            run_cell(page, 0)
        return page

    def close_pages(self):
        for context in self.browser.contexts:
            context.close()
        if "voila" not in self.route:
            for session in self.api("api/sessions"):
                self.api(f"api/sessions/{session['id']}", "DELETE")

    def _block(self, route):
        self.blocked.append(route.request.url)
        route.abort()


def run_cell(page, index):
    """Runs a code cell, waits for it to finish, and gives its output area."""
    idle = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
    page.wait_for_function(idle, timeout=90_000)
    page.evaluate(
        """async (index) => {
            const notebook = jupyterapp.shell.currentWidget.content;
            const cell = notebook.widgets.filter((each) => each.model.type === "code")[index];
            notebook.activeCellIndex = notebook.widgets.indexOf(cell);
            const late = new Promise((_, reject) => setTimeout(reject, 120_000, new Error("The cell never finished")));
            late.catch(() => {});
            await Promise.race([jupyterapp.commands.execute("notebook:run-cell"), late]);
        }""",
        index,
    )
    return page.locator(".jp-CodeCell").nth(index).locator(".jp-OutputArea")


def board(page, index=0):
    """A board, once its track and charts are drawn."""
    found = page.locator(".chasewidgets .cw-board[data-frame]").nth(index)
    expect(found.locator(".cw-chart-speed svg")).to_be_visible(timeout=60_000)
    return found


def click(scope, name):
    scope.get_by_role("button", name=name, exact=True).first.click()


def act(found, action):
    """Does something to a board, and waits for the frame that answers it."""
    frame = found.get_attribute("data-frame")
    click(found, action) if isinstance(action, str) else action()
    expect(found).not_to_have_attribute("data-frame", frame)


def type_dice(found, text):
    box = found.get_by_label("Your dice")
    box.fill(str(text))
    act(found, lambda: box.press("Enter"))


def logged_dice(found):
    """The dice in the log, with every action unfolded."""
    folded = found.locator(".cw-log > div > .cw-line:is(.cw-story, .cw-end):not(.cw-open) > .cw-summary")
    while folded.count():
        folded.first.click()
    return found.locator(".cw-roll > .cw-number .cw-die").all_text_contents()


HOSTS = {
    "lab": ("jupyterlab", "lab/workspaces/{space}/tree/{name}", "--LabApp.expose_app_in_browser=True"),
    "notebook": ("notebook", "notebooks/{name}", "--JupyterNotebookApp.expose_app_in_browser=True"),
    "voila": ("jupyterlab", "voila/render/{name}", "--LabApp.expose_app_in_browser=True"),
}


@contextmanager
def serve(browser, host="lab", python=sys.executable, command=None):
    """A server with its own temporary settings and data folder. `command` replaces the program that starts it."""
    module, route, option = HOSTS[host]
    with tempfile.TemporaryDirectory() as temporary, socket.socket() as probe:
        home, token = Path(temporary), secrets.token_hex(16)
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        for name, values in SETTINGS.items():
            path = home / "config/lab/user-settings" / f"{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        (folder := home / "notebooks").mkdir()
        environment = os.environ | {
            "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}",
            "JUPYTER_TOKEN": token,
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            "JUPYTER_DATA_DIR": str(home / "jupyter"),
            "CHASEWIDGETS_DATA": str(home / "data"),
        }
        options = ["--no-browser", "--allow-root", f"--port={port}", "--ServerApp.port_retries=0", option]
        options += ["--LabApp.extension_manager=readonly"]
        with (home / "server.log").open("w") as log:
            program = [*(command or [python, "-m", module]), *options]
            server = subprocess.Popen(program, cwd=folder, env=environment, stdout=log, stderr=log)
        lab = Lab(browser, folder, port, token, route)
        try:
            _wait_for(lab, server, home / "server.log")
            yield lab
        finally:
            for context in browser.contexts:
                context.close()
            server.terminate()
            server.wait(60)


def _wait_for(lab, server, log):
    for _ in range(1200):
        with suppress(OSError):
            return lab.api("api/status")
        if server.poll() is not None:
            break
        time.sleep(0.1)
    raise RuntimeError(f"Jupyter did not start:\n{log.read_text()}")
