"""The foot chase's hiding, shortcuts, attacks and endings."""

import pytest

from tests.rulesets.foot_table import CALM, JUMP, chance, change, duel, leads, legal, party, refused, shape, story
from tests.stories import answer, last, lead

ARCHER = {"weapons": [{"range": 1000}]}
PAIR = [{"name": "A"}, {"name": "B", "behind": 20}]


def test_a_failed_or_tied_bluff_skips_the_hide():
    game = answer(duel("close"), CALM, "bluff and hide", 10, 10)
    assert (game.prompt.kind, game.prompt.actor, shape(game, "Q")) == ("choice", "Q", [])
    assert "create-obstacle" in refused(game)


def test_a_tied_hide_is_seen():
    assert shape(answer(duel("close"), CALM, "bluff and hide", 11, 10, 10, 10), "Q") == []


@pytest.mark.parametrize(("terrain", "modifier"), [("open", -4), ("close", 0), ("tight", 4)])
def test_terrain_modifies_both_of_the_hiders_rolls(terrain, modifier):
    game = duel(terrain, 50, {"bluff": 1, "hide": 2}, {"sense_motive": 3, "spot": 5})
    answer(game, CALM, "bluff and hide", 15, 1, 15, 1)
    totals = [event.total for event in game.events if event.rule in ("foot.bluff", "foot.hide") and event.faces]
    assert totals == [16 + modifier, 4, 17 + modifier, 6]


def test_a_hidden_quarry_escapes_unless_one_search_finds_it():
    game = answer(duel("close"), CALM, "bluff and hide", 11, 10, 15, 14)
    assert (shape(game, "Q"), shape(game, "P")) == (["hidden"], ["lost sight"])
    answer(game, "move")
    assert answer(game.fork(), 14).outcome == "escaped"
    answer(game, 15, "move")
    assert (game.outcome, shape(game, "Q"), lead(game), game.state.round) == (None, [], 50, 1)


def test_the_pursuit_keeps_its_own_news_while_the_quarry_hides():
    game = answer(party("close", 50, None, PAIR), CALM, "bluff and hide", 15, 1, 1, 15, 1, 1, "move", 1)
    assert story(game, "pursuit") == [
        "Q feints and dives for cover, and A and B lose sight of them.",
        "A spends the turn searching in vain.",
    ]


def test_a_watcher_who_cannot_succeed_is_not_asked_to_roll():
    game = answer(duel("tight"), CALM, "bluff and hide", 17, 17, "move")
    assert game.outcome == "escaped"


def test_the_chance_of_hiding_counts_the_search():
    unseen_twice = sum(lower**2 for lower in range(20)) / 20**3
    assert chance(answer(duel("close"), CALM), "bluff-and-hide") == pytest.approx(190 / 400 * unseen_twice)


def test_nobody_hides_within_reach():
    game = answer(duel("close", 5), CALM)
    assert game.prompt.option("bluff-and-hide").refusal == "Too near: the other side is within reach."
    assert "bluff-and-hide" in legal(answer(game, "move"))


def test_the_quarry_must_be_hidden_from_all():
    game = answer(party("close", 50, None, PAIR), CALM, "bluff and hide", 15)
    assert answer(game.fork(), 1, 1, 15, 1, 1, "move", 1, 1).outcome == "escaped"
    answer(game, 1, 20, 15, 1, "move")
    assert [shape(game, name) for name in "QAB"] == [[], ["lost sight"], []]
    answer(game, 1, "double move")
    assert (game.outcome, leads(game), shape(game, "A")) == (None, [80, 40], [])


def shadowed(**quarry):
    return answer(duel("close", 30, quarry), CALM, "double move", "bluff and hide", 15, 1, 15, 1, "move", CALM)


def test_a_hidden_pursuer_gives_away_no_distance_and_cannot_be_shot():
    game = shadowed(**ARCHER)
    assert shape(game, "P") == ["hidden"]
    assert "shoot" in refused(game)
    assert last(answer(game, "double move"), "foot.double-move", kind="story").text == "Q hurries 60 ft."


@pytest.mark.parametrize(("face", "after"), [(14, ["hidden"]), (15, [])])
def test_spot_is_a_move_action_against_the_hide_total(face, after):
    assert "spot" in refused(answer(duel("close"), CALM))
    game = answer(shadowed(), "spot", face)
    assert shape(game, "P") == after
    assert "double-move" in refused(game)
    assert "create-obstacle" in legal(game)


def test_coming_within_reach_ends_a_pursuers_hiding():
    game = change(shadowed(), "P", speed=60)
    assert shape(answer(game, "double move", "double move"), "P") == []


def test_the_quarry_is_not_told_that_a_hidden_pursuer_gave_up():
    game = change(answer(party("close", 50, None, PAIR), CALM), "B", hidden=True)
    answer(game, "double move", "double move", "give up", CALM)
    assert last(game, "foot.give-up", kind="story").unseen == ("B",)
    assert "spot" in legal(game)


@pytest.mark.parametrize(
    ("faces", "gain"), [((11, 10), 5), ((14, 10), 5), ((15, 10), 10), ((20, 10), 15), ((10, 10), 0), ((5, 10), -10)]
)
def test_lay_of_the_land_pays_its_winner_in_full_even_in_tight_terrain(faces, gain):
    game = answer(duel("tight", 50), CALM)
    assert lead(answer(game.fork(), "double move", "lay of the land", *faces)) == 80 - gain
    assert lead(answer(game, "lay of the land", *faces)) == 50 + gain
    assert "double-move" in refused(game)


def test_lay_of_the_land_can_be_free_once_a_turn_and_is_settled_with_each_pursuer():
    game = answer(party("close", 50, None, PAIR, free_lay_of_the_land=True), CALM, "lay of the land", 10, 5, 11)
    assert leads(game) == [60, 65]
    assert "double-move" in legal(game)
    assert "lay-of-the-land" in refused(game)


def at_the_shot(terrain, gap, **fields):
    return answer(duel(terrain, gap, None, ARCHER, **fields), *[CALM] * (terrain != "clear"), "double move")


@pytest.mark.parametrize(
    ("terrain", "gap", "words", "by_degree", "literally"),
    [
        ("clear", 200, "no cover", 0.55, 0.55),
        ("open", 49, "no cover", 0.55, 0.55),
        ("open", 100, "50% concealment", 0.55 * 0.8, 0.55 * 0.5),
        ("close", 20, "25% concealment", 0.55 * 0.9, 0.55 * 0.75),
        ("close", 60, "75% concealment", 0.55 * 0.7, 0.55 * 0.25),
        ("tight", 10, "25% cover", 0.45, 0.55 * 0.75),
        ("tight", 20, "50% cover", 0.35, 0.55 * 0.5),
        ("tight", 30, "75% cover", 0.2, 0.55 * 0.25),
    ],
)
def test_shelter_comes_from_the_terrain_and_the_lead_as_the_round_began(terrain, gap, words, by_degree, literally):
    assert chance(at_the_shot(terrain, gap, literal_miss_chance=True), "shoot") == pytest.approx(literally)
    game = at_the_shot(terrain, gap)
    assert chance(game, "shoot") == pytest.approx(by_degree)
    assert words in last(answer(game, "shoot"), f"foot.cover-{terrain}").text


@pytest.mark.parametrize(("terrain", "gap"), [("open", 200), ("close", 80), ("tight", 40)])
def test_total_shelter_allows_no_shot(terrain, gap):
    assert "shoot" in refused(at_the_shot(terrain, gap))


@pytest.mark.parametrize(("faces", "hp"), [((9,), 10), ((10, 20), 10), ((10, 21, 4), 6)])
def test_a_shot_must_hit_and_beat_the_miss_chance_and_leaves_one_move(faces, hp):
    game = answer(at_the_shot("open", 100), "shoot", *faces)
    assert game.state.named("Q").hp == hp
    assert {"shoot", "double-move"} <= refused(game)
    assert lead(answer(game, "move")) == 130


def test_cover_adds_to_defense():
    assert answer(at_the_shot("tight", 20), "shoot").prompt.dc == 14


def test_the_quarry_picks_its_target_and_escapes_when_all_are_down():
    game = party("clear", 100, {"weapons": [{"range": 1000, "damage": "1d6+9"}]}, PAIR)
    answer(game, "shoot", "B", 10, 1, "move", "double move")
    assert [who.fate for who in game.state.chasing] == [None, "down"]
    assert "Q shoots B for 10 damage." in story(game, "quarry")
    assert "Q shoots B for 10 damage, leaving 0 HP." in story(game, "pursuit")
    assert answer(game, "shoot", 10, 1).outcome == "escaped"


def test_a_run_that_ends_within_5_ft_ends_in_a_trip_and_nothing_else():
    assert answer(duel("clear", 10), "run", "run").prompt.actor == "Q"
    game = answer(duel("clear", 5), "run")
    assert chance(game, "run") == pytest.approx(0.55 * 190 / 400)
    answer(game, "run")
    assert answer(game.fork(), 9).prompt.actor == "Q"
    assert answer(game.fork(), 10, 12, 12).outcome is None
    assert answer(game, 10, 13, 12).outcome == "caught"


def test_a_trip_ignores_armor_and_counts_size_and_the_quarrys_better_ability():
    game = duel("clear", 5, {"dexterity": 16, "ac": 18}, {"strength": 14, "size": "large", "weapons": [{"attack": 1}]})
    assert answer(game, "run", "run").prompt.dc == 13
    assert answer(game, 12).prompt.parts == (("strength", 2), ("size", 4))
    assert answer(game, 10).prompt.parts == (("dexterity", 3),)


@pytest.mark.parametrize("terrain", ["close", "tight"])
def test_a_charge_covers_a_double_move_and_attacks_at_plus_2(terrain):
    assert "charge" in refused(answer(duel(terrain, 10), CALM, "double move"))
    game = answer(duel(terrain, 5, {"hp": 4}), CALM, "double move")
    assert answer(game.fork(), "charge", 8, 11, 10).outcome == "caught"
    assert answer(game.fork(), "charge and strike", 7).state.named("Q").hp == 4
    assert answer(game, "charge and strike", 8, 4).outcome == "caught"


def test_an_obstacle_stops_a_charge():
    game = answer(duel("close", 5), CALM, "create obstacle", 10, JUMP, "move")
    assert "charge" in refused(game)
    assert "charge" in refused(answer(game, "jump", 10))


def test_no_obstacle_protects_a_quarry_who_stays_within_reach():
    game = answer(duel("close", 5), 1, JUMP, 1, "create obstacle", 20, JUMP, "jump", 20)
    assert len(game.state.named("P").obstacles) == 2
    assert answer(game.fork(), "trip", 10, 11, 10).outcome == "caught"
    assert legal(answer(game, "trip", 1)) == {"balance", "climb", "jump", "tumble", "give-up"}


def test_a_move_that_ends_in_reach_leaves_an_attack_and_a_prone_quarry_is_easier():
    game = answer(duel("clear", 30), "push it", 1, 1)
    assert {"trip", "strike"} <= refused(game)
    assert answer(game, "move", "strike").prompt.parts == (("prone target", 4),)


def test_turning_to_fight_is_a_catch():
    assert answer(duel("clear"), "turn and fight").outcome == "caught"


def test_the_quarry_escapes_when_the_last_pursuer_gives_up():
    game = answer(party("clear", 50, None, PAIR), "run", "give up")
    assert game.outcome is None
    assert answer(game, "give up").outcome == "escaped"


def test_the_escape_lead_shakes_off_each_pursuer_at_the_end_of_a_round():
    game = answer(party("clear", 50, {"speed": 35}, PAIR, escape_lead=90), "run", "run", "run")
    assert [who.fate for who in game.state.chasing] == [None, "shaken off"]
    assert answer(game, "run", "run").outcome == "escaped"


def test_a_lead_that_the_game_master_sets_counts_for_this_rounds_cover():
    game = change(answer(duel("close", 100, ARCHER), CALM), lead=20)
    assert "25% concealment" in game.prompt.option("shoot").hint
