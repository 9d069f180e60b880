"""The `chasewidgets` command, and what importing the package costs."""

import subprocess
import sys

import pytest

from chasewidgets.command import START, main, notebooks


def test_it_copies_the_course_and_never_over_an_edit(tmp_path):
    (tmp_path / START).write_text("mine")
    main([str(tmp_path), "--copy-only"])
    assert (tmp_path / START).read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == len(notebooks()) > 1


def test_further_arguments_go_to_jupyterlab_and_nothing_else_does(tmp_path, monkeypatch):
    passed = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", passed.extend)
    main(["--port", "9000", "--no-browser"])
    assert passed == [f"--LabApp.default_url=/lab/tree/{START}", "--port", "9000", "--no-browser"]
    assert (tmp_path / "chases" / START).exists()


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="Cannot copy the notebooks"):
        main([str(tmp_path / "file")])


def test_playing_imports_no_heavy_library():
    code = "import sys, chasewidgets as cw; cw.TrackChase().play(); print({'altair', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
