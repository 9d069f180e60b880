"""The vehicle chase: setting up, and steps 1 to 5."""

import pytest

from chasewidgets.engine import ChaseError
from chasewidgets.rulesets.vehicle import MANEUVERS, RULESET, TRANSPORTS, Maneuver, Pilot, Playbook
from tests.rulesets.vehicle_stories import asked, change, duel, predator, prey, refusals, tie
from tests.stories import answer, last, lead

CHECKLIST = """
scope freeform roles stat-defense stat-handling stat-hardness stat-size stat-hp open-speed open-bonus open-obstacle
close-speed close-obstacle tight-speed tight-bonus tight-obstacle lead-unit lead-clamp lead-predator-start
lead-prey-start lead-initiative speed overspeed overspeed-daredevil overspeed-unsoaked end step-choose step-check
step-action-dice step-resolve step-obstacle step-actions pilot-action step-crash maneuver-adapt maneuver-lead
maneuver-speed maneuver-speed-highest maneuver-success maneuver-daredevil maneuver-daredevil-only
maneuver-impossible maneuver-finishing initiative attack-passenger attack-driver attack-speed melee move-balance
move-jump fall other-actions attack-transport ram defense crit-location crit-motivation crit-motivation-speed
crit-steering crit-wheel wheel-crash wheel-penalty wheel-overflow crit-weapon crit-window damage okay crippled
disabled destroyed destroyed-bail crash-triggers crash-roll crash-dc crash-multiple crash-terrain crash-speed
crash-target crash-damage crash-bail crash-upright crash-runs repair repair-cost repair-critical repair-fumble
repair-ruined bystanders bystander-hit bystander-attack
"""
DICE = {"action_dice": 3}


def checks(game):
    return [last(game, "vehicle.step-check", name, "roll").total for name in "QP"]


def test_every_rule_has_its_text():
    assert {f"vehicle.{name}" for name in CHECKLIST.split()} <= set(RULESET.rules)
    assert 20 <= sum(rule.core for rule in RULESET.rules.values()) <= 30


def test_only_the_five_published_maneuvers_are_not_house_rules():
    rules = [rule for rule in RULESET.rules.values() if rule.section.endswith("'s maneuvers")]
    assert len(rules) == len(MANEUVERS.predator) + len(MANEUVERS.prey)
    published = {rule.title for rule in rules if rule.origin != "house"}
    assert published == {"Box In", "Crowd", "Barnstorm", "Bootleg Reverse", "Lure"}


@pytest.mark.parametrize(("terrain", "speed"), [("open", 90), ("close", 60), ("Closed", 60), ("tight", 30)])
def test_the_terrain_sets_the_speed(terrain, speed):
    assert duel({"car": {"top_speed": 100}}, terrain=terrain).state.speed == speed


@pytest.mark.parametrize(("starter", "lengths"), [("predator", 10), ("prey", 15)])
def test_the_first_lead(starter, lengths):
    game = answer(duel(lead=None, starter=starter), [3, 4])
    assert RULESET.describe_lead(game.state, lead(game)) == f"{lengths} lengths ({lengths}0 ft)"


@pytest.mark.parametrize(("faces", "lengths"), [((12, 9), 15), ((9, 12), 10), ((7, 7, 15, 2), 15)])
def test_initiative_decides_who_started_it(faces, lengths):
    assert lead(answer(duel(lead=None, starter="initiative"), *faces, [3, 4])) == lengths


def test_a_length_can_be_rescaled():
    assert RULESET.describe_lead(duel(length=100).state, 12) == "12 lengths (1,200 ft)"


def test_ready_made_transports_go_by_name():
    rider = Pilot(name="A", transport="Light Horse")
    assert (rider.figure, rider.transport.top_speed, rider.transport.enclosed) == ("rider", 34, False)
    assert (TRANSPORTS["city bus"].size, TRANSPORTS["city bus"].hp) == ("gargantuan", 48)
    with pytest.raises(ChaseError, match="Did you mean 'supercar'"):
        Pilot(name="A", transport="supercat")


def test_a_start_above_a_top_speed_is_warned_of():
    assert RULESET.warnings(duel({"car": {"top_speed": 90}}, terrain="open").state.setup) == []
    assert "above the 80 MPH" in RULESET.warnings(duel({"car": {"top_speed": 80}}, terrain="open").state.setup)[0]


def test_a_maneuver_stays_secret_until_both_are_chosen():
    games = [answer(duel(seed=1), choice) for choice in ("lure", "detour")]
    assert games[0].events == games[1].events
    assert repr(games[0].state) == repr(games[1].state)
    assert games[0].prompt == games[1].prompt
    assert "Q goes for Lure." in [str(event) for event in answer(games[0], "herd").events]


def test_the_seven_steps_come_in_order():
    armed = {"passengers": [{"name": "R", "weapons": [{}]}]}
    game, steps = duel({"action_dice": 1}, armed, obstacles=True), []
    for value in ("lure", "gun-it", 15, 5, "keep", "press-on", 3, "wait", 20):
        steps.append(game.prompt.step)
        game.answer(value)
    assert tuple(dict.fromkeys(steps)) == RULESET.steps


@pytest.mark.parametrize(("terrain", "totals"), [("open", [18, 19]), ("close", [18, 17]), ("tight", [19, 17])])
def test_the_opposed_check(terrain, totals):
    game = duel(
        {"skill": 5, "car": {"handling": 2, "top_speed": 100}}, {"skill": 6, "car": {"handling": 1}}, terrain=terrain
    )
    assert checks(answer(game, "break-out", "redline", 11, 10)) == totals


@pytest.mark.parametrize("terrain", ["open", "tight"])
def test_equal_transports_get_no_terrain_bonus(terrain):
    assert checks(answer(duel(terrain=terrain), "break-out", "redline", 11, 10)) == [11, 10]


def test_the_pairing_goes_on_the_predators_check():
    game = answer(duel(), "pull-ahead", "shortcut", 10, 10)
    assert last(game, "vehicle.step-check", kind="roll").parts == (("pairing", -4),)
    assert last(game, "vehicle.maneuver-pairing").text == "P makes 6 against Q's 10, with −4 for the pairing."
    assert RULESET.rules["vehicle.maneuver-pairing"].origin == "house"


def test_with_house_rules_off_there_are_no_pairings_and_dice_do_not_explode():
    game = answer(duel(DICE, house_rules=False), "detour", "zig-zag", 10, 14)
    assert (checks(game), game.prompt.options[0].chance) == ([10, 14], 0)
    answer(game, "spend", 4)
    assert game.prompt.text.startswith("Detour is level")


def test_with_house_rules_off_no_die_goes_on_a_crash_check():
    game = answer(duel(DICE, house_rules=False), "lure", "zig-zag", 8, 5, "keep", 18)
    assert game.prompt.text == "crash damage"


def test_only_the_winners_maneuver_works():
    game = answer(duel(), "pull-ahead", "herd", 15, 10)
    assert (lead(game), game.state.terrain) == (12 + 2 + 7 // 2, "close")
    game = answer(duel(), "pull-ahead", "herd", 5, 10)
    assert (lead(game), game.state.terrain) == (12 - 4, "tight")


def test_a_tie_changes_the_speed_and_nothing_else():
    game = answer(duel(), "break-out", "redline", 10, 10)
    assert (lead(game), game.state.speed, predator(game).hp) == (12, 80, 40)


def test_a_failed_gamble_gives_more_away():
    assert lead(answer(duel(), "feint", "shortcut", 15, 5)) == 12 + 3 + 2


def test_a_set_up_helps_the_next_check_only():
    game = answer(duel(), "feint", "shortcut", 15, 5, "break-out", "redline", 10, 10)
    assert checks(game) == [14, 10]
    assert checks(answer(game, "break-out", "redline", 10, 10)) == [10, 10]


def test_the_lead_stays_within_0_and_30_and_the_chase_goes_on():
    game = answer(duel(lead=28), "pull-ahead", "gun-it", 15, 7)
    assert (lead(game), game.outcome) == (30, None)
    game = answer(duel(lead=2), "pull-ahead", "gun-it", 5, 11, 9, 8, "wait", "wait")
    assert (lead(game), game.outcome, game.state.round) == (0, None, 1)


@pytest.mark.parametrize(
    ("maneuvers", "this_round", "after"),
    [
        (("bootleg-reverse", "gun-it"), 45, 60),
        (("pull-ahead", "gun-it"), 70, 60),
        (("break-out", "gun-it"), 70, 60),
        (("pull-ahead", "redline"), 80, 80),
        (("feint", "gun-it"), 60, 60),
    ],
)
def test_only_the_larger_change_of_speed_counts(maneuvers, this_round, after):
    game = answer(duel(lead=10), *maneuvers, 19, 2)
    for state, mph in ((game.rounds[-1].state, this_round), (game.state, after)):
        assert RULESET.speed(state, state.fleeing[0]) == mph
        assert f"{mph} MPH" in RULESET.scene(state).facts


def test_speed_stops_at_0():
    assert answer(duel(lead=10, speed=5), "bootleg-reverse", "gun-it", 19, 2).rounds[-1].state.mph == 0


def test_illegal_maneuvers_come_with_the_reason():
    game = duel(terrain="open")
    assert refusals(game) == {
        "detour": "Needs close or tight terrain.",
        "brake-check": "Needs a lead of 5 or less.",
        "bootleg-reverse": "Needs a lead of 10 or less.",
        "hairpin-turn": "Needs a lead of 20 or more.",
        "vanish": "Needs a lead of 25 or more.",
        "barnstorm": "Needs a lead of 25 or more.",
        "leap": "Needs the Daredevil ability.",
        "thats-impossible": "Needs the That's Impossible! ability.",
    }


@pytest.mark.parametrize(("lengths", "daredevil", "legal"), [(5, True, True), (6, True, False), (5, False, False)])
def test_box_in_is_for_daredevils_within_5(lengths, daredevil, legal):
    game = answer(duel(predator={"daredevil": daredevil}, lead=lengths), "feint")
    assert ("box-in" not in refusals(game)) == legal


def test_thats_impossible_works_once():
    game = answer(duel({"impossible": True}), "That's Impossible!", "gun-it", 10, 16)
    assert lead(game) == 12 + 10 + 4 // 2
    assert "once" in refusals(game)["thats-impossible"]


def test_box_in_catches_the_prey_undamaged():
    game = answer(duel(predator={"daredevil": True}, lead=5, obstacles=True), "break-out", "box-in", 2, 19)
    assert (game.outcome, prey(game).hp, game.state.finisher) == ("caught", 40, "Box In")


def test_crowd_wrecks_the_prey_at_a_margin_of_5():
    assert answer(duel(lead=2), "pull-ahead", "crowd", 10, 12).outcome == "caught"
    game = answer(duel(lead=2), "pull-ahead", "crowd", 10, 13)
    assert (str(game.prompt.dice), game.prompt.parts) == ("7d6", ())
    answer(game, 20, 5, 99)
    assert (game.outcome, prey(game).hp, prey(game).fate) == ("caught", 25, "crashed")


@pytest.mark.parametrize(("daredevil", "hp"), [(False, 30), (True, 35)])
def test_barnstorm(daredevil, hp):
    game = answer(duel({"daredevil": daredevil, "car": {"hardness": 0}}, lead=25), "barnstorm", "zig-zag", 9, 10)
    assert (prey(game).hp, asked(game)) == (hp, ("Q", "crash-roll"))
    assert answer(game, 19, 19).outcome == "escaped"


def test_a_barnstormer_who_crashes_has_not_escaped():
    assert answer(duel(lead=25), "barnstorm", "zig-zag", 9, 10, 18, 6, 5, 99, 19).outcome == "caught"


@pytest.mark.parametrize(("daredevil", "margin", "tire"), [(False, 3, 4), (True, 5, 2)])
def test_bootleg_reverse(daredevil, margin, tire):
    game = answer(duel({"daredevil": daredevil}, lead=10), "bootleg-reverse", "gun-it", 12, 5)
    assert (lead(game), prey(game).wheel_damage, prey(game).hp) == (10 + 2 * margin, tire, 40)


def test_lure_raises_the_predators_dc_by_the_margin():
    game = answer(duel(), "lure", "zig-zag", 12, 5)
    assert (lead(game), game.prompt.dc, answer(game, 19).prompt.dc) == (13, 19, 22)


@pytest.mark.parametrize(
    ("choice", "terrain", "dcs"),
    [
        ("press-on", "close", [19, 24]),
        ("tighter", "tight", [19, 24]),
        ("more-open", "open", [9, 14]),
        ("waive", "close", []),
    ],
)
def test_lure_at_a_margin_of_5(choice, terrain, dcs):
    game = answer(duel({"skill": 5}, {"skill": 5}), "lure", "zig-zag", 14, 5, choice, *[19] * len(dcs))
    assert [event.total for event in game.events if event.rule == "vehicle.crash-dc"] == dcs
    assert (game.state.terrain, game.state.round) == (terrain, 1)


def test_a_critical_lure_has_the_same_choice():
    assert asked(answer(duel(use_action_dice=False), "lure", "zig-zag", 20, 19)) == ("Q", "prey-lure")


def test_action_dice_explode_and_can_be_answered():
    game = answer(duel(DICE, DICE), "detour", "zig-zag", 10, 16)
    assert (asked(game), game.prompt.options[0].chance) == (("Q", "step-action-dice"), 0.25)
    answer(game, "spend", 4, 1, "spend", 2, "keep")
    assert (lead(game), prey(game).dice_left, predator(game).dice_left) == (12 - 3 - 2, 2, 2)


@pytest.mark.parametrize(("behind", "chance"), [(1, 3 / 4), (3, 1 / 4), (5, 1 / 4 * 3 / 4), (9, 1 / 4 * 1 / 4 * 3 / 4)])
def test_one_exploding_d4_is_offered_however_far_behind(behind, chance):
    game = answer(duel({"action_dice": 1}), "detour", "zig-zag", 5, 7 + behind)
    assert (asked(game), game.prompt.options[0].chance) == (("Q", "step-action-dice"), pytest.approx(chance))


def test_a_die_narrows_a_critical_crowd_to_less_than_a_crash():
    game = answer(duel({"action_dice": 1}, {"action_dice": 1, "skill": -1}, lead=2), "pull-ahead", "crowd", 16, 20)
    assert (checks(game), asked(answer(game, "spend"))) == ([16, 21], ("Q", "step-action-dice"))
    assert (answer(game, "spend", 1).outcome, prey(game).fate) == ("caught", "caught")


def test_no_die_is_offered_against_a_critical_whose_margin_does_nothing():
    assert answer(duel(DICE, {"action_dice": 1}, lead=6), "pull-ahead", "cut-off", 10, 20, "spend").outcome == "caught"


def test_overspeed_does_not_undo_a_finisher():
    game = duel(predator={"car": {"top_speed": 50, "damage": {"hp_lost": 36}}}, lead=2)
    assert (answer(game, "pull-ahead", "crowd", 8, 12).outcome, predator(game).hp) == ("caught", 0)


def test_a_check_owed_from_before_does_not_undo_a_finisher():
    assert answer(change(duel(lead=25), "Q", hp=10), "vanish", "zig-zag", 19, 5).outcome == "escaped"


def test_with_the_only_predator_disabled_there_is_no_obstacle():
    game = duel(predator={"skill": 25, "car": {"damage": {"hp_lost": 36}}}, obstacles=True)
    assert asked(answer(game, "break-out", "redline", 2, 10)) == ("P", "crash-roll")
    assert answer(game, 19).outcome == "escaped"


def test_a_winner_may_widen_a_margin_that_matters():
    assert lead(answer(duel(DICE), "pull-ahead", "zig-zag", 10, 11, "spend", 3, "keep")) == 12 + 2 + 4 // 2


def test_a_winner_is_not_offered_a_die_that_would_add_nothing():
    assert asked(answer(duel(None, DICE, lead=2), "pull-ahead", "crowd", 10, 12)) == ("P", "step-action-dice")
    assert answer(duel(None, DICE, lead=2), "pull-ahead", "crowd", 10, 13).prompt.text == "crash damage"
    assert answer(duel(DICE, lead=25), "barnstorm", "zig-zag", 9, 10).prompt.text == "crash check"


@pytest.mark.parametrize(("choices", "after"), [(["spend"], 12 + 7), (["keep", "keep"], 12 - 3 - 2)])
def test_a_natural_20_needs_a_die(choices, after):
    assert lead(answer(duel(DICE, {"skill": 10}), "detour", "zig-zag", 20, 15, *choices)) == after


def test_a_rivals_natural_1_needs_a_die():
    assert answer(duel(DICE), "detour", "zig-zag", 10, 1, "keep").state.round == 1
    game = answer(duel(DICE), "detour", "zig-zag", 10, 1, "spend")
    assert (asked(game), game.prompt.dc, prey(game).dice_left) == (("P", "crash-roll"), 19, 2)


def test_without_action_dice_criticals_happen_by_themselves():
    game = answer(duel(DICE, {"skill": 30}, use_action_dice=False), "detour", "zig-zag", 20, 1)
    assert lead(game) == 19
    assert last(game, "vehicle.crash-roll", kind="detail").text == "P, crash check: 1d20+30 against 19 cannot fail."


@pytest.mark.parametrize(("terrain", "die", "dc"), [("open", "1d10", 12), ("close", "1d6", 18), ("tight", "1d4", 24)])
def test_obstacles(terrain, die, dc):
    game = tie(duel({"reflex": 5}, terrain=terrain, obstacles=True))
    assert str(game.prompt.dice) == die
    assert answer(game.fork(), 2).state.round == 1
    assert (asked(answer(game, 1)), game.prompt.dc) == (("Q", "obstacle-check"), dc)
    assert f"DC {dc}" in [mark.label for mark in RULESET.scene(game.state).marks]


def test_failing_an_obstacle_calls_for_a_crash_check():
    game = answer(tie(duel({"reflex": 4}, obstacles=True, obstacle_shift=-2)), 1, 12, 15)
    assert last(game, "vehicle.obstacle-check", "Q", "roll").parts == (("Reflex", 4),)
    assert (asked(game), game.prompt.dc) == (("P", "crash-roll"), 19)


def test_several_predators_each_have_a_lead_against_one_roll():
    game = answer(duel(pack=2), "detour", "zig-zag", "zig-zag", 10, 5, 15)
    assert [who.gap for who in game.state.chasing] == [12 + 7, 12 - 3 - 2]
    assert "bootleg-reverse" not in refusals(game)


def test_the_prey_must_lose_every_predator():
    game = answer(duel(pack=2, lead=28), "vanish", "zig-zag", "zig-zag", 10, 5, 15)
    assert ([who.fate for who in game.state.chasing], game.outcome) == (["shaken off", None], None)
    assert answer(game, "vanish", "zig-zag", 15, 5).outcome == "escaped"


def test_a_short_range_maneuver_misses_a_distant_predator():
    game = change(duel(pack=2, lead=8), "P 2", lead=20)
    answer(game, "bootleg-reverse", "gun-it", "gun-it", 12, 5, 5)
    assert ([who.gap for who in game.state.chasing], prey(game).wheel_damage) == ([14, 20], 4)


def test_a_group_can_replace_the_list():
    playbook = Playbook(
        predator=[Maneuver(name="Chase", gain=1)],
        prey=[Maneuver(name="Flee", gain=2), Maneuver(name="Hide", min_lead=14, finishing=True)],
        pairings={"Chase": {"Hide": 3}},
    )
    game = answer(duel(maneuvers=playbook), "flee", "chase", 10, 9, "hide", "chase", 10, 6)
    assert game.outcome == "escaped"
    game = duel(maneuvers=playbook, seed=1)
    game.play()
    assert game.state.round > 1
    assert {event.rule for event in game.events} <= set(RULESET.rules)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"prey": [Maneuver(name="Hide", min_lead=1)], "pairings": {}}, "always try"),
        ({"prey": [Maneuver(name="Run"), Maneuver(name="run!")]}, "same name"),
        ({"pairings": {"Gun It": {"Lur": 1}}}, "Did you mean 'Lure'"),
    ],
)
def test_a_list_that_cannot_be_played_is_refused(changes, problem):
    with pytest.raises(ChaseError, match=problem):
        MANEUVERS.but(**changes)


def test_only_a_predator_beyond_the_nearest_has_its_gap_in_its_caption():
    game = answer(duel(pack=2), "detour", "zig-zag", "zig-zag", 10, 5, 15)
    assert [token.caption for token in RULESET.scene(game.state).tokens] == ["Detour", "Zig-Zag, 19 behind", "Zig-Zag"]


def test_the_track():
    game = change(change(duel(), "Q", hp=15, wheels_lost=1), terrain="open")
    scene = RULESET.scene(game.state)
    assert (scene.scenery, scene.facts) == ("highway", ("Open terrain", "60 MPH"))
    assert [(token.at, token.meter.value) for token in scene.tokens] == [(30, 15), (18, 40)]
    assert [(mark.at, mark.to) for mark in scene.marks] == [(30 - 6, 30), (0, 30 - 20)]
    assert RULESET.conditions(game.state, prey(game)) == ["crippled", "1 wheel lost"]
