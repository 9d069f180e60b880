"""Characters, routes, cards and stunts in a foot chase."""

from pathlib import Path

import pytest

import chasewidgets as cw
from chasewidgets.rulesets.foot import RULESET, Runner
from tests.rulesets.foot_table import CALM, JUMP, duel, leads, legal, party, refused, story
from tests.stories import answer, idle_share, last, lead, many, start, stunt

CART = {"name": "Cart", "prop": "cart", "ways": [{"skill": "jump", "dc": 12}, {"skill": "persuasion", "dc": 14}]}


def street(card=CART, feet=50, **fields):
    return duel("open", feet, zones=[{"name": "Street", "terrain": "close", "cards": [card]}], **fields)


def test_a_character_fills_the_sheet_under_any_editions_names():
    ivy = cw.Character(name="Ivy", dexterity=16, strength=8, ac=17, skills={"Stealth": 9, "Athletics": 4})
    sheet = Runner.made_from(ivy)
    assert (sheet.hide, sheet.climb, sheet.jump, sheet.balance, sheet.reflex) == (9, 4, 4, 3, 3)
    assert (sheet.armor_class, sheet.hand_weapon.attack, sheet.hand_weapon.damage) == (17, -1, "1d3-1")


@pytest.mark.parametrize("field", ["armor", "melee", "ranged", "damage_die", "damage_bonus"])
def test_an_old_field_is_refused_with_the_new_one(field):
    with pytest.raises(cw.ChaseError, match=r"Use (ac|weapons)"):
        Runner(name="Q", **{field: 4})


def test_an_old_file_keeps_its_armor_attacks_and_damage():
    """Q has Dex 14, armor 3 and 35 HP left. P is about to shoot for 1d8+2, at a bonus changed from 5 to 7."""
    chase = cw.load(Path(__file__).parents[1] / "saved" / "foot-weapons-1.json")
    assert (chase.prompt.dc, chase.prompt.parts, chase.state.chasing[0].sheet.hand_weapon.attack) == (
        15,
        (("ranged", 7),),
        2,
    )
    assert answer(chase, 8, 8).state.fleeing[0].hp == 35 - 10


@pytest.mark.parametrize(("feet", "can_shoot"), [(60, True), (65, False)])
def test_a_weapon_shoots_no_farther_than_its_range(feet, can_shoot):
    assert ("shoot" in legal(duel("clear", feet, {"weapons": [{"range": 60}]}))) == can_shoot


def test_those_who_roll_as_one_have_their_hit_points_together():
    assert duel("clear", pursuer={"count": 4, "as_one": True, "hp": 11}).state.chasing[0].hp == 44


@pytest.mark.parametrize(
    ("fleeing", "chasing"),
    [
        ([30], [30]),
        ([40], [30] * 4),
        ([20], [40]),
        ([30], [25, 30, 30, 35]),
        ([25, 30, 30, 35], [30] * 4),
        ([30] * 6, [40]),
    ],
)
def test_names_and_speeds_give_a_short_chase_that_can_end_either_way(fleeing, chasing):
    sides = [[cw.Character(name="Someone", speed=speed) for speed in side] for side in (fleeing, chasing)]
    result = many("foot", chases=100, **RULESET.between(*sides, {}).field_values())
    assert 0.15 < result.share["escaped"] < 0.85
    assert max(end.round for end in result.ends) <= 8


@pytest.mark.parametrize("given", [{"lead": 500}, {"escape_lead": 10}, {"terrain": "open"}])
def test_between_keeps_what_it_is_given(given):
    setup = RULESET.between([cw.Character(name="Q")], [cw.Character(name="P")], given)
    assert given.items() <= setup.field_values().items()
    assert setup.lead < setup.escape_lead


@pytest.mark.parametrize(("house_rules", "outcome"), [(True, "escaped"), (False, None)])
def test_whoever_lasts_long_enough_reaches_safety(house_rules, outcome):
    game = answer(duel("clear", safe_after=2, house_rules=house_rules), "run", "run")
    assert game.state.outcome is None
    assert answer(game, "run", "run").state.outcome == outcome


def test_a_card_is_the_rounds_obstacle_and_costs_one_move_or_two():
    game = street()
    assert {(mark.kind, mark.label) for mark in RULESET.scene(game.state).marks if mark.lane} == {("cart", "Cart")}
    answer(game, "jump", 12, "move", "persuasion", 13)
    assert (game.state.round, lead(game), game.prompt.rule) == (1, 80, "foot.obstacle-close")


def test_a_modifier_on_checks_brings_no_sum_for_a_plain_move():
    game = duel("open")
    stunt(game, "Q", [{"kind": "modifier", "amount": 1, "rounds": 3}], free=True)
    answer(game, CALM, "double-move")
    assert (game.state.named("Q").pace, [event for event in game.events if event.kind == "sum"]) == (60, [])


def test_a_cards_own_failure_replaces_the_lost_move():
    game = street(CART | {"failure": [{"kind": "ground", "amount": -10}]})
    assert lead(answer(game, "jump", 11, "move", "jump", 12, "move")) == 40


def test_a_runner_with_too_little_lead_to_lose_can_be_tripped_before_the_card():
    game = answer(street(CART | {"failure": [{"kind": "ground", "amount": -20}]}, 10), "jump", 1)
    assert (lead(game), game.prompt.actor) == (0, "P")
    assert {"trip", "get-past"} <= legal(game)
    assert answer(game, "get-past").prompt.decision == "way"


def test_the_routes_terrain_holds():
    game = answer(street(), "jump", 12)
    assert game.state.terrain == "close"
    assert "change-terrain" in refused(game)


def test_haste_lengthens_each_move_and_helps_no_jump():
    game = stunt(duel("close", quarry={"speed": 20}), "P", "haste", "Q", free=True)
    answer(game, 1, JUMP, 2, "jump", 12, "move")
    assert (last(game, "foot.obstacle-quarry", kind="roll").total, lead(game)) == (12, 50 + 50)


def test_a_stunt_takes_the_standard_action_or_else_the_next_turns():
    game = stunt(answer(duel("close"), CALM), "Q", "teleport")
    assert legal(game) & {"move", "double-move", "create-obstacle"} == {"move"}
    answer(stunt(game, "Q", "teleport"), "move", "double move", CALM)
    assert lead(game) == 50 + 30 + 30 + 30 - 60
    assert "double-move" in refused(game)


def test_a_stunt_with_the_last_action_ends_the_turn():
    game = stunt(answer(duel("clear"), "move"), "Q", "teleport")
    assert (game.prompt.actor, lead(game)) == ("P", 110)


def test_a_web_takes_an_action_from_the_next_turn():
    game = answer(stunt(answer(duel("close"), CALM), "Q", "web"), 12, "move", "move")
    assert (game.state.round, lead(game)) == (1, 50)


def test_a_flier_spends_nothing_on_obstacles():
    game = stunt(street(), "Q", "fly", free=True)
    assert lead(answer(game, "double move")) == 50 + 2 * 40


def test_a_card_left_behind_is_taken_in_stride():
    game = answer(stunt(answer(duel("close"), CALM), "Q", "caltrops"), "move", "jump", 14, "move")
    assert lead(game) == 50 + 30 - 60


def test_a_pursuer_gains_no_more_than_the_lead_and_catches_nobody_by_it():
    game = stunt(duel("clear", 20), "P", "teleport")
    assert (lead(game), game.state.outcome) == (0, None)


def test_harm_comes_off_hit_points_that_the_other_side_does_not_see_and_can_end_the_chase():
    harm = [{"kind": "harm", "damage": "6"}]
    game = stunt(duel("clear"), "P", harm, "Q")
    assert story(game, "quarry")[-1] == "Q takes 6 damage, leaving 4 HP."
    assert story(game, "pursuit")[-1] == "Q takes 6 damage."
    assert stunt(game, "P", harm, "Q").state.outcome == "caught"


def test_the_chase_waits_for_a_pursuer_who_is_away():
    game = party("clear", 50, None, [{"name": "A"}, {"name": "B"}])
    stunt(game, "B", [{"kind": "away", "amount": 20, "rounds": 2}], free=True)
    answer(game, "run", "run", "run", "run", "give up")
    assert (game.state.outcome, game.state.round, leads(game)[1]) == (None, 3, 30)


def test_one_of_a_party_comes_back_ahead_of_those_who_ran_on():
    game = start("foot", quarry=[{"name": "A"}, {"name": "B"}], pursuers=[{"name": "P"}], terrain="clear", lead=50)
    stunt(game, "B", [{"kind": "away", "amount": 20}], free=True)
    answer(game, "A", "run", "run", "run", "run", "run")
    assert game.state.named("B").position - game.state.named("P").position == 70


def test_few_rounds_of_the_showcase_change_nothing():
    assert idle_share("foot", "last ferry") < 0.15
