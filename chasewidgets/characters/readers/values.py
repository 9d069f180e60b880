"""The values that stat blocks and spreadsheets write alike: numbers, ratings, speeds and skills."""

import re

from ..skills import BROADER, SKILLS
from .reading import Draft, quoted
from .text import masked, split_outside_brackets

BONUS = r"[-+] ?\d{1,3}+"
NOTHING = re.compile(r"-*+|none|n/?a|Ø", re.I)
# A number that goes on as dice, a sum, a fraction or a range is a formula, and its first part is not its value.
NUMBER = re.compile(
    r"((?:[-+] ?)?\d{1,6}+(?:,\d{3}(?!\d))?+)(?:[.,]0++(?!\d))?+"
    r"(?![.,]\d|d\d|e[-+\d]|%|-$| ?[-+/×x] ?\w| \d| plus| per)",
    re.I,
)
OTHER_NUMBER = re.compile(r"\(\d{1,3} [a-z]|\bor \d|, \d{1,3} (?:in|with|while)")
HP_AFTER_DICE = re.compile(r"\( ?(\d[\d,]{0,6}+) ?(?:hp|hit points)", re.I)
AVERAGE_AFTER_DICE = re.compile(r"\d{1,3}d\d{1,3}(?: ?[-+] ?\d{1,4})? ?\((\d{1,5})\)")
FRACTION = re.compile(r"1 ?/ ?\d{1,2}(?![\d/])|0?[.,]\d{1,3}")

MODE = r"f ?ly|swim|climb|burrow|walk|land"
SPEED = re.compile(
    rf"(?:\b(?P<before>{MODE})(?:m?ing)?(?: speed)?:? ?)?(?<![\d.])(?P<feet>\d{{1,5}}+)(?:[.,]0++(?!\d))?+"
    rf"(?P<unit>[.,/de-]\d|e[-+]| ?(?:m|meters?|metres?|mph|km|miles?|sq|squares?|yards?|yd|hexes)\b| ?\+)?"
    rf"(?P<in_feet> ?(?:ft\b\.?|feet|foot|'))?+(?: (?P<after>{MODE})(?:m?ing)?\b(?!(?: speed)?:? ?\d))?",
    re.I,
)
SPEED_FIELDS = {"fly": "fly_speed", "swim": "swim_speed", "climb": "climb_speed", "walk": "speed", "land": "speed"}
NOT_FEET = frozenset(number for number in range(20) if number % 5)
"""With no unit, these speeds are in squares or meters."""
CONDITION = re.compile(r"\b(?:in|with|without|when|while|base)\b", re.I)

SKILL = re.compile(
    rf" ?([^\W\d](?:[^\W\d]|[ '/-](?=[^\W\d])){{1,50}}+(?: ?\([^()]{{1,120}}+\))?+)"
    rf"[,:]? ?({BONUS})(?!d\d|\d|\.\d)(?: ?\([^()]*+\))*+\.?"
)
BETWEEN_SKILLS = re.compile(r";|,(?! ?[-+] ?\d{1,3}+ ?(?:[,;\0]|$))")
KNOWN_SKILLS = frozenset({*SKILLS, *BROADER, "fly", "appraise", "concentration", "linguistics", "use magic device"})


def whole_number(text: str) -> int:
    return int(text.replace(" ", "").replace(",", ""))


def read_number(draft: Draft, field: str, text: str) -> None:
    """The number that the text begins with. A dash means that there is none."""
    if NOTHING.fullmatch(text):
        return
    found = NUMBER.match(text)
    if not found or (field in ("ac", "hp") and text[0] == "+"):
        draft.leave(field, text, "It is not a plain whole number.")
        return
    draft.take(field, whole_number(found[1]), text)
    if field in ("ac", "hp") and OTHER_NUMBER.search(text):
        draft.notes.append(f"Took the first {field.upper()} of “{quoted(text)}”.")


def read_hp(draft: Draft, text: str) -> None:
    found = HP_AFTER_DICE.search(text) or AVERAGE_AFTER_DICE.match(text)
    if found and not NUMBER.match(text):
        draft.take("hp", whole_number(found[1]), text)
    else:
        read_number(draft, "hp", text)


def read_level(draft: Draft, text: str) -> None:
    if fraction := FRACTION.match(text):
        draft.take("level", 0, text)
        draft.notes.append(f"Challenge rating {fraction[0]} counts as level 0.")
    else:
        read_number(draft, "level", text.partition("/MR")[0])


def read_speeds(draft: Draft, text: str, unnamed: str = "speed") -> None:
    """The first speed of each kind. Those that follow are for other armor or another form."""
    if NOTHING.fullmatch(text):
        return
    outside = masked(text)
    seen = set()
    for found in SPEED.finditer(outside):
        mode = (found["before"] or found["after"] or "").lower().replace(" ", "")
        lead_in = outside[max(0, found.start() - 20) : found.start()].lower().rstrip(" \0")
        field = SPEED_FIELDS.get(mode, mode) if mode else unnamed
        if field in seen:
            continue
        seen.add(field)
        if not mode and lead_in and not lead_in.endswith((",", "armor:", "base", "base speed")):
            draft.leave(field, text, f"It is not clear what kind of speed {found['feet']} is.")
        elif found["unit"]:
            draft.leave(field, text, "A speed must be a whole number of feet.")
        elif int(found["feet"]) in NOT_FEET and not found["in_feet"]:
            draft.leave(field, text, "It looks like squares or meters. Give it in feet, such as 30 ft.")
        elif field == "burrow":
            draft.notes.append("No chase uses a burrowing speed.")
        else:
            draft.take(field, int(found["feet"]), text)
    if not seen:
        draft.leave(unnamed, text, "It gives no speed in feet.")
    elif CONDITION.search(text):
        draft.notes.append(f"Took the first speed of each kind in “{quoted(text)}”.")


def read_skills(draft: Draft, text: str) -> None:
    """Each skill's everyday bonus, without the special cases in brackets after it."""
    for item in split_outside_brackets(text.partition("Racial Mod")[0], BETWEEN_SKILLS):
        place = 0
        while (found := SKILL.match(item, place)) and len(found[1].partition("(")[0].split()) <= 5:
            for name in _each_knowledge(found[1].removeprefix("and ")):
                draft.take_skill(name, whole_number(found[2]), found[0])
            place = found.end()
        if not NOTHING.fullmatch(item[place:]):
            draft.leave("skills", item[place:], "It is not a skill with a bonus, such as Stealth +4.")


def _each_knowledge(name: str) -> list[str]:
    """`Knowledge (arcana, local)` is two skills."""
    found = re.fullmatch(r"knowledge ?\((.+)\)", name, re.I)
    return [f"knowledge ({each.strip()})" for each in found[1].split(",")] if found else [name]
