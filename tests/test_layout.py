"""The package's shape: which way its imports point, and the TypeScript that is generated from it."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path
from runpy import run_path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    {"art"},
    {"engine"},
    {"characters"},
    {"routes"},
    {"rulesets"},
    {"storage", "odds", "learning", "reports"},
    {"controller"},
    {"widgets"},
    {"command", "__main__"},
]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "chasewidgets").rglob("*.py")
}


def imports(module):
    """Every module that this one names, inside functions and for types too."""
    path = FILES[module]
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    found = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            found |= {f"{source}.{each.name}" if f"{source}.{each.name}" in FILES else source for each in node.names}
    return found


@pytest.fixture(scope="module")
def graph():
    return {module: imports(module) for module in FILES}


def folder(module):
    return module.split(".")[1]


def test_imports_point_one_way(graph):
    inner = FILES.keys() - {"chasewidgets"}
    pairs = [(module, used) for module in inner for used in graph[module] & inner]
    assert len(pairs) > 500
    assert [pair for pair in pairs if LEVELS[folder(pair[0])] < LEVELS[folder(pair[1])]] == []


def test_no_imports_form_a_circle(graph):
    order = TopologicalSorter({module: used & FILES.keys() for module, used in graph.items()}).static_order()
    assert set(order) == FILES.keys()


def test_only_widgets_import_a_widget_library(graph):
    libraries = {"ipywidgets", "anywidget", "traitlets"}
    users = {module for module, used in graph.items() if libraries & {name.split(".")[0] for name in used}}
    assert {folder(module) for module in users} == {"widgets"}


def test_nothing_starts_a_thread():
    """JupyterLite has none, and elsewhere a busy one slows every click."""
    starters = ("Thread(", "Timer(", "ThreadPool", "to_thread", "run_in_executor")
    assert [path for path in FILES.values() if any(each in path.read_text("utf-8") for each in starters)] == []


def test_the_typescript_protocol_is_current():
    script = run_path(str(ROOT / "scripts/make_protocol.py"))
    assert script["PATH"].read_text(encoding="utf-8") == script["protocol"](), "Run scripts/make_protocol.py"
