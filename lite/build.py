"""Builds a static JupyterLite site that holds everything it needs: Python, our wheel and the course."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import venv
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).resolve().parent
TOOLS = ["jupyterlite-core==0.8.6", "jupyterlite-pyodide-kernel==0.8.6", "jupyter-server"]
PYODIDE = "pyodide@314.0.8"
PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
FOR_PYODIDE = ["--only-binary=:all:", "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
KERNEL_NEEDS = ["comm", "ipython==9.12.0", "micropip==0.11.1"]
KERNEL_WHEELS = ["ipykernel", "piplite", "pyodide_kernel"]
"""These come with JupyterLite's kernel. It starts sooner if they are in the lock file."""
LAB_EXTENSIONS = ["anywidget", "jupyterlab_widgets"]
NEVER_IMPORTED = ["jupyterlab_widgets", "pexpect", "ptyprocess", "widgetsnbextension"]
DEAD_WEIGHT = ("/tests/", "/third_party/typeshed/stubs/", "/django-stubs/", ".data/data/share/")
"""Every visit unpacks every wheel, so files under these paths are left out."""
DATA = "/drive/chasewidgets-data"
"""JupyterLite keeps /drive in the browser's storage."""


def run(*command: str | Path, cwd: Path | None = None) -> None:
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}\nThe site was not built, because this failed: {' '.join(map(str, command))}")


def project(wheel: Path) -> str:
    return wheel.name.partition("-")[0].lower()


def repack(wheel: Path, target: Path, without: tuple[str, ...]) -> None:
    with ZipFile(wheel) as source, ZipFile(target, "w", ZIP_DEFLATED) as packed:
        for name in source.namelist():
            if not any(part in name for part in without):
                packed.writestr(name, source.read(name))


def gather_wheels(python: Path, work: Path) -> dict[str, Path]:
    """Our wheel, and those that it and the kernel need, by project."""
    ours, wheels = work / "ours", work / "wheels"
    run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", ours, HERE.parent, "markupsafe")
    # MarkupSafe publishes no wheel for Pyodide, and works without its compiled part.
    [native] = [each for each in ours.iterdir() if project(each) == "markupsafe"]
    repack(native, ours / f"markupsafe-{native.name.split('-')[1]}-py3-none-any.whl", ("_speedups",))
    native.unlink()
    run(python, "-m", "pip", "download", *FOR_PYODIDE, "--dest", wheels, *ours.iterdir(), *KERNEL_NEEDS)
    return {project(wheel): wheel for wheel in wheels.iterdir()}


def add_pyodide(folder: Path, wheels: list[Path], work: Path) -> list[str]:
    """Fills the folder with Pyodide, the wheels and a lock file that names them. Gives the names in it."""
    run("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix", work, PYODIDE)
    folder.mkdir(parents=True)
    for name in PYODIDE_FILES:
        shutil.copyfile(work / "node_modules/pyodide" / name, folder / name)
    with ZipFile(folder / "python_stdlib.zip", "a") as standard:
        standard.write(HERE / "sitecustomize.py", "sitecustomize.py")
    for wheel in wheels:
        repack(wheel, folder / wheel.name, DEAD_WEIGHT)
    packages = [folder / wheel.name for wheel in wheels]
    write_lock(folder, packages)
    bytecode = folder / "bytecode-0.zip"
    run("node", shutil.copy(HERE / "precompile.mjs", work), folder, HERE / "precompile.py", bytecode.name)
    return write_lock(folder, [*packages, bytecode])


def write_lock(folder: Path, packages: list[Path]) -> list[str]:
    path = folder / "pyodide-lock.json"
    entries = [
        {
            "name": project(package).replace("_", "-"),
            "version": package.stem.split("-")[1],
            "file_name": package.name,
            "sha256": sha256(package.read_bytes()).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "imports": [],
            "depends": [],
        }
        for package in packages
    ]
    named = {entry["name"]: entry for entry in entries}
    path.write_text(json.dumps({"info": json.loads(path.read_bytes())["info"], "packages": named}))
    return list(named)


def add_course(folder: Path, wheel: Path) -> None:
    folder.mkdir(parents=True)
    with ZipFile(wheel) as packed:
        for name in packed.namelist():
            if name.endswith(".ipynb"):
                notebook = json.loads(packed.read(name))
                notebook["metadata"]["kernelspec"] |= {"name": "python", "display_name": "Python (Pyodide)"}
                (folder / Path(name).name).write_text(json.dumps(notebook, indent=1))


def settings(packages: list[str]) -> dict[str, object]:
    kernel = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages, "env": {"CHASEWIDGETS_DATA": DATA}},
    }
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "appName": "chasewidgets",
            "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
            "settingsOverrides": {"@jupyterlab/apputils-extension:themes": {"adaptive-theme": True}},
        },
    }


def build(work: Path) -> Path:
    tools, source, site = work / "tools", work / "source", work / "site"
    python = tools / "bin/python"
    print("Gathering the packages ...", flush=True)
    venv.create(tools, with_pip=True, symlinks=True)
    wheels = gather_wheels(python, work)
    install = [python, "-m", "pip", "install", "--no-compile"]
    run(*install, *TOOLS)
    run(*install, "--no-deps", *(wheels[name] for name in LAB_EXTENSIONS))
    wheels |= {project(wheel): wheel for wheel in tools.glob("share/**/*.whl") if project(wheel) in KERNEL_WHEELS}

    print("Preparing Python for the browser ...", flush=True)
    imported = [wheel for name, wheel in sorted(wheels.items()) if name not in NEVER_IMPORTED]
    packages = add_pyodide(source / "static/pyodide", imported, work)

    print("Building the pages ...", flush=True)
    add_course(source / "files", wheels["chasewidgets"])
    (source / "jupyter-lite.json").write_text(json.dumps(settings(packages)))
    options = ["--apps=lab", "--apps=repl", "--no-sourcemaps", f"--output-dir={site}"]
    run(tools / "bin/jupyter-lite", "build", *options, cwd=source)
    shutil.copyfile(HERE / "front.html", site / "index.html")
    (site / ".nojekyll").touch()  # Without it, GitHub Pages leaves out files whose names begin with an underscore.
    return site


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/site", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or one that holds an earlier build")
    folder = parser.parse_args().folder
    in_use = folder.is_file() or any(not each.name.startswith(".") for each in folder.glob("*"))
    if in_use and not (folder / "jupyter-lite.json").exists():
        parser.error(f"{folder} holds something else. Name a new or empty folder.")
    if not shutil.which("npm"):
        parser.error("it needs Node.js and npm, which are not on the path.")
    with tempfile.TemporaryDirectory() as work:
        shutil.copytree(build(Path(work)), folder, dirs_exist_ok=True)
    print(f"The site is in {folder}. To try it: python3 -m http.server --bind 127.0.0.1 --directory {folder}")


if __name__ == "__main__":
    main()
