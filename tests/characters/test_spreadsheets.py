"""Rows of a spreadsheet, in and out."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chasewidgets as cw
from chasewidgets.characters import Weapon
from chasewidgets.characters.readers import preview, to_csv
from chasewidgets.characters.stock import STOCK

CLEAN = "Name,Speed,Strength,Initiative,Stealth\nIvy,30,10,3,9\nZoë,25,16,-1,\n"
PARTY = [
    cw.Character(name="Ivy", speed=30, strength=10, initiative=3, skills={"stealth": 9}),
    cw.Character(name="Zoë", speed=25, strength=16, initiative=-1),
]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        f"```csv\n{CLEAN}```",
        CLEAN.replace("Ivy", ",ft,,,\nIvy\0"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ").replace("\n", "\r"),
        "\ufeffOur party, spring\n\n" + CLEAN.replace("\n", "\r\n,,,,\r\n"),
        CLEAN + CLEAN.splitlines()[0] + "\nTotal,55,26,2,9\n# From the club's sheet",
        "Character,Speed (ft),STR,Init.,Stealth bonus\nIvy,30 ft.,10 (+0),+3,+9\nZoë,25.0,16,−1,—",
        "| Name | Speed | Str | Init | Skills |\n|-|-|-|-|-|\n| Ivy | 30 | 10 | 3 | Stealth +9 |\n"
        "| Zoë | 25 | 16 | -1 | |",
        ",Ivy,Zoë\nSpeed,30,25\nStr,10,16\nInitiative Mod,3,-1\nStealth (Dex),9,",
        "Name\tIvy\tZoë\nSpeed\t30\t25\nStr\t10\t16\nInit\t3\t-1\nStealth\t9",
    ],
)
def test_as_people_save_it(text, tmp_path):
    (tmp_path / "party.csv").write_bytes(text.encode())
    assert cw.read_characters(tmp_path / "party.csv") == cw.parse_characters(text) == PARTY


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("Str", "+3"), ("HP", "12/30"), ("AC", "14.5"), ("Speed", "9 m"), ("Speed (m)", "9"), ("Dex mod", "2"),
     ("Size", "big"), ("AC", "500"), ("Speed", "3.0e+01"), ("Init", "1-"), ("Speed", "6"), ("Fly", "60"),
     ("Str save", "7"), ("Dex bonus", "3"), ("AC bonus", "4"),
     ("Stealth", "yes"), ("AC", "Junior,15"), ("Weapon", "sword")],
)  # fmt: skip
def test_a_doubtful_cell_is_reported(heading, cell):
    (reading,) = preview(f"Name,Figure,{heading}\nIvy,,{cell}")
    assert reading.character == cw.Character(name="Ivy")
    assert len(reading.unread) == 1


def test_unsigned_modifiers_are_not_taken_for_scores():
    (reading,) = preview("Name,Str,Dex,Con\nIvy,1,3,2")
    assert reading.character.dexterity is None
    assert "modifier" in reading.unread[0].why
    assert preview("Name,Str,Dex,Con\nBram,3,0,0")[0].character.strength is None
    gnat = cw.Character(name="Gnat", strength=1, constitution=3, charisma=2, speed=2, skills={"fly": 20})
    assert cw.parse_characters(to_csv([gnat])) == [gnat]


def test_weapons_in_columns_or_in_words():
    text = "Name,Weapon,Attack,Damage,Range (ft)\nIvy,bow,+5,1d8 + 2,300\nBo,axe +4 (1d6+1),,,"
    ivy, bo = cw.parse_characters(text)
    assert ivy.weapons == (Weapon(name="bow", attack=5, damage="1d8+2", range=300),)
    assert bo.weapons == (Weapon(name="axe", attack=4, damage="1d6+1"),)


def test_the_stock_characters_survive_export():
    assert len({each.name for each in STOCK}) == len(STOCK) >= 20
    assert cw.parse_characters(to_csv(STOCK)) == list(STOCK)


NAMES = st.text(st.sampled_from("ab1 ,;|\t\n\"'=+-@#é*("), min_size=1, max_size=8).filter(str.strip)


@settings(max_examples=60, deadline=None)
@given(NAMES | st.sampled_from(["Name", "Total", "TRUE", "007"]), NAMES, NAMES)
def test_any_name_survives_export_and_is_never_a_formula(name, skill, weapon):
    party = [cw.Character(name=name, skills={skill: -2}, weapons=[Weapon(name=weapon)]), cw.Character(name=name)]
    text = to_csv(party)
    assert cw.parse_characters(text) == party
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@\t"))] == ["-2"]


def test_cells_as_a_character_sheet_has_them():
    ivy, bram = cw.parse_characters(
        "Name,Size,Hit Point Maximum,Swim,Knowledge: Local,Weapon,To Hit,Damage,Range\n"
        "Ivy,S,38,30 ft.,3,bow,+7,1d6+4 piercing,80/320\nBram,Med,31,4,,maul,5,2d6 + 3,melee"
    )
    assert (ivy.size, ivy.hp, ivy.swim_speed, ivy.skills) == ("small", 38, 30, {"knowledge (local)": 3})
    assert (bram.size, bram.swim_speed, bram.skills) == ("medium", None, {"swim": 4})
    assert ivy.weapons == (Weapon(name="bow", attack=7, damage="1d6+4", range=320),)
    assert bram.weapons == (Weapon(name="maul", attack=5, damage="2d6+3"),)
