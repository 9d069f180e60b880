"""Saved chases and recovery files."""

import errno
import json
import os
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.engine import errors
from chasewidgets.engine.journal import Override
from chasewidgets.storage import files, opening, recovery, saved
from chasewidgets.widgets.loading import chase_class
from tests.stories import Screen, answer, duel, start
from tests.test_contract import any_override, new_game, seeds, snapshot, wander

RELEASED = sorted(Path(__file__).with_name("saved").glob("*.json"))


def reopened(game):
    loaded, notice = opening.restore(saved.dumps(game), rulesets.named)
    assert notice is None
    return loaded


@pytest.mark.parametrize("name", rulesets.NAMES)
@given(seed=seeds)
def test_a_chase_resumes_from_any_moment_with_the_same_dice(name, seed):
    game, random = new_game(name, seed), Random(seed)
    for _ in wander(game, random, seed % 30):
        if random.random() < 0.2:
            try:
                game.override(any_override(game, random))
            except cw.ChaseError:
                continue
    loaded = reopened(game)
    assert snapshot(loaded) == snapshot(game)
    game.play(3)
    loaded.play(3)
    assert snapshot(loaded) == snapshot(game)


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_released_files_open_whole(path):
    """These files are never written again: each later release must open them as they are."""
    written, chase = json.loads(path.read_bytes()), cw.load(path)
    assert chase.notices == []
    texts = [event["text"] for played in written["rounds"] for event in played["events"]]
    loaded = [event.text if written["version"] == 1 else event.template for event in chase.events]
    assert loaded[: len(texts)] == texts
    assert (chase.round, len(chase.game.open.entries)) == (len(written["rounds"]) - 1, len(written["open_round"]))
    chase.play()
    assert chase.outcome


@pytest.mark.parametrize(("seed", "different"), [(None, 3), (7, 1)])
def test_a_chase_that_was_only_prepared_rolls_new_dice_unless_it_has_a_seed(seed, different, tmp_path):
    path = duel(seed=seed).save(tmp_path / "prepared.json")
    assert len({cw.load(path).game.origin.seed for _ in range(3)}) == different


def test_each_ruleset_has_a_released_file():
    assert {json.loads(path.read_bytes())["ruleset"] for path in RELEASED} == set(rulesets.NAMES)


@pytest.mark.parametrize(
    "changes",
    [
        [{"action": "status", "who": "Pip", "value": "gave up"}],
        [
            {"action": "end", "value": "caught"},
            {"action": "add", "value": {"side": "pursuit", "sheet": {"name": "Rex"}}},
        ],
    ],
)
def test_changes_that_only_format_1_allowed_do_not_cost_the_open_round(changes):
    written = json.loads(Path(__file__).with_name("saved").joinpath("foot-1.json").read_bytes())
    written["open_round"] += [{"type": "override", **change} for change in changes]
    game, notice = opening.restore(json.dumps(written).encode(), rulesets.named)
    assert (notice, game.outcome, len(game.open.entries)) == (None, "caught", 1 + len(changes))
    assert snapshot(reopened(game)) == snapshot(game)


def test_a_later_fix_to_a_rule_rewrites_nothing(tmp_path, monkeypatch):
    path = duel(13, 3).save(tmp_path / "chase.json")
    monkeypatch.setattr("chasewidgets.rulesets.track.rules.MARGIN_PER_POINT", 2)
    assert cw.load(path).lead == 3


def test_an_open_round_that_no_longer_fits_starts_again_with_a_notice(tmp_path):
    path = duel(13, 3, 15).save(tmp_path / "chase.json")
    data = json.loads(path.read_bytes())
    data["open_round"][0]["rule"] = "track.renamed"
    path.write_text(json.dumps(data))
    chase = cw.load(path)
    assert (chase.round, chase.prompt.actor) == (1, "Daggron")
    assert "starts again" in chase.notices[0]


def test_a_loaded_chase_can_be_undone(tmp_path):
    chase = cw.load(duel(13, 3).save(tmp_path / "chase.json"))
    chase.undo()
    assert (chase.round, chase.prompt.actor) == (0, "Adam")
    chase.redo()
    assert chase.lead == 3


def test_a_bom_crlf_and_reordered_keys_make_no_difference(tmp_path):
    chase = duel(13, 3, 15, quarry={"name": "Zoë 🐎"})
    path = chase.save(tmp_path / "chase.json")
    text = json.dumps(json.loads(path.read_bytes()), sort_keys=True, indent=4, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert cw.load(path).events == chase.events


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda content: content[:300], "cut off"),
        (lambda content: b"", "empty"),
        (lambda content: b"name,speed\n", "not a saved chase"),
        (lambda content: b"\x89PNG\r\n\x1a\n", "not a saved chase"),
        (lambda content: b'{"cells": []}', "not a saved chase"),
        (lambda content: b"[" * 100_000, "not a saved chase"),
        (lambda content: content.replace(b'"version": 2', b'"version": 3'), "newer"),
        (lambda content: content.replace(b'"track"', b'"os.system"'), "^Unknown ruleset"),
        (lambda content: content.replace(b'"goal": 10', b'"goal": -1'), "goal"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, edit, cause):
    path = duel(13, 3).save(tmp_path / "chase.json")
    path.write_bytes(edit(path.read_bytes()))
    with pytest.raises(cw.ChaseError, match=cause):
        cw.load(path)


def test_missing_and_oversized_files(tmp_path):
    with pytest.raises(cw.ChaseError, match="No such file"):
        cw.load(tmp_path / "none.json")
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    with pytest.raises(cw.ChaseError, match="too large"):
        cw.load(tmp_path / "huge.json")


def places(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list):
            yield from places(each)


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
@given(seed=seeds, junk=st.sampled_from([None, -1, 0, 10**30, 1.5, "", "x", [], {}, True, float("nan")]))
def test_an_edited_file_is_refused_or_plays_on(path, seed, junk):
    data, random = json.loads(path.read_bytes()), Random(seed)
    holder, key = random.choice(list(places(random.choice([data, data["rounds"][-1]["state"]]))))
    holder[key] = junk
    try:
        game, _ = opening.restore(json.dumps(data).encode(), rulesets.named)
    except cw.ChaseError:
        return
    chase = chase_class(game.ruleset.name).of(game)
    screen = Screen(chase)
    chase.play(3)
    assert screen.head["round"] == chase.round
    chase.close()


def edits(value):
    """Changes that keep a field's type, and so get past the decoder."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, list):
        return [value[:-1], value * 2]
    return {int: [-9, 0, 99], str: ["x"], dict: [{}]}.get(type(value), [99, "x"])


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_any_field_of_a_state_can_be_edited_with_no_other_error_than_ours(name):
    ruleset = rulesets.named(name)
    games = [start(name, scenario, seed=2) for scenario in ruleset.scenarios]
    game = max(games, key=lambda game: len(saved.dumps(game)))
    game.play(1)
    if game.outcome:
        game.rewind(0)
    data = json.loads(saved.dumps(game))
    for holder, key in list(places(data["rounds"][-1]["state"])):
        original = holder[key]
        for edit in edits(original):
            holder[key] = edit
            with suppress(cw.ChaseError):
                edited, _ = opening.restore(json.dumps(data).encode(), rulesets.named)
                for who in edited.state.everyone:
                    ruleset.lead(edited.state, who)
                    ruleset.conditions(edited.state, who)
                edited.play(2)
                assert edited.outcome or edited.state.round == game.state.round + 2
        holder[key] = original


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    path = duel(13, 3).save(tmp_path / "chase.json")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(cw.ChaseError, match="No space"):
        duel().save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert cw.load(path).lead == 3


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_only_play_in_the_widget_is_kept_for_recovery():
    duel(13, 3)
    Screen(duel(recovery=False)).send("round")
    assert recovery.recent() == []


def test_recovery_follows_undo_and_python_and_survives_half_a_line():
    chase = duel(head_start=9, goal=50, seed=1)
    screen = Screen(chase)
    for intent in ("round", "round", "undo", "step"):
        screen.send(intent)
    chase.override("Adam", speed=40)
    answer(chase, 3, 12)
    (kept,) = recovery.recent()
    with kept.path.open("ab") as file:
        file.write(b'{"keep":1,"rou')
    assert cw.load(kept.path).events == chase.events
    assert recovery.recent()[0].status == "The run for the airship (Daggron, Adam): movement track, in round 3"


def test_a_reset_leaves_the_earlier_chase_to_resume():
    screen = Screen(duel(head_start=9, goal=50))
    for intent in ("round", "round", "reset", "round"):
        screen.send(intent)
    assert sorted(cw.load(kept.path).round for kept in recovery.recent()) == [1, 2]


def test_a_full_disk_shows_in_the_widget_and_loses_nothing_once_it_clears(monkeypatch):
    chase = duel(head_start=20, goal=50)
    screen = Screen(chase)
    screen.send("round")
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", disk_full)
        screen.send("round")
        screen.send("round")
    assert "No space left" in screen.head["notices"][0]
    screen.send("round")
    assert screen.head["notices"] == []
    assert max(cw.load(kept.path).round for kept in recovery.recent()) == chase.round == 4


def test_the_launcher_keeps_what_it_puts_aside_and_lists_a_resumed_chase_once():
    launcher = cw.Launcher()
    answer(launcher.start("track", "airship"), 13, 3)
    for _ in range(3):
        launcher.start("track", "wolves")
        (airship,) = [each for each in recovery.recent() if "airship" in each.status]
        Screen(launcher).send("resume", file=airship.path.name)
        answer(launcher.chase, 9, 9)
    (kept,) = [each for each in recovery.recent() if "airship" in each.status]
    assert cw.load(kept.path).round == 4


def test_a_recovery_file_with_a_bom_crlf_and_no_last_newline_keeps_every_action():
    screen = Screen(duel(head_start=9, goal=50))
    for _ in range(2):
        screen.send("round")
    (kept,) = recovery.recent()
    kept.path.write_bytes(b"\xef\xbb\xbf" + kept.path.read_bytes().strip().replace(b"\n", b"\r\n"))
    assert cw.load(kept.path).round == 2


@pytest.mark.parametrize("wolves", [1, 30])
def test_play_stops_before_a_chase_is_too_large_to_save(wolves, monkeypatch):
    """The limits are a thousandth of the real ones."""
    monkeypatch.setattr(files, "MAX_FILE_BYTES", errors.MAX_FILE_BYTES // 1000)
    monkeypatch.setattr("chasewidgets.engine.play.MAX_CHASE_BYTES", errors.MAX_CHASE_BYTES // 1000)
    game = start("track", pursuers=[{"name": "Wolf"}] * wolves, goal=None, head_start=5000, seed=1)
    game.play(5)
    resumed = reopened(game)
    for each in (game, resumed):
        each.play(5000)
        assert (each.outcome, each.state.round) == ("stopped", game.state.round)
        assert "could not be saved" in each.events[-1].text
    assert snapshot(reopened(game)) == snapshot(game)


@pytest.mark.parametrize("change", [Override("note", None, "half \ud83d"), Override("lead", None, Fraction(3))])
def test_a_change_is_refused_or_can_be_saved(change):
    game = start("track", seed=1)
    with suppress(cw.ChaseError):
        game.override(change)
    assert snapshot(reopened(game)) == snapshot(game)


@pytest.mark.parametrize("text", ["{nobody} wins.", "{who wins."])
def test_a_sentence_that_cannot_be_worded_is_refused(text):
    data = json.loads(saved.dumps(duel(13, 3).game))
    data["rounds"][-1]["events"][-1] |= {"text": text, "values": {"who": ["person", "Adam"]}}
    with pytest.raises(cw.ChaseError, match="damaged: round 1"):
        opening.restore(json.dumps(data).encode(), rulesets.named)
