"""Recovery files, written and resumed with no widget."""

import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.engine import Game
from chasewidgets.storage import files, opening, recovery
from tests.test_contract import any_override, new_game, seeds, snapshot, wander

TRACK = rulesets.named("track")


def recorded(game, resumed=None):
    recorder = recovery.Recorder(game, resumed)
    game.on_change.append(recorder.record)
    recorder.start()
    return game


def long_duel():
    return recorded(Game(TRACK, TRACK.setup("airship", head_start=20, goal=90, seed=1)))


def resumed():
    """The newest chase in the list, kept for recovery in its turn."""
    path = recovery.recent()[0].path
    game, notice = opening.restore(files.read(path), rulesets.named)
    assert notice is None
    return recorded(game, path.name)


def test_a_chase_is_kept_before_its_first_roll():
    game = long_duel()
    assert snapshot(resumed()) == snapshot(game)
    assert len(recovery.recent()) == 1


def test_resets_with_no_play_between_them_do_not_crowd_the_list():
    game = long_duel()
    game.play(2)
    for goal in (30, 40, 50):
        game.restart(game.origin.setup.but(goal=goal))
    kept = [cw.load(each.path) for each in recovery.recent()]
    assert sorted((chase.round, chase.setup.goal) for chase in kept) == [(0, 50), (2, 90)]
    for _ in range(3):
        game.undo()
    assert [cw.load(each.path).round for each in recovery.recent()] == [2]


def test_a_chase_that_was_resumed_elsewhere_is_listed_again_once_it_is_played_on():
    game = long_duel()
    game.play(1)
    (first,) = recovery.recent()
    resumed()
    game.play(3)
    for path in recovery.folder().iterdir():  # A disk's clock may be too coarse to tell which was written last.
        os.utime(path, (2000, 2000) if path == first.path else (1000, 1000))
    assert [cw.load(each.path).round for each in recovery.recent()] == [4, 1]


@pytest.mark.parametrize("recovered", [True, False])
def test_a_setup_that_waits_for_reset_outlasts_the_kernel(recovered, tmp_path):
    chase = cw.TrackChase(head_start=20, goal=90, seed=1)
    chase.keep_for_recovery()
    chase.play(2)
    chase.setup = {"goal": 50}
    chase = cw.load(chase.controller.recorder.path if recovered else chase.save(tmp_path / "chase.json"))
    assert (chase.round, chase.game.state.setup.goal) == (2, 90)
    assert chase.notices == ["A changed setup is waiting. Reset starts it."]
    chase.undo()
    assert chase.round < 2
    chase.reset()
    assert (chase.game.state.setup.goal, chase.notices) == (50, [])


def test_a_damaged_line_is_named_by_its_number():
    long_duel().play(1)
    first, second = recovery.recent()[0].path.read_bytes().splitlines(keepends=True)
    with pytest.raises(cw.ChaseError, match="damaged: line 3: "):
        opening.restore(first + second + b"\0\0\n" + second, rulesets.named)


def test_a_rewind_can_be_undone_after_two_resumes():
    game = long_duel()
    game.play(4)
    game.rewind(1)
    resumed()
    game = resumed()
    assert game.state.round == 1
    game.undo()
    assert game.state.round == 4


def test_undo_takes_back_a_changed_roll_after_a_resume():
    game = long_duel()
    game.answer(13)
    game.change_roll(2)
    game = resumed()
    game.undo()
    assert [entry.value for entry in game.open.entries] == [(13,)]


@pytest.mark.parametrize("name", rulesets.NAMES)
@given(seed=seeds)
def test_undo_and_redo_go_the_same_way_after_a_resume(name, seed):
    game, random = new_game(name, seed), Random(seed)
    kept_from = random.randrange(10)
    actions = [game.undo, game.undo, game.redo, lambda: game.rewind(random.randint(0, game.state.round))]
    actions += [lambda: game.change_roll(1), lambda: game.override(any_override(game, random))]
    for step in range(20):
        if step == kept_from:
            recorded(game)
        list(wander(game, random, random.randrange(3)))
        with suppress(cw.ChaseError):
            random.choice(actions)()
    twin = resumed()
    for action in ["redo"] * 2 + ["undo"] * 12 + ["redo"] * 3:
        getattr(game, action)()
        getattr(twin, action)()
        assert snapshot(twin) == snapshot(game)


def test_a_file_that_would_pass_the_limit_is_continued_in_a_new_one(monkeypatch):
    for module in (files, recovery):
        monkeypatch.setattr(module, "MAX_FILE_BYTES", 20_000)
    game = long_duel()
    for _ in range(40):
        game.play_round()
        game.undo()
    game.play(2)
    assert len(list(recovery.folder().iterdir())) > 1
    (kept,) = recovery.recent()
    assert cw.load(kept.path).events == game.events


def test_what_cannot_be_read_is_left_out_of_the_list_and_the_rest_stays():
    long_duel().play(2)
    (kept,) = recovery.recent()
    (recovery.folder() / "gone.chaselog").symlink_to("nowhere")
    (recovery.folder() / "folder.chaselog").mkdir()
    for name, content in {"empty": b"", "binary": b"\xff\0\n", "list": b"[]\n", "deep": b'{"a":' * 10**5}.items():
        (recovery.folder() / f"{name}.chaselog").write_bytes(content)
    assert recovery.recent() == [kept]


def test_a_recovery_file_from_release_0_2_opens_whole(tmp_path):
    """That release wrote this file and showed these figures. It was played, undone, rewound and redone."""
    renamed = tmp_path / "chase.json"
    renamed.write_bytes(Path(__file__).with_name("saved").joinpath("vehicle-1.chaselog").read_bytes())
    chase = cw.load(renamed)
    assert (chase.notices, chase.round, chase.lead, len(chase.game.open.entries)) == ([], 2, 19, 2)
    assert (chase.prompt.actor, chase.prompt.rule) == ("Mara", "vehicle.step-check")
    chase.play()
    assert chase.outcome


@given(line=st.integers(0, 3), keep=st.sampled_from([-1, 0, 1, 2, 9, None]))
def test_a_change_that_does_not_fit_is_refused_or_plays_on(line, keep):
    game = long_duel()
    game.play(2)
    game.rewind(1)
    game = resumed()
    for action in (game.play_round, game.undo, game.step):
        action()
    lines = [json.loads(each) for each in recovery.recent()[0].path.read_bytes().splitlines()]
    (lines[line] if line else lines[0]["undo"][-1])["keep"] = keep
    with suppress(cw.ChaseError):
        game, _ = opening.restore("\n".join(map(json.dumps, lines)).encode(), rulesets.named)
        for action in [game.undo] * 5 + [game.redo] * 5:
            action()
            assert [played.state.round for played in game.rounds] == list(range(len(game.rounds)))


@pytest.mark.parametrize("in_one_line", [False, True])
def test_the_recent_list_reads_only_the_end_of_a_long_chase(monkeypatch, in_one_line):
    game = recorded(Game(TRACK, TRACK.setup("airship", title='A,"status": "B"}', head_start=500, goal=1000, seed=1)))
    for _ in range(1 if in_one_line else 100):
        game.play(100 if in_one_line else 1)
    sizes, read = [], files.read

    def measured_read(*arguments, **options):
        sizes.append(len(content := read(*arguments, **options)))
        return content

    monkeypatch.setattr(files, "read", measured_read)
    [kept] = recovery.recent()
    assert kept.status == 'A,"status": "B"} (Daggron, Adam): movement track, in round 101'
    assert sum(sizes) < kept.path.stat().st_size / 5
