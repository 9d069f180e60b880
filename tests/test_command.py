"""The `chasewidgets` command, and what importing the package costs."""

import os
import subprocess
import sys

import pytest

import chasewidgets as cw
from chasewidgets.command import START, main, notebooks


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "mine")


def test_it_copies_the_course_and_never_over_an_edit(tmp_path):
    (tmp_path / START).write_text("mine")
    main([str(tmp_path), "--copy-only"])
    assert (tmp_path / START).read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == len(notebooks()) > 1


def test_further_arguments_go_to_jupyterlab_and_nothing_else_does(tmp_path, monkeypatch):
    passed = []
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", passed.extend)
    main(["--port", "9000", "--no-browser"])
    assert passed == [f"--LabApp.default_url=/lab/tree/{START}", "--port", "9000", "--no-browser"]
    assert (tmp_path / "chases" / START).exists()


@pytest.mark.parametrize("arguments", [["--version"], ["--no-browser", "--version"]])
def test_the_version_is_ours_and_asking_creates_nothing(arguments, tmp_path, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    assert (capsys.readouterr().out, list(tmp_path.iterdir())) == (f"chasewidgets {cw.__version__}\n", [])


@pytest.mark.parametrize("typed", ["--verison", "--copyonly", "--port 9000 --no-brwoser", "games --prot=1"])
def test_a_mistyped_option_is_named_and_creates_nothing(typed, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(typed.split())
    assert f"option {typed.split()[-1].removesuffix('=1')}" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_the_jupyterlab_that_we_start_has_no_news_and_keeps_the_users_settings(monkeypatch):
    from jupyterlab_server.config import get_page_config

    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", lambda _: None)
    main([])
    assert "@jupyterlab/apputils-extension:announcements" in get_page_config([])["disabledExtensions"]
    assert os.environ["JUPYTER_CONFIG_PATH"].split(os.pathsep)[0] == "mine"


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="Cannot copy the notebooks"):
        main([str(tmp_path / "file")])


def test_playing_imports_no_heavy_library():
    code = "import sys, chasewidgets as cw; cw.TrackChase().play(); print({'altair', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
