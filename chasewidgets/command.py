"""The `chasewidgets` command: copy the notebooks to a folder, and open JupyterLab there."""

import argparse
import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path

START = "00-start-here.ipynb"
OUR_OPTIONS = ("-h", "--help", "--copy-only")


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
        usage="%(prog)s [folder] [--copy-only] [JupyterLab's options]",
        description="Copy the chasewidgets notebooks to a folder, never over your edits, and open JupyterLab there.",
        epilog="Any other option, such as --no-browser or --port 9000, goes to JupyterLab.",
        allow_abbrev=False,
    )
    parser.add_argument("folder", nargs="?", type=Path, default=Path("chases"), help="default: chases")
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    arguments = sys.argv[1:] if arguments is None else arguments
    # Whatever follows the first option that is not ours is JupyterLab's, so that `--port 9000` names no folder.
    ours = list(takewhile(lambda each: each in OUR_OPTIONS or not each.startswith("-"), arguments))
    options, for_lab = parser.parse_args(ours), arguments[len(ours) :]
    folder = options.folder.expanduser().resolve()
    try:
        copied = copy_notebooks(folder)
    except OSError as error:
        sys.exit(f"Cannot copy the notebooks to {folder}: {error.strerror}.")
    print(f"Notebooks are in {folder} ({copied} new).", flush=True)
    if options.copy_only:
        return
    if find_spec("jupyterlab") is None:
        sys.exit(
            'JupyterLab is not installed. Install chasewidgets with its "lab" extra, or run: pip install jupyterlab'
        )
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    LabApp.launch_instance([f"--LabApp.default_url=/lab/tree/{START}", *for_lab])  # type: ignore[no-untyped-call]
