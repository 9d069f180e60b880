"""Whole evenings at the table, played at random with the commands that the page sends."""

import json
import re
from itertools import count, islice
from random import Random

import msgspec
import pytest

from chasewidgets import odds, rulesets
from chasewidgets.controller.features import controller_for
from chasewidgets.engine import Game
from chasewidgets.engine.model import as_values
from chasewidgets.routes import decks
from chasewidgets.routes.presets import STUNTS
from chasewidgets.storage import opening, saved
from tests.routes.test_every_system import ALL_STUNTS, PIT, SIDE_DOOR, any_route, character, check_playable
from tests.test_contract import snapshot

SEEDS = 3
SPELLS = 24
"""Each is an interruption or two, and then some play."""
SECRET = "Hush"
"""Begins each of the game master's notes and modifiers."""
AUDIENCES = ("players", "quarry", "pursuit")


class Page:
    """A view in a browser. It adds up the frames that it is sent, and its jobs run only when it says so."""

    def __init__(self, board):
        self.board, self.pages, self.head, self.heard, self.jobs = board, [], None, [], {}
        board.on_message.append(self._hear)
        board.jobs.start = lambda name, work, delay=0: self.jobs.update({name: work})
        self.send("hello")

    def _hear(self, message):
        message = json.loads(msgspec.json.encode(message))
        self.heard.append(message)
        if message["type"] == "frame":
            self.pages = [page for page in self.pages if page["index"] < message["keep"]] + message["pages"]
            self.head = message["head"]

    def send(self, kind, /, **fields):
        """The last message that the command brings."""
        self.board.receive(json.loads(json.dumps({"type": kind, "request": 1, **fields})))
        reply = self.heard[-1]
        assert not reply.get("text", "").startswith(("Something went wrong", "That could not be read")), reply
        return reply

    def run(self, job, slices=None):
        for _ in islice(self.jobs.pop(job, ()), slices):
            pass

    def check_frames_add_up(self):
        pages, head = self.pages, self.head
        self.send("more", depth=len(self.board.game.rounds))
        assert head == self.head
        assert pages == self.pages[-len(pages) :]


class Evening:
    """A game master's page and the players' screens. Each click gives a command and its fields."""

    def __init__(self, name, seed):
        self.random, self.numbers = Random(f"{name} {seed}"), count(1)
        ruleset, random = rulesets.named(name), self.random
        sides = [[self.newcomer() for _ in range(random.randint(1, 3))] for _ in range(2)]
        fields = {"zones": any_route(random) if random.random() < 0.8 else (), "seed": 987_000_000 + seed}
        fields["gm_rolls"] = random.choice(["computer", "person"])
        setup = ruleset.between(*sides, fields)
        if random.random() < 0.3:  # These have mounts, bystanders and much else that a roster does not give.
            setup = ruleset.setup(random.choice(list(ruleset.scenarios)), **fields)
        self.sit_at(controller_for(Game(ruleset, setup)))

    def sit_at(self, controller):
        self.controller, self.game, self.page = controller, controller.game, Page(controller)
        self.screens = [Page(controller.player_view(side)) for side in AUDIENCES]
        self.to_undo, self.to_redo = [], []
        """What Undo and Redo should bring back, each with its next one last."""

    def fresh(self, word):
        return f"{word}{next(self.numbers)}"

    def newcomer(self):
        random = self.random
        ticks = {field: random.choice(["computer", "person"]) for field in ("rolls", "chooses")}
        ticks |= {"calls_totals": random.random() < 0.2, "alias": random.choice(["", "", "Stranger"])}
        several = {"count": 2, "as_one": random.random() < 0.5} if random.random() < 0.15 else {}
        return character(random, self.fresh("Name")).but(**ticks, **several)

    def someone(self):
        return self.random.choice(self.game.state.people).name

    def targets(self):
        return [self.someone() for _ in range(self.random.choice([0, 0, 1, 2]))]

    def typed(self, prompt):
        """What a person might give at a prompt. Now and then it is wrong."""
        random = self.random
        if random.random() < 0.01:
            return "banana"
        if prompt["kind"] == "choice":
            return random.choice(prompt["options"])["id"]
        if prompt["kind"] == "number":
            return str(random.randint(prompt.get("low", 0), prompt.get("high", 0)))
        faces = " ".join(str(random.randint(1, prompt["dice"]["sides"])) for _ in range(prompt["dice"]["count"]))
        return random.choice([faces] * 7 + [f"={random.randint(1, 30)}", f"=21 nat {faces}", f"adv 2 {faces}"])

    def row_ahead(self, picks):
        self.page.send("look_ahead", picks=picks)
        self.page.run("row")
        row = self.page.heard[-1]
        return [slot["prompt"] for slot in row.get("slots", ())], row.get("last", {})

    # The clicks

    def answer(self):
        prompt, random = self.page.head.get("prompt"), self.random
        if not prompt:
            return random.choice([("reopen", {}), ("undo", {}), ("reset", {}), ("answer", {"value": "1"})])
        if prompt.get("refused") and random.random() < 0.15:
            return "answer", {"value": random.choice(prompt["refused"])["id"], "allowed": random.random() < 0.8}
        return "answer", {"value": self.typed(prompt), "habit": random.random() < 0.2}

    def answer_row(self):
        prompts, last = self.row_ahead({})
        if not prompts:
            return self.press()
        picks = {each["key"]: self.typed(each) for each in prompts if each["kind"] == "choice"}
        if self.random.random() < 0.4:  # Same as last round.
            picks = {key: last[key] for key in picks if key in last}
        prompts, _ = self.row_ahead(picks)
        filled = self.random.choice([0.6, 1])
        row = {each["key"]: picks.get(each["key"]) or self.typed(each) for each in prompts}
        row = {key: said if self.random.random() < filled else "" for key, said in row.items()}
        if self.random.random() < 0.4:  # The first is answered in the prompt's own box.
            kind, fields = self.answer()
            return kind, {**fields, "row": row}
        return "answer_row", {"row": row}

    def press(self):
        return self.random.choice(["step", "step", "round"]), {}

    def take_back(self):
        return self.random.choice(["undo", "undo", "redo"]), {}

    def forget(self):
        name, decision, _ = self.random.choice(self.page.head["habits"] or [("Nobody", "way", "")])
        return "forget", {"name": name, "decision": decision}

    def tick(self):
        field = self.random.choice(["rolls", "chooses", "calls_totals"])
        return "control", {"name": self.someone(), "field": field, "person": self.random.random() < 0.6}

    def try_stunt(self):
        stunt = self.random.choice(ALL_STUNTS)
        stunt = as_values(STUNTS[stunt]) if isinstance(stunt, str) else stunt
        free = self.random.random() < 0.3
        return "try_stunt", {"who": self.someone(), "stunt": stunt, "targets": self.targets(), "free": free}

    def play_card(self):
        dealt = as_values(self.random.choice(decks.named(self.random.choice(decks.NAMES)).cards))
        return "play_card", {"card": self.random.choice([PIT, SIDE_DOOR, dealt, dealt]), "targets": self.targets()}

    def change_route(self):
        zones = any_route(self.random)[self.random.choice([0, 0, 3, 4]) :]
        return "change_route", {"values": {"zones": [as_values(zone) for zone in zones], "difficulty": "2"}}

    def change_setting(self):
        who = self.random.choice([None, self.someone(), self.someone(), self.someone()])
        settings = self.page.send("get_settings", who=who)["settings"]
        field = self.random.choice(
            [each["field"] for each in settings if each["field"]["name"] not in ("name", "alias")]
        )
        values = [each["value"] for each in field["choices"]] or ["-5", "0", "1", "3", "40", "200", ""]
        value = self.random.choice([True, False] if field["kind"] == "switch" else values)
        return "change_setting", {"who": who, "name": field["name"], "value": value}

    def disguise(self):
        changes = [
            ("name", self.fresh("Name")),
            ("alias", "Stranger"),
            ("alias", ""),
            ("hidden", True),
            ("hidden", False),
        ]
        name, value = self.random.choice([*changes, changes[0]])
        return "change_setting", {"who": self.someone(), "name": name, "value": value}

    def keep_a_secret(self):
        random, secret = self.random, self.fresh(SECRET)
        if random.random() < 0.2:
            return "add_note", {"note": secret}
        amount, lasts = random.choice(["-20", "2", "20", "adv", "dis"]), random.choice([None, 2, "next roll"])
        return "add_modifier", {"who": self.someone(), "modifier": secret, "amount": amount, "lasts": lasts}

    def join_or_leave(self):
        random = self.random
        arrival = {"rows": [as_values(self.newcomer())], "side": random.choice(AUDIENCES[1:])}
        return random.choice(
            [
                ("bring_in_from_roster", {**arrival, "hidden": random.random() < 0.5}),
                ("bring_in", {"who": self.someone(), "newcomer": random.choice(["", self.fresh("Name")])}),
                ("take_out", {"who": self.someone()}),
            ]
        )

    def correct_roll(self):
        page = self.random.choice(self.page.pages[-3:])
        rolls = [event for event in page["events"] if event["kind"] == "roll"]
        if not rolls:
            return self.press()
        roll = self.random.randrange(len(rolls))
        dice = self.typed(rolls[roll])
        return "correct_roll", {
            "round": page["index"],
            "roll": roll,
            "dice": dice,
            "anyway": self.random.random() < 0.7,
        }

    def prepare_the_next(self):
        self.controller.change_setup(self.controller.setup.but(title=self.fresh("Title")))
        return self.press()

    def start_over(self):
        random = self.random
        go_back = {"round": str(random.randint(0, self.game.state.round))}
        ending = {"ending": random.choice(["caught", "escaped", "stopped"])}
        return random.choice(
            [("reset", {}), ("go_back", go_back), ("go_back", {**go_back, "branch": True}), ("end_chase", ending)]
        )

    PLAYING = (answer, answer, answer, answer_row, press)
    MEDDLING = (
        *[take_back, try_stunt, change_setting, disguise] * 3, *[play_card, join_or_leave] * 2,
        forget, tick, change_route, keep_a_secret, correct_roll, start_over, prepare_the_next,
    )  # fmt: skip

    def click(self, among):
        kind, fields = self.random.choice(among)(self)
        print(kind, fields)  # A failure shows the clicks that led to it.
        before, unseen = snapshot(self.game), self.out_of_sight()
        turn = self.page.head["turn"]
        if self.page.send(kind, turn=turn, **fields)["type"] in ("error", "would_lose"):
            assert (snapshot(self.game), self.out_of_sight(), self.page.head["turn"]) == (before, unseen, turn)
        elif self.page.head["turn"] != turn:
            self.check_history(kind, before)
        if self.controller.companions:
            branch = self.controller.companions.pop().channel
            assert snapshot(self.game) == before
            self.sit_at(branch)

    # What must hold

    def out_of_sight(self):
        game = self.game
        return dict(game.held), len(game.history.undo), len(game.history.redo), self.controller.setup

    def check_history(self, kind, before):
        """One Undo takes back one click."""
        if kind in ("undo", "redo"):
            source, target = (self.to_undo, self.to_redo) if kind == "undo" else (self.to_redo, self.to_undo)
            assert not source or snapshot(self.game) == source.pop()
            target.append(before)
        else:
            self.to_undo.append(before)
            self.to_redo.clear()

    def check_screens(self):
        for page in (self.page, *self.screens):
            page.check_frames_add_up()
        state = self.game.state
        disguised = [name for who in state.people if who.sheet.alias for name in (who.name, *who.former_names)]
        for side, screen in zip(AUDIENCES, self.screens, strict=True):
            shown = json.dumps([screen.head, screen.pages])
            assert not re.search(f"{SECRET}|{self.game.origin.seed}", shown)
            assert not named_in(shown, disguised)
            hidden = [who.name for who in state.people if state.host(who).hidden and who.side != side]
            assert self.game.outcome or not named_in(json.dumps(screen.head), hidden)
            assert self.game.outcome or not named_in(shown, self.never_seen(hidden))

    def never_seen(self, hidden):
        """Those who joined in hiding, and have been in hiding at everything that has happened since."""
        events, first = self.game.events, self.game.before(0).state.names_used
        return [
            name
            for name in hidden
            if not self.game.state.named(name).former_names and name not in first
            if all(name in each.unseen for each in events if each.kind != "gm" and name in each.text)
            if not any(each.kind == "end" for each in events)
        ]

    def check_files(self):
        recorder = self.controller.recorder
        for content in (saved.dumps(self.game), *([recorder.path.read_bytes()] if recorder else [])):
            loaded, notice = opening.restore(content, rulesets.named)
            assert (snapshot(loaded), notice) == (snapshot(self.game), None)
            assert loaded.held == self.game.held
            resumed = Page(controller_for(loaded))
            assert resumed.board.setup == self.controller.setup
            assert resumed.pages[-1] == self.page.pages[-1]
            resumed.check_frames_add_up()
            assert resumed.pages == self.page.pages
            assert lasting(resumed.head) == lasting(self.page.head)
        if recorder and self.to_undo and self.game.history.undo[-1].origin is self.game.origin:
            loaded.undo()
            assert snapshot(loaded) == self.to_undo[-1]

    def check_odds(self):
        self.page.run("meter", slices=3)
        position, prompt = odds.Position.of(self.game), self.game.prompt
        found = odds.finish(odds.odds(position, samples=3, seed=1, max_rounds=10))
        assert sum(found.endings.values()) + found.unfinished == pytest.approx(1)
        choosing = bool(prompt and prompt.kind == "choice")
        assert (self.page.send("advice")["type"] != "error") == choosing
        self.page.run("advice", slices=2)
        if choosing:
            advice = odds.finish(odds.advice(position, samples=2, seed=1))
            assert [each.id for each in advice.options] == [each.id for each in prompt.options]


def lasting(head):
    """What the board shows, without what belongs to one sitting."""
    return {key: value for key, value in head.items() if key not in ("turn", "undo", "redo", "notices")}


def named_in(text, names):
    """Only the plain names that we made up are looked for: `Name3 2` might be a score, and `Guard` any word."""
    return set(names) & set(re.findall(r"Name\d+\b(?! \d)", text))


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("name", rulesets.NAMES)
def test_an_evening_of_anything_at_all(name, seed):
    evening = Evening(name, seed)
    longest = evening.random.choice([2, 5, 9])
    for spell in range(1, SPELLS + 1):
        for clicks, most in ((Evening.MEDDLING, 3), (Evening.PLAYING, longest)):
            for _ in range(evening.random.randint(1, most)):
                evening.click(clicks)
                check_playable(evening.game)
            evening.check_screens()
            if evening.random.random() < 0.1 or spell == SPELLS:
                evening.check_files()
                evening.check_odds()
