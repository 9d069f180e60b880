"""Other hosts, and installs from outside the checkout."""

import re
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from chasewidgets.command import START
from tests.browser.lab import act, board, click, run_cell, serve, type_dice

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def environment(folder, *packages):
    run(sys.executable, "-m", "uv", "venv", "--python", sys.executable, folder)
    run(sys.executable, "-m", "uv", "pip", "install", "--python", folder, *packages)
    return folder / "bin/python"


@pytest.fixture
def clone(tmp_path):
    """A repository of the files that git would keep, so that nothing built by hand can hide a missing step."""
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines()
    for name in filter(lambda name: (ROOT / name).exists(), names):
        (tmp_path / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "clone" / name)
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=T", "-c", "user.email=t@example.com", "commit", "-m", "."],
    ):
        run("git", *command, cwd=tmp_path / "clone")
    return tmp_path / "clone"


def plays(lab):
    # Voila's own page asks for fonts from outside. We may ask for nothing more than an empty notebook does.
    empty, page = lab.page(), lab.page()
    its_own, ours = set(), set()
    empty.on("request", lambda request: its_own.add(request.url))
    page.on("request", lambda request: ours.add(request.url))
    output = lab.open("print('no chase')", page=empty).locator(".jp-OutputArea-output")
    expect(output).to_contain_text("no chase", timeout=60_000)
    found = board(lab.open('cw.TrackChase.scenario("airship", seed=1)', page=page))
    for face in (13, 3):
        type_dice(found, face)
    expect(found.locator(".cw-gap")).to_have_text("3 points")
    expect(found.locator(".cw-chart-speed .mark-symbol path")).to_have_count(2)
    expect(found.locator(".cw-odds")).to_contain_text("43%")
    act(found, "Next round")
    assert ours.intersection(lab.blocked) <= its_own


@pytest.mark.parametrize("host", ["notebook", "voila"])
def test_a_chase_plays_in(browser, host):
    with serve(browser, host) as lab:
        plays(lab)


def test_binder_builds_and_plays_on_the_jupyter_that_it_gives(browser, clone, tmp_path):
    dockerfile = run(sys.executable, "-m", "repo2docker", "--no-build", clone)
    assert "RUN ./binder/postBuild" in dockerfile
    assert "py-2d3-2e12" in dockerfile

    lock = (files("repo2docker") / "buildpacks/conda/environment.py-3.12-linux-64.lock").read_text()
    given = re.findall(
        r"/(jupyterlab|jupyterlab_widgets|jupyter_server|ipykernel|ipywidgets|traitlets|pydantic)-([\d.]+)-", lock
    )
    python = environment(tmp_path / "binder", "pip", *(f"{name}=={version}" for name, version in given))
    run(
        "bash",
        "-c",
        f"source {python.parent}/activate && HOME={tmp_path} PIP_DEFAULT_TIMEOUT=30 binder/postBuild",
        cwd=clone,
    )
    assert START in (tmp_path / ".jupyter/jupyter_config.py").read_text()
    assert dict(given)["ipykernel"] in run(python, "-c", "import ipykernel; print(ipykernel.__version__)")
    with serve(browser, python=python) as lab:
        plays(lab)


def test_a_wheel_brings_the_command_which_opens_the_start_notebook(browser, clone, tmp_path):
    run(sys.executable, "-m", "build", "--installer", "uv", "--outdir", tmp_path / "dist", clone)
    (wheel,) = tmp_path.glob("dist/*.whl")
    python = environment(tmp_path / "wheel", f"{wheel}[lab]")
    with serve(browser, python=python, command=[python.with_name("chasewidgets")]) as lab:
        with pytest.raises(HTTPError, match="403"):
            build_opener(ProxyHandler({})).open(f"{lab.url}/api/contents")
        page = lab.page()
        page.goto(f"{lab.url}/?token={lab.token}")
        run_cell(page, 0)
        click(page, "Scenes")
        page.get_by_role("button", name="Movement track").first.click()
        page.get_by_role("button", name="Over the rooftops").first.click()
        act(board(page), "Next round")
        assert (lab.folder / "chases" / START).exists()


def test_a_git_url_installs(clone, tmp_path):
    python = environment(tmp_path / "git", f"git+{clone.as_uri()}")
    assert "under way" in run(python, "-c", "import chasewidgets as cw; print(cw.TrackChase())", cwd=tmp_path)
    assert (
        "JupyterLab is not installed"
        in subprocess.run([python.with_name("chasewidgets")], cwd=tmp_path, capture_output=True, text=True).stderr
    )
