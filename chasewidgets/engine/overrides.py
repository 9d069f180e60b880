"""The game master's changes. Each is a journal entry, checked and logged when its round is played."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, get_origin

import msgspec

from .allowed import in_words
from .annotations import kinds, tidied
from .errors import MAX_NAME, MAX_TEXT, ChaseError, shown, unknown
from .journal import Override
from .rules import GM_RULE
from .ruleset import AnyRuleset
from .setup import SIDES, Setup, Side
from .state import LEFT, AnyParticipant, AnyState, Modifier, Outcome, running
from .words import as_typed, counted, match, whole

if TYPE_CHECKING:
    from .play import PlayTable

RUNNING = "running"
Owner = Literal["participant", "sheet", "state", "setup"]
Who = AnyParticipant | None


def settings(ruleset: AnyRuleset, state: AnyState, who: Who) -> dict[str, tuple[Owner, Any]]:
    """The fields that can be set on `who`, or with `None` on the chase: where each lives, and its type."""
    names = ("rolls", "chooses", *ruleset.adjustable) if who else ("gm_rolls", "scenery", *ruleset.adjustable)
    moving, fixed = (who, who.sheet) if who else (state, state.setup)
    types = {each.name: each.type for each in msgspec.structs.fields(moving)}
    found: dict[str, tuple[Owner, Any]] = {}
    for name in names:
        if name in types:
            found[name] = ("participant" if who else "state", types[name])
        elif name in type(fixed).model_fields:
            found[name] = ("sheet" if who else "setup", type(fixed).model_fields[name].annotation)
    return found


def apply(override: Override, table: PlayTable) -> None:
    """Makes one change, or raises `ChaseError`."""
    if override.action in BETWEEN_ROUNDS and table.underway:
        _defer(override, table)
        return
    who = None if override.who is None else table.state.named(override.who)
    if override.action in ACTIONS:
        ACTIONS[override.action](table, who, override.value)
    else:
        _set(table, who, override.action, override.value)


def _defer(override: Override, table: PlayTable) -> None:
    """The rules are holding lists of participants, so the change is tried on a copy, and made when they finish."""
    trial = table.rehearsal()
    for each in (*table.deferred, override):
        apply(each, trial)
    table.deferred.append(override)
    if trial.state.outcome and not table.state.outcome:
        table.end(trial.state.outcome, GM_RULE, trial.events[-1].text)
        table.called_off = True
    elif not table.called_off:
        table.note(f"When this round ends: {trial.events[-1].text}")


def _set(table: PlayTable, who: Who, name: str, value: object) -> None:
    state, allowed = table.state, settings(table.ruleset, table.state, who)
    if name not in allowed:
        if not who and any(name in settings(table.ruleset, state, each) for each in state.everyone):
            raise ChaseError(f"Say whose {name} to change: override({state.fleeing[0].name!r}, {name}=...).")
        if who and name in settings(table.ruleset, state, None):
            raise ChaseError(f"The {name} belongs to the whole chase: override({name}=...).")
        raise unknown("field", name, [*allowed, "lead", *(["status"] if who else [])])
    owner, annotation = allowed[name]
    holder = who or state
    if owner == "setup":
        before = getattr(state.setup, name)
        _adopt(state, state.setup.but(**{name: value}))
        value = getattr(state.setup, name)
    elif who and owner == "sheet":
        before, sheet = getattr(who.sheet, name), who.sheet.but(**{name: value})
        sheets = tuple(sheet if each.name == who.name else each for each in state.setup.sheets(who.side))
        _adopt(state, state.setup.with_sheets(who.side, sheets))
        value = getattr(sheet, name)
    else:
        try:
            if isinstance(value, str):
                value = value.replace(",", " ").split() if get_origin(kinds(annotation)[0]) is tuple else value.strip()
            value = msgspec.convert(tidied(name, value, annotation), annotation, strict=False)
        except msgspec.ValidationError:
            wanted = in_words(msgspec.json.schema(annotation))
            raise ChaseError(f"{name}: should be {wanted}; got {shown(value)}.") from None
        except ChaseError as error:
            raise ChaseError(f"{name}: {error}") from None
        before = getattr(holder, name)
        setattr(holder, name, value)
    _changed(table, who, name, before, value)


def _changed(table: PlayTable, who: Who, name: str, before: object, after: object) -> None:
    what = f"{who.name}, {name.replace('_', ' ')}" if who else name.replace("_", " ").capitalize()
    table.note(f"{what}: {as_typed(before) or 'none'} is changed to {as_typed(after) or 'none'}.")


def _adopt(state: AnyState, setup: Setup) -> None:
    state.setup = setup
    for side in SIDES:
        for who, sheet in zip(state.team(side), setup.sheets(side), strict=False):
            who.sheet = sheet


def _lead(table: PlayTable, who: Who, value: object) -> None:
    ruleset, state = table.ruleset, table.state
    lead, before = whole("lead", value, *ruleset.lead_range), ruleset.lead(state, who)
    for each in [who] if who else running(state.fleeing) or state.fleeing:
        ruleset.shift(state, each, lead - before if each.side == "quarry" else before - lead)
    _changed(table, who, "lead", before, ruleset.lead(state, who))


def _status(table: PlayTable, who: Who, value: object) -> None:
    who = _someone(who, "a status")
    status = match("status", value, (RUNNING, *table.ruleset.fates, LEFT))
    if status == LEFT and all(each is who or each.fate == LEFT for each in table.state.team(who.side)):
        raise ChaseError(f"{who.name} is the last of their side: end the chase instead.")
    who.fate = None if status == RUNNING else status
    table.note(f"{who.name} leaves the chase." if status == LEFT else f"{who.name}'s status is now: {status}.")
    if table.state.outcome is None:
        table.ruleset.settle(table.state, table)
    elif status == RUNNING and running(table.state.rivals(who)):
        _reopen(table, None, True)


def _add(table: PlayTable, _: Who, value: object) -> None:
    if not isinstance(value, Mapping) or not isinstance(value.get("sheet"), Mapping):
        raise ChaseError("add: give the newcomer's sheet, such as {'name': 'Guard'}.")
    ruleset, state = table.ruleset, table.state
    side = side_named(state.setup, value.get("side"))
    lead = ruleset.lead(state)
    _adopt(state, state.setup.with_sheets(side, (*state.setup.sheets(side), value["sheet"])))
    who = ruleset.seat(state, state.setup.sheets(side)[-1], side)
    behind = ruleset.lead(state, who) - lead
    ruleset.shift(state, who, behind if side == "pursuit" else -behind)
    table.note(f"{who.name} joins the {side}.")
    if value.get("lead") is not None:
        _lead(table, who, value["lead"])


def side_named(setup: Setup, word: object) -> Side:
    """A side, from its general name or from this ruleset's word for it."""
    names: dict[str, Side] = dict(zip((*SIDES, *setup.sides), SIDES * 2, strict=True))
    return names[match("side", word, names)]


def _modifier(table: PlayTable, who: Who, value: object) -> None:
    who = _someone(who, "a modifier")
    if not isinstance(value, Mapping):
        raise ChaseError("modifier: needs a name and an amount.")
    name = _text("modifier", value.get("name"), MAX_NAME)
    amount = whole("A modifier's amount", value.get("amount"), -1000, 1000)
    once = value.get("rounds") == "next roll"
    rounds = None if once or value.get("rounds") is None else whole("rounds", value["rounds"], 1, 1000)
    on = match("rule", value["on"], table.ruleset.rules) if value.get("on") else ""
    others = tuple(each for each in who.modifiers if each.name != name)
    who.modifiers = (*others, Modifier(name, amount, on, once, rounds)) if amount else others
    lasting = "the next roll" if once else counted(rounds, "round") if rounds else "the rest of the chase"
    table.note(f"{who.name} has {amount:+} from {name} for {lasting}." if amount else f"{name} ends for {who.name}.")


def _note(table: PlayTable, _: Who, value: object) -> None:
    table.note(f"Note: {_text('note', value, MAX_TEXT)}")


def _end(table: PlayTable, _: Who, value: object) -> None:
    outcome = Outcome(match("ending", "stopped" if value is True else value, Outcome))
    table.note(f"Ended as: {outcome}.")
    table.end(outcome, GM_RULE, f"The chase is over: {outcome}.")
    table.called_off = True


def _reopen(table: PlayTable, _: Who, value: object) -> None:
    state = table.state
    if state.outcome is None or (table.underway and not table.called_off):
        raise ChaseError("The chase has not ended, so there is nothing to reopen.")
    state.outcome, table.called_off = None, False
    if table.underway:
        table.deferred = [each for each in table.deferred if each.action != "status"]
    else:
        for team in (state.fleeing, state.chasing):
            for who in [] if running(team) else team:
                who.fate = LEFT if who.fate == LEFT else None
        table.ruleset.reopen(state)
    table.note("Reopened.")
    table.tell(None, GM_RULE, "The chase goes on after all.")


def _someone(who: Who, what: str) -> AnyParticipant:
    if who is None:
        raise ChaseError(f"Say who gets {what}: give their name first.")
    return who


def _text(what: str, value: object, limit: int) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= limit or re.search("[\ud800-\udfff]", value):
        raise ChaseError(f"{what} must be text of 1 to {limit:,} characters, not {shown(value)}.")
    return value.strip()


ACTIONS: dict[str, Callable[[PlayTable, Who, object], None]] = {
    "lead": _lead,
    "status": _status,
    "add": _add,
    "modifier": _modifier,
    "note": _note,
    "end": _end,
    "reopen": _reopen,
}
BETWEEN_ROUNDS = ("status", "add")
