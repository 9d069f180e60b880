"""What saving does to the file that it replaces."""

import os
import signal
import stat
import subprocess
import sys

import pytest

import chasewidgets as cw
from chasewidgets.storage import files
from tests.stories import duel

posix = pytest.mark.skipif(os.name != "posix", reason="needs modes, links and signals")


@pytest.fixture(params=["unnamed drafts", "named drafts"])
def either_kind_of_draft(request, monkeypatch):
    if request.param == "named drafts":
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)


@posix
@pytest.mark.usefixtures("either_kind_of_draft")
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_a_file_keeps_its_mode_and_a_new_one_gets_the_usual(tmp_path, mode):
    path, plain = files.write(tmp_path / "chase.json", b"old"), tmp_path / "plain"
    plain.touch()
    assert path.stat().st_mode == plain.stat().st_mode
    path.chmod(mode)
    files.write(path, b"new")
    assert (stat.S_IMODE(path.stat().st_mode), path.read_bytes()) == (mode, b"new")
    assert set(tmp_path.iterdir()) == {path, plain}


@posix
def test_saving_goes_through_a_link_even_to_a_file_that_is_not_there_yet(tmp_path):
    (tmp_path / "shared").mkdir()
    link = tmp_path / "tonight.json"
    link.symlink_to("shared/chase.json")
    for content in (b"first", b"second"):
        files.write(link, content)
        assert link.is_symlink()
        assert (tmp_path / "shared/chase.json").read_bytes() == content


@posix
@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", None)])
def test_only_a_file_is_read_or_replaced(tmp_path, make):
    make(tmp_path / "thing")
    with pytest.raises(cw.ChaseError, match="not a file"):
        files.write(tmp_path / "thing", b"")
    with pytest.raises(cw.ChaseError, match="not a file"):
        files.read(tmp_path / "thing")


@pytest.mark.parametrize("name", ["chase.chaselog", "chase.txt", "chase", "[1] *.json" if os.name == "posix" else "1"])
def test_a_chase_opens_under_any_name(tmp_path, name):
    assert cw.load(duel(13, 3).save(tmp_path / name)).lead == 3


def killed_while_saving(path, before=""):
    code = f"""import os, sys; from chasewidgets.storage import files; {before}
os.fsync = lambda _: os.kill(os.getpid(), {int(signal.SIGKILL)})
files.write(sys.argv[1], b"new")"""
    assert subprocess.run([sys.executable, "-c", code, path], check=False).returncode == -signal.SIGKILL


@pytest.mark.skipif(sys.platform != "linux", reason="needs files with no name")
def test_a_kill_leaves_the_old_file_and_nothing_else(tmp_path):
    path = files.write(tmp_path / "chase.json", b"old")
    killed_while_saving(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@posix
def test_where_a_kill_leaves_a_draft_the_next_save_removes_it(tmp_path):
    path = files.write(tmp_path / "chase.json", b"old")
    killed_while_saving(path, before="vars(os).pop('O_TMPFILE', None)")
    assert (len(list(tmp_path.iterdir())), path.read_bytes()) == (2, b"old")
    files.write(path, b"newer")
    assert list(tmp_path.iterdir()) == [path]
