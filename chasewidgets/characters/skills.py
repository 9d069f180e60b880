"""How the editions' skills relate, and the ability behind each skill and save."""

from typing import Any, NamedTuple

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SAVES = {"fortitude": "constitution", "reflex": "dexterity", "will": "wisdom"}

# fmt: off
SKILLS: dict[str, tuple[str, tuple[str, ...]]] = {
    # A skill            its ability      the narrower skills that it stands for in other editions
    "athletics":       ("strength",     ("climb", "jump", "swim")),
    "acrobatics":      ("dexterity",    ("balance", "tumble", "escape artist")),
    "stealth":         ("dexterity",    ("hide", "move silently")),
    "sleight of hand": ("dexterity",    ("use rope",)),
    "disable device":  ("dexterity",    ("open lock", "thieves' tools")),
    "drive":           ("dexterity",    ("pilot", "land vehicles")),
    "ride":            ("dexterity",    ()),
    "arcana":          ("intelligence", ("spellcraft", "knowledge (arcana)")),
    "history":         ("intelligence", ("knowledge (history)", "knowledge (local)", "knowledge (streetwise)")),
    "investigation":   ("intelligence", ("search", "investigate")),
    "nature":          ("intelligence", ("knowledge (nature)",)),
    "religion":        ("intelligence", ("knowledge (religion)",)),
    "repair":          ("intelligence", ("craft", "knowledge (engineering)")),
    "computer use":    ("intelligence", ()),
    "perception":      ("wisdom",       ("spot", "listen")),
    "insight":         ("wisdom",       ("sense motive",)),
    "survival":        ("wisdom",       ("navigate",)),
    "medicine":        ("wisdom",       ("heal", "treat injury")),
    "animal handling": ("wisdom",       ("handle animal",)),
    "deception":       ("charisma",     ("bluff", "disguise")),
    "persuasion":      ("charisma",     ("diplomacy",)),
    "intimidation":    ("charisma",     ("intimidate",)),
    "performance":     ("charisma",     ("perform",)),
}
# fmt: on
BROADER = {narrow: skill for skill, (_, narrower) in SKILLS.items() for narrow in narrower}
SHORT = {name[:3]: name for name in ABILITIES} | {"fort": "fortitude", "ref": "reflex"}
SAVE_FOR = {ability: save for save, ability in SAVES.items()}


class Taken(NamedTuple):
    """A value that a character's sheet gives, and where on it."""

    value: Any
    why: str


class Assumed(NamedTuple):
    """A value that a character's sheet lacks, and what it rests on."""

    value: Any
    why: str


def modifier(score: int) -> int:
    return (score - 10) // 2


def check_named(typed: str) -> str:
    """A skill, save or ability as we spell it: `Dex save` is `reflex`."""
    name = " ".join(typed.casefold().replace("_", " ").replace("’", "'").split()).removesuffix(" check")
    stem = name.removesuffix(" saving throw").removesuffix(" save")
    full = SHORT.get(stem, stem)
    return SAVE_FOR.get(full, full) if stem != name else full


def titled(check: str) -> str:
    """As a character sheet prints it: `Sleight of Hand`, `Thieves' Tools`."""
    return check.title().replace(" Of ", " of ").replace("'S", "'s")


def stand_ins(skill: str) -> tuple[str, ...]:
    """The skills of other editions that serve for this one."""
    return SKILLS[skill][1] if skill in SKILLS else (BROADER[skill],) if skill in BROADER else ()


def ability_for(check: str) -> str | None:
    if check in ABILITIES or check in SAVES:
        return SAVES.get(check, check)
    skill = BROADER.get(check, check)
    if skill in SKILLS:
        return SKILLS[skill][0]
    return "intelligence" if skill.startswith(("knowledge", "craft")) else None
