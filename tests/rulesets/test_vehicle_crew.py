"""Passengers as players: their own names, crew actions, readied actions and moving about."""

import json
from pathlib import Path

import pytest

import chasewidgets as cw
from chasewidgets import Character, ChaseError, VehicleChase
from chasewidgets.controller import frames
from chasewidgets.engine.journal import Answer, Change
from chasewidgets.engine.viewer import GM_VIEW, Viewer
from chasewidgets.rulesets.vehicle import RULESET, Person, Pilot, Weapon
from chasewidgets.storage import opening, saved
from tests.rulesets.vehicle_stories import GUN, asked, change, duel, gunfight, predator, prey, refusals, tie
from tests.stories import answer, last, lead

SKILLS = {"survival": 3, "spot": 6, "repair": 5, "disable device": 4}


def crewed(*names, **fields):
    people = [Person.made_from(Character(name=name, skills=SKILLS, chooses="person")) for name in names or "S"]
    return duel({"passengers": people}, **fields)


def bonus(game):
    return sum(amount for _, amount in game.prompt.parts)


def test_each_side_shares_a_transport_with_its_best_driver_at_the_wheel():
    ivy = Character(name="Ivy", dexterity=16, hp=22, weapons=[{"name": "bow", "damage": "1d8+2", "range": 120}])
    party = [ivy, {"name": "Bo", "skills": {"ride": 5}}, {"name": "Cy", "skill": 2}]
    setup = VehicleChase.between(party, ["Thug × 2"], transport="wagon", lead=10, terrain="open").setup
    assert [(each.name, each.skill) for each in setup.prey.people] == [("Bo", 5), ("Ivy", 3), ("Cy", 2)]
    [thugs], seated = setup.predators, setup.prey.passengers[0]
    assert (thugs.figure, len(thugs.people), setup.speed) == ("wagon", 2, 11)
    assert (seated.hp, seated.ac, seated.weapons[0].damage, seated.weapons[0].range) == (22, 13, "1d8+2", 120)


def test_someone_with_a_transport_of_their_own_keeps_it():
    sides = [Pilot(name="Bo", transport="dirt bike"), Character(name="Ivy")], [Character(name="Thug")]
    assert [each.transport.name for each in RULESET.between(*sides, {}).prey] == ["dirt bike", "sedan"]


@pytest.mark.parametrize(
    ("model", "old", "new"),
    [(Pilot, "health", "hp"), (Person, "dex", "dexterity"), (Person, "defense", "ac"), (Weapon, "sides", "damage")],
)
def test_an_old_name_is_refused_with_the_new_one(model, old, new):
    with pytest.raises(ChaseError, match=f"Use {new}"):
        model(name="A", **{old: 3})


def test_a_released_file_gives_passengers_their_own_numbers_and_rolls():
    """Quill had Dex +3 and Defense 12. Rook has boarded her, and Sal, set to 7 HP, has hit with 1d10+2."""
    chase = cw.load(Path(__file__).parents[1] / "saved" / "vehicle-passengers-1.json")
    quill, rook, sal = map(chase.state.named, ("Quill", "Rook", "Sal"))
    assert (quill.sheet.dexterity, quill.sheet.ac, quill.pilot_hp, rook.hp, sal.hp) == (16, 15, 15, 9, 7)
    assert (RULESET.conditions(chase.state, rook), rook.sheet.weapons[0].range) == (["with Quill"], 0)
    assert (chase.prompt.actor, chase.prompt.person, str(chase.prompt.dice)) == ("Sal", True, "1d10")
    assert bonus(chase) == 2


def test_a_passenger_has_their_own_ticks_modifiers_and_place_on_the_track():
    chase = VehicleChase.of(gunfight(), recovery=False)
    chase.hand_over("R", "rolls", True)
    chase.override("R", modifier="Bless", amount=1, rounds=1)
    game = answer(tie(chase.game), "attack Q")
    assert (game.prompt.actor, game.prompt.person, bonus(game)) == ("R", True, 1)
    token = frames.head(game, GM_VIEW).track.tokens[1]
    assert (token.rolls, [(each.name, each.rolls, each.meter.value) for each in token.companions]) == (
        False,
        [("R", True, 20)],
    )
    assert frames.head(game, Viewer(side="quarry")).track.tokens[1].companions[0].meter is None
    assert answer(game, 2, "wait").state.named("R").modifiers == ()
    with pytest.raises(ChaseError, match="travels with P"):
        chase.override("R", status="caught")


def test_passengers_are_told_apart_from_everyone():
    game = duel({"passengers": [{"name": "P"}, {"name": "Guard", "count": 2}]})
    assert [who.name for who in game.state.people] == ["Q", "P 2", "Guard", "Guard 2", "P"]


@pytest.mark.parametrize("secret", [{"who": "P", "hidden": True}, {"who": "R", "alias": "A gunman"}])
def test_a_passenger_is_hidden_with_their_transport_and_can_have_an_alias(secret):
    game = answer(tie(change(gunfight(), **secret)), "attack Q", 2)
    viewer = Viewer(side="quarry")
    assert not [each for each in viewer.events(game.open.events, game.state) if "R" in (each.actor, *each.text.split())]
    assert "'R'" not in repr(frames.head(game, viewer))


@pytest.mark.parametrize(("face", "after"), [(12, 14), (11, 12)])
def test_navigating_at_dc_15_gains_two_lengths(face, after):
    assert lead(answer(tie(crewed()), "navigate", face)) == after


def test_spotting_clears_the_next_rounds_obstacle_and_no_later_one():
    game = answer(tie(crewed(obstacles=True)), 2, "spot", 12)
    assert asked(answer(tie(game), 1)) == ("P", "obstacle-check")
    assert asked(answer(tie(answer(game, 20, "wait")), 1)) == ("Q", "obstacle-check")


def test_assisting_and_sabotage_last_through_the_next_round_and_are_tried_once_a_crew():
    game = answer(tie(crewed("S", "T")), "assist", 10)
    assert "has tried" in refusals(game)["assist"]
    answer(game, "sabotage", 12, "pull-ahead", "gun-it")
    assert [bonus(game), bonus(answer(game, 10))] == [2, -3 + 2]  # Gun It has +2 against Pull Ahead.
    assert prey(answer(game, 13, "wait", "wait")).modifiers == ()


def test_patching_up_never_goes_past_full_hp():
    assert "nothing to patch" in refusals(tie(crewed()))["patch-up"]
    assert prey(answer(tie(change(crewed(), "Q", hp=36)), "patch-up", 10, 6)).hp == 40


def test_a_called_shot_at_minus_8_lands_on_the_part_that_was_named():
    game = answer(tie(change(gunfight(), "R", chooses="person")), "called shot Q", "wheels")
    assert (bonus(game), game.prompt.dc) == (-8, 8)
    assert (prey(answer(game, 16, 5)).wheels_lost, asked(game)) == (1, ("Q", "crash-roll"))


def test_the_computer_takes_crew_actions_only_if_told_to():
    def acts(**fields):
        game = duel({"passengers": [{"name": "S"}]}, **fields)
        return tie(game).prompt.actor == "S"

    assert [acts(), acts(crew_tactics=True), acts(crew_tactics=True, house_rules=False)] == [False, True, False]


def test_a_readied_action_comes_before_a_rivals_attack():
    game = answer(tie(gunfight({"passengers": [{"name": "S", "weapons": [GUN]}]})), 15, 5, "ready", "attack Q")
    assert (game.prompt.actor, "readied" in game.prompt.text) == ("S", True)
    answer(game, "attack P", 15, 12)
    assert (predator(game).hp, asked(game)) == (33, ("R", "attack-passenger"))
    assert asked(answer(game, 2, "attack Q")) == ("R", "attack-passenger")


def test_a_readied_action_that_stops_the_rival_costs_them_theirs():
    game = answer(tie(gunfight({"passengers": [{"name": "S", "weapons": [GUN]}]})), 15, 5, "ready", "attack Q")
    assert asked(answer(game, "attack P", 15, 45)) == ("P", "crash-roll")


@pytest.mark.parametrize(("face", "words"), [(10, "scrambles"), (6, "slips"), (5, "falls off")])
def test_moving_about_takes_a_balance_check(face, words):
    assert any(words in event.text for event in answer(tie(crewed()), "move about", face).events)


def test_a_bystander_picks_among_several_targets():
    guard = {"name": "Guard", "attacks": "predators", "weapons": [GUN], "chooses": "person"}
    game = answer(duel(pack=2, bystanders=[guard]), "pull-ahead", "shadow", "shadow", 6, 10, 10, 1, 2, 3, 20)
    assert (game.prompt.actor, game.prompt.person) == ("Guard", True)
    assert [each.hp for each in answer(game, "P 2", 15, 9).state.chasing] == [40, 36]


def test_asking_for_an_action_die_says_how_many_are_left():
    game = answer(duel({"action_dice": 3}), "pull-ahead", "shadow", 2, 12)
    assert game.prompt.text.endswith("3 dice are left.")
    assert answer(game, "spend", 1).prompt.text.endswith("2 dice are left.")
    assert last(game, "vehicle.action-die").actor == "Q"


@pytest.mark.parametrize(("balance", "rolled"), [(8, True), (9, False)])
def test_a_balance_check_that_cannot_fail_is_not_asked(balance, rolled):
    game = answer(tie(duel({"passengers": [{"name": "S", "balance": balance, "chooses": "person"}]})), "move about")
    assert (asked(game) == ("S", "move-balance")) == rolled


def test_someone_who_calls_totals_can_fail_what_their_sheet_cannot():
    sure = {"name": "S", "balance": 20, "chooses": "person", "rolls": "person", "calls_totals": True}
    game = answer(tie(duel({"passengers": [sure]})), "move about", 6)
    assert last(game, "vehicle.move-balance").text == "S slips, and gets nowhere."


def test_a_saved_round_that_has_a_roll_which_could_not_fail_opens_whole():
    game = tie(duel({"passengers": [{"name": "S", "balance": 9, "chooses": "person"}]}))
    written = json.loads(saved.dumps(answer(game, "move about")))
    written["open_round"].append({**written["open_round"][-1], "rule": "vehicle.move-balance", "value": [7]})
    opened, notice = opening.restore(json.dumps(written).encode(), lambda name: RULESET)
    assert (notice, opened.prompt, opened.events) == (None, game.prompt, game.events)
    opened.history.undo.append(
        Change(1, (), (*game.open.entries, Answer("vehicle.move-balance", "S", (7,))), game.origin)
    )
    opened.undo()
    assert opened.events == game.events
