"""The manual's code runs, its links lead somewhere, and its rules pages are fresh."""

import re
from pathlib import Path

import nbformat
import pytest

import chasewidgets as cw
from chasewidgets.command import notebooks
from chasewidgets.engine import errors
from scripts.make_rules_pages import pages

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
WITH_CODE = [page for page in MANUAL if "```python" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", WITH_CODE, ids=lambda page: page.name)
def test_code_samples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": __name__}
    for sample in re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
        exec(sample, names)
    assert any(isinstance(value, cw.Chase) for value in names.values())


@pytest.mark.parametrize("page", [*MANUAL, *notebooks()], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", [*MANUAL, *notebooks()], ids=lambda page: page.name)
def test_links_name_headings_that_exist(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#([^)]+)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / (target or page.name)).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_rules_pages_are_fresh():
    stale = [path.name for path, text in pages().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "Run scripts/make_rules_pages.py"


def test_the_reference_states_each_limit():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    limits = [value for name, value in vars(errors).items() if name.startswith("MAX_")]
    assert [limit for limit in limits if f"| {limit:,}" not in reference] == []


def test_the_house_ruleset_takes_under_sixty_lines():
    (cell,) = [
        cell
        for cell in nbformat.read(ROOT / "notebooks/10-house-rules.ipynb", 4).cells
        if "class Scree(" in cell.source
    ]
    assert len(cell.source.splitlines()) < 60


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.name)
def test_notebooks_store_no_widgets(path):
    assert "vnd.jupyter.widget" not in path.read_text(encoding="utf-8")
