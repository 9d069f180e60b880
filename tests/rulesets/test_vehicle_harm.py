"""The vehicle chase: steps 6 and 7, damage and crashes. A plain crash check in these stories has DC 19."""

import pytest

from chasewidgets.rulesets.vehicle import RULESET
from tests.rulesets.vehicle_stories import (
    GUN,
    SWORD,
    asked,
    change,
    critical,
    duel,
    gunfight,
    predator,
    prey,
    refusals,
    shoot,
    tie,
)
from tests.stories import answer, last

MOTIVATION, STEERING, WHEELS, WEAPON, WINDOW = 1, 2, 4, 8, 10


def bonus(game):
    return sum(amount for _, amount in game.prompt.parts)


def wounds(ride):
    return [20 - hp for hp in (ride.pilot_hp, *[each.hp for each in ride.companions])]


def alongside(**fields):
    """At a lead of 0, with the predator's swordsman R about to act first."""
    return answer(tie(gunfight(weapon=SWORD, lead=0, **fields)), 2, 3, 19)


def fumbled(game):
    """The prey fumbles in a game without action dice, and the speed stays as it is."""
    return answer(game, "pull-ahead", "shadow", 1, 10)


@pytest.mark.parametrize(("speed", "passenger", "driver"), [(49, -2, -6), (50, -4, -8), (120, -6, -10)])
def test_attack_penalties(speed, passenger, driver):
    assert bonus(answer(tie(gunfight(speed=speed)), "attack Q")) == 4 + passenger
    assert bonus(answer(tie(duel(predator={"weapons": [GUN]}, speed=speed)), "attack Q")) == 4 + driver


def test_a_passenger_has_two_half_actions_or_a_full_one():
    game = shoot(tie(gunfight()), 6)
    assert "full-action" in refusals(game)
    assert (prey(shoot(game, 7)).hp, game.state.round) == (37, 1)
    assert answer(tie(gunfight()), "full-action").state.round == 1


def test_a_pilots_one_half_action_costs_4_on_the_next_maneuver_check():
    game = tie(duel(predator={"weapons": [GUN]}))
    assert "full-action" in refusals(game)
    answer(game, "attack Q", 2, "break-out", "redline", 10)
    assert game.prompt.parts == (("acted while driving", -4),)


def test_the_pilots_penalty_spares_the_crash_check():
    game = answer(fumbled(duel({"weapons": [GUN]}, use_action_dice=False)), "half-action")
    assert (asked(game), game.prompt.parts) == (("Q", "crash-roll"), ())


def test_initiative_is_rolled_once_and_can_be_delayed():
    game = answer(tie(gunfight({"weapons": [GUN]})), 5, 15)
    assert [game.prompt.actor, answer(game, "delay").prompt.actor, answer(game, "wait").prompt.actor] == list("RQR")
    assert asked(tie(answer(game, "wait"))) == ("Q", "step-actions")


@pytest.mark.parametrize("weapon", [SWORD, {**GUN, "range": 110}])
def test_nobody_is_asked_when_out_of_reach(weapon):
    assert tie(gunfight(weapon=weapon)).state.round == 1


def test_melee_at_a_lead_of_0():
    assert prey(shoot(alongside(), 8)).hp == 37


@pytest.mark.parametrize(("face", "hp"), [(10, 40), (11, 35)])
def test_defense_is_base_plus_the_pilots_dex(face, hp):
    game = answer(tie(gunfight({"dexterity": 16})), "attack Q", face, *[10] * (hp < 40))
    assert (last(game, "vehicle.defense").total, prey(game).hp) == (11, hp)


def test_natural_rolls_and_an_unconfirmed_threat():
    assert prey(answer(tie(gunfight({"dexterity": 100})), "attack Q", 20, 19, 10)).hp == 35
    assert asked(answer(tie(gunfight(weapon={**GUN, "attack": 50})), "attack Q", 1)) == ("R", "step-actions")


@pytest.mark.parametrize(
    ("weapon", "hit", "hp"), [(GUN, 12, 36), (GUN, 7, 40), ({**GUN, "ignores_hardness": True}, 12, 31)]
)
def test_cover_and_hardness(weapon, hit, hp):
    assert prey(shoot(tie(gunfight({"car": {"cover": 3}}, weapon)), hit)).hp == hp


def test_okay_then_crippled_then_disabled():
    game = shoot(tie(gunfight({"skill": 10, "car": {"handling": 2}})), 17)
    assert (prey(game).hp, prey(game).condition, prey(game).handling) == (28, "okay", 2)
    shoot(game, 16)
    assert (prey(game).hp, prey(game).condition, prey(game).handling) == (17, "crippled", -3)
    assert (game.prompt.dc, bonus(game)) == (19 + 5, 10 - 3)
    shoot(tie(answer(game, 17)), 22)
    assert (prey(game).hp, game.prompt.dc) == (0, 19 + 10)
    assert answer(game, 19, 6, 99).outcome == "caught"  # No d20 can meet the bail-out's DC.


def test_a_disabled_transport_ends_the_chase_even_without_a_crash():
    game = shoot(tie(gunfight({"skill": 10}, speed=20)), 45)
    assert game.prompt.dc == 15 + 10
    assert (answer(game, 20).outcome, prey(game).fate) == ("caught", "disabled")


def test_exactly_half_is_okay():
    game = answer(shoot(tie(gunfight()), 25), "wait")
    assert (prey(game).hp, prey(game).condition, game.state.round) == (20, "okay", 1)


def test_the_game_masters_damage_counts_too():
    assert tie(change(duel(), "Q", hp=19)).prompt.dc == 19 + 5


@pytest.mark.parametrize(("face", "taken"), [(19, 10), (18, 21)])
def test_destroyed(face, taken):
    assert prey(shoot(tie(gunfight()), 85)).condition == "disabled"
    game = shoot(tie(gunfight({"tumble": 5})), 86)
    assert str(game.prompt.dice) == "6d6"
    assert answer(game, 21).prompt.dc == 20 + 2 * 2
    assert (wounds(prey(answer(game, face))), prey(game).fate, game.outcome) == ([taken], "destroyed", "caught")


@pytest.mark.parametrize(
    ("enclosed", "parts"),
    [
        (True, ["motivation", *["steering"] * 2, *["wheels"] * 4, "weapon", "weapon", "window"]),
        (False, ["motivation", *["steering"] * 2, *["wheels"] * 4, *["riders"] * 3]),
    ],
)
def test_both_location_tables(enclosed, parts):
    for face, part in enumerate(parts, 1):
        game = critical(tie(gunfight({"car": {"enclosed": enclosed}})), 1, face)
        assert f"the {part} of" in last(game, "vehicle.crit-location").text


def test_motivation_hits_ignore_hardness_and_cut_the_top_speed():
    game, speeds = gunfight(), []
    for hit in range(4):
        critical(game if hit % 2 else tie(game), 3, MOTIVATION)
        speeds.append(RULESET.speed_limit(game.state, prey(game)))
    assert (speeds, prey(game).hp) == ([120, 108, 96, 84], 28)


def test_lost_top_speed_hands_over_the_open_terrain_bonus():
    game = change(duel({"car": {"top_speed": 125}}, terrain="open"), "Q", motivation_hits=2)
    assert answer(game, "break-out", "redline", 10).prompt.parts == (("better top speed", 2),)


def test_steering_damage_adds_up():
    game = critical(tie(gunfight()), 12, STEERING)
    assert (prey(game).hp, prey(game).handling) == (33, -1)
    assert (prey(critical(game, 6, STEERING)).hp, prey(game).handling) == (32, -2)


def test_a_wheel_breaks_at_5_and_spares_the_body():
    game = critical(tie(gunfight()), 4, WHEELS)
    assert prey(game).wheels_lost == 0
    critical(game, 30, WHEELS)
    assert (prey(game).hp, prey(game).wheels_lost, game.prompt.dc, bonus(game)) == (40, 1, 19, -2)


def test_the_wheel_penalty_stops_at_10():
    game = change(duel({"car": {"wheels": 8}}), "Q", wheels_lost=7)
    assert bonus(answer(game, "pull-ahead", "gun-it")) == -10


@pytest.mark.parametrize(("wheels", "lost"), [(8, 5), (2, 2)])
def test_with_no_wheel_to_lose_the_steering_is_hit(wheels, lost):
    game = gunfight({"skill": 2 * lost, "car": {"wheels": wheels, "damage": {"wheels_lost": lost}}})
    ride = prey(critical(tie(game), 9, WHEELS))
    assert (ride.wheels_lost, ride.steering_damage, ride.hp) == (lost, 4, 36)


def test_a_weapon_hit_breaks_the_weapon_and_then_goes_to_the_wheels():
    game = critical(tie(gunfight({"car": {"weapons": [{"range": 0}]}})), 15, WEAPON)
    assert (prey(game).hp, RULESET.conditions(game.state, prey(game))) == (40, ["weapon broken"])
    assert prey(critical(game, 3, WEAPON)).wheel_damage == 3


@pytest.mark.parametrize(("face", "taken"), [(12, 9), (11, 0)])
def test_a_window_hit_attacks_a_random_rider_without_dex(face, taken):
    game = critical(tie(gunfight({"passengers": [{"name": "S", "ac": 16, "dexterity": 18}]})), 9, WINDOW)
    assert (wounds(prey(answer(game, 2, face))), prey(game).hp) == ([0, taken], 40)


@pytest.mark.parametrize(("face", "taken"), [(8, 9), (7, 0)])
def test_a_window_hit_denies_a_dex_bonus_and_leaves_a_dex_penalty(face, taken):
    game = critical(tie(gunfight({"ac": 8, "dexterity": 6})), 9, WINDOW)
    assert wounds(prey(answer(game, face))) == [taken]


@pytest.mark.parametrize(("top_speed", "parts"), [(110, ()), (120, ()), (130, (("better top speed", 2),))])
def test_only_the_faster_transport_has_the_open_bonus_after_its_rival_has_crashed(top_speed, parts):
    game = tie(duel(predator={"car": {"top_speed": top_speed}}, terrain="open", speed=20, obstacles=True))
    answer(game, 1, 1, 1)  # An obstacle, which both clip.
    answer(game, 1, 2, 1, 99)  # The prey's crash check, its damage, the bail-out and the upright roll.
    assert (prey(game).fate, asked(game), game.prompt.parts) == ("crashed", ("P", "crash-roll"), parts)


def test_a_transport_with_its_pilot_down_crashes():
    game = answer(critical(tie(gunfight()), 20, WINDOW), 15, "wait", 6, 99)
    assert (game.outcome, prey(game).fate) == ("caught", "crashed")


def test_ramming():
    game = answer(tie(duel(predator={"skill": 6}, lead=0)), 2, 19, "ram Q")
    assert (bonus(game), game.prompt.dc) == (6 - 6 - 2, 8)
    assert str(answer(game, 10).prompt.dice) == "6d6"
    assert (prey(answer(game, 20)).hp, predator(game).hp) == (25, 25)


def test_boarding_and_fighting_aboard():
    game = alongside()
    assert refusals(game)["jump to Q"] == "Climb out first."
    answer(game, "climb out", 10, "jump to Q", 15, "wait", "wait")
    assert RULESET.conditions(game.state, predator(game).companions[0]) == ["with Q"]
    answer(tie(change(game, lead=20)), "attack Q", 10, 7)
    assert (wounds(prey(game)), prey(game).hp) == ([7], 40)


def test_a_slip_is_not_a_fall():
    assert "climb out" in [option.id for option in answer(alongside(), "climb out", 6).prompt.options]


@pytest.mark.parametrize("answers", [("climb out", 5), ("climb out", 10, "jump to Q", 14)])
def test_falling_off_at_75_mph_is_a_75_ft_drop(answers):
    game = answer(alongside(speed=75), *answers)
    assert str(game.prompt.dice) == "7d6"
    assert wounds(predator(answer(game, 12))) == [0, 12]
    assert RULESET.conditions(game.state, predator(game).companions[0]) == ["fell off"]


def test_a_fall_is_20d6_at_most():
    assert str(answer(alongside(speed=300), "climb out", 2).prompt.dice) == "20d6"


def test_lure_can_bring_a_forward_weapon_to_bear():
    armed = {"car": {"weapons": [{**GUN, "forward": True}]}}
    assert tie(duel(armed)).state.round == 1
    game = answer(duel(armed), "lure", "zig-zag", 13, 5, "swap", "fire P", 19, 11)
    assert predator(game).hp == 34


def test_a_mounted_weapon_fires_once_a_round():
    game = tie(duel(predator={"car": {"weapons": [GUN]}, "passengers": [{"name": "R"}]}))
    assert answer(game, 5, 15, "fire Q", 2).state.round == 1


@pytest.mark.parametrize(("faces", "dice"), [((12,), "6d6"), ((20, 12), "12d6")])
def test_running_down_a_bystander(faces, dice):
    game = answer(tie(duel({"skill": 6}, bystanders=[{"name": "B"}])), 19, 2, "run down B")
    assert (bonus(game), game.prompt.dc) == (6 - 6 - 2, 10)
    assert str(answer(game, *faces).prompt.dice) == dice
    assert last(answer(game, 24), "vehicle.bystander-hit").text.endswith("B for 24 damage, and B is down.")


def test_a_bystander_attacks_in_their_round_with_no_penalty():
    game = tie(duel(bystanders=[{"name": "B", "attacks": "prey", "weapons": [GUN], "round": 2}]))
    answer(tie(game), 2, 3, 19)
    assert (asked(game), bonus(game)) == (("Game master", "bystander-attack"), 4)
    assert prey(answer(game, 4, 9)).hp == 36


@pytest.mark.parametrize(("terrain", "dc"), [("open", 16), ("close", 19), ("tight", 22)])
def test_the_crash_dc(terrain, dc):
    assert fumbled(duel(terrain=terrain, use_action_dice=False)).prompt.dc == dc


def test_several_reasons_make_one_check():
    game = critical(shoot(fumbled(gunfight({"skill": 30}, use_action_dice=False)), 26), 5, WHEELS)
    assert dict(last(game, "vehicle.crash-dc").parts) == {
        "base": 15,
        "60 MPH": 4,
        "crippled": 5,
        "3 reasons at once": 10,
    }
    assert (answer(game, 11).state.round, game.outcome) == (1, None)


@pytest.mark.parametrize(("bail", "percent", "taken", "upright"), [(19, 61, 12, True), (18, 60, 25, False)])
def test_a_crash(bail, percent, taken, upright):
    game = answer(fumbled(duel(use_action_dice=False)), 15)
    assert (str(game.prompt.dice), bonus(game)) == ("6d6", 4)
    ride = prey(answer(game, 21, bail, percent))
    assert (ride.hp, wounds(ride), ride.upright, game.outcome) == (20, [taken], upright, "caught")
    assert ("still runs" if upright else "once it is righted") in last(game, "vehicle.crash-runs").text


def test_a_wreck_that_overspeed_finishes_off_does_not_run():
    game = answer(fumbled(duel({"car": {"top_speed": 50}}, use_action_dice=False)), 2, 26, 2, 99)
    assert (prey(game).hp, last(game, "vehicle.crash-runs").text) == (40 - (26 + 17 - 5) - 4, "Q's car will not run.")
    assert RULESET.scene(game.state).tokens[0].meter.value == 0


def test_crippled_and_disabled_in_one_round_count_the_worse_modifier():
    assert shoot(shoot(tie(gunfight()), 30), 30).prompt.dc == 19 + 10 + 5


@pytest.mark.parametrize(("field", "roll"), [("pilot_hp", "crash damage"), ("hp", "crash check")])
def test_whoever_cannot_drive_makes_no_maneuver(field, roll):
    game = change(tie(duel()), "Q", **{field: 0})
    assert game.prompt.text == roll
    game.play_round()
    assert game.outcome == "caught"


CREW = {"skill": 9, "daredevil": True, "passengers": [{"name": "S", "skill": 1}, {"name": "T", "skill": 4}]}


def test_the_best_passenger_takes_the_wheel_until_the_pilot_is_back():
    game = change(duel(CREW), "Q", pilot_hp=0)
    assert RULESET.conditions(game.state, prey(game)) == ["owes a crash check", "pilot down"]
    assert RULESET.conditions(game.state, game.state.named("T")) == ["at the wheel"]
    assert "Daredevil" in refusals(game)["leap"]
    assert (asked(tie(game)), bonus(game), game.prompt.dc) == (("T", "crash-roll"), 4, 19)
    change(answer(game, 15), "Q", pilot_hp=5)
    assert bonus(answer(game, "pull-ahead", "shadow")) == 9


def test_with_house_rules_off_nobody_takes_the_wheel():
    assert change(duel(CREW, house_rules=False), "Q", pilot_hp=0).prompt.text == "crash damage"


def test_an_unarmed_person_is_asked_until_they_let_a_turn_go_by():
    game = tie(duel({"chooses": "person", "passengers": [{"name": "S", "chooses": "person"}]}, house_rules=False))
    assert [game.prompt.actor, answer(game, "wait").prompt.actor] == ["Q", "S"]
    answer(tie(answer(game, "full-action")), "wait", "wait")
    assert tie(game).state.round == 3
    assert asked(tie(change(game, "Q", wants_to_act=True))) == ("Q", "step-actions")


def test_a_passengers_habit_is_not_their_pilots():
    armed = {
        "chooses": "person",
        "weapons": [GUN],
        "passengers": [{"name": "R", "weapons": [GUN], "chooses": "person"}],
    }
    game = answer(tie(duel(predator=armed)), 5, 15)
    game.answer("attack Q", every_time=True)
    assert not game.waits_at(answer(game, 2).prompt)
    assert game.waits_at(answer(game, "attack Q", 2).prompt)
    assert game.prompt.actor == "P"


def test_the_chances_of_climbing_out_and_jumping_count_the_game_masters_modifiers():
    def chances(game):
        return {option.id: option.chance for option in game.prompt.options}

    game = answer(tie(change(gunfight(weapon=SWORD, lead=0), "R", modifier={"name": "wind", "amount": -2})), 2, 3, 19)
    assert chances(game)["climb out"] == pytest.approx(9 / 20)
    assert chances(answer(game, "climb out", 12))["jump to Q"] == pytest.approx(4 / 20)


def test_a_wreck_with_no_hp_does_not_run():
    game = answer(fumbled(duel(use_action_dice=False)), 2, 28, 2, 99)
    assert (prey(game).hp, "will not run" in last(game, "vehicle.crash-runs").text) == (0, True)


def test_an_action_die_can_save_a_crash_check():
    game = answer(duel({"action_dice": 1}), "lure", "zig-zag", 12, 5, "keep", 17, "spend", 2)
    assert (asked(game), prey(game).fate) == (("P", "crash-roll"), None)


@pytest.mark.parametrize(("rolls", "outcome"), [((19, 2, 6, 99), "escaped"), ((2, 6, 2, 99, 2, 6, 99), "wrecked")])
def test_who_wins_after_a_crash(rolls, outcome):
    assert answer(duel(), "lure", "zig-zag", 12, 5, *rolls).outcome == outcome


def test_a_failed_brake_check_hits_the_predator():
    game = answer(duel(lead=3), "brake-check", "gun-it", 10, 10, 15, 12, 2, 99, 2, 99)
    assert (prey(game).hp, predator(game).hp, game.outcome) == (40 - 9, 40 - 5 - 9, "wrecked")


@pytest.mark.parametrize(("top_speed", "daredevil", "hp"), [(80, False, 36), (80, True, 38), (90, False, 40)])
def test_overspeed(top_speed, daredevil, hp):
    assert prey(tie(duel({"daredevil": daredevil, "car": {"top_speed": top_speed}}, speed=90))).hp == hp


def test_overspeed_counts_a_passing_burst_and_adds_to_other_damage():
    game = answer(gunfight({"car": {"top_speed": 65}}), "pull-ahead", "gun-it", 12, 10)
    assert prey(answer(shoot(game, 8), "wait")).hp == 40 - 3 - 4


def test_crippling_overspeed_carries_its_check_to_the_next_round():
    game = tie(duel({"car": {"top_speed": 50, "damage": {"hp_lost": 18}}}))
    assert (game.state.round, tie(game).prompt.dc) == (1, 19 + 5)


def test_disabling_overspeed_is_checked_at_once():
    game = tie(duel({"car": {"top_speed": 50, "damage": {"hp_lost": 36}}}))
    assert (game.state.round, game.prompt.dc) == (0, 19 + 10)
