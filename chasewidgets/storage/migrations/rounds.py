"""Format 1's states and events, and an open round that was played under an earlier release's rules."""

import re
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from ...engine.dice import Faces
from ...engine.events import HEADLINES, Event
from ...engine.game import Game
from ...engine.journal import Answer, Entries, Entry, Override, Round
from ...engine.phrases import InSight, Named, Phrase, Private, Value
from ...engine.play import EntryRefused
from ...engine.prompts import Prompt
from ...engine.setup import Setup
from ...engine.words import plain
from ...rulesets.evasion.state import Racer
from ...rulesets.foot import Runner

NEW_CHOICES: dict[tuple[str, str], str] = {
    ("evasion", "obstacle"): "round",
    ("vehicle", "action die"): "keep",
    ("vehicle", "action"): "wait",
    ("vehicle", "bystander's target"): "nearest",
    ("evasion", "seize"): "hold back",
}
"""Choices that format 1's rules did not always put, by ruleset and decision, with the option that they assumed."""
NEW_ROLLS = ("evasion.search", "evasion.capture-initiative", "evasion.mount-ride-dc")
"""Rules under which an earlier release left some rolls out. The computer makes them, to no effect on play."""
DROPPED_ROLLS = (
    "foot.ranged",
    "foot.trip",
    "foot.strike",
    "foot.obstacle-quarry",
    "foot.obstacle-pursuit",
    "vehicle.obstacle-check",
    "vehicle.move-balance",
    "vehicle.move-jump",
    "vehicle.crash-roll",
    "vehicle.crash-bail",
    "vehicle.destroyed-bail",
    "evasion.head-start-alertness",
)
"""Rules under which an earlier release asked for a roll even if its result was certain."""

CERTAIN_ROLL = re.compile(r"\d+d\d+\S* against \S+ (?=cannot (?:fail|succeed)\.$)")


def state_from_format_1(ruleset: str, state: dict[str, Any], setup: Setup) -> dict[str, Any]:
    if ruleset == "vehicle":
        return _with_passengers(state, setup)
    return _with_pairs(state) if ruleset == "track" else state


def _with_passengers(state: dict[str, Any], setup: Setup) -> dict[str, Any]:
    """A passenger was a figure in their pilot's list of HP, and a transport was pointed at by its pilot's name."""
    fleeing, chasing = (convert(state.get(team), list[dict[str, Any]]) for team in ("fleeing", "chasing"))
    seats = {ride.get("name"): ride.get("seat") for ride in fleeing + chasing}
    for ride, sheet in zip(fleeing + chasing, setup.sheets("quarry") + setup.sheets("pursuit"), strict=False):
        hurt = dict(enumerate(ride.get("passenger_hp", ())))
        ride["companions"] = [
            {"name": each.name, "side": ride.get("side"), "seat": ride.get("seat"), "hp": hurt.get(place, each.hp)}
            for place, each in enumerate(sheet.passengers)
        ]
        for field, pointer in (("crew", "boarded"), ("triggers", "into")):
            ride[field] = [each | {pointer: seats.get(each.get(pointer))} for each in ride.get(field, ())]
    return state | {"fleeing": fleeing, "chasing": chasing}


def _with_pairs(state: dict[str, Any]) -> dict[str, Any]:
    """On the track, each pursuer held a pair of tallies with the only quarry. Now each quarry holds their own."""
    fleeing, chasing = (convert(state.get(team), list[dict[str, Any]]) for team in ("fleeing", "chasing"))
    pairs = [{"quarry": who.get("quarry_points"), "pursuer": who.get("position")} for who in chasing]
    return state | {
        "fleeing": [who | {"pairs": pairs} for who in fleeing],
        "chasing": [who | {"number": number, "position": 0} for number, who in enumerate(chasing)],
    }


def round_from_format_1(played: Round) -> Round:
    """Format 1 kept finished sentences. The names in them become values, and each event joins an action."""
    state = played.state
    for who in state.fleeing:
        if isinstance(who, Racer):  # Going to ground was then an evader's only way to be hidden.
            who.hiding = who.hidden
    for who in state.everyone:
        if isinstance(who.sheet, Runner) and who.sheet.ranged_weapon:  # The bonus was then on the sheet alone.
            who.ranged = who.sheet.ranged_weapon.attack
    longest_first = sorted((who.name for who in state.people), key=len, reverse=True)
    names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")
    teams = [{who.name for who in team if not who.fate} for team in (state.fleeing, state.chasing)]
    events, action = [], 0
    for event in played.events:
        sentence = _with_values(event.template, names)
        if event.kind == "story" and event.audience == "all" and any(team <= set(event.unseen) for team in teams):
            # With a whole side out of sight, any number in a sentence might be the gap.
            sentence = Phrase("{told}", {"told": InSight(sentence, event.unseen)}) if event.unseen else sentence
        events.append(_as_data(event, sentence, action))
        action += event.kind in HEADLINES
    return replace(played, events=tuple(events))


def open_round_for_today(game: Game, entries: Entries) -> Entries:
    """The open round's journal, with an answer to each choice or roll that the rules have since begun to ask."""
    while True:
        try:
            game.try_out(entries)
        except EntryRefused as refusal:
            place = next(n for n, entry in enumerate(entries) if entry is refusal.entry)
            if _was_certain(game, refusal.entry, entries[:place]):
                entries = (*entries[:place], *entries[place + 1 :])
                continue
            mended = _in_passengers_names(game, refusal, entries[:place])
            mended = mended or _after_an_assumed_answer(game, refusal, len(entries))
            mended = mended or _as_caught(game, refusal.entry)
            dropped = isinstance(refusal.entry, Answer) and refusal.entry.rule in DROPPED_ROLLS
            if not mended and not dropped:
                return entries
            entries = (*entries[:place], *mended, *entries[place + 1 :])
        else:
            return entries


def _was_certain(game: Game, entry: Entry, earlier: Entries) -> bool:
    """Whether this answers a roll that the rules have settled without dice."""
    if not isinstance(entry, Answer) or entry.rule not in DROPPED_ROLLS:
        return False
    settled = [(each.rule, each.actor) for each in game.try_out(earlier).events if "verdict" in each.values]
    return (entry.rule, entry.actor) in settled


def _in_passengers_names(game: Game, refusal: EntryRefused, earlier: Entries) -> Entries:
    """A passenger's answers, and changes to their HP, were filed under their pilot's name."""
    entry, prompt = refusal.entry, refusal.prompt
    passengers = {who.name: [each.name for each in who.companions] for who in game.state.everyone}
    if isinstance(entry, Answer):
        theirs = prompt and prompt.rule == entry.rule and prompt.actor in passengers.get(entry.actor, ())
        return (replace(entry, actor=prompt.actor),) if prompt and theirs else ()
    if entry.action != "passenger_hp":
        return ()
    figures = entry.value.replace(",", " ").split() if isinstance(entry.value, str) else entry.value
    pairs = list(zip(game.try_out(earlier).state.named(entry.who).companions, figures, strict=False))
    changed = [(who, hp) for who, hp in pairs if hp != who.hp] or pairs
    return tuple(Override("hp", who.name, hp) for who, hp in changed)


def _as_caught(game: Game, entry: Entry) -> Entries:
    """A runner could be given a fate that is now for pursuers only. It counted as being caught."""
    if isinstance(entry, Override) and entry.action == "status" and plain(entry.value) in game.ruleset.pursuit_fates:
        return (replace(entry, value="caught"),)
    return ()


def _after_an_assumed_answer(game: Game, refusal: EntryRefused, answers: int) -> Entries:
    prompt = refusal.prompt
    assumed = prompt and _assumed(game, prompt, answers)
    return (Answer(prompt.rule, prompt.actor, assumed), refusal.entry) if prompt and assumed else ()


def _assumed(game: Game, prompt: Prompt, answers: int) -> str | Faces | None:
    if prompt.dice:
        return prompt.dice.seeded(game.origin.seed, answers) if prompt.rule in NEW_ROLLS else None
    choice = NEW_CHOICES.get((game.ruleset.name, prompt.decision))
    return choice if choice in [option.id for option in prompt.options] else None


def _with_values(text: str, names: re.Pattern[str]) -> Phrase:
    if certain := CERTAIN_ROLL.search(text):
        start, end = _with_values(text[: certain.start()], names), text[certain.end() :]
        return Phrase("{start}[{working}]{end}", {"start": start, "working": Private(certain[0]), "end": end})
    pieces = names.split(text)
    if len(pieces) == 1:
        return Phrase(text, {})
    values: dict[str, Value] = {f"v{n}": Named(piece) if n % 2 else piece for n, piece in enumerate(pieces) if piece}
    return Phrase("".join(f"{{{key}}}" for key in values), values)


def _as_data(event: Event, sentence: Phrase, action: int) -> Event:
    return replace(event, template=sentence.template, values=sentence.values, action=action)
