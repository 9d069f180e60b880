"""The six ability scores of a stat block, whether each name has its number or a row of names has a row of numbers."""

import re

from ..skills import ABILITIES, SAVE_FOR, SHORT, modifier
from .reading import NOT_A_SCORE, Draft, quoted
from .values import BONUS, whole_number

NAME = re.compile(rf"(?<![a-z])(?:{'|'.join(ABILITIES)}|str|dex|con|int|wis|cha)(?![a-z])", re.I)
# After a score may come its modifier and, since 2024, its save.
SCORE = re.compile(
    r"[\s:]{0,4}+(?P<score>\d{1,3}+(?![d/]\d|\.\d|\d)|-{1,2}+(?!\d)|Ø|n/a)"
    r"(?:\s?\((?P<aside>[^()]{0,40}+)\)(?!\s?\([-+])|\s[-+]\d{1,2}+(?:\s(?P<save>[-+]\d{1,2}+))?)?"
)
MAX_GAP = 30
"""How far apart two scores may be, and still belong to one list."""

Scores = dict[str, re.Match[str] | None]


def read_scores(draft: Draft, text: str) -> None:
    """Takes the fullest list of scores, since a poison or a feat may name a score too."""
    scores = max(_lists(text), key=lambda each: sum(map(bool, each.values())), default={})
    for ability, found in scores.items():
        if not found:
            signed = re.search(rf"(?i)\b{ability[:3]}[a-z]{{0,9}}:? ?{BONUS}", text)
            draft.leave(ability, ability[:3].title(), NOT_A_SCORE if signed else "No score could be matched to it.")
        elif found["score"].isdecimal():
            score = int(found["score"])
            draft.take(ability, score, found[0])
            if re.fullmatch(BONUS, found["aside"] or "") and whole_number(found["aside"]) != modifier(score):
                draft.notes.append(f"{ability.title()} “{quoted(found[0])}” disagrees with itself. Took the score.")
            if found["save"] and ability in SAVE_FOR:
                draft.take(SAVE_FOR[ability], int(found["save"]), found[0])


def _lists(text: str) -> list[Scores]:
    lists: list[tuple[bool, Scores]] = []
    names: list[str] = []
    end = -MAX_GAP - 1
    for found in NAME.finditer(text):
        ability = SHORT[found[0][:3].casefold()] if found[0].isascii() else ""
        if not ability:
            continue
        if not lists or found.start() - end > MAX_GAP or ability in lists[-1][1]:
            lists.append((text[found.start() - 1 : found.start()] in ("", "\n"), {}))
            names = []
        if names and text[end : found.start()].strip():
            names = []
        names.append(ability)
        lists[-1][1][ability] = None
        end = found.end()
        numbers: list[re.Match[str]] = []
        while len(numbers) < len(names) and (number := SCORE.match(text, end)):
            numbers.append(number)
            end = number.end()
        if len(numbers) == len(names):
            lists[-1][1].update(zip(names, numbers, strict=True))
        if numbers:
            names = []
    return [scores for begins_line, scores in lists if _is_a_list(scores, begins_line)]


def _is_a_list(scores: Scores, begins_line: bool) -> bool:
    numbers = sum(map(bool, scores.values()))
    return numbers >= 3 or (begins_line and (numbers > 0 or len(scores) == len(ABILITIES)))
