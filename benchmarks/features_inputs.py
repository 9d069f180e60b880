"""Characters, stat blocks, shelves, routes and chases, made up from a seed."""

import chasewidgets as cw
from chasewidgets import routes
from chasewidgets.characters.skills import ABILITIES, SKILLS, modifier
from chasewidgets.controller.preparing.casting import staged
from chasewidgets.storage import shelf, shelved

SYLLABLES = ("ar", "bel", "cor", "dun", "esk", "fen", "gal", "hob", "isk", "jor", "kel", "lum", "mor", "nix", "osh")
FIFTH = """{name}
Medium humanoid, neutral
Armor Class {ac} (leather)
Hit Points {hp} (4d8 + 4)
Speed {speed} ft.
STR DEX CON INT WIS CHA
{scores_in_a_row}
Skills {skills}
Challenge 2 (450 XP)
Sure Feet. Wet stone and loose tiles do not slow this creature.
Actions
Cudgel. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) bludgeoning damage."""
PATHFINDER = """{name} CR 3
XP 800
LN Medium humanoid (human)
Init +2; Senses Perception +6
DEFENSE
AC {ac}, touch 12, flat-footed 12 (+2 armor, +2 Dex)
hp {hp} (4d10+4)
Fort +5, Ref +3, Will +1
OFFENSE
Speed {speed} ft.
Melee cudgel +6 (1d6+3)
STATISTICS
{scores}
Skills {skills}"""
THIRD = """{name}
Medium Humanoid
Hit Dice: 4d8+4 ({hp} hp)
Initiative: +1
Speed: {speed} ft.
Armor Class: {ac} (+1 Dex, +3 natural), touch 11, flat-footed 13
Attack: Cudgel +5 melee (1d6+2) or sling +4 ranged (1d4)
Saves: Fort +4, Ref +2, Will +1
Abilities: {scores}
Skills: {skills}
Challenge Rating: 2"""


def name(random):
    return " ".join("".join(random.choices(SYLLABLES, k=3)).title() for _ in range(2))


def character(random):
    return cw.Character(
        name=name(random),
        speed=random.choice((25, 30, 30, 35)),
        ac=random.randint(11, 19),
        hp=random.randint(12, 60),
        skills={skill: random.randint(1, 9) for skill in random.sample(sorted(SKILLS.keys() - {"perception"}), 5)},
        weapons=[{"name": "cudgel", "attack": random.randint(2, 7), "damage": "1d6+2"}],
        **{ability: random.randint(8, 18) for ability in ABILITIES},
    )


def characters(random, count):
    return [character(random) for _ in range(count)]


def stat_block(random):
    fields = character(random).field_values()
    fields["skills"] = ", ".join(f"{skill.title()} {bonus:+}" for skill, bonus in fields["skills"].items())
    fields["scores"] = ", ".join(f"{ability[:3].title()} {fields[ability]}" for ability in ABILITIES)
    fields["scores_in_a_row"] = " ".join(f"{fields[each]} ({modifier(fields[each]):+})" for each in ABILITIES)
    return random.choice((FIFTH, PATHFINDER, THIRD)).format(**fields)


def route(random, zones):
    """Zones of three cards each, which are written out as a game master's own would be."""
    cards = [card for deck in routes.decks.NAMES for card in routes.decks.named(deck).cards]
    return [routes.Zone(name=name(random), rounds=3, cards=random.sample(cards, 3)) for _ in range(zones)]


def fill_shelf(random, entries):
    """Of each ten entries, seven are characters, two are parties of five, and one is a route."""
    for _ in range(entries // 10):
        for thing in (*characters(random, 7), characters(random, 5), characters(random, 5), route(random, 4)):
            shelf.write(shelved.shelved(thing, name(random)))


def setup(random, ruleset, pursuers, **fields):
    """One runner, whom the players know only as a stranger, and a party."""
    runner = character(random).but(alias="A stranger")
    return staged(ruleset, [runner], characters(random, pursuers), {"seed": random.randrange(10**6), **fields})
