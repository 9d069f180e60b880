"""A ruleset of a user's own, with no lesson: pass two gates, each by the door or over the wall, or be caught."""

import chasewidgets as cw
from chasewidgets import engine as e

DCS = {"door": 5, "wall": 16}
WAY = e.Decision("way", "gate.way", "Which way?", lambda *_: [e.Option(id, id.title(), f"DC {DCS[id]}") for id in DCS])
RULES = [
    e.Rule("gate.way", "Ways", "Take the door or the wall."),
    e.Rule("gate.check", "Checks", "Meet the DC, or be caught."),
    e.Rule("gate.escape", "Escape", "Two gates passed is an escape."),
]


class Gates(e.Setup):
    quarry: e.Sheet
    pursuers: tuple[e.Sheet, ...]


class Gate(e.Ruleset):
    name, title, setup_type = "gate", "Two gates", Gates
    rules = e.rulebook({"Rules": RULES})
    scenarios = {"town": Gates(quarry={"name": "Ann"}, pursuers=[{"name": "Bo"}])}  # noqa: RUF012
    decisions = (WAY,)
    tactics = {"way": lambda *_: "door"}  # noqa: RUF012

    def enumerable(self, state):
        return True

    def play_round(self, state, table):
        [who] = state.fleeing
        if table.passes(who, "gate.check", "check", DCS[table.choose(who, WAY)], e.D20):
            who.position += 1
            table.tell(who, "gate.check", "{who} gets through.")
            who.fate = "escaped" if who.position == 2 else None
        else:
            who.fate = "caught"
        self.settle(state, table, "gate.check" if who.fate == "caught" else "gate.escape")


class GateChase(cw.Chase):
    ruleset = Gate()
