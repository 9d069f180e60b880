"""Ready-made pursuers and quarry, of our own making, for a chase that nobody planned."""

from ..art import Figure
from .character import Character, Size
from .harm import Weapon
from .skills import ABILITIES


def _stock(
    name: str, figure: Figure, level: int, speed: int, ac: int, hp: int, scores: tuple[int, ...],
    skills: dict[str, int], *weapons: tuple[str, int, str, int], size: Size = "medium", **other_speeds: int,
) -> Character:  # fmt: skip
    armed = [Weapon(name=called, attack=attack, damage=damage, range=feet) for called, attack, damage, feet in weapons]
    numbers = dict(zip(ABILITIES, scores, strict=True), level=level, speed=speed, ac=ac, hp=hp, **other_speeds)
    return Character(name=name, figure=figure, size=size).but(**numbers, skills=skills, weapons=armed)


# Name, figure, level, speed, AC, HP, the six scores; skills; then each weapon's name, attack, damage and range.
# fmt: off
PURSUERS = (
    _stock("Town guard", "guard", 1, 30, 15, 12, (13, 11, 13, 10, 11, 9),
           {"athletics": 3, "perception": 2, "intimidation": 1}, ("cudgel", 3, "1d6+1", 0)),
    _stock("Watch sergeant", "guard", 3, 30, 16, 30, (15, 12, 14, 11, 13, 12),
           {"athletics": 5, "perception": 4, "intimidation": 4, "insight": 3},
           ("sword", 5, "1d8+2", 0), ("crossbow", 3, "1d8+1", 300)),
    _stock("Armored knight", "guard", 5, 20, 19, 48, (17, 10, 15, 10, 12, 14),
           {"athletics": 4, "ride": 6, "intimidation": 5}, ("longsword", 7, "1d8+3", 0)),
    _stock("Bounty hunter", "rogue", 5, 30, 15, 40, (13, 16, 14, 12, 15, 9),
           {"athletics": 5, "acrobatics": 5, "perception": 7, "stealth": 6, "survival": 7, "drive": 5},
           ("crossbow", 7, "1d8+3", 300), ("sap", 5, "1d6+1", 0)),
    _stock("Hired bruiser", "runner", 2, 30, 12, 26, (17, 9, 16, 8, 9, 10),
           {"athletics": 5, "intimidation": 4}, ("knuckles", 5, "1d4+3", 0)),
    _stock("Forest warden", "archer", 4, 35, 14, 32, (12, 16, 14, 10, 16, 9),
           {"athletics": 4, "perception": 7, "stealth": 6, "survival": 8}, ("longbow", 6, "1d8+3", 600)),
    _stock("Court mage", "mage", 5, 30, 12, 24, (8, 13, 11, 17, 13, 12),
           {"arcana": 8, "perception": 3, "investigation": 6}, ("spark", 6, "2d6", 90)),
    _stock("Mounted outrider", "rider", 3, 50, 14, 27, (14, 14, 13, 10, 12, 10),
           {"ride": 7, "drive": 5, "perception": 4, "athletics": 4}, ("saber", 5, "1d8+2", 0), size="large"),
    _stock("Tracking hound", "dog", 1, 40, 13, 10, (12, 15, 13, 2, 14, 7),
           {"perception": 6, "survival": 7, "athletics": 3}, ("bite", 3, "1d6+1", 0), size="small"),
    _stock("Moor wolf", "beast", 2, 50, 13, 19, (14, 15, 15, 3, 13, 6),
           {"perception": 5, "stealth": 4, "survival": 4, "athletics": 4}, ("bite", 4, "1d8+2", 0)),
    _stock("Belfry drake", "flier", 4, 20, 15, 36, (15, 16, 14, 5, 14, 8),
           {"perception": 6, "acrobatics": 6}, ("talons", 6, "2d4+3", 0), fly_speed=60),
    _stock("Canal lurker", "swimmer", 3, 20, 14, 31, (16, 13, 15, 4, 12, 5),
           {"athletics": 6, "stealth": 6, "perception": 3}, ("jaws", 5, "1d10+3", 0), swim_speed=40),
)
QUARRY = (
    _stock("Pickpocket", "rogue", 1, 30, 13, 8, (9, 16, 11, 12, 11, 13),
           {"acrobatics": 5, "stealth": 6, "sleight of hand": 7, "deception": 3}, ("knife", 3, "1d4", 0)),
    _stock("Street urchin", "runner", 0, 25, 13, 5, (7, 15, 11, 11, 13, 12),
           {"acrobatics": 4, "stealth": 7, "perception": 3}, ("thrown stone", 2, "1d2", 40), size="small"),
    _stock("Cat burglar", "rogue", 4, 30, 15, 25, (12, 18, 12, 13, 12, 10),
           {"acrobatics": 9, "athletics": 6, "stealth": 9, "disable device": 8}, ("dagger", 6, "1d4+4", 0),
           climb_speed=20),
    _stock("Royal courier", "runner", 2, 40, 13, 17, (11, 15, 16, 11, 12, 11),
           {"athletics": 5, "acrobatics": 4, "ride": 6, "drive": 4}, ("short sword", 4, "1d6+2", 0)),
    _stock("Smuggler", "rogue", 3, 30, 14, 23, (12, 15, 13, 12, 12, 14),
           {"drive": 7, "deception": 6, "stealth": 5, "athletics": 3},
           ("cutlass", 4, "1d6+2", 0), ("hand crossbow", 4, "1d6+2", 120)),
    _stock("Foreign spy", "rogue", 6, 30, 15, 34, (10, 17, 12, 15, 14, 17),
           {"deception": 10, "stealth": 8, "acrobatics": 7, "perception": 6, "drive": 6}, ("stiletto", 7, "1d4+3", 0)),
    _stock("Runaway apprentice", "mage", 1, 30, 11, 7, (8, 13, 10, 16, 10, 11),
           {"arcana": 5, "stealth": 2}, ("spark", 4, "1d6", 60)),
    _stock("Crooked merchant", "runner", 2, 25, 10, 13, (9, 9, 10, 14, 12, 16),
           {"deception": 7, "persuasion": 6, "drive": 2}, ("cane", 1, "1d4", 0)),
    _stock("Highway robber", "rider", 3, 50, 14, 24, (12, 16, 12, 10, 11, 14),
           {"ride": 7, "drive": 5, "intimidation": 5, "stealth": 3}, ("crossbow", 5, "1d8+3", 300), size="large"),
    _stock("White stag", "beast", 2, 50, 14, 18, (14, 17, 14, 3, 16, 12),
           {"athletics": 6, "perception": 7, "stealth": 5}, ("antlers", 4, "1d6+2", 0), size="large"),
)
# fmt: on
STOCK = PURSUERS + QUARRY
