"""A ruleset of a user's own, to try routes on: each swims a d20 of feet a round, and 100 ft clear is an escape."""

import chasewidgets as cw
from chasewidgets import engine as e
from chasewidgets import routes
from chasewidgets.characters import CharacterSheet


class Swim(routes.RouteSetup):
    quarry: e.Team[CharacterSheet]
    pursuers: tuple[CharacterSheet, ...]


class Rapids(routes.RouteRuleset):
    name, title, setup_type = "rapids-route", "The rapids", Swim
    rules = e.rulebook({"Rules": [e.Rule("rapids.swim", "Swimming", "Swim 1d20 ft.", "house")]})
    scenarios = {"river": Swim(quarry={"name": "Otter"}, pursuers=[{"name": "Bailiff"}])}  # noqa: RUF012

    def place(self, state, who):
        who.position = 50 if who.side == "quarry" else 0

    def play_round(self, state, table):
        for who in e.running(state.everyone):
            who.pace = table.contest(who, "rapids.swim", "feet swum", e.D20)
            who.position += who.pace
        for who in e.running(state.fleeing):
            if not 0 < self.lead(state, who) < 100:
                who.fate = "caught" if self.lead(state, who) <= 0 else "escaped"
        self.settle(state, table, "rapids.swim")


class RapidsChase(cw.Chase):
    ruleset = Rapids()
