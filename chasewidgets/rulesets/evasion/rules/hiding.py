"""Hiding, searching, being passed over and sneaking away."""

from collections.abc import Iterator

from ....engine import D20, Decision, Option, Table, chance_that, running
from ..state import ESCAPED, RUN, EvasionState, Racer
from .bonuses import hiding, hindrance, perception
from .ground import apart, within

SNEAKING = 10
PER_TIME_HEARD = 5
PASS_BY = "pass"

Places = dict[int, list[Racer]]
"""Who is in each hiding place, by its index."""


def stealth_check(chase: EvasionState, who: Racer, rule: str, table: Table) -> int:
    return table.check(who, rule, "stealth check", None, **hiding(chase, who)).total


def slip_out_of_view(who: Racer, table: Table) -> None:
    """A hider is unseen from before their last move, whose length would tell the pursuers where they are."""
    table.tell(who, "evasion.outpace-hide", "{who} looks for somewhere to hide.")
    who.hiding = who.hidden = True


def hide(chase: EvasionState, who: Racer, rule: str, table: Table) -> None:
    who.stopped = True
    who.prone = who.passed_over = False
    who.place = None
    who.stealth = stealth_check(chase, who, rule, table)
    table.tell(who, rule, "{who} goes to ground, with a stealth total of {stealth}.", stealth=who.private(who.stealth))


def emerge(who: Racer) -> None:
    who.hiding = who.hidden = who.passed_over = False
    who.place = None


def first_to_notice(chase: EvasionState, pursuers: list[Racer], rule: str, dc: int, table: Table) -> Racer | None:
    for who in pursuers:
        if table.passes(who, rule, "perception check", dc, D20, **perception(chase, who)):
            return who
    return None


def listeners(chase: EvasionState, who: Racer) -> list[Racer]:
    return within(chase.setup.earshot, who, chase.chasing)


def lie_hidden(chase: EvasionState, who: Racer, table: Table) -> None:
    """A hider's turn."""
    who.maneuver = table.choose(who, HIDDEN)
    who.halted = who.maneuver != RUN
    if who.maneuver == RUN:
        emerge(who)
        table.tell(who, "evasion.hide", "{who} breaks cover.")
    elif who.maneuver == "reroll":
        hide_better(chase, who, table)
    elif who.maneuver == "sneak":
        sneak_away(chase, who, table)
    else:
        table.tell(who, "evasion.hide", "{who} keeps still.")


def hide_better(chase: EvasionState, who: Racer, table: Table) -> None:
    rule = "evasion.hide-reroll"
    who.passed_over = False
    who.stealth = stealth_check(chase, who, rule, table)
    if pursuer := first_to_notice(chase, listeners(chase, who), rule, who.stealth, table):
        emerge(who)
        table.tell(pursuer, rule, "{who} spots {hider} shifting about.", hider=who)
    else:
        table.tell(who, rule, "{who} shifts unnoticed, to a stealth total of {total}.", total=who.private(who.stealth))


def sneak_away(chase: EvasionState, who: Racer, table: Table) -> None:
    rule = "evasion.sneak-away"
    pursuers = running(chase.chasing)
    parts = {"stealth": who.sheet.stealth, "sneaking away": SNEAKING, **hindrance(chase, who)}
    total = table.check(who, rule, "stealth check", None, **parts).total
    if pursuer := first_to_notice(chase, pursuers, rule, total, table):
        who.times_heard += 1
        text = "{who} hears [{hider} creeping off|something]: {bonus:+} to search."
        table.tell(pursuer, "evasion.sneak-fail", text, hider=who, bonus=PER_TIME_HEARD * who.times_heard)
        hide(chase, who, "evasion.sneak-fail", table)
    else:
        emerge(who)
        who.fate = ESCAPED
        who.escaped_by = min(apart(who, pursuer) for pursuer in pursuers)
        table.tell(who, rule, "{who} doubles back and sneaks away.")


def search(chase: EvasionState, first: Racer, table: Table) -> None:
    """The pursuers have come to where `first` went to ground."""
    setup = chase.setup
    searchers = listeners(chase, first)
    hiders = [who for who in within(setup.earshot, first, chase.fleeing) if who.hiding]
    table.tell(None, "evasion.search", "The trail ends here, and {searchers:casts/cast} about.", searchers=searchers)

    places = name_places(chase, hiders, table)
    guesses: list[str] = []
    for who in searchers:
        no_choice = len(setup.hiding_places) < 2 and not someone_runs(chase)
        guesses.append("1" if no_choice else table.choose(who, SEARCH, tuple(guesses)))
    table.reveal()
    table.step("Search")

    for place, group in places.items():
        for who in group:
            who.place = place
    for who in hiders:
        if who.place is None:
            found([who], searchers)
            table.tell(who, "evasion.hide-group", "There is no room for {who} to hide.")
    heard = PER_TIME_HEARD * max(who.times_heard for who in hiders)
    for who, guess in zip(searchers, guesses, strict=True):
        if guess == PASS_BY:
            table.tell(who, "evasion.passed-over", "{who} runs on by.")
        elif setup.hiding_places:
            look(chase, who, int(guess) - 1, hiders, heard, table)
    for who in hiders:
        if who.place is not None:
            who.passed_over = True
            text = "{who} is passed over in the {place}, and may sneak away."
            table.tell(who, "evasion.passed-over", text, place=setup.hiding_places[who.place].name.lower())


def name_places(chase: EvasionState, hiders: list[Racer], table: Table) -> Places:
    """Where there is room for each hider. It stays out of the state until the guesses are made, to keep it secret."""
    places: Places = {}
    for who in hiders:
        if who.place is not None:
            places.setdefault(who.place, []).append(who)
    for who in hiders:
        if who.place is None and (roomy := with_room(chase, places)):
            place = int(table.choose(who, HIDING_PLACE, places)) - 1 if len(roomy) > 1 else roomy[0]
            places.setdefault(place, []).append(who)
    return places


def look(chase: EvasionState, who: Racer, index: int, hiders: list[Racer], heard: int, table: Table) -> None:
    rule = "evasion.search"
    place = chase.setup.hiding_places[index]
    who.stopped = not who.prone
    # They roll wherever they look, and against no DC, or the roll itself would give the place away.
    total = table.check(who, rule, "perception check", None, **perception(chase, who), sounds_heard=heard).total
    if group := [each for each in hiders if each.place == index]:
        worst = min(group, key=lambda each: each.stealth)
        label = "stealth to meet" if len(group) == 1 else "worst stealth of the group"
        if total >= table.total(worst, rule, label, stealth_check=worst.stealth, concealment=place.concealment):
            found(group, [who])
            table.tell(
                who, rule, "{who} searches the {place} and finds {group}.", place=place.name.lower(), group=group
            )
            return
    table.tell(who, rule, "{who} searches the {place} and finds nobody.", place=place.name.lower())


def found(group: list[Racer], finders: list[Racer]) -> None:
    for who in group:
        emerge(who)
    # They were all in the one area, which is now the one spot.
    spot = min([who.position for who in group])
    for who in (*group, *finders):
        who.position = spot


def with_room(chase: EvasionState, places: Places) -> list[int]:
    return [n for n, place in enumerate(chase.setup.hiding_places) if len(places.get(n, ())) < place.room]


def someone_runs(chase: EvasionState) -> bool:
    return any(not who.hiding for who in running(chase.fleeing))


def _hidden_options(chase: EvasionState, who: Racer) -> Iterator[Option]:
    yield Option("still", "Keep still", f"Your stealth total is {who.stealth}.", rule="evasion.hide")
    refusal = None if who.passed_over else "the pursuers have not passed them over."
    yield Option("sneak", "Sneak away", "Stealth at +10. Unheard, you escape.", refusal, rule="evasion.sneak-away")
    hint = "A new stealth check, which anyone in earshot may notice."
    yield Option("reroll", "Hide better", hint, rule="evasion.hide-reroll")
    yield Option(RUN, "Break cover", "Run again, from a standing start.", rule="evasion.momentum")


def _hidden_chance(option: str, chase: EvasionState, who: Racer) -> float | None:
    def improves(chase: EvasionState, who: Racer, table: Table) -> bool:
        return stealth_check(chase, who, "evasion.hide-reroll", table) > who.stealth

    return chance_that(improves, chase, who) if option == "reroll" else None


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


HIDDEN = Decision("hidden", "evasion.hide", "You are in hiding. What now?", _hidden_options, chance=_hidden_chance)
HIDING_PLACE = Decision(
    "hiding place", "evasion.hide-group", "Where did you hide?", _place_options, secret=True, private=True
)
SEARCH = Decision("search", "evasion.search", "Where do you search?", _search_options)
