"""The ready-made decks, and routes dealt from them."""

import pytest

import chasewidgets as cw
from chasewidgets.characters.skills import ability_for
from chasewidgets.routes import deal, decks
from tests.routes.rapids import RapidsChase
from tests.stories import Screen

MINDS_AND_TONGUES = {"intelligence", "wisdom", "charisma"}


@pytest.mark.parametrize("name", decks.NAMES)
def test_a_deck_has_twelve_cards_and_nearly_all_have_a_way_for_a_slow_character(name):
    cards = decks.named(name).cards
    abilities = [{ability_for(way.skill) for way in card.ways} for card in cards]
    assert len(cards) >= 12
    assert all(card.text and len(card.ways) in (2, 3) and all(way.does for way in card.ways) for card in cards)
    assert all(None not in each for each in abilities)
    assert sum(not each & MINDS_AND_TONGUES for each in abilities) <= 1


def test_no_two_cards_share_a_name():
    names = [card.name for name in decks.NAMES for card in decks.named(name).cards]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("name", decks.NAMES)
def test_a_dealt_route_forks_and_plays(name):
    zones = deal(name, seed=1)
    assert (zones, len(zones[0].fork)) == (deal(name, seed=1), 2)
    chase = RapidsChase(zones=zones, seed=1)
    chase.play()
    assert zones[0].cards[0].name in " ".join(event.text for event in chase.events)


def test_a_route_for_wheels_ends_on_the_road():
    assert {deal("highway", seed)[-1].deck for seed in range(8)} == {"highway"}


@pytest.mark.parametrize("name", ["streets", "market", "harbor", "highway"])
def test_a_route_for_vehicles_keeps_to_roads(name):
    for seed in range(8):
        zones = deal(name, seed, vehicles=True)
        assert {zone.scenery for zone in zones} <= {"town", "market", "harbor", "highway"}
        assert len({zones[0].name, *zones[0].fork}) == 3
    assert cw.VehicleChase(zones=zones).zone == zones[0].name


def test_a_vehicle_chase_is_dealt_no_rooftops():
    [in_use] = Screen(cw.VehicleChase()).send("get_route")
    assert [each["name"] for each in in_use["dealing"]["places"]] == ["streets", "market", "harbor", "highway"]
    with pytest.raises(cw.ChaseError, match="place for vehicles"):
        deal("rooftops", vehicles=True)


def test_a_card_about_an_animal_is_drawn_as_that_animal():
    drawings = {"boar": "boar", "hornets": "hive", "cattle": "cattle", "geese": "geese", "goats": "goat"}
    drawings |= {"pigeon": "pigeons", "rats": "rats", "dog": "dog"}
    cards = [card for name in decks.NAMES for card in decks.named(name).cards]
    for word, prop in drawings.items():
        assert {card.prop for card in cards if word in card.name.lower()} == {prop}
