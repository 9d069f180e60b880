"""Hiding, searching, being passed over and sneaking away."""

from collections.abc import Iterator

from ....engine import D20, Decision, Option, Table, chance_of, running
from ..setup import MOUNTED
from ..state import ESCAPED, RUN, EvasionState, Racer
from .ground import apart, hindrance, weather, within

MOUNT_HIDE = -10
SNEAKING = 10
PER_TIME_HEARD = 5
PASS_BY = "pass"

Places = dict[int, list[Racer]]
"""Who is in each hiding place, by its index."""


def hide(chase: EvasionState, who: Racer, rule: str, table: Table) -> None:
    who.hidden, who.passed_over = True, False
    who.stealth = table.check(who, rule, "stealth check", None, **stealth(chase, who)).total


def stealth(chase: EvasionState, who: Racer) -> dict[str, int]:
    # A flier lands to hide, so the ground counts for them too.
    return {
        "stealth": who.sheet.stealth,
        f"{who.terrain} terrain": chase.setup.rows[who.terrain].hide,
        "poor visibility": chase.setup.murk,
        who.travel: MOUNT_HIDE if who.travel in MOUNTED else 0,
        **hindrance(chase, who),
    }


def slip_out_of_view(who: Racer, table: Table) -> None:
    """A hider is unseen from before their last move, whose length would tell the pursuers where they are."""
    table.tell(who, "evasion.outpace-hide", f"{who.name} looks for somewhere to hide.")
    who.hidden = True


def go_to_ground(chase: EvasionState, who: Racer, table: Table) -> None:
    table.tell(who, "evasion.hide", f"{who.name} goes to ground.")
    who.stopped, who.prone = True, False
    hide(chase, who, "evasion.hide", table)


def emerge(who: Racer) -> None:
    who.hidden = who.passed_over = False
    who.place = None


def notices(chase: EvasionState, who: Racer, rule: str, dc: int, table: Table, **parts: int) -> bool:
    perception = who.sheet.perception
    return table.passes(who, rule, "perception check", dc, D20, perception=perception, **parts, **weather(chase, who))


def listeners(chase: EvasionState, who: Racer) -> list[Racer]:
    return within(chase.setup.earshot, who, chase.chasing)


def lie_hidden(chase: EvasionState, who: Racer, table: Table) -> None:
    """A hider's turn."""
    who.maneuver = table.choose(who, HIDDEN)
    who.halted = who.maneuver != RUN
    if who.maneuver == RUN:
        emerge(who)
        table.tell(who, "evasion.hide", f"{who.name} breaks cover.")
    elif who.maneuver == "reroll":
        rule = "evasion.hide-reroll"
        hide(chase, who, rule, table)
        for pursuer in listeners(chase, who):
            if notices(chase, pursuer, rule, who.stealth, table):
                emerge(who)
                table.tell(pursuer, rule, f"{pursuer.name} spots {who.name} shifting about.")
                break
    elif who.maneuver == "sneak":
        sneak_away(chase, who, table)


def sneak_away(chase: EvasionState, who: Racer, table: Table) -> None:
    rule = "evasion.sneak-away"
    parts = {"stealth": who.sheet.stealth, "sneaking away": SNEAKING, **hindrance(chase, who)}
    total = table.check(who, rule, "stealth check", None, **parts).total
    for pursuer in running(chase.chasing):
        if notices(chase, pursuer, rule, total, table):
            who.times_heard += 1
            bonus = PER_TIME_HEARD * who.times_heard
            table.tell(pursuer, "evasion.sneak-fail", f"{pursuer.name} hears something: +{bonus} to search.")
            who.place = None
            hide(chase, who, "evasion.sneak-fail", table)
            return
    emerge(who)
    who.fate = ESCAPED
    who.escaped_by = min(apart(who, pursuer) for pursuer in running(chase.chasing))
    table.tell(who, rule, f"{who.name} doubles back and sneaks away.")


def search(chase: EvasionState, first: Racer, table: Table) -> None:
    """The pursuers have come to where `first` went to ground."""
    setup, searchers = chase.setup, listeners(chase, first)
    hiders = [who for who in within(setup.earshot, first, chase.fleeing) if who.hidden]
    table.tell(None, "evasion.search", "The trail ends here, and the pursuers cast about.", "pursuit")

    # Hiders name their places only now, so that nothing can give one away before the guesses are made.
    places: Places = {}
    for who in hiders:
        if who.place is not None:
            places.setdefault(who.place, []).append(who)
    exposed = []
    for who in hiders:
        if who.place is not None:
            continue
        roomy = with_room(chase, places)
        if roomy:
            place = int(table.choose(who, HIDING_PLACE, places)) - 1 if len(roomy) > 1 else roomy[0]
            places.setdefault(place, []).append(who)
        else:
            exposed.append(who)
    guesses: list[str] = []
    for who in searchers:
        only_one = len(setup.hiding_places) < 2 and not someone_runs(chase)
        guesses.append("1" if only_one else table.choose(who, SEARCH, tuple(guesses)))
    table.reveal()

    for who in exposed:
        found([who], searchers, "evasion.hide-group", f"There is no room for {who.name} to hide.", table)
    for who, guess in zip(searchers, guesses, strict=True):
        if guess == PASS_BY:
            table.tell(who, "evasion.passed-over", f"{who.name} runs on by.")
        elif setup.hiding_places:
            who.stopped = not who.prone
            look(chase, who, int(guess) - 1, places, table)
    for place, group in places.items():
        for who in group:
            who.passed_over = True
            who.place = place
            text = f"{who.name} is passed over in the {setup.hiding_places[place].name.lower()}, and may sneak away."
            table.tell(who, "evasion.passed-over", text, "quarry")


def look(chase: EvasionState, who: Racer, index: int, places: Places, table: Table) -> None:
    place, group, rule = chase.setup.hiding_places[index], places.get(index), "evasion.search"
    if group:
        worst = min(group, key=lambda each: each.stealth)
        label = "stealth to beat" if len(group) == 1 else "worst stealth of the group"
        dc = table.total(worst, rule, label, stealth_check=worst.stealth, concealment=place.concealment)
        heard = PER_TIME_HEARD * max([each.times_heard for each in group])
        if notices(chase, who, rule, dc, table, sounds_heard=heard):
            names = " and ".join(each.name for each in group)
            text = f"{who.name} searches the {place.name.lower()} and finds {names}."
            found(places.pop(index), [who], rule, text, table)
            return
    table.tell(who, rule, f"{who.name} searches the {place.name.lower()} and finds nobody.", who.side)


def found(group: list[Racer], finders: list[Racer], rule: str, text: str, table: Table) -> None:
    for who in group:
        emerge(who)
    # They were all in the one area, which is now the one spot.
    spot = min([who.position for who in group])
    for who in (*group, *finders):
        who.position = spot
    table.tell(None, rule, text)


def with_room(chase: EvasionState, places: Places) -> list[int]:
    return [n for n, place in enumerate(chase.setup.hiding_places) if len(places.get(n, ())) < place.room]


def someone_runs(chase: EvasionState) -> bool:
    return any(not who.hidden for who in running(chase.fleeing))


def _hidden_options(chase: EvasionState, who: Racer) -> Iterator[Option]:
    yield Option("still", "Keep still", f"Your stealth total is {who.stealth}.", rule="evasion.hide")
    refusal = None if who.passed_over else "the pursuers have not passed them over."
    yield Option("sneak", "Sneak away", "Stealth at +10. Unheard, you escape.", refusal, rule="evasion.sneak-away")
    better = chance_of(who.stealth + 1 - sum(stealth(chase, who).values()))
    hint = "A new stealth check, which anyone in earshot may notice."
    yield Option("reroll", "Hide better", hint, None, better, "evasion.hide-reroll")
    yield Option(RUN, "Break cover", "Run again, from a standing start.", rule="evasion.momentum")


def _place_options(chase: EvasionState, who: Racer, places: Places) -> Iterator[Option]:
    roomy = with_room(chase, places)
    for n, place in enumerate(chase.setup.hiding_places):
        hint = f"Room for {place.room}, {place.concealment:+} to stealth."
        yield Option(str(n + 1), place.name, hint, None if n in roomy else "it is full.")


def _search_options(chase: EvasionState, who: Racer, guesses: tuple[str, ...]) -> Iterator[Option]:
    for n, place in enumerate(chase.setup.hiding_places, 1):
        yield Option(str(n), place.name, "An ally is looking there." if str(n) in guesses else "Stop and search it.")
    refusal = None if someone_runs(chase) else "there is nobody else to chase."
    yield Option(PASS_BY, "Run on", "Keep your momentum for the others.", refusal, rule="evasion.passed-over")


HIDDEN = Decision("hidden", "evasion.hide", "You are in hiding. What now?", _hidden_options)
HIDING_PLACE = Decision("hiding place", "evasion.hide-group", "Where did you hide?", _place_options, secret=True)
SEARCH = Decision("search", "evasion.search", "Where do you search?", _search_options)
