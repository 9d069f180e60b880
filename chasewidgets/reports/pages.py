"""A ruleset's texts as a printable crib sheet and as a Markdown page, and the frame of any exported page."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from ..engine.annotations import choices
from ..engine.model import Model, model_in
from ..engine.rules import Rule
from ..engine.ruleset import AnyRuleset
from ..routes import Card, Deck, Effect, RouteSetup, Stunt, Way, Zone
from ..routes.texts import RULES as ROUTE_RULES

ORIGINS = {"source": "", "ruling": "our ruling", "house": "our house rule"}

STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #22252b; max-width: 46rem; margin: 2rem auto; padding: 0 1rem;
  overflow-wrap: anywhere }
h1, h2 { font-family: Georgia, serif } h2 { font-size: 1.1em; border-bottom: 1px solid #ccc }
@page { margin: 12mm }
@media print { body { max-width: none; margin: 0; padding: 0 } h1 { font-size: 16pt; margin: 0 } }
"""

# Arial has a twin of the same widths on every system, so the sheet takes the same room wherever it is printed.
CRIB_STYLE = """<style>
@page { margin: 10mm }
.crib, .crib-table, .cards { font: 9pt/1.25 Arial, Helvetica, "Liberation Sans", sans-serif }
.crib { columns: 2; column-gap: 1.4em } .crib p { margin: 0 0 .4em; break-inside: avoid }
.crib h2 { margin: 0 0 .3em; padding-top: .3em; break-after: avoid } .crib i { color: #8a4300; white-space: nowrap }
.crib-table { width: 100%; margin-top: .6em; border-collapse: collapse; break-inside: avoid; overflow-wrap: normal }
.crib-table :is(th, td) { padding: 0 .2em; text-align: center; vertical-align: bottom }
.crib-table tr > :first-child { text-align: left } .crib-table tbody th { white-space: nowrap }
.crib-table thead { border-bottom: 1px solid }
.crib-table tr:nth-child(even) { background: #eee; print-color-adjust: exact }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(45mm, 1fr)); grid-auto-rows: 1fr;
  margin-top: 2em; break-before: page }
.card { padding: .3em .4em; outline: 1px dashed #888; outline-offset: -.5px; break-inside: avoid }
.card h3 { margin: 0; font: bold 11pt/1.1 Georgia, serif } .card p { margin: .2em 0 0 } .card h3 + p { color: #8a4300 }
@media print { .cards { margin: 1px } body:has(.cards) :is(.crib, .crib-table, .cards) { line-height: 1.12 } }
</style>"""


def page(title: str, body: str) -> str:
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{escape(title)}</title>'
    return f'<!doctype html>\n<html lang="en">{head}<style>{STYLE}</style>\n<h1>{escape(title)}</h1>\n{body}\n</html>\n'


def crib_sheet(ruleset: AnyRuleset) -> str:
    """The core rules, tables and cards, to print on two sides at most."""
    rules = [rule for rule in ruleset.rules.values() if rule.core] or list(ruleset.rules.values())
    body = []
    for section, members in _sections(rules):
        body.append(f"<h2>{escape(section)}</h2>")
        for rule in members:
            origin = f" <i>({ORIGINS[rule.origin]})</i>" if ORIGINS[rule.origin] else ""
            body.append(f"<p><b>{escape(rule.title)}.</b> {escape(rule.text)}{origin}")
    tables = "".join(_crib_table(*rows) for rows in ruleset.crib_tables())
    cards = "".join(_card(*lines) for lines in ruleset.crib_cards())
    deck = f"<div class=cards>{cards}</div>" if cards else ""
    return page(f"{ruleset.title}: crib sheet", f"{CRIB_STYLE}<div class=crib>{''.join(body)}</div>{tables}{deck}")


def _crib_table(headings: Sequence[str], *rows: Sequence[str]) -> str:
    head = "".join(f"<th>{escape(each)}" for each in headings)
    body = "".join(f"<tr><th>{escape(name)}{''.join(f'<td>{escape(each)}' for each in rest)}" for name, *rest in rows)
    return f"<table class=crib-table><thead><tr>{head}<tbody>{body}</table>"


def _card(title: str, *lines: str) -> str:
    return f"<div class=card><h3>{escape(title)}</h3>{''.join(f'<p>{escape(line)}' for line in lines)}</div>"


def rules_page(ruleset: AnyRuleset) -> str:
    """Every rule and scenario, for the manual."""
    lines = [
        f"# {ruleset.title}",
        ruleset.blurb,
        f"Source: {ruleset.credit}. The words here are our own. *Our ruling* marks a reading that we chose where the "
        "source is silent or unclear, and *our house rule* marks an invention of ours.",
    ]
    lines += _rule_lines(list(ruleset.rules.values()))
    scenarios = [f"| `{name}` | {setup.title} | {setup.story} |" for name, setup in ruleset.scenarios.items()]
    lines += ["## Scenarios", "\n".join(["| Name | Title | Story |", "|---|---|---|", *scenarios])]
    lines += ["## Setup fields", "Each is a keyword of the widget class, and a box under its Setup tab."]
    if issubclass(ruleset.setup_type, RouteSetup):
        lines.append("`Zone` and `Card` are described with [the rules for routes](routes.md).")
    return "\n\n".join([*lines, *_field_tables(ruleset.setup_type, {Zone, Card, Way, Effect})]) + "\n"


def routes_page() -> str:
    """The rules that all systems share, for the manual."""
    lines = ["# Routes", "[Routes, cards and stunts](../routes.md) says how to use these."]
    lines += [*_rule_lines(list(ROUTE_RULES.values())), "## Fields"]
    seen = set[type[Model]]()
    for model in (Zone, Deck, Stunt):
        lines += _field_tables(model, seen)
    return "\n\n".join(lines) + "\n"


def _rule_lines(rules: list[Rule]) -> list[str]:
    lines = []
    for section, members in _sections(rules):
        lines.append(f"## {section}")
        for rule in members:
            origin = f" *({ORIGINS[rule.origin]})*" if ORIGINS[rule.origin] else ""
            lines.append(f"**{rule.title}**{origin}. {rule.text} `{rule.id}`")
    return lines


def _field_tables(model: type[Model], seen: set[type[Model]]) -> list[str]:
    """A table for a model's fields, and one for each model within it."""
    seen.add(model)
    rows, within = ["| Field | Default | Meaning |", "|---|---|---|"], []
    for name, field in model.model_fields.items():
        inner = model_in(field.annotation)
        default = "required" if field.is_required() else "" if inner or not field.repr else f"`{field.default!r}`"
        words = ", ".join(f"`{word}`" for word in choices(field.annotation))
        about = [field.description, words and f"One of {words}.", f"See `{inner.__name__}`." if inner else ""]
        rows.append(f"| `{name}` | {default} | {' '.join(' '.join(filter(None, about)).split())} |")
        within += _field_tables(inner, seen) if inner and inner not in seen else []
    return [f"### {model.__name__}", "\n".join(rows), *within]


def _sections(rules: list[Rule]) -> list[tuple[str, list[Rule]]]:
    return [(section, list(members)) for section, members in groupby(rules, key=lambda rule: rule.section)]
