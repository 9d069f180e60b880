"""Putting the game master's changes into a journal: where they go, and which later entries still stand."""

from collections.abc import Callable
from contextlib import suppress

from .errors import ChaseError
from .events import Event
from .journal import Answer, Entries, Override, Round
from .play import EntryRefused
from .waiting import WAITS

Played = tuple[tuple[Round, ...], Round]
"""The rounds that some entries finish, and the one that they leave open."""
Play = Callable[[Round, Entries], Played]
"""Plays some entries on from the end of a round."""

LOOK_BACK = 3
"""The answers that a change may be put before, to reach the pending prompt."""


def with_changes(opened: Round, changes: tuple[Override, ...], play: Callable[[Entries], Round]) -> Entries:
    """The open round's journal with the changes in it, as early as they can go without altering what was told."""
    entries = opened.entries
    answered = [place for place, entry in enumerate(entries) if isinstance(entry, Answer)]
    at_the_end = (*entries, *changes)
    if not answered:
        return at_the_end
    if _only_for_those_yet_to_act(entries, changes):
        at_the_start = (*entries[: answered[0]], *changes, *entries[answered[0] :])
        with suppress(EntryRefused):
            play(at_the_start)
            return at_the_start
    if opened.prompt is None or any(each.action in WAITS for each in changes):
        return at_the_end
    # The rules worked out the pending prompt before they stopped at it, so a change at the end may miss it.
    late = play(at_the_end)
    for place in reversed(answered[-LOOK_BACK:]):
        sooner = (*entries[:place], *changes, *entries[place:])
        with suppress(ChaseError):
            early = play(sooner)
            if early.prompt != late.prompt and _story(early) == _story(late) and notes(early) == notes(late):
                return sooner
    return at_the_end


def played_again(last: Round, journals: list[Entries], play: Play) -> Played:
    """Plays each round's journal in turn, on from `last`, with the entries that still stand.

    If a round now stops short, the later rounds' answers go, and the game master's changes in them follow it.
    """
    rounds = list[Round]()
    finished, opened = still_standing(last, journals[0], play)
    stopped_short = False
    for journal in journals[1:]:
        stopped_short = stopped_short or not finished
        rounds += finished
        entries = opened.entries + (_overrides(journal) if stopped_short else journal)
        finished, opened = still_standing(rounds[-1] if rounds else last, entries, play)
    return (*rounds, *finished), opened


def still_standing(last: Round, entries: Entries, play: Play) -> Played:
    """Plays the entries without those that the rules refuse. A refused answer takes the later answers with it."""
    while True:
        try:
            return play(last, entries)
        except EntryRefused as refusal:
            place = next(n for n, entry in enumerate(entries) if entry is refusal.entry)
            later = entries[place + 1 :]
            entries = entries[:place] + (_overrides(later) if isinstance(refusal.entry, Answer) else later)


def _overrides(entries: Entries) -> Entries:
    return tuple(entry for entry in entries if isinstance(entry, Override))


def notes(played: Round) -> list[str]:
    """What the log says that the game master did, in no order of play."""
    return sorted(event.text for event in played.events if event.kind == "gm")


def _only_for_those_yet_to_act(entries: Entries, changes: tuple[Override, ...]) -> bool:
    """Whether the changes are statuses or names that can hold from the round's start, with none waiting before them."""
    acted = {entry.actor for entry in entries if isinstance(entry, Answer)}
    if any(isinstance(entry, Override) and entry.action in WAITS for entry in entries):
        return False
    return all(each.action in ("status", "name") and each.who not in acted for each in changes)


def _story(played: Round) -> list[Event]:
    """What a round has told, without the game master's notes or the sums that lead up to its prompt."""
    story = [event for event in played.events if event.kind != "gm"]
    while story and story[-1].kind in ("sum", "detail"):
        story.pop()
    return story
