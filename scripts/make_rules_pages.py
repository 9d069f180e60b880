"""Writes docs/rules/ from the rule texts that the widgets show. A test fails when the pages are stale."""

from pathlib import Path

from chasewidgets import rulesets
from chasewidgets.reports.pages import routes_page, rules_page

FOLDER = Path(__file__).parents[1] / "docs/rules"
NOTICE = "<!-- Generated from the rule texts by scripts/make_rules_pages.py. Do not edit. -->\n"


def pages() -> dict[Path, str]:
    everything = [rulesets.named(name) for name in rulesets.NAMES]
    index = [
        "# The rules and their credits\n",
        "Each system is someone else's design, in our own words. Its page marks our rulings and house rules.\n",
        "| System | Class | Good for | Source |\n|---|---|---|---|",
        *(f"| [{r.title}]({r.name}.md) | `{r.name.title()}Chase` | {r.blurb} | {r.credit} |" for r in everything),
        "\nThe rules for [routes, cards and stunts](routes.md) are ours, and all six systems share them.",
        "\nGeneral d20 facts, such as running, charging and cover, and the figures of most ready-made transports come "
        "from the 3.5 and d20 Modern system reference documents.\n",
    ]
    texts = {"README": "\n".join(index), "routes": routes_page()}
    texts |= {ruleset.name: rules_page(ruleset) for ruleset in everything}
    return {FOLDER / f"{name}.md": NOTICE + text for name, text in texts.items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
