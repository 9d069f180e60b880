"""A page of drills to print for a class, with its answer key."""

from html import escape
from itertools import islice

from ..engine.ruleset import AnyRuleset
from ..reports.pages import page
from . import drills
from .staging import Staged

QUESTIONS = 10
DRAWS = 60
"""Enough to find that many different questions, unless the drills have fewer."""

STYLE = """<style>
.sheet { font-size: 10.5pt; line-height: 1.3; padding-left: 1.8em } .sheet li { margin: 0 0 .9em; break-inside: avoid }
.who { display: flex; gap: 1.5em; margin: 1.2em 0 } .who span:first-child { flex: 1; border-bottom: 1px solid }
.ways { display: block; margin-top: .35em; text-align: right } .ways span { margin-left: 1.2em; display: inline-block }
.blank { width: 7em; border-bottom: 1px solid } .key { break-before: page; margin-top: 2em }
</style>"""


def worksheet(ruleset: AnyRuleset, seed: int | None) -> str:
    """The seed is printed on both sheets, so that they can be matched and made again."""
    seed = drills.chosen_seed(seed)
    questions: dict[str, Staged] = {}
    for staged in islice(drills.endless(ruleset, seed), DRAWS):
        questions[staged.asked] = staged
        if len(questions) == QUESTIONS:
            break
    asked = "".join(_question(staged) for staged in questions.values())
    answers = "".join(_answer(ruleset, staged) for staged in questions.values())
    body = (
        f"{STYLE}<p class=who><span>Name</span><span>Sheet {seed}</span></p><ol class=sheet>{asked}</ol>"
        f"<section class=key><h2>Answer key for sheet {seed}</h2><ol class=sheet>{answers}</ol></section>"
    )
    return page(f"{ruleset.title}: worksheet", body)


def _question(staged: Staged) -> str:
    ways = "".join(f"<span>○ {escape(option)}</span>" for option in staged.options) or "<span class=blank>&nbsp;</span>"
    return f"<li>{escape(staged.step.scene)} <b>{escape(staged.step.question)}</b><span class=ways>{ways}</span></li>"


def _answer(ruleset: AnyRuleset, staged: Staged) -> str:
    rule = ruleset.all_rules()[staged.step.rule]
    answer = escape(str(staged.right))
    sums = "".join(f"<br>{escape(str(event))}" for event in staged.explaining() if event.total is not None)
    return f"<li><b>Answer: {answer}.</b> {escape(staged.step.why)} <i>Rule: {escape(rule.title)}.</i>{sums}</li>"
