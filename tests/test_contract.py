"""What every ruleset promises. A ruleset joins by being named in `rulesets.NAMES`."""

from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chasewidgets import rulesets
from chasewidgets.engine import ChaseError, Game, Outcome, overrides
from chasewidgets.engine.annotations import choices, kinds
from chasewidgets.engine.journal import Answer, Override
from chasewidgets.odds.sampler import Sampler
from chasewidgets.storage import opening, saved
from tests.stories import many

pytestmark = pytest.mark.parametrize("name", rulesets.NAMES)
seeds = st.integers(0, 10**6)


def new_game(name, seed):
    ruleset = rulesets.named(name)
    return Game(ruleset, ruleset.setup(Random(seed).choice(list(ruleset.scenarios)), seed=seed))


def any_answer(prompt, random):
    if prompt.kind == "roll":
        return [random.randint(1, prompt.dice.sides) for _ in range(prompt.dice.count)]
    if prompt.kind == "number":
        return random.randint(prompt.low, prompt.high)
    return random.choice(prompt.options).id


def wander(game, random, actions):
    """Random legal play. Yields after each action."""
    for _ in range(actions):
        if game.prompt is None:
            return
        if random.random() < 0.8:
            game.answer(any_answer(game.prompt, random))
        else:
            random.choice([game.step, game.play_round])()
        yield


def snapshot(game):
    return repr(game.state), game.events, game.prompt, game.outcome


def check_picture(game):
    ruleset, state = game.ruleset, game.state
    scene = ruleset.scene(state)
    assert scene.low < scene.high
    assert {token.name for token in scene.tokens} >= {who.name for who in state.everyone if who.fate is None}
    assert all(scene.low <= token.at <= scene.high for token in scene.tokens if not state.named(token.name).fate)
    assert ruleset.describe_lead(state, ruleset.lead(state))
    for who in state.everyone:
        assert all(ruleset.conditions(state, who))


@given(seed=seeds)
def test_random_legal_play_never_raises_and_cites_real_rules(name, seed):
    game = new_game(name, seed)
    rules = game.ruleset.all_rules()
    for _ in wander(game, Random(seed), 120):
        check_picture(game)
        if prompt := game.prompt:
            assert prompt.rule in rules
            assert prompt.step in (*game.ruleset.steps, "")
            assert all(option.rule in (None, *rules) for option in prompt.options + prompt.refused)
    assert {event.rule for event in game.events} <= set(rules)
    assert (game.prompt is None) == isinstance(game.outcome, Outcome)


@given(seed=seeds)
def test_every_number_is_the_sum_of_its_parts(name, seed):
    game = new_game(name, seed)
    game.play(30)
    numbers = [event for event in game.events if event.faces or event.parts]
    assert numbers
    for event in numbers:
        assert event.total == sum(event.faces) + sum(amount for _, amount in event.parts)


@given(seed=seeds)
def test_the_same_seed_gives_the_same_chase_however_it_is_stepped(name, seed):
    whole, stepped = new_game(name, seed), new_game(name, seed)
    whole.play(5)
    while stepped.prompt and stepped.state.round < 5:
        stepped.step()
    assert snapshot(whole) == snapshot(stepped)


@given(seed=seeds)
def test_undo_and_redo_restore_exactly(name, seed):
    game = new_game(name, seed)
    moments = [snapshot(game)]
    moments += [snapshot(game) for _ in wander(game, Random(seed), 25)]
    for moment in reversed(moments[:-1]):
        game.undo()
        assert snapshot(game) == moment
    for moment in moments[1:]:
        game.redo()
        assert snapshot(game) == moment


@given(seed=seeds, bad=st.sampled_from([None, "", "banana", -(10**9), 10**9, 1.5, float("nan"), True, [], {}]))
def test_a_refused_answer_changes_nothing(name, seed, bad):
    game = new_game(name, seed)
    list(wander(game, Random(seed), seed % 12))
    before = snapshot(game)
    for answer in [bad, *(option.id for option in (game.prompt.refused if game.prompt else ()))]:
        with pytest.raises(ChaseError):
            game.answer(answer)
    assert snapshot(game) == before


@given(seed=seeds)
def test_state_holds_only_immutable_values_of_its_declared_types(name, seed):
    game = new_game(name, seed)
    list(wander(game, Random(seed), 40))
    for holder in (game.state, *game.state.people):
        for field in msgspec.structs.fields(holder):
            if field.name not in ("setup", "sheet", "companions", "fleeing", "chasing"):
                value = getattr(holder, field.name)
                assert hash(value) == hash(msgspec.json.decode(msgspec.json.encode(value), type=field.type))


class Scripted(Sampler):
    """The sampling table, given a played chase's dice and choices in place of its own."""

    def __init__(self, game):
        super().__init__(game.ruleset, {}, 0)
        answers = [entry for played in game.rounds for entry in played.entries if isinstance(entry, Answer)]
        self.choices = [entry.value for entry in answers if isinstance(entry.value, str)]
        rolls = [event for played in game.rounds for event in played.events if event.kind == "roll"]
        self.draws = [(face - 0.5) / event.dice.sides for event in rolls for face in event.faces]
        self.draw = lambda roll: self.draws.pop(0)

    def choose(self, who, decision, *about):
        return self.choices.pop(0)


def without_narration(state):
    state = state.copy()
    for who in state.people:
        who.rolled = None
    return repr(state)


@settings(max_examples=60)
@given(seed=seeds, people=st.booleans())
def test_the_sampler_and_play_reach_the_same_states_from_the_same_dice(name, seed, people):
    game, random = new_game(name, seed), Random(seed)
    setup = game.origin.setup
    for side in ("quarry", "pursuit") if people else ():
        setup = setup.with_sheets(side, tuple(sheet.but(chooses="person") for sheet in setup.sheets(side)))
    game.restart(setup)
    while game.prompt and game.state.round < 8:
        if game.prompt.kind == "choice" and random.random() < 0.5:
            game.answer(random.choice(game.prompt.options).id)
        else:
            game.step()
    table = Scripted(game)
    table.state = state = game.before(0).state
    for played in game.rounds:
        game.ruleset.advance(state, table)
        assert without_narration(state) == without_narration(played.state)
    assert table.draws == table.choices == []


def any_override(game, random):
    state, ruleset = game.state, game.ruleset
    who = random.choice([None, *state.people])
    name = who and who.name
    field, (_, annotation) = random.choice(list(overrides.settings(ruleset, state, who).items()))
    values = choices(annotation) or ([True, False] if bool in kinds(annotation) else [-5, 0, 1, 3, 40, 200, None])
    side = random.choice(["quarry", "pursuit"])
    return random.choice(
        [
            Override(field, name, random.choice(values)),
            Override(field, name, random.choice(values)),
            Override("lead", name, random.choice([0, 1, 2, 25, 300])),
            Override("status", name, random.choice([*ruleset.fates, "running", "left"])),
            Override("modifier", name, {"name": "Haste", "amount": random.randint(-30, 30), "rounds": 2}),
            Override("add", None, {"side": side, "sheet": state.setup.sheets(side)[0].model_dump(mode="json")}),
            Override("add", None, {"side": side, "sheet": {"name": random.choice(state.everyone).name}}),
            Override("end", None, random.choice([True, *Outcome])),
            Override("reopen"),
            Override("reopen"),
        ]
    )


@given(seed=seeds)
def test_play_goes_on_after_anything_that_the_game_master_does(name, seed):
    game, random = new_game(name, seed), Random(seed)
    for _ in range(25):
        list(wander(game, random, random.randint(0, 5)))
        before = snapshot(game)
        try:
            game.override(any_override(game, random))
        except ChaseError:
            assert snapshot(game) == before
        with suppress(ChaseError):
            game.change_roll(1)
        if game.prompt and game.prompt.refused:
            game.answer(random.choice(game.prompt.refused).id, allowed=True)
        check_picture(game)
        assert game.prompt or game.outcome
    loaded, notice = opening.restore(saved.dumps(game), rulesets.named)
    assert (snapshot(loaded), notice) == (snapshot(game), None)


def test_every_adjustable_field_exists(name):
    game = new_game(name, 0)
    found = {f for who in (None, *game.state.everyone) for f in overrides.settings(game.ruleset, game.state, who)}
    assert found >= set(game.ruleset.adjustable)


def test_the_game_master_can_set_the_lead(name):
    game = new_game(name, 0)
    while not game.state.begun:
        game.step()
    game.override(Override("lead", None, 1))
    assert game.ruleset.lead(game.state) == 1


def test_rules_and_setup_fields_are_explained(name):
    ruleset = rulesets.named(name)
    assert all(key == rule.id and key.startswith(f"{name}.") and rule.text for key, rule in ruleset.rules.items())
    assert {decision.name for decision in ruleset.decisions} == set(ruleset.tactics)
    setup = ruleset.setup()
    for model in (setup, *setup.sheets("quarry"), *setup.sheets("pursuit")):
        fields = type(model).model_fields
        assert [key for key, field in fields.items() if not field.description and key not in setup.sides] == []


def test_every_scenario_is_a_contest_and_survives_json(name):
    ruleset = rulesets.named(name)
    for scenario, setup in ruleset.scenarios.items():
        assert type(setup)(**setup.model_dump(mode="json")) == setup
        share = many(name, scenario, chases=300).share
        assert max(share.values()) < 0.9, scenario
        assert share[None] < 0.02, scenario
