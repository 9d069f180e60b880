"""Models as forms, and what is typed into them."""

from typing import Annotated

import pytest
from pydantic import Field

from chasewidgets import ChaseError, rulesets
from chasewidgets.controller.form_reading import read
from chasewidgets.controller.forms import describe, values_of
from chasewidgets.controller.panels.ranges import read_values, write_values
from chasewidgets.engine import Setup, Sheet

each_ruleset = pytest.mark.parametrize("name", rulesets.NAMES)


def setup_type(name):
    return rulesets.named(name).setup_type


def by_name(fields):
    return {field.name: field for field in fields}


def everything_in(fields):
    return [each for field in fields for each in (field, *everything_in(field.fields))]


def as_text(value):
    """Values as they would be if every box had been typed in."""
    if isinstance(value, dict):
        return {name: as_text(each) for name, each in value.items()}
    if isinstance(value, list):
        return [as_text(each) for each in value]
    return value if isinstance(value, bool) else "" if value is None else str(value)


def refusal(name, **typed):
    ruleset = rulesets.named(name)
    with pytest.raises(ChaseError) as raised:
        read(ruleset.setup_type, values_of(ruleset.setup()) | typed)
    return str(raised.value), raised.value.path


@each_ruleset
def test_each_scenario_comes_back_from_its_form_untouched_or_retyped(name):
    for setup in rulesets.named(name).scenarios.values():
        assert read(type(setup), values_of(setup), setup) == setup
        assert read(type(setup), as_text(values_of(setup)), setup) == setup


@each_ruleset
def test_names_are_enough(name):
    model = setup_type(name)
    blank = {field.name: "" for field in describe(model) if field.kind == "number" and not field.optional}
    typed = {side: [{"name": f"One of the {side}"}] for side in model.sides}
    assert read(model, blank | typed) == model(**{side: {"name": f"One of the {side}"} for side in model.sides})


@each_ruleset
def test_every_box_has_help_and_a_side_has_few_columns(name):
    fields = describe(setup_type(name))
    assert [field.name for field in everything_in(fields) if not field.help and not field.fields] == []
    for side in fields[:2]:
        columns = [field.name for field in side.fields if field.basic]
        assert (side.kind, columns[0]) == ("list", "name")
        assert len(columns) <= 8


def test_the_quarrys_form_leaves_out_what_is_only_for_pursuers():
    quarry, pursuers = (by_name(side.fields) for side in describe(setup_type("foot"))[:2])
    assert pursuers.keys() - quarry.keys() == {"behind", "can_block", "patience"}


def test_a_users_own_model_needs_no_word_about_forms():
    class Swimmer(Sheet):
        max_hp: int = 8
        stroke: Annotated[str, Field(title="Favorite stroke")] = "crawl"
        lucky_numbers: tuple[int, ...] = ()

    class Swim(Setup):
        quarry: Swimmer
        pursuers: tuple[Swimmer, ...]

    quarry = describe(Swim)[0]
    assert [field.label for field in quarry.fields if field.basic] == ["Name", "Figure", "Max HP", "Favorite stroke"]
    assert quarry.most == 1
    setup = Swim(quarry={"name": "Eel", "lucky_numbers": (3, 7)}, pursuers={"name": "Pike"})
    assert read(Swim, values_of(setup)) == setup
    with pytest.raises(ChaseError, match=r"^Eel: Max HP should be a whole number") as raised:
        read(Swim, values_of(setup) | {"quarry": [{"name": "Eel", "max_hp": "lots"}]})
    assert raised.value.path == ("quarry", 0, "max_hp")


def test_a_rule_table_that_python_set_outlasts_the_form():
    setup = rulesets.named("percentile").setup(targets={"equal": 60})
    assert read(type(setup), values_of(setup), setup).targets.equal == 60


def test_a_preset_says_nothing_about_weapons_or_damage():
    transport = by_name(describe(setup_type("vehicle"))[0].fields)["transport"]
    horse = transport.presets["light horse"]
    assert (horse["figure"], horse.keys() & {"weapons", "damage"}) == ("rider", set())


def test_a_refusal_names_the_person_and_the_box():
    text, path = refusal("track", pursuers=[{"name": "Al"}, {"name": "Bo"}, {"name": "Cy", "speed": "fast"}])
    assert text.startswith("Cy: Speed should be a whole number from 0 to 1,000")
    assert path == ("pursuers", 2, "speed")


def test_a_row_with_no_name_is_called_by_its_place():
    assert refusal("track", pursuers=[{"name": "Al"}, {"name": " "}]) == (
        "Pursuers, row 2: Name is required.",
        ("pursuers", 1, "name"),
    )


def test_a_refusal_deep_inside_names_each_owner():
    rider = {"name": "Sal", "weapons": [{"name": "bow", "threat": "1"}]}
    text, path = refusal("vehicle", predators=[{"name": "Cop", "passengers": [rider]}])
    assert text.startswith("Cop, Sal, bow: Threatens from should be")
    assert path == ("predators", 0, "passengers", 0, "weapons", 0, "threat")


def test_a_refusal_across_fields_uses_both_labels():
    text, path = refusal("foot", lead="90", escape_lead="60")
    assert (text, path) == ("Lead must be less than the Lead to escape of 60, not 90.", ("lead",))


BONUS = Field(ge=-100, le=30_000)


def tried(text, annotation=int):
    class Holder(Sheet):
        value: annotation = BONUS if annotation is int else ...

    return read_values(text, "Goal", Holder.model_fields["value"])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        *((text, [6, 7, 8]) for text in ("6-8", "6 – 8", "6 to 8", "6..8", "8-6", "6,7,8,", "6 7 8", "6; 7-8, 7")),
        ("10 to 30 by 10", [10, 20, 30]),
        ("-2-1", [-2, -1, 0, 1]),
        ("−3 to -2, +4", [-3, -2, 4]),
        ("50,100", [50, 100]),
        ("1,500, 20,000", [1500, 20_000]),
    ],
)
def test_values_to_try_are_read_as_people_type_them(text, values):
    assert tried(text) == values
    assert tried(write_values(values)) == values


def test_a_switch_is_tried_with_yes_and_no():
    assert tried("no, Yes", bool) == [False, True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6, twelve, 20", "Goal should be a whole number from -100 to 30,000; got 'twelve'"),
        ("6-twenty", "got 'twenty'"),
        ("6, 40000", "got '40000'"),
        ("1-9 by 0", "not a range"),
        ("1-30000", "over 2,500 values"),
        (" ", "Give some values"),
        ("1," * 2000, "2,000 characters"),
    ],
    ids=lambda each: each[:16],
)
def test_a_value_that_cannot_be_tried_is_refused_by_name(text, cause):
    with pytest.raises(ChaseError, match=cause):
        tried(text)
