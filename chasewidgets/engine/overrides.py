"""The game master's changes. Each is a journal entry, checked and logged when its round is played."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, get_origin

import msgspec
from msgspec.structs import replace

from .allowed import in_words
from .annotations import kinds, tidied
from .dice import EDGES
from .errors import MAX_NAME, MAX_TEXT, ChaseError, field_error, shown, unknown
from .journal import Override
from .rules import GM_RULE
from .ruleset import FREE, AnyRuleset
from .setup import SIDES, Setup, Sheet, unused_name
from .state import LEFT, RUNNING, AnyParticipant, AnyState, Modifier, Outcome, running
from .table import Table, Who
from .words import Unit, as_typed, counted, match, plain, whole

MAX_MODIFIER = 1_000
Owner = Literal["participant", "sheet", "state", "setup"]
SET_ON_ANYONE = ("hidden", "name", "alias", "figure", "color", "portrait", "rolls", "chooses", "calls_totals")
"""The fields that can be set on anyone, whatever the rules."""
NEXT_ROLL = "next roll"


def settings(ruleset: AnyRuleset, state: AnyState, who: Who) -> dict[str, tuple[Owner, Any]]:
    """The fields that can be set on `who`, or with `None` on the chase: where each lives, and its type."""
    names = (*(SET_ON_ANYONE if who else ("gm_rolls", "scenery")), *ruleset.adjustable)
    if who and state.host(who) is not who:  # A companion is hidden when their transport is.
        names = tuple([name for name in names if name != "hidden"])
    moving, fixed = (who, who.sheet) if who else (state, state.setup)
    types = {each.name: each.type for each in msgspec.structs.fields(moving)}
    found: dict[str, tuple[Owner, Any]] = {}
    for name in names:
        if name in types and name != "name":
            found[name] = ("participant" if who else "state", types[name])
        elif name in type(fixed).model_fields:
            found[name] = ("sheet" if who else "setup", type(fixed).model_fields[name].rebuild_annotation())
    return found


def apply(ruleset: AnyRuleset, table: Table, override: Override) -> None:
    """Makes one change, or raises `ChaseError`."""
    who = None if override.who is None else table.state.named(override.who)
    if override.action in ACTIONS:
        ACTIONS[override.action](ruleset, table, who, override.value)
    elif not ruleset.act(table, who, override.action, override.value):
        _set(ruleset, table, who, override.action, override.value)


def _set(ruleset: AnyRuleset, table: Table, who: Who, name: str, value: object) -> None:
    state = table.state
    allowed = settings(ruleset, state, who)
    if name not in allowed:
        if not who and any(name in settings(ruleset, state, each) for each in state.everyone):
            raise ChaseError(f"Say whose {name} to change: override({state.fleeing[0].name!r}, {name}=...).")
        if who and name in settings(ruleset, state, None):
            raise ChaseError(f"The {name} belongs to the whole chase: override({name}=...).")
        raise unknown("field", name, [*allowed, "lead", *(["status"] if who else [])])
    owner, annotation = allowed[name]
    if owner == "setup":
        before = getattr(state.setup, name)
        _adopt(state, state.setup.but(**{name: value}))
        after = getattr(state.setup, name)
    elif who and owner == "sheet":
        before, sheet = getattr(who.sheet, name), who.sheet.but(**{name: value})
        _change_sheet(state, who, sheet)
        after = getattr(sheet, name)
    else:
        before, after = getattr(who or state, name), _converted(name, value, annotation)
        setattr(who or state, name, after)
    _note_change(table, who, name, before, after)
    ruleset.check_change(state, table, who, name)


def _converted(name: str, value: object, annotation: Any) -> object:
    """A typed value, as a field of the state holds it."""
    try:
        value = tidied(name, value, annotation)
        if isinstance(value, str):
            value = value.replace(",", " ").split() if get_origin(kinds(annotation)[0]) is tuple else value.strip()
        return msgspec.convert(value, annotation, strict=False)
    except msgspec.ValidationError:
        cause = f"should be {in_words(msgspec.json.schema(annotation))}; got {shown(value)}."
    except ChaseError as error:
        cause = str(error)
    raise field_error(name, cause)


def _note_change(table: Table, who: Who, name: str, before: object, after: object) -> None:
    what = f"{who.name}, {name.replace('_', ' ')}" if who else name.replace("_", " ").capitalize()
    if name == "portrait":
        table.note(f"{what}: {'a new one' if after else 'none'}.")
        return
    table.note(f"{what}: {as_typed(before) or 'none'} is changed to {as_typed(after) or 'none'}.")


def _change_sheet(state: AnyState, who: AnyParticipant, sheet: Sheet) -> None:
    sheets = tuple(
        each.with_people(lambda person: sheet if person.name == who.name else person)
        for each in state.setup.sheets(who.side)
    )
    _adopt(state, state.setup.with_sheets(who.side, sheets))


def _adopt(state: AnyState, setup: Setup) -> None:
    state.setup = setup
    for side in SIDES:
        for who, sheet in zip(state.team(side), setup.sheets(side), strict=False):
            who.sheet = sheet
            for companion, own_sheet in zip(who.companions, sheet.companions, strict=True):
                companion.sheet = own_sheet


def _lead(ruleset: AnyRuleset, table: Table, who: Who, value: object) -> None:
    state = table.state
    who = who and state.host(who)
    lead = whole("lead", value, *ruleset.lead_range, Unit(ruleset.unit))
    before = ruleset.lead(state, who)
    for each in [who] if who else running(state.fleeing) or state.fleeing:
        ruleset.shift(state, each, lead - before if each.side == "quarry" else before - lead)
    _note_change(table, who, "lead", before, ruleset.lead(state, who))


def status_named(ruleset: AnyRuleset, who: Who, value: object) -> str:
    who = _someone(who, "a status")
    status = match("status", value, (RUNNING, *ruleset.fates, LEFT))
    if status not in ruleset.statuses(who):
        raise ChaseError(f"Only a pursuer can be {status}. {who.name} can be: {', '.join(ruleset.statuses(who))}.")
    return status


def _status(ruleset: AnyRuleset, table: Table, who: Who, value: object) -> None:
    state, status = table.state, status_named(ruleset, who, value)
    assert who
    if (host := state.host(who)) is not who:
        raise ChaseError(f"{who.name} travels with {host.name}, and has no status of their own. Change their HP.")
    if status == LEFT and all(each is who or each.fate == LEFT for each in state.team(who.side)):
        raise ChaseError(f"{who.name} is the last of their side: end the chase instead.")
    who.fate = None if status == RUNNING else status
    table.note(f"{who.name} leaves the chase." if status == LEFT else f"{who.name}'s status is now: {status}.")
    if state.outcome and status == RUNNING and running(state.rivals(who)):
        _reopen(ruleset, table, None, True)
    elif state.outcome in (None, *Outcome.by_fates()):
        ruleset.settle(state, table)


def _add(ruleset: AnyRuleset, table: Table, _: Who, value: object) -> None:
    if not isinstance(value, Mapping) or not isinstance(value.get("sheet"), Mapping):
        raise ChaseError("add: give the newcomer's sheet, such as {'name': 'Guard'}.")
    state, setup = table.state, table.state.setup
    side = setup.side_named(value.get("side"))
    if state.outcome and not value.get("even_if_over"):  # Older saved chases may have done this.
        raise ChaseError("The chase is over. Reopen it to bring someone in.")
    sheet = _with_free_names(value["sheet"], setup.sheets(side)[0].companions_field, set(state.names_used))
    lead = ruleset.lead(state)
    _adopt(state, setup.with_sheets(side, (*setup.sheets(side), sheet)))
    who = ruleset.seat(state, state.setup.sheets(side)[-1], side)
    who.hidden = who.hidden or value.get("hidden") is True
    behind = ruleset.lead(state, who) - lead
    ruleset.shift(state, who, behind if side == "pursuit" else -behind)
    table.note(f"{who.name} joins the {side}{', unseen' if who.hidden else ''}.")
    table.tell(who, GM_RULE, "{who} joins the pursuit." if side == "pursuit" else "{who} joins the flight.")
    if value.get("lead") is not None:
        _lead(ruleset, table, who, value["lead"])


def _with_free_names(sheet: Any, companions_field: str, taken: set[str]) -> Any:
    """A newcomer and their companions take the numbered names, so that nobody in the chase has to change theirs."""
    if not isinstance(sheet, Mapping) or not isinstance(sheet.get("name"), str):
        return sheet
    renamed = {**sheet, "name": unused_name(sheet["name"].strip(), taken)}
    taken.add(renamed["name"])
    if isinstance(companions := sheet.get(companions_field), list | tuple):
        renamed[companions_field] = [_with_free_names(each, "", taken) for each in companions]
    return renamed


def _rename(ruleset: AnyRuleset, table: Table, who: Who, value: object) -> None:
    state = table.state
    who = _someone(who, "a name")
    name = _text("name", value, MAX_NAME)
    if name in state.names_used and state.named(name) is not who:
        raise ChaseError(f"Someone is already called {name}.")
    table.note(f"{who.name} is now called {name}.")
    _change_sheet(state, who, who.sheet.but(name=name))
    state.habits = tuple(replace(each, chooser=name) if each.chooser == who.name else each for each in state.habits)
    who.former_names += (who.name,)
    who.name = name


def _modifier(ruleset: AnyRuleset, table: Table, who: Who, value: object) -> None:
    who = _someone(who, "a modifier")
    if not isinstance(value, Mapping):
        raise ChaseError("modifier: needs a name and an amount.")
    name = _text("modifier", value.get("name"), MAX_NAME)
    amount, edge = modifier_worth("A modifier's amount", value.get("amount"))
    on = match("rule", value["on"], ruleset.rules) if value.get("on") else ""
    rounds = value.get("rounds")
    if isinstance(rounds, str) and plain(rounds).removeprefix("the ") == NEXT_ROLL:
        modifier, lasting = Modifier(name, amount, on, once=True, edge=edge), "the next roll"
    elif rounds is None or (isinstance(rounds, str) and not rounds.strip()):
        modifier, lasting = Modifier(name, amount, on, edge=edge), "the rest of the chase"
    else:
        rounds = whole("rounds", rounds, 1, 1000, Unit("round"))
        # A round in which they have already rolled is not one of its rounds.
        modifier = Modifier(name, amount, on, rounds=rounds + table.has_rolled(who, on), edge=edge)
        lasting = counted(rounds, "round")
    others = tuple(each for each in who.modifiers if each.name != name)
    who.modifiers = (*others, modifier) if amount or edge else others
    if amount or edge:
        table.note(f"{who.name} has {EDGES.get(edge) or f'{amount:+}'} from {name} for {lasting}.")
    else:
        table.note(f"{name} ends for {who.name}.")


def modifier_worth(what: str, value: object) -> tuple[int, Literal[-1, 0, 1]]:
    """The amount and the edge in a number, or in the word advantage or disadvantage."""
    word = plain(value) if isinstance(value, str) else ""
    if word in ("adv", "advantage"):
        return 0, 1
    if word in ("dis", "disadv", "disadvantage"):
        return 0, -1
    return whole(what, value, -MAX_MODIFIER, MAX_MODIFIER), 0


def _note(ruleset: AnyRuleset, table: Table, _: Who, value: object) -> None:
    table.note(f"Note: {_text('note', value, MAX_TEXT)}")


def _end(ruleset: AnyRuleset, table: Table, _: Who, value: object) -> None:
    outcome = Outcome(match("ending", "stopped" if value is True else value, Outcome))
    runners = [who for who in table.state.fleeing if who.fate != LEFT]
    for who in runners:
        free = who.fate in FREE
        if outcome is Outcome.ESCAPED or (outcome is Outcome.CAUGHT and free):
            who.fate = outcome.value
            who.hidden = who.hidden and outcome is Outcome.ESCAPED
    table.note(f"Ended as: {outcome}.")
    table.end(outcome, GM_RULE, f"The chase is over: {outcome}.")


def _reopen(ruleset: AnyRuleset, table: Table, _: Who, value: object) -> None:
    state = table.state
    if state.outcome is None:
        raise ChaseError("The chase has not ended, so there is nothing to reopen.")
    state.outcome = None
    for team in (state.fleeing, state.chasing):
        for who in [] if running(team) else team:
            who.fate = LEFT if who.fate == LEFT else None
    ruleset.reopen(state)
    tell_reopened(table)


def tell_reopened(table: Table) -> None:
    table.note("Reopened.")
    table.tell(None, GM_RULE, "The chase goes on after all.")


def _ask_again(ruleset: AnyRuleset, table: Table, _: Who, value: object) -> None:
    state = table.state
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise ChaseError(f"ask_again: give a person's name and a decision's, not {shown(value)}.")
    state.habits = tuple(each for each in state.habits if [each.chooser, each.decision] != value)


def _someone(who: Who, what: str) -> AnyParticipant:
    if who is None:
        raise ChaseError(f"Say who gets {what}: give their name first.")
    return who


def _text(what: str, value: object, limit: int) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= limit or re.search("[\ud800-\udfff]", value):
        raise ChaseError(f"{what} must be text of 1 to {limit:,} characters, not {shown(value)}.")
    return value.strip()


ACTIONS: dict[str, Callable[[AnyRuleset, Table, Who, object], None]] = {
    "lead": _lead,
    "status": _status,
    "add": _add,
    "name": _rename,
    "modifier": _modifier,
    "note": _note,
    "end": _end,
    "reopen": _reopen,
    "ask_again": _ask_again,
}
