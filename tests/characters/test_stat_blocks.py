"""Stat blocks as people paste them. Every creature here is invented."""

import textwrap

import pytest

import chasewidgets as cw
from chasewidgets.characters import Weapon
from chasewidgets.characters.readers import preview

OLD = """Marsh Strider, Elder
Large Magical Beast (Aquatic)
Hit Dice:\t5d10+10 (37 hp)
Initiative:\t–1
Speed:\t30 ft. in barding (6 squares), swim 20 ft.; base speed 40 ft.
Armor Class:\t15 (–1 size, –1 Dex, +7 natural), touch 8, flat-footed 15
Base Attack/Grapple:\t+5/+13
Attack:\t+1 tusk +9 melee (1d8+5/19–20) or sling +3 ranged (1d6+4)
Full Attack:\t2 tusks +9 melee (1d8+5)
Saves:\tFort +6 (+10 against poison), Ref +3, Will –1
Abilities:\tStr 18, Dex 9, Con 14, Int —, Wis 7, Cha 6
Skills:\tHide –3* (+5 in reeds), Knowledge (nature, bogs) +2, Move Silently +4¹
Challenge Rating:\t4
Level Adjustment:\t+2
Skills: A strider has a +8 racial bonus on Hide checks in reeds.
"""
STRIDER = cw.Character(
    name="Marsh Strider, Elder", figure="beast", size="large", level=4, hp=37, initiative=-1, speed=30, swim_speed=20,
    ac=15, fortitude=6, reflex=3, will=-1, strength=18, dexterity=9, constitution=14, wisdom=7, charisma=6,
    skills={"hide": -3, "knowledge (nature)": 2, "knowledge (bogs)": 2, "move silently": 4},
    weapons=[Weapon(name="+1 tusk", attack=9, damage="1d8+5"),
             Weapon(name="sling", attack=3, damage="1d6+4", range=500)],
)  # fmt: skip
PATHFINDER = """Will-o'-the-Kiln CR 1/2
XP 200
Gnome barbarian 1
CN Small humanoid (gnome)
Init +2; Senses low-light vision; Perception +5
DEFENSE
AC 13, touch 11, flat-footed 11 (+2 armor, +2 Dex, –2 rage, +1 size)
hp 17 (1d12+5)
Fort +6, Ref +2, Will +3; +2 vs. illusions
OFFENSE
Speed 30 ft., climb 10 ft.
Melee poker +5/+0 (1d6+4/×3), bite +0 (1d3+1 plus grab)
TACTICS
Base Statistics When calm, she has AC 15; hp 15; Str 12, Dex 14, Con 14, Int 8, Wis 12, Cha 9; Skills Climb +5.
STATISTICS
Str 16, Dex 14, Con 18, Int 8, Wis 12, Cha 9
Base Atk +1; CMB +3; CMD 13
Feats Improved Initiative
Skills Climb +7, Sleight of Hand +2, Stealth +6 (+10 in smoke); Racial Modifiers +2 Perception
"""
KILN = cw.Character(
    name="Will-o'-the-Kiln", size="small", level=0, initiative=2, ac=13, hp=17, fortitude=6, reflex=2, will=3, speed=30,
    climb_speed=10, strength=16, dexterity=14, constitution=18, intelligence=8, wisdom=12, charisma=9,
    skills={"climb": 7, "sleight of hand": 2, "stealth": 6, "perception": 5},
    weapons=[Weapon(name="poker", attack=5, damage="1d6+4"), Weapon(name="bite", attack=0, damage="1d3+1")],
)  # fmt: skip
FIFTH = """___
> ## Toll Imp
> *Tiny fiend (devil), lawful evil*
> - **Armor Class** 13 (16 with _mage armor_)
> - **Hit Points** 14 (4d4 + 4)
> - **Speed** 0 ft., fly 40 ft. (hover)
>
> |STR|DEX|CON|INT|WIS|CHA|
> |:-:|:-:|:-:|:-:|:-:|:-:|
> |6 (−2)|17 (+3)|12 (+1)|11 (+0)|10 (+0)|14 (+2)|
>
> **Saving Throws** Dex +5, Wis +2, Cha +4
> **Skills** [Stealth](https://example.org/stealth) +5
> **Senses** passive Perception 10
> **Challenge** 1 (200 XP)
> ***Chain.*** The chain has
> AC 19; hp 5.
> ### Actions
> ***Coin.*** *Ranged Weapon Attack:* +5 to hit, range 20/60 ft., one target. *Hit:* 5 (1d4 + 3) bludgeoning damage.
"""
IMP = cw.Character(
    name="Toll Imp", size="tiny", level=1, ac=13, hp=14, speed=0, fly_speed=40, strength=6, dexterity=17,
    constitution=12, intelligence=11, wisdom=10, charisma=14, reflex=5, will=2, skills={"stealth": 5},
    weapons=[Weapon(name="coin", attack=5, damage="1d4+3", range=60)],
)  # fmt: skip
BLOCKS = [OLD, PATHFINDER, FIFTH]


def with_line(line):
    (reading,) = preview(f"Test Newt\nTiny beast, unaligned\n{line}\nInitiative +0")
    return reading


@pytest.mark.parametrize("between", ["", "\n\n", "\n-----\n"])
def test_three_editions_at_once(between):
    assert cw.parse_characters(between.join(BLOCKS * 2)) == [STRIDER, KILN, IMP] * 2


@pytest.mark.parametrize("width", range(36, 72, 3))
def test_lines_wrapped_by_a_pdf(width):
    lines = [textwrap.fill(line, width, break_on_hyphens=False) for line in (OLD + PATHFINDER).splitlines()]
    assert cw.parse_characters("\r\n".join(lines)) == [STRIDER, KILN]


@pytest.mark.parametrize(
    "title", ["KilnCR 1/2", "Kiln\nCR ½", "Kiln (CR 1/2)", "Kiln\tCR 1/2\nA sooty face peers out."]
)
def test_a_rating_beside_the_name(title):
    assert cw.parse_characters(OLD + PATHFINDER.replace("Will-o'-the-Kiln CR 1/2", title))[1] == KILN.but(name="Kiln")


@pytest.mark.parametrize("name", ["Will the Bold", "Attack Dog", "Huge Giant Newt", "Speed Demon", "Gear Golem"])
def test_a_name_that_begins_like_a_label(name):
    text = FIFTH.replace("Toll Imp", name) + PATHFINDER.replace("Will-o'-the-Kiln", name)
    assert cw.parse_characters(text) == [IMP.but(name=name), KILN.but(name=name)]


@pytest.mark.parametrize(
    "scores",
    [
        "STR\n9 (-1)\nDEX\n15 (+2)\nCON\n12 (+1)\nINT\n10 (+0)\nWIS\n11 (+0)\nCHA\n13 (+1)",
        "STR DEX CON INT WIS CHA\n9 (–1) 15 (+2) 12 (+1) 10 (+0) 11 (+0) 13 (+1)",
        "STR\nDEX\nCON\nINT\nWIS\nCHA\n9\n15\n12\n10\n11\n13",
        "Strength: 9, Dexterity: 15, Constitution: 12, Intelligence: 10, Wisdom: 11, Charisma: 13",
        "MOD SAVE\nStr 9 −1 −1 Dex 15 +2 +4 Con 12 +1 +1\nMOD SAVE\nInt 10 +0 +0 Wis 11 +0 +0 Cha 13 +1 +1",
    ],
)
def test_layouts_of_scores(scores):
    newt = with_line(scores).character
    assert (newt.strength, newt.dexterity, newt.constitution) == (9, 15, 12)
    assert (newt.intelligence, newt.wisdom, newt.charisma) == (10, 11, 13)


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("Speed 25ft, swim 20ft", {"speed": 25, "swim_speed": 20}),
        ("Speed f ly 50 ft. (perfect)", {"speed": None, "fly_speed": 50}),
        ("Speed 30 ft. (40 ft., climb 30 ft. in bear form)", {"speed": 30, "climb_speed": None}),
        ("Speed 50 ft., fly 90 ft.; 35 ft., fly 60 ft. in armor", {"speed": 50, "fly_speed": 90}),
        ("Speed: 30', 60' fly", {"speed": 30, "fly_speed": 60}),
        ("Speed burrow 20 ft., jet 200 ft.", {"speed": None}),
        ("Armour Class 12 (14 behind a crate)", {"ac": 12}),
        ("AC 15 Initiative +2 (12)", {"ac": 15, "initiative": 2}),
        ("HP 33(6d6+12)", {"hp": 33}),
        ("Hit Points 1,200", {"hp": 1200}),
        ("Hit Dice: ¼ d8 (1 hp)", {"hp": 1}),
        ("Skills Athletics, +1, Percep-\ntion +6\n42", {"skills": {"athletics": 1, "perception": 6}}),
        ("Skills Hide +2, and Spot +1, Racial Modifiers +4 Hide", {"skills": {"hide": 2, "spot": 1}}),
        ("Speed: In hide armor: 30 ft.; base speed 40 ft.", {"speed": 30}),
        ("Defense 18, touch 17", {"ac": 18}),
        ("Speed 30 ft, Stealth +4", {"speed": 30, "skills": {"stealth": 4}}),
        ("Speed 6 ft.", {"speed": 6}),
        (
            "Ranged composite longbow (+3 Str) +7 (1d8+3/×3)",
            {"weapons": (Weapon(name="composite longbow", attack=7, damage="1d8+3", range=1100),)},
        ),
        ("CR 3 (XP 700; PB +2)", {"level": 3}),
    ],
)
def test_ways_to_write_a_value(line, fields):
    newt = with_line(line).character
    assert {field: getattr(newt, field) for field in fields} == fields


@pytest.mark.parametrize(
    ("line", "field"),
    [
        ("Armor Class 11 + the level of the spell", "ac"),
        ("Hit Points 4d8+4", "hp"),
        ("Hit Points 12/30", "hp"),
        ("Hit Points 99999", "hp"),
        ("Speed 9 m", "speed"),
        ("Speed 6 squares", "speed"),
        ("STR DEX CON INT WIS CHA\n9 15 12 10 11", "strength"),
        ("Speed 6", "speed"),
        ("Str 3 Dex 2 Con 1 Int 4 Wis 1 Cha 2", "strength"),
        ("Skills Stealth 4", "skills"),
        ("Melee swarm (2d6)", "weapons"),
        ("Melee touch +3 (1d6 Str)", "weapons"),
        ("Ranged quill +3 (1d6)", "weapons"),
    ],
)
def test_what_is_unclear_is_reported_and_not_guessed(line, field):
    reading = with_line(line)
    assert not getattr(reading.character, field)
    assert field in [each.field for each in reading.unread]


def test_a_reading_shows_its_sources_and_choices():
    (reading,) = preview(OLD)
    assert reading.read["hp"] == "5d10+10 (37 hp)"
    assert any("first speed" in note for note in reading.notes)
    assert any("sling" in note and "500" in note for note in reading.notes)
    assert with_line("AC 12").missing == ("speed", "hp", "strength", "dexterity", "constitution")


def test_python_is_warned_of_what_was_not_read():
    with pytest.warns(UserWarning, match="Newt, speed '9 m': A speed must be a whole number of feet"):
        cw.parse_characters("Newt\nAC 12\nSpeed 9 m")


COLUMNS = """\tMud Crab, Small\tMud Crab, Large
\tSmall Vermin\tLarge Vermin
Hit Dice:\t1d8 (4 hp)\t4d8+8 (26 hp)
Initiative:\t+1
Speed:\t20 ft. (4 squares)\t30 ft. (6 squares)
Armor Class:\t14\t17
"""


def test_a_column_for_each_creature():
    small, large, strider = preview(COLUMNS + OLD)
    both = [small.character, large.character]
    assert [(each.name, each.size, each.hp, each.speed, each.ac) for each in both] == [
        ("Mud Crab, Small", "small", 4, 20, 14),
        ("Mud Crab, Large", "large", 26, 30, 17),
    ]
    assert [each.field for each in large.unread] == ["initiative"]
    assert strider.character == STRIDER


def test_columns_that_ran_together_are_refused():
    with pytest.raises(cw.ChaseError, match="several creatures"):
        preview(COLUMNS.replace("\t", " "))


def test_an_adventure_s_block_on_one_line():
    (bo,) = cw.parse_characters(
        "Bo Tanner: CR 2; Medium humanoid; HD 2d8+2; hp 11; Init +1; Spd 30 ft.; AC 14, touch 11; "
        "SV Fort +4, Ref +1, Will +0; Str 13, Dex 12, Con 12, Int 9, Wis 10, Cha 8. Skills: Climb +3."
    )
    assert (bo.name, bo.level, bo.size, bo.hp, bo.speed, bo.ac) == ("Bo Tanner", 2, "medium", 11, 30, 14)
    assert (bo.reflex, bo.strength, bo.skills) == (1, 13, {"climb": 3})


def test_a_block_that_lost_its_line_breaks():
    assert cw.parse_characters(" ".join(PATHFINDER.split())) == [KILN]
    assert cw.parse_characters(" ".join(OLD.split())) == [STRIDER]


def test_notes_typed_by_hand():
    party = cw.parse_characters("Ann\nAC 15, HP 20, Speed 30\n\nBo\nac: 12\nhp: 9\nspeed: 25")
    assert [(each.name, each.ac, each.hp, each.speed) for each in party] == [("Ann", 15, 20, 30), ("Bo", 12, 9, 25)]


def test_languages_above_the_armor_class_begin_no_new_block():
    block = (
        "Orla CR 5\nLN Medium humanoid\nInit +6; Senses Spot +7\nLanguages Common\nAC 19\nhp 41 (5 HD)\nSpeed 20 ft.\n"
    )
    found = cw.parse_characters(block * 2)
    assert [(each.name, each.initiative, each.ac) for each in found] == [("Orla", 6, 19)] * 2


def test_a_third_edition_line_names_its_weapon_last():
    (grigg,) = cw.parse_characters(
        "Grigg: Male dwarf Ftr3; CR 3; Medium-size humanoid; HD 3d10+9; hp 28; Init +1; Spd 15 ft.; AC 17; "
        "Atk +6 melee (1d10+3/x3, waraxe); SV Fort +6, Ref +2, Will +2"
    )
    assert (grigg.name, grigg.level, grigg.size) == ("Grigg", 3, "medium")
    assert grigg.weapons == (Weapon(name="waraxe", attack=6, damage="1d10+3"),)


def test_a_class_or_a_dash_is_no_part_of_the_name():
    text = "Ivy\nWood elf rogue 5\nAC 16\nHP 22\n\nBram\nFighter 4\nAC 18\nHP 31\n\nWen - AC 12, HP 14, Speed 30"
    assert [(each.name, each.ac) for each in cw.parse_characters(text)] == [("Ivy", 16), ("Bram", 18), ("Wen", 12)]


@pytest.mark.parametrize("lines", ["Armor Class: 7\nTHAC0: 19", "HP 45; Bloodied 22\nAC 17; Fortitude 14\nSpeed 5"])
def test_an_edition_whose_numbers_mean_other_things_is_refused(lines):
    with pytest.raises(cw.ChaseError, match="from an edition"):
        preview(f"Bandit\n{lines}")
