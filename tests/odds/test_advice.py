"""Advice on the pending choice."""

from collections import Counter
from itertools import count
from math import sqrt

import pytest

from chasewidgets import rulesets
from chasewidgets.engine import ChaseError, Decision, Game, Option, Outcome, Ruleset, Setup, Sheet, at_random
from chasewidgets.odds import Position, advice, advising, finish, odds
from chasewidgets.odds.jobs import result_of
from chasewidgets.odds.position import Start
from chasewidgets.odds.trials import Trial
from tests.stories import answer, start

WITH_CHOICES = [name for name in rulesets.NAMES if name != "track"]


def advised(game, **options):
    return finish(advice(Position.of(game), **options))


def at_a_choice(game, side=None):
    while game.prompt and not (game.prompt.options and side in (None, game.state.named(game.prompt.actor).side)):
        game.step()
    return game


class ForkSetup(Setup):
    quarry: Sheet = Sheet(name="Fox")
    pursuers: Sheet = Sheet(name="Hound")


PATH = Decision("path", "fork.path", "Which way?", lambda *_: [Option(way, way) for way in ("wood", "ford")], True)


class Fork(Ruleset):
    """Both pick a way in secret. The fox escapes on another way than the hound's, or half the time in the wood."""

    setup_type, decisions, tactics = ForkSetup, (PATH,), {"path": at_random(PATH)}

    def play_round(self, state, table):
        fox, hound = [table.choose(who, PATH) for who in state.everyone]
        table.reveal()
        free = fox != hound or (fox == "wood" and table.check(state.fleeing[0], "fork.hide", "hide", 11).passed)
        table.end(Outcome.ESCAPED if free else Outcome.CAUGHT, "fork.end", "It is over.")


def test_a_secret_choice_gets_the_mix_that_cannot_be_outguessed():
    # Taking the wood with chance p, the fox escapes 1 - p/2 or p: so p is 2/3, and so is the chance.
    people = {side: {"name": name, "chooses": "person"} for side, name in (("quarry", "Fox"), ("pursuers", "Hound"))}
    game = Game(Fork(), ForkSetup(**people))
    fox = advised(game, samples=4000, seed=1)
    assert (fox.actor, fox.rival, fox.best.id) == ("Fox", "Hound", "wood")
    assert [each.mix for each in fox.options] == pytest.approx([2 / 3, 1 / 3], abs=0.02)
    assert [each.chance for each in fox.options] == pytest.approx([2 / 3, 2 / 3], abs=0.02)
    hound = advised(answer(game, "ford"), samples=4000, seed=1)
    assert [each.mix for each in hound.options] == pytest.approx([2 / 3, 1 / 3], abs=0.02)
    assert [each.chance for each in hound.options] == pytest.approx([1 / 3, 1 / 3], abs=0.02)


def test_against_the_computer_the_chances_go_by_its_tactics_and_the_mix_stays_safe():
    game = Game(Fork(), ForkSetup(), {"path": lambda *_: {"wood": 9, "ford": 1}})
    fox = advised(game, samples=3000, seed=1)
    assert [each.chance for each in fox.options] == pytest.approx([0.55, 0.9], abs=0.03)
    assert [each.mix for each in fox.options] == pytest.approx([2 / 3, 1 / 3], abs=0.03)
    assert (fox.best.id, fox.assumes) == ("ford", "your own tactics for path")


def test_samples_of_the_computers_reply_serve_the_mix_too(monkeypatch):
    monkeypatch.setattr(advising, "FIRST_TURNS", 6000)
    game = Game(Fork(), ForkSetup(), {"path": lambda *_: {"wood": 2, "ford": 1}})
    estimates = list(filter(None, advice(Position.of(game), seed=1)))
    assert [each.chance for each in estimates[-1].options] == pytest.approx([2 / 3, 2 / 3], abs=0.03)
    assert [each.mix for each in estimates[-1].options] == pytest.approx([2 / 3, 1 / 3], abs=0.03)
    assert estimates[-1].samples < 7 * estimates[0].samples  # With none shared, it would be 10 times.


def test_the_chances_against_the_computer_can_be_had_without_the_mix(monkeypatch):
    monkeypatch.setattr(advising, "FIRST_TURNS", 6000)
    game = Game(Fork(), ForkSetup(), {"path": lambda *_: {"wood": 9, "ford": 1}})
    bare, full = advised(game, seed=1, mix=False), advised(game, seed=1)
    assert [each.chance for each in bare.options] == pytest.approx([0.55, 0.9], abs=0.04)
    assert [each.mix for each in bare.options] == [None, None]
    assert bare.samples < 0.6 * full.samples


def test_a_revealed_choice_is_read():
    game = answer(Game(Fork(), ForkSetup()), "wood", "wood")
    assert finish(odds(Position.of(game), seed=1)).escaped == pytest.approx(0.5, abs=0.02)


def test_advice_on_a_maneuver_does_not_read_the_one_locked_in():
    game = start("vehicle")
    while not game.prompt.secret:
        game.step()
    first, second = [advised(answer(game.fork(), each.id), samples=60, seed=1) for each in game.prompt.options[:2]]
    assert first == second
    assert first.rival == game.prompt.actor != first.actor
    assert sum(each.mix for each in first.options) == pytest.approx(1)
    assert "mix" in repr(first)


@pytest.mark.parametrize("side", ["quarry", "pursuit"])
def test_exact_advice_is_the_odds_after_each_option(side):
    game = at_a_choice(start("percentile", seed=1), side)
    found = advised(game)
    assert found.exact
    assert found.best.chance == max(each.chance for each in found.options)
    for each in found.options:
        after = finish(odds(Position.of(answer(game.fork(), each.id))))
        assert each.chance == pytest.approx(after.escaped if side == "quarry" else after.caught, abs=1e-9)
        assert (each.error, each.close, each.mix) == (0, False, None)


def test_sampled_advice_matches_exact_advice():
    game = at_a_choice(start("percentile", seed=1))
    exact, sampled = advised(game), advised(game, samples=1500, seed=1)
    assert (sampled.exact, sampled.samples, sampled.best.id) == (False, 1500 * len(exact.options), exact.best.id)
    for truth, each in zip(exact.options, sampled.options, strict=True):
        assert each.chance == pytest.approx(truth.chance, abs=1.6 * each.error)


@pytest.mark.parametrize("samples", [None, 300])
def test_options_that_come_to_the_same_are_too_close_to_call(samples):
    # Automatic play never does stop short, so it is the same as running.
    found = advised(start("stance", gap=30, escape_gap=60), samples=samples, seed=1)
    assert {found.best.id, *[each.id for each in found.options if each.close]} == {"run", "stop-short"}
    assert "too close to call" in repr(found)


def test_options_meet_the_same_dice():
    game = at_a_choice(start("percentile", seed=1, to_escape=1, to_capture=20, rolling="evaders"))
    for seed in range(30):  # Running flat out only lowers the target, so on the same dice it never does worse.
        chances = {each.id: each.chance for each in advised(game, samples=1, seed=seed).options}
        assert chances["full-run"] >= chances["attempt"]


def test_a_split_counts_by_the_share_of_runners():
    evaders = [{"name": "Gone", "speed": 500}, {"name": "Also gone", "speed": 500}, {"name": "Slow", "speed": 0}]
    game = start("stance", evaders=evaders, pursuers=[{"name": "Hound", "speed": 150}], gap=10)
    assert advised(game, samples=20).best.chance == pytest.approx(2 / 3)


def test_an_estimate_comes_early_and_then_sharpens():
    job = advice(Position.of(at_a_choice(start("stance", "hounds"))), seed=1)
    estimates = filter(None, job)
    first, second = next(estimates), next(estimates)
    assert second.samples > first.samples
    assert second.best.error < first.best.error / sqrt(2)


DOOR = Decision("door", "doors.door", "Which door?", lambda *_: [Option(dc, dc) for dc in ("9", "10", "19")])


class Doors(Ruleset):
    """The fox picks a DC, and escapes by meeting it on a d20."""

    setup_type, decisions, tactics = ForkSetup, (DOOR,), {"door": at_random(DOOR)}

    def enumerable(self, state):
        return False

    def play_round(self, state, table):
        [fox] = state.fleeing
        free = table.check(fox, "doors.open", "open", int(table.choose(fox, DOOR))).passed
        table.end(Outcome.ESCAPED if free else Outcome.CAUGHT, "doors.end", "It is over.")


def test_clear_losers_are_dropped_and_their_errors_stay_honest(monkeypatch):
    monkeypatch.setattr(advising, "FIRST_TURNS", 700)
    runs = [advised(Game(Doors(), ForkSetup()), seed=seed) for seed in range(40)]
    assert all(found.options[2].error > found.options[0].error for found in runs)
    assert sum(found.best.id == "9" for found in runs) >= 38
    for place, truth in enumerate([12 / 20, 11 / 20, 2 / 20]):
        assert sum(abs(found.options[place].chance - truth) <= found.options[place].error for found in runs) >= 35


def test_options_that_reach_the_same_state_are_played_once_and_win_what_they_would_alone():
    game = at_a_choice(start("stance", "hounds"))
    first = Start(Position.of(game))
    starts = [first.after(game.prompt, each.id) for each in game.prompt.options]
    asked = Counter()

    def chances(name, starts):
        def counting(tactic):
            return lambda *scene: asked.update([name]) or tactic(*scene)

        trial = Trial(starts, {key: counting(each) for key, each in game.tactics.items()}, "quarry", 100, 1)
        result_of(trial.run(samples=30))
        return list(trial.tally().chances)

    assert chances("twice", starts * 2) == chances("once", starts) * 2
    assert asked["once"] < asked["twice"] < 1.6 * asked["once"]


HURRY = Decision("hurry", "gate.hurry", "Try now?", lambda *_: [Option(word, word) for word in ("wait", "try")])


class Gate(Doors):
    """The fox has an even chance at the gate in round 2, and may also try it in round 1."""

    decisions, tactics = (HURRY,), {"hurry": at_random(HURRY)}

    def play_round(self, state, table):
        [fox] = state.fleeing
        if (state.round or table.choose(fox, HURRY) == "try") and table.check(fox, "gate.open", "open", 11).passed:
            table.end(Outcome.ESCAPED, "gate.end", "It is open.")
        elif state.round:
            table.end(Outcome.CAUGHT, "gate.end", "It is too late.")


def test_an_option_that_fails_back_to_anothers_state_does_not_fail_again_on_the_same_die():
    found = advised(Game(Gate(), ForkSetup()), samples=1000, seed=1)
    assert [each.chance for each in found.options] == pytest.approx([1 / 2, 3 / 4], abs=0.04)


@pytest.mark.parametrize("name", WITH_CHOICES)
@pytest.mark.parametrize("side", ["quarry", "pursuit"])
def test_following_advice_is_no_worse_than_default_tactics(name, side):
    game = next(game for seed in count() if (game := at_a_choice(start(name, seed=seed), side)).prompt)
    found = advised(game, samples=400, seed=1)
    assert [each.id for each in found.options] == [each.id for each in game.prompt.options]

    def wins(game):
        after = finish(odds(Position.of(game), samples=1200, seed=2))
        return after.escaped if side == "quarry" else after.caught + after.outraced

    if not game.prompt.secret:
        assert wins(answer(game.fork(), found.best.id)) >= wins(game) - 3 * sqrt(0.5 / 1200)
        return
    # Odds never read a locked-in choice, so the advice is played as a tactic for this one round.
    default, decision, now = wins(game), game.prompt.decision, game.state.round
    usual = game.tactics[decision]
    game.tactics[decision] = lambda state, who, *about: (
        found.best.id if (state.round, who.name) == (now, found.actor) else usual(state, who, *about)
    )
    assert wins(game) >= default - 3 * sqrt(0.5 / 1200)


def test_advice_needs_a_choice():
    game = start("track", seed=1)
    with pytest.raises(ChaseError, match="Vesper is asked for a roll"):
        advice(Position.of(game))
    game.play()
    with pytest.raises(ChaseError, match="The chase is over"):
        advice(Position.of(game))
    with pytest.raises(ChaseError, match="samples must be a whole number from 1"):
        advice(Position.of(start("stance")), samples=0)
