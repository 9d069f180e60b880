"""The percentile chase, as table stories. Unless a story says otherwise, turns go in seating order."""

from functools import cache

import pytest

import chasewidgets as cw
from chasewidgets import odds
from chasewidgets.controller import frames
from chasewidgets.engine import ChaseError
from chasewidgets.engine.journal import Override
from chasewidgets.engine.viewer import Viewer
from chasewidgets.learning.staging import stage_all
from chasewidgets.reports import recap
from chasewidgets.rulesets.percentile import RULESET
from tests.stories import answer, careless, last, lead, many, start

CHECKLIST = """successes evade-fail pursue-success escape lose-sight trackable direction turn escape-target double-back
out-of-sight evader-outskills full-run evader-outnumbered concealment-note leadership evader-outskilled stealthing
bearing-down-penalty negating-terrain capture pursuit-move capture-target backtrack bearing-down pursuer-outskills
pursuer-outnumbered pursuer-outskilled out-of-sight-penalty"""
ADVICE = """advice-scene advice-finale advice-terrain advice-tracking advice-roleplay advice-routes advice-pace
advice-pursuers advice-motive tactic-flank tactic-ambush tactic-divert tactic-skirmish tactic-sweepers
tactic-shortcut"""
WIN, LOSE = ("attempt", 99), ("attempt", 2)


def chase(evaders=({},), pursuers=({},), **fields):
    game = start(
        "percentile",
        evaders=[{"name": "E", **each} for each in evaders],
        pursuers=[{"name": "P", **each} for each in pursuers],
        **fields,
    )
    face = 20
    while game.prompt.rule == "percentile.initiative":
        game.answer(face := face - 1)
    return game


def who(game, name):
    return game.state.named(name)


def told(game, rule):
    return [
        event.text for event in game.events if event.rule == f"percentile.{rule}" and event.kind in ("story", "detail")
    ]


def targets(game, action="attempt"):
    """The first evader's target and then the first pursuer's, in round 1."""
    answer(game, action)
    if game.prompt.kind == "roll":
        game.answer(50)
    game.answer(action)
    return last(game, "percentile.escape-target").total, last(game, "percentile.capture-target").total


def test_the_checklist_and_the_advice_are_in_the_rules():
    assert {f"percentile.{name}" for name in CHECKLIST.split()} <= set(RULESET.rules)
    assert all(RULESET.rules[f"percentile.{name}"].advice for name in ADVICE.split())
    assert sum(rule.core for rule in RULESET.rules.values()) <= 30


@pytest.mark.parametrize(("face", "successes"), [(40, 1), (35, 1), (34, 0), (30, 0)])
def test_a_leader_at_a_full_run_needs_35(face, successes):
    game = answer(chase([{"leading": True}]), "full-run")
    assert (game.prompt.dc, game.prompt.chance) == (35, pytest.approx(0.66))
    assert who(answer(game, face), "E").successes == successes
    assert (RULESET.speed(game.state, who(game, "E")), RULESET.speed_limit(game.state, who(game, "E"))) == (face, 35)


@pytest.mark.parametrize(
    ("evader", "pursuer", "fields", "expected"),
    [
        ({}, {}, {}, (50, 50)),
        ({"level": 2}, {}, {}, (25, 75)),
        ({}, {"level": 9}, {}, (75, 25)),
        ({"skill_class": 3}, {}, {}, (25, 75)),
        ({}, {"skill_class": 2}, {}, (75, 25)),
        ({"level": 2, "skill_class": 2}, {}, {}, (0, 100)),
        ({"leading": True}, {"stealthing": True}, {}, (60, 80)),
        ({"stealthing": True}, {"leading": True}, {}, (80, 60)),
        ({"initiative": 9}, {}, {}, (50, 50)),
        ({}, {}, {"escape_terrain": -15, "pursuit_terrain": 5}, (35, 55)),
        ({"skill_class": 2}, {}, {"terrain_negates": "skill class"}, (50, 50)),
        ({"stealthing": True, "leading": True}, {}, {"terrain_negates": "stealthing"}, (60, 50)),
        ({}, {}, {"targets": {"equal": 40}}, (40, 40)),
    ],
)
def test_targets(evader, pursuer, fields, expected):
    assert targets(chase([evader], [pursuer], **fields)) == expected


def test_a_full_run_helps_either_side_and_gives_up_the_attack():
    game = chase()
    assert targets(game, "full-run") == (25, 25)
    assert who(answer(game, 25), "P").successes == 1
    assert told(game, "pursue-success") == []


def test_the_ground_can_forbid_a_full_run():
    with pytest.raises(ChaseError, match="ground"):
        chase(full_run=False).answer("full-run")


def test_an_evader_is_measured_against_the_best_pursuer_and_a_pursuer_against_their_quarry():
    pursuers = [{"level": 1}, {"level": 5}, {"skill_class": 2}]
    assert targets(chase([{"level": 3}], pursuers, terrain_negates="outnumbered")) == (75 + 25, 75)


def test_four_pursuers_turn_50_into_10_and_90():
    game = chase(pursuers=[{}] * 4)
    assert targets(game) == (10, 90)
    assert "40" in RULESET.warnings(game.state.setup)[0]


def test_even_numbers_are_no_modifier():
    game = answer(chase([{}, {}], [{}, {}]), "attempt")
    assert (game.prompt.dc, RULESET.warnings(game.state.setup)) == (50, [])


@pytest.mark.parametrize(
    ("faces", "bonus", "first"), [((5, 6), 0, "P"), ((6, 5), 0, "E"), ((7, 7), 0, "E"), ((7, 5), 2, "P")]
)
def test_initiative_and_its_ties(faces, bonus, first):
    game = start("percentile", evaders={"name": "E"}, pursuers={"name": "P", "initiative": bonus})
    assert answer(game, *faces).prompt.actor == first


def test_a_failed_escape_and_a_successful_pursuit_are_one_attack_and_one_success():
    game = answer(chase(), *LOSE, *WIN)
    assert told(game, "pursue-success") == ["P gains on E, and may attack once: 1 of 3 to capture."]
    assert (who(game, "P").successes, lead(game)) == (1, -1)
    assert [token.caption for token in RULESET.scene(game.state).tokens] == ["0 of 3, failed last", "1 of 3, won last"]


def test_both_sides_can_hold_their_streaks_and_the_first_to_finish_wins_at_once():
    game = answer(chase(), *WIN * 4)
    assert [RULESET.conditions(game.state, each) for each in game.state.everyone] == [
        ["out of sight"],
        ["bearing down"],
    ]
    assert [token.caption for token in RULESET.scene(game.state).tokens] == ["2 of 3"] * 2
    game.answer("attempt")  # 50 - 50 cannot fail, so no die is asked for.
    assert (game.outcome, who(game, "P").successes) == ("escaped", 2)
    assert RULESET.speed(game.state, who(game, "P")) is None
    assert told(game, "trackable") == ["E can still be tracked, at +10."]


def test_bearing_down_makes_the_third_success_certain():
    game = answer(chase(), *LOSE, *WIN, *WIN, *WIN, *LOSE, "attempt")
    assert last(game, "percentile.capture-target").parts == (("equal enemy", 50), ("bearing down", -50))
    assert (game.outcome, game.events[-1].rule) == ("caught", "percentile.capture")


def test_any_three_successes_escape():
    game = answer(chase(), *WIN, *LOSE, *LOSE, *WIN, *WIN, *LOSE, *LOSE, *WIN)
    assert (game.outcome, told(game, "lose-sight")) == (None, [])
    assert answer(game, *WIN).outcome == "escaped"


def test_a_failure_ends_a_streak_and_its_modifier():
    game = answer(chase([{"level": 0}], to_escape=5, to_capture=5), *WIN * 4, "attempt")
    assert game.prompt.dc == 75 - 50
    assert answer(game, 2, "attempt", "attempt").prompt.dc == 75


@pytest.mark.parametrize(("fields", "rounds"), [({"to_escape": 1}, 0), ({"to_escape": 2}, 1)])
def test_the_game_master_sets_the_successes_needed(fields, rounds):
    assert answer(chase(**fields), *(WIN + LOSE) * rounds, *WIN).outcome == "escaped"


@pytest.mark.parametrize(("face", "outcome"), [(99, "caught"), (100, None)])
def test_after_two_failures_an_evader_succeeds_or_is_taken(face, outcome):
    game = answer(chase(), *LOSE, *WIN, *LOSE, *LOSE)
    assert [option.id for option in game.prompt.refused] == ["turn"]
    assert answer(game, "attempt").prompt.dc == 100
    assert answer(game, face).outcome == outcome


def test_after_three_failures_a_pursuer_loses_the_trail():
    game = answer(chase(), *WIN, *LOSE, *LOSE, *LOSE, *WIN, "attempt")
    assert game.prompt.dc == 100
    assert (answer(game, 99).outcome, who(game, "P").fate) == ("escaped", "lost the trail")


def test_a_lone_legal_action_is_not_asked_about():
    game = answer(chase(full_run=False), *LOSE, *WIN, *LOSE, *LOSE)
    assert (game.prompt.kind, game.prompt.dc) == ("roll", 100)


def test_a_target_over_100_is_not_rolled():
    game = answer(chase([{"stealthing": True}], [{"level": 2}]), "attempt")
    assert (game.prompt.actor, who(game, "E").streak) == ("P", -1)


@pytest.mark.parametrize(("face", "target"), [(75, 25), (74, 75)])
def test_doubling_back_swings_the_next_attempt_only(face, target):
    game = answer(chase(), *WIN, *LOSE, "turn")
    assert game.prompt.dc == 100 - 25
    answer(game, face, *WIN)
    assert (who(game, "E").successes, who(game, "E").streak) == (1, 1 if face >= 75 else -1)
    assert answer(game, "attempt").prompt.dc == target
    assert answer(game, 2 if face >= 75 else 99, *LOSE, "attempt").prompt.dc == 50


@pytest.mark.parametrize(("face", "expected"), [(100, (50, 25)), (99, (25, 75))])
def test_a_backtrack_cancels_a_double_back(face, expected):
    assert targets(answer(chase(full_run=False), "turn", 100, "turn", face)) == expected


def test_a_heading_turns_45_degrees_a_roll_unless_you_double_back():
    game = answer(chase(headings=True), "attempt")
    assert len(game.prompt.options) == 8
    answer(game, "north", 99, *LOSE, "attempt")
    assert {option.id for option in game.prompt.options} == {"northwest", "north", "northeast"}
    answer(game, "northeast", 2, *WIN, "turn", "south")
    assert told(game, "direction") == ["E heads north.", "E heads northeast.", "E heads south."]


def test_when_only_evaders_roll_a_failure_scores_for_each_pursuer_with_an_attack():
    game = answer(chase(pursuers=[{}, {}], rolling="evaders"), *LOSE)
    assert [text.partition(":")[0] for text in told(game, "one-side")] == [
        "P gains on E, and may attack once",
        "P 2 gains on E, and may attack once",
    ]
    assert ([each.successes for each in game.state.chasing], game.prompt.actor) == ([1, 1], "E")
    assert answer(game, *WIN, *LOSE, *WIN, *LOSE).outcome == "caught"


def test_when_only_pursuers_roll_the_evader_scores_if_they_all_fail():
    game = answer(chase(pursuers=[{}, {}], rolling="pursuers"), *LOSE, *WIN)
    assert who(game, "E").successes == 0
    assert who(answer(game, *WIN, *LOSE, *LOSE, *LOSE), "E").successes == 1
    assert answer(chase(rolling="pursuers", to_escape=1), *LOSE).outcome == "escaped"


def test_one_evader_is_caught_while_the_other_runs_on():
    game = answer(chase([{}, {}], to_capture=2), *LOSE, *WIN, "E", *WIN, *WIN, *LOSE, *WIN)
    assert (game.outcome, who(game, "E").fate) == (None, "caught")
    answer(game, *WIN)
    assert (told(game, "several")[-1], who(game, "P").successes, who(game, "P").streak) == (
        "P goes after E 2.",
        0,
        0,
    )
    assert answer(game, *LOSE, *WIN).outcome == "split"


def test_switching_quarry_loses_the_tally():
    game = answer(chase([{}, {"level": 2}]), *WIN, *WIN, "E", *WIN, *LOSE, *LOSE, "switch", "attempt")
    assert (who(game, "P").successes, game.prompt.dc) == (0, 75)


def test_criticals_are_off_unless_asked_for():
    assert who(answer(chase(), "attempt", 100), "E").modifiers == ()


def test_with_criticals_the_prompt_still_shows_the_target():
    assert answer(chase(criticals=True), "attempt").prompt.dc == 50


def test_a_fall_fails_any_target_and_hurts_the_next_roll():
    game = answer(chase(criticals=True, escape_terrain=-60), "attempt", 1, *LOSE)
    assert (who(game, "E").successes, [option.id for option in game.prompt.refused]) == (0, ["full-run"])
    assert last(answer(game, "attempt", 21), "percentile.escape", kind="roll").total == 1
    assert (who(game, "E").successes, who(game, "E").fallen, who(game, "E").modifiers) == (1, False, ())


def test_a_perfect_roll_doubles_the_attack_and_helps_the_next_roll():
    game = answer(chase(criticals=True), *WIN, "attempt", 100, *LOSE)
    assert told(game, "pursue-success") == ["P gains on E, and may attack twice: 1 of 3 to capture."]
    assert game.prompt.option("attempt").chance == pytest.approx(0.71)
    assert who(answer(game, "attempt", 30), "P").successes == 2


def test_the_game_master_changes_a_sheet_while_a_choice_is_open():
    game = answer(chase([{}, {}]), *WIN)
    game.override(Override("level", "P", 5))
    assert answer(game, "attempt").prompt.dc == 75


@pytest.mark.parametrize(("wish", "tallies"), [(2, [2, 0]), (-1, [0, 1]), (9, [2, 0])])
def test_setting_the_lead_keeps_tallies_short_of_winning(wish, tallies):
    game = chase()
    game.override(Override("lead", None, wish))
    assert [each.successes for each in game.state.everyone] == tallies


def test_exact_odds_agree_with_a_separate_calculation():
    @cache
    def wins(mine, theirs):
        """The chance for whoever is to roll, from each side's (successes, streak), with a plain target of 50."""
        successes, streak = mine
        chance = {2: 1.0, -2: 0.01}.get(streak, 0.51)
        won = 1 if successes == 2 else 1 - wins(theirs, (successes + 1, max(streak, 0) + 1))
        lost = 0 if streak == -2 else 1 - wins(theirs, (successes, min(streak, 0) - 1))
        return chance * won + (1 - chance) * lost

    sides = {"evaders": {"name": "E", "initiative": 20}, "pursuers": {"name": "P"}}
    assert cw.PercentileChase(full_run=False, **sides).odds().escaped == pytest.approx(wins((0, 0), (0, 0)))


def test_the_first_scenario_is_an_enumerable_contest():
    share = many("percentile").share
    assert min(share["escaped"], share["caught"]) >= 0.25
    assert share[None] < 0.01
    assert RULESET.enumerable(RULESET.start(RULESET.setup()))


@pytest.mark.parametrize(("side", "win"), [("quarry", "escaped"), ("pursuit", "caught")])
def test_default_tactics_beat_random_play(side, win):
    assert many("percentile").share[win] > many("percentile", tactics=careless(RULESET, side)).share[win] + 0.1


@pytest.mark.parametrize(("rolling", "scorer"), [("evaders", "P"), ("pursuers", "E")])
@pytest.mark.parametrize(("face", "scored"), [(75, 0), (74, 1)])
def test_a_failed_turn_scores_for_the_side_without_dice(rolling, scorer, face, scored):
    assert who(answer(chase(rolling=rolling), "turn", face), scorer).successes == scored


@pytest.mark.parametrize("on", [None, "percentile.escape"])
def test_with_criticals_a_modifier_joins_the_roll_once_and_hides_no_fall(on):
    game = chase(criticals=True)
    game.override(Override("modifier", "E", {"name": "Haste", "amount": 60, "rounds": "next roll", "on": on}))
    assert last(answer(game, "attempt", 1), "percentile.escape", kind="roll").total == 61
    assert (who(game, "E").successes, [each.name for each in who(game, "E").modifiers]) == (0, ["fall"])


@pytest.mark.parametrize("criticals", [False, True])
@pytest.mark.parametrize("viewer", [Viewer(), Viewer(side="pursuit")])
def test_players_are_not_shown_the_other_sides_target(criticals, viewer):
    game = answer(chase(criticals=criticals, targets={"stronger": 73}, pursuers=[{"level": 2}]), *WIN, *WIN)
    shown = f"{frames.head(game, viewer)}{frames.pages(game, 0, viewer)}{recap.markdown(game, viewer)}"
    assert "73" not in shown.replace("#009E73", "")
    assert "73" in recap.markdown(game, Viewer(side="quarry"))


def test_a_failed_double_back_counts_toward_the_streak_so_nobody_can_stall():
    game = answer(chase(full_run=False), *LOSE, *LOSE, "turn", 2)
    assert who(game, "E").streak == -2
    assert odds.finish(odds.advice(odds.Position.of(game))).best.id == "attempt"


def test_a_chase_ends_even_when_neither_side_can_succeed():
    assert many("percentile", chases=50, escape_terrain=100, pursuit_terrain=100).share[None] == 0


def test_the_lessons_answers():
    answers = [staged.right for staged in stage_all(RULESET, RULESET.lessons["chase"])]
    assert answers[:7] == [50, "Yes", 50 - 25, "No", 100 - 25, 50 - 25, 50 - 50]
    assert answers[7:] == [75 + 25 - 25, "No", "Caught", "Escaped", "Caught", 50 - 40, 0, 1]


def test_a_successful_double_back_ends_a_losing_streak():
    game = answer(chase(to_capture=9), *LOSE, *WIN, "turn", 99, *LOSE, "turn", 2, *WIN, "attempt")
    assert (who(game, "E").streak, game.prompt.dc) == (-1, 50 + 25)


def test_with_house_rules_off_both_sides_roll_and_a_turn_touches_no_streak():
    game = answer(chase(house_rules=False, rolling="evaders", full_run=False), "turn", 100, "turn", 100)
    assert [each.swing for each in game.state.everyone] == [-25, -25]
    assert who(answer(game, "turn", 2), "E").streak == 0
    with pytest.raises(ChaseError, match="house rule"):
        game.override(Override("rolling", None, "pursuers"))


@pytest.mark.parametrize(
    ("fields", "chances"),
    [({}, [0.51, 0.76, 0.26]), ({"criticals": True, "escape_terrain": -30}, [0.81, 0.99, 0.56])],
)
def test_each_actions_chance(fields, chances):
    assert [option.chance for option in chase(**fields).prompt.options] == pytest.approx(chances)


def test_a_captor_is_drawn_level_with_whoever_they_caught():
    captured = answer(chase(), *LOSE, *WIN, *WIN, *WIN, *LOSE, "attempt")
    run_down = answer(chase(), *LOSE, *WIN, *LOSE, *LOSE, *LOSE)
    called = answer(chase(), *WIN, *LOSE)
    called.override(Override("end", None, "caught"))
    for game in (captured, run_down, called):
        places = [token.at for token in RULESET.scene(game.state).tokens]
        assert (game.outcome, places, lead(game)) == ("caught", [3, 3], 0)


def test_no_jailbreak_ends_with_a_negative_lead():
    for end in many("percentile", "jailbreak", chases=200).ends:
        assert RULESET.lead(end) >= 0
        assert all(RULESET.lead(end, each) == 0 for each in end.fleeing if each.fate == "caught")


def test_a_hidden_evader_is_missing_from_the_pursuers_track():
    game = answer(chase([{}, {}]), *WIN, *WIN, "E 2", *WIN)
    game.override(Override("hidden", "E", True))
    tokens = RULESET.scene(Viewer().state(game.state)).tokens
    assert [(token.name, token.at) for token in tokens] == [("E 2", 1), ("P", 1)]
