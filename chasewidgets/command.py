"""The `chasewidgets` command: copy the notebooks to a folder, and open JupyterLab there."""

import argparse
import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import Any

from . import __version__

START = "00-start-here.ipynb"
OUR_OPTIONS = ("-h", "--help", "--version", "--copy-only")
QUIET_LAB = Path(__file__).with_name("jupyter")
"""Jupyter settings that turn off its news pop-up and its check for updates."""


def notebooks() -> list[Path]:
    """The course: inside the package when it is installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).parent
    return sorted(package.glob("notebooks/*.ipynb")) or sorted(package.parent.glob("notebooks/*.ipynb"))


def copy_notebooks(folder: Path) -> int:
    """Copies those that are not there yet, and says how many. A file that is there is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = 0
    for notebook in notebooks():
        with suppress(FileExistsError), (folder / notebook.name).open("xb") as copy:
            copy.write(notebook.read_bytes())
            copied += 1
    return copied


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="chasewidgets",
        usage="%(prog)s [folder] [--copy-only] [--version] [JupyterLab's options]",
        description="Copy the chasewidgets notebooks to a folder, never over your edits, and open JupyterLab there.",
        epilog="Any other option, such as --no-browser or --port 9000, goes to JupyterLab.",
        allow_abbrev=False,
    )
    parser.add_argument("folder", nargs="?", type=Path, default=Path("chases"), help="default: chases")
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    parser.add_argument("--version", action="version", version=f"chasewidgets {__version__}")
    ours, for_lab = _divided(sys.argv[1:] if arguments is None else arguments)
    options = parser.parse_args(ours)
    if mistyped := _unknown_to_lab(for_lab):
        parser.error(f"neither chasewidgets nor JupyterLab has the option {mistyped[0]}")
    folder = options.folder.expanduser().resolve()
    try:
        copied = copy_notebooks(folder)
    except OSError as error:
        sys.exit(f"Cannot copy the notebooks to {folder}: {error.strerror}.")
    print(f"Notebooks are in {folder} ({copied} new).", flush=True)
    if not options.copy_only:
        os.chdir(folder)
        paths = [os.environ.get("JUPYTER_CONFIG_PATH"), str(QUIET_LAB)]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
        _lab().launch_instance([f"--LabApp.default_url=/lab/tree/{START}", *for_lab])


def _divided(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Our arguments and JupyterLab's. A word after one of its options is its own, so `--port 9000` names no folder."""
    others = [each for each in arguments if each not in OUR_OPTIONS]
    folders = list(takewhile(lambda each: not each.startswith("-"), others))
    return folders + [each for each in arguments if each in OUR_OPTIONS], others[len(folders) :]


def _unknown_to_lab(arguments: list[str]) -> list[str]:
    """The options that JupyterLab would only warn of. One with a dot, such as `--ServerApp.port`, is its to judge."""
    options = [each.partition("=")[0] for each in arguments if each.startswith("-")]
    if not options:
        return []
    known = set[str]()
    for app in (_lab()(), _lab().serverapp_class()):
        for names in (*app.aliases, *app.flags):
            known.update([names] if isinstance(names, str) else names)
    return [option for option in options if "." not in option and option.lstrip("-") not in known]


def _lab() -> Any:
    if find_spec("jupyterlab") is None:
        sys.exit(
            'JupyterLab is not installed. Install chasewidgets with its "lab" extra, or run: pip install jupyterlab'
        )
    from jupyterlab.labapp import LabApp

    return LabApp
