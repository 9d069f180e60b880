"""Build hook: bundle Vega and compile the board's charts. No third-party code is committed, and no Node is needed."""

import json
from pathlib import Path
from runpy import run_path
from typing import Any

import vl_convert
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Assets(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        bundle = vl_convert.javascript_bundle("globalThis.chasewidgetsVegaEmbed = vegaEmbed;")
        package = Path(self.root, "chasewidgets")
        notices = Path(self.root, "scripts/vega-notices.js").read_text(encoding="utf-8")
        (package / "static/vega.js").write_text(notices + bundle, encoding="utf-8")
        charts = run_path(str(package / "reports/lines.py"))["board_charts"]()
        compiled = {name: vl_convert.vegalite_to_vega(spec) for name, spec in charts.items()}
        (package / "static/charts.json").write_text(json.dumps(compiled), encoding="utf-8")
        if version != "editable":
            for notebook in Path(self.root, "notebooks").glob("*.ipynb"):
                build_data["force_include"][str(notebook)] = f"chasewidgets/notebooks/{notebook.name}"
