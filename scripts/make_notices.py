"""Copies the licences of the code that we bundle from the packages' own files. It needs npm.

Run it after changing vl-convert's version, or the `dependencies` in js/package.json.
"""

import json
import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import vl_convert

ROOT = Path(__file__).resolve().parents[1]
VEGA_NOTICES = ROOT / "scripts/vega-notices.js"
"""The build puts this at the top of vega.js, which exported pages hold whole."""
BOARD_NOTICES = ROOT / "js/notices.js"
INSIDE_VEGA = ("fast-json-patch", "semver", "tslib")
"""Vega-Embed and Vega-Lite are published with these compiled in, so vl-convert does not name them."""


def vega_packages() -> dict[str, str]:
    """The version of each package that vl-convert makes its bundle from. Its library holds them under their paths."""
    library = Path(vl_convert.vl_convert.__file__).read_bytes()
    found = {(name.decode(), v.decode()) for name, v in re.findall(rb"/npm/([\w.-]+)@(\d+\.\d+\.\d+)/\+esm", library)}
    # It has several releases of Vega-Lite, and bundles the newest.
    return dict(sorted(found, key=lambda package: [int(part) for part in package[1].split(".")]))


def board_packages() -> dict[str, str]:
    locked = json.loads((ROOT / "js/package-lock.json").read_bytes())["packages"]
    shipped = {path: each for path, each in locked.items() if path and not {"dev", "devOptional"} & each.keys()}
    return {path.rpartition("node_modules/")[2]: each["version"] for path, each in shipped.items()}


def notices(packages: dict[str, str], also: tuple[str, ...] = ()) -> str:
    """One comment of the kind that minifiers keep. Packages with the same licence file share one copy of it."""
    by_licence = defaultdict(list)
    with TemporaryDirectory() as folder:
        # A registry may lack the very release, so any patch of it will do.
        wanted = [f"{name}@~{version}" for name, version in packages.items()]
        options = ["--prefix", folder, "--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-fund"]
        subprocess.run([shutil.which("npm") or "npm", "install", *options, *wanted], check=True)
        for name in sorted([*packages, *also]):
            package = Path(folder, "node_modules", name)
            version = packages.get(name) or json.loads((package / "package.json").read_bytes())["version"]
            [licence] = package.glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*")
            by_licence[licence.read_text(encoding="utf-8").strip()].append(f"{name}@{version}")
    sections = [f"==== {', '.join(names)}\n\n{licence}" for licence, names in by_licence.items()]
    return "\n\n".join(["/*! This bundle includes other people's code, under these licences.", *sections, "*/\n"])


if __name__ == "__main__":
    VEGA_NOTICES.write_text(notices(vega_packages(), also=INSIDE_VEGA), encoding="utf-8", newline="\n")
    BOARD_NOTICES.write_text(notices(board_packages()), encoding="utf-8", newline="\n")
