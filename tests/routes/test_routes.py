"""Zones, cards and stunts, on a ruleset that says nothing about them."""

import pytest

import chasewidgets as cw
from tests.routes.rapids import RapidsChase
from tests.stories import answer

BARRELS = {
    "name": "Eel barrels",
    "text": "A porter drops his load.",
    "ways": [{"skill": "jump", "dc": 14, "does": "vaults the barrels"}, {"skill": "Str", "dc": 12}],
    "success": [{"kind": "ground", "amount": 10}],
}
OTTER = cw.Character(name="Otter", strength=8, skills={"Athletics": "+5"})
BAILIFF = cw.Character(name="Bailiff", strength=16)


def swim(*zones, **fields):
    return RapidsChase(**{"quarry": OTTER, "pursuers": [BAILIFF], "zones": zones, "seed": 1, **fields})


def story(chase):
    return [event.text for event in chase.events if event.kind == "story"]


def test_each_runner_picks_a_way_past_a_card_and_sees_its_chance():
    chase = swim({"name": "Market", "cards": [BARRELS]})
    assert [(each.id, each.chance) for each in chase.prompt.options] == [
        ("jump", pytest.approx(0.6)),
        ("strength", pytest.approx(0.4)),
    ]
    answer(chase, "jump", "strength", 9, 8)
    assert chase.lead == 50 + 10 + 15
    assert story(chase)[-2:] == [
        "Otter vaults the barrels, and gains 10 ft.",
        "Bailiff is caught out by Eel barrels, and loses 15 ft.",
    ]


def test_a_runner_later_in_the_row_sees_their_own_chances():
    people = {"quarry": OTTER.but(chooses="person"), "pursuers": [BAILIFF.but(chooses="person")]}
    bailiffs = swim({"name": "Market", "cards": [BARRELS]}, **people).row()[1].prompt
    assert (bailiffs.actor, [each.chance for each in bailiffs.options]) == ("Bailiff", pytest.approx([0.5, 0.6]))


def test_difficulty_shifts_every_dc():
    chase = swim({"name": "Market", "cards": [BARRELS]}, difficulty=2)
    assert [each.label for each in chase.prompt.options] == ["Jump DC 16", "Strength DC 14"]


def test_zones_last_their_rounds_and_the_branches_of_a_fork_meet_again():
    zones = [{"name": "Market", "rounds": 2, "fork": ["roofs", "Sewers"]}, {"name": "Roofs", "rounds": 1}]
    chase, seen = swim(*zones, {"name": "Sewers"}, {"name": "Docks"}), []
    for answers in [(10, 10), (10, 10, "Roofs"), (10, 10), (10, 10), (10, 10)]:
        seen.append(chase.zone)
        answer(chase, *answers)
    assert seen == ["Market", "Market", "Roofs", "Docks", "Docks"]


def test_the_computer_takes_the_branch_that_suits_its_side():
    def zone(name, skill):
        return {"name": name, "cards": [{"name": "Wall", "ways": [{"skill": skill, "dc": 12}]}]}

    chase = swim({"name": "Start", "rounds": 1, "fork": ["Gate", "Roofs"]}, zone("Gate", "str"), zone("Roofs", "climb"))
    answer(chase, 10, 10).step()
    assert chase.zone == "Roofs"


def test_a_deck_deals_every_card_before_any_comes_again():
    cards = [{"name": name, "ways": [{"skill": "jump", "dc": 0}]} for name in "ABC"]
    chase = swim({"name": "River", "deck": {"name": "Mine", "cards": cards}})
    answer(chase, 2, 10, 10, 2, 10, 10, 10, 10)
    assert [line[0] for line in story(chase) if "in the way" in line] == ["B", "C", "A"]


@pytest.mark.parametrize("in_one_zone", [True, False])
def test_a_deck_does_not_repeat_a_card_that_a_zone_had_as_its_own(in_one_zone):
    cards = [{"name": name, "ways": [{"skill": "jump", "dc": 0}]} for name in "ABC"]
    own, deck = {"cards": [cards[0], cards[2]]}, {"deck": {"name": "Mine", "cards": cards}}
    zones = [{"name": "River", **own, **deck}] if in_one_zone else [{"name": "Weir", **own}, {"name": "River", **deck}]
    chase = swim(*zones)
    answer(chase, *[10] * 6)
    assert [line[0] for line in story(chase) if "in the way" in line] == ["A", "C", "B"]


def test_haste_becomes_a_modifier_where_there_is_no_speed_and_wears_off():
    chase = swim()
    chase.stunt("Otter", {"name": "Haste", "effects": [{"kind": "speed", "amount": 30, "rounds": 2}]})
    assert answer(chase, *[10] * 6).lead == 50 + 2 * 3


def test_a_stunt_asks_each_target_for_a_save_and_is_undone():
    chase = swim(pursuers=[BAILIFF, {"name": "Dog"}])
    chase.stunt("otter", "Web")
    assert (chase.prompt.actor, chase.prompt.dc) == ("Bailiff", 13)
    assert 0 < chase.odds(200, seed=1).escaped < 1
    answer(chase, 13, 12)
    assert [chase.ruleset.lead(chase.state, who) for who in chase.state.chasing] == [50, 65]
    for _ in range(3):
        chase.undo()
    assert chase.events == []


@pytest.mark.parametrize(("face", "lead"), [(13, 5), (12, 50 + 45)])
def test_a_shortcut_is_gone_for_two_rounds_and_comes_back_ahead_or_lost(face, lead):
    away = {"kind": "away", "rounds": 2}
    stunt = {"name": "Alley", "check": "wisdom", "dc": 13}
    chase = swim()
    chase.stunt("Bailiff", stunt | {"effects": [away | {"amount": 45}], "failure": [away | {"amount": -45}]})
    answer(chase, face, 10, 10)
    assert (chase.round, chase.lead, chase.outcome) == (3, lead, None)


def test_a_card_is_played_in_mid_round_and_saved(tmp_path):
    chase = answer(swim(), 10)
    chase.play_card(BARRELS, target="Bailiff")
    loaded = cw.load(answer(chase, "strength").save(tmp_path / "chase.json"))
    assert answer(loaded, 1, 10).lead == 50 + 15


@pytest.mark.parametrize(
    ("zone", "cause"),
    [
        ({"name": "Market", "fork": ["Moon"]}, r"Market\): fork: Unknown later zone 'Moon'"),
        ({"name": "Market", "deck": "sewer-s"}, "Did you mean 'sewers'"),
        ({"name": "Market", "cards": [{"name": "Eels", "ways": []}]}, r"Market\): cards\[0\] \(Eels\): ways"),
    ],
)
def test_a_bad_route_is_refused_by_zone_and_card(zone, cause):
    with pytest.raises(cw.ChaseError, match=cause):
        swim(zone)


def test_a_change_of_route_leaves_the_chase_in_the_second_zone_of_a_name():
    zones = [{"name": "Road", "rounds": 1}, {"name": "Ford", "rounds": 1}, {"name": "Road"}]
    chase = cw.TrackChase(zones=zones, goal=100, head_start=50, seed=1)
    chase.play(2)
    chase.override(zones=zones, difficulty=2)
    chase.play(1)
    assert (chase.zone, chase.state.zones_entered) == ("Road", (0, 1, 2))
